import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type ElicitRequest, ElicitRequestSchema, type ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import { expect } from "vitest";
import { environmentOf, MAIN } from "../cli/support.js";

export type Human = (form: ElicitRequest["params"], withdrawn: AbortSignal) => ElicitResult | Promise<ElicitResult>;

interface Options {
  args?: string[];
  env?: Record<string, string>;
  saved?: Record<string, object>;
  human: Human;
}

/** The official client, connected to the built command in a home of its own. */
export async function connect({ args = [], env: variables, saved = {}, human }: Options) {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-test-"));
  const home = join(folder, "home");
  const tasks = join(folder, "tasks");
  mkdirSync(tasks);
  for (const [name, task] of Object.entries(saved)) writeFileSync(join(tasks, `${name}.json`), JSON.stringify(task));
  const env = { ...environmentOf(folder), ...variables } as Record<string, string>;
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [MAIN, "mcp", "--tasks", tasks, ...args],
    env,
    stderr: "pipe",
  });
  const seen = { log: "", replies: "", faults: [] as Error[] };
  transport.stderr?.on("data", (chunk) => {
    seen.log += chunk;
  });
  const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
  // Anything on stdout that is not protocol arrives here.
  client.onerror = (error) => seen.faults.push(error);
  client.setRequestHandler(ElicitRequestSchema, ({ params }, { signal }) => human(params, signal));
  await client.connect(transport);

  async function send(name: string, input: Record<string, unknown>) {
    const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as [{ text: string }];
    seen.replies += text;
    const reply = JSON.parse(text);
    expect(structuredContent).toEqual(reply);
    return { reply, text, isError };
  }

  return {
    client,
    home,
    seen,
    send,
    async call(name: string, input: Record<string, unknown>) {
      const { reply, text, isError } = await send(name, input);
      expect(isError, text).toBe(false);
      return reply;
    },
    async refused(name: string, input: Record<string, unknown>) {
      const { reply, text, isError } = await send(name, input);
      expect(isError, text).toBe(true);
      return reply.error;
    },
    /** The same user, in a terminal. */
    terminal: (...words: string[]) => promisify(execFile)(process.execPath, [MAIN, ...words], { env }),
    async close() {
      await client.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Agent = Awaited<ReturnType<typeof connect>>;

export const ORDERS = {
  "/": `<h1>Order 7</h1><form method="post" action="/delete"><label>Reason <input name="reason"></label>
    <button>Delete order</button></form>`,
  "POST /delete": "<h1>Order deleted</h1>",
};

/** The shortest task that waits for approval. */
export const pressDelete = (url: string) => ({ url, steps: ["delete order"] });

export function deletion(url: string, reason = "duplicate") {
  return { url, steps: [{ enter: { Reason: reason } }, "delete order", { verify: { text: "Order deleted" } }] };
}
