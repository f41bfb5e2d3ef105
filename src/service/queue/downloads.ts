import { createReadStream } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Settings } from "../../settings/index.js";
import type { Runner } from "../../surefoot.js";
import { isTaskId } from "../../task/index.js";
import type { TaskQueue } from "./queue.js";

/** Each history has a folder of its own, since pruning removes the files of any task that it does not know. */
export function downloadsFolder({ home, redis_url }: Settings, id = ""): string {
  return resolve(home, "downloads", redis_url ? "redis" : "", id);
}

export async function openDownload(settings: Settings, id: string, path: string): ReturnType<TaskQueue["download"]> {
  // What the operator's own runs saved elsewhere is not a caller's to read.
  const file = dirname(path) === downloadsFolder(settings, id) && (await stat(path).catch(() => undefined));
  return file ? { size: file.size, content: createReadStream(path) } : undefined;
}

/** Downloads go when their task leaves the history. */
export async function pruneDownloads({ state, settings }: Runner): Promise<void> {
  const names = await readdir(downloadsFolder(settings)).catch(() => []);
  for (const id of names.filter(isTaskId))
    if (!(await state.tasks.get(id))) await rm(downloadsFolder(settings, id), { recursive: true, force: true });
}
