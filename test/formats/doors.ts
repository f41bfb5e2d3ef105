import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Installation {
  /** A built checkout. */
  build: string;
  /** Commands run in this folder, and `home` in it is their SUREFOOT_HOME. */
  folder: string;
  browser_args: string[];
  redis_url?: string;
}

/** Starts a build's command line. Unlike the other tests' helpers, it can start a release's. */
export function startCommand({ build, folder, browser_args, redis_url }: Installation, ...args: string[]) {
  const env = {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    SUREFOOT_HOME: join(folder, "home"),
    SUREFOOT_EMBEDDINGS: "off",
    SUREFOOT_BROWSER_PATH: process.env.SUREFOOT_BROWSER_PATH,
    SUREFOOT_BROWSER_ARGS: JSON.stringify(browser_args),
    SUREFOOT_REDIS_URL: redis_url,
  };
  const child = spawn(process.execPath, [join(build, "dist/cli/main.js"), ...args], { cwd: folder, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (chunk) => (output[name] += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const failure = () => new Error(`surefoot ${args.join(" ")}:\n${output.stdout}${output.stderr}`);
  return {
    ended,
    async json() {
      if ((await ended).code !== 0) throw failure();
      return JSON.parse(output.stdout);
    },
    /** Resolves with what the pattern matches, once that is printed. */
    async prints(pattern: RegExp) {
      while (!pattern.test(output.stdout))
        await Promise.race([once(child.stdout, "data"), ended.then(() => Promise.reject(failure()))]);
      return pattern.exec(output.stdout)[0];
    },
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

/** Starts `surefoot serve`, and calls it with the keys that its home held or was given. */
export async function startService(installation: Installation, port = 0) {
  const keyOf = (name: string) => readFileSync(join(installation.folder, "home", name), "utf8").trim();
  const command = startCommand(installation, "serve", "--port", `${port}`, "--allow", "*.test");
  const url = await command.prints(/http:\/\/127\.0\.0\.1:\d+/);

  async function call(path: string, options: { body?: object; once?: string; key?: string } = {}) {
    const { body, once, key = keyOf(path.startsWith("/v1/approvals") ? "approver_key" : "api_key") } = options;
    const response = await fetch(url + path, {
      method: body ? "POST" : "GET",
      headers: {
        authorization: `Bearer ${key}`,
        "content-type": "application/json",
        ...(once && { "idempotency-key": once }),
      },
      body: body && JSON.stringify(body),
    });
    return {
      status: response.status,
      replayed: response.headers.has("idempotent-replayed"),
      body: await response.json(),
    };
  }

  return { call, stop: command.stop, settled: async (id: string) => (await call(`/v1/tasks/${id}?wait=30`)).body };
}
