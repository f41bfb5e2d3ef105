import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { isFinal, type TaskView } from "../../src/task/index.js";
import { LOOPBACK_ONLY } from "../support/loopback.js";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const KEYS = { api: "api-key-for-loopback-only", approver: "approver-key-for-loopback-only" };

/** No provider keys, no route off loopback, and a home and a temporary folder that nothing else uses. */
export function commandEnvironment(folder: string) {
  mkdirSync(join(folder, "tmp"), { recursive: true });
  return {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    TMPDIR: join(folder, "tmp"),
    SUREFOOT_HOME: join(folder, "home"),
    SUREFOOT_BROWSER_PATH: process.env.SUREFOOT_BROWSER_PATH,
    SUREFOOT_BROWSER_ARGS: JSON.stringify(LOOPBACK_ONLY),
    SUREFOOT_EMBEDDINGS: "off",
    SUREFOOT_API_KEY: KEYS.api,
    SUREFOOT_APPROVER_KEY: KEYS.approver,
  };
}

/** The built `surefoot serve`, as a process of its own. */
export async function serveCommand(folder: string, { flags = [] as string[], node = [] as string[], env = {} } = {}) {
  const child = spawn(process.execPath, [...node, MAIN, "serve", "--port", "0", ...flags], {
    env: { ...commandEnvironment(folder), ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const kill = () => child.kill();
  process.once("exit", kill);
  const log = createInterface(child.stderr);
  const url = await new Promise<string>((resolve, reject) => {
    let last = "";
    log.on("line", (line) => {
      last = line;
      if (line.includes('"listening"')) resolve(JSON.parse(line).url);
    });
    log.once("close", () => reject(new Error(`The service stopped: ${last}`)));
  });

  async function call(path: string, body?: object, key = KEYS.api) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(url + path, { ...request, headers: { authorization: `Bearer ${key}` } });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as TaskView;
  }

  const answer = (token: string, approve: boolean) => call("/v1/approvals/confirm", { token, approve }, KEYS.approver);

  /** Runs a task, approves what it asks, and throws unless it ends done. */
  async function complete(task: object) {
    let view = await call("/v1/tasks", task);
    while (!isFinal(view.status)) {
      if (view.pending) await answer(view.pending.token, true);
      view = await call(`/v1/tasks/${view.id}?wait=55`);
    }
    if (view.status !== "done") throw new Error(`A task ended ${view.status}: ${view.summary}`);
    return view;
  }

  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    process.off("exit", kill);
    child.kill(signal);
    await exited;
  }
  return { pid: child.pid as number, log, call, answer, complete, stop };
}
