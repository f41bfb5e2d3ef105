import type { Chromium, RecordingWindows } from "./browser/index.js";
import {
  type Attend,
  type ByHand,
  type Inspection,
  inInbox,
  inspectPage,
  KeptContexts,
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
import { taskFiles } from "./task-files.js";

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
  const advisers = createAdvisers(settings, onNotice);
  const parts: Parts = {
    settings,
    state,
    memory: settings.learn_from_tasks ? memory : forgetful,
    browser,
    decider: createDecider(settings, { onNotice }),
    rescuer: advisers.rescuer,
    planner: advisers.planner,
    contexts: new KeptContexts(),
    files: taskFiles,
  };
  return {
    run: (task, options, under) => runTask(task, options, { ...parts, ...under }),
    session: (task, options) => LiveSession.open(task, options, parts),
    record: (start, windows, options) => recordChore(start, windows, options, parts),
    inInbox: (about, work) => inInbox(state, about, work),
    inspect: (task, step) => inspectPage(task, step, { ...parts, memory: forgetful }),
    close: () => Promise.all([parts.decider.close(), advisers.close(), parts.contexts.close()]),
  };
}
