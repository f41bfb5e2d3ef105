import { classOf, parentOf, selfAndAncestors } from "../dom.js";

/** Which hidden parts of a page a person could bring into view, and how. */

const DIALOG = "dialog, [role=dialog], [role=alertdialog], [class*=modal i], [class*=dialog i]";
const MENU_ROLE = "[role=menu], [role=listbox], [popover]";
const MENU_CLASS = /menu|dropdown|drop-down|popover|flyout|options|choices/i;
const SHOWN_ON_HOVER = /action|hover|tools|toolbar|controls|overlay|reveal/i;
const ROW = "li, tr, article, nav, [role=row], [role=listitem], [class*=row i], [class*=card i], [class*=item i]";
const OPERABLE = "a, button, [role], [onclick], [tabindex], svg, i";
const OPENER =
  "[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded=false], [class*=toggle i], [class*=trigger i]";
const FOLDED_BRANCH = "li:is([aria-expanded=false], [class*=expandable i], [class*=collapsed i], [class*=closed i])";
const BRANCH_TOGGLE = ["toggle", "caret", "expand", "arrow"].map((word) => `[class*=${word} i]`).join();
const HOVER_LEVELS = 4;

function isMenu(element: Element): boolean {
  return element.matches(MENU_ROLE) || MENU_CLASS.test(`${classOf(element)} ${element.id}`);
}

function namedOpener(hidden: Element): Element | undefined {
  if (!hidden.id) return undefined;
  const id = CSS.escape(hidden.id);
  const naming = `[aria-controls~="${id}"]:not([aria-expanded=true]), [popovertarget="${id}"]`;
  return (hidden.getRootNode() as ParentNode).querySelector(naming) ?? undefined;
}

/** The control that opens a hidden part. It will be clicked, so the markup must really say so. */
export function openerOf(hidden: Element): Element | undefined {
  const parent = parentOf(hidden);
  if (parent?.localName === "details") return parent.querySelector(":scope > summary") ?? undefined;
  const named = namedOpener(hidden);
  if (named) return named;
  const before = hidden.previousElementSibling;
  if (before?.matches("[aria-expanded=false]")) return before;
  if (parent?.matches(FOLDED_BRANCH) && hidden.matches("ul, ol, [role=group]")) {
    return parent.querySelector(`:scope > :is(${BRANCH_TOGGLE})`) ?? before ?? undefined;
  }
  if (!isMenu(hidden)) return undefined;
  const marked = before?.matches(OPENER) ? before : before?.querySelector(OPENER);
  if (marked) return marked;
  if (parent?.matches(OPENER)) return parent;
  const alone = parent?.childElementCount === 2 && before?.matches("button:not([type=submit]), div, span, a[href='#']");
  return alone && before ? before : parent && isMenu(parent) ? parent : undefined;
}

export function hoverPlacesOf(hidden: Element): Element[] {
  return [...selfAndAncestors(hidden)].slice(1, HOVER_LEVELS + 1).filter((place) => place.localName !== "body");
}

export function mayBeRevealed(element: Element): boolean {
  const parent = parentOf(element);
  if (!parent || element.matches("input, select, textarea, iframe, tr, li, option")) return false;
  if (parent.localName === "details" || parent.matches(FOLDED_BRANCH)) return true;
  if (element.matches(DIALOG)) return false;
  if (isMenu(element) || namedOpener(element)) return true;
  if (element.previousElementSibling?.matches("[aria-expanded=false]")) return true;
  if (!element.matches(OPERABLE) && !element.querySelector(OPERABLE)) return false;
  return SHOWN_ON_HOVER.test(classOf(element)) || hoverPlacesOf(element).some((place) => place.matches(ROW));
}
