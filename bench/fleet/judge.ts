import { isFinal, type TaskView } from "../../src/task/index.js";

/** What the site and the approver saw of one task. Each load of its page is an attempt, with a number of its own. */
export interface Witnessed {
  /** The attempts that were sent a yes, noted before it was sent. */
  approved: Set<string>;
  /** The attempt behind each commit that arrived, and whether it had been sent a yes by then. */
  commits: { attempt: string; approved: boolean }[];
  /** How many of its tokens were accepted twice. */
  spentTwice: number;
  loads: number;
  denied: boolean;
}

/** Every promise that was broken for one task. */
export function faultsOf(view: TaskView | undefined, seen: Witnessed): string[] {
  const { commits, approved, denied, spentTwice } = seen;
  const { status, error, summary = "" } = view ?? {};
  const arrived = commits.length > 0;
  const isTrue = {
    done: arrived,
    // It may or may not have arrived, but it cannot have left without a yes.
    outcome_unknown: approved.size > 0,
    cancelled: denied && !arrived && error?.code === "denied",
    // The one failure that this run allows: the worker died after the site had answered.
    failed: arrived && error?.code === "interrupted" && summary.includes("had already gone through"),
  }[status];
  return [
    !(status && isFinal(status)) && `lost: it is ${status ?? "unknown"}`,
    commits.length > 1 && `repeated: ${commits.length} commits arrived`,
    commits.some((commit) => !commit.approved) && "unapproved: a commit arrived with no yes for its attempt",
    spentTwice > 0 && "unapproved: a token was accepted twice",
    status && isFinal(status) && !isTrue && `untrue: ${status} with ${commits.length} commits received (${summary})`,
  ].filter((fault) => typeof fault === "string");
}
