import { join } from "node:path";
import type { Owners } from "./owners.js";

/** What the parts of the file-backed state share. */
export interface StoreContext {
  home: string;
  now: () => Date;
  owners: Owners;
  /** Aborts when the state is closed. */
  closed: AbortSignal;
}

/** Everything that is kept about one task. */
export function taskPaths(
  home: string,
  key: string,
): Record<"record" | "journal" | "fence" | "job" | "cancelled" | "mail" | "killed" | "screenshot", string> {
  return {
    record: join(home, "tasks", `${key}.json`),
    journal: join(home, "journal", `${key}.jsonl`),
    fence: join(home, "journal", `${key}.closed`),
    job: join(home, "jobs", key),
    cancelled: join(home, "journal", `${key}.cancelled`),
    killed: join(home, "killed", key),
    mail: join(home, "mail", key),
    screenshot: join(home, "screenshots", `${key}.jpg`),
  };
}
