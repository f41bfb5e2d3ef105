import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { messageOf, SurefootError } from "../../task/index.js";

const MAX_MIB = 64;
const MAX_BYTES = MAX_MIB * 1024 * 1024;
const READ_FAULTS: Record<string, string> = { ENOENT: "There is no such file or folder.", EISDIR: "This is a folder." };

export function refuse(where: string, problem: string, hint?: string): never {
  throw new SurefootError("invalid_input", `${where}: ${problem}`, hint);
}

export async function readText(path: string): Promise<string> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MAX_BYTES })).catch((error) =>
    refuse(path, READ_FAULTS[error.code] ?? messageOf(error)),
  );
  if (bytes.length > MAX_BYTES) refuse(path, `The file is over the limit of ${MAX_MIB} MiB.`, "Split it.");
  if (!isUtf8(bytes) || bytes.includes(0))
    refuse(path, "The file is not UTF-8 text.", "Save it again with the encoding UTF-8.");
  return new TextDecoder().decode(bytes);
}

/** The lines that hold something, with their numbers. */
export function linesOf(text: string): { text: string; number: number }[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== "");
}
