import { announcedSoFar } from "./announce.js";
import { latestAction, now } from "./cause.js";
import { holding } from "./holding.js";
import { isLeaving } from "./leaving.js";
import { awaitedTimers, awaitsAnswer, letWorkBegin, pause } from "./settle.js";

/**
 * Finds out what the last action's timeouts do by running them now, since most only take a message away. Node holds
 * all requests until this resolves, so if one of them does send something, its time is waited out after all.
 */
export async function hurryTimers(): Promise<void> {
  const action = latestAction();
  if (!action) return;
  const announced = announcedSoFar();
  const isSending = (): boolean => announcedSoFar() > announced || isLeaving() || awaitsAnswer("timers");
  // Timers that these set run at their own pace: a debounce that is woken early only sets itself again.
  const early = new Set(
    awaitedTimers("timers").filter(({ cause, run, repeats }) => cause === action && run && !repeats),
  );
  const lastDue = Math.max(0, ...[...early].map(({ due }) => due));
  let reached = 0;
  while (!isSending() && now() < lastDue) {
    const [next] = awaitedTimers("timers").sort((a, b) => a.due - b.due);
    if (!next) return;
    if (early.has(next)) {
      reached = next.due;
      // Apart from this loop, so that an error is the page's to handle.
      queueMicrotask(() => next.run?.());
    } else await pause();
    await letWorkBegin();
  }
  if (now() >= reached) return;
  holding.freeze(action);
  await pause(reached - now());
  holding.thaw();
}
