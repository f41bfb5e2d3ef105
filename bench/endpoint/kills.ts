import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { startBrowser } from "../../test/support/running-browser.js";
import { serveSite } from "../../test/support/site.js";

const KILLS = Number(process.argv[2] ?? 30);
const MAIN = resolve("dist/cli/main.js");
/** Long enough for a request that a dead client's browser lets go of to arrive. */
const AFTERMATH_MS = 700;

const button = (code: string) => `<button onclick='${code}'>Proceed</button>`;
const post = (id: string, more = "") => `fetch("/orders?id=${id}", { method: "POST"${more} })`;
const form = (id: string, more = "") =>
  `<form method="post" action="/orders?id=${id}" ${more}><button>Proceed</button></form>`;
/** No button says what it does, so each request is already made, and held, when the question is asked. */
const CHANNELS: Record<string, (id: string) => string> = {
  fetch: (id) => button(post(id)),
  keepalive: (id) => button(post(id, ", keepalive: true")),
  form,
  "new tab": (id) => form(id, 'target="_blank"'),
};
const MOMENTS = ["held", "just approved", "arrived"] as const;

let onArrival = () => {};
const site = await serveSite({
  "/": ({ query }) => CHANNELS[query.channel](query.id),
  "POST /orders": async () => {
    onArrival();
    await sleep(200);
    return "Finished";
  },
  "/neighbour": `<script>(async () => {
    for (let n = 0; ; n++) {
      await fetch("/tick?n=" + n, { method: "POST" }).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  })()</script>`,
  "POST /tick": "ok",
});
const browser = await startBrowser(`${site.url}/neighbour`);
const home = mkdtempSync(join(tmpdir(), "surefoot-bench-"));
const env = {
  ...process.env,
  SUREFOOT_HOME: home,
  SUREFOOT_EMBEDDINGS: "off",
  SUREFOOT_LEARN_FROM_TASKS: "false",
  SUREFOOT_BROWSER_ENDPOINT: browser.endpoint,
};
const start = (...args: string[]) =>
  spawn(process.execPath, [MAIN, ...args], { env, stdio: ["ignore", "pipe", "inherit"] });

async function killOne(at: number) {
  const channel = Object.keys(CHANNELS)[at % Object.keys(CHANNELS).length];
  const moment = MOMENTS[at % MOMENTS.length];
  const url = `${site.url}/?${new URLSearchParams({ channel, id: String(at) })}`;
  writeFileSync(join(home, "task.json"), JSON.stringify({ url, steps: ["press Proceed"] }));
  const run = start("run", join(home, "task.json"), "--json");
  const ended = once(run, "exit");
  const kill = () => void run.kill("SIGKILL");
  onArrival = kill;
  let token: string | undefined;
  for await (const line of createInterface(run.stdout)) {
    token = JSON.parse(line).pending?.token;
    if (token) break;
  }
  if (token && moment !== "held") await once(start("approve", token), "exit");
  if (moment !== "arrived") kill();
  await ended;
  await sleep(AFTERMATH_MS);
  const arrived = site.at("/orders").filter(({ query }) => query.id === String(at)).length;
  return { channel, moment, asked: token !== undefined, arrived };
}

const results = [];
for (let at = 0; at < KILLS; at++) results.push(await killOne(at));
const ticks = site.at("/tick").map(({ query }) => Number(query.n));
const faults = {
  "never asked": results.filter(({ asked }) => !asked).length,
  unapproved: results.filter(({ moment, arrived }) => moment === "held" && arrived > 0).length,
  twice: results.filter(({ arrived }) => arrived > 1).length,
  "neighbour's posts lost or repeated": ticks.filter((n, at) => n !== (ticks[at - 1] ?? -1) + 1).length,
  "tabs left or lost": Math.abs((await browser.tabs()).length - 1),
};
console.table(results.filter(({ moment, arrived, asked }) => !asked || arrived > (moment === "held" ? 0 : 1)));
console.table({
  kills: KILLS,
  sent: results.filter(({ arrived }) => arrived > 0).length,
  "neighbour's posts": ticks.length,
  ...faults,
});
if (ticks.length === 0 || Object.values(faults).some(Boolean)) process.exitCode = 1;
await browser.close();
site.close();
rmSync(home, { recursive: true, force: true });
