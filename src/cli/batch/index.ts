import { existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { lock } from "proper-lockfile";
import {
  type Attempt,
  columnKeys,
  firstResults,
  hideColumn,
  isSettled,
  type Job,
  jobsOf,
  Ledger,
  ledgerPath,
  matchVanished,
  OTHER_WORKBOOK,
  ResultsFile,
  type Rows,
  readRows,
  recordMarks,
  refusal,
  resultsBytes,
  settleInterrupted,
  vanishedRows,
} from "../../batch/index.js";
import type { Task } from "../../task/index.js";
import { exitCodeOf } from "../report.js";
import { checkRunnable, type RunFlags } from "../run/source.js";
import { withSurefoot } from "../session.js";
import { stop, stopping } from "../stop.js";
import { err, out } from "../terminal/index.js";
import { Progress } from "./progress.js";
import { type RowContext, RowRunner } from "./row-runner.js";

/** A killed batch's lock is taken over once it is `stale`, so the next one waits a little longer than that. */
const LOCK = { realpath: false, stale: 5000, update: 1000, retries: { retries: 35, factor: 1, minTimeout: 200 } };
const UNTITLED = /^(#|$)/;
/** Failures that every other row would meet too. */
const FATAL_CODES = ["no_browser", "no_profile", "model_refused"];

/** Checks everything that can be checked, then runs the rows that remain. Resolves with the exit code. */
export async function runBatch(task: Task, rowsFile: string, flags: RunFlags): Promise<number> {
  const sheet = await readRows({ ...flags, file: rowsFile }, task, Object.keys(flags.fact ?? {}));
  checkRunnable(task, { ...flags.fact, ...sheet.rows[0]?.facts });
  const { dir, name } = parse(rowsFile);
  const resultsFile = flags.out ?? join(dir, `${name}.results.csv`);
  if (OTHER_WORKBOOK.test(resultsFile))
    throw refusal(`${resultsFile} is a kind of workbook that cannot be written.`, "End --out in .xlsx or .csv.");
  if ([rowsFile, task.file].some((input) => input && isSameFile(input, resultsFile))) {
    throw refusal(`The results would overwrite ${resultsFile}.`, "Give another --out.");
  }
  // Rows that were done on a test site are not done on the real one.
  const heading = {
    task: `${task.name} on ${/\/\/(?:[^/@]*@)?([^/?#]+)/.exec(task.url)?.[1] ?? task.url}`,
    columns: columnKeys(sheet.header).filter((key) => !UNTITLED.test(key)),
    sheet: sheet.taskIds ? undefined : sheet.name,
  };
  // Results that are run as rows go on in their own ledger, so that neither file repeats what the other has done.
  const continues = sheet.taskIds && !flags.fresh && !existsSync(ledgerPath(resultsFile));
  const keeper = (continues && firstResults(rowsFile, sheet.taskIds ?? [], heading.task)) || resultsFile;
  if (keeper !== resultsFile) await checkReplaceable(resultsFile, task, flags);
  mkdirSync(dirname(resultsFile), { recursive: true });
  return whileLocked(keeper, () =>
    withSurefoot(flags, (surefoot) => {
      const ledger = new Ledger(keeper, heading, flags.fresh === true);
      return runRows({ surefoot, task, ledger, flags }, sheet, resultsFile).finally(() => ledger.close());
    }),
  );
}

/** Results with no ledger beside them are replaced, and any other file is not. */
async function checkReplaceable(file: string, task: Task, { fact = {} }: RunFlags): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  const { taskIds } = (await readRows({ file }, task, Object.keys(fact)).catch(() => undefined)) ?? {};
  if (!taskIds) throw refusal(`${file} exists, and does not hold this batch's results.`, "Give another --out.");
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

async function whileLocked<T>(resultsFile: string, work: () => Promise<T>): Promise<T> {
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
  for (const column of ledger.heading.secrets ?? []) hideColumn(column, sheet, jobs);
  if (!flags.fresh) recordMarks(jobs, ledger);
  await settleInterrupted(ledger, surefoot.state);
  await matchVanished(sheet, jobs, ledger);
  const vanished = vanishedRows(jobs, ledger);
  const latest = ({ entry, doubt }: Job): Attempt & Pick<Job, "doubt"> =>
    doubt ? { ...entry, doubt } : { ...ledger.attempts.get(entry.key), ...entry };
  const results = new ResultsFile(resultsFile, () =>
    resultsBytes(resultsFile, sheet, [...jobs.map(latest), ...vanished]),
  );
  await results.write();

  const progress = new Progress(flags.json ? err : out, jobs.length);
  progress.begin(task.name, sheet, jobs.map(latest).filter(isSettled), vanished.length);
  progress.heldBack(jobs.filter(({ doubt }) => doubt));
  const toRun = jobs.filter((job) => !job.doubt && !isSettled(latest(job)));
  const queue = toRun.entries();
  const runner = new RowRunner(context, {
    onStart: () => results.writeSoon(),
    onPassword(_, facts): void {
      const columns = columnKeys(sheet.header).filter((_, at) => facts.includes(sheet.names[at] ?? ""));
      for (const column of columns.filter((one) => !ledger.heading.secrets?.includes(one))) {
        hideColumn(column, sheet, jobs);
        ledger.hide(column);
        results.writeSoon();
      }
    },
  });
  const faults: unknown[] = [];
  async function work(): Promise<void> {
    for (const [at, job] of queue) {
      if (stopping.aborted) return;
      const place = { file: basename(sheet.file), line: job.line, left: toRun.length - at - 1 };
      const { ending, view } = await runner.run(job, place);
      progress.rowEnded(job, ending, view);
      results.writeSoon();
      const code = view.error?.code ?? "";
      if (FATAL_CODES.includes(code) || (code === "cannot_commit" && !(await surefoot.canCommit())))
        stop(view.error?.hint ?? ending.error);
    }
  }
  // One worker's fault stops the others, which still get their true endings before it is reported.
  const fail = (error: unknown): void => {
    faults.push(error);
    stop("The batch could not go on");
  };
  await Promise.all(Array.from({ length: flags.concurrency ?? 1 }, () => work().catch(fail)));
  progress.end(resultsFile);
  await results.write();
  if (faults.length > 0) throw faults[0];
  return exitCodeOf(progress.worst);
}
