import { classOf } from "../dom.js";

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
