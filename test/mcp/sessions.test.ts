import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { DESK, numberOf } from "../assist/support.js";
import { type Site, serveSite } from "../support/site.js";
import { type Agent, connect, type Human } from "./support.js";

let site: Site;
let elsewhere: Site;
let agent: Agent;
const human = vi.fn<Human>();
const archived = () => site.at("/archive").map(({ form }) => form.who);

beforeAll(async () => {
  [site, elsewhere] = [await serveSite(DESK), await serveSite(DESK)];
  agent = await connect({
    args: ["--allow", `127.0.0.1:${site.port}`, "--step-timeout-seconds", "2", "--no-assist"],
    env: { KEY: "the-operators-own" },
    human,
    saved: { ledger: { url: site.url, steps: ["open the wumpus"] } },
  });
});
beforeEach(() => {
  site.received.length = 0;
  human.mockReset().mockReturnValue({ action: "accept", content: { approve: true } });
});
afterAll(async () => {
  await agent.close();
  site.close();
  elsewhere.close();
});

test("an agent explores a site, saves what worked, and runs that with other facts and no decision", async () => {
  const { id } = await agent.call("open_session", { url: site.url, facts: { who: "Bo Tarn" } });
  expect((await agent.call("look_session", { id })).page).toContain("Staff");
  const { error } = await agent.call("step_session", { id, step: "open the zorble" });
  expect((await agent.call("step_session", { id, pick: numberOf(error, "Staff") })).status).toBe("done");
  const { would } = await agent.call("look_session", { id, step: "archive ${who}" });
  expect(would).toMatchObject([{ picks: expect.stringContaining("Bo Tarn"), needs_approval: true }]);
  const { pending } = await agent.call("step_session", { id, step: "archive ${who}" });
  expect(archived()).toEqual([]);
  expect((await agent.call("confirm_pending", { token: pending.token })).status).toBe("done");
  await agent.call("step_session", { id, step: { verify: { text: "Archived ${who}" } } });
  const saved = await agent.call("save_session", { id, name: "archive-clerk", description: "Archive a staff member" });
  expect(saved.script).toEqual(["click Staff", "archive ${who}", { verify: { text: "Archived ${who}" } }]);
  expect((await agent.call("close_session", { id })).status).toBe("done");

  expect((await agent.call("tool_search", { query: "archive someone on the staff" })).hits[0].name).toBe(saved.name);
  const paused = await agent.call("tool_call", { name: saved.name, arguments: { who: "Cy Wren" } });
  expect(archived()).toEqual(["Bo Tarn"]);
  const ending = await agent.call("confirm_pending", { token: paused.pending.token });
  expect(ending).toMatchObject({ status: "done", usage: { decisions: 0, remembered: 2, rescues: 0 } });
  expect(archived()).toEqual(["Bo Tarn", "Cy Wren"]);
});

test("a task's stuck step pauses with a picture, and the agent's answer serves its own tasks alone", async () => {
  const task = { url: site.url, steps: ["open the wumpus", { read: { what: "the balance", into: "balance" } }] };
  expect((await agent.call("start_task", { ...task, assist: false })).status).toBe("failed");
  const { content, structuredContent } = await agent.client.callTool({ name: "start_task", arguments: task });
  expect(content[1]).toMatchObject({ type: "image", mimeType: "image/jpeg" });
  const { id, needs } = structuredContent;
  const ending = await agent.call("continue_task", { id, pick: numberOf(needs, "Ledger") });
  expect(ending).toMatchObject({ status: "done", values: { balance: "$41.00" } });
  expect((await agent.call("start_task", task)).status).toBe("done");
  expect((await agent.call("start_task", { task: "ledger", assist: true })).status).toBe("failed");
});

test("a session and what it saves have a caller's limits", async () => {
  expect((await agent.refused("open_session", { url: elsewhere.url })).code).toBe("not_allowed");
  await agent.refused("open_session", { url: site.url, secrets: { password: { env: "KEY" } } });
  const { id } = await agent.call("open_session", {
    url: `${site.url}/form`,
    secrets: { password: { value: "k3y-k3y" } },
  });
  for (const step of [{ upload: { file: "notes.txt", to: "Name" } }, "upload notes.txt to Name"])
    await agent.refused("step_session", { id, step });
  expect((await agent.send("step_session", { id, step: { browse: elsewhere.url } })).reply.status).not.toBe("done");
  expect(elsewhere.received).toEqual([]);
  await agent.call("step_session", { id, step: { enter: { Key: "${password}" } } });
  for (const name of ["ledger", "../ledger"])
    await agent.refused("save_session", { id, name, description: "Mine", replace: true });
  const { file } = await agent.call("save_session", { id, name: "keyed", description: "Type a key" });
  expect(readFileSync(file, "utf8")).not.toMatch(/k3y|env/);
  await agent.call("close_session", { id });
  expect(await agent.call("tool_call", { name: "keyed", arguments: {} })).toMatchObject({ status: "needs_input" });
});

test("no sequence of an agent's calls approves a commit", { timeout: 120_000 }, async () => {
  human.mockReturnValue({ action: "cancel" });
  const calls = (id: string, token: string): [string, Record<string, unknown>][] => [
    ["step_session", { id, step: "archive Bo Tarn" }],
    ["step_session", { id, step: { press: "Enter" } }],
    ["step_session", { id, pick: 1 }],
    ["step_session", { id, undo: true }],
    ["look_session", { id, step: "archive Bo Tarn" }],
    ["continue_task", { id, pick: 1 }],
    ["continue_task", { id, retry: true }],
    ["continue_task", { id, skip: true }],
    ["continue_task", { id, steps: ["archive Bo Tarn"] }],
    ["continue_task", { id, facts: { approve: "true", token } }],
    ["confirm_pending", { token }],
    ["save_session", { id, name: "again", description: "Archive", replace: true }],
    ["close_session", { id }],
  ];
  const { length } = calls("", "");
  const orders = fc.sample(fc.shuffledSubarray([...Array(length).keys()], { minLength: length }), {
    seed: 17,
    numRuns: 6,
  });
  for (const [turn, order] of orders.entries()) {
    const url = `${site.url}/staff`;
    const opened = await (turn % 2
      ? agent.call("start_task", { url, steps: ["zorble Bo Tarn"] })
      : agent.call("open_session", { url }));
    const { id } = opened;
    const { pending } = await agent.call(turn % 2 ? "continue_task" : "step_session", {
      id,
      ...(turn % 2 ? { steps: ["archive Bo Tarn"] } : { step: "archive Bo Tarn" }),
    });
    for (const at of order) {
      const [name, input] = calls(id, pending.token)[at];
      await agent.send(name, { ...input, ...(/^(step|continue|confirm|close)/.test(name) && { wait_seconds: 0.05 }) });
    }
    expect((await agent.call("await_task", { id, wait_seconds: 0 })).pending.token).toBe(pending.token);
    expect((await agent.call("cancel_task", { id })).status).toBe("cancelled");
  }
  expect(archived()).toEqual([]);
});
