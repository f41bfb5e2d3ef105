import type { TaskView } from "../task/index.js";
import type { Commit } from "./contracts.js";

const COMMITS_NAMED = 5;

function named(commits: Commit[]): string {
  const shown = commits.slice(-COMMITS_NAMED).map(({ what, step }) => (step ? `${what} (step ${step.index})` : what));
  const earlier = commits.length - shown.length;
  return shown.join("; ") + (earlier > 0 ? `; and ${earlier} before these` : "");
}

/** The true ending of a task whose process is gone, judged from its journal. */
export function interruptedView(view: TaskView, commits: Commit[]): TaskView {
  const unseen = commits.filter((commit) => commit.state === "released");
  const answered = commits.filter((commit) => commit.state === "answered");
  const message = [
    "The process that ran this task stopped before the task ended.",
    unseen.length > 0 && `This may have reached the site, and no answer was seen: ${named(unseen)}.`,
    answered.length > 0 && `This had already gone through: ${named(answered)}.`,
    unseen.length + answered.length === 0 && "Nothing irreversible was sent.",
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
