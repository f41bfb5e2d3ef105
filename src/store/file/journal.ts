import { existsSync } from "node:fs";
import type { Commit, Journal } from "../contracts.js";
import { taskKey } from "../names.js";
import { fenced } from "../refusals.js";
import { type StoreContext, taskPaths } from "./context.js";
import { appendLine, flush, readLines } from "./disk.js";

/** Each commit in its latest state. Every attempt at a task counts its commits from one, so a line names its writer. */
export function commitsIn(home: string, key: string): Commit[] {
  const lines = readLines<Commit & { owner?: string }>(taskPaths(home, key).journal);
  return [...new Map(lines.map(({ owner, ...commit }) => [`${owner} ${commit.id}`, commit])).values()];
}

export function isFenced(home: string, key: string, owner: string): boolean {
  const last = readLines<{ owner: string; lifted?: true }>(taskPaths(home, key).fence).findLast(
    (line) => line.owner === owner,
  );
  return last !== undefined && !last.lifted;
}

/**
 * A reader raises the fence and then reads the journal; a task writes its journal and then looks for the fence. So one
 * that was taken for dead, and found to have sent nothing, cannot wake and send.
 */
export function raiseFence(home: string, key: string, owner: string): void {
  if (!isFenced(home, key, owner)) appendLine(taskPaths(home, key).fence, { owner });
}

/** For a process that takes a job up again, once its earlier attempt is over. */
export function liftFence(home: string, key: string, owner: string): void {
  if (isFenced(home, key, owner)) appendLine(taskPaths(home, key).fence, { owner, lifted: true });
}

export function fileJournal({ home, owners }: StoreContext): Journal {
  return {
    async record(taskId, commit): Promise<void> {
      const [key, owner] = [taskKey(taskId), owners.id];
      const { journal, record } = taskPaths(home, key);
      appendLine(journal, { ...commit, owner });
      if (commit.state !== "released") return;
      if (isFenced(home, key, owner)) {
        appendLine(journal, { ...commit, owner, state: "unsent" });
        throw fenced();
      }
      await Promise.all([flush(journal), existsSync(record) && flush(record)]);
    },

    commits: async (taskId) => commitsIn(home, taskKey(taskId)),
  };
}
