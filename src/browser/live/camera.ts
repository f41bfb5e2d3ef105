import type { Page } from "playwright";
import type { Frame } from "../../task/index.js";
import { VIEWPORT } from "../context.js";
import { type Box, boxOf, type Spot } from "../screenshot.js";
import { focusIn } from "./hand.js";
import { secretBoxes } from "./secret-boxes.js";

export type Picture = Omit<Frame, "serial">;

export interface Framing {
  /** Whether a text holds a secret. Absent when there are none. */
  finds?: (text: string) => boolean;
  /** The fields that a secret was typed into, whatever they have made of it. */
  cover?: Spot[];
  numbered?: (Spot | undefined)[];
}

const SHOT_MS = 1000;
const QUALITY = 70;
const OVERLAP = 3;

/** Runs in a blank page. */
async function paint([image, boxes, quality, overlap]: readonly [string, Box[], number, number]): Promise<string> {
  const picture = Object.assign(new Image(), { src: `data:image/jpeg;base64,${image}` });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  const brush = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  brush.drawImage(picture, 0, 0);
  brush.fillStyle = "#222";
  for (const { x, y, width, height } of boxes)
    brush.fillRect(x - overlap, y - overlap, width + 2 * overlap, height + 2 * overlap);
  return canvas.toDataURL("image/jpeg", quality / 100).split(",")[1] ?? "";
}

/** Takes pictures of a page that is in use. It changes nothing there, so secrets are painted over in a page of its own. */
export class Camera {
  #easel: Promise<Page> | undefined;
  /** A picture that was begun before the last closing must not open the page again. */
  #closings = 0;

  /** Undefined when the page does not answer, or a secret may have moved while the picture was taken. */
  shoot(tab: Page, framing: Framing = {}): Promise<Picture | undefined> {
    return this.#shoot(tab, framing).catch(() => undefined);
  }

  async close(): Promise<void> {
    const easel = this.#easel;
    this.#easel = undefined;
    this.#closings++;
    await easel?.then((page) => page.close()).catch(() => {});
  }

  async #shoot(tab: Page, { finds, cover = [], numbered = [] }: Framing): Promise<Picture | undefined> {
    const closings = this.#closings;
    const size = tab.viewportSize() ?? VIEWPORT;
    // A field that has gone with its page needs no cover.
    const boxesOf = (spots: (Spot | undefined)[]): Promise<(Box | undefined)[]> =>
      Promise.all(spots.map((spot) => (spot?.frame?.page() === tab ? boxOf(spot).catch(() => undefined) : undefined)));
    const covers = async (): Promise<Box[]> =>
      finds ? [...(await secretBoxes(tab, size, finds)), ...(await boxesOf(cover)).flatMap((box) => box ?? [])] : [];
    const before = await covers();
    const shot = await tab.screenshot({ type: "jpeg", quality: QUALITY, timeout: SHOT_MS, caret: "initial" });
    const [after, places, focus] = await Promise.all([covers(), boxesOf(numbered), focusIn(tab)]);
    if (closings !== this.#closings || JSON.stringify(before) !== JSON.stringify(after)) return undefined;
    let image = shot.toString("base64");
    if (after.length > 0) {
      this.#easel ??= tab.context().browser()?.newPage();
      image = await (await (this.#easel as Promise<Page>)).evaluate(paint, [image, after, QUALITY, OVERLAP] as const);
    }
    const isInView = ({ x, y, height }: Box): boolean => x < size.width && y < size.height && y + height > 0;
    const marks = places.flatMap((box, at) => (box && isInView(box) ? { number: at + 1, x: box.x, y: box.y } : []));
    return { image, ...size, url: tab.url(), marks, ...focus };
  }
}
