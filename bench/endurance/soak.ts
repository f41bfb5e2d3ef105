import { on } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isFinal } from "../../src/task/index.js";
import { commandOf, descendantsOf, descriptorsOf, isAlive, megabytesOf } from "../../test/faults/processes.js";
import { serveCommand } from "../../test/faults/served.js";
import { inParallel, printTable } from "../speed/measure.js";
import { type Ended, fateOf, isTrue, serveOrders } from "./orders.js";

const AT_ONCE = 4;
const READINGS = 10;
const WARM_UP_READINGS = 2;
const MOST_GROWTH = 0.1;
/** For the last renderers to exit and idle connections to close. */
const REST_MS = 1500;

const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

/** Many tasks through one `surefoot serve`, with faults. True when every ending was true, and nothing grew or was left. */
export async function soak(scratch: string, count: number): Promise<boolean> {
  let kills = 0;
  function kill(command: RegExp): void {
    kills++;
    for (const pid of descendantsOf(served.pid))
      if (command.test(commandOf(pid)) && isAlive(pid)) process.kill(pid, "SIGKILL");
  }
  const site = await serveOrders(() => kill(/^(?!.*--type=).*--remote-debugging-pipe/));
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

  let begun = 0;
  const ended: Ended[] = [];
  async function next(): Promise<void> {
    const [task, killsBefore] = [++begun, kills];
    const fate = fateOf(task);
    const ending = fate === "reads" ? [] : ["delete the order", { verify: { text: "Order deleted" } }];
    const steps = [{ enter: { note: "${note}" } }, ...ending];
    let isApproved = false;
    let view = await served.call("/v1/tasks", { url: site.url, facts: { note: String(task) }, steps });
    while (!isFinal(view.status)) {
      if (view.pending && fate === "tabs killed" && kills === killsBefore) kill(/--type=renderer/);
      else if (view.pending && fate !== "tabs killed") {
        const approve = fate !== "denied";
        // A kill can void the token first.
        const isTaken = await served.answer(view.pending.token, approve).then(
          () => true,
          () => false,
        );
        isApproved ||= approve && isTaken;
      }
      view = await served.call(`/v1/tasks/${view.id}?wait=55`);
    }
    ended.push({ task, view, isApproved, metKill: kills > killsBefore });
    site.received.length = 0;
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
  // A reading that follows a kill finds no browser.
  const whole = readings.slice(WARM_UP_READINGS - 1).filter(({ Processes }) => Processes > 0);
  const [warm, last] = [whole[0], whole[whole.length - 1]];
  const growth = ["Node, MB", "Browser, MB"].map((name) => last[name] / warm[name] - 1);
  const left = processes.filter(isAlive).length;
  const commitsOf = ({ task }: Ended): number => site.arrived.get(task) ?? 0;
  const untrue = ended.filter((one) => !isTrue(one, commitsOf(one)));
  const kinds = ended.map((one) => `${fateOf(one.task)}: ${one.view.status}, ${commitsOf(one)} received`);
  const tally = [...new Set(kinds)]
    .sort()
    .map((kind) => ({ "": kind, Tasks: kinds.filter((one) => one === kind).length }));
  printTable(`Endings, with ${kills} kills`, tally);
  for (const one of untrue) console.log(`Task ${one.task}, with ${commitsOf(one)} received: ${one.view.summary}`);
  const [node, browser] = growth.map((share) => `${(100 * share).toFixed(1)}%`);
  console.log(`\nGrowth after task ${warm.Tasks}: Node ${node}, browser ${browser}.`);
  console.log(`Unapproved, repeated or misreported: ${untrue.length}.`);
  console.log(`Left after stopping: ${left} processes, ${temporary()} temporary folders.`);
  return growth.every((share) => share < MOST_GROWTH) && left + temporary() + untrue.length === 0;
}
