import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { environmentOf, MAIN, siteOfTest } from "../cli/support.js";
import { scratchFolder } from "../support/files.js";
import { deletion, ORDERS } from "./support.js";

/** The official client, in the revision that has no handshake and no requests from the server. */
async function agentWith(human?: (form) => object) {
  const site = await siteOfTest(ORDERS);
  const options = {
    versionNegotiation: { mode: { pin: "2026-07-28" } },
    capabilities: human ? { elicitation: { form: {} } } : {},
  };
  const client = new Client({ name: "test", version: "1" }, options);
  if (human) client.setRequestHandler("elicitation/create", ({ params }) => human(params));
  const args = [MAIN, "mcp", "--allow", `127.0.0.1:${site.port}`];
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      env: environmentOf(scratchFolder()),
      stderr: "ignore",
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input, more = {}) =>
    (await client.callTool({ name, arguments: input, ...more })).structuredContent;
  const confirm = async (more?: object) => {
    const { pending } = await call("start_task", deletion(site.url));
    return call("confirm_pending", { token: pending.token }, more);
  };
  return { confirm, sent: () => site.at("/delete").length };
}

test("in revision 2026-07-28 the person's answer to a form decides", async () => {
  const answers = [{ action: "accept", content: { approve: true } }, { action: "decline" }, { action: "cancel" }];
  const forms = [];
  const { confirm, sent } = await agentWith(({ message }) => answers[forms.push(message) - 1]);
  const statuses = [(await confirm()).status, (await confirm()).status, (await confirm()).status];
  expect([statuses, sent()]).toEqual([["done", "cancelled", "needs_approval"], 1]);
  expect(forms[0]).toContain("duplicate");
});

test("an answer to no form approves nothing, and a client with no forms is told where to ask", async () => {
  const { confirm, sent } = await agentWith();
  const reply = await confirm({ inputResponses: { approve: { action: "accept", content: { approve: true } } } });
  expect([reply.status, reply.next, sent()]).toEqual(["needs_approval", expect.stringContaining("inbox"), 0]);
});
