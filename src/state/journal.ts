import { existsSync } from "node:fs";
import { SurefootError } from "../task/index.js";
import { appendLine, flush, readLines } from "./disk.js";
import { type Place, taskKey, taskPaths } from "./place.js";
import type { Commit, Journal } from "./state.js";

export function commitsIn(journal: string): Commit[] {
  return [...new Map(readLines<Commit>(journal).map((commit) => [commit.id, commit])).values()];
}

export function fileJournal({ home }: Place): Journal {
  return {
    async record(taskId, commit): Promise<void> {
      const { journal, record, fence } = taskPaths(home, taskKey(taskId));
      appendLine(journal, commit);
      if (commit.state !== "released") return;
      // A reader raises the fence and then reads; this writes and then looks. So a task that was taken for dead,
      // and reported as having sent nothing, cannot wake and send.
      if (existsSync(fence)) {
        appendLine(journal, { ...commit, state: "unsent" });
        throw new SurefootError(
          "interrupted",
          "This task was silent for so long that it was reported as interrupted, so it may send nothing more.",
          "Run it again.",
        );
      }
      await Promise.all([flush(journal), existsSync(record) && flush(record)]);
    },

    async commits(taskId): Promise<Commit[]> {
      return commitsIn(taskPaths(home, taskKey(taskId)).journal);
    },
  };
}
