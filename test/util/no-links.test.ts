import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { claimFile } from "../../src/util/private-files.js";
import { scratchFolder } from "../support/files.js";

vi.mock("node:fs", async (original) => ({
  ...(await original()),
  linkSync: () => {
    throw Object.assign(new Error("not supported"), { code: "EPERM", syscall: "link" });
  },
}));

test("a file is claimed once on a file system with no hard links", () => {
  const folder = scratchFolder();
  const path = join(folder, "claim");
  expect([claimFile(path, "first"), claimFile(path, "second")]).toEqual([true, false]);
  expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual(["first", ["claim"]]);
});
