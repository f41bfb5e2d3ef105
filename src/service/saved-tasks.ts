import { readdir } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { nearest, possibleCommands, templateNames } from "../language/index.js";
import { everyStep, factNames, loadTaskOrShared, PASSED_OVER, TASK_FILE, type Task } from "../task/index.js";
import { messageOf, quoted, SurefootError } from "../util/index.js";

/** The folder for the tasks that agents save. They run with a caller's limits until the operator moves them out of it. */
export const AGENTS_FOLDER = "from-agents";

export const isAgents = ({ file }: Task): boolean => file !== undefined && basename(dirname(file)) === AGENTS_FOLDER;

/** The tasks under a folder, by name. Files of shared steps are passed over, and a broken file is reported. */
export async function loadSavedTasks(folder: string, onNotice: (text: string) => void): Promise<Map<string, Task>> {
  const names = await readdir(folder, { recursive: true }).catch((error) => {
    throw new SurefootError("usage", `--tasks ${folder} cannot be read as a folder (${error.code}).`);
  });
  const tasks = new Map<string, Task>();
  const files = names.filter((name) => TASK_FILE.test(name) && !name.split(sep).some((part) => PASSED_OVER.test(part)));
  for (const name of files.sort()) {
    const loaded = await loadTaskOrShared(join(folder, name)).catch(
      (error) => void onNotice(`Left out: ${messageOf(error)}`),
    );
    if (!loaded || loaded.isShared) continue;
    const { task } = loaded;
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
