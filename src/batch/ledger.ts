import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { MASK } from "../secrets/index.js";
import type { FinalStatus, TaskView } from "../task/index.js";
import { PRIVATE_FILE, SurefootError } from "../util/index.js";

const VERSION = 1;
const START_OVER = "Give another --out, or start over with --fresh, which runs every row again.";

export interface Ending extends Pick<TaskView, "values" | "downloads"> {
  status: FinalStatus;
  error: string;
  /** Something irreversible may have reached the site. */
  committed: boolean;
  /** The site or its page turned the commit down, so the row may be corrected. */
  refused?: true;
}

/** One run of one row. It is written down before it starts, and again when it ends. */
export interface Attempt {
  key: string;
  /** Shared by rows whose facts differ only as a spreadsheet might respell them. */
  likeness: string;
  cells: Record<string, string>;
  task_id?: string;
  ending?: Ending;
}

interface Heading {
  task: string;
  /** The columns by which rows are known, fixed at the start so that adding one changes nothing. */
  columns: string[];
  /** Of a workbook. Equal rows on two sheets are different chores. */
  sheet?: string;
  /** Columns that turned out to go into a password field. */
  secrets?: string[];
}

export function ledgerPath(results: string): string {
  return `${results}.ledger`;
}

/** The append-only record of a batch, beside its results. The results can be edited; this is what resuming trusts. */
export class Ledger {
  readonly heading: Heading;
  /** Each row's latest attempt. */
  readonly attempts = new Map<string, Attempt>();
  readonly #path: string;
  #descriptor: number;
  #size: number;

  constructor(results: string, heading: Heading, fresh: boolean) {
    const path = ledgerPath(results);
    this.#path = path;
    const bytes = fresh || !existsSync(path) ? Buffer.alloc(0) : readFileSync(path);
    // A last line with no end was cut short by a crash, before its row could start.
    this.#size = bytes.lastIndexOf("\n") + 1;
    const [first, ...attempts] = parseLines(bytes.toString("utf8", 0, this.#size), path);
    if (first) checkHeading(first, heading, results);
    else if (!fresh && statSync(results, { throwIfNoEntry: false })?.size) {
      throw refusal(`${results} exists, and ${path}, which says what it covers, does not.`, START_OVER);
    }
    this.heading = first ?? heading;
    for (const attempt of attempts) this.attempts.set(attempt.key, attempt);
    this.#descriptor = openSync(path, "a", PRIVATE_FILE);
    ftruncateSync(this.#descriptor, this.#size);
    if (first) return;
    this.#append({ version: VERSION, ...heading });
    syncFolder(dirname(path));
  }

  /** A start is on the disk before this returns. An ending need not be: the task's journal has it too. */
  record(attempt: Attempt): void {
    this.#append(attempt);
    if (!attempt.ending) fsyncSync(this.#descriptor);
    this.attempts.set(attempt.key, attempt);
  }

  /** Takes a column's values out of the file, which is the only time that it is replaced. */
  hide(column: string): void {
    this.heading.secrets = [...(this.heading.secrets ?? []), column];
    for (const { cells } of this.attempts.values()) cells[column] &&= MASK;
    this.#checkOwned();
    const lines = [{ version: VERSION, ...this.heading }, ...this.attempts.values()].map((one) => JSON.stringify(one));
    writeFileSync(`${this.#path}.tmp`, `${lines.join("\n")}\n`, { mode: PRIVATE_FILE, flush: true });
    this.close();
    renameSync(`${this.#path}.tmp`, this.#path);
    syncFolder(dirname(this.#path));
    this.#descriptor = openSync(this.#path, "a");
    this.#size = fstatSync(this.#descriptor).size;
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  /** A batch that was suspended can lose its lock without knowing it. */
  #checkOwned(): void {
    const { size, nlink } = fstatSync(this.#descriptor);
    if (size !== this.#size || nlink === 0) throw refusal("Another process has taken over this batch.");
  }

  #append(entry: object): void {
    this.#checkOwned();
    const line = `${JSON.stringify(entry)}\n`;
    writeFileSync(this.#descriptor, line);
    this.#size += Buffer.byteLength(line);
  }
}

/** What is known of the rows that have run, wherever it is kept. */
export type RowLog = Pick<Ledger, "heading" | "attempts" | "record">;

export function refusal(message: string, hint?: string): SurefootError {
  return new SurefootError("invalid_batch", message, hint);
}

function parseLines(text: string, path: string): [(Heading & { version: number })?, ...Attempt[]] {
  return text
    .split("\n")
    .slice(0, -1)
    .map((line, at) => {
      try {
        const entry = JSON.parse(line);
        if (at === 0 ? "version" in entry : typeof entry.key === "string") return entry;
      } catch {
        // Refused below, like a line of the wrong shape.
      }
      throw refusal(`${path}:${at + 1} is damaged, so it is not known which rows have run.`, START_OVER);
    }) as ReturnType<typeof parseLines>;
}

function checkHeading(found: Heading & { version: number }, wanted: Heading, results: string): void {
  if (found.version !== VERSION)
    throw refusal(`${results} was started by a newer Surefoot.`, "Resume it with that one.");
  if (found.task !== wanted.task)
    throw refusal(`${results} holds the results of another task or site: ${found.task}.`, START_OVER);
  if (found.sheet !== undefined && wanted.sheet !== undefined && found.sheet !== wanted.sheet) {
    throw refusal(
      `${results} holds the results of another sheet: ${found.sheet}.`,
      "Give each sheet its own --out. If that sheet was renamed, give it its name back, so that no row runs twice.",
    );
  }
}

/** A new file survives a power cut only once its folder is flushed, which Windows neither allows nor needs. */
function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  fsyncSync(descriptor);
  closeSync(descriptor);
}
