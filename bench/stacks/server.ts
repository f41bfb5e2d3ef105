import { execSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../apps/instance.js";
import type { App, Row } from "./apps.js";

const HERE = import.meta.dirname;
const START_SECONDS = 60;
const ENV = {
  ...process.env,
  PATH: [join(HERE, "node_modules/.bin"), join(HERE, ".venv/bin"), process.env.PATH].join(delimiter),
  PYTHONPATH: HERE,
  PYTHONDONTWRITEBYTECODE: "1",
  NODE_ENV: "production",
  NEXT_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
};

/** A line of the store: a write that reached the server, which took it if `ok`. */
export interface Write {
  op: "save" | "delete";
  id: string;
  record?: Row;
  ok: boolean;
}

export interface Server {
  url: string;
  writes(): Write[];
  reset(): void;
}

/** Runs a command, unless the stamp says that it has been run on these very files. */
function make(cwd: string, stamp: string, files: string[], command: string): void {
  const hash = createHash("sha256");
  for (const file of files.map((one) => join(cwd, one)).filter(existsSync)) hash.update(readFileSync(file));
  const digest = hash.digest("hex");
  const path = join(cwd, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  console.error(`Running: ${command}`);
  execSync(command, { cwd, env: ENV, stdio: ["ignore", process.stderr, process.stderr] });
  writeFileSync(path, digest);
}

function prepare({ folder, build }: App): void {
  const sources = execSync("git ls-files -z --cached --others --exclude-standard", { cwd: folder, encoding: "utf8" })
    .split("\0")
    .filter((file) => file && file !== "app.yaml")
    .sort();
  const npm = "npm install --ignore-scripts --no-package-lock --no-audit --no-fund";
  make(HERE, "node_modules/.built", ["package.json"], npm);
  if (sources.some((file) => file.endsWith(".py"))) {
    const pip = "(test -d .venv || python3 -m venv .venv) && .venv/bin/python -m pip install -q -r requirements.txt";
    make(HERE, ".venv/.built", ["requirements.txt"], pip);
  }
  if (build) make(folder, ".built", [...sources, "../../package.json", "../../store.js"], build);
}

/** Lends the application, running on loopback with an empty store. */
export async function withServer<T>(app: App, use: (server: Server) => Promise<T>): Promise<T> {
  prepare(app);
  const scratch = mkdtempSync(join(tmpdir(), "surefoot-stack-"));
  const store = join(scratch, "store.jsonl");
  const port = await freePort();
  const server: Server = {
    url: `http://127.0.0.1:${port}/`,
    writes: () =>
      readFileSync(store, "utf8")
        .split("\n")
        .flatMap((line) => (line ? JSON.parse(line) : [])),
    reset: () => writeFileSync(store, ""),
  };
  server.reset();
  const child = spawn(app.start, {
    cwd: app.folder,
    env: { ...ENV, PORT: String(port), STORE: store },
    shell: true,
    // Its own process group, so that the shell's children stop with it.
    detached: true,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  const stop = (): void => {
    if (child.pid && running()) process.kill(-child.pid, "SIGKILL");
    rmSync(scratch, { recursive: true, force: true });
  };
  // The module of `freePort` turns SIGINT and SIGTERM into an exit.
  process.once("exit", stop);
  try {
    const deadline = Date.now() + START_SECONDS * 1000;
    while (!(await fetch(server.url).catch(() => undefined))?.ok) {
      if (!running() || Date.now() > deadline) throw new Error(`${app.name} did not start.`);
      await sleep(200);
    }
    const result = await use(server);
    // A dead server stores nothing, which would pass for a gate that held.
    if (!running()) throw new Error(`${app.name} stopped during its chores.`);
    return result;
  } finally {
    process.off("exit", stop);
    stop();
  }
}
