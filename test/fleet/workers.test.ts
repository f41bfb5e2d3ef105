import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FleetWorker, openFleetQueue } from "../../src/fleet/index.js";
import { MASK } from "../../src/secrets/index.js";
import { startService } from "../../src/service/index.js";
import { newUser } from "../cli/support.js";
import { clientOf, PATIENCE, SHOP } from "../service/support.js";
import { everythingIn } from "../support/files.js";
import { openSurefoot, testSite } from "../support/surefoot.js";
import { clientOfRedis, lacksRedis, lapseLeases, testRedis } from "./support.js";

const QUEUE_KEY = "a key for this test";
const [FROM_VARIABLE, SUPPLIED] = ["s3cret-from-variable", "supplied-passw0rd"];

/** Two servers that share nothing but Redis, and a user at a terminal elsewhere. */
async function fleet(routes = {}, saved = (_url: string) => ({})) {
  const redis = await testRedis();
  const site = await testSite({ ...SHOP, "/hook": "", ...routes });
  const settings = { redis_url: redis.url, queue_key: QUEUE_KEY, lease_seconds: 600 };
  const user = newUser({ SUREFOOT_REDIS_URL: redis.url, SUREFOOT_QUEUE_KEY: QUEUE_KEY, SUREFOOT_LEASE_SECONDS: "600" });
  for (const [name, task] of Object.entries(saved(site.url))) user.write(`${name}.json`, task as object);
  async function startServer() {
    const surefoot = await openSurefoot({ ...settings, env: { PIN: FROM_VARIABLE }, webhook_url: `${site.url}/hook` });
    const service = await startService(surefoot, { queue: openFleetQueue, allow: [site.url], tasks: user.folder });
    onTestFinished(() => service.close());
    return clientOf(service.url, service.keys);
  }
  async function startWorker() {
    const worker = await FleetWorker.start(await openSurefoot({ ...settings, step_timeout_seconds: 30 }), { log() {} });
    onTestFinished(() => worker.drain(0));
  }
  const told = () => site.at("/hook").map(({ body }) => JSON.parse(body).event);
  return { redis, site, user, told, startWorker, one: await startServer(), other: await startServer() };
}

describe.skipIf(lacksRedis("the tests of servers and workers together"))("servers and workers", () => {
  test("share a task, its answers, its files and what it taught, and Redis never sees its secrets", async () => {
    const { redis, site, user, told, startWorker, one, other } = await fleet(
      {
        "/": `<form method="post" action="/delete"><label>PIN <input name="pin"></label>
          <label>Password <input name="password" type="password"></label><button>Delete order</button></form>`,
        "POST /delete": '<h1>Order deleted</h1><a href="/receipt.csv">Download receipt</a>',
        "/receipt.csv": (_, response) =>
          void response.writeHead(200, { "content-disposition": "attachment" }).end("receipt-content"),
      },
      (url) => ({
        delete: {
          url,
          facts: { password: null },
          secrets: { pin: { env: "PIN" } },
          steps: [{ enter: { pin: `\${pin}`, password: `\${password}` } }, "delete the order", "download receipt"],
        },
      }),
    );
    const submit = (server: typeof one) => server.api("POST /v1/tasks", { task: "delete" }, { "idempotency-key": "k" });
    const [{ json: first }, { json: repeat }] = await Promise.all([submit(one), submit(other)]);
    const { id } = first;
    expect([repeat.id, (await one.api("GET /v1/tasks")).json.tasks.length]).toEqual([id, 1]);

    await startWorker();
    expect(await other.settled(id)).toMatchObject({ status: "needs_input" });
    await other.api(`POST /v1/tasks/${id}/continue`, { facts: { password: SUPPLIED } });
    const { token } = (await one.settled(id)).pending;
    const changes = [
      { from: "", to: MASK },
      { from: "", to: MASK },
    ];
    expect((await other.approver("GET /v1/approvals")).json.approvals).toMatchObject([{ changes }]);
    expect((await other.approver(`GET /v1/approvals/${token}/screenshot`)).status).toBe(200);
    expect(site.at("/delete")).toEqual([]);
    const answers = [one, other].map((server) =>
      server.approver("POST /v1/approvals/confirm", { token, approve: true }),
    );
    expect((await Promise.all(answers)).map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await one.settled(id)).toMatchObject({ status: "done" });
    expect(site.at("/delete").map(({ form }) => form)).toEqual([{ pin: FROM_VARIABLE, password: SUPPLIED }]);
    expect((await other.api(`GET /v1/tasks/${id}/downloads/0`)).text).toBe("receipt-content");
    await vi.waitFor(
      () => expect(told().sort()).toEqual(["task.done", "task.needs_approval", "task.needs_input"]),
      PATIENCE,
    );

    const stored = everythingIn(redis.folder);
    expect(stored).toContain("Delete order");
    for (const secret of [FROM_VARIABLE, SUPPLIED, QUEUE_KEY, "receipt-content"]) expect(stored).not.toContain(secret);
    expect(await clientOfRedis(redis.url).hget(`surefoot:task:${id}`, "job")).toBeNull();

    expect((await one.api("GET /v1/sites")).json.sites).toHaveLength(1);
    expect((await user.run("forget", site.url)).stdout).toContain("Forgot");
    expect((await other.api("GET /v1/sites")).json.sites).toEqual([]);
  });

  test("a frozen worker's task runs again, and what it was approved to send never leaves; one that sent is not rerun", async () => {
    const { redis, site, user, told, startWorker, one, other } = await fleet({ "POST /delete": () => {} });
    const frozen = user.start("worker");
    const { id, pending } = await one.run({ url: site.url, steps: ["delete the order"] });
    frozen.child.kill("SIGSTOP");
    const { state } = await openSurefoot({ redis_url: redis.url });
    await state.approvals.answer(pending.token, { approve: true, by: "test" });
    await lapseLeases(redis.url);
    expect((await other.api(`GET /v1/tasks/${id}`)).json).toMatchObject({ status: "queued", pending: null });
    await startWorker();
    const again = await other.settled(id);
    expect(again).toMatchObject({ status: "needs_approval" });

    frozen.child.kill("SIGCONT");
    await frozen.shows(/task_let_go/);
    frozen.child.kill("SIGTERM");
    expect((await frozen.ended).code).toBe(0);
    expect(site.at("/delete")).toEqual([]);
    expect((await one.settled(id)).pending.token).toBe(again.pending.token);

    await state.approvals.answer(again.pending.token, { approve: true, by: "test" });
    await vi.waitFor(() => expect(site.at("/delete")).toHaveLength(1), PATIENCE);
    await lapseLeases(redis.url);
    expect(await one.settled(id)).toMatchObject({ status: "outcome_unknown" });
    const events = ["task.needs_approval", "task.needs_approval", "task.outcome_unknown"];
    await vi.waitFor(() => expect(told()).toEqual(events), PATIENCE);
    expect([site.at("/").length, site.at("/delete").length]).toEqual([2, 1]);
  });
});
