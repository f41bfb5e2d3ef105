import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { nearest, possibleCommands, templateNames } from "../language/index.js";
import { everyStep, factNames, loadTask, type Task } from "../task/index.js";
import { messageOf, quoted, SurefootError } from "../util/index.js";

const TASK_FILE = /\.(ya?ml|json)$/i;
const PASSED_OVER = /(^|[/\\])(\.|(node_modules|__MACOSX)[/\\]|surefoot\.config\.yaml$|package(-lock)?\.json$)/;

/** The folder for the tasks that agents save. They run with a caller's limits until the operator moves them out of it. */
export const AGENTS_FOLDER = "from-agents";

export const isAgents = ({ file }: Task): boolean => file !== undefined && basename(dirname(file)) === AGENTS_FOLDER;

/** The tasks under a folder, by name. A file that is no task is reported and left out. */
export async function loadSavedTasks(folder: string, onNotice: (text: string) => void): Promise<Map<string, Task>> {
  const names = await readdir(folder, { recursive: true }).catch((error) => {
    throw new SurefootError("usage", `--tasks ${folder} cannot be read as a folder (${error.code}).`);
  });
  const tasks = new Map<string, Task>();
  const faults = new Map<string, string>();
  for (const name of names.filter((one) => TASK_FILE.test(one) && !PASSED_OVER.test(one)).sort()) {
    const task = await loadTask(join(folder, name)).catch(
      (error) => void faults.set(resolve(folder, name), messageOf(error)),
    );
    if (!task) continue;
    const namesake = tasks.get(task.name);
    if (namesake && isAgents(namesake) !== isAgents(task)) {
      const [own, agents] = isAgents(task) ? [namesake, task] : [task, namesake];
      onNotice(`Left out: ${agents.file} has the name of ${own.file}.`);
      tasks.set(own.name, own);
      continue;
    }
    if (namesake) {
      const message = `Two saved tasks are called "${task.name}": ${namesake.file} and ${task.file}.`;
      throw new SurefootError("usage", message, "Give one of them another name: line.");
    }
    tasks.set(task.name, task);
  }
  // A file of shared steps is no task, and need not be one.
  for (const file of [...tasks.values()].flatMap(({ uses = [] }) => uses)) faults.delete(file);
  for (const fault of faults.values()) onNotice(`Left out: ${fault}`);
  return tasks;
}

export function savedTask(saved: ReadonlyMap<string, Task>, name: string): Task {
  const task = saved.get(name);
  if (task) return task;
  const likely = nearest(name, saved.keys());
  throw new SurefootError(
    "unknown_saved_task",
    `No saved task is called ${quoted(name)}.`,
    likely && `Did you mean ${likely}?`,
  );
}

/** The local files that a task reads or writes, as templates. */
export function filePaths(task: Task): string[] {
  return everyStep(task).flatMap((step) => {
    if (step.kind === "upload") return [step.file];
    if (step.kind === "do")
      return possibleCommands(step.text).flatMap((command) => (command.kind === "upload" ? command.file : []));
    return step.kind === "extract" && step.save !== undefined ? [step.save] : [];
  });
}

/** The facts that a caller may give a saved task: any but its secrets, and those that choose a file. */
export function callerFacts(task: Task): { name: string; required: boolean }[] {
  const inPaths = new Set(filePaths(task).flatMap(templateNames));
  return factNames(task)
    .filter((name) => !inPaths.has(name))
    .map((name) => ({ name, required: typeof task.facts[name] !== "string" }));
}
