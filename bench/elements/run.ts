import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createEmbedder } from "../../src/decide/index.js";
import { semanticScorer } from "../../src/decide/local/meaning.js";
import { loadSettings } from "../../src/settings/index.js";
import { share } from "../scratch-surefoot.js";
import { appOf, pagesOf, WALK_NAMES } from "./capture.js";
import { drillsOf, type Example, examplesOf, practiceExamples } from "./examples.js";
import { fit, fitToShip } from "./fit.js";
import { calibrationPlot } from "./plot.js";
import { isShortlisted } from "./recall.js";
import { COLUMNS, calibration, isMiss, missLine, type Outcome, outcomeOf, summary } from "./score.js";

const { values: flags } = parseArgs({
  options: {
    /** The folder that holds apps/. Needed until the snapshots are cached. */
    shared: { type: "string" },
    recapture: { type: "boolean" },
    /** Fit on every application, and store the weights in src/ and the plot in docs/. */
    write: { type: "boolean" },
    /** List every step that went wrong. */
    misses: { type: "boolean" },
    /** The applications are dealt into this many groups, each of which is left out in turn. */
    folds: { type: "string", default: "5" },
  },
});

const row = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

const settings = loadSettings();
const model = createEmbedder(settings, { onNotice: console.error });
// The applications hold only sample data, so their vectors may stay on disk.
const embedder = model && {
  embed: (texts: string[], signal?: AbortSignal) => model.embed(texts, signal, { keep: true }),
};

const scored: Example[] = [];
const fitted: Example[] = [];
for (const name of WALK_NAMES) {
  const [app, pages] = [appOf(name), await pagesOf(name, flags)];
  const examples = examplesOf(app, pages);
  fitted.push(...examples, ...(app === name ? drillsOf(app, pages) : []));
  if (app === name) scored.push(...examples);
}
const apps = [...new Set(scored.map(({ app }) => app))];
const practice = practiceExamples();

const outcomes: Outcome[] = [];
const shortlisted: boolean[] = [];
for (let fold = 0; fold < Number(flags.folds); fold++) {
  const isLeftOut = ({ app }: Example): boolean => apps.indexOf(app) % Number(flags.folds) === fold;
  const weights = fit([...fitted.filter((example) => !isLeftOut(example)), ...practice]);
  for (const example of scored.filter(isLeftOut)) {
    const outcome = await outcomeOf(example, weights, embedder && semanticScorer(embedder));
    outcomes.push(outcome);
    if (example.answer === "one")
      shortlisted.push(await isShortlisted(outcome, weights, embedder, settings.retrieval_k));
  }
}

row(["Left out", ...COLUMNS]);
row(["Left out", ...COLUMNS].map(() => "---"));
for (const app of apps) row([app, ...summary(outcomes.filter(({ example }) => example.app === app))]);
row(["All", ...summary(outcomes)]);
console.log(
  `\nAmong the options of a model's first Choice: ${share(shortlisted.filter(Boolean).length, shortlisted.length)}`,
);

console.log("\n| Probability | Steps | Mean stated | Right |\n| --- | --- | --- | --- |");
for (const { from, to, count, stated, observed } of calibration(outcomes))
  row([`${from} to ${to}`, String(count), stated.toFixed(2), observed.toFixed(2)]);
if (flags.misses) console.log(`\n${outcomes.filter(isMiss).map(missLine).join("\n")}`);

if (flags.write) {
  const weights = JSON.stringify(await fitToShip(fitted, practice), null, 2);
  await writeFile(new URL("../../src/decide/local/controls/fitted.json", import.meta.url), `${weights}\n`);
  await writeFile(
    new URL("../../docs/images/calibration.svg", import.meta.url),
    calibrationPlot({ "Labelled steps": calibration(outcomes) }),
  );
}
await model?.close?.();
