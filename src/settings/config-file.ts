import { existsSync, readFileSync } from "node:fs";
import { nearest } from "../language/index.js";
import { type Written, writtenFromText } from "../task/index.js";
import { decodeText, messageOf, SurefootError, snakeCase } from "../util/index.js";
import type { SettingName } from "./schema.js";

const ONE_A_LINE = "Write one setting a line, such as: sites_dir: sites";

function refuse(message: string, hint?: string): never {
  throw new SurefootError("invalid_setting", message, hint);
}

/** The settings in a file, read as a task is: each value stays text, and a slip is named with its line. */
export function readConfig(
  file: string,
  allowed: SettingName[],
): { name: SettingName; value: unknown; where: string }[] {
  const root = existsSync(file) ? written(file) : undefined;
  if (root === undefined || ("text" in root && !root.text)) return [];
  if (!("entries" in root)) refuse(`${root.where}: This file does not hold settings.`, ONE_A_LINE);
  return [...root.entries].map(([key, node]) => {
    const name = allowed.find((known) => known === snakeCase(key));
    if (name) return { name, value: plain(node), where: node.where };
    const likely = nearest(snakeCase(key), allowed);
    return refuse(
      `${node.where}: This file cannot set ${JSON.stringify(key)}.`,
      likely ? `Did you mean ${likely}?` : `It may set: ${allowed.join(", ")}.`,
    );
  });
}

function written(file: string): Written {
  try {
    const text = decodeText(readFileSync(file));
    if (text === undefined) refuse(`${file}: The file is not UTF-8 text.`, "Save it again with the encoding UTF-8.");
    return writtenFromText(text, file);
  } catch (error) {
    if (error instanceof SurefootError) refuse(error.message, error.hint);
    return refuse(`Cannot read ${file}: ${messageOf(error)}.`, "Check that it is a file, and that you may read it.");
  }
}

function plain(node: Written): unknown {
  return "text" in node ? node.text : "items" in node ? node.items.map(plain) : {};
}
