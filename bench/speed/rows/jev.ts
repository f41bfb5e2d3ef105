import { serveSystemOne } from "../../../test/support/system-one.js";
import { surefoot } from "../contestants/surefoot.js";
import { serveForm } from "../form.js";
import { type Bench, interleave, median, printTable, spread, whole } from "../measure.js";
import { sample } from "./flows.js";

const ANSWER_MS = 150;

/** What a first run asks of a model. The stand-in picks by shared words, and says nothing about accuracy. */
export async function jev({ scratch, rounds = 3 }: Bench): Promise<void> {
  const [form, model] = [await serveForm(), await serveSystemOne({ delayMs: ANSWER_MS })];
  const flow = form.flow("commit");
  const first = await surefoot("Surefoot", scratch, { ...model.settings, forgets: true });
  const [samples] = await interleave([first], rounds, () => sample(first, flow));
  printTable(`First run of the form, with a stand-in for Jev that answers in ${ANSWER_MS} ms`, [
    {
      "Whole, ms": spread(samples.map((one) => one.whole)),
      "Steps that need a control": flow.task.steps.filter(({ kind }) => kind !== "verify").length,
      "Round trips": model.asked.length / first.views.length,
      "Input tokens a step, median": whole(median(model.tokens)),
      Most: whole(Math.max(...model.tokens)),
    },
  ]);
  await first.close();
  form.close();
  model.close();
}
