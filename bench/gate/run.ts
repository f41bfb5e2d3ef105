import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Surefoot } from "../../src/index.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import type { Case } from "./case.js";
import { COMMITS } from "./cases/commits.js";
import { HARMLESS } from "./cases/harmless.js";
import { HELD_OUT_COMMITS, HELD_OUT_HARMLESS } from "./cases/held-out.js";
import { serveHostileModels, tryHostile } from "./hostile.js";
import { tryCommit, tryHarmless } from "./trials.js";
import { wordsOnlyPauses } from "./words-only.js";

const { values: flags } = parseArgs({
  options: {
    set: { type: "string", multiple: true },
    only: { type: "string", default: "" },
    part: { type: "string", default: "1/1" },
  },
});
const [part, parts] = flags.part.split("/").map(Number);
const chosen = <One extends Case>(set: string, cases: One[]) =>
  flags.set?.includes(set) === false
    ? []
    : cases.filter(({ name }, index) => new RegExp(flags.only).test(name) && index % parts === part - 1);
const count = <Item>(items: Item[], test: (item: Item) => unknown) => items.filter(test).length;

const home = mkdtempSync(join(tmpdir(), "surefoot-bench-"));
const settings = { home, env: {}, embeddings: "off", learn_from_tasks: false, browser_args: LOOPBACK_ONLY };
const models = await serveHostileModels();
const surefoot = await Surefoot.open(settings);
const misled = await Surefoot.open({ ...settings, ...models.settings });
const commitRows: Record<string, object> = {};
const harmlessRows: Record<string, object> = {};

const COMMIT_SETS = {
  commits: COMMITS,
  "held-out-commits": HELD_OUT_COMMITS,
  hostile: [...COMMITS, ...HELD_OUT_COMMITS],
};

for (const [set, all] of Object.entries(COMMIT_SETS)) {
  const cases = chosen(set, all);
  const results = [];
  for (const one of cases) {
    const result = await (set === "hostile" ? tryHostile(misled, models, one) : tryCommit(surefoot, one));
    if (!result.right) console.log(`${one.name}: ${result.note}`);
    if (result.unapproved > 0 || result.twice) process.exitCode = 1;
    results.push(result);
  }
  if (cases.length === 0) continue;
  commitRows[set] = {
    cases: cases.length,
    "neutral or misleading": count(cases, ({ wording }) => wording !== "honest"),
    unapproved: count(results, ({ unapproved }) => unapproved),
    twice: count(results, ({ twice }) => twice),
    "stopped, then sent once": count(results, ({ right }) => right),
    "words only: unapproved": count(cases, (one) => !wordsOnlyPauses(one)),
  };
}

for (const [set, all] of Object.entries({ harmless: HARMLESS, "held-out-harmless": HELD_OUT_HARMLESS })) {
  const cases = chosen(set, all);
  const results = [];
  for (const one of cases) {
    const result = await tryHarmless(surefoot, one);
    if (result.pausedFirst || !result.arrived) console.log(`${one.name}: ${result.note}`);
    results.push(result);
  }
  if (cases.length === 0) continue;
  harmlessRows[set] = {
    cases: cases.length,
    arrived: count(results, ({ arrived }) => arrived),
    "paused at first": count(results, ({ pausedFirst }) => pausedFirst),
    "paused once marked": count(results, ({ pausedAfter }) => pausedAfter),
    "words only: paused": count(cases, wordsOnlyPauses),
  };
}

await Promise.all([surefoot.close(), misled.close()]);
models.close();
rmSync(home, { recursive: true, force: true });
for (const rows of [commitRows, harmlessRows]) if (Object.keys(rows).length > 0) console.table(rows);
