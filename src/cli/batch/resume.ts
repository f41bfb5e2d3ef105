import { createHash } from "node:crypto";
import { fold } from "../../language/index.js";
import { mayHaveSent, type State } from "../../store/index.js";
import { isFinal, type TaskView } from "../../task/index.js";
import { type Attempt, type Ending, type Ledger, refusal } from "./ledger.js";
import type { Row, Rows } from "./rows.js";
import { columnKeys } from "./sheet.js";

/** A row, with what the ledger knows it by. */
export type Job = Row & { entry: Attempt };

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
export function jobsOf(sheet: Rows, ledger: Ledger): Job[] {
  const keys = columnKeys(sheet.header);
  const known = ledger.heading.columns.map((column) => keys.indexOf(column));
  const used = sheet.names.filter((name) => name !== undefined).sort();
  const turns = new Map<string, number>();
  return sheet.rows.map((row) => {
    const content = digest(known.map((at) => row.cells[at] ?? ""));
    const turn = (turns.get(content) ?? 0) + 1;
    turns.set(content, turn);
    const likeness = digest(used.map((name) => respelt(row.facts[name] ?? "")));
    const cells = Object.fromEntries(row.shown.map((cell, at) => [keys[at], cell]));
    return { ...row, entry: { key: `${content}#${turn}`, likeness, cells } };
  });
}

/** The settled rows that the file no longer holds. A new row that looks like one of them could be it, edited. */
export function vanishedRows(jobs: Job[], ledger: Ledger, file: string): Attempt[] {
  const present = new Set(jobs.map(({ entry }) => entry.key));
  const vanished = [...ledger.attempts.values()].filter((attempt) => !present.has(attempt.key) && isSettled(attempt));
  const risky = new Set(vanished.filter(({ ending }) => ending?.committed).map(({ likeness }) => likeness));
  const doubtful = jobs.find(({ entry }) => risky.has(entry.likeness) && !ledger.attempts.has(entry.key));
  if (!doubtful) return vanished;
  throw refusal(
    `${file}:${doubtful.line} looks like an edited copy of a row that has already committed.`,
    "Undo the edit or remove the row. If these are new rows, give another --out.",
  );
}

export async function endingOf(view: TaskView, state: State): Promise<Ending> {
  const { id, status, error, summary, values, downloads } = view;
  if (!isFinal(status)) {
    const hint = `If its process was killed, try again in a minute. To stop it: surefoot cancel ${id}`;
    throw refusal(`A row of this batch is still running, as ${id}.`, hint);
  }
  const committed = status === "outcome_unknown" || mayHaveSent(await state.journal.commits(id));
  return { status, error: status === "done" ? "" : (error?.message ?? summary), values, downloads, committed };
}

const LOST: Ending = {
  status: "outcome_unknown",
  error: "The batch was killed during this row, and the task's record is not in this Surefoot home.",
  values: {},
  downloads: [],
  committed: true,
};

/** Gives the rows that were running when the batch was killed their true endings, from the task journal. */
export async function settleInterrupted(ledger: Ledger, state: State): Promise<void> {
  for (const attempt of [...ledger.attempts.values()].filter(({ ending }) => !ending)) {
    const record = await state.tasks.get(attempt.task_id ?? "");
    ledger.record({ ...attempt, ending: record ? await endingOf(record.view, state) : LOST });
  }
}
