import { loadSettings, type Settings } from "../settings/index.js";
import type { CommonOptions } from "./setting-flags.js";

/** Flags are text, which the settings reader converts and checks as it does the environment. */
export function settingsFrom(options: CommonOptions): Settings {
  return loadSettings(options.settings as Partial<Settings>);
}
