import { loadSettings } from "../settings/index.js";
import type { State, TaskRecord } from "../store/index.js";
import { openStores, type Stores } from "../stores.js";
import { SurefootError } from "../util/index.js";
import { notice } from "./report.js";
import type { CommonOptions } from "./setting-flags.js";

/** The user's tasks and approvals, without the libraries that drive a browser. */
export async function withState<T>(
  options: CommonOptions,
  use: (state: State, openMemory: Stores["openMemory"]) => Promise<T>,
): Promise<T> {
  const { state, openMemory } = await openStores(loadSettings(options.settings), notice);
  try {
    return await use(state, openMemory);
  } finally {
    await state.close();
  }
}

export async function recordOf(state: State, id: string): Promise<TaskRecord> {
  const record = await state.tasks.get(id);
  if (!record) throw new SurefootError("unknown_task", `There is no task ${id}.`, "To list them: surefoot tasks");
  return record;
}
