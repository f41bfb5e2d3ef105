import { type Attempt, columnKey, type Ending, endingOf, isSettled, type RowLog } from "../batch/index.js";
import type { State, TaskRecord } from "../store/index.js";
import { isFinal } from "../task/index.js";

/** It holds no cells. Those are the facts in its rows' own records, where passwords are masked. */
export interface StoredBatch {
  task: string;
  created: number;
  rows: (Pick<Attempt, "key" | "likeness"> & { task_id: string })[];
}

export interface EarlierRows extends RowLog {
  /** By row, the task that last ran it. */
  latest: Map<string, string>;
}

/** A row that has not ended may yet send, so one that looks like it is held back as well. */
export const UNFINISHED: Ending = { status: "outcome_unknown", error: "", values: {}, downloads: [], committed: true };

export async function attemptOf(
  { key, likeness }: StoredBatch["rows"][number],
  { view, facts = {} }: TaskRecord,
  state: State,
): Promise<Attempt> {
  const cells = Object.fromEntries(Object.entries(facts).map(([name, value]) => [columnKey(name), value]));
  return {
    key,
    likeness,
    cells,
    task_id: view.id,
    ending: isFinal(view.status) ? await endingOf(view, state) : undefined,
  };
}

/** Each row that a task has been given, in any file. An attempt that sent nothing does not undo one that did. */
export async function earlierRows(task: string, batches: StoredBatch[], state: State): Promise<EarlierRows> {
  const [attempts, latest] = [new Map<string, Attempt>(), new Map<string, string>()];
  const own = batches.filter((batch) => batch.task === task).sort((a, b) => a.created - b.created);
  for (const row of own.flatMap(({ rows }) => rows)) {
    const record = await state.tasks.get(row.task_id);
    if (!record) continue;
    const attempt = await attemptOf(row, record, state);
    attempt.ending ??= UNFINISHED;
    latest.set(row.key, row.task_id);
    if (isSettled(attempt) || !attempts.has(row.key)) attempts.set(row.key, attempt);
  }
  return {
    heading: { task, columns: [] },
    attempts,
    latest,
    record: (attempt) => void attempts.set(attempt.key, attempt),
  };
}
