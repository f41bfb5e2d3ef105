import type { Session, SessionOptions } from "../browser/index.js";
import type { Decider } from "../decide/index.js";
import type { SiteMemory } from "../memory/index.js";
import type { Planner, Rescuer } from "../rescue/index.js";
import type { Settings } from "../settings/index.js";
import type { State } from "../store/index.js";
import type { Task } from "../task/index.js";
import type { KeptContexts } from "./setup/kept-contexts.js";

export interface TaskFiles {
  /** The absolute path of a file that the task names. Throws when there is none. */
  find(task: Task, path: string): Promise<string>;
  /** Writes rows as CSV, a workbook or JSON, and gives the absolute path. */
  saveRows(task: Task, path: string, table: { columns: string[]; rows: Record<string, string>[] }): Promise<string>;
}

/** What a run is built from. */
export interface Parts {
  settings: Settings;
  state: State;
  decider: Decider;
  rescuer?: Rescuer;
  planner?: Planner;
  memory: Pick<SiteMemory, "open">;
  browser: { openSession(options: SessionOptions): Promise<Session> };
  contexts: KeptContexts;
  files: TaskFiles;
}
