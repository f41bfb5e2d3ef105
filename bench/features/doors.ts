import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { Surefoot, type TaskInput, type TaskView } from "../../src/index.js";
import { isFinal } from "../../src/task/index.js";
import { commandEnvironment, MAIN, serveCommand } from "../../test/faults/served.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";

export interface Door {
  /** Undefined when the door does not offer such a task. */
  run(task: TaskInput): Promise<TaskView | undefined>;
  close(): Promise<unknown>;
}

const MOST_OUTPUT = 2 ** 28;

const openSurefoot = (folder: string): Promise<Surefoot> =>
  Surefoot.open({ home: join(folder, "home"), env: {}, embeddings: "off", browser_args: LOOPBACK_ONLY });

/** Each approves what it is asked, in the way of its own users. */
const DOORS: Record<string, (folder: string, site: string) => Promise<Door>> = {
  async library(folder) {
    const surefoot = await openSurefoot(folder);
    return {
      run: (task) => surefoot.run(task, { approveAll: true, onApproval: () => true }),
      close: () => surefoot.close(),
    };
  },
  /** What `try` and an agent's session are made of. */
  async session(folder) {
    const surefoot = await openSurefoot(folder);
    async function run({ url, steps }: TaskInput): Promise<TaskView | undefined> {
      if (!steps) return undefined;
      const session = await surefoot.session(url, { approveAll: true });
      for (const step of steps) await session.do(step);
      return session.close();
    }
    return { run, close: () => surefoot.close() };
  },
  async command(folder) {
    const [file, env] = [join(folder, "task.json"), commandEnvironment(folder)];
    const surefoot = (...words: string[]) =>
      promisify(execFile)(process.execPath, [MAIN, ...words], { env, maxBuffer: MOST_OUTPUT });
    async function run(task: TaskInput): Promise<TaskView> {
      writeFileSync(file, JSON.stringify(task));
      const running = surefoot("run", file, "--approve-all", "--json");
      running.child.stdout?.on("data", (text) => {
        const token = /"token":"(\w+)"/.exec(text)?.[1];
        if (token) void surefoot("approve", token);
      });
      return JSON.parse((await running).stdout.trimEnd().split("\n").at(-1) ?? "");
    }
    return { run, close: async () => {} };
  },
  async http(folder, site) {
    const served = await serveCommand(folder, { flags: ["--allow", site] });
    return { run: served.complete, close: served.stop };
  },
  async mcp(folder, site) {
    const client = new Client({ name: "bench", version: "1" }, { capabilities: { elicitation: {} } });
    client.setRequestHandler(ElicitRequestSchema, () => ({ action: "accept", content: { approve: true } }));
    const env = commandEnvironment(folder) as Record<string, string>;
    const args = [MAIN, "mcp", "--allow", site];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
    const call = async (name: string, input: object): Promise<TaskView> =>
      (await client.callTool({ name, arguments: { ...input } })).structuredContent as TaskView;
    async function run(task: TaskInput): Promise<TaskView> {
      let view = await call("start_task", { ...task, assist: false });
      while (!isFinal(view.status)) {
        const { id, pending } = view;
        view = await (pending ? call("confirm_pending", { token: pending.token }) : call("await_task", { id }));
      }
      return view;
    }
    return { run, close: () => client.close() };
  },
};

export const DOOR_NAMES = Object.keys(DOORS);

export const openDoor = (name: string, scratch: string, site: string): Promise<Door> =>
  DOORS[name](mkdtempSync(join(scratch, `${name}-`)), site);
