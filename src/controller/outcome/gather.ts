import type { ActionRecord } from "../../gate/index.js";
import { fold, IN_PROGRESS, STILL_LOADING } from "../../language/index.js";
import type { Message, Reaction } from "../../page/index.js";
import { distinctBy } from "../../util/index.js";
import {
  controlOf,
  type Evidence,
  fieldsOf,
  hasCommitted,
  isEdit,
  namesAround,
  submits,
  writesOf,
} from "./evidence.js";
import { type Taken, trafficOf } from "./taken.js";
import { tellsOfSuccess } from "./weigh.js";

/** The decider is asked about no more messages than this at once, and about the most prominent. */
const MOST_READ = 8;

const prominence = ({ raised, tone, field }: Message): number =>
  (raised ? 2 : 0) + (tone === "error" ? 3 : 0) + (field ? 1 : 0);

/** Adds what the page has said since the last time to what is known. */
export async function listen(taken: Taken): Promise<Reaction> {
  const { session, progress } = taken.context.page;
  const reaction = await session.reaction(submits(trafficOf(taken)) || taken.effect.status >= 400, progress);
  const alerts = taken.effect.alerts.map((text): Message => ({ text, raised: "native", gone: true }));
  const earlier = taken.messages.map((message) => ({ ...message, gone: true }));
  taken.messages = distinctBy([...alerts, ...reaction.messages, ...earlier], ({ text }) => text);
  return reaction;
}

/** What the page has said since the action, which a check counts as its text even if it has gone. */
export async function noticesOf(taken: Taken | undefined): Promise<Message[]> {
  if (!taken) return [];
  await listen(taken);
  const { controls } = taken.record.action.page;
  // A row that showed what was typed, and was taken away again, has not been kept.
  const isEcho = (text: string): boolean => controls.some(({ value }) => value && text.includes(value));
  const isPassing = (text: string): boolean => IN_PROGRESS.test(fold(text)) || STILL_LOADING.test(fold(text));
  return taken.messages.filter(({ text, raised }) => !isPassing(text) && (raised || !isEcho(text)));
}

const actionIn = (steps: string[], step: string, record: ActionRecord): string =>
  [...new Set([...steps, step, isEdit(record) ? "" : controlOf(record)?.label])].filter(Boolean).join("; ");

export async function read(
  { context, record, reports, steps }: Taken,
  messages: Message[],
): Promise<Evidence["messages"]> {
  const unread = messages.filter(({ text }) => !reports.has(text));
  if (unread.length > 0) {
    const bare = { ...record.action.page, controls: [], notices: [], dialog: undefined };
    const given = { messages: unread, action: actionIn(steps, context.page.shown, record), names: namesAround(record) };
    const answers = await context.decisions.classify("failure", bare, given);
    for (const [at, { text }] of unread.entries()) reports.set(text, answers[at] ?? "unclear");
  }
  return messages.map((message) => ({ ...message, report: reports.get(message.text) ?? "unclear" }));
}

/** `refusals` are the words of earlier ones, which a page need not write again when it means them again. */
export async function gather(taken: Taken, refusals: string[]): Promise<Evidence> {
  const { context, record, effect } = taken;
  const { page, decisions } = context;
  const traffic = trafficOf(taken);
  const reaction = await listen(taken);
  const handsOver = submits(traffic);
  const mayAnswer = (message: Message): boolean =>
    handsOver
      ? prominence(message) > 0 || !reaction.isView
      : !isEdit(record) &&
        message.raised !== "dialog" &&
        (message.raised !== undefined || (message.tone === "error" && message.field !== undefined));
  // With no field to hand over, text that happens to follow one is not about it.
  const hasFields = isEdit(record) || !handsOver || fieldsOf(record.action.page, controlOf(record)?.form).length > 0;
  const placed = hasFields ? taken.messages : taken.messages.map((one) => ({ ...one, field: one.tone && one.field }));
  const heard = placed.filter(mayAnswer).sort((a, b) => prominence(b) - prominence(a));
  const messages = await read(taken, heard.slice(0, MOST_READ));
  if (handsOver && refusals.length > 0) {
    const shown = await page.session.snapshotter.text(page.progress);
    for (const text of refusals.filter((one) => shown.includes(one) && !taken.reports.has(one)))
      messages.push({ text, tone: "error", report: "unclear" });
  }
  const evidence: Evidence = { ...reaction, ...traffic, messages };

  const hasDoubt =
    messages.some(({ report, raised }) => report !== "success" || raised === "dialog") ||
    traffic.exchanges.some(({ answer }) => answer.text) ||
    traffic.requests.some(({ status }) => status === 0 || (status ?? 0) >= 400);
  const isPlainlyDone = effect.navigated
    ? !reaction.showsPassword && reaction.invalid.length === 0 && (!reaction.starting || tellsOfSuccess(evidence))
    : tellsOfSuccess(evidence) && writesOf(traffic).length > 0;
  if (!hasDoubt && (!handsOver || isPlainlyDone)) return evidence;
  const after = await page.snapshot();
  const mayBeSignIn = reaction.showsPassword && hasCommitted(traffic);
  const challenge = mayBeSignIn ? await decisions.classify("challenge", after, {}) : undefined;
  return { ...evidence, after, isSignIn: challenge?.kind === "login" };
}
