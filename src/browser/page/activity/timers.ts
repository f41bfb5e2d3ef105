import { wrap } from "../hooks.js";
import { BACKGROUND, type Cause, currentCause, now, resume } from "./cause.js";

export interface Timer {
  cause: Cause;
  delay: number;
  due: number;
}

export const nativeTimeout: (callback: () => void, ms: number) => number = window.setTimeout.bind(window);
export const nativeFrame: (callback: () => void) => number = window.requestAnimationFrame.bind(window);

/** A timer that keeps setting itself again is a poll, and no longer the doing of whatever began it. */
const POLL_AFTER_MS = 5000;
const FROZEN_RECHECK_MS = 50;

const timers = new Map<number, Timer>();
const frames = new Map<number, Timer>();
let frozenAt: number | undefined;

export function pendingTimers(): Timer[] {
  return [...timers.values(), ...frames.values()];
}

/** Stops the page's clock while a person is asked, so that it cannot give up on a request that is being held. */
export function freezeTimers(): void {
  frozenAt ??= now();
}

export function thawTimers(): void {
  if (frozenAt === undefined) return;
  const frozenFor = now() - frozenAt;
  frozenAt = undefined;
  for (const timer of timers.values()) {
    timer.due += frozenFor;
    if (timer.cause.kind === "action") timer.cause.at = now();
  }
}

function inheritedCause(): Cause {
  const cause = currentCause();
  return cause.kind !== "unknown" && now() - cause.at > POLL_AFTER_MS && cause.at > 0 ? BACKGROUND : cause;
}

function trackTimeouts(): void {
  wrap(window, "setTimeout", (call, [callback, ms, ...rest]) => {
    if (typeof callback !== "function") return call(callback, ms, ...rest);
    const delay = Math.max(0, Number(ms) || 0);
    const timer = { cause: inheritedCause(), delay, due: (frozenAt ?? now()) + delay };
    const fire = (): void => {
      if (!timers.has(id)) return;
      const early = frozenAt === undefined ? timer.due - now() : FROZEN_RECHECK_MS;
      if (early > 2) return void nativeTimeout(fire, early);
      timers.delete(id);
      resume(timer.cause);
      callback.apply(window, rest);
    };
    const id: number = call(fire, ms);
    timers.set(id, timer);
    return id;
  });
}

function trackIntervals(): void {
  wrap(window, "setInterval", (call, [callback, ms, ...rest]) => {
    if (typeof callback !== "function") return call(callback, ms, ...rest);
    const cause = inheritedCause();
    const delay = Math.max(0, Number(ms) || 0);
    const timer = { cause: cause.kind === "action" ? cause : BACKGROUND, delay, due: now() + delay };
    const id: number = call(() => {
      if (frozenAt !== undefined) return;
      if (now() - timer.cause.at > POLL_AFTER_MS) timer.cause = BACKGROUND;
      timer.due = now() + delay;
      resume(timer.cause);
      callback.apply(window, rest);
    }, ms);
    timers.set(id, timer);
    return id;
  });
}

function trackFrames(): void {
  wrap(window, "requestAnimationFrame", (call, [callback]) => {
    if (typeof callback !== "function") return call(callback);
    const timer = { cause: inheritedCause(), delay: 16, due: now() + 16 };
    const id: number = call((time: number) => {
      frames.delete(id);
      resume(timer.cause);
      callback(time);
    });
    frames.set(id, timer);
    return id;
  });
  wrap(window, "cancelAnimationFrame", (call, [id]) => {
    frames.delete(id);
    return call(id);
  });
}

export function trackTimers(): void {
  trackTimeouts();
  trackIntervals();
  trackFrames();
  for (const clear of ["clearTimeout", "clearInterval"] as const) {
    wrap(window, clear, (call, [id]) => {
      timers.delete(Number(id));
      return call(id);
    });
  }
  // The built-in signal runs on a clock that cannot be frozen.
  wrap(AbortSignal, "timeout", (_call, [ms]) => {
    const controller = new AbortController();
    const id = window.setTimeout(() => controller.abort(new DOMException("signal timed out", "TimeoutError")), ms);
    Object.assign(timers.get(id) ?? {}, { cause: BACKGROUND });
    return controller.signal;
  });
}
