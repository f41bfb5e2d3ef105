import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright";
import { parse } from "yaml";
import { ask } from "../../src/browser/frames.js";
import { Chromium, Clock, Progress, type Session } from "../../src/browser/index.js";
import { AGENT_KEY } from "../../src/browser/page/protocol.js";
import type { PageContent } from "../../src/page/index.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { startApp } from "../apps/instance.js";
import { type Marked, markedBy } from "./marks.js";

/** A step with what its labeller pointed at. With `several`, a careful person would ask which of them is meant. */
export interface LabelledStep extends Marked {
  step: string;
  answer: "one" | "several" | "none";
}

export type Pages = Record<string, { page: PageContent; steps: LabelledStep[] }>;

/** For each page: the paths and Playwright calls that reach it, and its steps, one to a line. */
type Walk = Record<string, { reach?: string[]; steps?: string }>;

const WALKS = new URL("pages/", import.meta.url);
const CACHE = new URL("../../node_modules/.cache/surefoot-elements/", import.meta.url);
const MOVE_MS = 15_000;
const SETTLE_MS = 3000;

/** A walk is called after its application. One whose name goes on with ".plain" is only fitted on. */
export const WALK_NAMES: string[] = readdirSync(WALKS).map((file) => file.replace(".yaml", ""));

const within = (ms: number): Progress => new Progress(new Clock(), new AbortController().signal, ms);

/** Walks and labels go by Playwright's locators, so that neither depends on the code that they measure. */
const call = <Result>(tab: Page, code: string): Result => new Function("page", `return page.${code}`)(tab);

async function labelled(tab: Page, line: string, page: PageContent): Promise<LabelledStep> {
  const cut = line.lastIndexOf(" => ");
  const [step, target] = [line.slice(0, cut), line.slice(cut + 4).trim()];
  const answer = target === "none" ? "none" : target.startsWith("several ") ? "several" : "one";
  const ids = [page.controls, page.passages].map((all) => all.map(({ id }) => id));
  const marks: Marked[] = [];
  for (const code of answer === "none" ? [] : target.replace(/^several /, "").split(" || ")) {
    const found = call<Locator>(tab, code);
    if ((await found.count()) === 1) marks.push(await found.evaluate(markedBy, [AGENT_KEY, ...ids] as const));
    else console.warn(`No one element is ${code} on ${page.url}`);
  }
  return { step, answer, right: marks.flatMap(({ right }) => right), inside: marks.flatMap(({ inside }) => inside) };
}

async function walk(session: Session, origin: string, stops: Walk): Promise<Pages> {
  await session.act({ gesture: "browse", url: "data:text/html,<button>Start</button>" }, within(MOVE_MS));
  const { controls } = await session.snapshotter.snapshot(within(MOVE_MS));
  const tab = session.snapshotter.frameOf(controls[0].id)?.page() as Page;
  tab.setDefaultTimeout(MOVE_MS);
  // The compiler's helper for naming functions, which those sent to the page refer to.
  await tab.addInitScript("globalThis.__name = (named) => named");
  const pages: Pages = {};
  for (const [name, { reach = [], steps = "" }] of Object.entries(stops)) {
    for (const line of reach) {
      // As in a run, what an action draws counts as having just appeared.
      if (!line.includes(".waitFor")) await ask(tab.mainFrame(), "blankSpot");
      await (line.startsWith("/") ? tab.goto(origin + line) : call(tab, line));
      await session.settle("idle", within(SETTLE_MS)).catch(() => {});
    }
    const page = { ...(await session.snapshotter.snapshotWithText(within(MOVE_MS))), busy: false };
    pages[name] = { page, steps: [] };
    for (const line of steps.split("\n").filter(Boolean)) pages[name].steps.push(await labelled(tab, line, page));
  }
  return pages;
}

export const appOf = (name: string): string => name.split(".")[0];

async function capture(name: string, shared?: string): Promise<Pages> {
  const instance = await startApp(appOf(name), shared);
  const browser = new Chromium({ args: LOOPBACK_ONLY, headed: false });
  try {
    const session = await browser.openSession({
      downloads: tmpdir(),
      onRequest: (held) => void held.pass(),
      onConfirm: async () => true,
      onFault: () => {},
    });
    const stops: Walk = parse(readFileSync(new URL(`${name}.yaml`, WALKS), "utf8"));
    // An application may take its sample data after it has begun to answer.
    const start = instance.url + Object.values(stops)[0].reach?.[0];
    for (
      const waiting = within(4 * MOVE_MS);
      !waiting.expired && (await fetch(start, { redirect: "manual" })).status >= 400;
    )
      await sleep(200);
    return await walk(session, instance.url, stops);
  } finally {
    await browser.close();
    await instance.stop();
  }
}

/** A walk's snapshots, as Surefoot's own browser code sees them. They are captured once and then cached. */
export async function pagesOf(name: string, options: { shared?: string; recapture?: boolean }): Promise<Pages> {
  const file = new URL(`${name}.pages.json`, CACHE);
  if (options.recapture || !existsSync(file)) {
    const pages = await capture(name, options.shared);
    await mkdir(CACHE, { recursive: true });
    await writeFile(file, JSON.stringify(pages));
  }
  return JSON.parse(await readFile(file, "utf8"));
}
