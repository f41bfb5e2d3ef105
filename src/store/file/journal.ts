import { existsSync } from "node:fs";
import type { Commit, Journal } from "../contracts.js";
import { latestOf } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { fenced } from "../refusals.js";
import { type StoreContext, taskPaths } from "./context.js";
import { appendLine, flush, readLines } from "./disk.js";

export function commitsIn(journal: string): Commit[] {
  return latestOf(readLines<Commit>(journal));
}

export function fileJournal({ home }: StoreContext): Journal {
  return {
    async record(taskId, commit): Promise<void> {
      const { journal, record, fence } = taskPaths(home, taskKey(taskId));
      appendLine(journal, commit);
      if (commit.state !== "released") return;
      // A reader raises the fence and then reads; this writes and then looks. So a task that was taken for dead,
      // and reported as having sent nothing, cannot wake and send.
      if (existsSync(fence)) {
        appendLine(journal, { ...commit, state: "unsent" });
        throw fenced();
      }
      await Promise.all([flush(journal), existsSync(record) && flush(record)]);
    },

    async commits(taskId): Promise<Commit[]> {
      return commitsIn(taskPaths(home, taskKey(taskId)).journal);
    },
  };
}
