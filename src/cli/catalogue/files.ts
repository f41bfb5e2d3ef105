import { plainLines, readText, SurefootError } from "../../util/index.js";

const MOST_BYTES = 64 * 2 ** 20;

export function refuse(where: string, problem: string, hint?: string): never {
  throw new SurefootError("invalid_input", `${where}: ${problem}`, hint);
}

export async function textOf(path: string): Promise<string> {
  return plainLines(await readText(path, MOST_BYTES, (problem, hint) => refuse(path, problem, hint)));
}

/** The lines that hold something, with their numbers. */
export function linesOf(text: string): { text: string; number: number }[] {
  return text
    .split("\n")
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== "");
}
