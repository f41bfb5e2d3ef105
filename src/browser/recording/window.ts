import type { Page } from "playwright";
import { sessionOf } from "../frames.js";

const MARGIN = 10;

/** Left to itself, a new window opens over the last one, and may hang off the screen. */
export async function placeWindow(page: Page, left: number): Promise<void> {
  const cdp = await sessionOf(page);
  const { windowId } = await cdp.send("Browser.getWindowForTarget");
  await cdp.send("Browser.setWindowBounds", { windowId, bounds: { left: left + MARGIN, top: MARGIN } });
}
