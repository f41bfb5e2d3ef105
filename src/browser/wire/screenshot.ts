import type { Page } from "playwright-core";
import type { Box } from "../../task/index.js";

export interface ShotOptions {
  /** In the top document's coordinates. */
  outline?: Box;
  cover: Box[];
}

const SHOT_MS = 3000;

function overlay([left, top, width, height]: Box, paint: string): string {
  return `position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px;${paint}`;
}

export async function screenshot(page: Page, { outline, cover }: ShotOptions): Promise<Uint8Array> {
  const styles = [
    ...cover.map((box) => overlay(box, "background:#222")),
    ...(outline ? [overlay(outline, "outline:3px solid #e11d48;outline-offset:3px;border-radius:4px")] : []),
  ];
  const layer = await page.evaluateHandle((parts) => {
    const holder = document.createElement("div");
    holder.popover = "manual";
    holder.style.cssText = "all:initial;position:absolute;left:0;top:0;pointer-events:none";
    for (const part of parts) holder.appendChild(document.createElement("div")).style.cssText = part;
    document.documentElement.append(holder);
    holder.showPopover();
    return holder;
  }, styles);
  try {
    return await page.screenshot({ type: "jpeg", quality: 75, timeout: SHOT_MS });
  } finally {
    await layer.evaluate((holder) => holder.remove());
  }
}
