import type { Frame, Page } from "playwright";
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

export interface Shot {
  image: Uint8Array;
  /** The centre of the outline, as fractions of the width and height. */
  focus?: { x: number; y: number };
}

type Box = { x: number; y: number; width: number; height: number };

const SHOT_MS = 3000;
const COVER = "background:#222;outline:2px solid #222";
const OUTLINE = "outline:3px solid #e11d48;outline-offset:3px;border-radius:4px";

/** Where a spot is in the window, through whatever frames and scrolled panes lie between. */
async function boxOf({ id, frame }: Spot): Promise<Box | undefined> {
  const element = frame && (await handleOf(frame, id));
  const box = await element?.boundingBox();
  await element?.dispose();
  return box ?? undefined;
}

function paint({ x, y, width, height }: Box, style: string): string {
  return `position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px;${style}`;
}

/** Undefined when something that has to be covered cannot be found. */
export async function screenshot(page: Page, { outline, cover }: ShotOptions): Promise<Shot | undefined> {
  const [target, ...covers] = await Promise.all([outline && boxOf(outline), ...cover.map(boxOf)]);
  if (!covers.every((box) => box !== undefined)) return undefined;
  const styles = [...covers.map((box) => paint(box, COVER)), ...(target ? [paint(target, OUTLINE)] : [])];
  const view = page.viewportSize();
  const focus =
    target && view
      ? { x: (target.x + target.width / 2) / view.width, y: (target.y + target.height / 2) / view.height }
      : undefined;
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
    return { image: await page.screenshot({ type: "jpeg", quality: 75, timeout: SHOT_MS, caret: "initial" }), focus };
  } finally {
    await layer.evaluate((holder) => holder.remove());
  }
}
