import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import {
  claimFile,
  messageOf,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  parseJson,
  replaceFile,
  SurefootError,
} from "../../util/index.js";

// The files are small, so these calls are synchronous: that is quicker, and keeps one process's writes in order.

const VERSION = 1;

export function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === code;
}

function unusable(verb: string, path: string, error: unknown): SurefootError {
  return new SurefootError(
    "state_unavailable",
    `Cannot ${verb} ${path}: ${messageOf(error)}`,
    "Check that the disk has room and that SUREFOOT_HOME is a folder that you can write to.",
  );
}

function writing<Result>(path: string, write: () => Result): Result {
  try {
    fs.mkdirSync(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
    return write();
  } catch (error) {
    throw unusable("write", path, error);
  }
}

function reading<Result>(path: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw unusable("read", path, error);
  }
}

function encode(data: object): string {
  return `${JSON.stringify({ version: VERSION, ...data })}\n`;
}

/** Undefined for a line or file that a crash tore. */
function decode<Data>(text: string, path: string): Data | undefined {
  const { version = 0, ...data } = (parseJson(text) ?? {}) as { version?: number };
  if (version > VERSION)
    throw new SurefootError("newer_format", `${path} was written by a newer Surefoot.`, "Upgrade Surefoot to read it.");
  return version === VERSION ? (data as Data) : undefined;
}

export function writeBytes(path: string, content: string | Uint8Array): void {
  writing(path, () => replaceFile(path, content));
}

export function writeJson(path: string, data: object): void {
  writeBytes(path, encode(data));
}

export function claimJson(path: string, data: object): boolean {
  return writing(path, () => claimFile(path, encode(data)));
}

export function createEmpty(path: string): void {
  writing(path, () => fs.writeFileSync(path, "", { mode: PRIVATE_FILE }));
}

export function appendLine(path: string, data: object): void {
  writing(path, () => {
    const file = fs.openSync(path, "a+", PRIVATE_FILE);
    try {
      // A line torn by a full disk must not swallow the next one.
      const last = Buffer.from("\n");
      fs.readSync(file, last, 0, 1, Math.max(fs.fstatSync(file).size - 1, 0));
      fs.appendFileSync(file, (last.toString() === "\n" ? "" : "\n") + encode(data));
    } finally {
      fs.closeSync(file);
    }
  });
}

/** Waits until a file, and its name in its folder, would survive a power cut. */
export async function flush(path: string): Promise<void> {
  // Windows cannot open a folder, and flushes only what is open for writing.
  const [paths, flags] = process.platform === "win32" ? [[path], "r+"] : [[path, dirname(path)], "r"];
  const flushOne = async (one: string): Promise<void> => {
    const handle = await open(one, flags);
    await handle.sync().finally(() => handle.close());
  };
  await Promise.all(paths.map(flushOne)).catch((error) => Promise.reject(unusable("write", path, error)));
}

export function readBytes(path: string): Buffer | undefined {
  return reading(path, () => fs.readFileSync(path));
}

export function readJson<Data>(path: string): Data | undefined {
  const bytes = readBytes(path);
  return bytes && decode<Data>(bytes.toString(), path);
}

export function readLines<Data>(path: string): Data[] {
  const lines = readBytes(path)?.toString().split("\n") ?? [];
  return lines.flatMap((line) => (line ? (decode<Data>(line, path) ?? []) : []));
}

/** For listings, which pass over what a newer version wrote. */
export function unlessNewer<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "newer_format")) return undefined;
    throw error;
  }
}

export function namesIn(folder: string, suffix = ""): string[] {
  return (reading(folder, () => fs.readdirSync(folder)) ?? []).filter((name) => name.endsWith(suffix));
}

export function modifiedAt(path: string): number | undefined {
  return fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}

/** Sets a file's time. It never creates the file. */
export function touch(path: string, time: Date): void {
  reading(path, () => fs.utimesSync(path, time, time));
}

/** Removes a file. Of racing processes exactly one gets true. */
export function take(path: string): boolean {
  return reading(path, () => fs.unlinkSync(path) ?? true) ?? false;
}

/** Renames a file. Of racing processes exactly one gets true. */
export function move(from: string, to: string): boolean {
  return reading(from, () => fs.renameSync(from, to) ?? true) ?? false;
}

export function remove(path: string): void {
  fs.rmSync(path, { force: true, recursive: true });
}
