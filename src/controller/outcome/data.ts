import { describeRequest } from "../../gate/index.js";
import { LONG_POLL } from "../../language/index.js";
import { SurefootError } from "../../util/index.js";
import type { StepPage } from "../step-page.js";

// A page that is waiting for its data looks just like one that has none, or shows the last view's.

/** A timer of the last action that is due this soon may be about to redraw the page. */
const REDRAW_MS = 3200;

/** Why what the page shows cannot be trusted. It is `proof` against any answer, and else only against an empty one. */
interface Doubt {
  why: string;
  isProof: boolean;
  /** Waiting may end it. */
  passes: boolean;
}

async function doubtOn(page: StepPage, isEmpty: boolean): Promise<Doubt | undefined> {
  const { session, progress, driver } = page;
  const { guard } = driver;
  const frames = (await session.snapshotter.loading(progress)).filter(
    ({ frame }) => !frame || guard.sites.mayOpen(frame),
  );
  const spinning = frames.some((one) => one.spinning);
  const isBare = isEmpty && frames.some(({ hollow }) => hollow);
  const requests = frames
    .flatMap((one) => one.requests)
    .filter(({ url }) => !LONG_POLL.test(url) && (url === "" || guard.matters({ method: "GET", url })));
  const isSigned = spinning || isBare;
  // With no other sign, one that has gone unanswered since the page loaded is a long poll by another name.
  const awaited = requests.find(
    ({ ageMs, forLastAction }) => forLastAction || isSigned || ageMs < progress.allowedMs - 500,
  );
  if (awaited)
    return {
      why: `${awaited.url.split("?")[0] || "A request"} has not been answered`,
      isProof: awaited.forLastAction || spinning,
      passes: true,
    };
  const hasSent = driver.review.hasAskedServer;
  const timers = frames.flatMap((one) => one.timers);
  const redraws = timers.some(({ dueInMs, forLastAction }) =>
    isSigned ? dueInMs < progress.leftMs : forLastAction && !hasSent && dueInMs < Math.min(REDRAW_MS, progress.leftMs),
  );
  if (redraws) return { why: "it is still at work", isProof: false, passes: true };
  if (isEmpty && spinning) return { why: "it still shows that it is loading", isProof: false, passes: true };
  const failed = isEmpty ? driver.review.failedLoad() : undefined;
  return failed && (isBare || failed.isAll)
    ? { why: `${describeRequest(failed)} failed`, isProof: false, passes: false }
    : undefined;
}

/**
 * Waits until the page has the data that it asked for. `isEmpty` when the step is about to answer that something is
 * not there, which a page that never loaded would say too. Tells whether it had to wait, so that the step looks again.
 */
export async function awaitData(page: StepPage, { isEmpty = false } = {}): Promise<"arrived" | "waited"> {
  for (let waited = false; ; waited = true) {
    const doubt = await doubtOn(page, isEmpty);
    if (!doubt) return waited ? "waited" : "arrived";
    if (!doubt.passes || page.progress.expired) {
      if (!doubt.isProof && !isEmpty) return "arrived";
      const hint = doubt.passes ? "If the site is only slow, raise timeout_seconds on the step." : undefined;
      throw new SurefootError("timeout", `The page's data has not arrived: ${doubt.why}.`, hint);
    }
    await page.waitOn();
  }
}
