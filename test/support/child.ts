import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, onTestFinished } from "vitest";

/**
 * Bundles a program once for a test file, and gives a function that starts it as a process of its own. The program
 * sends one message when it is ready, and then one in answer to each that it gets.
 */
export function childProgram(source: URL) {
  let folder: string;
  beforeAll(async () => {
    const cache = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));
    mkdirSync(cache, { recursive: true });
    folder = mkdtempSync(join(cache, "child-"));
    const entryPoints = [fileURLToPath(source)];
    const outfile = join(folder, "main.mjs");
    await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm", packages: "external" });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  return async (...args: string[]) => {
    const child = fork(join(folder, "main.mjs"), args, { execArgv: [] });
    const exited = once(child, "exit");
    const died = exited.then(([code]) => Promise.reject(new Error(`The child process exited with ${code}`)));
    died.catch(() => {});
    const reply = async () => (await Promise.race([once(child, "message"), died]))[0];
    const kill = async () => {
      child.kill("SIGKILL");
      await exited;
    };
    onTestFinished(kill);
    await reply();
    return {
      kill,
      ask(...message: unknown[]) {
        child.send(message);
        return reply();
      },
    };
  };
}
