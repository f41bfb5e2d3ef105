import { existsSync } from "node:fs";
import {
  loadTask,
  newTaskId,
  parseTask,
  queuedView,
  SurefootError,
  type Task,
  type TaskView,
} from "../../task/index.js";
import type { RunFlags } from "./options.js";

const TASK_FILE = /\.(ya?ml|json)$/i;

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
      `To run it as a goal, say where to start: surefoot run --url URL ${JSON.stringify(source)}`,
    );
  }
  const task = await loadTask(source);
  if (url === undefined && profile === undefined) return task;
  const checked = parseTask({ url: url ?? task.url, profile: profile ?? task.profile, goal: "start" });
  return { ...task, url: checked.url, profile: checked.profile };
}

/** The view of a task that failed before it could start. */
export function refusedView(name: string, { code, message, hint }: SurefootError): TaskView {
  return {
    ...queuedView(newTaskId(), name),
    status: "failed",
    summary: message,
    error: { code, message, hint: hint ?? null },
  };
}
