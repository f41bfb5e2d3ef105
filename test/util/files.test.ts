import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keyFor } from "../../src/keys.js";
import { loadSettings } from "../../src/settings/index.js";
import { claimFile, replaceFile } from "../../src/util/index.js";
import { scratchFolder } from "../support/files.js";

const onPosix = process.platform !== "win32";

test.runIf(onPosix)("only the first claim makes the file, which is private", () => {
  const folder = join(scratchFolder(), "new");
  const path = join(folder, "file");
  expect([claimFile(path, "first"), claimFile(path, "second")]).toEqual([true, false]);
  expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual(["first", ["file"]]);
  expect([folder, path].map((one) => statSync(one).mode & 0o777)).toEqual([0o700, 0o600]);
});

test.runIf(onPosix)("a write that runs out of room fails, and leaves the old content", () => {
  const folder = scratchFolder();
  const path = join(folder, "file");
  replaceFile(path, "old");
  const script = `require("./src/util/private-files.ts").replaceFile(process.argv[1], "x".repeat(4e6))`;
  const limited = ['ulimit -f 1024; exec "$@"', "sh", process.execPath, "--import", "tsx", "-e", script, path];
  expect(spawnSync("sh", ["-c", ...limited], { encoding: "utf8" }).stderr).toContain("EFBIG");
  expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual(["old", ["file"]]);
});

test.each(["", " \n"])("a key file that holds %j is refused as an invalid setting", (content) => {
  const home = scratchFolder();
  const path = join(home, "api_key");
  writeFileSync(path, content);
  expect(() => keyFor(loadSettings({ home, env: {} }), "api_key")).toThrow(
    expect.objectContaining({ code: "invalid_setting", message: `${path} is empty.` }),
  );
});
