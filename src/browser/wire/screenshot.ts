import type { Frame, Page } from "playwright-core";
import { handleOf } from "../frames.js";

/** A control or passage, and the frame that holds it. */
export interface Spot {
  id: string;
  frame: Frame | undefined;
}

export interface ShotOptions {
  outline?: Spot;
  cover: Spot[];
}

const SHOT_MS = 3000;
const COVER = "background:#222;outline:2px solid #222";
const OUTLINE = "outline:3px solid #e11d48;outline-offset:3px;border-radius:4px";

/** A style that paints over a spot, through whatever frames and scrolled panes lie between it and the window. */
async function paint({ id, frame }: Spot, style: string): Promise<string | undefined> {
  const element = frame && (await handleOf(frame, id));
  const box = await element?.boundingBox();
  await element?.dispose();
  return box
    ? `position:fixed;left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px;${style}`
    : undefined;
}

/** Undefined when something that has to be covered cannot be found. */
export async function screenshot(page: Page, { outline, cover }: ShotOptions): Promise<Uint8Array | undefined> {
  const covers = await Promise.all(cover.map((spot) => paint(spot, COVER)));
  if (covers.includes(undefined)) return undefined;
  const styles = [...covers, outline && (await paint(outline, OUTLINE))].filter((style) => style !== undefined);
  const layer = await page.evaluateHandle((parts) => {
    const holder = document.createElement("div");
    holder.popover = "manual";
    holder.style.cssText = "all:initial;position:fixed;left:0;top:0;pointer-events:none";
    for (const part of parts) holder.appendChild(document.createElement("div")).style.cssText = part;
    document.documentElement.append(holder);
    holder.showPopover();
    return holder;
  }, styles);
  try {
    return await page.screenshot({ type: "jpeg", quality: 75, timeout: SHOT_MS, caret: "initial" });
  } finally {
    await layer.evaluate((holder) => holder.remove());
  }
}
