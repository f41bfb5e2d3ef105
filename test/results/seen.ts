import { tmpdir } from "node:os";
import { afterAll, beforeAll } from "vitest";
import { Chromium, Clock, Progress, type Session } from "../../src/browser/index.js";
import { LOOPBACK_ONLY } from "../support/loopback.js";
import { testSite } from "../support/surefoot.js";

/** Gives a function that shows some markup in one shared tab, so that many questions can be asked of one look at it. */
export function pageSeer() {
  const browser = new Chromium({ args: LOOPBACK_ONLY, headed: false });
  let session: Session;
  beforeAll(async () => {
    session = await browser.openSession({
      downloads: tmpdir(),
      onRequest: (held) => void held.pass(),
      onConfirm: async () => true,
      onFault: () => {},
    });
  });
  afterAll(() => browser.close());
  return async (html: string) => {
    const progress = new Progress(new Clock(), new AbortController().signal, 30_000);
    const { url } = await testSite({ "/": `<!doctype html><meta charset="utf-8">${html}` });
    await session.act({ gesture: "browse", url }, progress);
    await session.settle("idle", progress);
    const { snapshotter } = session;
    return { page: await snapshotter.snapshotWithText(progress), text: await snapshotter.text(progress) };
  };
}

/** A link that tells the test that it was opened. */
export const opener = (name: string) => `<a href="#${name}" onclick="tell('${name}')">${name}</a>`;

export function table(columns: string, ...rows: string[]): string {
  const line = (tag: string, cells: string) => `<tr><${tag}>${cells.replaceAll("|", `<${tag}>`)}`;
  return `<table><thead>${line("th", columns)}<tbody>${rows.map((row) => line("td", row)).join("")}</table>`;
}
