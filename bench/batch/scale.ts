// What a batch costs apart from its browser: writing the ledger, then resuming with every row already settled.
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

async function measure(count: number): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-scale-"));
  const [rows, results] = [join(folder, "rows.csv"), join(folder, "results.csv")];
  writeFileSync(
    rows,
    `Name,Email\n${Array.from({ length: count }, (_, at) => `Customer ${at},row${at}@batch.test\n`).join("")}`,
  );
  const first = new Ledger(results, heading, false);
  for (const { entry } of jobsOf(await readRows({ file: rows }, task, []), first))
    first.record({ ...entry, task_id: "t_0", ending });
  first.close();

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
    rows: count,
    skipped,
    "resume ms": Math.round(ms),
    "µs a row": Math.round((ms * 1000) / count),
    "heap MB": Math.round(heap),
  };
}

// A small warm-up, since what is freed of it during the next size is taken off that one's heap.
await measure(100);
console.table([await measure(10_000), await measure(100_000)]);
