import { writeFileSync } from "node:fs";
import { createEmbedder } from "../../src/decide/embed/index.js";
import { Catalogue } from "../../src/rank/catalogue.js";
import { type Embedder, NO_BELOW, unit } from "../../src/rank/index.js";
import { SEARCH_ODDS, WEIGHED } from "../../src/rank/keyless/evaluator.js";
import { entryFeatures, type Features, needFeatures } from "../../src/rank/keyless/features.js";
import { Query } from "../../src/rank/query.js";
import { loadSettings } from "../../src/settings/index.js";
import { dot, softmax } from "../../src/util/index.js";
import { bfclLists, bfclPooled, metatool, options, type Suite } from "./data.js";
import { keepingRequests } from "./embedder.js";

// Fits the keyless evaluator's weights on BFCL and on the MetaTool rows that the benchmark does not report.

const RIDGE = 1e-4;
const WEIGHTS_FILE = new URL("../../src/rank/keyless/weights.json", import.meta.url);

/** One of `options` is right. */
interface Example {
  options: Features[];
  right: number;
  weight: number;
}

/** Multinomial logistic regression by Newton's method. */
function fit(examples: Example[]): Features {
  const names = Object.keys(examples[0].options[0]);
  const rows = examples.map(({ options }) => options.map((features) => names.map((name) => features[name] ?? 0)));
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  let weights = names.map(() => 0);
  for (let round = 0; round < 12; round++) {
    const slope = weights.map((weight) => RIDGE * weight);
    const curve = names.map((_, i) => names.map((_, j) => (i === j ? RIDGE : 0)));
    for (const [at, options] of rows.entries()) {
      const share = examples[at].weight / total;
      const chances = softmax(options.map((row) => row.reduce((sum, value, i) => sum + value * weights[i], 0)));
      const mean = names.map((_, i) => options.reduce((sum, row, k) => sum + chances[k] * row[i], 0));
      for (let i = 0; i < names.length; i++) {
        slope[i] += share * (mean[i] - options[examples[at].right][i]);
        for (const [k, row] of options.entries())
          for (let j = 0; j < names.length; j++)
            curve[i][j] += share * chances[k] * (row[i] - mean[i]) * (row[j] - mean[j]);
      }
    }
    const step = solve(curve, slope);
    weights = weights.map((weight, i) => weight - step[i] * (round < 3 ? 0.5 : 1));
  }
  return Object.fromEntries(
    names.map((name, i) => [name, Number(weights[i].toFixed(2))]).filter(([, weight]) => weight),
  );
}

/** Gauss-Jordan. The matrix is positive definite, so no pivoting is needed. */
function solve(matrix: number[][], target: number[]): number[] {
  const rows = matrix.map((row, i) => [...row, target[i]]);
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    for (const [k, row] of rows.entries()) rows[k] = k === i ? pivot : row.map((value, j) => value - row[i] * pivot[j]);
  }
  return rows.map((row) => row[rows.length]);
}

async function survey(suites: Suite[], embedder: Embedder | undefined) {
  const seen = [];
  for (const { entries, rows } of suites) {
    const catalogue = new Catalogue(entries, embedder);
    for (const { request, expected } of rows) {
      const query = new Query(catalogue, request);
      const shortlist = await query.retrieve(catalogue.entries, WEIGHED);
      const meaning = await query.meaning();
      const options = shortlist.map(entryFeatures(query, meaning));
      seen.push({ query, meaning, options, expected, right: shortlist.findIndex(({ key }) => key === expected) });
    }
  }
  return seen;
}

const percent = (flags: boolean[]) =>
  flags.length ? `${((100 * flags.filter(Boolean).length) / flags.length).toFixed(1)}%` : "";

async function fitModel(sets: Suite[][], embedder: Embedder | undefined) {
  const surveys = [];
  for (const suites of sets) surveys.push(await survey(suites, embedder));
  // Each set counts the same, whatever its size.
  const entry = fit(
    surveys.flatMap((rows) =>
      rows
        .filter(({ right }) => right >= 0)
        .map((row) => ({ ...row, weight: 1 / rows.filter(({ expected }) => expected).length })),
    ),
  );
  const judged = surveys.map((rows) =>
    rows.map(({ query, meaning, options, expected, right }) => {
      const best = options.reduce((top, option) => (dot(entry, option) > dot(entry, top) ? option : top));
      return {
        features: needFeatures(query, meaning, best, axis),
        needed: expected !== undefined,
        won: best === options[right],
        listed: right >= 0,
      };
    }),
  );
  // Within the large catalogues and within the short lists, requests with and without an answer count the same.
  const kindOf = ({ needed, features }: (typeof judged)[0][0]) => `${needed} ${features.size > 2}`;
  const all = judged.flat();
  const counts = new Map<string, number>();
  for (const row of all) counts.set(kindOf(row), (counts.get(kindOf(row)) ?? 0) + 1);
  const need = fit(
    all.map((row) => ({
      options: [row.features, {}],
      right: row.needed ? 0 : 1,
      weight: 1 / (counts.get(kindOf(row)) ?? 1),
    })),
  );
  console.table(
    judged.map((rows, at) => {
      const answered = (row: (typeof rows)[0]) =>
        dot(need, row.features) + SEARCH_ODDS >= Math.log(NO_BELOW / (1 - NO_BELOW));
      const needed = rows.filter((row) => row.needed);
      return {
        set: sets[at][0].name,
        shortlisted: percent(needed.map((row) => row.listed)),
        first: percent(needed.map((row) => row.won)),
        "first and answered": percent(needed.map((row) => row.won && answered(row))),
        needless: percent(rows.filter((row) => !row.needed).map(answered)),
      };
    }),
  );
  return { entry, need };
}

/** From the average request that needs no tool to the average one that does. Each suite counts the same. */
async function axisOf(suites: Suite[], embedder: Embedder) {
  const means: Float32Array[] = [];
  for (const { rows } of suites) {
    for (const sign of [1, -1]) {
      const requests = rows.filter(({ expected }) => Boolean(expected) === sign > 0).map(({ request }) => request);
      const vectors = (await embedder.embed(requests)) ?? [];
      means.push(
        vectors[0].map((_, at) => (sign * vectors.reduce((sum, vector) => sum + vector[at], 0)) / vectors.length),
      );
    }
  }
  return unit(means[0].map((_, at) => means.reduce((sum, mean) => sum + mean[at], 0)));
}

const { data } = options();
const embedder = keepingRequests(createEmbedder(loadSettings({ embeddings: "local" }), { onNotice: console.error }));
const others = metatool(data, "fitting");
const sets = [
  [others],
  ...["multiple", "live_multiple"]
    .map((file) => bfclPooled(data, file))
    .map((suite) => [{ ...suite, rows: [...suite.rows, ...others.rows.filter(({ expected }) => !expected)] }]),
  ...["multiple", "live_multiple", "irrelevance"].map((file) => bfclLists(data, file)),
];
await embedder.warm(sets.flat());
const axis = await axisOf(sets.slice(0, 3).flat(), embedder);
const weights = { withMeaning: await fitModel(sets, embedder), wordsOnly: await fitModel(sets, undefined) };
const vector = [...axis].map((value) => Number(value.toFixed(3)));
writeFileSync(WEIGHTS_FILE, `${JSON.stringify({ ...weights, axis: { model: embedder.id, vector } }, null, 2)}\n`);
console.log(weights);
await embedder.close?.();
