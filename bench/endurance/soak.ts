import { on } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { descendantsOf, descriptorsOf, isAlive, megabytesOf } from "../../test/faults/processes.js";
import { serveCommand } from "../../test/faults/served.js";
import { serveSite } from "../../test/support/site.js";
import { inParallel, printTable } from "../speed/measure.js";

const AT_ONCE = 4;
const READINGS = 10;
const WARM_UP_READINGS = 2;
const COMMIT_EVERY = 10;
const MOST_GROWTH = 0.1;
/** For the last renderers to exit and idle connections to close. */
const REST_MS = 1500;

const PARTS = Array.from({ length: 50 }, (_, at) => `<link rel="stylesheet" href="/part?n=${at}">`).join("");
const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

/** Many tasks through one `surefoot serve`, on a page with fifty subresources. True when nothing grew or was left. */
export async function soak(scratch: string, count: number): Promise<boolean> {
  const site = await serveSite({
    "/": `${PARTS}<h1>Orders</h1><form method="post" action="/delete"><label>Note <input name="note"></label>
      <button>Delete order</button></form>`,
    "/part": (_, response) => void response.writeHead(200, { "content-type": "text/css" }).end("p { margin: 0 }"),
    "POST /delete": "<h1>Order deleted</h1>",
  });
  const served = await serveCommand(scratch, {
    flags: ["--allow", site.url, "--concurrency", String(AT_ONCE)],
    node: ["--expose-gc", "--import", new URL("heap-probe.mjs", import.meta.url).href],
  });
  const temporary = (): number => readdirSync(join(scratch, "tmp")).length;

  async function heap(): Promise<number> {
    const lines = on(served.log, "line");
    process.kill(served.pid, "SIGUSR2");
    for await (const [line] of lines) if (line.includes("heap_megabytes")) return JSON.parse(line).heap_megabytes;
    return Number.NaN;
  }

  async function read(): Promise<Record<string, number>> {
    await sleep(REST_MS);
    const browser = descendantsOf(served.pid);
    return {
      "Node heap, MB": Number((await heap()).toFixed(1)),
      "Node, MB": Math.round(megabytesOf(served.pid)),
      "Browser, MB": Math.round(sum(browser.map(megabytesOf))),
      Processes: browser.length,
      "Node descriptors": descriptorsOf(served.pid),
      "Browser descriptors": sum(browser.map(descriptorsOf)),
      "Temporary folders": temporary(),
    };
  }

  let [begun, commits] = [0, 0];
  function next(): Promise<unknown> {
    const commit = ++begun % COMMIT_EVERY === 0;
    commits += Number(commit);
    const ending = commit ? ["delete the order", { verify: { text: "Order deleted" } }] : [];
    const steps = [{ enter: { note: "${note}" } }, ...ending];
    return served.complete({ name: commit ? "delete" : "note", url: site.url, facts: { note: `n${begun}` }, steps });
  }

  const readings: Record<string, number>[] = [];
  const started = performance.now();
  for (let at = 0; at < READINGS; at++) {
    await inParallel(Math.ceil(count / READINGS), AT_ONCE, next);
    readings.push({ Tasks: begun, Seconds: Math.round((performance.now() - started) / 1000), ...(await read()) });
    console.error(JSON.stringify(readings[at]));
  }
  printTable(`${begun} tasks through the service, ${AT_ONCE} at once`, readings);

  const processes = descendantsOf(served.pid);
  await served.stop();
  await sleep(REST_MS);
  site.close();
  const [warm, last] = [readings[WARM_UP_READINGS - 1], readings[READINGS - 1]];
  const growth = ["Node, MB", "Browser, MB"].map((name) => last[name] / warm[name] - 1);
  const [left, received] = [processes.filter(isAlive).length, site.at("/delete").length];
  const [node, browser] = growth.map((share) => `${(100 * share).toFixed(1)}%`);
  console.log(`\nGrowth after task ${warm.Tasks}: Node ${node}, browser ${browser}.`);
  console.log(`Commits: ${commits} approved, ${received} received.`);
  console.log(`Left after stopping: ${left} processes, ${temporary()} temporary folders.`);
  return growth.every((share) => share < MOST_GROWTH) && left + temporary() === 0 && received === commits;
}
