import { randomUUID } from "node:crypto";
import { mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Parts } from "./controller/index.js";
import type { Task } from "./task/index.js";
import { isWorkbook, LONGEST_CELL, SAFE_CSV, SurefootError, workbookOf } from "./util/index.js";

type Table = Parameters<Parts["files"]["saveRows"]>[2];

/** The files that a task names are relative to its own file. */
function locate(task: Task, path: string): string {
  return resolve(task.file ? dirname(task.file) : ".", path);
}

/** A write that fails leaves the last file as it was. A link is followed, and the permissions are kept. */
async function replaceWhole(path: string, content: string | Uint8Array): Promise<void> {
  const file = await realpath(path).catch(() => path);
  const draft = `${file}.${randomUUID()}.tmp`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, content, { mode: (await stat(file).catch(() => undefined))?.mode });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

async function contentOf(file: string, { columns, rows }: Table): Promise<string | Uint8Array> {
  if (/\.json$/i.test(file)) return `${JSON.stringify(rows, null, 2)}\n`;
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column] ?? ""))];
  if (!isWorkbook(file)) return (await import("csv-stringify/sync")).stringify(lines, SAFE_CSV);
  if (lines.flat().every((cell) => cell.length <= LONGEST_CELL)) return workbookOf(lines);
  const tooLong = `${file} cannot be written: a cell of a workbook holds at most ${LONGEST_CELL} characters.`;
  throw new SurefootError("no_file", tooLong, "Save the table as .csv or .json.");
}

export const taskFiles: Parts["files"] = {
  async find(task, path): Promise<string> {
    const file = locate(task, path);
    if ((await stat(file).catch(() => undefined))?.isFile()) return file;
    throw new SurefootError("no_file", `There is no file at ${file}.`, "A file's path is relative to the task file.");
  },

  async saveRows(task, path, table): Promise<string> {
    const file = locate(task, path);
    await replaceWhole(file, await contentOf(file, table)).catch((error) => {
      throw new SurefootError("no_file", `${file} cannot be written (${error.code}).`, "Check the path after save.");
    });
    return file;
  },
};
