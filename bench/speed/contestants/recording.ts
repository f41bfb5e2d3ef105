import type { Browser } from "playwright";
import type { Facts, Flow } from "../flow.js";
import { play, VIEWPORT } from "./script.js";

/** What a model would have found for a peer on its first run. */
export interface Saved {
  xpath: string;
  navigates: boolean;
}
export type Recordings = Map<Flow, Saved[]>;

function xpathOf(element: Element): string {
  let path = "";
  for (let at: Element | null = element; at; at = at.parentElement) {
    const { localName } = at;
    const kin = [...(at.parentNode?.children ?? [])].filter((one) => one.localName === localName);
    path = `/${localName}[${kin.indexOf(at) + 1}]${path}`;
  }
  return path;
}

export async function record(browser: Browser, flow: Flow, facts: Facts): Promise<Saved[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const documentId = (): Promise<number> => page.evaluate("performance.timeOrigin");
  const saved: Saved[] = [];
  await page.goto(flow.task.url);
  for (const move of flow.moves(facts)) {
    const xpath = "on" in move ? await move.on(page).evaluate(xpathOf) : "";
    const before = await documentId();
    await play(page, move);
    await page.waitForLoadState();
    saved.push({ xpath, navigates: before !== (await documentId()) });
  }
  await page.close();
  return saved;
}
