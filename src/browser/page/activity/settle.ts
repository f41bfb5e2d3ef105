import type { Patience } from "../protocol.js";
import { afterThisTask, type Cause, LOAD, latestAction, now } from "./cause.js";
import { isLeaving } from "./leaving.js";
import { requestsInFlight } from "./requests.js";
import { nativeTimeout, pendingTimers, type Timer } from "./timers.js";

/** A timer is waited for when its delay is at most `delay`, and it is due within `window` of its cause. */
const TIMERS = {
  brief: { delay: 20, window: 100 },
  calm: { delay: 1000, window: 1500 },
  linger: { delay: 3000, window: 3200 },
  outlast: { delay: 10_000, window: 10_200 },
  atLoad: { delay: 100, window: 300 },
};
/** A request older than this is taken for a long poll. Writes are waited for apart from this, at the wire. */
const REQUEST_MS = 5000;
/** How long after the document is parsed its pictures and late scripts are waited for. */
const LOAD_MS = 500;
const RECHECK_MS = 4;

function within(timer: Timer, bound: { delay: number; window: number }): boolean {
  return timer.delay <= bound.delay && timer.due - timer.cause.at <= bound.window;
}

function timerMatters(timer: Timer, patience: Patience): boolean {
  if (timer.cause === LOAD) return within(timer, patience === "brief" ? TIMERS.brief : TIMERS.atLoad);
  if (timer.cause.kind !== "action") return false;
  if (patience === "outlast") return within(timer, timer.cause === latestAction() ? TIMERS.outlast : TIMERS.linger);
  if (patience === "linger") return within(timer, timer.cause.press ? TIMERS.linger : TIMERS.calm);
  return (patience === "calm" || timer.cause === latestAction()) && within(timer, TIMERS[patience]);
}

function requestMatters(cause: Cause, patience: Patience): boolean {
  return patience === "brief" ? cause === latestAction() : cause.kind === "action" || cause === LOAD;
}

function isLoading(): boolean {
  return document.readyState !== "complete" && (LOAD.at === 0 || now() - LOAD.at < LOAD_MS);
}

export function isBusy(patience: Patience): boolean {
  return isLeaving() || isLoading() || hasWork(patience);
}

export function hasWork(patience: Patience): boolean {
  return (
    requestsInFlight().some(({ cause, at }) => now() - at < REQUEST_MS && requestMatters(cause, patience)) ||
    pendingTimers().some((timer) => timerMatters(timer, patience))
  );
}

const nextTask = (): Promise<void> => new Promise(afterThisTask);

/** Waits until the page has done what the last action set going. A navigation under way is always waited for. */
export async function settle(patience: Patience, limitMs: number): Promise<void> {
  const limit = now() + limitMs;
  for (;;) {
    // A submitted form, and a framework's render, each take one more turn of the event loop to begin.
    await nextTask();
    await nextTask();
    if (!isBusy(patience) || (now() > limit && !isLeaving())) return;
    await new Promise<void>((resolve) => nativeTimeout(resolve, RECHECK_MS));
  }
}
