import { existsSync } from "node:fs";
import { nearest } from "../language/index.js";
import { TASK_LIMITS, type Written, writtenFromText } from "../task/index.js";
import { readTextSync, SurefootError, snakeCase } from "../util/index.js";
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
  const text = readTextSync(file, TASK_LIMITS.bytes, (problem, hint) => refuse(`${file}: ${problem}`, hint));
  try {
    return writtenFromText(text, file);
  } catch (error) {
    throw error instanceof SurefootError ? refuse(error.message, error.hint) : error;
  }
}

function plain(node: Written): unknown {
  return "text" in node ? node.text : "items" in node ? node.items.map(plain) : {};
}
