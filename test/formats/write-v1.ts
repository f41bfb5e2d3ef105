// Writes test/formats/v1 with a built checkout of commit 22bdb36, which released these formats:
//   npx tsx test/formats/write-v1.ts RELEASE
// Never run it with a later build to make a test pass. Users' files are not written again either.
// The keys and tokens in it are made by this run, and open nothing else.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { OpenOptions, RunOptions, Surefoot, TaskInput } from "../../src/index.js";
import { startRedis } from "../fleet/redis-server.js";
import { doStep, planOf, serveChat, verifyText } from "../support/chat.js";
import { type Installation, startCommand, startService } from "./doors.js";
import { dumpRedis } from "./redis-dump.js";
import { serveBooks } from "./site.js";
import * as tasks from "./tasks.js";

const OUT = fileURLToPath(new URL("v1", import.meta.url));
/** A job may never open its server's port, so this is one that no test's site is given as a free one. */
const SERVICE_PORT = 7373;
const ROWS = "Name,Account\nMüller & Söhne,00123\nTwin,7.50\nOffline,3\nUnanswered,4\nTwin,7.50\nLast,6\n";

assert(process.argv[2], "Give the folder of a built release.");
const build = resolve(process.argv[2]);
const release: typeof import("../../src/index.js") = await import(pathToFileURL(join(build, "dist/index.js")).href);
const scratch = mkdtempSync(join(tmpdir(), "surefoot-formats-"));
const events = new EventEmitter();
const site = await serveBooks({
  "/signed-in": (_, response) => response.end(() => events.emit("signed-in")),
  "POST /suppliers": ({ form }) => (form.name === "Unanswered" ? events.emit("unanswered") : "<h1>Supplier added</h1>"),
});
const chat = await serveChat([planOf(doStep("click the link ${invoice}"), verifyText("Amount due"))]);
const redis = await startRedis();
const { browser_args } = site;
const files: Installation = { build, browser_args, folder: join(scratch, "files") };
const fleet: Installation = { build, browser_args, folder: join(scratch, "fleet"), redis_url: redis.url };
const markHarmless: RunOptions = { onApproval: async () => ({ approve: true, harmless: true }) };

function write(path: string, content: string | object) {
  writeFileSync(path, typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
}

async function withLibrary(
  { folder, redis_url }: Installation,
  use: (done: (task: TaskInput, options?: RunOptions) => Promise<string>, surefoot: Surefoot) => Promise<void>,
) {
  mkdirSync(folder);
  const options: OpenOptions = { home: join(folder, "home"), env: {}, embeddings: "off", browser_args, redis_url };
  const surefoot = await release.Surefoot.open({ ...options, ...chat.asPlanner });
  await use(async (task, options) => {
    const view = await surefoot.run(task, { unattended: !options?.onApproval, ...options });
    assert.equal(view.status, "done", `${task.name}: ${view.summary}`);
    return view.id;
  }, surefoot).finally(() => surefoot.close());
}

/** Kills a run that has made one commit and waits for approval of a second. */
async function killWhilePaused(installation: Installation) {
  write(join(installation.folder, "two.json"), tasks.twoSuppliers);
  const run = startCommand(installation, "run", "two.json", "--json");
  const tokenAt = (step: number) => run.prints(new RegExp(`(?<="index":${step},.*"token":")[^"]+`));
  await startCommand(installation, "approve", await tokenAt(2), "--json").json();
  const token = await tokenAt(5);
  const id = await run.prints(/t_\w+/);
  await run.stop("SIGKILL");
  rmSync(join(installation.folder, "two.json"));
  return { id, token };
}

async function writeFiles() {
  const ids: Record<string, string> = {};
  await withLibrary(files, async (done, surefoot) => {
    await done(tasks.words);
    ids.rows = await done(tasks.rows, { facts: { invoice: "INV-1042", customer: "Acme" } });
    await done(tasks.form, { facts: { who: "Ada", country: "Japan", delivery: "Post" } });
    await done(tasks.goal, { facts: { invoice: "INV-1041" } });
    await done(tasks.board, { facts: { card: "17" }, ...markHarmless });
    ids.presence = await done(tasks.presence);
    await done(tasks.overview("gone.test"));
    await done(tasks.overview("books.test:8080"));
    await surefoot.run(tasks.supplier, { facts: { name: "Denied", account: "0" }, onApproval: async () => false });
    const finished = once(events, "signed-in").then(() => {});
    await surefoot.login(`${tasks.BOOKS}/login`, "Ann at work", { finished, headed: false });
  });
  await startCommand(files, "forget", "gone.test", "--json").json();

  const service = await startService(files);
  ids.once = (await service.call("/v1/tasks", { body: tasks.ONCE.request, once: tasks.ONCE.key })).body.id;
  assert.equal((await service.settled(ids.once).finally(service.stop)).status, "done");

  // The kills come last, since the next command to read these tasks would give them their endings.
  const paused = await killWhilePaused(files);
  write(join(files.folder, "supplier.json"), tasks.supplier);
  write(join(files.folder, "rows.csv"), ROWS);
  // The third row finds the site down, and the fourth is killed while the server holds its commit.
  let visits = 0;
  site.server.prependListener("request", ({ method, url, socket }) => {
    if (method === "GET" && url === "/suppliers" && ++visits === 3)
      socket.end("HTTP/1.1 503 Busy\r\ncontent-length: 0\r\n\r\n");
  });
  const batch = startCommand(files, "run", "supplier.json", "--rows", "rows.csv", "--approve-all");
  await once(events, "unanswered");
  await batch.stop("SIGKILL");
  cpSync(files.folder, join(OUT, "files"), { recursive: true, filter: (path) => !path.endsWith(".lock") });
  return { ...ids, paused };
}

async function writeFleet() {
  await withLibrary(fleet, async (done) => {
    await done(tasks.board, { facts: { card: "17" }, ...markHarmless });
  });
  const service = await startService(fleet, SERVICE_PORT);
  const queue = async (body: object, once?: string) => (await service.call("/v1/tasks", { body, once })).body.id;
  const board = await queue({ ...tasks.board, facts: { card: "4242" } });
  const everyStep = await queue(tasks.everyStep, tasks.ONCE.key);
  await service.stop();
  const paused = await killWhilePaused(fleet);
  cpSync(fleet.folder, join(OUT, "fleet"), { recursive: true });
  write(join(OUT, "fleet", "redis.json"), await dumpRedis(redis.url));
  return { board, everyStep, paused };
}

try {
  rmSync(OUT, { recursive: true, force: true });
  const ids = { files: await writeFiles(), fleet: await writeFleet() };
  write(join(OUT, "written.json"), { at: new Date().toISOString(), ...ids });
} finally {
  site.close();
  chat.close();
  await redis.close();
  rmSync(scratch, { recursive: true, force: true });
}
