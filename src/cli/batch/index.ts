import { mkdirSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { lock } from "proper-lockfile";
import type { Task } from "../../task/index.js";
import { exitCodeOf } from "../report.js";
import { checkRunnable, type RunFlags } from "../run/source.js";
import { withSurefoot } from "../session.js";
import { stop, stopping } from "../stop.js";
import { err, out } from "../terminal/index.js";
import { type Attempt, Ledger, refusal } from "./ledger.js";
import { Progress } from "./progress.js";
import { ResultsFile, resultsText } from "./results.js";
import { isSettled, type Job, jobsOf, settleInterrupted, vanishedRows } from "./resume.js";
import { type RowContext, RowRunner } from "./row-runner.js";
import { type Rows, readRows } from "./rows.js";
import { columnKeys } from "./sheet.js";

/** A killed batch's lock is taken over once it is `stale`, so the next one waits a little longer than that. */
const LOCK = { realpath: false, stale: 5000, update: 1000, retries: { retries: 35, factor: 1, minTimeout: 200 } };
const UNTITLED = /^(#|$)/;
/** Failures that every other row would meet too. */
const FATAL_CODES = ["no_browser", "no_profile", "model_refused"];

/** Checks everything that can be checked, then runs the rows that remain. Resolves with the exit code. */
export async function runBatch(task: Task, rowsFile: string, flags: RunFlags): Promise<number> {
  const sheet = await readRows(rowsFile, task, Object.keys(flags.fact ?? {}));
  checkRunnable(task, { ...flags.fact, ...sheet.rows[0]?.facts });
  const { dir, name } = parse(rowsFile);
  const resultsFile = flags.out ?? join(dir, `${name}.results.csv`);
  if ([rowsFile, task.file].some((input) => input && isSameFile(input, resultsFile))) {
    throw refusal(`The results would overwrite ${resultsFile}.`, "Give another --out.");
  }
  // Rows that were done on a test site are not done on the real one.
  const heading = {
    task: `${task.name} on ${/\/\/(?:[^/@]*@)?([^/?#]+)/.exec(task.url)?.[1] ?? task.url}`,
    columns: columnKeys(sheet.header).filter((key) => !UNTITLED.test(key)),
  };
  return whileLocked(resultsFile, () =>
    withSurefoot(flags, (surefoot) => {
      const ledger = new Ledger(resultsFile, heading, flags.fresh === true);
      return runRows({ surefoot, task, ledger, flags }, sheet, resultsFile).finally(() => ledger.close());
    }),
  );
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

async function whileLocked<T>(resultsFile: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(resultsFile), { recursive: true });
  const onCompromised = (): void => stop("Another process has taken over this batch");
  const unlock = await lock(resultsFile, { ...LOCK, onCompromised }).catch((error) => {
    throw error.code === "ELOCKED"
      ? refusal(`Another batch is writing ${resultsFile}.`, "Wait for it, or stop it.")
      : error;
  });
  return work().finally(() => unlock().catch(() => {}));
}

async function runRows(context: RowContext, sheet: Rows, resultsFile: string): Promise<number> {
  const { surefoot, task, ledger, flags } = context;
  await settleInterrupted(ledger, surefoot.state);
  const jobs = jobsOf(sheet, ledger);
  const vanished = vanishedRows(jobs, ledger, sheet.file);
  const latest = ({ entry }: Job): Attempt => ({ ...ledger.attempts.get(entry.key), ...entry });
  const results = new ResultsFile(resultsFile, () => resultsText(sheet, [...jobs.map(latest), ...vanished]));
  results.write();

  const progress = new Progress(flags.json ? err : out, jobs.length);
  progress.begin(task.name, sheet, jobs.map(latest).filter(isSettled), vanished.length);
  const queue = jobs.filter((job) => !isSettled(latest(job))).values();
  const runner = new RowRunner(context);
  const faults: unknown[] = [];
  async function work(): Promise<void> {
    for (const job of queue) {
      if (stopping.aborted) return;
      const { ending, view } = await runner.run(job);
      progress.rowEnded(job, ending);
      results.writeSoon();
      if (FATAL_CODES.includes(view.error?.code ?? "")) stop(view.error?.hint ?? ending.error);
    }
  }
  // One worker's fault stops the others, which still get their true endings before it is reported.
  const fail = (error: unknown): void => {
    faults.push(error);
    stop("The batch could not go on");
  };
  await Promise.all(Array.from({ length: flags.concurrency ?? 1 }, () => work().catch(fail)));
  progress.end(resultsFile);
  results.write();
  if (faults.length > 0) throw faults[0];
  return exitCodeOf(progress.worst);
}
