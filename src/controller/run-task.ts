import { checkTask, type Task, type TaskView, withPasswordLifted } from "../task/index.js";
import { conduct, type OpenRun } from "./conduct.js";
import { drive } from "./goal/drive.js";
import { followPlan } from "./goal/plan.js";
import { runScript } from "./loop.js";
import type { Parts } from "./parts.js";
import type { RunOptions } from "./run-options.js";

/** Runs a task to its end. Only an invalid task throws; all else is told in the view. */
export async function runTask(task: Task, options: RunOptions, parts: Parts): Promise<TaskView> {
  checkTask(task, options.facts ?? {});
  return conduct(withPasswordLifted(task), options, parts, (run) => carryOut(run, options, parts), {
    mayRestart: true,
  });
}

async function carryOut(run: OpenRun, options: RunOptions, { planner }: Parts): Promise<void> {
  const { task, runner } = run;
  const showsPlans = !options.unattended && (options.showPlans ?? options.assist === true);
  if (task.steps.length > 0) await runScript(runner, task.steps, "user");
  else if ((await followPlan(run, runner, { planner, showsPlans })) === "no_plan") await drive(run, runner, run);
}
