import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { checkTask, parseTaskText } from "../../src/task/index.js";
import { SurefootError } from "../../src/util/index.js";

export const START = "url: https://shop.test\n";

/** A task whose first step is on line 3. */
export const script = (...lines: string[]) => `${START}steps:\n${lines.map((line) => `  ${line}\n`).join("")}`;

/** The error that an action throws, which must be one meant for the user. */
export function errorOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (error instanceof SurefootError) return error;
    throw error;
  }
  throw new Error("Nothing was refused");
}

export const refusalOf = (text: string, facts = {}) => errorOf(() => checkTask(parseTaskText(text, "t.yaml"), facts));

/** Steps or a task as plain data, without the places where they were written. */
export const unplaced = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (key, item) => (key === "where" ? undefined : item)));

/** A folder holding these files, which goes when the test ends. */
export function folderWith(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
