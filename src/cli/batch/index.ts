import { mkdirSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { lock } from "proper-lockfile";
import type { Task } from "../../task/index.js";
import type { RunFlags } from "../run/options.js";
import { checkRunnable } from "../run/source.js";
import { withSurefoot } from "../session.js";
import { stop } from "../stop.js";
import { Ledger, refusal } from "./ledger.js";
import { readRows } from "./rows.js";
import { runRows } from "./run-rows.js";
import { columnKeys } from "./sheet.js";

/** A killed batch's lock is taken over once it is `stale`, so the next one waits a little longer than that. */
const LOCK = { realpath: false, stale: 5000, update: 1000, retries: { retries: 35, factor: 1, minTimeout: 200 } };
const UNTITLED = /^(#|$)/;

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
