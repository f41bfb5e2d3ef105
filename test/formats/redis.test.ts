import { expect, onTestFinished, test } from "vitest";
import { hasRedis, startRedis } from "../fleet/redis-server.js";
import { openFixture, written } from "./fixtures.js";
import { dumpRedis, restoreRedis } from "./redis-dump.js";
import * as tasks from "./tasks.js";

const ids = written.fleet;

test.skipIf(!hasRedis)("a worker runs the jobs that the release queued, with what it left in Redis", async () => {
  const redis = await startRedis();
  onTestFinished(redis.close);
  const { site, read, command, service } = await openFixture("fleet", redis.url);
  const dump = JSON.parse(read("redis.json"));
  await restoreRedis(redis.url, dump);
  const [{ call, settled }] = await Promise.all([service(), command("worker").prints(/taking tasks/)]);

  expect(await settled(ids.board)).toMatchObject({ status: "done", usage: { decisions: 0, remembered: 7 } });
  expect(site.boardWrites()).toEqual(tasks.BOARD_WRITES);

  expect(await settled(ids.everyStep)).toMatchObject({
    status: "needs_approval",
    pending: { target: "Bank statement" },
    values: { amount: "$96.50", invoices: [{ number: "INV-1041", amount: "1,280.00" }, {}, {}] },
  });
  expect(site.seen()).toEqual([
    "country=Japan",
    "looked",
    "pin INV-1043",
    "preview INV-1041",
    "preview INV-1042",
    "word=open-sesame",
  ]);
  const again = await call("/v1/tasks", { body: tasks.everyStep, once: tasks.ONCE.key });
  expect(again).toMatchObject({ replayed: true, body: { id: ids.everyStep } });
  await call("/v1/approvals/confirm", { body: { token: again.body.pending.token, approve: true } });
  await expect.poll(async () => (await settled(ids.everyStep)).status, { timeout: 30_000 }).toBe("done");
  expect(site.at("/statement")).toHaveLength(1);

  const late = await call("/v1/approvals/confirm", { body: { token: ids.paused.token, approve: true } });
  expect(late.body.error.code).toBe("token_void");
  const history = (await call("/v1/tasks")).body.tasks;
  expect(history.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "two-suppliers failed",
    "every-step done",
    "board done",
    "board done",
  ]);
  expect(history[0].error.message).toContain(`gone through: POST ${tasks.BOOKS}/suppliers (step 2)`);
  expect(site.suppliers()).toEqual([]);
  expect((await dumpRedis(redis.url))["surefoot:audit"]).toMatchObject(dump["surefoot:audit"]);
});
