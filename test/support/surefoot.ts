import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { type OpenOptions, Surefoot } from "../../src/index.js";
import { scratchFolder } from "./files.js";
import { LOOPBACK_ONLY } from "./loopback.js";
import { type Route, serveSite } from "./site.js";

export { scratchFolder };

/** Settings with no keys, no model download and no route off loopback. */
export function testOptions(home: string, options: OpenOptions = {}): OpenOptions {
  return { home, env: {}, embeddings: "off", browser_args: LOOPBACK_ONLY, ...options };
}

/** A Surefoot for one test. */
export async function openSurefoot(options: OpenOptions = {}) {
  const surefoot = await Surefoot.open(testOptions(scratchFolder(), options));
  onTestFinished(() => surefoot.close());
  return surefoot;
}

/** One Surefoot, and so one browser, for a whole test file. */
export function sharedSurefoot(options: OpenOptions = {}) {
  let home: string;
  let surefoot: Surefoot;
  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), "surefoot-test-"));
    surefoot = await Surefoot.open(testOptions(home, options));
  });
  afterAll(async () => {
    await surefoot.close();
    rmSync(home, { recursive: true, force: true });
  });
  return () => surefoot;
}

/** A recording site that closes when the test ends. */
export async function testSite(routes: Record<string, Route>) {
  const site = await serveSite(routes);
  onTestFinished(site.close);
  return site;
}
