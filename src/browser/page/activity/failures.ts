import type { Fetched } from "../../../page/index.js";
import { type Cause, latestAction } from "./cause.js";

// What has failed in this document, which tells a retry from a further write, and a page that lacks its data.

export interface Failed {
  cause: Cause;
  /** Absent for the reading of a body. */
  fetched?: Fetched;
  /** Its whole address, and whether the page has a use for its answer. */
  url?: string;
  isAwaited?(): boolean;
}

const MOST_KEPT = 50;
let failures: { failed: Failed; address: string; action: Cause | undefined }[] = [];

const placeOf = (url = ""): string | undefined => url.split("?")[0];

export function noteFailure(failed: Failed): void {
  failures = [...failures.slice(-MOST_KEPT), { failed, address: location.href, action: latestAction() }];
}

/** The same work has already asked at this address, and got no answer that it could use. */
export function hasFailed(cause: Cause, url: string): boolean {
  return failures.some(({ failed }) => failed.cause === cause && placeOf(failed.url) === placeOf(url));
}

/** The requests whose answers the view now showing had a use for, and did not get. */
export function missedRequests(): Fetched[] {
  const current = failures.filter(({ address, action }) => address === location.href || action === latestAction());
  return current.flatMap(({ failed }) => (failed.fetched && failed.isAwaited?.() ? failed.fetched : []));
}
