import { announcedSoFar } from "./announce.js";
import { latestAction, now } from "./cause.js";
import { setClocksAhead } from "./clock.js";
import { holding } from "./holding.js";
import { isLeaving } from "./leaving.js";
import { awaitedTimers, awaitsAnswer, letWorkBegin, pause } from "./settle.js";

/**
 * Finds out what the last action's timeouts do by running them now, since most only take a message away. Node holds
 * all requests until this resolves, so if they do send something, the time that was skipped is waited out after all.
 */
export async function hurryTimers(limitMs: number): Promise<void> {
  const action = latestAction();
  if (!action) return;
  const [announced, limit] = [announcedSoFar(), now() + limitMs];
  const isSending = (): boolean => announcedSoFar() > announced || isLeaving() || awaitsAnswer("timers");
  // Timers that these set run at their own pace, so one that keeps setting itself does not race.
  const early = new Set(
    awaitedTimers("timers").filter(({ cause, run, repeats }) => cause === action && run && !repeats),
  );
  let skippedMs = 0;
  while (early.size > 0 && !isSending() && now() < limit) {
    const [next] = awaitedTimers("timers").sort((a, b) => a.due - b.due);
    if (!next) break;
    if (early.has(next)) {
      skippedMs = Math.max(skippedMs, next.due - now());
      // A timer may ask the clock whether its time has come.
      setClocksAhead(skippedMs);
      // Apart from this loop, so that an error is the page's to handle.
      queueMicrotask(() => next.run?.());
    } else await pause();
    await letWorkBegin();
  }
  setClocksAhead(0);
  if (skippedMs === 0 || !isSending()) return;
  holding.freeze(action);
  await pause(skippedMs);
  holding.thaw();
}
