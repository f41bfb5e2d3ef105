import type { Origin } from "../../browser/index.js";
import { contentOf } from "../request/content.js";
import { type Operation, sameOperation } from "../request/operation.js";
import { type ActionRecord, mayRepeat } from "./action-log.js";
import type { Sent } from "./commits.js";

/** The server did nothing, and the page is expected to try again: with a new token, or after a pause. */
const INVITES_RETRY = [401, 403, 419, 429];
/** The server has done nothing, and has the browser send the same to another address (RFC 9110, section 15.4). */
export const SENDS_ON = [307, 308];
/** It has been taken on and not yet done, so the same again is a poll or a retry. */
const ACCEPTED_FOR_LATER = 202;
/** Requests that are made within this of each other were made together, before either could have failed. */
const BURST_MS = 50;

type Next = Pick<Sent, "identity" | "record" | "what"> & { operation: Operation; origin: Origin };

/** The earlier write that this one could be a repeat of. */
export function earlierOf(made: Sent[], { record, what, identity, operation, origin }: Next): Sent | undefined {
  const content = contentOf(identity);
  const mayBeRetryOf = (sent: Sent): boolean => {
    if (sent.record !== record || !sent.operation || !sameOperation(sent.operation, operation)) return false;
    if (origin.isRetry && origin.kind === "action" && !sent.answer?.text) return true;
    if (sent.isTokenRefused && !sent.refused && sent.what === what)
      return madeAt(origin) >= (sent.answeredAt ?? Infinity);
    // An outbox is flushed at each tick until it hears that it was, and may number each try.
    const isTick = origin.kind === "background" && !isBurst(sent, origin);
    return contentOf(sent.identity) === content && (isTick || (sent.status !== undefined && !sent.isClear));
  };
  return made.findLast((sent) => sent.identity === identity || mayBeRetryOf(sent));
}

const madeAt = ({ at, began }: Origin): number => at ?? began;
const isBurst = (sent: Sent, origin: Origin): boolean =>
  origin.at !== undefined && Math.abs(origin.at - (sent.madeAt ?? 0)) < BURST_MS;

/**
 * What a write is to an equal one that has left. It is `meant` when the page made both together, or made this one on
 * hearing that the first had worked. A `repeat` is the page's own, and a `replay` is another action's.
 */
export function relationTo(
  earlier: Sent,
  record: ActionRecord,
  origin: Origin,
): "meant" | "retry" | "repeat" | "replay" {
  if (record.remakes === earlier.record) return "retry";
  if (earlier.record !== record) return mayRepeat(record, earlier.record) ? "meant" : "replay";
  if (SENDS_ON.includes(earlier.status ?? 0)) return "meant";
  if (madeAt(origin) < (earlier.answeredAt ?? Infinity))
    return isBurst(earlier, origin) && !earlier.opensPage && !earlier.answer?.text ? "meant" : "repeat";
  if (earlier.isTokenRefused || INVITES_RETRY.includes(earlier.status ?? 0)) return "retry";
  const hasWorked =
    earlier.isClear &&
    !origin.isRetry &&
    earlier.answer &&
    !earlier.answer.text &&
    earlier.status !== ACCEPTED_FOR_LATER;
  return origin.kind === "action" && hasWorked && !earlier.opensPage ? "meant" : "repeat";
}
