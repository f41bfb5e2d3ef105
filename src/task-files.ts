import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Parts } from "./controller/index.js";
import type { Task } from "./task/index.js";
import { SurefootError } from "./util/index.js";

/** The files that a task names, which are relative to its own file. */

function locate(task: Task, path: string): string {
  return resolve(task.file ? dirname(task.file) : ".", path);
}

export const taskFiles: Parts["files"] = {
  async find(task, path): Promise<string> {
    const file = locate(task, path);
    if ((await stat(file).catch(() => undefined))?.isFile()) return file;
    throw new SurefootError("no_file", `There is no file at ${file}.`, "A file's path is relative to the task file.");
  },

  async saveRows(task, path, { columns, rows }): Promise<string> {
    const file = locate(task, path);
    const { stringify } = await import("csv-stringify/sync");
    const text = /\.json$/i.test(file)
      ? `${JSON.stringify(rows, null, 2)}\n`
      : stringify([columns, ...rows.map((row) => columns.map((column) => row[column]))], { escape_formulas: true });
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
    return file;
  },
};
