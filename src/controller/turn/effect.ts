import type { Effect } from "../../browser/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import type { Step } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { Basis } from "./perform.js";
import type { Turn } from "./turn.js";

/** Decides whether a press did anything, and whether what it did was to be refused. */

/** Some responses, such as a message from a worker, come by no path that can be watched. */
const UNWATCHED_MS = 600;
const REFUSAL =
  /\b(please|must|need to|required|invalid|error|failed|cannot|can't|could ?n[o']t|unable|incorrect|wrong|first)\b/i;

export function mergeEffects(first: Effect, then: Effect): Effect {
  return {
    ...then,
    changed: first.changed || then.changed,
    navigated: first.navigated || then.navigated,
    tab: then.tab ?? first.tab,
    invalid: first.invalid ?? then.invalid,
    dialogs: [...first.dialogs, ...then.dialogs],
    downloads: [...first.downloads, ...then.downloads],
  };
}

/** Gives a press that has shown nothing yet the time that its timers ask for. */
export async function awaitEffect(turn: Turn, first: Effect): Promise<Effect> {
  const { session, progress, run } = turn;
  let effect = first;
  const settle = async (until: "response" | "idle" | "timers"): Promise<void> => {
    effect = await run.guard.pressed(turn, mergeEffects(effect, run.take(await session.settle(until, progress))));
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
  if (next?.kind === "read") return /error|message|warning|reason/i.test(next.what);
  return next?.kind === "verify" || next?.kind === "wait_for" || next?.kind === "if" || next?.kind === "repeat_until";
}

async function newComplaint(
  turn: Turn,
  effect: Effect,
  page: PageSnapshot,
  control?: Control,
): Promise<string | undefined> {
  const committed = turn.run.guard.hasCommitted(turn);
  if (effect.navigated && effect.status >= 400 && effect.status !== 401) return `HTTP ${effect.status}`;
  const alerted = effect.dialogs.find((text) => REFUSAL.test(text) && !text.endsWith("?"));
  if (alerted && !committed) return alerted;
  if (effect.tab || (effect.navigated && !committed && !control?.form)) return undefined;
  const complaints = await turn.session.snapshotter.complaints(turn.progress);
  const complaint = complaints.find((text) => !page.complaints?.includes(text));
  if (committed || !effect.navigated) return complaint;
  const signsIn = (fields: Control[]): boolean =>
    fields.some(({ inputType, hidden }) => inputType === "password" && !hidden);
  const sentPassword = signsIn(page.controls.filter(({ form, filled }) => filled && form === control?.form));
  if (!complaint && !sentPassword) return undefined;
  // A new page may have troubles of its own. It is this press that failed only if the same form is back.
  const { controls } = await turn.see();
  const sent = page.controls.find(({ form, submits }) => form === control?.form && submits === "post");
  const isBack = sent && controls.some(({ label, submits }) => submits && label === sent.label);
  return isBack ? (complaint ?? (signsIn(controls) ? "the sign-in form came back" : undefined)) : undefined;
}

export async function checkNotRefused(turn: Turn, effect: Effect, { page, control }: Basis): Promise<void> {
  const objection = effect.navigated ? undefined : effect.invalid;
  const complaint = objection ?? (await newComplaint(turn, effect, page, control));
  if (!complaint) return;
  turn.run.report.note(`The page objected: ${complaint}`);
  if (!objection && judgesOutcome(turn.setting.next)) return;
  throw new SurefootError("page_refused", `The page answered: ${complaint}`);
}
