import { existsSync } from "node:fs";
import { join } from "node:path";
import { isFinal } from "../../task/index.js";
import type { Commit, Journal, TaskHistory, TaskRecord } from "../contracts.js";
import { currentView, DAY_MS, HISTORY_KEPT, interruptedView, isPastKeeping, latestOf } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { fenced } from "../refusals.js";
import { type StoreContext, taskPaths } from "./context.js";
import {
  appendLine,
  createEmpty,
  flush,
  namesIn,
  readBytes,
  readJson,
  readLines,
  remove,
  take,
  unlessNewer,
  writeBytes,
  writeJson,
} from "./disk.js";

const TIME_DIGITS = 15;

/** A task that has not ended names the process that holds it. */
type StoredTask = TaskRecord & { owner?: string };

function commitsIn(journal: string): Commit[] {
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

function storedIn(file: string): StoredTask | undefined {
  const stored = readJson<StoredTask>(file);
  return stored && { ...stored, view: currentView(stored.view) };
}

/** Reads a task, first giving it its true ending if its process is gone. */
export function readTask({ home, owners, now }: StoreContext, key: string): StoredTask | undefined {
  const paths = taskPaths(home, key);
  const seen = storedIn(paths.record);
  if (!seen?.owner || owners.isAlive(seen.owner)) return seen;
  // It may have ended, or changed hands, just before its process left.
  const { owner, ...last } = storedIn(paths.record) ?? seen;
  if (owner !== seen.owner) return owner ? { ...last, owner } : last;
  createEmpty(paths.fence);
  const view = interruptedView(last.view, commitsIn(paths.journal));
  const ended = { ...last, view, updated_at: now().toISOString() };
  writeJson(paths.record, ended);
  createEmpty(paths.killed);
  remove(paths.mail);
  return ended;
}

export function fileHistory(context: StoreContext, pruneOthers: () => Promise<void>): TaskHistory {
  const { home, owners, now } = context;
  // Empty files named by start time and task, so that ordering the history opens none of it.
  const index = join(home, "index");
  const newestFirst = (): string[] => namesIn(index).sort().reverse();
  const keyOf = (name: string): string => name.slice(TIME_DIGITS + 1);
  const withoutOwner = ({ owner: _, ...record }: StoredTask): TaskRecord => record;
  /** Endings that the disk had no room for. Their files would say "running" for as long as this process lives. */
  const unstored = new Map<string, TaskRecord>();
  const read = (key: string): StoredTask | undefined => unstored.get(key) ?? readTask(context, key);

  function write(key: string, record: TaskRecord): void {
    const paths = taskPaths(home, key);
    if (!existsSync(paths.record))
      createEmpty(join(index, `${String(Date.parse(record.created_at)).padStart(TIME_DIGITS, "0")}-${key}`));
    const ended = isFinal(record.view.status);
    writeJson(paths.record, ended ? record : { ...record, owner: owners.self() });
    if (ended) remove(paths.mail);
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
      if (isFinal(record.view.status)) unstored.set(key, record);
      write(key, record);
      catchUp();
    },

    async get(id): Promise<TaskRecord | undefined> {
      const stored = read(taskKey(id));
      return stored && withoutOwner(stored);
    },

    async list(limit): Promise<TaskRecord[]> {
      const records: TaskRecord[] = [];
      for (const key of new Set(newestFirst().map(keyOf))) {
        if (records.length >= limit) break;
        const stored = unlessNewer(() => read(key));
        if (stored) records.push(withoutOwner(stored));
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
      return taken.flatMap((key) => unlessNewer(() => read(key)) ?? []);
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
