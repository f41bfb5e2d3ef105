import { join } from "node:path";
import { nameFor } from "./disk.js";
import type { Owners } from "./owners.js";

/** What the parts of the file-backed state share. */
export interface StoreContext {
  home: string;
  now: () => Date;
  owners: Owners;
  /** Aborts when the state is closed. */
  closed: AbortSignal;
}

export const DAY_MS = 86_400_000;

/** An id that is safe as a file name on any system stays readable. Any other is hashed. */
export function taskKey(id: string): string {
  return /^t_[a-z0-9_-]{1,64}$/.test(id) ? id : nameFor(id);
}

/** Everything that is kept about one task. */
export function taskPaths(
  home: string,
  key: string,
): Record<"record" | "journal" | "fence" | "mail" | "killed", string> {
  return {
    record: join(home, "tasks", `${key}.json`),
    journal: join(home, "journal", `${key}.jsonl`),
    fence: join(home, "journal", `${key}.closed`),
    killed: join(home, "killed", key),
    mail: join(home, "mail", key),
  };
}
