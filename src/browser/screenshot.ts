import type { Frame, Page } from "playwright";
import { handleOf } from "./frames.js";

/** A control or passage, and the frame that holds it. */
export interface Spot {
  id: string;
  frame: Frame | undefined;
}

export interface ShotOptions {
  outline?: Spot;
  cover: Spot[];
  /** Each is outlined and given its place in the list. One that is hidden keeps its number, and is not drawn. */
  numbered?: (Spot | undefined)[];
}

export interface Shot {
  image: Uint8Array;
  /** The centre of the outline, as fractions of the width and height. */
  focus?: { x: number; y: number };
}

export type Box = { x: number; y: number; width: number; height: number };

const SHOT_MS = 3000;
const COVER = "background:#222;outline:2px solid #222";
const OUTLINE = "outline:3px solid #e11d48;outline-offset:3px;border-radius:4px";
const THIN_OUTLINE = "outline:2px solid #e11d48;outline-offset:1px;border-radius:3px";
const BADGE_SIZE = 20;
const BADGE = "background:#e11d48;color:#fff;border-radius:50%;font:700 13px/20px sans-serif;text-align:center";

/** Where a spot is in the window, through whatever frames and scrolled panes lie between. */
export async function boxOf({ id, frame }: Spot): Promise<Box | undefined> {
  const element = frame && (await handleOf(frame, id));
  const box = await element?.boundingBox();
  await element?.dispose();
  return box ?? undefined;
}

function paint({ x, y, width, height }: Box, style: string): string {
  return `position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px;${style}`;
}

type Mark = { style: string; text?: string };

/** The number stands at the box's top left corner, and stays inside the window. */
function numberedMarks(box: Box | undefined, at: number): Mark[] {
  if (!box || box.y + box.height <= 0) return [];
  const [x, y] = [box.x, box.y].map((side) => Math.max(0, side - BADGE_SIZE * 0.7)) as [number, number];
  return [
    { style: paint(box, THIN_OUTLINE) },
    { style: paint({ x, y, width: BADGE_SIZE, height: BADGE_SIZE }, BADGE), text: String(at + 1) },
  ];
}

async function bringIntoView({ id, frame }: Spot): Promise<void> {
  const element = frame && (await handleOf(frame, id));
  await element?.evaluate((one) => {
    const { top, bottom } = (one as Element).getBoundingClientRect();
    // In the middle, the candidates around it are in the picture too.
    (one as Element).scrollIntoView({
      block: top < 0 || bottom > innerHeight ? "center" : "nearest",
      behavior: "instant",
    });
  });
  await element?.dispose();
}

/** Undefined when something that has to be covered cannot be found. */
export async function screenshot(
  page: Page,
  { outline, cover, numbered = [] }: ShotOptions,
): Promise<Shot | undefined> {
  if (numbered[0]) await bringIntoView(numbered[0]);
  const boxesOf = (spots: (Spot | undefined)[]): Promise<(Box | undefined)[]> =>
    Promise.all(spots.map((spot) => spot && boxOf(spot)));
  const [[target], covers, numbers] = await Promise.all([boxesOf([outline]), boxesOf(cover), boxesOf(numbered)]);
  if (!covers.every((box) => box !== undefined)) return undefined;
  const marks: Mark[] = [
    ...covers.map((box) => ({ style: paint(box, COVER) })),
    ...(target ? [{ style: paint(target, OUTLINE) }] : []),
    // The likeliest is drawn last, and so on top.
    ...numbers.map(numberedMarks).reverse().flat(),
  ];
  const view = page.viewportSize();
  const focus =
    target && view
      ? { x: (target.x + target.width / 2) / view.width, y: (target.y + target.height / 2) / view.height }
      : undefined;
  const layer = await page.evaluateHandle((parts) => {
    const holder = document.createElement("div");
    holder.popover = "manual";
    holder.style.cssText = "all:initial;position:fixed;left:0;top:0;pointer-events:none";
    for (const { style, text = "" } of parts) {
      const mark = holder.appendChild(document.createElement("div"));
      mark.style.cssText = `all:initial;pointer-events:none;${style}`;
      mark.textContent = text;
    }
    document.documentElement.append(holder);
    holder.showPopover();
    return holder;
  }, marks);
  try {
    return { image: await page.screenshot({ type: "jpeg", quality: 75, timeout: SHOT_MS, caret: "initial" }), focus };
  } finally {
    await layer.evaluate((holder) => holder.remove());
  }
}
