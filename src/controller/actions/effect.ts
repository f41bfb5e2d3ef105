import type { WaitUntil } from "../../browser/index.js";
import { type Effect, mergeEffects, type PendingTimer } from "../../page/index.js";
import type { StepPage } from "../step-page.js";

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
  const began = page.guard.lastAction?.at ?? 0;
  const isDue = (timer: PendingTimer): boolean =>
    timer.began >= began && !timer.repeats && timer.dueInMs < progress.leftMs;
  while (!effect.changed && effect.timers.some(isDue)) {
    await page.nextChange();
    await settle("response");
  }
  const limit = progress.clock.now() + UNWATCHED_MS;
  while (!effect.changed && progress.clock.now() < limit) {
    await session.nextFrame(progress);
    await settle("response");
  }
  return effect;
}
