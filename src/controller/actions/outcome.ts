import type { WaitUntil } from "../../browser/index.js";
import type { Notice } from "../../decide/index.js";
import { asksForMessage } from "../../language/index.js";
import { type Control, type Effect, mergeEffects, type PageSnapshot } from "../../page/index.js";
import type { Step } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { ActionContext } from "../context.js";
import type { StepPage } from "../step-page.js";
import type { PerformOptions } from "./perform.js";

// Decides whether a press did anything, and whether what it did was to be refused.

/** Some responses, such as a message from a worker, come by no path that can be watched. */
const UNWATCHED_MS = 600;

/** Gives a press that has shown nothing yet the time that its timers ask for. */
export async function awaitEffect(page: StepPage, first: Effect): Promise<Effect> {
  const { session, progress } = page;
  let effect = first;
  const settle = async (until: WaitUntil): Promise<void> => {
    effect = await page.seeThrough(mergeEffects(effect, await page.settle(until)));
  };
  if (!effect.changed) await settle("idle");
  if (!effect.changed) await settle("timers");
  const limit = progress.clock.now() + UNWATCHED_MS;
  while (!effect.changed && progress.clock.now() < limit) {
    await session.nextFrame(progress);
    await settle("response");
  }
  return effect;
}

/** A step that checks the outcome, or asks for the message, may well be expecting an error. */
function judgesOutcome(next: Step | undefined): boolean {
  if (next?.kind === "read") return asksForMessage(next.what);
  return next?.kind === "verify" || next?.kind === "wait_for" || next?.kind === "if" || next?.kind === "repeat_until";
}

/** The notices that were not on the page `before`. */
export async function newNotices({ session, progress }: StepPage, before: PageSnapshot): Promise<Notice[]> {
  const { notices, complaints } = await session.snapshotter.notices(progress);
  const styled = notices.map((text): Notice => ({ text, ...(complaints.includes(text) && { style: "error" }) }));
  return styled.filter(({ text, style }) => !(style ? before.complaints : before.notices)?.includes(text));
}

/** The notice that says that the step failed, if the decider finds one. */
export async function failureAmong(
  { page, decisions }: ActionContext,
  notices: Notice[],
  before: PageSnapshot,
): Promise<string | undefined> {
  if (notices.length === 0) return undefined;
  const bare = { ...before, controls: [], notices: [], dialog: undefined };
  return (await decisions.classify("failure", bare, { notices, action: page.shown }))?.text;
}

async function complaintAfter(
  context: ActionContext,
  effect: Effect,
  { page: before, control }: PerformOptions,
): Promise<string | undefined> {
  const { page, origin } = context;
  if (effect.navigated && effect.status >= 400 && effect.status !== 401) return `HTTP ${effect.status}`;
  const alerts = page.committed ? [] : effect.dialogs.map((text): Notice => ({ text, style: "alert" }));
  const leftForm = effect.navigated && !page.committed;
  const notices = effect.tab || (leftForm && !control?.form) ? [] : await newNotices(page, before);
  // The next step will judge, so no decider is asked, and the page's own markup is enough for a note.
  if (judgesOutcome(origin.upcoming?.[0])) return notices.find(({ style }) => style)?.text;
  if (!leftForm) return failureAmong(context, [...alerts, ...notices], before);

  const signsIn = (fields: Control[]): boolean =>
    fields.some(({ inputType, hidden }) => inputType === "password" && !hidden);
  const sentPassword = signsIn(before.controls.filter(({ form, filled }) => filled && form === control?.form));
  const sent = before.controls.find(({ form, submits }) => form === control?.form && submits === "post");
  // A new page may have troubles of its own. It is this press that failed only if the same form is back.
  const controls = sent && !effect.tab && (notices.length > 0 || sentPassword) ? (await page.snapshot()).controls : [];
  const isBack = controls.some(({ label, submits }) => submits && label === sent?.label);
  const complaint = await failureAmong(context, isBack ? [...alerts, ...notices] : alerts, before);
  return complaint ?? (isBack && sentPassword && signsIn(controls) ? "the sign-in form came back" : undefined);
}

export async function checkNotRefused(context: ActionContext, effect: Effect, options: PerformOptions): Promise<void> {
  const objection = effect.navigated ? undefined : effect.invalid;
  const complaint = objection ?? (await complaintAfter(context, effect, options));
  if (!complaint) return;
  context.report.note(`The page objected: ${complaint}`);
  if (objection || !judgesOutcome(context.origin.upcoming?.[0]))
    throw new SurefootError("page_refused", `The page answered: ${complaint}`);
}
