import { leavesPage, type PlannedAction } from "../../gate/index.js";
import { LABELS } from "../../language/index.js";
import { destination, isField, isSearchBox, type PendingTimer } from "../../page/index.js";
import { controlOf, isEdit, saysItWrites, writesOf } from "./evidence.js";
import { type Taken, trafficOf } from "./taken.js";

// A debounced save and an offer to undo both put a write on a timer. Which timers those are cannot be seen, so it is
// the action that tells: one that has changed something, and has sent nothing of it.

/** The longest that a write may be put off, unless its step has a longer `timeout_seconds`. */
const LIMIT_MS = 30_000;
const SLACK_MS = 1000;
/** A longer timer is a session's or a cache's. */
const LONGEST_MS = 240_000;

/** `plainly` when it is more than any press that has a timer running. */
function owes(taken: Taken): "plainly" | "perhaps" | "nothing" {
  const traffic = trafficOf(taken);
  const { record, effect, requests } = traffic;
  const control = controlOf(record);
  const writes = writesOf(traffic);
  if (!control || taken.isSaved) return "nothing";
  if (isEdit(record)) {
    const isSent =
      record.action.gesture === "type" ? writes.some(({ carriesValue }) => carriesValue) : writes.length > 0;
    return isSent || isSearchBox(control) || control.inputType === "password" ? "nothing" : "plainly";
  }
  if (writes.length > 0) return "nothing";
  if (taken.offersUndo || saysItWrites(record)) return "plainly";
  const onlyShows = destination(control) !== undefined || control.role === "tab" || control.expanded !== undefined;
  return onlyShows || effect.navigated || requests.length > 0 ? "nothing" : "perhaps";
}

/** Whether this action could take the page away from a write that an earlier one has put off. */
function endangers(next: PlannedAction, debtor: Taken, how: "plainly" | "perhaps"): boolean {
  const { gesture, control } = next;
  if (leavesPage(next)) return true;
  if (gesture !== "click" || !control || control.fresh || how === "perhaps") return false;
  const opens = control.expanded !== undefined || isField(control);
  const saves = control.submits !== undefined || LABELS.SAVES.has(control.label) || LABELS.COMMITS.has(control.label);
  return !opens && !(isEdit(debtor.record) && saves);
}

export const limitFor = ({ context }: Taken): number => Math.max(LIMIT_MS, context.page.progress.allowedMs);

/**
 * The actions whose writes may still be on these timers: those to wait for, and those that are due past the limit.
 * Ahead of a `next` action, only what that could lose is waited for.
 */
export function debtsAmong(
  timers: PendingTimer[],
  actions: Taken[],
  next?: PlannedAction,
): { due: Taken[]; overdue: Taken[] } {
  const debts = { due: [] as Taken[], overdue: [] as Taken[] };
  for (const { began, dueInMs, repeats } of timers) {
    const debtor = actions.findLast(({ record }) => record.at <= began);
    const how = debtor && dueInMs < LONGEST_MS ? owes(debtor) : "nothing";
    if (!debtor || how === "nothing") continue;
    // A ticking timer is a clock, unless it counts down to something.
    if (repeats && !debtor.offersUndo && debtor.record.grant === undefined) continue;
    const { clock } = debtor.context.page.progress;
    if (clock.now() + dueInMs - debtor.at > limitFor(debtor) + SLACK_MS) {
      if (how === "plainly") debts.overdue.push(debtor);
    } else if (!next || endangers(next, debtor, how)) debts.due.push(debtor);
  }
  return debts;
}
