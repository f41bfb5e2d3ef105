import { expect, onTestFinished, test } from "vitest";
import { newUser, onLinux } from "../cli/support.js";
import { testSite } from "../support/surefoot.js";
import { connect, deletion, ORDERS } from "./support.js";

test("with no forms in the client, the user approves in a terminal while await_task waits", async () => {
  const site = await testSite(ORDERS);
  const agent = await connect({ args: ["--allow", `127.0.0.1:${site.port}`] });
  onTestFinished(agent.close);
  const { id, pending } = await agent.call("start_task", deletion(site.url));
  const { token } = pending;
  const asked = await agent.call("confirm_pending", { token });
  expect(asked).toMatchObject({ status: "needs_approval", next: expect.stringContaining("surefoot approve") });
  expect(site.at("/delete")).toEqual([]);
  const ending = agent.call("await_task", { id });
  await agent.terminal("approve", token);
  expect(await ending).toMatchObject({ status: "done" });
  expect(site.at("/delete")).toHaveLength(1);
});

// The official client follows up with signals, which would hide a server that missed the end of its input.
test.runIf(onLinux)("the end of input alone ends the tasks, their tokens, the browser and the process", async () => {
  const site = await testSite(ORDERS);
  const user = newUser();
  const server = user.start("mcp", "--allow", `127.0.0.1:${site.port}`);
  const send = (id: number, method: string, params: object) =>
    server.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  const call = (id: number, name: string, input: object) => send(id, "tools/call", { name, arguments: input });
  send(1, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } });
  server.child.stdin.write("not JSON, with a password in it\n");
  call(2, "start_task", deletion(site.url));
  const [, token = ""] = await server.shows(/"token":"(\w+)"/);
  expect(user.browsers()).not.toEqual([]);
  call(3, "start_task", { url: site.url, steps: [{ wait_for: { text: "Never" }, timeout_seconds: 300 }] });
  await server.shows(/"status":"running"/, 2);

  server.child.stdin.end();
  const { code, stdout, stderr } = await server.ended;
  expect(code).toBe(0);
  const replies = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(replies.map(({ id }) => id)).toEqual([1, 2, 3]);
  expect(replies[2].result.structuredContent).toMatchObject({ status: "cancelled", error: { code: "shutting_down" } });
  expect(stderr).not.toContain("password");
  await user.noBrowserIsLeft();
  expect((await user.run("approve", token)).stderr).toContain("void");
  expect(site.at("/delete")).toEqual([]);
});
