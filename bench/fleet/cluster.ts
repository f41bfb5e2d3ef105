import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Command, startCommand } from "../../test/fleet/processes.js";
import { startRedis } from "../../test/fleet/redis-server.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";

export const SERVERS = 2;
export const WORKERS = 3;
export const LEASE_SECONDS = 3;
const KEYS = { api: "bench-api-key", approver: "bench-approver-key" };
const RETRY_MS = 100;

/** Redis, servers and workers as separate processes. Each has a home of its own, as if on its own machine. */
export async function startCluster(siteUrl: string) {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-fleet-"));
  const redis = await startRedis();
  const started: Command[] = [];
  let closed = false;

  function start(name: string, args: string[], pattern: RegExp, more = {}) {
    const env = {
      ...{ PATH: process.env.PATH, SUREFOOT_BROWSER_PATH: process.env.SUREFOOT_BROWSER_PATH, TMPDIR: folder },
      HOME: process.env.HOME,
      SUREFOOT_HOME: join(folder, name),
      SUREFOOT_REDIS_URL: redis.url,
      SUREFOOT_QUEUE_KEY: "the benchmark's queue key",
      SUREFOOT_LEASE_SECONDS: `${LEASE_SECONDS}`,
      SUREFOOT_STEP_TIMEOUT_SECONDS: "30",
      SUREFOOT_EMBEDDINGS: "off",
      ...more,
    };
    const command = startCommand(args, env, pattern);
    started.push(command);
    return command;
  }

  /** The site reads the worker's number from its user agent, and so knows whom to kill. */
  const startWorker = (n: number) =>
    start(`worker-${n}`, ["worker", "--concurrency", "2"], /taking tasks/, {
      SUREFOOT_BROWSER_ARGS: JSON.stringify([...LOOPBACK_ONLY, `--user-agent=worker-${n}`]),
    });
  const startServer = (n: number) =>
    start(`server-${n}`, ["serve", "--port", "0", "--allow", siteUrl], /http:\/\/[\d.]+:\d+/, {
      SUREFOOT_API_KEY: KEYS.api,
      SUREFOOT_APPROVER_KEY: KEYS.approver,
    });
  const workers = Array.from({ length: WORKERS }, (_, n) => startWorker(n));
  const servers = Array.from({ length: SERVERS }, (_, n) => startServer(n));

  async function close() {
    closed = true;
    for (const { child } of started) child.kill("SIGCONT");
    const codes = await Promise.all([...servers, ...workers].map((command) => command.stop("SIGTERM")));
    await redis.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    return codes;
  }

  const urls = await Promise.all([...servers, ...workers].map(({ ready }) => ready)).catch(async (error) => {
    await close();
    throw error;
  });

  return {
    redis,
    workers,
    close,
    output: () => started.map((command) => command.output()).join(""),

    async replaceWorker(n: number) {
      await workers[n].stop("SIGKILL");
      workers[n] = startWorker(n);
      await workers[n].ready;
    },

    /** Asks a server, and again for as long as it answers 503, as a client should. */
    async ask(server: number, key: keyof typeof KEYS, path: string, body?: object, headers = {}) {
      for (; ; await sleep(RETRY_MS)) {
        const response = await fetch(urls[server % SERVERS] + path, {
          method: body ? "POST" : "GET",
          headers: { authorization: `Bearer ${KEYS[key]}`, ...headers },
          body: body && JSON.stringify(body),
        });
        const json = await response.json();
        if (response.status !== 503 || closed) return { status: response.status, json };
      }
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
