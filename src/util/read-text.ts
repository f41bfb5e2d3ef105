import { createReadStream, readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { messageOf } from "./errors.js";

/** Throws the caller's own error. */
type Refuse = (problem: string, hint?: string) => never;

const READ_FAULTS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
};

const unreadable = (error: unknown, refuse: Refuse): never =>
  refuse(READ_FAULTS[Object(error).code] ?? messageOf(error), "Check the path.");
const tooLarge = (mostBytes: number, refuse: Refuse): never =>
  refuse(`The file is over the limit of ${mostBytes / 2 ** 20} MiB.`, "Split it.");
const utf8 = (bytes: Uint8Array, refuse: Refuse): string =>
  decodeText(bytes) ?? refuse("The file is not UTF-8 text.", "Save it again with the encoding UTF-8.");

export async function readBytes(path: string, mostBytes: number, refuse: Refuse): Promise<Uint8Array> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: mostBytes })).catch((error) => unreadable(error, refuse));
  return bytes.length > mostBytes ? tooLarge(mostBytes, refuse) : bytes;
}

/** A user's file as UTF-8 text, with any byte-order mark. */
export async function readText(path: string, mostBytes: number, refuse: Refuse): Promise<string> {
  return utf8(await readBytes(path, mostBytes, refuse), refuse);
}

export function readTextSync(path: string, mostBytes: number, refuse: Refuse): string {
  let bytes: Uint8Array | undefined;
  try {
    bytes = statSync(path).size > mostBytes ? undefined : readFileSync(path);
  } catch (error) {
    unreadable(error, refuse);
  }
  return utf8(bytes ?? tooLarge(mostBytes, refuse), refuse);
}

/** Undefined when the bytes are not text in that encoding. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  try {
    // In one piece, Node 20 reads windows-1252 as Latin-1, which loses the euro sign.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
