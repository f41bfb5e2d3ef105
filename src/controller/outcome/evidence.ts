import type { Report } from "../../decide/index.js";
import { type ActionRecord, activated, type Exchange } from "../../gate/index.js";
import { LABELS, wordsOf } from "../../language/index.js";
import {
  type Control,
  cellsOf,
  destination,
  type Effect,
  type Fetched,
  isField,
  isSearchBox,
  type Message,
  type PageSnapshot,
  type Reaction,
} from "../../page/index.js";

/** A message, and what the decider takes its words to say. */
export interface ReadMessage extends Message {
  report: Report;
}

/** What is known of an action with no look at the page. */
export interface Traffic {
  record: ActionRecord;
  effect: Effect;
  /** Its writes and other watched requests, and every request of its scripts that is no tracker's. */
  exchanges: Exchange[];
  requests: (Fetched & { isOwn: boolean })[];
}

/** All that is known of what one action came to. */
export interface Evidence extends Traffic, Omit<Reaction, "messages"> {
  messages: ReadMessage[];
  /** The page as it now is. It is not looked at when all else tells of success. */
  after?: PageSnapshot;
  /** The decider takes that page for a sign-in. */
  isSignIn?: boolean;
}

export const controlOf = ({ action }: ActionRecord): Control | undefined => activated(action) ?? action.control;

export const isEdit = ({ action: { gesture } }: ActionRecord): boolean =>
  ["type", "choose", "tick", "drag", "attach"].includes(gesture);

export const writesOf = ({ exchanges }: Traffic): Exchange[] => exchanges.filter(({ kind }) => kind !== "read");

export const hasCommitted = ({ exchanges }: Traffic): boolean => exchanges.some(({ kind }) => kind === "commit");

/** The server has answered with a redirect. */
export const isSentOn = ({ exchanges }: Traffic): boolean => exchanges.some(({ answer }) => "redirects" in answer);

/** The press was approved for what its own words or its dialog say, or its label says that it saves. */
export function saysItWrites(record: ActionRecord): boolean {
  const control = controlOf(record);
  if (!control || isEdit(record) || control.expanded !== undefined) return false;
  const isButton = control.role === "button" || control.role === "menuitem";
  const saves = isButton && LABELS.SAVES.starts(control.label) && !LABELS.DOWNLOADS.has(control.label);
  return saves || record.declared === true;
}

/** The fields that a press is about: those of its form, or of its page where it has none. */
export function fieldsOf({ controls }: PageSnapshot, form: string | undefined): Control[] {
  return controls.filter(
    (one) => isField(one) && !one.hidden && !one.covered && !isSearchBox(one) && one.form === form,
  );
}

/** A link that names no deed has led to its own address. Whatever the new view then sent was for drawing itself. */
function onlyWent({ record, after }: Traffic & Partial<Evidence>): boolean {
  const control = controlOf(record);
  if (!control || !destination(control) || record.declared || wordsOf(control.label)[0]?.action) return false;
  return after !== undefined && after.url !== record.action.page.url && after.url.split("?")[0] === control.href;
}

/** It hands something over, so whatever the page says next is likely to be the answer. */
export function submits(traffic: Traffic): boolean {
  const { record } = traffic;
  const control = controlOf(record);
  if (isEdit(record)) return hasCommitted(traffic) || record.action.gesture === "attach";
  if ((writesOf(traffic).length > 0 && !onlyWent(traffic)) || saysItWrites(record)) return true;
  // A search or a filter only asks, and what comes back is data.
  const onlyAsks = traffic.effect.navigated || traffic.requests.length > 0 || LABELS.SEARCHES.starts(control?.label);
  if (onlyAsks) return false;
  if (!control || destination(control) || fieldsOf(record.action.page, control.form).length === 0) return false;
  return control.submits !== undefined || LABELS.GOES_ON.starts(control.label) || LABELS.CHANGES.starts(control.label);
}

/** What was pressed is still there to press, and its form is as it was sent or has come back. */
export function stays(evidence: Evidence): boolean {
  const { record, effect, after } = evidence;
  // The next record of a queue has the same buttons.
  if (isSentOn(evidence) && after?.heading !== record.action.page.heading) return false;
  const control = controlOf(record);
  const isTwin = (one: Control): boolean =>
    one.id === control?.id ||
    (one.label === control?.label && (one.row === undefined || one.context === control.context));
  const twin = after?.controls.find((one) => isTwin(one) && !one.hidden);
  if (!control || !after || !twin) return false;
  const now = fieldsOf({ ...after, controls: after.controls.map((one) => ({ ...one, covered: false })) }, twin.form);
  const isBack = (field: Control): boolean =>
    now.some(
      ({ id, label, value }) =>
        label === field.label && (id !== field.id || effect.navigated || !field.value || Boolean(value)),
    );
  return fieldsOf(record.action.page, control.form).every(isBack);
}

/** It has brought up fields that were not there, as the next page of a form does. */
export function opensForm({ record, after }: Evidence): boolean {
  const isBox = ({ role, hidden }: Control): boolean => role === "textbox" && !hidden;
  const known = new Set(record.action.page.controls.filter(isBox).map(({ label }) => label));
  return (
    after?.controls.some((one) => isBox(one) && !one.guessed && !isSearchBox(one) && !known.has(one.label)) ?? false
  );
}

/** What a message may repeat without meaning it: the form's values, and the name of the record. */
export function namesAround(record: ActionRecord): string[] {
  const { page, value } = record.action;
  const values = page.controls.flatMap((one) => (one.checked ? one.label : (one.value ?? [])));
  const control = controlOf(record);
  const cells = cellsOf(control?.context).map((cell) => cell.replace(control?.label ?? "", "").trim());
  return [...values, ...cells, value ?? "", page.heading ?? ""].filter(Boolean);
}

/** The form still holds something that it was sent with. */
export function keepsEntries({ record, after }: Evidence): boolean {
  const isKept = (sent: Control): boolean =>
    after?.controls.some(({ label, value }) => label === sent.label && value === sent.value) ?? false;
  return fieldsOf(record.action.page, controlOf(record)?.form).some(
    (one) => one.role === "textbox" && one.value && isKept(one),
  );
}
