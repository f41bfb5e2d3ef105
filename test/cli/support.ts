import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import type { TaskView } from "../../src/task/index.js";
import { scratchFolder } from "../support/files.js";
import { LOOPBACK_ONLY } from "../support/loopback.js";
import { type Route, serveSite } from "../support/site.js";

export const MAIN = resolve("dist/cli/main.js");
export const PATIENCE = { timeout: 45_000, interval: 20 };

/** A terminal is borrowed from util-linux's `script`, and processes are found through /proc. */
export const onLinux = process.platform === "linux";

/** A home under `folder`, no keys, and a browser that stays on loopback and can be told from others. */
export function environmentOf(folder: string) {
  const { PATH, HOME, PLAYWRIGHT_BROWSERS_PATH, SUREFOOT_BROWSER_PATH } = process.env;
  return {
    ...{ PATH, HOME, PLAYWRIGHT_BROWSERS_PATH, SUREFOOT_BROWSER_PATH, TERM: "xterm" },
    SUREFOOT_HOME: join(folder, "home"),
    SUREFOOT_EMBEDDINGS: "off",
    SUREFOOT_BROWSER_ARGS: JSON.stringify([...LOOPBACK_ONLY, `--test-owner=${folder}`]),
  };
}

/** These tests run the built command, and would lose a second a file by importing the library with its support. */
export async function siteOfTest(routes: Record<string, Route>) {
  const site = await serveSite(routes);
  onTestFinished(site.close);
  return site;
}

/** A user with their own home and working folder, who runs the built command line. */
export function newUser(variables: Record<string, string> = {}) {
  const folder = scratchFolder();
  const home = join(folder, "home");
  const env = { ...environmentOf(folder), ...variables };

  function launch(command: string, args: string[]) {
    const child = spawn(command, args, { cwd: folder, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (chunk) => {
        seen[name] += chunk;
      });
    }
    const views = (): TaskView[] =>
      seen.stdout
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    return {
      child,
      ended: once(child, "close").then(([code]) => ({ code, ...seen, views })),
      /** Waits until the output has matched `times` times, and gives the last match. */
      shows: (pattern: RegExp, times = 1) =>
        vi.waitFor(() => {
          const text = stripVTControlCharacters(seen.stdout + seen.stderr);
          const match = [...text.matchAll(new RegExp(pattern, "g"))][times - 1];
          if (!match) throw new Error(`${pattern} did not appear in:\n${text}`);
          return match;
        }, PATIENCE),
    };
  }

  const start = (...args: string[]) => launch(process.execPath, [MAIN, ...args]);
  return {
    folder,
    home,
    start,
    run: (...args: string[]) => start(...args).ended,
    startInTerminal: (line: string) =>
      launch("script", ["-qefc", `echo "pid $$"; exec "${process.execPath}" "${MAIN}" ${line}`, "/dev/null"]),
    write: (name: string, content: string | object) =>
      writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content)),
    read: (name: string) => readFileSync(join(folder, name), "utf8"),
    browsers: () => processesNaming(`--test-owner=${folder}`),
    noBrowserIsLeft: () => vi.waitFor(() => expect(processesNaming(`--test-owner=${folder}`)).toEqual([]), PATIENCE),
  };
}

function processesNaming(text: string) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(text);
    } catch {
      return false;
    }
  });
}

export const TOKEN = /(?:"token":"|surefoot approve )([\w-]+)/;
