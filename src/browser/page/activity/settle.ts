import type { PendingTimer } from "../../../page/index.js";
import type { WaitUntil } from "../protocol.js";
import { afterThisTask, type Cause, LOAD, latestAction, now } from "./cause.js";
import { isLeaving } from "./leaving.js";
import { requestsInFlight } from "./requests.js";
import { nativeTimeout, pendingTimers, type Timer } from "./timers.js";

/** A timer is waited for when its delay is at most `delay`, and it is due within `window` of its cause. */
const TIMERS = {
  response: { delay: 20, window: 100 },
  idle: { delay: 1000, window: 1500 },
  timers: { delay: 3000, window: 3200 },
  view: { delay: 5000, window: 5200 },
  atLoad: { delay: 100, window: 300 },
};
/** A request older than this is taken for a long poll. Writes are waited for apart from this, at the wire. */
const REQUEST_MS = 5000;
/** How long after the document is parsed its pictures and late scripts are waited for. */
const LOAD_MS = 500;
const RECHECK_MS = 4;
const MOST_LISTED = 50;

function within(timer: Timer, bound: { delay: number; window: number }): boolean {
  return timer.delay <= bound.delay && timer.due - timer.cause.at <= bound.window;
}

function timerMatters(timer: Timer, until: WaitUntil): boolean {
  if (timer.cause === LOAD) return within(timer, until === "response" ? TIMERS.response : TIMERS.atLoad);
  if (timer.cause.kind !== "action") return false;
  if (until !== "response" && timer.cause.awaitsView && !timer.repeats && within(timer, TIMERS.view)) return true;
  if (until === "timers") return within(timer, timer.cause.press ? TIMERS.timers : TIMERS.idle);
  return (until === "idle" || timer.cause === latestAction()) && within(timer, TIMERS[until]);
}

function requestMatters(cause: Cause, until: WaitUntil): boolean {
  return until === "response" ? cause === latestAction() : cause.kind === "action" || cause === LOAD;
}

function isLoading(): boolean {
  return document.readyState !== "complete" && (LOAD.at === 0 || now() - LOAD.at < LOAD_MS);
}

export function isBusy(until: WaitUntil): boolean {
  return isLeaving() || isLoading() || hasWork(until);
}

export function hasWork(until: WaitUntil): boolean {
  return awaitsAnswer(until) || awaitedTimers(until).length > 0;
}

export function awaitsAnswer(until: WaitUntil): boolean {
  return requestsInFlight().some(({ cause, at }) => now() - at < REQUEST_MS && requestMatters(cause, until));
}

export function awaitedTimers(until: WaitUntil): Timer[] {
  return pendingTimers().filter((timer) => timerMatters(timer, until));
}

/** A bar that runs out can stand in for a timer, as the page acts when its animation ends. */
function runningOut(): PendingTimer[] {
  const began = latestAction()?.began ?? 0;
  return (self.document?.getAnimations() ?? []).flatMap(({ effect, playState }) => {
    const { endTime = 0, localTime = 0 } = effect?.getComputedTiming() ?? {};
    const dueInMs = Number(endTime) - Number(localTime);
    const isLong = playState === "running" && Number.isFinite(dueInMs) && Number(endTime) > TIMERS.idle.delay;
    return isLong ? { began, dueInMs, repeats: true } : [];
  });
}

export function timersOfActions(): PendingTimer[] {
  return pendingTimers()
    .filter(({ cause, delay, standing }) => cause.kind === "action" && delay > TIMERS.response.delay && !standing)
    .slice(-MOST_LISTED)
    .map(({ cause, due, repeats = false }) => ({ began: cause.began, dueInMs: due - now(), repeats }))
    .concat(runningOut());
}

/** A submitted form, and a framework's render, each take one more turn of the event loop to begin. */
export async function letWorkBegin(): Promise<void> {
  await new Promise<void>(afterThisTask);
  await new Promise<void>(afterThisTask);
}

export const pause = (ms = RECHECK_MS): Promise<void> => new Promise((resolve) => nativeTimeout(resolve, ms));

/** Waits until the page has done what the last action set going. A navigation under way is always waited for. */
export async function settle(until: WaitUntil, limitMs: number): Promise<void> {
  const limit = now() + limitMs;
  for (;;) {
    await letWorkBegin();
    if (!isBusy(until) || (now() > limit && !isLeaving())) return;
    await pause();
  }
}
