import type { StepOf } from "../../task/index.js";
import { clip, quotedList, SurefootError } from "../../util/index.js";
import type { Decision } from "../turn/choose-control.js";
import { Finder } from "../turn/find.js";
import { recallOrDecide } from "../turn/recall-or-decide.js";
import type { Turn } from "../turn/turn.js";

/** What a page shows where a value is still to come. */
const STAND_IN = /^(loading|calculating|please wait)\b|^(…|\.{3})$/i;

async function bySelector(turn: Turn, what: string): Promise<{ value: string; decision?: Decision }> {
  const { control } = await new Finder(turn).find({ use: "point", text: what });
  return { value: (await turn.session.snapshotter.fieldState(control.id, turn.progress))?.value ?? "" };
}

async function byWords(turn: Turn, text: string): Promise<{ value: string; decision?: Decision }> {
  const { notebook, values } = turn.run;
  const what = turn.fill(text);
  const slot = { use: "read", text, turn: 0 };
  const found = await recallOrDecide(turn, {
    recall: (page) => notebook.recallReading(slot, page, values.known()),
    signature: ({ passages }) => passages.map((passage) => passage.text).join(),
    choose: (decider, page, signal) => decider.chooseReading({ what, page, signal }),
    label: ({ value }) => clip(value),
    isReady: ({ value }) => !STAND_IN.test(value),
    note: (reading, page) => notebook.noteReading(slot, { ...reading, page }, values.known()),
  });
  if (found.chosen) return { value: found.chosen.value, decision: found.decision };
  const nearest = quotedList(found.nearest);
  throw found.several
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
  turn.run.report.log({ kind: "check", text: `read ${step.into}: ${clip(value)}`, ...decision });
}
