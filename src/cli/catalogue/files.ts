import { readText, SurefootError } from "../../util/index.js";

const MOST_BYTES = 64 * 2 ** 20;

export function refuse(where: string, problem: string, hint?: string): never {
  throw new SurefootError("invalid_input", `${where}: ${problem}`, hint);
}

/** A file's text, with no byte order mark and one kind of line end. */
export async function textOf(path: string): Promise<string> {
  const text = await readText(path, MOST_BYTES, (problem, hint) => refuse(path, problem, hint));
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** The lines that hold something, with their numbers. */
export function linesOf(text: string): { text: string; number: number }[] {
  return text
    .split("\n")
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== "");
}
