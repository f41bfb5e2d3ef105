import { describeRequest } from "../../gate/index.js";
import { LONG_POLL } from "../../language/index.js";
import type { Fetched } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import type { StepPage } from "../step-page.js";
import { isEdit, writesOf } from "./evidence.js";
import { isFailedRead } from "./judge.js";
import { type Taken, trafficOf } from "./taken.js";

// A page that is waiting for its data looks just like one that has none, or shows the last view's.

/** A timer of the last action that is due this soon may be about to redraw the page. */
const REDRAW_MS = 3200;
/** A stream that stays silent for longer is taken to be one for later news. */
const FIRST_MESSAGE_MS = 4000;

/** An answer over a socket is taken to be whole after a lull of this length. */
const LULL_MS = { any: 350, scant: 2000 };

/** Why what the page shows cannot be trusted. It is `proof` against any answer, and else only against an empty one. */
interface Doubt {
  why: string;
  isProof: boolean;
  /** Waiting may end it. */
  passes: boolean;
}

/** What a step is about to do with a page. */
interface Need {
  /** It would answer that something is not there, which a page that never loaded would say too. */
  isEmpty?: boolean;
  /** It has found so little that it may be only the frame around what is still to come. */
  isScant?: boolean;
  /** It needs no more than one value to be there. */
  isOneValue?: boolean;
  /** False when it takes nothing from the page that a withheld request could have changed. */
  reads?: boolean;
}

/** The actions after which a page has said "Loading" for a step's whole time, so that it may always say so. */
const waitedOut = new WeakSet<object>();

/** A request of the last action, or of the page that it loaded, that failed and has not been made good. */
function failedLoad(last: Taken): (Fetched & { isAll: boolean }) | undefined {
  const { requests } = trafficOf(last);
  const errors = last.context.page.guard.exchanges.filter(
    ({ at, kind, answer }) => at >= last.record.at && kind === "read" && answer.text,
  );
  const hasFailed = (one: Fetched): boolean =>
    isFailedRead(one.status) || errors.some(({ what }) => what === describeRequest(one));
  const failed = requests.filter(
    (one, at) => hasFailed(one) && !requests.slice(at + 1).some((later) => later.url === one.url && !hasFailed(later)),
  );
  const own = failed.find(({ isOwn }) => isOwn);
  return own && { ...own, isAll: failed.length === requests.length };
}

async function doubtOn(
  page: StepPage,
  { isEmpty = false, isScant = false, isOneValue = false, reads = true }: Need,
): Promise<Doubt | undefined> {
  const { session, progress, driver } = page;
  const { guard } = driver;
  const frames = (await session.snapshotter.loading(progress)).filter(
    ({ frame }) => !frame || guard.sites.mayOpen(frame),
  );
  const spinning = frames.some((one) => one.spinning);
  const isBare = isEmpty && frames.some(({ hollow }) => hollow);
  const lack = reads
    ? guard.lackOf(
        frames.flatMap(({ missed }) => missed),
        isEmpty && (isBare || spinning),
      )
    : undefined;
  if (lack) throw lack;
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
      // A spinner may stand for a job that is running, beside a value that is plainly there.
      isProof: awaited.forLastAction || (isOneValue ? frames.some(({ says }) => says) : spinning),
      passes: true,
    };
  if (reads && frames.some(({ lullMs = Infinity }) => lullMs < (isEmpty || isScant ? LULL_MS.scant : LULL_MS.any)))
    return { why: "its socket is still answering", isProof: false, passes: true };
  const frame = isEmpty && frames.flatMap((one) => one.frames).find((url) => guard.sites.mayOpen(url));
  if (frame) return { why: `the frame ${frame.split("?")[0]} has not loaded`, isProof: false, passes: true };
  const { last } = driver.review;
  // The timers of an action that has been to the server are those of what it then drew, such as a toast.
  const hasSent = last !== undefined && trafficOf(last).requests.length > 0;
  const timers = frames.flatMap((one) => one.timers);
  const redraws = timers.some(
    ({ dueInMs, forLastAction }) =>
      dueInMs < progress.leftMs &&
      (isSigned
        ? !(forLastAction && hasSent) || dueInMs < REDRAW_MS
        : forLastAction && !hasSent && dueInMs < REDRAW_MS),
  );
  if (redraws) return { why: "it is still at work", isProof: false, passes: true };
  const saysSo = frames.some(({ says }) => says) && !waitedOut.has(last ?? driver);
  if (saysSo || (isEmpty && spinning))
    return { why: "it still shows that it is loading", isProof: false, passes: true };
  const patience = Math.min(FIRST_MESSAGE_MS, progress.allowedMs - 500);
  if (isEmpty && frames.some(({ silentMs = Infinity }) => silentMs < patience))
    return { why: "a stream that it opened has delivered nothing yet", isProof: false, passes: true };
  const failed = isEmpty && last ? failedLoad(last) : undefined;
  return failed && (isBare || failed.isAll)
    ? { why: `${describeRequest(failed)} failed`, isProof: false, passes: false }
    : undefined;
}

/** Waits until the page has the data that it asked for. Tells whether it had to wait, so that the step looks again. */
export async function awaitData(page: StepPage, need: Need = {}): Promise<"arrived" | "waited"> {
  for (let waited = false; ; waited = true) {
    const doubt = await doubtOn(page, need);
    if (!doubt) return waited ? "waited" : "arrived";
    if (!doubt.passes || page.progress.expired) {
      waitedOut.add(page.driver.review.last ?? page.driver);
      if (!doubt.isProof && !need.isEmpty) return "arrived";
      const hint = doubt.passes ? "If the site is only slow, raise timeout_seconds on the step." : undefined;
      throw new SurefootError("timeout", `The page's data has not arrived: ${doubt.why}.`, hint);
    }
    await page.waitOn();
  }
}

/** A pane whose new record is slow to come still shows the old one, with the same buttons. */
export async function awaitAnswer(page: StepPage): Promise<void> {
  const { last } = page.driver.review;
  if (!last || isEdit(last.record)) return;
  const traffic = trafficOf(last);
  const isOpen = traffic.requests.some(
    ({ status, url, isOwn }) => status === undefined && isOwn && !LONG_POLL.test(url),
  );
  if (!isOpen || writesOf(traffic).length > 0) return;
  await awaitData(page, { reads: false });
  page.progress.renew();
}
