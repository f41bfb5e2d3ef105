import { createHmac } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startService } from "../../src/service/index.js";
import { openState } from "../../src/store/index.js";
import { commit, taskRecord } from "../store/samples.js";
import { openSurefoot, testSite } from "../support/surefoot.js";
import { queueContract } from "./queue-contract.js";
import { asking, deletion, openService, PATIENCE, type Setup, SHOP } from "./support.js";

queueContract(async () => ({}));

async function service(setup: Setup) {
  const it = await openService(setup);
  onTestFinished(it.close);
  return it;
}

test("a paused task gives up its slot, a full queue answers 429, and a drain lets running work finish", async () => {
  let release = () => {};
  const released = new Promise<string>((resolve) => {
    release = () => resolve("<h1>Orders</h1>");
  });
  const it = await service({
    routes: { ...SHOP, "/slow": () => released },
    service: { limits: { concurrency: 1, waiting: 2 } },
  });
  const slow = { url: `${it.site.url}/slow`, steps: [{ verify: { text: "Orders" } }] };
  const paused = await it.run(asking(it.site.url));
  const running = await it.start(slow);
  await vi.waitFor(() => expect(it.site.at("/slow")).toHaveLength(1), PATIENCE);
  const unwanted = await it.start(slow);

  const retry = () => it.api("POST /v1/tasks", slow, { "idempotency-key": "again" });
  const full = await retry();
  expect([full.status, full.headers.has("retry-after")]).toEqual([429, true]);
  expect(full.json.error.message).toContain("at most 2");
  expect((await it.api(`GET /v1/tasks/${unwanted}?wait=0.05`)).json.status).toBe("queued");
  expect((await it.api(`POST /v1/tasks/${unwanted}/cancel`)).json.status).toBe("cancelled");
  const queued = (await retry()).json;
  expect(queued.status).toBe("queued");

  const closed = it.service.close(50_000);
  expect((await it.api("POST /v1/tasks", slow)).status).toBe(503);
  expect((await it.call("", "GET /healthz")).status).toBe(503);
  for (const { id } of [paused, queued])
    await expect.poll(async () => (await it.api(`GET /v1/tasks/${id}`)).json.status, PATIENCE).toBe("queued");
  release();
  await closed;
  expect((await it.surefoot.state.tasks.get(running)).view.status).toBe("done");
  expect(it.site.at("/slow")).toHaveLength(1);
});

test("a task that nobody answers ends, and the webhook hears of both, signed and in order, through a retry", async () => {
  const hook = await testSite({
    "/hook": (_, response) =>
      void response.writeHead(hook.received.length === 1 ? 503 : 204, { "retry-after": "0" }).end(),
  });
  const it = await service({
    service: { limits: { unansweredMs: 50 } },
    settings: { webhook_url: `${hook.url}/hook` },
  });
  const id = await it.start({ ...asking(it.site.url), name: "Zoë’s", secrets: { pin: { value: "4711-0815" } } });
  await vi.waitFor(() => expect(hook.received).toHaveLength(3), PATIENCE);

  const events = hook.received.map(({ body }) => JSON.parse(body));
  expect(events.map(({ event }) => event)).toEqual(["task.needs_input", "task.needs_input", "task.cancelled"]);
  expect(events[1].id).toBe(events[0].id);
  expect(events[2].task).toMatchObject({ id, error: { code: "unanswered" } });
  const secret = readFileSync(join(it.surefoot.settings.home, "webhook_secret"), "utf8").trim();
  for (const { body, headers } of hook.received) {
    expect(headers["x-surefoot-signature"]).toBe(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
    expect(body).not.toContain("4711");
  }
});

test("the webhook and both keys' routes give an approval's subject and changes", async () => {
  const hook = await testSite({ "/hook": "" });
  const it = await service({ settings: { webhook_url: `${hook.url}/hook` } });
  const told = { subject: "Orders", changes: [{ field: "Note", from: "", to: "duplicate" }] };
  expect(await it.settled(await it.start(deletion(it.site.url)))).toMatchObject({ pending: told, withheld: [] });
  expect((await it.approver("GET /v1/approvals")).json.approvals).toMatchObject([told]);
  await vi.waitFor(() => expect(hook.received).toHaveLength(1), PATIENCE);
  expect(JSON.parse(hook.received[0].body).task.pending).toMatchObject(told);
});

test("a service that starts tells the webhook, once, of a task whose process was killed", async () => {
  const hook = await testSite({ "/hook": "" });
  const surefoot = await openSurefoot({ webhook_url: `${hook.url}/hook` });
  const gone = openState({ home: surefoot.settings.home });
  await gone.tasks.save(taskRecord("t_1", "running", new Date()));
  await gone.journal.record("t_1", commit("1", "released"));
  await gone.close();
  await (await startService(surefoot)).close();
  await vi.waitFor(() => expect(hook.received).toHaveLength(1), PATIENCE);
  await surefoot.close();
  expect(hook.received.map(({ body }) => JSON.parse(body).event)).toEqual(["task.outcome_unknown"]);
});

test("starting the service prunes old tasks with their downloads and idempotency keys, and nothing else", async () => {
  const it = await service({});
  const { home } = it.surefoot.settings;
  const ids: string[] = [];
  for (const key of ["old", "new"]) {
    const { id } = (await it.api("POST /v1/tasks", asking(it.site.url), { "idempotency-key": key })).json;
    await it.api(`POST /v1/tasks/${id}/cancel`);
    mkdirSync(join(home, "downloads", id), { recursive: true });
    ids.push(id);
    if (key === "old") vi.setSystemTime(Date.now() + 31 * 86_400_000);
    onTestFinished(() => void vi.useRealTimers());
  }
  mkdirSync(join(home, "downloads", "mine"));
  await (await startService(it.surefoot)).close();
  expect((await it.api("GET /v1/tasks")).json.tasks).toMatchObject([{ id: ids[1] }]);
  expect(readdirSync(join(home, "downloads")).sort()).toEqual(["mine", ids[1]]);
  expect(readdirSync(join(home, "idempotency"))).toHaveLength(1);
});
