// What a batch costs apart from its browser: writing the ledger, then resuming with every row already settled.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getHeapStatistics } from "node:v8";
import { Ledger } from "../../src/batch/ledger.js";
import { resultsText } from "../../src/batch/results.js";
import { isSettled, jobsOf, vanishedRows } from "../../src/batch/resume.js";
import { readRows } from "../../src/batch/rows.js";
import { loadTask } from "../../src/task/index.js";

const task = await loadTask("bench/batch/add-customer.yaml");
const heading = { task: task.name, columns: ["email", "name"] };
const ending = { status: "done" as const, error: "", values: {}, downloads: [], committed: true };

function heapMegabytes(): number {
  globalThis.gc?.();
  return getHeapStatistics().used_heap_size / 2 ** 20;
}

const filesIn = (folder: string): string[] => [join(folder, "rows.csv"), join(folder, "results.csv")];

async function settledBatch(count: number): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-scale-"));
  const [rows, results] = filesIn(folder);
  const lines = Array.from({ length: count }, (_, at) => `Customer ${at},row${at}@batch.test\n`);
  writeFileSync(rows, `Name,Email\n${lines.join("")}`);
  const ledger = new Ledger(results, heading, false);
  for (const { entry } of jobsOf(await readRows({ file: rows }, task, []), ledger))
    ledger.record({ ...entry, task_id: "t_0", ending });
  ledger.close();
  return folder;
}

async function resume(folder: string): Promise<object> {
  const [rows, results] = filesIn(folder);
  const heapBefore = heapMegabytes();
  const started = performance.now();
  const sheet = await readRows({ file: rows }, task, []);
  const ledger = new Ledger(results, heading, false);
  const jobs = jobsOf(sheet, ledger);
  vanishedRows(jobs, ledger);
  writeFileSync(results, resultsText(sheet, [...ledger.attempts.values()]));
  const ms = performance.now() - started;
  const heap = heapMegabytes() - heapBefore;
  const skipped = jobs.filter(({ entry }) => isSettled(ledger.attempts.get(entry.key))).length;
  ledger.close();
  rmSync(folder, { recursive: true });
  return {
    rows: sheet.rows.length,
    skipped,
    "resume ms": Math.round(ms),
    "µs a row": Math.round((ms * 1000) / jobs.length),
    "heap MB": Math.round(heap),
  };
}

// Each is resumed by a process of its own, or what is freed of writing it would be taken off the heap.
const [script = "", folder] = process.argv.slice(1);
const resumeApart = (batch: string): object =>
  JSON.parse(execFileSync(process.execPath, [...process.execArgv, script, batch], { encoding: "utf8" }));
if (folder) console.log(JSON.stringify(await resume(folder)));
else console.table([await settledBatch(10_000), await settledBatch(100_000)].map(resumeApart));
