import { wrap } from "../hooks.js";
import type { Origin } from "./announce.js";
import { BACKGROUND, type Cause, currentCause, LOAD, latestAction, now, resume } from "./cause.js";

export interface Timer {
  cause: Cause;
  /** The work that set it, where it has since come to count as the background. */
  setBy?: Cause;
  delay: number;
  due: number;
  /** It was set by work that may be waiting on a request, so it could be that request's time limit. */
  freezes: boolean;
  /** An interval, or a timeout that one of the same length has set. */
  repeats?: boolean;
  /** It takes the place of one that ran before any action did, as an idle limit does at each key. */
  standing?: boolean;
  /** Runs a timeout now, in place of when it is due. */
  run?(): void;
}

export const nativeTimeout: (callback: () => void, ms: number) => number = self.setTimeout.bind(self);
export const nativeFrame: (callback: () => void) => number = self.requestAnimationFrame?.bind(self);

/** A timer that keeps setting itself again is a poll, and no longer the doing of whatever began it. */
const POLL_AFTER_MS = 5000;
/** A countdown makes no request until it ends, so it stays its action's for longer. */
const COUNTDOWN_MS = 40_000;
const FROZEN_RECHECK_MS = 50;

/** No page debounces for longer, so a longer timer that loading has set too is some limit of its own. */
const STANDING_MS = 10_000;

const runText = self.eval;
const timers = new Map<number, Timer>();
const frames = new Map<number, Timer>();
let frozenAt: number | undefined;
/** When the earliest action with a held request began. Zero for a request that no action made. */
let frozenSince = Infinity;
let firing: Timer | undefined;
const standingDelays = new Set<number>();

export function pendingTimers(): Timer[] {
  return [...timers.values(), ...frames.values()];
}

/**
 * Stops the clock of the work that is waiting on a held request, so that it cannot give up. Other timers run on,
 * since a session or a socket may depend on their heartbeat.
 */
export function freezeTimers({ kind, began }: Origin): void {
  frozenAt ??= now();
  frozenSince = Math.min(frozenSince, kind === "action" ? began : 0);
}

function isFrozen(timer: Timer): boolean {
  const { setBy: cause = timer.cause } = timer;
  // What an earlier action began, as signing in does a token's renewal, runs on.
  const isOwn = cause === latestAction() || cause.kind === "unknown" || cause.began >= frozenSince;
  return frozenAt !== undefined && timer.freezes && isOwn && (frozenSince === 0 || cause !== LOAD);
}

export function thawTimers(): void {
  if (frozenAt === undefined) return;
  const frozenFor = now() - frozenAt;
  for (const timer of [...timers.values()].filter(isFrozen)) {
    timer.due += frozenFor;
    if (timer.cause.kind === "action") timer.cause.at = now();
  }
  frozenAt = undefined;
  frozenSince = Infinity;
}

function isSpent({ kind, at, requests }: Cause): boolean {
  return now() - at > (kind === "action" && !requests ? COUNTDOWN_MS : POLL_AFTER_MS);
}

function inheritedCause(): Cause {
  const cause = currentCause();
  return cause.kind !== "unknown" && cause.at > 0 && isSpent(cause) ? BACKGROUND : cause;
}

/** A timer may be given code as text. The page's own policy on running text applies here just as it would there. */
function asFunction(callback: unknown): (...args: unknown[]) => unknown {
  return typeof callback === "function" ? (callback as () => unknown) : () => runText(callback as string);
}

function trackTimeouts(): void {
  wrap(self, "setTimeout", (call, [given, ms, ...rest]) => {
    const callback = asFunction(given);
    const delay = Math.max(0, Number(ms) || 0);
    const cause = inheritedCause();
    if (cause.kind === "load" && delay > STANDING_MS) standingDelays.add(delay);
    const timer: Timer = {
      cause,
      setBy: currentCause(),
      delay,
      due: now() + delay,
      freezes: currentCause() !== BACKGROUND,
      repeats: firing?.delay === delay,
      standing: standingDelays.has(delay),
      run,
    };
    if (isFrozen(timer)) timer.due = (frozenAt ?? 0) + delay;
    const fire = (): void => {
      if (!timers.has(id)) return;
      const early = isFrozen(timer) ? FROZEN_RECHECK_MS : timer.due - now();
      if (early > 2) nativeTimeout(fire, early);
      else run();
    };
    function run(): void {
      timers.delete(id);
      resume(timer.cause);
      firing = timer;
      try {
        callback.apply(self, rest);
      } finally {
        firing = undefined;
      }
    }
    const id: number = call(fire, ms);
    timers.set(id, timer);
    return id;
  });
}

function trackIntervals(): void {
  wrap(self, "setInterval", (call, [given, ms, ...rest]) => {
    const callback = asFunction(given);
    const cause = inheritedCause();
    const delay = Math.max(0, Number(ms) || 0);
    const freezes = cause.kind === "action";
    const timer = { cause: freezes ? cause : BACKGROUND, delay, due: now() + delay, freezes, repeats: true };
    const id: number = call(() => {
      if (isFrozen(timer)) return;
      if (isSpent(timer.cause)) Object.assign(timer, { cause: BACKGROUND, freezes: false });
      timer.due = now() + delay;
      resume(timer.cause);
      callback.apply(self, rest);
    }, ms);
    timers.set(id, timer);
    return id;
  });
}

function trackFrames(): void {
  wrap(self, "requestAnimationFrame", (call, [callback]) => {
    if (typeof callback !== "function") return call(callback);
    const timer = { cause: inheritedCause(), delay: 16, due: now() + 16, freezes: false };
    const id: number = call((time: number) => {
      frames.delete(id);
      resume(timer.cause);
      callback(time);
    });
    frames.set(id, timer);
    return id;
  });
  wrap(self, "cancelAnimationFrame", (call, [id]) => {
    frames.delete(id);
    return call(id);
  });
}

export function trackTimers(): void {
  trackTimeouts();
  trackIntervals();
  trackFrames();
  for (const clear of ["clearTimeout", "clearInterval"] as const) {
    wrap(self, clear, (call, [id]) => {
      timers.delete(Number(id));
      return call(id);
    });
  }
  // The built-in signal runs on a clock that cannot be frozen.
  wrap(AbortSignal, "timeout", (_call, [ms]) => {
    const controller = new AbortController();
    const id = self.setTimeout(() => controller.abort(new DOMException("signal timed out", "TimeoutError")), ms);
    Object.assign(timers.get(id) ?? {}, { cause: BACKGROUND });
    return controller.signal;
  });
}
