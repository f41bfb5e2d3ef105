import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Set TEST_REDIS_SERVER to try another, such as valkey-server. */
const PROGRAM = process.env.TEST_REDIS_SERVER ?? "redis-server";
export const DURABLE = ["--appendonly", "yes", "--appendfsync", "always"];
export const hasRedis = spawnSync(PROGRAM, ["--version"]).status === 0;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A real server on loopback, which can be killed and started again on the same files. */
export async function startRedis(settings = DURABLE) {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-redis-"));
  const port = await freePort();
  let child: ChildProcess;
  let exited: Promise<unknown>;

  function start() {
    child = spawn(PROGRAM, ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", "", ...settings]);
    exited = once(child, "exit");
    let said = "";
    return new Promise<void>((resolve, reject) => {
      child.stdout.on("data", (chunk) => {
        said += chunk;
        if (said.includes("Ready to accept connections")) resolve();
      });
      exited.then(() => reject(new Error(`${PROGRAM} exited:\n${said}`)), reject);
    });
  }

  async function kill() {
    child.kill("SIGKILL");
    await exited;
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    folder,
    start,
    kill,
    async close() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
