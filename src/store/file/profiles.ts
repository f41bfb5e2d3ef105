import { existsSync } from "node:fs";
import { join } from "node:path";
import { SurefootError } from "../../util/index.js";
import type { Profiles } from "../contracts.js";
import { readJson, writeJson } from "./disk.js";

const PROFILE_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._@+-]{0,59}$/u;

export function fileProfiles(home: string): Profiles {
  const pathOf = (name: string): string => {
    if (PROFILE_NAME.test(name)) return join(home, "profiles", `${name.normalize()}.json`);
    throw new SurefootError(
      "invalid_profile",
      `${JSON.stringify(name.slice(0, 80))} cannot be the name of a profile.`,
      "Use up to 60 letters, digits, spaces, dots and dashes, starting with a letter or digit.",
    );
  };

  return {
    async load(name): Promise<object | undefined> {
      const path = pathOf(name);
      if (!existsSync(path)) return undefined;
      const storage = readJson<{ storage?: object }>(path)?.storage;
      if (storage) return storage;
      const hint = `Save it again: surefoot login URL --profile ${name}`;
      throw new SurefootError("invalid_profile", `The saved login in ${path} is damaged.`, hint);
    },

    async save(name, storage): Promise<void> {
      writeJson(pathOf(name), { storage });
    },
  };
}
