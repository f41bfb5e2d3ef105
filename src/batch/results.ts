import { renameSync, writeFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import pLimit from "p-limit";
import { isWorkbook, LONGEST_CELL, SAFE_CSV, workbookOf } from "../util/index.js";
import type { Attempt } from "./ledger.js";
import { columnKey, columnKeys, type Sheet } from "./sheet.js";

/** Between rewrites at least this many times their own cost passes, so the total stays linear in the rows. */
const REST_FACTOR = 30;

const CUT = "… (cut here: a CSV file holds all of it)";

type Layout = Pick<Sheet, "header" | "dialect">;
type Result = Attempt & { doubt?: string };

export function resultsText(sheet: Layout, attempts: Result[]): string {
  return stringify(resultLines(sheet, attempts), { ...sheet.dialect, ...SAFE_CSV });
}

/** As a file of this name holds them. */
export async function resultsBytes(file: string, sheet: Layout, attempts: Result[]): Promise<Uint8Array | string> {
  if (!isWorkbook(file)) return resultsText(sheet, attempts);
  const fitted = (cell: string): string =>
    cell.length > LONGEST_CELL ? cell.slice(0, LONGEST_CELL - CUT.length) + CUT : cell;
  return workbookOf(resultLines(sheet, attempts).map((cells) => cells.map(fitted)));
}

function resultLines(sheet: Layout, attempts: Result[]): string[][] {
  const keys = columnKeys(sheet.header);
  const saved = [...new Set(attempts.flatMap(({ ending }) => Object.keys(ending?.values ?? {})))];
  const downloads = attempts.some(({ ending }) => ending?.downloads.length) ? ["downloads"] : [];
  const taken = new Set(keys);
  const added = ["status", "committed", "error", "task_id", ...saved, ...downloads].map((name) => {
    let free = name;
    while (taken.has(columnKey(free))) free = `run_${free}`;
    taken.add(columnKey(free));
    return free;
  });
  const records = attempts.map(({ cells, task_id, ending, doubt }) => [
    ...keys.map((key) => cells[key] ?? ""),
    ending?.status ?? (task_id ? "running" : "not_run"),
    doubt || ending?.status === "outcome_unknown" ? "maybe" : ending?.committed ? "yes" : ending ? "no" : "",
    doubt ?? ending?.error ?? "",
    task_id ?? "",
    ...saved
      .map((name) => ending?.values[name] ?? "")
      .map((value) => (typeof value === "string" ? value : JSON.stringify(value))),
    ...downloads.map(() => ending?.downloads.join("\n") ?? ""),
  ]);
  return [[...sheet.header, ...added], ...records];
}

/** Keeps the results file whole and in the rows' order at every moment, by replacing it. */
export class ResultsFile {
  readonly #path: string;
  readonly #content: () => Promise<Uint8Array | string>;
  readonly #inTurn = pLimit(1);
  #restUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, content: () => Promise<Uint8Array | string>) {
    this.#path = path;
    this.#content = content;
  }

  write(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#inTurn(async () => {
      const started = performance.now();
      writeFileSync(`${this.#path}.tmp`, await this.#content());
      renameSync(`${this.#path}.tmp`, this.#path);
      this.#restUntil = started + (performance.now() - started) * REST_FACTOR;
    });
  }

  writeSoon(): void {
    // A spreadsheet may hold the file open for a while. The last write reports it, and the ledger has everything.
    const write = (): unknown => this.write().catch(() => {});
    this.#timer ??= setTimeout(write, Math.max(0, this.#restUntil - performance.now())).unref();
  }
}
