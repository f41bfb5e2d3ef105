import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function pathsUnder(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
}

/** The name and content of every file under a folder, as one text to search. */
export function everythingIn(folder: string) {
  return pathsUnder(folder)
    .filter((path) => statSync(path).isFile())
    .map((path) => `${path.slice(folder.length)}\n${readFileSync(path, "utf8")}`)
    .join("\n");
}

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
