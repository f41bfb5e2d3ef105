import { mayHaveSent, type State, type TaskRecord } from "../../store/index.js";
import type { TaskView } from "../../task/index.js";

// A job may be run more than once, for as long as it has sent nothing.

/** Endings that say nothing about the task, only about the process that ran it. */
const PROCESS_TROUBLE = ["shutting_down", "state_unavailable", "browser_crashed", "no_browser", "cannot_commit"];

export async function deservesAnother({ id, error }: TaskView, { journal }: State): Promise<boolean> {
  return PROCESS_TROUBLE.includes(error?.code ?? "") && !mayHaveSent(await journal.commits(id));
}

/** An attempt's record goes on from what the queue and earlier attempts left in it. */
export function continued(earlier: TaskRecord | undefined, record: TaskRecord): TaskRecord {
  if (!earlier) return record;
  const { created_at, scheduled_for, timeline } = earlier;
  return { ...record, created_at, scheduled_for, timeline: [...timeline, ...record.timeline] };
}
