import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright";
import { findExecutable } from "../../src/browser/executable.js";
import { LOOPBACK_ONLY } from "./loopback.js";

/** A browser that somebody else has started, with one tab of their own at `url`. */
export async function startBrowser(url = "about:blank", args = ["--enable-net-benchmarking"]) {
  const profile = mkdtempSync(join(tmpdir(), "surefoot-test-"));
  const path = findExecutable(process.env.SUREFOOT_BROWSER_PATH, chromium.executablePath());
  const usual = [
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-background-networking",
    "--password-store=basic",
  ];
  const own = ["--remote-debugging-port=0", `--user-data-dir=${profile}`];
  const child = spawn(path, [...usual, ...own, ...LOOPBACK_ONLY, ...args, url], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let socket: string | undefined;
  for await (const line of createInterface(child.stderr)) {
    socket = /ws:\/\/\S+/.exec(line)?.[0];
    if (socket) break;
  }
  child.stderr.resume();
  if (!socket) throw new Error("The browser did not start");
  const endpoint = `http://${new URL(socket).host}`;
  return {
    socket,
    endpoint,
    /** The addresses of its tabs, in every context. */
    async tabs(): Promise<string[]> {
      const targets = await (await fetch(`${endpoint}/json/list`)).json();
      return targets.filter(({ type }) => type === "page").map((target) => target.url);
    },
    async close() {
      process.kill(-(child.pid as number), "SIGKILL");
      await once(child, "exit");
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
