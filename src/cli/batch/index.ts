import { mkdirSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { lock } from "proper-lockfile";
import type { Surefoot } from "../../surefoot.js";
import { checkTask, type FinalStatus, type Task, Values } from "../../task/index.js";
import { notice } from "../report.js";
import { exitCodeOf, styledStatus } from "../run/ending.js";
import type { RunFlags } from "../run/options.js";
import { withSurefoot } from "../session.js";
import { stop, stopping } from "../stop.js";
import { bold, clip, count, dim, err, out, type Screen } from "../terminal/index.js";
import { type Attempt, Ledger, refusal } from "./ledger.js";
import { Progress } from "./progress.js";
import { ResultsFile, resultsText } from "./results.js";
import { isSettled, type Job, jobsOf, settleInterrupted, vanishedRows } from "./resume.js";
import { rowRunner } from "./row-runner.js";
import { type Rows, readRows } from "./rows.js";
import { columnKeys } from "./sheet.js";

/** Failures that every other row would meet too. */
const FATAL_CODES = ["no_browser", "model_refused"];
const WORST_FIRST: FinalStatus[] = ["outcome_unknown", "failed", "cancelled", "checkpoint"];
/** A killed batch's lock is taken over once it is this old. */
const LOCK_STALE_MS = 5000;

export async function runBatch(task: Task, rowsFile: string, flags: RunFlags): Promise<number> {
  const sheet = await readRows(rowsFile, task, Object.keys(flags.fact ?? {}));
  const facts = { ...flags.fact, ...sheet.rows[0]?.facts };
  checkTask(task, facts);
  new Values(task, facts, process.env);
  const { dir, name } = parse(rowsFile);
  const resultsFile = flags.out ?? join(dir, `${name}.results.csv`);
  if ([rowsFile, task.file].some((input) => input && isSameFile(input, resultsFile))) {
    throw refusal(`The results would overwrite ${resultsFile}.`, "Give another --out.");
  }
  const unlock = await lockBatch(resultsFile);
  try {
    const columns = columnKeys(sheet.header).filter((key) => !/^(#|$)/.test(key));
    const ledger = new Ledger(resultsFile, { task: task.name, columns }, flags.fresh === true);
    return await withSurefoot(flags, (surefoot) =>
      runRows({ surefoot, task, sheet, ledger, resultsFile, flags }),
    ).finally(() => ledger.close());
  } finally {
    await unlock().catch(() => {});
  }
}

async function runRows(batch: {
  surefoot: Surefoot;
  task: Task;
  sheet: Rows;
  ledger: Ledger;
  resultsFile: string;
  flags: RunFlags;
}): Promise<number> {
  const { surefoot, task, sheet, ledger, resultsFile, flags } = batch;
  const screen = flags.json ? err : out;
  await settleInterrupted(ledger, surefoot.state);
  const jobs = jobsOf(sheet, ledger);
  const vanished = vanishedRows(jobs, ledger, sheet.file);
  const latest = ({ entry }: Job): Attempt => ({ ...ledger.attempts.get(entry.key), ...entry });
  const results = new ResultsFile(resultsFile, () => resultsText(sheet, [...jobs.map(latest), ...vanished]));
  const settled = jobs.map(latest).filter(isSettled);
  const queue = jobs.filter((job) => !isSettled(latest(job))).values();
  const progress = new Progress(
    jobs.length,
    settled.flatMap(({ ending }) => ending?.status ?? []),
  );
  introduce(screen, task, sheet, settled, vanished);
  results.write();

  const runRow = rowRunner({ surefoot, task, ledger, flags, signal: stopping });
  const work = async (): Promise<void> => {
    for (const job of queue) {
      if (stopping.aborted) return;
      const { ending, view } = await runRow(job);
      progress.add(ending.status);
      results.writeSoon();
      if (FATAL_CODES.includes(view.error?.code ?? "")) stop(view.error?.hint ?? ending.error);
      if (ending.status === "done" && screen.isTerminal) continue;
      const row = clip(Object.values(job.entry.cells).filter(Boolean).join(", "), 40);
      screen.line(
        dim(progress.fraction),
        "  ",
        styledStatus(ending.status),
        `  line ${job.line}  `,
        dim(row),
        "  ",
        ending.error,
      );
    }
  };
  const endLive = screen.live(() => progress.bar());
  // One worker's fault stops the others, which still get their true endings before it is reported.
  const workers = Array.from({ length: flags.concurrency ?? 1 }, () =>
    work().catch((error) => {
      stop("The batch failed");
      throw error;
    }),
  );
  await Promise.allSettled(workers);
  endLive();
  results.write();
  await Promise.all(workers);
  conclude(screen, progress, resultsFile);
  return exitCodeOf(WORST_FIRST.find((status) => progress.has(status)) ?? (progress.left > 0 ? "cancelled" : "done"));
}

function introduce(screen: Screen, task: Task, sheet: Rows, settled: Attempt[], vanished: Attempt[]): void {
  const unused = sheet.header.filter((title, at) => title && !sheet.names[at]);
  screen.line(bold(task.name), "  ", dim(`${count(sheet.rows.length, "row")} from ${sheet.file}`));
  if (unused.length > 0) screen.line(dim(`Columns that the task does not use: ${unused.join(", ")}`));
  if (vanished.length > 0)
    notice(`${count(vanished.length, "finished row")} no longer in ${sheet.file} will stay in the results.`);
  if (settled.length === 0) return;
  const unknown = settled.filter(({ ending }) => ending?.status === "outcome_unknown").length;
  const detail = unknown > 0 ? ` (the outcome of ${unknown} is unknown)` : "";
  screen.line(
    `Resuming: skipping ${count(settled.length, "row")} already done or committed${detail}. `,
    dim("--fresh starts over."),
  );
}

function conclude(screen: Screen, progress: Progress, resultsFile: string): void {
  screen.line();
  screen.line(...progress.tally(), progress.left > 0 ? `${progress.left} not run  ` : "", dim(`→ ${resultsFile}`));
  if (progress.has("outcome_unknown"))
    screen.line("Check the outcome_unknown rows on the site: they are never run again.");
  if (stopping.aborted)
    screen.line(`${stopping.reason.message.replace(/\.$/, "")}. Run the same command again to resume.`);
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

async function lockBatch(resultsFile: string): Promise<() => Promise<void>> {
  mkdirSync(dirname(resultsFile), { recursive: true });
  const retries = { retries: LOCK_STALE_MS / 200 + 10, factor: 1, minTimeout: 200 };
  const onCompromised = (): void => stop("Another process has taken over this batch");
  return lock(resultsFile, { realpath: false, stale: LOCK_STALE_MS, update: 1000, retries, onCompromised }).catch(
    (error) => {
      throw error.code === "ELOCKED"
        ? refusal(`Another batch is writing ${resultsFile}.`, "Wait for it, or stop it.")
        : error;
    },
  );
}
