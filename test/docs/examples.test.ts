import assert from "node:assert";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { writeDeclarations } from "../../scripts/declarations.mjs";
import { isBuilt } from "../../scripts/freshness.mjs";
import { siteFileSchema } from "../../src/memory/format.js";
import { ROUTES } from "../../src/service/http/routes.js";
import { loadSettings } from "../../src/settings/index.js";
import { checkTask, loadTask, parseTaskText, taskViewSchema } from "../../src/task/index.js";
import { scratchFolder } from "../support/files.js";
import { faultsIn, PAGES, shellLines, wordsOf } from "./pages.js";

const isTask = (block: string) => /^(url|steps|goal):/m.test(block);

/** A block with no url is a file of shared steps, which the tasks that use it check. */
const SHARED = readdirSync("examples/shared").map((name) => readFileSync(join("examples/shared", name), "utf8"));

/** What examples leave to the reader's own program. */
const READERS_OWN = `
  declare function askMyUser(pending: import("surefoot").Pending): Promise<boolean>;
  declare const entries: import("surefoot/rank").Entry[];`;

test("every task is valid, on a page or in examples/", async () => {
  const faults = await faultsIn(
    ({ blocks }) => blocks("yaml").filter(isTask),
    (block) =>
      /^url:/m.test(block) ? checkTask(parseTaskText(block, "examples/page.yaml"), {}) : assert(SHARED.includes(block)),
  );
  expect(faults).toEqual([]);
  for (const name of readdirSync("examples", { recursive: true }))
    if (name.endsWith(".yaml") && !name.startsWith("shared")) checkTask(await loadTask(join("examples", name)), {});
});

test("every other YAML block is a valid config.yaml", async () => {
  const home = scratchFolder();
  const faults = await faultsIn(
    ({ blocks }) => blocks("yaml").filter((block) => !isTask(block)),
    (block) => {
      writeFileSync(join(home, "config.yaml"), block);
      loadSettings({ home, env: {} });
    },
  );
  expect(faults).toEqual([]);
});

test("every JSON block parses, and site files and task views fit their schemas", async () => {
  const faults = await faultsIn(
    ({ blocks }) => blocks("json"),
    (block) => {
      const value = JSON.parse(block);
      if ("surefoot" in value) siteFileSchema.parse(value);
      if ("event" in value) taskViewSchema.partial().strict().parse(value.task);
    },
  );
  expect(faults).toEqual([]);
});

function routeFor(method: string, path: string) {
  const fits = (pattern: string) => new RegExp(`^${pattern.replace(/:\w+/g, "[^/]+")}$`).test(path);
  const route = ROUTES.find((one) => one.method === method.toLowerCase() && fits(one.path));
  assert(route, "no such route");
  return route;
}

test("every HTTP example is a route of the service, with a query and a body that it takes", async () => {
  const named = await faultsIn(
    ({ spans }) =>
      spans.flatMap((span) => /^(GET|POST|DELETE) \/(v1|\w+\.json|healthz|metrics)[^?]*/.exec(span)?.[0] ?? []),
    (span) => routeFor(...span.split(" ")),
  );
  const called = await faultsIn(
    (page) => shellLines(page).filter((line) => /^(api|curl) .*\/v1\//.test(line)),
    (line) => {
      const words = wordsOf(line);
      const after = (flag: string) => (words.includes(flag) ? words[words.indexOf(flag) + 1] : undefined);
      const body = after("--json") ?? after("-d");
      const { pathname, searchParams } = new URL(
        words.find((word) => word.includes("/v1/")),
        "http://localhost",
      );
      const route = routeFor(after("-X") ?? (body ? "POST" : "GET"), pathname);
      if (searchParams.size > 0) route.query.strict().parse(Object.fromEntries(searchParams));
      if (body) route.body.parse(JSON.parse(body));
    },
  );
  expect([...named, ...called]).toEqual([]);
});

test("every TypeScript example compiles against the package's own declarations, which are checked too", () => {
  if (!isBuilt()) expect(writeDeclarations()).toBe(true);
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/surefoot"), "junction");
  writeFileSync(join(folder, "own.d.ts"), READERS_OWN);
  const files = PAGES.flatMap(({ path, blocks }) =>
    blocks("ts").map((block, at) => {
      const file = `${path.replace(/\W/g, "-")}-${at + 1}.mts`;
      writeFileSync(join(folder, file), block);
      return file;
    }),
  );
  const tsc = [resolve("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext"];
  const { status, stdout } = spawnSync(process.execPath, [...tsc, "own.d.ts", ...files], { cwd: folder });
  expect([status, String(stdout), files.length > 0]).toEqual([0, "", true]);
});
