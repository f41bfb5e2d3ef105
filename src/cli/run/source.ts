import { existsSync } from "node:fs";
import type { RunOptions } from "../../controller/index.js";
import { fold, nearest } from "../../language/index.js";
import {
  checkTask,
  describeStep,
  everyStep,
  loadTask,
  parseTask,
  TASK_FILE,
  type Task,
  Values,
  withPasswordsMasked,
} from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { notice } from "../report.js";
import type { CommonOptions } from "../setting-flags.js";
import { SUREFOOT } from "../terminal/index.js";
import { canAsk } from "../terminal/prompt.js";

export interface RunFlags
  extends CommonOptions,
    Pick<RunOptions, "approve" | "approveAll" | "dryRun" | "unattended" | "downloads" | "assist"> {
  url?: string;
  fact?: Record<string, string>;
  headed?: boolean;
  profile?: string;
  report?: string;
  save?: string;
  applyRepair?: boolean;
  rows?: string;
  sheet?: string;
  encoding?: string;
  out?: string;
  concurrency?: number;
  fresh?: boolean;
}

export function runOptionsOf(flags: RunFlags): RunOptions {
  const { fact, approve, approveAll, dryRun, unattended, downloads, assist = canAsk() } = flags;
  return { facts: fact, approve, approveAll, dryRun, unattended, downloads, assist };
}

/** The argument of `run` is a task file or, with `--url`, a goal. A task file with `--url` starts there instead. */
export async function taskFrom(source: string, { url, profile }: RunFlags): Promise<Task> {
  const isSentence = source.includes(" ") && !existsSync(source);
  if (url !== undefined && (isSentence || !TASK_FILE.test(source))) {
    return parseTask({ name: "goal", url, goal: source, profile });
  }
  if (isSentence && !TASK_FILE.test(source)) {
    throw new SurefootError(
      "usage",
      `There is no task file called ${JSON.stringify(source)}.`,
      `To run it as a goal, say where to start: ${SUREFOOT} run --url URL ${JSON.stringify(source)}`,
    );
  }
  const task = await loadTask(source);
  if (url === undefined && profile === undefined) return task;
  const checked = parseTask({ url: url ?? task.url, profile: profile ?? task.profile, goal: "start" });
  return { ...task, url: checked.url, profile: checked.profile };
}

/** Throws what the run itself would, for an unknown name or a secret's unset variable, before a browser starts. */
export function checkRunnable(task: Task, facts: Record<string, string>): void {
  checkTask(task, facts);
  new Values(task, facts, process.env);
}

/** A slip in `--approve` would otherwise show only as a run that waits. */
export function noteUnmatchedApprovals(task: Task, { approve = [] }: RunFlags): void {
  const written = everyStep(task).map(describeStep);
  // A step that holds a value may match anything that starts as it does.
  const fits = (text: string, step: string): boolean =>
    step.includes("${") ? fold(text).startsWith(fold(step.slice(0, step.indexOf("${")))) : fold(text) === fold(step);
  for (const text of approve.filter((given) => !written.some((step) => fits(given, step)))) {
    const likely = nearest(text, everyStep(withPasswordsMasked(task)).map(describeStep));
    notice(`--approve "${text}" matches no step that you wrote.${likely ? ` Did you mean "${likely}"?` : ""}`);
  }
}
