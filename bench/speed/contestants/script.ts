import { type Browser, chromium, type Page } from "playwright";
import type { Contestant, Move } from "../flow.js";

export const VIEWPORT = { width: 1280, height: 900 };

export interface Launch {
  executablePath: string;
  args: string[];
}

export async function play(page: Page, move: Move): Promise<void> {
  if (move.does === "goto") await page.goto(new URL(move.path, page.url()).href);
  else if ("value" in move) await move.on(page)[move.does](move.value);
  else await move.on(page)[move.does]();
}

/** The baseline: locators, Playwright's own waiting, and one check at the end. */
export async function runScript(
  browser: Browser,
  { url, moves, shows }: { url: string; moves: Move[]; shows: string },
  lap = (): void => {},
): Promise<void> {
  const context = await browser.newContext({ viewport: VIEWPORT });
  const page = await context.newPage();
  lap();
  await page.goto(url);
  for (const move of moves) await play(page, move);
  await page.getByText(shows).first().waitFor();
  lap();
  await context.close();
}

export async function script(name: string, launch: Launch): Promise<Contestant & { browser: Browser }> {
  const browser = await chromium.launch(launch);
  return {
    name,
    browser,
    run: ({ task, moves, shows }, facts, lap) =>
      runScript(browser, { url: task.url, moves: moves(facts), shows: shows(facts) }, lap),
    close: () => browser.close(),
  };
}
