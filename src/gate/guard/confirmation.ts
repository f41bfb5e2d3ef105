import { LABELS, riskOfNoun, riskOfWords } from "../../language/index.js";
import {
  asksOfMany,
  type Control,
  confirmationOn,
  destination,
  inDialog,
  otherAmountIn,
  otherRecordIn,
} from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip } from "../../util/index.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import type { ActionRecord } from "./action-log.js";
import type { Sent } from "./commits.js";
import { gravestIn } from "./grant.js";
import type { GuardedStep } from "./ports.js";
import { fieldsOf } from "./showing.js";

// "Are you sure?" and its answer are one deed with the press that raised the question.

const OK = 200;
const LONGEST_QUESTION = 300;

/** An earlier press, and the question that it raised. */
export interface Opened {
  opener: ActionRecord;
  question: string;
}

function goesAhead({ label }: Control, opener: PlannedAction): boolean {
  if (LABELS.ONLY_LOOKS.starts(label) && !LABELS.JOINS.has(label)) return false;
  const said = opener.control?.label ?? "";
  const risk = riskOfWords(label) ?? riskOfNoun(label);
  return (
    LABELS.AGREES.starts(label) ||
    LABELS.WARNINGS.has(label) ||
    (risk !== undefined && (risk === (riskOfWords(said) ?? riskOfNoun(said)) || !riskOfWords(said)))
  );
}

/** Typing a name or ticking "I understand" belongs to the answer. Any other tick may widen what is done. */
const preparesAnswer = ({ action: { gesture, control } }: ActionRecord): boolean =>
  ["type", "hover", "scroll"].includes(gesture) ||
  (gesture === "tick" && (LABELS.AGREES.has(control?.label) || LABELS.WARNINGS.has(control?.label)));

/** The press whose question this action says yes to: in a dialog, in place of the control, or on a page of its own. */
export function questionAnsweredBy(action: PlannedAction, earlier: readonly ActionRecord[]): Opened | undefined {
  const opener = earlier.findLast((record) => !preparesAnswer(record));
  const control = activated(action);
  if (!opener || !control || !goesAhead(control, opener.action)) return undefined;
  const { page } = action;
  const { page: before, control: pressed } = opener.action;
  if (page.dialog && page.dialog.text !== before.dialog?.text)
    return inDialog(control, page) ? { opener, question: page.dialog.text } : undefined;
  const hasLeft =
    page.url !== before.url || !page.controls.some(({ id }) => before.controls.some((one) => one.id === id));
  if (hasLeft) {
    const asked = confirmationOn(page, { ...before, url: "" });
    return asked?.controls.some(({ id }) => id === control.id) ? { opener, question: asked.text } : undefined;
  }
  // A list that is drawn again has new buttons too, and they are the twins of those that it had.
  const isTwin = (one: Control): boolean => !one.hidden && one.label === control.label && one.region === control.region;
  const isBeside = !control.row || !pressed?.row || control.row.index === pressed.row.index;
  const hasRetreat = page.controls.some(
    ({ label, id }) => LABELS.RETREATS.starts(label) && !before.controls.some((one) => one.id === id && !one.hidden),
  );
  const isNew =
    !before.controls.some(isTwin) ||
    (hasRetreat && !before.controls.some(({ id, hidden }) => id === control.id && !hidden));
  return isNew && isBeside && !(destination(control) && !hasRetreat) ? { opener, question: "" } : undefined;
}

/** Beside a deletion's question, a field takes a name to confirm by. Beside any other it holds what was never shown. */
export function onlyConfirms({ page }: PlannedAction, opener: ActionRecord, step: GuardedStep): boolean {
  const press = gravestIn(opener.grant);
  if (press === "destroys") return true;
  const shown = Object.values(fieldsOf(opener.action.page, undefined));
  const hasMore = Object.values(fieldsOf(page, undefined)).some((value) => !shown.includes(value));
  // A payment's own question is the first to name its amount.
  return !hasMore && (press !== "pays" || opener.step === step);
}

/**
 * Whether a request may have done no more than raise the question that `yes` answers. An address may. So may a deletion's
 * form that is answered with no redirect, and its message to a server that draws the page, if that names no deed and its
 * row is still there. A button that is called as the pressed one is then the next record's.
 */
export function mayOnlyAsk(sent: Sent, yes: Pick<PlannedAction, "control" | "page"> | undefined): boolean {
  const { method, opensPage, status, effect, answer, record } = sent;
  if (method === "GET") return true;
  if (gravestIn(record.grant) !== "destroys") return false;
  const pressed = record.action.control;
  if (opensPage) return status === OK && yes?.control?.label !== pressed?.label;
  const isUndone = !yes || (yes.page.dialog !== undefined && yes.page.controls.some(({ id }) => id === pressed?.id));
  return effect === "changes" && answer?.kind === "accepted" && isUndone;
}

/** A question that is about something other than the row that was pressed is not confirmed. */
export function mistakeIn(question: string, { control, page }: PlannedAction): Stop | undefined {
  const other = otherRecordIn([question], control, page) ?? otherAmountIn(question, page);
  if (!other && !asksOfMany(question, control)) return undefined;
  const about = other ? `"${other}" and not` : "more than";
  const message = `The page asked "${clip(question, LONGEST_QUESTION)}", which is about ${about} what the step was. It was not confirmed.`;
  return new Stop("failed", "no_match", message);
}
