import { LABELS } from "../../language/index.js";
import { Stop } from "../../task/index.js";
import { limitFor } from "./deferred.js";
import { controlOf, isEdit, writesOf } from "./evidence.js";
import { hasLeftPage } from "./judge.js";
import { exchangesOf, type Taken, trafficOf } from "./taken.js";

// What an action has left undone is no failure yet, since a later press may save it. At the end of the run it is.

/** A press that has handed something over takes with it what was edited or staged before. */
export function noteSaved(press: Taken, earlier: Taken[]): void {
  if (!hasLeftPage(trafficOf(press))) return;
  const { label, submits } = controlOf(press.record) ?? {};
  const sendsForm =
    submits !== undefined || [LABELS.GOES_ON, LABELS.COMMITS, LABELS.SIGNS_IN].some((list) => list.has(label));
  for (const one of earlier) {
    // A Delete that worked says nothing of the Delete in the row before.
    const wasStaged = one.outcome?.kind === "unsent" && !one.offersUndo && controlOf(one.record)?.label !== label;
    one.isSaved ||= isEdit(one.record) ? sendsForm : wasStaged;
  }
}

export function looseEndOf(taken: Taken): Stop | undefined {
  if (taken.isSaved || taken.isClosed) return undefined;
  const step = `"${taken.context.page.shown}"`;
  const traffic = trafficOf(taken);
  const writes = writesOf(traffic);
  const lost = isEdit(taken.record) ? writes.find(({ answer }) => answer.text) : undefined;
  if (lost)
    return new Stop(
      "failed",
      "page_refused",
      `What ${step} entered was not saved: ${lost.what} was refused. ${lost.answer.text}`,
    );
  if (taken.isOverdue && writes.length === 0) {
    const message = `After ${step} the page put off its work for more than ${limitFor(taken) / 1000} s, which is the limit, and has sent nothing.`;
    return new Stop("failed", "commit_lost", message, "Raise timeout_seconds on that step, or add a step that saves.");
  }
  if (taken.outcome?.kind !== "unsent" || hasLeftPage(traffic)) return undefined;
  const hint = "If the page needs a further press to save, add it as a step.";
  return new Stop("failed", "no_effect", `After ${step} the page sent nothing and stored nothing.`, hint);
}

/** A write that was put off may be refused when other actions have been made since. */
export function lateRefusalOf(taken: Taken): Stop | undefined {
  const refused = exchangesOf(taken).find(({ kind, answer }) => kind === "commit" && answer.kind === "refused");
  if (!refused || taken.isClosed) return undefined;
  const message = `"${taken.context.page.shown}" did not go through. ${refused.what} was refused. ${refused.answer.text}`;
  return new Stop("failed", "commit_refused", message);
}
