import { createReadStream } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Runner } from "../../surefoot.js";
import type { TaskQueue } from "./queue.js";

export function downloadsFolder(home: string, id = ""): string {
  return resolve(home, "downloads", id);
}

export async function openDownload(home: string, id: string, path: string): ReturnType<TaskQueue["download"]> {
  // What the operator's own runs saved elsewhere is not a caller's to read.
  const file = dirname(path) === downloadsFolder(home, id) && (await stat(path).catch(() => undefined));
  return file ? { size: file.size, content: createReadStream(path) } : undefined;
}

/** Downloads go when their task leaves the history. */
export async function pruneDownloads({ state, settings: { home } }: Runner): Promise<void> {
  for (const id of (await readdir(downloadsFolder(home)).catch(() => [])).filter((name) =>
    /^t_[\da-f]{12}$/.test(name),
  ))
    if (!(await state.tasks.get(id))) await rm(downloadsFolder(home, id), { recursive: true, force: true });
}
