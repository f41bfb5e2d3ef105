import { exitCodeOf } from "../run/ending.js";
import { stop, stopping } from "../stop.js";
import { err, out } from "../terminal/index.js";
import type { Attempt } from "./ledger.js";
import { Progress } from "./progress.js";
import { ResultsFile, resultsText } from "./results.js";
import { isSettled, type Job, jobsOf, settleInterrupted, vanishedRows } from "./resume.js";
import { type RowContext, RowRunner } from "./row-runner.js";
import type { Rows } from "./rows.js";

/** Failures that every other row would meet too. */
const FATAL_CODES = ["no_browser", "no_profile", "model_refused"];

export async function runRows(context: RowContext, sheet: Rows, resultsFile: string): Promise<number> {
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
