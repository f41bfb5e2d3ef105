import type { Task } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import type { State } from "./contracts.js";

/** The browser's storage for a task's `profile`, if it names one. */
export async function savedLogin({ profiles }: State, { profile, url }: Task): Promise<object | undefined> {
  const storage = profile ? await profiles.load(profile) : undefined;
  if (!profile || storage) return storage;
  const hint = `Save it with: surefoot login ${url} --profile ${profile}`;
  throw new SurefootError("no_profile", `There is no saved login called "${profile}".`, hint);
}
