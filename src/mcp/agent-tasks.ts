import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AGENTS_FOLDER, isAgents, type TaskService } from "../service/index.js";
import { parseTaskText, type Task, taskText } from "../task/index.js";
import { SurefootError } from "../util/index.js";

export interface SaveRequest {
  name: string;
  description: string;
  replace?: boolean;
}

/** Writes an agent's script into its folder under `folder`, and makes it a saved task at once. */
export async function saveAgentsTask(
  service: TaskService,
  folder: string,
  task: Task,
  request: SaveRequest,
): Promise<Task> {
  const { name, description, replace } = request;
  if (task.steps.length === 0)
    throw new SurefootError("invalid_request", "No step has worked yet, so there is nothing to save.");
  const namesake = service.saved.get(name);
  const taken = new SurefootError(
    "not_allowed",
    `A saved task is called ${name} already.`,
    "Give another name. To replace one that an agent saved, pass replace.",
  );
  if (namesake && !(replace && isAgents(namesake))) throw taken;
  // Were a secret written as a variable's name, the agent could have any variable of the server typed into a page.
  const inputs = Object.fromEntries(Object.keys(task.secrets).map((secret) => [secret, null]));
  const text = taskText({ ...task, description, facts: { ...task.facts, ...inputs }, secrets: {}, budget: {} });
  const file = namesake?.file ?? join(folder, AGENTS_FOLDER, `${name}.yaml`);
  const saved = parseTaskText(text, file);
  await mkdir(join(folder, AGENTS_FOLDER), { recursive: true });
  await writeFile(file, text, { flag: namesake ? "w" : "wx" }).catch((error) =>
    Promise.reject(error.code === "EEXIST" ? taken : error),
  );
  service.saved.set(name, saved);
  return saved;
}
