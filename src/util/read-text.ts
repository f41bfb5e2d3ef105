import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { messageOf } from "./errors.js";

const READ_FAULTS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
};

/** A user's file as UTF-8 text, with any byte-order mark. Each fault goes to `refuse`, which throws the caller's error. */
export async function readText(
  path: string,
  mostBytes: number,
  refuse: (problem: string, hint?: string) => never,
): Promise<string> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: mostBytes })).catch((error) =>
    refuse(READ_FAULTS[error.code] ?? messageOf(error), "Check the path."),
  );
  if (bytes.length > mostBytes) refuse(`The file is over the limit of ${mostBytes / 2 ** 20} MiB.`, "Split it.");
  return decodeText(bytes, refuse);
}

export function decodeText(bytes: Uint8Array, refuse: (problem: string, hint?: string) => never): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return refuse("The file is not UTF-8 text.", "Save it again with the encoding UTF-8.");
  }
}
