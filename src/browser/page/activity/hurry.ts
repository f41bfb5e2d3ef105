import { announcedSoFar } from "./announce.js";
import { latestAction, now } from "./cause.js";
import { setClocksAhead } from "./clock.js";
import { holding } from "./holding.js";
import { isLeaving } from "./leaving.js";
import { awaitedTimers, awaitsAnswer, letWorkBegin, pause } from "./settle.js";
import type { Timer } from "./timers.js";

/**
 * Finds out what the last action's timeouts do by running them now, since most only take a message away. Node holds
 * all requests until this resolves, so if they do send something, the time that was skipped is waited out after all.
 */
export async function hurryTimers(limitMs: number): Promise<void> {
  const action = latestAction();
  if (!action) return;
  const [announced, limit] = [announcedSoFar(), now() + limitMs];
  const isSending = (): boolean => announcedSoFar() > announced || isLeaving() || awaitsAnswer("timers");
  /** When each timer would have been due, had no time been skipped. */
  const dues = new Map<Timer, number>();
  const dueOf = (timer: Timer): number => dues.get(timer) ?? 0;
  let skippedMs = 0;
  while (!isSending() && now() < limit) {
    const timers = awaitedTimers("timers");
    for (const timer of timers) if (!dues.has(timer)) dues.set(timer, timer.due + skippedMs);
    const [next] = timers.sort((a, b) => dueOf(a) - dueOf(b));
    if (!next) break;
    // A ticking timer keeps its pace, or it would race.
    if (next.cause === action && next.run && !next.repeats && dueOf(next) < limit) {
      skippedMs = Math.max(skippedMs, dueOf(next) - now());
      // A timer may ask the clock whether its time has come.
      setClocksAhead(skippedMs);
      // Apart from this loop, so that an error is the page's to handle.
      queueMicrotask(next.run);
    } else await pause();
    await letWorkBegin();
  }
  setClocksAhead(0);
  if (skippedMs === 0 || !isSending()) return;
  holding.freeze(action);
  await pause(skippedMs);
  holding.thaw();
}
