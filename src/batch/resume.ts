import { createHash } from "node:crypto";
import { fold } from "../language/index.js";
import { MASK } from "../secrets/index.js";
import { mayHaveSent, type State } from "../store/index.js";
import { isFinal, type TaskView } from "../task/index.js";
import { type Attempt, type Ending, type RowLog, refusal } from "./ledger.js";
import type { Row, Rows } from "./rows.js";
import { columnKeys } from "./sheet.js";

/** A row, with what the ledger knows it by. */
export type Job = Row & {
  entry: Attempt;
  /** Why it may have committed already, and so is not run. */
  doubt?: string;
};

const REFUSALS = ["page_refused", "commit_refused"];

/** Whether a row is never to be run again. */
export function isSettled(attempt: Attempt | undefined): boolean {
  const ending = attempt?.ending;
  return ending !== undefined && (ending.committed || ending.status === "done" || ending.status === "outcome_unknown");
}

function digest(parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}

/** Saving again in a spreadsheet turns 00123 into 123 and 7.50 into 7.5. */
function respelt(value: string): string {
  return fold(value)
    .replace(/^[+0]+(?=\d)/, "")
    .replace(/^(-?\d+)(?:[.,]0+|([.,]\d*[1-9])0*)$/, "$1$2");
}

/** A row is known by its content and, among equal rows, its turn, so the order of rows and columns does not matter. */
export function jobsOf(sheet: Rows, ledger: RowLog): Job[] {
  const keys = columnKeys(sheet.header);
  const { columns } = ledger.heading;
  const added = keys.filter((key, at) => sheet.names[at] && !columns.includes(key)).sort();
  const known = [...columns, ...added].map((column) => keys.indexOf(column));
  const used = sheet.names.filter((name) => name !== undefined).sort();
  const named = recordsNamed(sheet, ledger);
  const claimed = new Set(named.values());
  const turns = new Map<string, number>();
  const nextKey = (content: string): string => {
    const turn = (turns.get(content) ?? 0) + 1;
    turns.set(content, turn);
    return claimed.has(`${content}#${turn}`) ? nextKey(content) : `${content}#${turn}`;
  };
  return sheet.rows.map((row) => {
    const key = named.get(row) ?? nextKey(digest(known.map((at) => row.cells[at] ?? "")));
    const likeness = digest(used.map((name) => respelt(row.facts[name] ?? "")));
    const cells = Object.fromEntries(row.shown.map((cell, at) => [keys[at], cell]));
    return { ...row, entry: { key, likeness, cells } };
  });
}

/** In a results file, a settled row is known by its task, however it was edited. A refused one may be corrected. */
function recordsNamed({ header, names, rows }: Rows, ledger: RowLog): Map<Row, string> {
  const keys = columnKeys(header);
  const marked = rows.filter(({ mark }) => mark?.task_id);
  const settled = marked.length > 0 ? [...ledger.attempts.values()].filter(isSettled) : [];
  const byTask = new Map(settled.map((attempt) => [attempt.task_id, attempt]));
  const named = new Map<Row, string>();
  for (const row of marked) {
    const attempt = byTask.get(row.mark?.task_id);
    if (!attempt) continue;
    byTask.delete(attempt.task_id);
    const isEdited = keys.some((key, at) => names[at] && row.shown[at] !== attempt.cells[key]);
    if (attempt.ending?.refused && isEdited) row.mark = undefined;
    else named.set(row, attempt.key);
  }
  return named;
}

/** Takes a results file's word for the rows of which the ledger knows no better. */
export function recordMarks(jobs: Job[], ledger: RowLog): void {
  for (const { entry, mark } of jobs) {
    const known = ledger.attempts.get(entry.key);
    if (mark && !isSettled(known) && (mark.ending || !known)) ledger.record({ ...entry, ...mark });
  }
}

/** The settled rows that the file no longer holds. */
export function vanishedRows(jobs: Job[], ledger: RowLog): Attempt[] {
  const present = new Set(jobs.map(({ entry }) => entry.key));
  return [...ledger.attempts.values()].filter((attempt) => !present.has(attempt.key) && isSettled(attempt));
}

/** Masks a column wherever the rows are shown or written down. */
export function hideColumn(column: string, { header }: Rows, jobs: Job[]): void {
  const at = columnKeys(header).indexOf(column);
  for (const { shown, entry } of at < 0 ? [] : jobs) {
    shown[at] &&= MASK;
    entry.cells[column] &&= MASK;
  }
}

export async function endingOf(view: TaskView, state: State): Promise<Ending> {
  const { id, status, error, summary, values, downloads } = view;
  if (!isFinal(status)) {
    const hint = `If its process was killed, try again in a minute. To stop it: surefoot cancel ${id}`;
    throw refusal(`A row of this batch is still running, as ${id}.`, hint);
  }
  const committed = status === "outcome_unknown" || mayHaveSent(await state.journal.commits(id));
  const refused = (committed && REFUSALS.includes(error?.code ?? "")) || undefined;
  return { status, error: status === "done" ? "" : (error?.message ?? summary), values, downloads, committed, refused };
}

const LOST: Ending = {
  status: "outcome_unknown",
  error: "How this row ended was not written down, and the task's record is not in this Surefoot home.",
  values: {},
  downloads: [],
  committed: true,
};

/** Gives the rows that were running when the batch was killed their true endings, from the task journal. */
export async function settleInterrupted(ledger: RowLog, state: State): Promise<void> {
  for (const attempt of [...ledger.attempts.values()].filter(({ ending }) => !ending)) {
    const record = attempt.task_id ? await state.tasks.get(attempt.task_id) : undefined;
    ledger.record({ ...attempt, ending: record ? await endingOf(record.view, state) : LOST });
  }
}
