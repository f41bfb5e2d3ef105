import { isFinal } from "../task/index.js";
import type { TaskRecord } from "./contracts.js";

export const DAY_MS = 86_400_000;
export const HISTORY_KEPT = { days: 30, tasks: 10_000 };
export const MARK_LASTS_MS = 30 * DAY_MS;

/** Whether a task that began before `oldest`, or is surplus to the number kept, can go. */
export function isPastKeeping(record: TaskRecord | undefined, oldest: number, surplus: boolean): boolean {
  if (!record) return true;
  const { status } = record.view;
  // Someone still has to look into an unknown outcome, so newer tasks do not crowd it out.
  return isFinal(status) && (Date.parse(record.updated_at) < oldest || (surplus && status !== "outcome_unknown"));
}
