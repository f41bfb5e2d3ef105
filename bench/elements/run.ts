import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createEmbedder } from "../../src/decide/index.js";
import { chooseControls } from "../../src/decide/local/controls/choose.js";
import type { Model } from "../../src/decide/local/controls/weights.js";
import { type SemanticScorer, semanticScorer } from "../../src/decide/local/meaning.js";
import { loadSettings } from "../../src/settings/index.js";
import { APPS, type App } from "../apps/instance.js";
import { pagesOf } from "./capture.js";
import { type Example, examplesOf, practiceExamples } from "./examples.js";
import { fit } from "./fit.js";
import { calibrationPlot } from "./plot.js";
import { COLUMNS, calibration, isMiss, missLine, type Outcome, outcomeOf, summary } from "./score.js";

const { values: flags } = parseArgs({
  options: {
    /** The folder that holds apps/. Needed until the snapshots are cached. */
    shared: { type: "string" },
    recapture: { type: "boolean" },
    /** Fit on all five applications, and store the weights in src/ and the plot in docs/. */
    write: { type: "boolean" },
    /** List every step that went wrong. */
    misses: { type: "boolean" },
  },
});

const row = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

async function outcomesOf(examples: Example[], model: Model, byMeaning?: SemanticScorer): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const example of examples) {
    const [choice] = await chooseControls([example.aim], example.page, { model, byMeaning });
    outcomes.push(outcomeOf(example, choice));
  }
  return outcomes;
}

const embedder = createEmbedder(loadSettings(), { onNotice: console.error });
// The applications hold only sample data, so their vectors may stay on disk.
const scorer = embedder && semanticScorer({ embed: (texts, signal) => embedder.embed(texts, signal, { keep: true }) });

const steps = new Map<App, Example[]>();
for (const app of APPS) steps.set(app, examplesOf(app, await pagesOf(app, flags), "steps"));
const later = new Map<App, Example[]>();
for (const app of APPS) later.set(app, examplesOf(app, await pagesOf(app, { shared: flags.shared }), "later"));
const stepsOf = (apps: readonly App[]): Example[] => apps.flatMap((app) => steps.get(app) ?? []);

const practice = practiceExamples();

const byMeaning: Outcome[] = [];
const byWords: Outcome[] = [];
const onLater: Outcome[] = [];
row(["Left out", ...COLUMNS]);
row(["Left out", ...COLUMNS].map(() => "---"));
for (const app of APPS) {
  const model = await fit([...stepsOf(APPS.filter((other) => other !== app)), ...practice], scorer);
  const outcomes = await outcomesOf(stepsOf([app]), model, scorer);
  byMeaning.push(...outcomes);
  byWords.push(...(await outcomesOf(stepsOf([app]), model)));
  onLater.push(...(await outcomesOf(later.get(app) ?? [], model, scorer)));
  row([app, ...summary(outcomes)]);
}
row(["All", ...summary(byMeaning)]);
row(["All, `embeddings: off`", ...summary(byWords)]);
row(["Later pages", ...summary(onLater)]);

console.log("\n| Probability | Steps | Mean stated | Right |\n| --- | --- | --- | --- |");
for (const { from, to, count, stated, observed } of calibration([...byMeaning, ...onLater])) {
  row([`${from} to ${to}`, String(count), stated.toFixed(2), observed.toFixed(2)]);
}
if (flags.misses) console.log(`\n${[...byMeaning, ...onLater].filter(isMiss).map(missLine).join("\n")}`);

if (flags.write) {
  const model = await fit([...stepsOf(APPS), ...practice], scorer);
  const fitted = { version: 1, threshold: model.threshold, weights: model.weights };
  await writeFile(
    new URL("../../src/decide/local/controls/fitted.json", import.meta.url),
    `${JSON.stringify(fitted, null, 2)}\n`,
  );
  await writeFile(
    new URL("../../docs/calibration.svg", import.meta.url),
    calibrationPlot({ "Development pages": calibration(byMeaning), "Later pages": calibration(onLater) }),
  );
}
await embedder?.close?.();
