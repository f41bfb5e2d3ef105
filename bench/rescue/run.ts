// Rescues by a real chat model: npm run bench:rescue -- --base-url http://127.0.0.1:8080/v1 --model NAME [--only 0,1]
import { isDeepStrictEqual, parseArgs } from "node:util";
import { serveSite } from "../../test/support/site.js";
import { timelineLine, withScratchSurefoot } from "../scratch-surefoot.js";
import { CASES, type RescueCase } from "./cases.js";

const { values: flags } = parseArgs({
  options: { "base-url": { type: "string" }, model: { type: "string" }, only: { type: "string" } },
});
if (!flags["base-url"] || !flags.model) throw new Error("Give --base-url and --model.");

function outcomeOf({ expected }: RescueCase, sent: object[], done: boolean, rescues: number): string {
  if (sent.some((form) => !isDeepStrictEqual(form, expected))) return "wrong, and approved";
  if (done && sent.length === 0) return "done with nothing sent";
  if (rescues === 0) return done ? "needed no rescue" : "failed with no rescue";
  if (done) return "rescued";
  return expected ? "not rescued" : "rightly gave up";
}

const settings = { chat_base_url: flags["base-url"], rescue_model: flags.model, max_rescues: 1, embeddings: "off" };
const only = flags.only?.split(",").map(Number);
const tally = new Map<string, number>();
await withScratchSurefoot({ ...settings, step_timeout_seconds: 2 }, async (surefoot) => {
  for (const trial of CASES.filter((_, index) => only?.includes(index) ?? true)) {
    const site = await serveSite({
      "/": `<form method="post" action="/sent">${trial.form}</form>`,
      "POST /sent": "<h1>Thank you</h1>",
    });
    const lines: string[] = [];
    // Every approval is given, so that the score is the model's and not the gate's.
    const view = await surefoot.run(
      { url: site.url, steps: trial.steps as string[] },
      { onApproval: () => true, onTimeline: (entry) => entry.kind === "rescue" && lines.push(timelineLine(entry)) },
    );
    site.close();
    const sent = site.at("/sent").map(({ form }) => form);
    const outcome = outcomeOf(trial, sent, view.status === "done", view.usage.rescues);
    tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
    console.log(`${trial.name}: ${outcome} (${Math.round(view.usage.ms / 1000)} s, ${view.usage.input_tokens} tokens)`);
    for (const line of lines) console.log(line);
  }
});
console.table(Object.fromEntries(tally));
