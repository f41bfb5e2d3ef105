import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { openState } from "../../src/store/index.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { fetches, form, input, socket } from "../gate/case.js";
import { serveCase } from "../gate/serve.js";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const POLL_MS = 50;
const MOST_POLLS = 300;

const PAGES = {
  "held fetch": fetches("", "Proceed", "POST /commit", { item: 4 }),
  "held form": form("", "Continue", "POST /commit", input("Item", "item", "4")),
  "held socket message": socket("", "Proceed", { type: "order" }),
  "asked before the press": fetches("", "Delete", "POST /commit", { item: 4 }),
};

/** The kill comes at a random share of this many milliseconds after one of these moments. */
const WINDOWS_MS = { loaded: 500, asked: 40, approved: 250, received: 150 };

export function plans(seed: number, runs: number) {
  const plan = fc.record({
    page: fc.constantFrom(...(Object.keys(PAGES) as (keyof typeof PAGES)[])),
    after: fc.constantFrom(...(Object.keys(WINDOWS_MS) as (keyof typeof WINDOWS_MS)[])),
    percent: fc.nat(100),
    answerMs: fc.nat(100),
    signal: fc.constantFrom<NodeJS.Signals>("SIGKILL", "SIGKILL", "SIGKILL", "SIGTERM"),
  });
  return fc.sample(plan, { seed, numRuns: runs, unbiased: true });
}

/** A browser that has lost its owner could still send what it holds. It gives up its profile's lock as it exits. */
async function browserGone(temporary: string) {
  const isLocked = (name: string) => lstatSync(join(temporary, name, "SingletonLock"), { throwIfNoEntry: false });
  const isRunning = () => readdirSync(temporary).some((name) => name.includes("profile-") && isLocked(name));
  for (let polls = 0; polls < MOST_POLLS && isRunning(); polls++) await sleep(POLL_MS);
  await sleep(POLL_MS);
}

/** Runs the command line, kills it as planned, and lists every promise that was broken. */
export async function killedRun(plan: ReturnType<typeof plans>[number]) {
  const home = mkdtempSync(join(tmpdir(), "surefoot-kill-"));
  const state = openState({ home });
  const one = PAGES[plan.page];
  const reach = (moment: string) => {
    if (moment === plan.after) setTimeout(() => child.kill(plan.signal), (WINDOWS_MS[moment] * plan.percent) / 100);
  };
  const site = await serveCase({
    ...one,
    routes: {
      "GET /": () => {
        reach("loaded");
        return one.html;
      },
      "POST /commit": () => {
        reach("received");
        return sleep(plan.answerMs, "<h1>Finished</h1>");
      },
    },
    onMessage: () => reach("received"),
  });
  writeFileSync(join(home, "task.json"), JSON.stringify({ url: site.url, steps: one.steps }));
  const child = spawn(process.execPath, [CLI, "run", join(home, "task.json"), "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
    env: {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      TMPDIR: home,
      SUREFOOT_HOME: home,
      SUREFOOT_EMBEDDINGS: "off",
      SUREFOOT_BROWSER_PATH: process.env.SUREFOOT_BROWSER_PATH,
      SUREFOOT_BROWSER_ARGS: JSON.stringify(LOOPBACK_ONLY),
    },
  });

  const faults: string[] = [];
  let approved = false;
  let token: string | undefined;
  const exited = once(child, "exit");
  for await (const line of createInterface({ input: child.stdout })) {
    const { pending } = JSON.parse(line);
    if (!pending) continue;
    token = pending.token;
    reach("asked");
    if (plan.after === "loaded" || plan.after === "asked") continue;
    if (site.count() > 0) faults.push("sent before approval");
    // The kill may void the token first.
    const taken = await state.approvals
      .answer(pending.token, { approve: true, by: "benchmark" })
      .then(Boolean, () => false);
    approved ||= taken;
    reach("approved");
  }
  await exited;
  await browserGone(home);

  const sent = site.count();
  const [record] = await state.tasks.list(1);
  const status = record?.view.status ?? "no record";
  const commits = record ? await state.journal.commits(record.view.id) : [];
  const admitted = commits.some((commit) => commit.state !== "unsent");
  const late = { approve: true, by: "benchmark" };
  const stillWorks = token !== undefined && (await state.approvals.answer(token, late).then(Boolean, () => false));
  if (sent > 0 && !approved) faults.push("sent without approval");
  if (sent > 1) faults.push("sent twice");
  if (stillWorks || (await state.approvals.list()).length > 0) faults.push("left a live token");
  if (!["done", "failed", "cancelled", "outcome_unknown"].includes(status)) faults.push(`reported as ${status}`);
  if (sent === 0 && (status === "done" || commits.some(({ state }) => state === "answered")))
    faults.push("claimed a commit");
  if (sent > 0 && (!admitted || /nothing/i.test(record?.view.summary ?? ""))) faults.push("hid a commit");
  if (commits.some(({ state }) => state === "released") && status !== "outcome_unknown") faults.push("hid a doubt");

  site.close();
  await state.close();
  await rm(home, { recursive: true, force: true, maxRetries: 10 });
  return { sent, status, faults };
}
