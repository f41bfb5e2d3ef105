import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { type Action, Chromium, Clock, Progress, type Session } from "../../src/browser/index.js";
import type { Control, PageContent } from "../../src/page/index.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { type App, startApp } from "../apps/instance.js";
import { TOURS, type Visitor } from "./tours.js";

export type Pages = Record<string, PageContent>;

const CACHE = new URL("../../node_modules/.cache/surefoot-elements/", import.meta.url);
const MOVE_MS = 60_000;

function visitorOf(session: Session, origin: string, pages: Pages): Visitor {
  const progress = (): Progress => new Progress(new Clock(), new AbortController().signal, MOVE_MS);
  const act = async (action: Action): Promise<void> => {
    await session.act(action, progress());
    await session.settle("idle", progress());
  };
  async function find(selector: string): Promise<Control> {
    for (const waiting = progress(); !waiting.expired; await session.snapshotter.nextChange(waiting)) {
      const [control] = await session.snapshotter.select(selector, waiting);
      if (control) return control;
    }
    throw new Error(`Nothing matches ${selector} on ${session.url}`);
  }
  return {
    go: (path) => act({ gesture: "browse", url: origin + path }),
    click: async (selector) => act({ gesture: "click", control: await find(selector) }),
    type: async (selector, text) => act({ gesture: "type", control: await find(selector), text }),
    choose: async (selector, option) => act({ gesture: "choose", control: await find(selector), option }),
    waitFor: async (selector) => void (await find(selector)),
    key: (key) => act({ gesture: "key", key }),
    async keep(name) {
      pages[name] = { ...(await session.snapshotter.snapshotWithText(progress())), busy: false };
    },
  };
}

async function capture(app: App, shared: string): Promise<Pages> {
  const instance = await startApp(app, shared);
  const browser = new Chromium({ args: LOOPBACK_ONLY, headed: false });
  try {
    const session = await browser.openSession({
      downloads: tmpdir(),
      onRequest: (held) => void held.pass(),
      onConfirm: async () => true,
      onFault: () => {},
    });
    const pages: Pages = {};
    await TOURS[app](visitorOf(session, instance.url, pages));
    return pages;
  } finally {
    await browser.close();
    await instance.stop();
  }
}

/** An application's snapshots, as Surefoot's own browser code sees them. They are captured once and then cached. */
export async function pagesOf(app: App, options: { shared?: string; recapture?: boolean }): Promise<Pages> {
  const file = new URL(`${app}.json`, CACHE);
  if (options.recapture || !existsSync(file)) {
    if (!options.shared) throw new Error(`There are no snapshots of ${app} yet. Give --shared DIR to capture them.`);
    const pages = await capture(app, options.shared);
    await mkdir(CACHE, { recursive: true });
    await writeFile(file, JSON.stringify(pages));
  }
  return JSON.parse(await readFile(file, "utf8"));
}
