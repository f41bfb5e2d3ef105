import type { Message } from "../../../page/index.js";
import { classOf, markupWords, selfAndAncestors } from "../dom.js";
import { chromaOf, hueOf } from "../see/colour.js";

type Tone = Message["tone"];

const MARKS: [Tone, RegExp][] = [
  ["error", /\b(error\w*|danger|destructive|critical|negative|fail(ure|ed)?|(?<!ng )invalid)\b/],
  ["success", /\b(success|positive)\b/],
  ["warning", /\b(warn|warning|caution)\b/],
];
const MARKING_ATTRIBUTES = ["type", "variant", "data-type", "data-variant", "data-status", "data-severity"];
/** The least difference between a colour's channels, out of 255, at which it is no longer grey. */
const LEAST_CHROMA = { text: 50, fill: 10 };
const LEVELS = 3;

let canvas: OffscreenCanvasRenderingContext2D | null | undefined;
const channels = new Map<string, Uint8ClampedArray | undefined>();

/** Computed colours keep the space that they were written in, such as `oklch()`, and a canvas converts any. */
function channelsOf(colour: string): Uint8ClampedArray | undefined {
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (canvas && !channels.has(colour)) {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    channels.set(colour, canvas.getImageData(0, 0, 1, 1).data);
  }
  return channels.get(colour);
}

function toneOfColour(colour: string, leastChroma: number): Tone {
  const [red = 0, green = 0, blue = 0, alpha = 0] = channelsOf(colour) ?? [];
  if (alpha === 0 || chromaOf(red, green, blue) < leastChroma) return undefined;
  const hue = hueOf(red, green, blue);
  if (hue > -25 && hue < 18) return "error";
  if (hue >= 18 && hue < 66) return "warning";
  return hue > 75 && hue < 170 ? "success" : undefined;
}

/** A class with a colon applies only in some state, as `invalid:border-red` does. */
function marksOf(element: Element): string {
  const classes = classOf(element).replace(/\S*:\S*/g, "");
  return markupWords([classes, element.id, ...MARKING_ATTRIBUTES.map((name) => element.getAttribute(name))].join(" "));
}

export function markedTone(element: Element): Tone {
  const marks = marksOf(element);
  return MARKS.find(([, mark]) => mark.test(marks))?.[0];
}

/** What a person sees counts first. `holder` is the element that holds the text itself. */
export function toneOf(message: Element, holder: Element): Tone {
  const { color } = getComputedStyle(holder);
  const isOwn = color !== getComputedStyle(document.body).color;
  const inked = isOwn ? toneOfColour(color, LEAST_CHROMA.text) : undefined;
  if (inked) return inked;
  // What is wrapped around a message and nothing else is still that message.
  const length = message.textContent?.trim().length ?? 0;
  const wrappers = [...selfAndAncestors(message)]
    .slice(0, LEVELS)
    .filter((outer) => outer !== document.body && (outer.textContent?.trim().length ?? 0) <= length * 2);
  const boxes = [holder, ...wrappers];
  const filled = (box: Element): Tone => {
    const { backgroundColor, borderLeftColor, borderLeftWidth } = getComputedStyle(box);
    const border = borderLeftWidth === "0px" ? undefined : toneOfColour(borderLeftColor, LEAST_CHROMA.text);
    return toneOfColour(backgroundColor, LEAST_CHROMA.fill) ?? border;
  };
  return boxes.map(markedTone).find(Boolean) ?? boxes.map(filled).find(Boolean);
}
