import { join } from "node:path";
import { isFinal } from "../../task/index.js";
import { DAY_MS } from "../../util/index.js";
import type { TaskHistory, TaskRecord } from "../contracts.js";
import { HISTORY_KEPT, isPastKeeping } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { fenced } from "../refusals.js";
import { type StoreContext, taskPaths } from "./context.js";
import { namesIn, readBytes, remove, take, unlessNewer, writeBytes } from "./disk.js";
import { isFenced } from "./journal.js";
import { readTask, type StoredTask, TIME_DIGITS, writeTask } from "./records.js";

export function fileHistory(context: StoreContext, pruneOthers: () => Promise<void>): TaskHistory {
  const { home, owners, now } = context;
  // Empty files named by start time and task, so that ordering the history opens none of it.
  const index = join(home, "index");
  const newestFirst = (): string[] => namesIn(index).sort().reverse();
  const keyOf = (name: string): string => name.slice(TIME_DIGITS + 1);
  const withoutOwner = ({ owner: _, ...record }: StoredTask): TaskRecord => record;
  /** Endings that the disk had no room for. Their files would say "running" for as long as this process lives. */
  const unstored = new Map<string, TaskRecord>();
  const keys = (): string[] => [...new Set(newestFirst().map(keyOf))];

  function recordAt(key: string): TaskRecord | undefined {
    const stored = unstored.get(key) ?? readTask(context, key);
    return stored && withoutOwner(stored);
  }

  function write(key: string, record: TaskRecord): void {
    writeTask(context, key, record);
    unstored.delete(key);
  }

  function catchUp(): void {
    try {
      for (const [key, record] of unstored) write(key, record);
    } catch {
      // There is still no room.
    }
  }

  return {
    async save(record): Promise<void> {
      const key = taskKey(record.view.id);
      // Another process may be running it by now.
      if (isFenced(home, key, owners.id)) throw fenced();
      if (isFinal(record.view.status)) unstored.set(key, record);
      write(key, record);
      catchUp();
    },

    get: async (id) => recordAt(taskKey(id)),
    keys: async () => keys(),
    read: async (key) => unlessNewer(() => recordAt(key)),

    async list(limit): Promise<TaskRecord[]> {
      const records: TaskRecord[] = [];
      for (const key of keys()) {
        if (records.length >= limit) break;
        const record = unlessNewer(() => recordAt(key));
        if (record) records.push(record);
      }
      return records;
    },

    async saveScreenshot(id, image): Promise<string> {
      const { screenshot } = taskPaths(home, taskKey(id));
      writeBytes(screenshot, image);
      return screenshot;
    },

    screenshot: async (id) => readBytes(taskPaths(home, taskKey(id)).screenshot),

    async takeKilled(): Promise<TaskRecord[]> {
      const taken = namesIn(join(home, "killed")).filter((key) => take(taskPaths(home, key).killed));
      return taken.flatMap((key) => unlessNewer(() => recordAt(key)) ?? []);
    },

    async prune(): Promise<void> {
      catchUp();
      const oldest = now().getTime() - HISTORY_KEPT.days * DAY_MS;
      for (const [rank, name] of newestFirst().entries()) {
        const surplus = rank >= HISTORY_KEPT.tasks;
        if (!surplus && Number(name.slice(0, TIME_DIGITS)) >= oldest) continue;
        unlessNewer(() => {
          if (!isPastKeeping(readTask(context, keyOf(name)), oldest, surplus)) return;
          for (const path of [...Object.values(taskPaths(home, keyOf(name))), join(index, name)]) remove(path);
        });
      }
      await pruneOthers();
    },
  };
}
