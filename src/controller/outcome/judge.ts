import { describeRequest } from "../../gate/index.js";
import { ASKS_TO_CONFIRM, ASKS_TO_REVIEW, ERROR_COUNT, fold, LABELS, TAKEN_ON } from "../../language/index.js";
import { type Confirmation, type Control, openQuestionOn, type PageSnapshot } from "../../page/index.js";
import {
  controlOf,
  type Evidence,
  fieldsOf,
  hasCommitted,
  isEdit,
  isSentOn,
  opensForm,
  type ReadMessage,
  saysItWrites,
  stays,
  submits,
  type Traffic,
  writesOf,
} from "./evidence.js";
import { isAffirmed, isProgress, tellsOfSuccess, weigh } from "./weigh.js";

export type Outcome =
  | { kind: "took_effect" | "no_effect" }
  /** It said that it changes something, and nothing has left the page. A later step may yet save it. */
  | { kind: "unsent" }
  | { kind: "question_open"; question: Confirmation }
  /** `sign` is how the page says so. Without one, it only has a timer that may bring the answer. */
  | { kind: "still_working"; sign?: string }
  /** `words` are the page's own, and `server` tells what the server answered. */
  | { kind: "refused" | "unknown"; words?: string; server?: string };

/** How long a timer may be, to be waited for as the bearer of an answer: in any case, and while the form is still there. */
const ANSWER_MS = { any: 3200, formStays: 8000 };
/** A read that gets one of these has not been done. A 404 or 409 may be the very answer to its question. */
export const isFailedRead = (status: number | undefined): boolean =>
  status !== undefined && (status === 0 || status >= 500 || [400, 401, 403, 408, 429].includes(status));

/** Signing out, setting a password and closing an account all end at a sign-in. */
function endsSession(evidence: Evidence): boolean {
  const { record, messages } = evidence;
  const { page } = record.action;
  const hadPassword = page.controls.some(({ inputType, hidden }) => inputType === "password" && !hidden);
  const says = [controlOf(record)?.label, page.heading, page.dialog?.text];
  return (
    hadPassword ||
    says.some((text) => LABELS.SIGNS_OUT.has(text) || LABELS.SIGNS_UP.has(text) || LABELS.SIGNS_IN.has(text)) ||
    (evidence.isSignIn === true && messages.some(({ report, raised, gone }) => report === "success" && raised && !gone))
  );
}

/** What the server said against the action, if anything. */
function serverObjection(evidence: Evidence): string | undefined {
  const { record, effect, exchanges, requests } = evidence;
  const signsOut = LABELS.SIGNS_OUT.has(controlOf(record)?.label);
  for (const { kind, what, answer } of writesOf(evidence)) {
    // A draft that typing set off is weighed at the end, since a later step may save the same.
    if (!answer.text || (kind !== "commit" && isEdit(record))) continue;
    if (answer.kind === "sign_in" && (kind === "sign_in" || endsSession(evidence))) continue;
    // A 401 is also how a sign-in asks for its second factor.
    if (kind === "sign_in" && (signsOut || opensForm(evidence))) continue;
    return `${what} was refused. ${answer.text}`;
  }
  if (evidence.isSignIn && hasCommitted(evidence) && !endsSession(evidence))
    return "The server asked to sign in instead.";
  if (effect.navigated && effect.status >= 400 && effect.status !== 401)
    return `The server answered with HTTP ${effect.status}.`;
  // With other answers, or a view to show, what failed was only a part of the page.
  const failed = [
    ...exchanges.flatMap(({ what, kind, answer }) =>
      kind === "read" && answer.text ? `${what} failed. ${answer.text}` : [],
    ),
    ...requests.flatMap((one) =>
      one.method === "GET" && one.isOwn && isFailedRead(one.status)
        ? `${describeRequest(one)} failed${one.status ? ` with HTTP ${one.status}` : ""}.`
        : [],
    ),
  ];
  const isAll = failed.length >= requests.length && !isEdit(record) && !effect.navigated && !signsOut;
  return isAll && !evidence.isView && !opensForm(evidence) ? failed[0] : undefined;
}

const quote = ({ field, text }: ReadMessage): string =>
  field && !fold(text).includes(fold(field)) ? `${field}: ${text}` : text;

/** What the form itself shows of having been turned down. */
function formObjection(evidence: Evidence): string | undefined {
  const { record, effect, invalid, after } = evidence;
  if (effect.invalid && !effect.navigated) return effect.invalid;
  if (!submits(evidence) || !stays(evidence) || tellsOfSuccess(evidence)) return undefined;
  const count = evidence.buttons.find((label) => ERROR_COUNT.test(fold(label)));
  if (count) return count;
  const form = controlOf(record)?.form;
  const isUnsent = writesOf(evidence).length === 0 && saysItWrites(record);
  const marked = invalid.find((one) => one.isNew || (isUnsent && one.form === form));
  if (marked) return `${marked.field || "A field"} is marked as invalid`;
  const passwords = fieldsOf(record.action.page, form).filter(
    ({ inputType, filled }) => inputType === "password" && filled,
  );
  const signsIn = passwords.length === 1 && !hasCommitted(evidence);
  return signsIn && effect.navigated && !effect.tab && after ? "the sign-in form came back" : undefined;
}

function hasTimerWithin({ effect, record }: Evidence, ms: number): boolean {
  return effect.timers.some(({ began, dueInMs, repeats }) => began >= record.at && !repeats && dueInMs <= ms);
}

function workLeft(evidence: Evidence): Outcome | undefined {
  const { messages, spinning, effect } = evidence;
  if (writesOf(evidence).length === 0) return undefined;
  const shown = messages.filter(({ gone }) => !gone);
  const isWatching = effect.timers.some(
    ({ began, dueInMs }) => began >= evidence.record.at && dueInMs <= ANSWER_MS.any,
  );
  if (isWatching && shown.some(({ text }) => TAKEN_ON.test(fold(text)))) return { kind: "still_working" };
  if (tellsOfSuccess({ messages: shown })) return undefined;
  const progress = shown.find(isProgress);
  if (progress) return { kind: "still_working", sign: `The page still says "${progress.text}".` };
  if (isAffirmed(evidence) || !messages.every(isProgress)) return undefined;
  if (spinning) return { kind: "still_working", sign: "The page still shows a spinner." };
  const patience = stays(evidence) && !effect.navigated ? ANSWER_MS.formStays : ANSWER_MS.any;
  return hasTimerWithin(evidence, patience) || (evidence.starting && stays(evidence))
    ? { kind: "still_working" }
    : undefined;
}

/** Whether anything of the action has left the page, or is kept by the browser. */
export function hasLeftPage({ effect, requests, exchanges }: Traffic): boolean {
  return (
    requests.length + exchanges.length + effect.downloads.length > 0 ||
    effect.stored ||
    effect.navigated ||
    effect.tab !== undefined
  );
}

function isUnsent(evidence: Evidence): boolean {
  const { record, buttons } = evidence;
  if (hasLeftPage(evidence) || isEdit(record) || opensForm(evidence)) return false;
  if (buttons.some((label) => LABELS.UNDOES.covers(label))) return true;
  // A page with no server can have a Save of its own, and then it says so or puts the form away.
  return saysItWrites(record) && (record.grant !== undefined || (stays(evidence) && !tellsOfSuccess(evidence)));
}

/** A row that is taken away at once, and put back when the server has answered. */
function isPutBack(evidence: Evidence): boolean {
  const { record, effect, after } = evidence;
  const { id, label, context, row } = controlOf(record) ?? {};
  if (!row || effect.navigated || !LABELS.DESTROYS.starts(label) || !hasCommitted(evidence)) return false;
  if (isAffirmed(evidence) || evidence.messages.length > 0) return false;
  const isBack = (one: Control): boolean =>
    one.id !== id && one.label === label && one.context === context && one.row?.count === row.count;
  const twins = (page?: PageSnapshot): number => page?.controls.filter(isBack).length ?? 0;
  return twins(after) > 0 && twins(record.action.page) === 0;
}

/** The one judge of what an action came to. Protocols and structure are heard before words, and doubt is never a pass. */
export function judgeOutcome(evidence: Evidence): Outcome {
  const { effect, messages, after } = evidence;
  const server = serverObjection(evidence);
  const question = after && !server ? questionRaised(evidence, after) : undefined;
  if (question && !(hasCommitted(evidence) && (isAffirmed(evidence) || tellsOfSuccess(evidence))))
    return { kind: "question_open", question };

  const weights = messages.map((one) => weigh(one, evidence));
  const refusing = messages.filter((_, at) => weights[at] === "refuses");
  const doubtful = messages.filter((_, at) => weights[at] === "may_refuse");
  const said = (some: ReadMessage[]): string | undefined => some.slice(0, 3).map(quote).join(" ") || undefined;
  const words = said(refusing) ?? formObjection(evidence);
  // A page may try a harmless request again, after a pause.
  if (server && !words && !hasCommitted(evidence) && hasTimerWithin(evidence, ANSWER_MS.any))
    return { kind: "still_working" };
  if (server) {
    const others = messages.filter((one) => one.report !== "success" && !isProgress(one));
    return { kind: "refused", server, words: words ?? said(others) };
  }
  if (words) return { kind: "refused", words };
  if (doubtful.length > 0)
    return { kind: writesOf(evidence).length > 0 ? "unknown" : "refused", words: said(doubtful) };
  if (!effect.changed) return { kind: "no_effect" };
  const work = workLeft(evidence);
  if (!work && isPutBack(evidence))
    return { kind: "refused", words: "it drew the list again with that row still in it" };
  return work ?? { kind: isUnsent(evidence) ? "unsent" : "took_effect" };
}

/** The question that an action has left on the page, if any. */
export function questionRaised(traffic: Traffic, page: PageSnapshot): Confirmation | undefined {
  const { record, effect } = traffic;
  // A page that comes back under the same address is a new one all the same.
  const before = effect.navigated ? { ...record.action.page, url: "" } : record.action.page;
  const question = openQuestionOn(page, before, saysItWrites(record) || hasCommitted(traffic));
  // The page of a record that has just been made may offer to confirm it, and asks nothing by that.
  const isRecord = isSentOn(traffic) && !page.dialog && /\d/.test(page.heading ?? "");
  return isRecord && ![ASKS_TO_CONFIRM, ASKS_TO_REVIEW].some((asks) => asks.test(fold(page.heading ?? "")))
    ? undefined
    : question;
}
