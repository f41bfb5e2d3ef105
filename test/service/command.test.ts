import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { newUser, onLinux } from "../cli/support.js";
import { testSite } from "../support/surefoot.js";
import { asking, clientOf, deletion, PATIENCE, SHOP } from "./support.js";

async function serve(user: ReturnType<typeof newUser>, ...args: string[]) {
  const process = user.start("serve", "--port", "0", ...args);
  const [, url] = await process.shows(/listening on (http:\/\/127\.0\.0\.1:\d+)\n/);
  const [api, approver] = ["api_key", "approver_key"].map((name) => readFileSync(join(user.home, name), "utf8").trim());
  return { ...process, keys: { api, approver }, ...(await clientOf(url, { api, approver })) };
}

test.runIf(onLinux)(
  "after kill -9, a restart keeps keys and history, runs again what had sent nothing, and tells what had",
  async () => {
    const site = await testSite({ ...SHOP, "POST /delete": () => new Promise(() => {}) });
    const user = newUser({ SUREFOOT_STEP_TIMEOUT_SECONDS: "50" });
    const first = await serve(user, "--allow", `127.0.0.1:${site.port}`);
    expect(statSync(join(user.home, "approver_key")).mode & 0o077).toBe(0);
    const once = (to) => to.api("POST /v1/tasks", deletion(site.url), { "idempotency-key": "order 7" });
    const sent = await first.settled((await once(first)).json.id);
    const waiting = await first.run(asking(site.url));
    await first.approver("POST /v1/approvals/confirm", { token: sent.pending.token, approve: true });
    await vi.waitFor(() => expect(site.at("/delete")).toHaveLength(1), PATIENCE);
    first.child.kill("SIGKILL");
    await first.ended;

    const second = await serve(user, "--allow", `127.0.0.1:${site.port}`);
    expect(second.keys).toEqual(first.keys);
    expect((await once(second)).json).toMatchObject({ id: sent.id, status: "outcome_unknown" });
    expect(await second.settled(waiting.id)).toMatchObject({ status: "needs_input" });

    second.child.kill("SIGTERM");
    const { code, stdout, stderr } = await second.ended;
    expect(code).toBe(0);
    const log = stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(log).toContainEqual(expect.objectContaining({ task_id: sent.id, status: "outcome_unknown" }));
    expect(JSON.parse((await user.run("tasks", waiting.id, "--json")).stdout).status).toBe("queued");
    for (const key of Object.values(second.keys)) expect(stdout + stderr).not.toContain(key);
    expect(site.at("/delete")).toHaveLength(1);
    await user.noBrowserIsLeft();
  },
  120_000,
);

test("the service approves a run, which tells the webhook and writes its report, and then the rest of a batch", async () => {
  const site = await testSite({ ...SHOP, "/hook": "" });
  const user = newUser({ SUREFOOT_WEBHOOK_URL: `${site.url}/hook` });
  user.write("task.json", deletion(site.url));
  const run = user.start("run", "task.json", "--json", "--report", "out/run.html");
  const service = await serve(user);
  await run.shows(/needs_approval/);
  const [single] = (await service.approver("GET /v1/inbox")).json.approvals;
  await service.approver("POST /v1/approvals/confirm", { token: single.token, approve: true });

  const { code, views } = await run.ended;
  expect([code, views().at(-1).status]).toEqual([0, "done"]);
  expect(site.at("/hook").map(({ body }) => JSON.parse(body).event)).toEqual(["task.needs_approval", "task.done"]);
  expect(user.read("out/run.html")).toMatch(/<h1>delete-order.*Done.*delete the order.*approved by the approver/s);

  user.write("task.json", deletion(site.url, "${note}"));
  user.write("rows.csv", "note\none\ntwo\n");
  const batch = user.start("run", "task.json", "--rows", "rows.csv", "--json");
  await batch.shows(/needs_approval/);
  const [row] = (await service.approver("GET /v1/approvals")).json.approvals;
  expect([single.can_approve_remaining, row.can_approve_remaining]).toEqual([false, true]);
  expect(row.batch).toEqual({ file: "rows.csv", line: 2, left: 1 });
  await service.approver("POST /v1/approvals/confirm", { token: row.token, approve: true, remaining: true });
  const ended = await batch.ended;
  expect(ended.code).toBe(0);
  expect((await service.approver(`GET /v1/inbox/tasks/${ended.views().at(-1).id}`)).text).toContain(
    "approved with the rest of the batch",
  );
  expect(site.at("/delete").map(({ form }) => form.note)).toEqual(["duplicate", "one", "two"]);
}, 120_000);

test.each([
  [["serve", "--port", "0", "--api-key", "same", "--approver-key", "same"], /could approve its own steps/],
  [["serve", "--port", "0", "--tasks", "nowhere"], /nowhere cannot be read/],
  [["run", "task.json", "--report", "task.json"], /is not a report/],
])("%j is refused before anything starts", async (args, message) => {
  const user = newUser();
  user.write("task.json", deletion("http://shop.test"));
  expect(await user.run(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
