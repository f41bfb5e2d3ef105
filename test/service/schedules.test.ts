import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FleetWorker, openFleetQueue } from "../../src/fleet/index.js";
import type { OpenOptions } from "../../src/index.js";
import { startService } from "../../src/service/index.js";
import { parseTask } from "../../src/task/index.js";
import { lacksRedis, testRedis } from "../fleet/support.js";
import { openSurefoot, scratchFolder, testSite } from "../support/surefoot.js";
import { asking, clientOf, PATIENCE } from "./support.js";

/** Monday, a little before seven in Berlin. */
const BEFORE_SEVEN = Date.parse("2031-01-06T05:59:00Z");
const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];

/** Its task waits for a fact, and so lasts until it is cancelled. */
function setUp(shared: OpenOptions = {}) {
  const [home, tasks] = [scratchFolder(), scratchFolder()];
  const task = { ...asking("http://a.test"), schedule: "0 7 * * 1-5", timezone: "Europe/Berlin" };
  writeFileSync(join(tasks, "look-up.json"), JSON.stringify(task));
  vi.setSystemTime(BEFORE_SEVEN);
  onTestFinished(() => void vi.useRealTimers());
  return async function startServer() {
    const surefoot = await openSurefoot({ home, ...shared });
    const service = await startService(surefoot, { tasks, queue: surefoot.redis && openFleetQueue });
    onTestFinished(() => service.close(0));
    const client = await clientOf(service.url, service.keys);
    const history = async () => (await client.approver("GET /v1/inbox/history")).json.tasks;
    const schedule = async () => (await client.approver("GET /v1/inbox/saved-tasks")).json.saved_tasks[0].schedule;
    return { ...client, history, schedule, stop: () => service.close(0) };
  };
}

async function firesOnce(shared: OpenOptions) {
  const startServer = setUp(shared);
  const [one, ...others] = [await startServer(), await startServer(), await startServer()];
  expect(await one.schedule()).toEqual({
    words: "At 07:00, Monday through Friday",
    timezone: "Europe/Berlin",
    next: "2031-01-06T06:00:00.000Z",
  });
  vi.setSystemTime(BEFORE_SEVEN + MINUTE + SECOND);
  await expect
    .poll(one.history, PATIENCE)
    .toMatchObject([{ status: "needs_input", scheduled_for: "2031-01-06T06:00:00.000Z" }]);
  await expect
    .poll(others[0].schedule, PATIENCE)
    .toMatchObject({ next: "2031-01-07T06:00:00.000Z", last: { status: "needs_input" } });

  vi.setSystemTime(BEFORE_SEVEN + DAY + MINUTE + SECOND);
  await expect
    .poll(one.schedule, PATIENCE)
    .toMatchObject({ last: { code: "missed_run", reason: expect.stringMatching(/7 Jan 2031.*07:00.*had not ended/) } });
  await one.api(`POST /v1/tasks/${(await one.history())[1].id}/cancel`);
  vi.setSystemTime(BEFORE_SEVEN + 2 * DAY + MINUTE + SECOND);
  await expect.poll(one.schedule, PATIENCE).toMatchObject({ last: { status: "needs_input" } });
  await Promise.all(others.map(({ stop }) => stop()));
  expect((await one.history()).map(({ code }) => code)).toEqual([undefined, "missed_run", "cancelled"]);
}

test("three servers on one home start a task once in its time zone, and not while it is still under way", () =>
  firesOnce({}));

describe.skipIf(lacksRedis("the test of schedules on Redis"))("on Redis", () => {
  test("they do the same", async () => {
    const shared = { redis_url: (await testRedis()).url, queue_key: "a key for this test", lease_seconds: 600 };
    const worker = await FleetWorker.start(await openSurefoot(shared), { log() {} });
    onTestFinished(() => worker.drain(0));
    await firesOnce(shared);
  });
});

test("runs that fell while no server was up are reported once and not made up for, but one just due is started", async () => {
  const chat = await testSite({ "/": "ok" });
  const startServer = setUp({ notify_url: chat.url });
  await (await startServer()).stop();
  vi.setSystemTime(BEFORE_SEVEN + 2 * DAY + 5 * MINUTE);
  const late = await startServer();
  await late.stop();
  await vi.waitFor(() => expect(chat.received).toHaveLength(1), PATIENCE);
  expect(JSON.parse(chat.received[0].body).text).toMatch(
    /look-up\* failed\n> 3 runs were missed from 6 Jan 2031.*07:00/,
  );
  vi.setSystemTime(BEFORE_SEVEN + 3 * DAY + MINUTE + 30 * SECOND);
  const prompt = await startServer();
  await expect.poll(prompt.history, PATIENCE).toMatchObject([{ status: "needs_input" }, { code: "missed_run" }]);
  expect(
    (await prompt.api("POST /v1/tasks", { ...asking("http://a.test"), schedule: "* * * * *" })).json.error.code,
  ).toBe("not_allowed");
});

test("a run that a stopped server left is not taken up days later", async () => {
  const startServer = setUp();
  const first = await startServer();
  vi.setSystemTime(BEFORE_SEVEN + MINUTE + SECOND);
  await expect.poll(first.history, PATIENCE).toMatchObject([{ status: "needs_input" }]);
  await first.stop();
  vi.setSystemTime(BEFORE_SEVEN + 20 * DAY);
  await expect
    .poll((await startServer()).history, PATIENCE)
    .toMatchObject([{ code: "missed_run" }, { code: "missed_run" }]);
});

test.each([
  [{ schedule: "every day" }, /"every day" is not a schedule/],
  [{ schedule: "0 25 * * *" }, /is not a schedule.*hour/],
  [{ schedule: "0 7 30 2 *" }, /never comes/],
  [{ schedule: "07:00" }, /time of day/],
  [{ timezone: "Berlin" }, /must be the name of a time zone/],
])("%j is refused", (keys, message) => {
  expect(() => parseTask({ ...asking("http://a.test"), ...keys })).toThrow(message);
});

test("the browser is in the task's time zone", async () => {
  const site = await testSite({
    "/": "<script>document.write(Intl.DateTimeFormat().resolvedOptions().timeZone)</script>",
  });
  const task = { url: site.url, timezone: "Pacific/Auckland", steps: [{ verify: { text: "Pacific/Auckland" } }] };
  expect(await (await openSurefoot()).run(task)).toMatchObject({ status: "done" });
});
