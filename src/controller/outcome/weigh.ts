import { fold, IN_PROGRESS, LABELS } from "../../language/index.js";
import {
  controlOf,
  type Evidence,
  hasCommitted,
  isSentOn,
  keepsEntries,
  opensForm,
  type ReadMessage,
  saysItWrites,
  stays,
  submits,
  writesOf,
} from "./evidence.js";

// Whether a message turns an action down. Its place and look say how much its words have to say for that.

type Weight = "refuses" | "may_refuse" | "informs";

/** A success takes few words, and a reason more. */
const SHORTEST_REASON = 5;

export const isAffirmed = ({ exchanges }: Evidence): boolean =>
  exchanges.some(({ kind, answer }) => kind !== "read" && answer.kind === "affirmed");
const isSignIn = ({ exchanges, record }: Evidence): boolean =>
  exchanges.some(({ kind }) => kind === "sign_in") || LABELS.SIGNS_IN.starts(controlOf(record)?.label);
export const isProgress = ({ text }: ReadMessage): boolean => IN_PROGRESS.test(fold(text));
const isLoneQuestion = (text: string): boolean => /^[^.!]*[?？]$/.test(text);
export const tellsOfSuccess = ({ messages }: Pick<Evidence, "messages">): boolean =>
  messages.some(
    (one) =>
      !one.replaced &&
      !isProgress(one) &&
      !isLoneQuestion(one.text) &&
      (one.report === "success" || (one.tone === "success" && one.report === "unclear")),
  );

const isLoud = ({ raised }: ReadMessage): boolean => raised !== undefined && raised !== "notice";
const lengthOf = ({ text }: ReadMessage): number => text.split(" ").length;
const isNewView = (evidence: Evidence): boolean => evidence.isView || opensForm(evidence);
const hasSucceeded = (evidence: Evidence): boolean => tellsOfSuccess(evidence) || isAffirmed(evidence);
/** The name of a field that has come up can pass for a complaint about the field before it. */
const isCaption = ({ text, report }: ReadMessage, { after }: Evidence): boolean =>
  report === "unclear" && (after?.controls.some(({ role, label }) => role === "textbox" && label === text) ?? false);
const isTabOpened = ({ record, after }: Evidence): boolean =>
  after?.controls.some(({ id, role, current }) => id === controlOf(record)?.id && role === "tab" && current) ?? false;
const refusesIf = (isSo: unknown): Weight => (isSo ? "refuses" : "informs");

/** A press that hands nothing over mostly brings up content, so only what stands out can be an answer. */
function afterLook(message: ReadMessage, evidence: Evidence): Weight {
  const { report, tone, raised, field } = message;
  const isError = tone === "error";
  // In a new view, a lone "Failed" is the state of something that is listed.
  if (evidence.isView && !isLoud(message) && lengthOf(message) === 1) return "informs";
  if (report === "failure")
    return refusesIf(
      isLoud(message) || (raised && isError) || (!isNewView(evidence) && (raised || (isError && field))),
    );
  if (isNewView(evidence) || !(raised || field)) return "informs";
  return refusesIf((isError && raised) || (report === "objection" && (isLoud(message) || tone)));
}

/** Undefined where the form's going says nothing for or against the message. */
function afterFormWent(message: ReadMessage, evidence: Evidence): Weight | undefined {
  const { report, tone, raised } = message;
  const { record } = evidence;
  const isPlain = !raised && !tone;
  const succeeded = hasSucceeded(evidence);
  if (isPlain && writesOf(evidence).length === 0 && !saysItWrites(record)) return "informs";
  // Whoever is let in meets all of the site's own news, and only an alert can still be about the sign-in.
  if (isSentOn(evidence) && isSignIn(evidence)) return refusesIf(raised && report === "failure");
  // Red is also the colour of a delete that has worked.
  const isRowGone = controlOf(record)?.row !== undefined && LABELS.DESTROYS.starts(controlOf(record)?.label);
  if (isRowGone && isAffirmed(evidence) && report !== "failure") return "informs";
  // Among a view's own text, only what is marked as a message can be one.
  if (isNewView(evidence) && !raised)
    return refusesIf(tone === "error" && report !== "unclear" && !succeeded && !opensForm(evidence));
  // A server that sends the browser on has mostly done the work, and the next page's own text may well deny something.
  if (report === "objection" && isPlain && !succeeded && isSentOn(evidence))
    return lengthOf(message) >= SHORTEST_REASON ? "may_refuse" : "informs";
  return undefined;
}

/** Words that were not understood, beside a form that is still there, with no other sign of success. */
function besideForm(message: ReadMessage, evidence: Evidence): Weight {
  const { tone, raised, field, inForm, gone } = message;
  const { record, effect, buttons, isView } = evidence;
  if (isSentOn(evidence) && !raised && !tone && !field && !keepsEntries(evidence)) return "informs";
  // A dialog that has just opened with a form has yet to be sent.
  const isOpened =
    opensForm(evidence) && !effect.navigated && evidence.after?.dialog !== undefined && !record.action.page.dialog;
  if (isOpened && !raised && !tone) return "informs";
  // What a search has found comes back inside its form.
  if (!raised && !tone && LABELS.SEARCHES.covers(controlOf(record)?.label)) return "informs";
  if (tone === "error" || field || (inForm && effect.navigated)) return "refuses";
  const cameBack = effect.navigated && !isView && lengthOf(message) > 2;
  const isAlone = !isNewView(evidence) && !gone && buttons.length === 0;
  const explains = isAlone && lengthOf(message) >= SHORTEST_REASON && hasCommitted(evidence) && keepsEntries(evidence);
  return isLoud(message) || tone === "warning" || cameBack || explains ? "may_refuse" : "informs";
}

export function weigh(message: ReadMessage, evidence: Evidence): Weight {
  const { report, tone, raised, field } = message;
  if (report === "success" || isProgress(message)) return "informs";
  if (tone === "success" && (report !== "failure" || (!raised && lengthOf(message) < 3))) return "informs";
  if (!raised && !tone && isCaption(message, evidence)) return "informs";
  // A branch or a tab is seen to open, so a remark such as "Already connected" or "Select an item" takes nothing back.
  if ((evidence.record.action.expands || isTabOpened(evidence)) && report !== "failure" && tone !== "error")
    return "informs";
  if (!submits(evidence)) return afterLook(message, evidence);
  const formStays = stays(evidence);
  const succeeded = hasSucceeded(evidence);
  // A form that is emptied once it is saved often finds fault with its own empty fields.
  const isEmptied = !formStays || (evidence.effect.navigated && tellsOfSuccess(evidence) && !keepsEntries(evidence));
  if (field && succeeded && isEmptied) return "informs";
  const settled = formStays ? undefined : afterFormWent(message, evidence);
  if (settled) return settled;
  const isRaisedError = tone === "error" && (raised || field);
  if (report === "failure") return refusesIf(raised || tone || !succeeded);
  if (report === "objection")
    return refusesIf(isRaisedError || (!succeeded && (tone === "error" || !opensForm(evidence))));
  if (isRaisedError) return refusesIf(!tellsOfSuccess(evidence));
  return succeeded || !formStays ? "informs" : besideForm(message, evidence);
}
