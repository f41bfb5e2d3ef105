import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Contestant } from "../flow.js";
import type { Recordings } from "./recording.js";
import { type Launch, VIEWPORT } from "./script.js";

// Neither peer opens a context for a task, so each gets a new tab, with cookies and cache cleared beforehand.

const FOLDER = resolve("bench/speed/peers");
const WAIT_MS = 5000;

export function installPeers(): void {
  if (existsSync(join(FOLDER, "node_modules"))) return;
  const flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"];
  execFileSync("npm", ["install", ...flags], { cwd: FOLDER, stdio: "inherit" });
}

async function until(holds: () => Promise<unknown>): Promise<void> {
  const deadline = performance.now() + WAIT_MS;
  while (!(await holds().catch(() => false))) {
    if (performance.now() > deadline) throw new Error(`Stagehand's page never met: ${holds}`);
    await sleep(5);
  }
}

/** Replays saved actions. Its model client is one that refuses, so nothing can leave the machine. */
export async function stagehand(launch: Launch, recordings: Recordings): Promise<Contestant> {
  const { Stagehand } = await import("../peers/stagehand.js");
  const refuse = (): Promise<never> => Promise.reject(new Error("A replay must not need a model"));
  const hand = new Stagehand({
    env: "LOCAL",
    disableAPI: true,
    disablePino: true,
    verbose: 0,
    selfHeal: false,
    llmClient: { type: "none", modelName: "none", createChatCompletion: refuse },
    localBrowserLaunchOptions: {
      ...launch,
      args: [...launch.args, "--no-sandbox"],
      headless: true,
      viewport: VIEWPORT,
    },
  });
  await hand.init();
  const methods = { click: "click", check: "click", fill: "fill", press: "press", selectOption: "selectOption" };
  return {
    name: "Stagehand",
    async prepare() {
      for (const left of hand.context.pages().slice(1)) await left.close();
      await hand.context.clearCookies();
      await hand.context.pages()[0].sendCDP("Network.clearBrowserCache");
    },
    async run(flow, facts, lap) {
      const page = await hand.context.newPage();
      lap();
      await page.goto(flow.task.url);
      for (const [at, move] of flow.moves(facts).entries()) {
        if (move.does === "goto") {
          await page.goto(new URL(move.path, flow.task.url).href);
          continue;
        }
        const { xpath, navigates } = recordings.get(flow)?.[at] ?? {};
        const before = navigates && (await page.evaluate("performance.timeOrigin"));
        const action = { selector: `xpath=${xpath}`, description: move.does, method: methods[move.does] };
        const result = await hand.act({ ...action, arguments: "value" in move ? [move.value] : [] }, { page });
        if (!result.success) throw new Error(`Stagehand: ${result.message}`);
        // It does not wait for the page that a click opens, and a saved path may fit the old page too.
        if (before)
          await until(() => page.evaluate(`performance.timeOrigin !== ${before} && document.readyState !== "loading"`));
      }
      await until(() => page.evaluate(`document.body.innerText.includes(${JSON.stringify(flow.shows(facts))})`));
      lap();
      await page.close();
    },
    close: () => hand.close(),
  };
}

/** One tool call an action, with its default snapshots, and no time for a model to read them. */
export async function playwrightMcp(launch: Launch, recordings: Recordings, scratch: string): Promise<Contestant> {
  const config = join(scratch, "mcp.json");
  const browser = {
    browserName: "chromium",
    isolated: true,
    launchOptions: { ...launch, headless: true, chromiumSandbox: false },
    contextOptions: { viewport: VIEWPORT },
  };
  writeFileSync(config, JSON.stringify({ browser, capabilities: ["storage"], outputDir: join(scratch, "mcp") }));
  const client = new Client({ name: "bench", version: "1" });
  const args = [join(FOLDER, "node_modules/@playwright/mcp/cli.js"), "--config", config];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: scratch }));
  const call = async (name: string, input: Record<string, unknown> = {}): Promise<void> => {
    const { isError, content } = await client.callTool({ name: `browser_${name}`, arguments: input });
    if (isError) throw new Error(`Playwright MCP ${name}: ${JSON.stringify(content)}`);
  };
  await call("navigate", { url: "about:blank" });
  return {
    name: "Playwright MCP",
    prepare: () => call("cookie_clear"),
    async run(flow, facts, lap) {
      await call("tabs", { action: "new" });
      lap();
      await call("navigate", { url: flow.task.url });
      for (const [at, move] of flow.moves(facts).entries()) {
        const target = `xpath=${recordings.get(flow)?.[at].xpath}`;
        if (move.does === "goto") await call("navigate", { url: new URL(move.path, flow.task.url).href });
        else if (move.does === "fill") await call("type", { target, text: move.value });
        else if (move.does === "selectOption") await call("select_option", { target, values: [move.value] });
        else if (move.does === "press") await call("press_key", { key: move.value });
        else await call("click", { target });
      }
      await call("wait_for", { text: flow.shows(facts) });
      lap();
      await call("tabs", { action: "close" });
    },
    close: () => client.close(),
  };
}
