import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FleetWorker, openFleetQueue } from "../../src/fleet/index.js";
import { loadSettings } from "../../src/index.js";
import { TaskService } from "../../src/service/index.js";
import { connect } from "../../src/store/redis/index.js";
import { asking, PATIENCE } from "../service/support.js";
import { approval, commit, taskRecord } from "../store/samples.js";
import { openSurefoot, scratchFolder } from "../support/surefoot.js";
import { DURABLE, freePort } from "./redis-server.js";
import { clientOfRedis, lacksRedis, lapseLeases, testRedis } from "./support.js";

const never = new AbortController().signal;
const YES = { approve: true, by: "test" };
const refusalOf = (opening: Promise<unknown>) => opening.then(expect.unreachable, (error) => error);
const lasting = () => approval({ expires_at: new Date(Date.now() + 900_000).toISOString() });

test("without redis_url, no Redis library loads and a worker says what it needs", () => {
  const folder = scratchFolder();
  const probe = join(folder, "probe.cjs");
  writeFileSync(probe, 'process.on("exit", () => console.log(Object.keys(require.cache).join("\\n")));');
  const worker = (env: object) =>
    spawnSync(process.execPath, ["-r", probe, "dist/cli/main.js", "worker"], {
      env: { SUREFOOT_HOME: folder, ...env },
      encoding: "utf8",
    });
  const { status, stdout, stderr } = worker({});
  expect([status, stderr]).toEqual([2, expect.stringContaining("redis_url is not set")]);
  expect(stdout).not.toMatch(/ioredis|bullmq/);
  return freePort().then((port) => {
    const unreachable = worker({ SUREFOOT_REDIS_URL: `redis://:hunter22@127.0.0.1:${port}` });
    expect(unreachable.stdout).toMatch(/ioredis/);
    expect(unreachable.stderr).toContain(`Cannot reach Redis at 127.0.0.1:${port}: ECONNREFUSED`);
    expect([unreachable.status, unreachable.stderr.includes("hunter22")]).toEqual([1, false]);
  });
});

test.each(["redis://ann:1234/hunter@cache", "redis://ann:1234#hunter@cache", "redis://:50%hunter@cache", "redis://"])(
  "%s is refused without being shown",
  (redis_url) => {
    expect(() => loadSettings({ home: scratchFolder(), env: {}, redis_url })).toThrow(
      /^The option redis_url is not valid\.$/,
    );
  },
);

describe.skipIf(lacksRedis("the tests of a Redis that is set up wrongly or restarts"))("with Redis", () => {
  test("one that can lose data is refused, unless the checks are turned off", async () => {
    const { url } = await testRedis(["--maxmemory-policy", "allkeys-lru"]);
    const { message, hint } = await refusalOf(openSurefoot({ redis_url: url }));
    expect(message).toContain('"appendonly no", "appendfsync everysec", "maxmemory-policy allkeys-lru"');
    expect(hint).toContain('"appendonly yes", "appendfsync always", "maxmemory-policy noeviction"');
    expect(await (await openSurefoot({ redis_url: url, redis_checks: false })).state.tasks.list(1)).toEqual([]);
  });

  test("a password works and is never shown, and settings that cannot be seen are named", async () => {
    const { port } = await testRedis([...DURABLE, "--requirepass", "p@ss/word", "--rename-command", "CONFIG", ""]);
    const open = (password: string, onNotice = vi.fn()) =>
      openSurefoot({ redis_url: `redis://:${password}@127.0.0.1:${port}/2`, onNotice });
    for (const wrong of ["hunter22", ""]) {
      const { message, hint } = await refusalOf(open(wrong));
      expect([message.includes("hunter22"), hint]).toEqual([false, expect.stringContaining("password in redis_url")]);
    }
    const onNotice = vi.fn();
    await open("p%40ss%2Fword", onNotice);
    expect(onNotice.mock.calls).toEqual([[expect.stringContaining('it has "appendfsync always"')]]);
  });

  test("a database that does not exist, or holds a newer format, is refused", async () => {
    const { url } = await testRedis();
    expect((await refusalOf(openSurefoot({ redis_url: `${url}/99` }))).message).toContain("DB index");
    await clientOfRedis(url).set("surefoot:format", 2);
    expect((await refusalOf(openSurefoot({ redis_url: url }))).code).toBe("newer_format");
  });

  test("a holder that was taken for dead can write nothing more for its task, and can start another", async () => {
    const { url } = await testRedis();
    const [{ state: frozen }, { state: other }] = [
      await openSurefoot({ redis_url: url }),
      await openSurefoot({ redis_url: url }),
    ];
    const asked = lasting();
    await frozen.tasks.save(taskRecord("t_1", "needs_approval"));
    await frozen.approvals.open(asked);
    await lapseLeases(url);
    expect((await other.tasks.get("t_1")).view.summary).toContain("Nothing irreversible was sent");
    await expect(other.approvals.answer(asked.token, YES)).rejects.toMatchObject({ code: "token_void" });
    await frozen.tasks.save(taskRecord("t_2", "running"));
    const fenced = { code: "interrupted" };
    await expect(frozen.journal.record("t_1", commit("1", "released"))).rejects.toMatchObject(fenced);
    await expect(frozen.approvals.open(lasting())).rejects.toMatchObject(fenced);
    await expect(frozen.tasks.save(taskRecord("t_1", "done"))).rejects.toMatchObject(fenced);
    expect((await other.tasks.list(2)).map(({ view }) => view.status)).toEqual(["running", "failed"]);
    expect(await other.journal.commits("t_1")).toEqual([]);
  });

  test("a restart loses no commit, wait or audit entry, even when the leases ran out meanwhile", async () => {
    const redis = await testRedis();
    const open = async () => (await openSurefoot({ redis_url: redis.url, lease_seconds: 600 })).state;
    const [runner, other] = [await open(), await open()];
    const asked = lasting();
    await runner.tasks.save(taskRecord("t_1", "needs_approval"));
    await runner.approvals.open(asked);
    const outcome = runner.approvals.outcome(asked.token, never);
    await runner.journal.record("t_1", commit("1", "released"));
    await lapseLeases(redis.url);
    await redis.kill();
    const duringOutage = runner.journal.record("t_1", commit("2", "released"));
    await redis.start();
    await Promise.all([duringOutage, other.approvals.answer(asked.token, YES)]);
    expect(await outcome).toEqual({ kind: "answered", answer: YES });
    expect(await other.journal.commits("t_1")).toHaveLength(2);
    const audit = await clientOfRedis(redis.url).xrange("surefoot:audit", "-", "+");
    expect(audit.map(([, [, entry]]) => JSON.parse(entry).event)).toEqual(["opened", "approved"]);
  });

  test("a copy of a connection, as BullMQ makes, closes with its link during an outage", async () => {
    const redis = await testRedis();
    const link = await connect(redis.url);
    const copy = link.connection().duplicate();
    await redis.kill();
    link.close();
    await vi.waitFor(() => expect(copy.status).toBe("end"), PATIENCE);
  });

  test("a token is void once its task has ended, even if it could not be withdrawn", async () => {
    const { state } = await openSurefoot({ redis_url: (await testRedis()).url });
    const asked = lasting();
    await state.approvals.open(asked);
    await state.tasks.save(taskRecord("t_1", "cancelled"));
    await expect(state.approvals.answer(asked.token, YES)).rejects.toMatchObject({ code: "token_void" });
  });

  async function queueWithOneJob() {
    const { url } = await testRedis();
    const settings = { redis_url: url, queue_key: "the first queue key" };
    const service = await TaskService.open(await openSurefoot(settings), { queue: openFleetQueue, allow: ["a.test"] });
    onTestFinished(() => service.drain());
    const { id } = await service.submit(asking("http://a.test"));
    const startWorker = async (changes = {}, limits = {}) => {
      const worker = await FleetWorker.start(await openSurefoot({ ...settings, ...changes }), { log() {}, limits });
      onTestFinished(() => worker.drain(0));
      return worker;
    };
    const reaches = (view: object) =>
      vi.waitFor(async () => expect((await service.get(id)).view).toMatchObject(view), PATIENCE);
    return { url, service, id, startWorker, reaches };
  }

  test("a worker with another key, or none, does not start", async () => {
    const { startWorker } = await queueWithOneJob();
    await expect(startWorker({ queue_key: "some other queue key" })).rejects.toThrow("The setting queue_key is not");
    await expect(startWorker({ queue_key: undefined })).rejects.toThrow("queue_key is not set");
  });

  test("a stopping worker hands its task back, and a task that keeps losing its worker ends", async () => {
    const { url, service, id, startWorker, reaches } = await queueWithOneJob();
    const first = await startWorker();
    await reaches({ status: "needs_input" });
    await first.drain(60_000);
    await reaches({ status: "queued" });
    await startWorker();
    await reaches({ status: "needs_input" });
    expect((await service.get(id)).timeline).toMatchObject([{ text: expect.stringContaining("will run again") }]);
    for (let deaths = 0; deaths < 5; deaths++) {
      await reaches({ status: "needs_input" });
      await lapseLeases(url);
    }
    await reaches({ status: "failed", error: { code: "interrupted" } });
    expect(await service.queue.get(id)).toBeUndefined();
  });

  test("a site's limit holds when only a worker sets it", async () => {
    const { service, id, startWorker, reaches } = await queueWithOneJob();
    const statusAfter = async (task: string, ms: number) => (await service.wait(task, ms)).status;
    const second = await service.submit(asking("http://a.test"));
    const elsewhere = await service.submit(asking("http://a.test:8080"));
    await startWorker({ site_concurrency: 1 });
    await reaches({ status: "needs_input" });
    expect([await statusAfter(elsewhere.id, 45_000), await statusAfter(second.id, 0)]).toEqual([
      "needs_input",
      "queued",
    ]);
    await service.cancel(id);
    expect(await statusAfter(second.id, 45_000)).toBe("needs_input");
  });

  test("a task that is denied as its worker dies is not run again", async () => {
    const { url, service, id } = await queueWithOneJob();
    const { state } = service.surefoot;
    const client = clientOfRedis(url);
    const asked = { ...lasting(), task_id: id };
    // This state stands in for a worker that has claimed the task, and never reads the answer.
    await client.hdel(`surefoot:task:${id}`, "owner");
    await state.tasks.save(taskRecord(id, "needs_approval"));
    await state.approvals.open(asked);
    await state.approvals.answer(asked.token, { ...YES, approve: false });
    await lapseLeases(url);
    expect([(await service.get(id)).view.status, await service.queue.get(id)]).toEqual(["cancelled", undefined]);
  });

  test("a paused task that had to keep its slot gives it up once there is room for its page", async () => {
    const { service, id, startWorker } = await queueWithOneJob();
    const [second, third] = [
      await service.submit(asking("http://a.test")),
      await service.submit(asking("http://a.test")),
    ];
    await startWorker({}, { concurrency: 1, waiting: 1 });
    expect((await service.wait(second.id, 45_000)).status).toBe("needs_input");
    expect((await service.get(third.id)).view.status).toBe("queued");
    await service.cancel(id);
    expect((await service.wait(third.id, 45_000)).status).toBe("needs_input");
  });

  test("pruning spares the downloads of tasks that were run without Redis", async () => {
    const { service } = await queueWithOneJob();
    const folders = ["", "redis"].map((one) =>
      join(service.surefoot.settings.home, "downloads", one, "t_0123456789ab"),
    );
    for (const folder of folders) mkdirSync(folder, { recursive: true });
    await service.queue.prune();
    expect(folders.map(existsSync)).toEqual([true, false]);
  });

  test("a ticket that is lost is issued again", async () => {
    const { url, startWorker, reaches } = await queueWithOneJob();
    const client = clientOfRedis(url);
    await vi.waitFor(async () => expect(await client.llen("surefoot:bull:tickets:wait")).toBe(1), PATIENCE);
    await client.del(...(await client.keys("surefoot:bull:*")), "surefoot:sweeping");
    await startWorker();
    await reaches({ status: "needs_input" });
  });
});
