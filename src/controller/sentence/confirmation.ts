import { affirmative } from "../../gate/index.js";
import { fold } from "../../language/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import { describeStep } from "../../task/index.js";
import { mentions } from "../turn/labels.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";

/** An approved press that only raised "Are you sure?" has not yet done what its step says. */

interface Question {
  text: string;
  controls: Control[];
}

const ASKS = /\bare you sure\b|\bconfirm(ation)?\b|\?$/i;
const ANSWERS = /\b(confirm|yes|ok|okay|cancel|accept|dismiss|dialog|sure|close)\b/i;
const DECLINES = /^(cancel|no|keep|back)\b/i;

const isButton = ({ role }: Control): boolean => role === "button";

/** A question in a dialog, in place of the control, or on a page of its own. */
function questionOn(page: PageSnapshot, before: PageSnapshot, literal: boolean): Question | undefined {
  const { dialog, controls } = page;
  if (dialog && dialog.text !== before.dialog?.text) {
    const within = controls.filter(({ region }) => region === dialog.region);
    return within.filter(isButton).length > 1 ? { text: dialog.text, controls: within } : undefined;
  }
  // Whoever says just what to click goes through a site's own screens one step at a time.
  if (literal) return undefined;
  const fresh = controls.filter((control) => control.fresh);
  if (fresh.length === 2 && fresh.some(({ label }) => DECLINES.test(label)))
    return { text: fresh[0]?.context ?? "", controls: fresh };
  const heading = page.heading ?? page.title;
  if (page.url === before.url || !ASKS.test(heading)) return undefined;
  const forms = new Set(controls.filter(({ submits }) => submits === "post").map(({ form }) => form));
  return { text: heading, controls: controls.filter(({ form }) => forms.has(form)) };
}

/** Whether the script goes on to deal with the question itself. */
function nextStepAnswers(turn: Turn, { text, controls }: Question): boolean {
  const { next } = turn.setting;
  const { values } = turn.run;
  if (!next) return false;
  if (next.kind === "press" || next.kind === "if" || next.kind === "read") return true;
  if (controls.some(({ role }) => role === "textbox" || role === "checkbox")) return true;
  if ("condition" in next && next.condition.kind === "text")
    return fold(text).includes(fold(values.show(next.condition.text)));
  const words = values.show(describeStep(next));
  const presses = next.kind === "do" || next.kind === "stop_before";
  // In a loop, or a list of like chores, the next step's "delete" is about the next row.
  const isLikeThis =
    describeStep(next).split(" ")[0] === describeStep(turn.step).split(" ")[0] && /\$\{|\d/.test(describeStep(next));
  return ANSWERS.test(words) || (presses && !isLikeThis && controls.some(({ label }) => mentions(words, label)));
}

export async function followConfirmation(turn: Turn, before: PageSnapshot, literal: boolean): Promise<void> {
  if (!turn.run.guard.awaitsCommit(turn)) return;
  await turn.calm();
  const page = await turn.see();
  const question = questionOn(page, before, literal);
  const control = question && !nextStepAnswers(turn, question) ? affirmative(question.controls) : undefined;
  if (control) await click(turn, { control, page });
}
