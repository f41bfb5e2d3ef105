import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { RunOptions } from "../../controller/index.js";
import {
  everyStep,
  newTaskId,
  type PasswordListener,
  refusedView,
  type Task,
  withoutPassword,
  withPasswordLifted,
} from "../../task/index.js";
import { messageOf, SurefootError } from "../../util/index.js";
import { exitCodeOf, notice } from "../report.js";
import { checkReportTarget, checkSaveTarget, saveScript, writeReport } from "../run/outputs.js";
import { checkRunnable, noteUnmatchedApprovals, type RunFlags, runOptionsOf, taskFrom } from "../run/source.js";
import { runAsJson, runInView } from "../run/watch.js";
import { withSurefoot } from "../session.js";
import { err, green, out } from "../terminal/index.js";

const BATCH_FLAGS = ["sheet", "encoding", "out", "concurrency", "fresh"] as const;

export async function run(source: string, flags: RunFlags): Promise<number> {
  try {
    const stray = BATCH_FLAGS.find((name) => flags[name] !== undefined && flags.rows === undefined);
    if (stray) throw new SurefootError("usage", `--${stray} is for batches.`, "Give the rows with --rows FILE.csv.");
    const task = await taskFrom(source, flags);
    noteUnmatchedApprovals(task, flags);
    if (flags.rows === undefined) return await runOnce(task, flags);
    const { runBatch } = await import("../batch/index.js");
    return await runBatch(task, flags.rows, flags);
  } catch (error) {
    // A program that reads the last line gets one even when the run was refused.
    if (flags.json && error instanceof SurefootError)
      out.json(refusedView(newTaskId(), flags.url ? "goal" : source, error));
    throw error;
  }
}

async function runOnce(task: Task, flags: RunFlags): Promise<number> {
  const screen = flags.json ? err : out;
  checkRunnable(task, flags.fact ?? {});
  if (flags.save) await checkSaveTarget(flags.save);
  if (flags.report) await checkReportTarget(flags.report);
  const originals = new Map<string, string>();
  for (const file of [task.file ?? [], task.uses ?? []].flat()) originals.set(file, await readFile(file, "utf8"));
  let script: Parameters<NonNullable<RunOptions["onScript"]>>[0] = { steps: task.steps, repairs: [] };
  const passwords: string[] = [];
  const options: RunOptions & PasswordListener = {
    ...runOptionsOf(flags),
    onPassword: (password) => passwords.push(password),
    onScript: (ran) => {
      script = ran;
    },
  };
  const { view, home } = await withSurefoot({ ...flags, startBrowser: true }, async (surefoot) => {
    const view = await (flags.json ? runAsJson : runInView)(surefoot, task, options);
    if (flags.report) await writeReport(flags.report, view.id, surefoot.state, screen);
    return { view, home: surefoot.settings.home };
  });

  // The task has ended by now, and its exit code must not depend on keeping its script.
  try {
    const finished = view.status === "done" || view.status === "checkpoint";
    if (flags.save && finished && script.steps.length > 0) {
      const lifted = withPasswordLifted(task);
      const ran = { ...lifted, steps: script.steps, facts: { ...lifted.facts, ...flags.fact } };
      await saveScript(flags.save, passwords.reduce(withoutPassword, ran));
      screen.line(green("✓ "), `Saved the script as ${flags.save}.`);
    } else if (flags.save) notice(`${flags.save} was not written, since the run left no finished script.`);
    // What a planner wrote is in no file.
    const written = script.repairs.filter(({ failed }) => everyStep(task).includes(failed));
    for (const [at, [file, original]] of [...originals].entries()) {
      const repairs = written.filter(({ failed }) => (failed.used?.file ?? task.file) === file);
      if (repairs.length === 0) continue;
      const patchFile = join(home, "repairs", `${view.id}${at > 0 ? `-${at}` : ""}.patch`);
      const { offerRepair } = await import("../run/repair.js");
      await offerRepair({ file, original, repairs, patchFile, passwords, flags, screen });
    }
  } catch (error) {
    notice(`The script could not be written: ${messageOf(error)}`);
  }
  return exitCodeOf(view.status);
}
