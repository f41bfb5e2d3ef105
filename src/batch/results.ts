import { renameSync, writeFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { SAFE_CSV } from "../util/index.js";
import type { Attempt } from "./ledger.js";
import { columnKey, columnKeys, type Sheet } from "./sheet.js";

/** Between rewrites at least this many times their own cost passes, so the total stays linear in the rows. */
const REST_FACTOR = 30;

export function resultsText(
  sheet: Pick<Sheet, "header" | "dialect">,
  attempts: (Attempt & { doubt?: string })[],
): string {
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
  return stringify([[...sheet.header, ...added], ...records], { ...sheet.dialect, ...SAFE_CSV });
}

/** Keeps the results file whole and in the rows' order at every moment, by replacing it. */
export class ResultsFile {
  readonly #path: string;
  readonly #text: () => string;
  #restUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, text: () => string) {
    this.#path = path;
    this.#text = text;
  }

  write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const started = performance.now();
    writeFileSync(`${this.#path}.tmp`, this.#text());
    renameSync(`${this.#path}.tmp`, this.#path);
    this.#restUntil = started + (performance.now() - started) * REST_FACTOR;
  }

  writeSoon(): void {
    this.#timer ??= setTimeout(
      () => {
        try {
          this.write();
        } catch {
          // A spreadsheet may hold the file open for a while. The last write reports it, and the ledger has everything.
        }
      },
      Math.max(0, this.#restUntil - performance.now()),
    ).unref();
  }
}
