import { isFinal, isPaused, type Pending, queuedView, type Status, type TaskView } from "../task/index.js";
import { DAY_MS } from "../util/index.js";
import type { Commit, TaskRecord } from "./contracts.js";

export const HISTORY_KEPT = { days: 30, tasks: 10_000 };
export const MARK_LASTS_MS = 30 * DAY_MS;
/** A task that takes its process down with it must not go on doing so. */
export const MOST_ATTEMPTS = 5;
const COMMITS_NAMED = 5;

/** Where a task stands in a queue. Redis stores these words. */
export type Phase = "queued" | "running" | "paused" | "ended";

export function phaseOf(status: Status): Phase {
  if (status === "queued" || status === "running") return status;
  return isPaused(status) ? "paused" : "ended";
}

/** An approval that an earlier release stored lists no changes. */
export function currentPending<Stored extends Pending>(pending: Stored): Stored {
  return { ...pending, changes: pending.changes ?? [] };
}

/** A view that an earlier release stored, with the keys that have been added since. */
export function currentView(view: TaskView): TaskView {
  return { ...view, pending: view.pending && currentPending(view.pending), withheld: view.withheld ?? [] };
}

/** Each commit in its latest state, in the order they began. */
export function latestOf(entries: Commit[]): Commit[] {
  return [...new Map(entries.map((commit) => [commit.id, commit])).values()];
}

/** Those that have reached the site, or may have. */
export function sentCommits<One extends Commit>(commits: readonly One[]): One[] {
  return commits.filter(({ state }) => state !== "unsent");
}

/** Those that left and had no answer, which make an outcome unknown. */
export function unansweredCommits<One extends Commit>(commits: readonly One[]): One[] {
  return commits.filter(({ state }) => state === "released");
}

/** A task may be run again only when this is false. */
export function mayHaveSent(commits: readonly Commit[]): boolean {
  return sentCommits(commits).length > 0;
}

function named(commits: Commit[]): string {
  const shown = commits.slice(-COMMITS_NAMED).map(({ what, step }) => (step ? `${what} (step ${step.index})` : what));
  const earlier = commits.length - shown.length;
  return shown.join("; ") + (earlier > 0 ? `; and ${earlier} before these` : "");
}

/** The true ending of a task whose process is gone, judged from its journal. */
function interruptedView(view: TaskView, commits: Commit[]): TaskView {
  const unseen = unansweredCommits(commits);
  const answered = commits.filter((commit) => commit.state === "answered");
  const message = [
    "The process that ran this task stopped before the task ended.",
    unseen.length > 0 && `This may have reached the site, and no answer was seen: ${named(unseen)}.`,
    answered.length > 0 && `This had already gone through: ${named(answered)}.`,
    !mayHaveSent(commits) && "Nothing irreversible was sent.",
  ]
    .filter(Boolean)
    .join(" ");
  const ended = { ...view, summary: message, pending: null, needs: null };
  if (unseen.length > 0) {
    const hint = "Look on the site to see whether it happened before you run the task again.";
    return { ...ended, status: "outcome_unknown", error: { code: "outcome_unknown", message, hint } };
  }
  const hint = answered.length > 0 ? "Running the whole task again would repeat what went through." : "Run it again.";
  return { ...ended, status: "failed", error: { code: "interrupted", message, hint } };
}

export function cancelledView(view: TaskView): TaskView {
  const message = "The task was cancelled.";
  const error = { code: "cancelled", message, hint: null };
  return { ...view, status: "cancelled", summary: message, pending: null, needs: null, error };
}

export function requeuedView(view: TaskView): TaskView {
  const summary = "Surefoot stopped before anything was sent, so the task will run again";
  return view.status === "queued" ? view : { ...queuedView(view.id, view.name), summary };
}

/** What becomes of a task that has lost its process. */
export function orphanedView(
  view: TaskView,
  commits: Commit[],
  { cancelled, mayRunAgain }: { cancelled: boolean; mayRunAgain: boolean },
): TaskView {
  if (mayHaveSent(commits)) return interruptedView(view, commits);
  if (cancelled) return cancelledView(view);
  return mayRunAgain ? requeuedView(view) : interruptedView(view, commits);
}

/** The record of a task that was changed in its process's absence. Going back to the queue is noted in its timeline. */
export function withView(record: TaskRecord, view: TaskView, now: Date): TaskRecord {
  const at = now.toISOString();
  const isRequeued = view.status === "queued" && record.view.status !== "queued";
  const notes = isRequeued ? [{ at, step: null, kind: "note" as const, text: view.summary, ms: 0 }] : [];
  return { ...record, view, timeline: [...record.timeline, ...notes], updated_at: at };
}

/** Whether a task that began before `oldest`, or is surplus to the number kept, can go. */
export function isPastKeeping(record: TaskRecord | undefined, oldest: number, surplus: boolean): boolean {
  if (!record) return true;
  const { status } = record.view;
  // Someone still has to look into an unknown outcome, so newer tasks do not crowd it out.
  return isFinal(status) && (Date.parse(record.updated_at) < oldest || (surplus && status !== "outcome_unknown"));
}
