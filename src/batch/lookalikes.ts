import { MASK } from "../secrets/index.js";
import { type Attempt, type RowLog, refusal } from "./ledger.js";
import { isSettled, type Job, vanishedRows } from "./resume.js";
import type { Rows } from "./rows.js";
import { columnKeys } from "./sheet.js";
import { lostDigits, mayBeSame, type Spelling, spellingOf } from "./spelling.js";

type Likeness = "same" | "alike" | "damaged";

interface Spelt {
  attempt: Attempt;
  spellings: Map<string, Spelling>;
}

async function spelt(attempt: Attempt): Promise<Spelt> {
  const spellings = new Map<string, Spelling>();
  for (const [column, cell] of Object.entries(attempt.cells))
    if (cell !== MASK) spellings.set(column, await spellingOf(cell));
  return { attempt, spellings };
}

const formsOf = (spelling?: Spelling): string[] => (spelling ? [...spelling.means, ...spelling.shrinksTo] : []);

/** How a row compares with one that committed, by the columns that the task uses. Undefined when they really differ. */
function compare(row: Spelt, old: Spelt, used: string[]): Likeness | undefined {
  const [now, before] = [row.attempt.cells, old.attempt.cells];
  const fits = (column: string, earlier: string): boolean => {
    const [one, other] = [row.spellings.get(column), old.spellings.get(earlier)];
    return !one || !other || mayBeSame(one, other);
  };
  // A column with a new name is any of those that have gone. With none of them left over, it is a new column.
  const gone = Object.keys(before).filter((column) => !(column in now));
  const pairs: [column: string, earlier: string][] = [];
  let unpaired = false;
  for (const column of used) {
    const free = column in before ? [column] : gone.filter((one) => !pairs.some(([, taken]) => taken === one));
    const earlier = free.find((one) => before[one] === now[column]) ?? free.find((one) => fits(column, one));
    if (earlier !== undefined) pairs.push([column, earlier]);
    else unpaired = true;
    if (earlier === undefined && column in before) return undefined;
  }
  if (unpaired && gone.some((one) => !pairs.some(([, taken]) => taken === one))) return undefined;

  const seen = pairs.filter(([column, earlier]) => now[column] !== MASK && before[earlier] !== MASK);
  const sharesSecrets = row.attempt.likeness === old.attempt.likeness;
  if (seen.length === 0 && !sharesSecrets) return undefined;
  if (seen.some(([column, earlier]) => lostDigits(before[earlier] ?? "", now[column] ?? ""))) return "damaged";
  const shared = Object.keys(now).flatMap((column) => (column in before ? [[column, column] as const] : []));
  const isEqual = [...pairs, ...shared].every(([column, earlier]) => now[column]?.trim() === before[earlier]?.trim());
  return isEqual && (seen.length === pairs.length || sharesSecrets) ? "same" : "alike";
}

/** Finds the committed rows that are worth comparing with a row, so that a long file does not take its square. */
function indexOf(olds: Spelt[], used: string[]): (row: Spelt) => Spelt[] {
  const byForm = new Map<string, Spelt[]>();
  for (const old of olds)
    for (const form of new Set([old.attempt.likeness, ...[...old.spellings.values()].flatMap(formsOf)]))
      if (!byForm.get(form)?.push(old)) byForm.set(form, [old]);
  const shownInAll = used.filter((column) => olds.every(({ spellings }) => spellings.has(column)));
  return ({ attempt, spellings }) => {
    const listsFor = (column: string): Spelt[][] =>
      [...new Set(formsOf(spellings.get(column)))].map((form) => byForm.get(form) ?? []);
    const size = (lists: Spelt[][]): number => lists.reduce((sum, { length }) => sum + length, 0);
    const [rarest] = shownInAll
      .filter((column) => spellings.has(column))
      .map(listsFor)
      .sort((a, b) => size(a) - size(b));
    return [...new Set([...(rarest ?? used.flatMap(listsFor)).flat(), ...(byForm.get(attempt.likeness) ?? [])])];
  };
}

/**
 * A committed row that has left the file may be there still, respelt. A row with its very values takes over its
 * record, and one that only looks like it gets a `doubt`, and is not run.
 */
export async function matchVanished(sheet: Rows, jobs: Job[], ledger: RowLog): Promise<void> {
  const vanished = vanishedRows(jobs, ledger).filter(({ ending }) => ending?.committed);
  const open = vanished.length > 0 ? jobs.filter(({ entry }) => !isSettled(ledger.attempts.get(entry.key))) : [];
  if (open.length === 0) return;
  const used = columnKeys(sheet.header).filter((_, at) => sheet.names[at]);
  const olds: Spelt[] = [];
  for (const attempt of vanished) olds.push(await spelt(attempt));
  const candidatesFor = indexOf(olds, used);
  const matches = new Map<Job, { old: Attempt; likeness: Likeness }[]>();
  for (const job of open) {
    const row = await spelt(job.entry);
    const found = candidatesFor(row).flatMap((old) => {
      const likeness = compare(row, old, used);
      return likeness ? { old: old.attempt, likeness } : [];
    });
    if (found.length > 0) matches.set(job, found);
  }

  const taken = new Set<Attempt>();
  for (const [job, found] of matches) {
    const same = found.find(({ old, likeness }) => likeness === "same" && !taken.has(old));
    if (!same || ledger.attempts.has(job.entry.key)) continue;
    job.entry.key = same.old.key;
    taken.add(same.old);
    matches.delete(job);
  }
  // Of equal rows, only as many are in doubt as have committed.
  const turns = new Map<string, number>();
  for (const [job, found] of matches) {
    const content = JSON.stringify(job.cells);
    const turn = turns.get(content) ?? 0;
    turns.set(content, turn + 1);
    const match = found.filter(({ old }) => !taken.has(old))[turn];
    if (!match) continue;
    if (match.likeness === "damaged") {
      throw refusal(
        `${sheet.file}:${job.line} looks like an edited copy of a row that has already committed, and has lost digits.`,
        "Other rows may have lost theirs too. Undo the edit or remove the row. If these are new rows, give another --out.",
      );
    }
    job.doubt = `It looks like an edited copy of the row that committed as ${match.old.task_id ?? "an earlier task"}.`;
  }
}
