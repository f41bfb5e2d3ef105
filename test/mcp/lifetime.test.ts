import { expect, test, vi } from "vitest";
import { newUser, onLinux, PATIENCE, siteOfTest } from "../cli/support.js";
import { ORDERS, pressDelete } from "./support.js";

// The official client follows up with signals, which would hide a server that missed the end of its input.
test.runIf(onLinux)("with no forms the user approves in a terminal, and the end of input ends everything", async () => {
  const site = await siteOfTest(ORDERS);
  const user = newUser();
  const server = user.start("mcp", "--allow", `127.0.0.1:${site.port}`);
  const send = (id: number, method: string, params: object) =>
    server.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  const call = (id: number, name: string, input: object) => send(id, "tools/call", { name, arguments: input });
  send(1, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } });
  server.child.stdin.write("not JSON, with a password in it\n");
  const reply = async (id: number) =>
    JSON.parse((await server.shows(new RegExp(`.*"id":${id}}\\n`)))[0]).result.structuredContent;

  call(2, "start_task", pressDelete(site.url));
  const { id, pending } = await reply(2);
  call(3, "confirm_pending", { token: pending.token });
  expect(await reply(3)).toMatchObject({ status: "needs_approval", next: expect.stringContaining("surefoot approve") });
  expect(site.at("/delete")).toEqual([]);
  call(4, "await_task", { id });
  await user.run("approve", pending.token);
  expect(await reply(4)).toMatchObject({ status: "done" });
  expect(site.at("/delete")).toHaveLength(1);

  call(5, "start_task", pressDelete(site.url));
  const { token } = (await reply(5)).pending;
  call(6, "start_task", { url: site.url, steps: [{ wait_for: { text: "Never" }, timeout_seconds: 300 }] });
  await vi.waitFor(() => expect(site.at("/")).toHaveLength(3), PATIENCE);
  expect(user.browsers()).not.toEqual([]);

  server.child.stdin.end();
  const { code, stdout, stderr } = await server.ended;
  expect(code).toBe(0);
  const replies = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(replies.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await reply(6)).toMatchObject({ status: "cancelled", error: { code: "shutting_down" } });
  expect(stderr).not.toContain("password");
  await user.noBrowserIsLeft();
  expect((await user.run("approve", token)).stderr).toContain("void");
  expect(site.at("/delete")).toHaveLength(1);
});
