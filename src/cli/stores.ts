import { openState, type State, type TaskRecord } from "../state/index.js";
import { SurefootError } from "../task/index.js";
import type { CommonOptions } from "./setting-flags.js";
import { settingsFrom } from "./settings.js";

/** The user's tasks and approvals, without the libraries that drive a browser. */
export async function withState<T>(options: CommonOptions, use: (state: State) => Promise<T>): Promise<T> {
  const state = openState({ home: settingsFrom(options).home });
  try {
    return await use(state);
  } finally {
    await state.close();
  }
}

export async function recordOf(state: State, id: string): Promise<TaskRecord> {
  const record = await state.tasks.get(id);
  if (!record) throw new SurefootError("unknown_task", `There is no task ${id}.`, "To list them: surefoot tasks");
  return record;
}
