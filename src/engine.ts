import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Chromium } from "./browser/index.js";
import { type Inspection, inspectPage, type Parts, type RunOptions, runTask } from "./controller/index.js";
import { createDecider } from "./decide/index.js";
import { noCache, type SiteMemory } from "./memory/index.js";
import { createAdvisers } from "./rescue/index.js";
import type { Settings } from "./settings/index.js";
import type { State } from "./store/index.js";
import type { Task, TaskView } from "./task/index.js";
import { SurefootError } from "./util/index.js";

/** The loop with its models. This is most of the code, so it is loaded while the browser starts. */
export interface Engine {
  run(task: Task, options: RunOptions, under?: Pick<Parts, "settings" | "state">): Promise<TaskView>;
  inspect(task: Task, step: string | undefined): Promise<Inspection>;
  close(): Promise<unknown>;
}

const forgetful: Parts["memory"] = { open: async () => noCache };

export function createEngine(given: {
  settings: Settings;
  state: State;
  memory: SiteMemory;
  browser: Chromium;
  onNotice(text: string): void;
}): Engine {
  const { settings, state, memory, browser, onNotice } = given;
  const advisers = createAdvisers(settings);
  const parts: Parts = {
    settings,
    state,
    memory: settings.learn_from_tasks ? memory : forgetful,
    browser,
    decider: createDecider(settings, { onNotice }),
    rescuer: advisers.rescuer,
    planner: advisers.planner,
    files: taskFiles,
  };
  return {
    run: (task, options, under) => runTask(task, options, { ...parts, ...under }),
    inspect: (task, step) => inspectPage(task, step, { ...parts, memory: forgetful }),
    close: () => Promise.all([parts.decider.close(), advisers.close()]),
  };
}

/** The files that a task names are relative to its own file. */
function locate(task: Task, path: string): string {
  return resolve(task.file ? dirname(task.file) : ".", path);
}

const taskFiles: Parts["files"] = {
  async find(task, path): Promise<string> {
    const file = locate(task, path);
    if ((await stat(file).catch(() => undefined))?.isFile()) return file;
    throw new SurefootError("no_file", `There is no file at ${file}.`, "A file's path is relative to the task file.");
  },

  async saveRows(task, path, { columns, rows }): Promise<string> {
    const file = locate(task, path);
    const { stringify } = await import("csv-stringify/sync");
    const text = /\.json$/i.test(file)
      ? `${JSON.stringify(rows, null, 2)}\n`
      : stringify([columns, ...rows.map((row) => columns.map((column) => row[column]))], { escape_formulas: true });
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
    return file;
  },
};
