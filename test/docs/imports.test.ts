import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/files.js";

function check(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), source);
  }
  return spawnSync(process.execPath, ["scripts/check-imports.mjs", folder], { encoding: "utf8" });
}

test.each([
  ["a cycle", { "gate/a.ts": 'import "./b.js";', "gate/b.ts": 'import type { A } from "./a.js";' }, "An import cycle"],
  ["a pattern of words in the controller", { "controller/a.ts": "const closes = /close|cancel/i;" }, "holds no words"],
  ["one that is built", { "controller/a.ts": 'const closes = new RegExp("close");' }, "holds no words"],
  ["Jev importing the local decider", { "decide/jev/a.ts": 'import "../local/b.js";' }, "peers"],
  ["a base room importing a part", { "language/a.ts": 'await import("../gate/index.js");' }, "may not import gate"],
  ["Playwright outside the browser", { "controller/a.ts": 'import "playwright";' }, "only browser/"],
])("the import check refuses %s", (_, files, reason) => {
  expect(check(files)).toMatchObject({ status: 1, stdout: expect.stringContaining(reason) });
});

test("it passes patterns with no words, and imports that point down", () => {
  const files = { "controller/a.ts": 'import "../language/index.js"; const digits = /\\d+|\\p{Lu}[a-z]/u;' };
  expect(check(files).status).toBe(0);
});
