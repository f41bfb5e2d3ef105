import type { Choice, Reading } from "../../decide/index.js";
import { type StepOf, SurefootError } from "../../task/index.js";
import type { Decision } from "../turn/choose-control.js";
import { Finder } from "../turn/find.js";
import type { Turn } from "../turn/turn.js";
import { brief, quotedList } from "../turn/words.js";

/** What a page shows where a value is still to come. */
const STAND_IN = /^(loading|calculating|please wait)\b|^(…|\.{3})$/i;

async function bySelector(turn: Turn, what: string): Promise<{ value: string; decision?: Decision }> {
  const { control } = await new Finder(turn).find({ use: "point", text: what });
  return { value: (await turn.session.sight.fieldState(control.id, turn.progress))?.value ?? "" };
}

async function byWords(turn: Turn, text: string): Promise<{ value: string; decision?: Decision }> {
  const { run } = turn;
  const { notebook, values } = run;
  const what = turn.fill(text);
  const slot = { use: "read", text, turn: 0 };
  let asked: { page: string; choice: Choice<Reading> } | undefined;
  const result = await turn.until(async () => {
    const page = values.redactor.deep(await turn.read());
    let reading = notebook.recallReading(slot, page, values.known());
    let decision: Decision = { decided_by: "memory" };
    const signature = page.passages.map((passage) => passage.text).join();
    if (!reading && signature !== asked?.page) {
      const { answer, by } = await run.decide((decider, signal) => decider.chooseReading({ what, page, signal }));
      const options = answer.nearest.map(({ option, probability }) => ({ label: brief(option.value), probability }));
      asked = { page: signature, choice: answer };
      reading = answer.chosen;
      decision = { decided_by: by, probability: answer.probability, options };
    }
    if (asked?.choice.doubt === "several" && !reading) return null;
    if (!reading || STAND_IN.test(reading.value)) return undefined;
    if (decision.decided_by === "memory") run.report.usage.remembered++;
    notebook.noteReading(slot, { ...reading, page }, values.known());
    return { value: reading.value, decision };
  });
  if (result) return result;
  const nearest = quotedList(asked?.choice.nearest.map(({ option }) => option.value) ?? []);
  throw result === null
    ? new SurefootError("ambiguous", `"${what}" could be any of ${nearest}.`, "Name its row or its label.")
    : new SurefootError(
        "no_match",
        `The page shows no "${what}".${nearest && ` The nearest are ${nearest}.`}`,
        "Use the words that stand beside the value.",
      );
}

export async function readStep(turn: Turn, step: StepOf<"read">): Promise<void> {
  await turn.calm();
  const { value, decision } = await (step.selector ? bySelector(turn, step.what) : byWords(turn, step.what));
  turn.run.values.save(step.into, value);
  turn.run.report.log({ kind: "check", text: `read ${step.into}: ${brief(value)}`, ...decision });
}
