import { createEmbedder } from "../../src/decide/index.js";
import { SystemOneClient } from "../../src/decide/system-one/client.js";
import { systemOneEvaluator } from "../../src/decide/system-one/evaluator.js";
import { routeFor } from "../../src/decide/system-one/routes.js";
import { Catalogue } from "../../src/rank/catalogue.js";
import { Ranker, type RankerOptions } from "../../src/rank/index.js";
import { Query } from "../../src/rank/query.js";
import { loadSettings } from "../../src/settings/index.js";
import { composio, metatool, options, type Suite } from "./data.js";
import { keepingRequests } from "./embedder.js";
import { warmSearch } from "./warm-search.js";

const SHORTLIST = 20;
const TARGETS = { composioFirst: 45, composioRecall: 85, needless: 8, metatoolFirst: 62, warmMs: 50 };

const percent = (count: number, of: number) => Number(((100 * count) / of).toFixed(1));

/** A request that gets no hit counts as a miss, so abstaining is not free. */
async function measure({ entries, rows }: Suite, { suggest, ...how }: RankerOptions & { suggest?: boolean }) {
  const ranker = new Ranker(entries, how);
  const catalogue = new Catalogue(entries, how.embedder);
  const tally = { first: 0, three: 0, recall: 0, needless: 0, fallbacks: 0, tokens: 0 };
  for (const { request, expected } of rows) {
    const { hits, fallback, inputTokens } = await (suggest ? ranker.suggest(request) : ranker.search(request));
    const place = hits.findIndex(({ key }) => key === expected);
    tally.first += Number(place === 0);
    tally.three += Number(place >= 0);
    tally.needless += Number(!expected && hits.length > 0);
    tally.fallbacks += Number(fallback !== null);
    tally.tokens += inputTokens;
    if (!expected) continue;
    const shortlist = await new Query(catalogue, request).retrieve(catalogue.entries, SHORTLIST);
    tally.recall += Number(shortlist.some(({ key }) => key === expected));
  }
  const answerable = rows.filter(({ expected }) => expected).length;
  return {
    "top 1": percent(tally.first, answerable),
    ...(!suggest && { "top 3": percent(tally.three, answerable) }),
    ...(!suggest && !how.strategy && { "recall at 20": percent(tally.recall, answerable) }),
    ...(answerable < rows.length && { needless: tally.needless }),
    ...(how.evaluator && { fallbacks: tally.fallbacks, "tokens a request": Math.round(tally.tokens / rows.length) }),
  };
}

const { data } = options();
const settings = loadSettings();
const model = createEmbedder(settings, { onNotice: console.error });
const embedder = keepingRequests(model);
const route = routeFor(settings);
const client = route && new SystemOneClient(route, settings.env);
const suites = [composio(data), metatool(data, "reported")];
console.error("Embedding what is not yet cached. The first run takes about two minutes.");
if (!model || !(await embedder.warm(suites))) throw new Error("This benchmark needs an embedding model.");

const waysOf = (name: string, how: RankerOptions) => ({
  [name]: how,
  [`${name}, family then decide`]: { ...how, strategy: "family_then_decide" as const },
  [`${name}, suggest`]: { ...how, suggest: true },
});
const ways = {
  BM25: { mode: "bm25" as const },
  "Keyless, words only": {},
  ...waysOf("Keyless", { embedder }),
  ...(client && waysOf(client.route.model, { embedder, evaluator: systemOneEvaluator(client) })),
};
const tables = [];
for (const suite of suites) {
  const table: Record<string, Awaited<ReturnType<typeof measure>>> = {};
  for (const [name, how] of Object.entries(ways)) table[name] = await measure(suite, how);
  const needless = suite.rows.filter(({ expected }) => !expected).length;
  console.log(
    `${suite.name}: ${suite.entries.length} tools, ${suite.rows.length - needless} requests, ${needless} more that need no tool`,
  );
  console.table(table);
  tables.push(table.Keyless);
}
if (!client) console.log("No key is set, so Jev was not measured.");

const warm = await warmSearch(suites[0], model);
console.table(warm);
const [large, small] = tables;
const met = {
  [`Composio top 1 at least ${TARGETS.composioFirst}`]: large["top 1"] >= TARGETS.composioFirst,
  [`Composio recall at least ${TARGETS.composioRecall}`]: Number(large["recall at 20"]) >= TARGETS.composioRecall,
  [`At most ${TARGETS.needless} needless answers`]: Number(large.needless) <= TARGETS.needless,
  [`MetaTool top 1 at least ${TARGETS.metatoolFirst}`]: small["top 1"] >= TARGETS.metatoolFirst,
  [`Warm search under ${TARGETS.warmMs} ms`]: warm.Keyless["median ms"] < TARGETS.warmMs,
};
for (const [target, ok] of Object.entries(met)) console.log(`${ok ? "met   " : "MISSED"} ${target}`);
process.exitCode = Object.values(met).every(Boolean) ? 0 : 1;
await Promise.all([client?.close(), model.close?.()]);
