import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import type { OpenOptions } from "../../src/index.js";
import { type ServiceOptions, startService } from "../../src/service/index.js";
import { openState } from "../../src/store/index.js";
import { commit, taskRecord } from "../store/samples.js";
import { everythingIn } from "../support/files.js";
import { openSurefoot, scratchFolder, testSite } from "../support/surefoot.js";
import { asking, clientOf, deletion, PATIENCE, SHOP } from "./support.js";

async function serverOn(home: string, settings: OpenOptions = {}, options: ServiceOptions = {}) {
  const surefoot = await openSurefoot({ home, step_timeout_seconds: 30, onNotice() {}, ...settings });
  const service = await startService(surefoot, { allow: ["*.test"], ...options });
  const stop = () => service.close(0).then(() => surefoot.close());
  onTestFinished(() => service.close(0));
  return { ...(await clientOf(service.url, service.keys)), stop };
}

test("a restart runs paused and queued tasks again, with their secrets encrypted meanwhile and no false ending told", async () => {
  const site = await testSite({ ...SHOP, "/hook": "" });
  const [home, settings] = [scratchFolder(), { webhook_url: `${site.url}/hook`, site_concurrency: 1 }];
  const first = await serverOn(home, settings, { allow: [site.url] });
  const paused = await first.run({ ...deletion(site.url, "${pin}"), secrets: { pin: { value: "s3cret-4711" } } });
  const queued = await first.start(deletion(site.url, "second"));
  await first.stop();
  expect(readdirSync(join(home, "jobs"))).toHaveLength(2);
  expect(everythingIn(home)).not.toContain("s3cret-4711");

  const second = await serverOn(home, settings, { allow: [site.url] });
  const confirm = (token: string) => second.approver("POST /v1/approvals/confirm", { token, approve: true });
  expect((await confirm(paused.pending.token)).json.error.code).toBe("token_void");
  for (const id of [paused.id, queued]) {
    await confirm((await second.settled(id)).pending.token);
    expect(await second.settled(id)).toMatchObject({ status: "done" });
  }
  expect(site.at("/delete").map(({ form }) => form.note)).toEqual(["s3cret-4711", "second"]);
  expect((await second.approver(`GET /v1/inbox/tasks/${paused.id}`)).text).toContain("will run again");
  await second.stop();
  const told = site.at("/hook").map(({ body }) => JSON.parse(body).task);
  expect(told.filter(({ id }) => id === paused.id).map(({ status }) => status)).toEqual([
    "needs_approval",
    "needs_approval",
    "done",
  ]);
  expect([readdirSync(join(home, "jobs")), readdirSync(join(home, "events"))]).toEqual([[], []]);
});

test("a kept task may reach only what the server that takes it up allows", async () => {
  const [site, home] = [await testSite(SHOP), scratchFolder()];
  const first = await serverOn(home, {}, { allow: [site.url] });
  const { id } = await first.run(asking(site.url));
  await first.stop();
  const second = await serverOn(home);
  await second.settled(id);
  await second.api(`POST /v1/tasks/${id}/continue`, { facts: { order: "7" } });
  expect(await second.settled(id)).toMatchObject({ status: "failed", error: { code: "unreachable" } });
  expect(site.received).toEqual([]);
});

test("a task waits for a server with its key, and can be cancelled while none runs", async () => {
  const home = scratchFolder();
  const first = await serverOn(home, { queue_key: "the first key of this test" });
  const [kept, unwanted] = [await first.run(asking("http://a.test")), await first.run(asking("http://a.test"))];
  await first.stop();
  const logged: string[] = [];
  await (
    await serverOn(
      home,
      { queue_key: "another key altogether" },
      { log: (...line) => logged.push(JSON.stringify(line)) },
    )
  ).stop();
  expect(logged.join()).toContain(`Task ${kept.id} was stored under another queue_key`);
  await openState({ home }).mailbox.send(unwanted.id, { kind: "cancel" });
  const last = await serverOn(home, { queue_key: "the first key of this test" });
  expect([(await last.settled(kept.id)).status, (await last.settled(unwanted.id)).status]).toEqual([
    "needs_input",
    "cancelled",
  ]);
});

test("two servers on one home make one task of one Idempotency-Key, and either answers it", async () => {
  const home = scratchFolder();
  const servers = [await serverOn(home), await serverOn(home)];
  const ids: string[] = [];
  for (let turn = 0; turn < 10; turn++) {
    const replies = servers.map(({ api }) =>
      api("POST /v1/tasks", asking("http://a.test"), { "idempotency-key": `k${turn}` }),
    );
    const [one, other] = await Promise.all(replies);
    expect([one.status, other.status, other.json.id]).toEqual([201, 201, one.json.id]);
    ids.push(one.json.id);
  }
  expect((await servers[0].api("GET /v1/tasks")).json.tasks).toHaveLength(10);
  for (const [at, server] of servers.entries()) {
    await server.settled(ids[at]);
    expect((await server.api(`POST /v1/tasks/${ids[at]}/continue`, { facts: { order: "7" } })).status).toBe(200);
  }
  await servers[0].stop();
  for (const id of ids.slice(2))
    await expect.poll(() => servers[1].settled(id), PATIENCE).toMatchObject({ status: "needs_input" });
});

test("events outlast a receiver that is down and a restart, keep their ids and order, and go to no other address", async () => {
  let isUp = false;
  const hook = await testSite({
    "/hook": (_, response) => void response.writeHead(isUp ? 204 : 404).end(),
    "/other": "",
  });
  const [home, settings] = [scratchFolder(), { webhook_url: `${hook.url}/hook` }];
  const first = await serverOn(home, settings);
  const { id } = await first.run(asking("http://a.test"));
  await first.api(`POST /v1/tasks/${id}/cancel`);
  await vi.waitFor(() => expect(hook.received.length).toBeGreaterThan(1), PATIENCE);
  await first.stop();
  await (await serverOn(home, { webhook_url: `${hook.url}/other` })).stop();
  const refused = hook.received.splice(0).map(({ path, body }) => `${path} ${JSON.parse(body).id}`);
  isUp = true;
  await serverOn(home, settings);
  await vi.waitFor(() => expect(hook.received).toHaveLength(2), PATIENCE);
  const events = hook.received.map(({ body }) => JSON.parse(body));
  expect(events.map(({ event }) => event)).toEqual(["task.needs_input", "task.cancelled"]);
  expect([...new Set(refused)]).toEqual([`/hook ${events[0].id}`]);
});

/** Makes the one process under this home look as if it had been frozen for long in another container. */
function silence(home: string) {
  const owner = join(home, "owners", readdirSync(join(home, "owners"))[0]);
  writeFileSync(owner, JSON.stringify({ ...JSON.parse(readFileSync(owner, "utf8")), scope: "another container" }));
  utimesSync(owner, 1, 1);
}

test.each(["only been read", "been taken over"])(
  "a task that has %s while its server was silent is done once, and no other ending is told",
  async (what) => {
    const site = await testSite({ ...SHOP, "/hook": "" });
    const [home, settings] = [scratchFolder(), { webhook_url: `${site.url}/hook` }];
    const first = await serverOn(home, settings, { allow: [site.url] });
    const { id } = await first.run(deletion(site.url));
    const reader = openState({ home });
    onTestFinished(() => reader.close());
    silence(home);
    expect((await reader.tasks.get(id)).view.status).toBe("queued");
    if (what === "been taken over") {
      reader.jobs.adopt(id);
      await reader.approvals.list();
      reader.jobs.release(id);
    }
    await vi.waitFor(async () => {
      const { pending, status } = await first.settled(id);
      if (pending) await first.approver("POST /v1/approvals/confirm", { token: pending.token, approve: true });
      expect(status).toBe("done");
    }, PATIENCE);
    await first.stop();
    const told = site.at("/hook").map(({ body }) => JSON.parse(body).task.status);
    expect([told.filter((status) => status !== "needs_approval"), site.at("/delete").length]).toEqual([["done"], 1]);
  },
);

test("a job that could not be taken over for want of a disk is taken over later", async () => {
  const home = scratchFolder();
  await holdAndGo(home, "needs_input");
  const next = openState({ home });
  onTestFinished(() => next.close());
  mkdirSync(join(home, "journal", "t_1.closed"), { recursive: true });
  expect(() => next.jobs.adopt("t_1")).toThrow("Cannot read");
  rmSync(join(home, "journal", "t_1.closed"), { recursive: true });
  expect([next.jobs.abandoned(), next.jobs.adopt("t_1").record.view.status, next.jobs.abandoned()]).toEqual([
    ["t_1"],
    "queued",
    [],
  ]);
});

/** A process that holds a job and then goes, having done what `meanwhile` does. */
async function holdAndGo(home: string, status: string, meanwhile = async (_: ReturnType<typeof openState>) => {}) {
  const state = openState({ home });
  if (!state.jobs.adopt("t_1")) await state.jobs.keep("t_1", "sealed");
  await state.tasks.save(taskRecord("t_1", status, new Date()));
  await meanwhile(state);
  await state.close();
  return (await openState({ home }).tasks.get("t_1")).view.status;
}

test.each([
  ["has sent nothing", "queued", async () => {}],
  ["had a commit kept back", "queued", (state) => state.journal.record("t_1", commit("1", "unsent"))],
  ["has released a commit", "outcome_unknown", (state) => state.journal.record("t_1", commit("1", "released"))],
  ["has had a commit answered", "failed", (state) => state.journal.record("t_1", commit("1", "answered"))],
  ["was being cancelled", "cancelled", (state) => state.mailbox.send("t_1", { kind: "cancel" })],
])("a job that %s when its process goes is %s, and one server takes it over", async (_, status, meanwhile) => {
  const home = scratchFolder();
  expect(await holdAndGo(home, "running", meanwhile)).toBe(status);
  const [one, other] = [openState({ home }), openState({ home })];
  expect([one.jobs.adopt("t_1").record.view.status, other.jobs.adopt("t_1")]).toEqual([status, undefined]);
  await one.close();
});

test("a job is given up after five deaths while it ran, however many there were while it waited", async () => {
  const home = scratchFolder();
  const statuses = [];
  for (const status of [...Array(6).fill("needs_approval"), ...Array(5).fill("running")])
    statuses.push(await holdAndGo(home, status));
  expect(statuses).toEqual([...Array(10).fill("queued"), "failed"]);
});

test("a holder that wakes after its job was taken over can neither send nor write, and hides no commit", async () => {
  const home = scratchFolder();
  const [frozen, next] = [openState({ home }), openState({ home })];
  onTestFinished(() => Promise.all([frozen.close(), next.close()]).then(() => {}));
  await frozen.jobs.keep("t_1", "sealed");
  await frozen.tasks.save(taskRecord("t_1", "running"));
  silence(home);
  expect(next.jobs.adopt("t_1").record.view.status).toBe("queued");
  await next.journal.record("t_1", commit("1", "released"));
  await expect(frozen.journal.record("t_1", commit("1", "released"))).rejects.toMatchObject({ code: "interrupted" });
  await expect(frozen.tasks.save(taskRecord("t_1", "failed"))).rejects.toMatchObject({ code: "interrupted" });
  frozen.jobs.drop("t_1");
  expect(next.jobs.sealed("t_1")).toBe("sealed");
  expect((await next.journal.commits("t_1")).map(({ state }) => state)).toEqual(["released", "unsent"]);
});
