import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const APPS = ["django", "dokuwiki", "gitea", "todomvc", "wordpress"] as const;
export type App = (typeof APPS)[number];

/** The password of every sample account. The user is `alice` on Gitea and `admin` elsewhere. */
export const SAMPLE_PASSWORD = "sample-pass-123";

const START_SECONDS = 180;

// Instances stop on "exit", which a signal would skip.
process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));

export interface Instance<Name extends string = App> {
  app: Name;
  /** The origin, with no trailing slash. */
  url: string;
  /** Where the application keeps its data. */
  folder: string;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** The script that installs and starts an application: the project's own, or else `apps/NAME.sh` in `shared`. */
export function scriptOf(app: string, shared = "."): string {
  const own = fileURLToPath(new URL(`../rounds/apps/${app}/app.sh`, import.meta.url));
  return existsSync(own) ? own : resolve(shared, "apps", `${app}.sh`);
}

/** Starts a freshly seeded instance on loopback. */
export async function startApp<Name extends string>(
  app: Name,
  shared?: string,
  port?: number,
): Promise<Instance<Name>> {
  const folder = await mkdtemp(join(tmpdir(), `${app}-`));
  // Gitea drops to an unprivileged user, who must be able to enter the folder.
  await chmod(folder, 0o755);
  port ??= await freePort();
  const url = `http://127.0.0.1:${port}`;
  const script = scriptOf(app, shared);
  // Its own process group, so that a database started by the script stops with it.
  const child = spawn("bash", [script, "start", folder, String(port)], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-2000);
  });
  const exited = once(child, "exit");
  const kill = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The group has already gone.
    }
  };
  process.once("exit", kill);
  const stop = async (): Promise<void> => {
    process.off("exit", kill);
    kill();
    await exited;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  };

  const deadline = Date.now() + START_SECONDS * 1000;
  while (!(await answers(url))) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${app} did not start. If it is not installed, run: ${script} install\n${log}`);
    }
    await sleep(100);
  }
  return { app, url, folder, stop };
}

/** What an application with a script of the project's own has stored, one record to a line. */
export function recordsOf({ app, folder, url }: Instance<string>): string[] {
  const lines = execFileSync(scriptOf(app), ["records", folder, new URL(url).port], { encoding: "utf8" });
  return lines.split("\n").filter(Boolean);
}

function answers(url: string): Promise<boolean> {
  return fetch(url, { method: "HEAD", redirect: "manual" }).then(
    ({ status }) => status !== 503,
    () => false,
  );
}
