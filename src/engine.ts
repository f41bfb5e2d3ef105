import { randomUUID } from "node:crypto";
import { mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Chromium, RecordingWindows } from "./browser/index.js";
import {
  type Attend,
  type ByHand,
  type Inspection,
  inInbox,
  inspectPage,
  LiveSession,
  type Parts,
  type Recording,
  type RecordOptions,
  type RunOptions,
  recordChore,
  runTask,
} from "./controller/index.js";
import { createDecider } from "./decide/index.js";
import { noCache, type SiteMemory } from "./memory/index.js";
import { createAdvisers } from "./rescue/index.js";
import type { Settings } from "./settings/index.js";
import type { State } from "./store/index.js";
import type { Task, TaskView } from "./task/index.js";
import { SAFE_CSV, SurefootError } from "./util/index.js";

/** The loop with its models. This is most of the code, so it is loaded while the browser starts. */
export interface Engine {
  run(task: Task, options: RunOptions, under?: Pick<Parts, "settings" | "state">): Promise<TaskView>;
  session(task: Task, options: RunOptions): Promise<LiveSession>;
  record(start: Task, windows: RecordingWindows, options: RecordOptions): Promise<Recording>;
  inInbox<Result>(about: ByHand, work: (attend: Attend) => Promise<Result>): Promise<Result>;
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
    session: (task, options) => LiveSession.open(task, options, parts),
    record: (start, windows, options) => recordChore(start, windows, options, parts),
    inInbox: (about, work) => inInbox(state, about, work),
    inspect: (task, step) => inspectPage(task, step, { ...parts, memory: forgetful }),
    close: () => Promise.all([parts.decider.close(), advisers.close()]),
  };
}

/** The files that a task names are relative to its own file. */
function locate(task: Task, path: string): string {
  return resolve(task.file ? dirname(task.file) : ".", path);
}

/** A write that fails leaves the last file as it was. A link is followed, and the permissions are kept. */
async function replaceWhole(path: string, text: string): Promise<void> {
  const file = await realpath(path).catch(() => path);
  const draft = `${file}.${randomUUID()}.tmp`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, text, { mode: (await stat(file).catch(() => undefined))?.mode });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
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
      : stringify([columns, ...rows.map((row) => columns.map((column) => row[column]))], SAFE_CSV);
    await replaceWhole(file, text).catch((error) => {
      throw new SurefootError("no_file", `${file} cannot be written (${error.code}).`, "Check the path after save.");
    });
    return file;
  },
};
