import { classOf } from "../dom.js";
import { chromaOf } from "./colour.js";

/** ARIA and HTML both tell a bar that only says "wait" by its having no value. */
const DECLARED = "[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow])";
const NAMED = "[class*=spin i], [class*=skeleton i], [class*=loading i], [class*=loader i]";
const SPINNER_CLASS =
  /(?<!not?-)(^|[\s_-])(spinner|spinning|skeleton|loading|loader)(-border|-grow|-root|-overlay)?($|\s)/i;

/** What the page draws to say that it is at work. */
export function spinners(): Element[] {
  return [...document.querySelectorAll(`${DECLARED}, ${NAMED}`)].filter(
    (element) =>
      (element.matches(DECLARED) || SPINNER_CLASS.test(classOf(element))) &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      element.getBoundingClientRect().height > 0,
  );
}

const BAR = { leastWidth: 40, leastHeight: 8 };

function isGreyBar(element: Element): boolean {
  const { width, height, top } = element.getBoundingClientRect();
  if (width < BAR.leastWidth || height < BAR.leastHeight || width < 2 * height || top > innerHeight) return false;
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const [red = 0, green = 0, blue = 0, alpha = 1] = backgroundColor.match(/[\d.]+/g)?.map(Number) ?? [];
  const isGrey = alpha > 0 && chromaOf(red, green, blue) < 24 && red < 250;
  return (
    (isGrey || backgroundImage.includes("gradient")) &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
  );
}

const pulses = (element: Element | null): boolean =>
  element?.getAnimations().some(({ effect }) => effect?.getTiming().iterations === Infinity) ?? false;

/** Empty grey bars that hold the place of text, whatever their classes. A chart may have such bars, but they are still. */
export function placeholders(): "pulsing" | "still" | undefined {
  const bars = [...document.querySelectorAll(":is(div, span, p, li):empty:not([role], [title], [aria-label])")].filter(
    isGreyBar,
  );
  if (bars.length < 2) return undefined;
  return bars.some((bar) => pulses(bar) || pulses(bar.parentElement)) ? "pulsing" : "still";
}
