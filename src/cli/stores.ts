import { openState, type State } from "../state/index.js";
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
