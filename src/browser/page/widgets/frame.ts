import { classOf, floats, markupWords, selfAndAncestors, tidy } from "../dom.js";
import { isTag } from "../nodes.js";

/** What a person takes for a field is often a frame around a bare input, with a placeholder, a choice or chips in it. */

const LEVELS = 5;
const TALLEST_FRAME = 200;
const TALLEST_LINE = 60;
/** A wrapper that is no more than this many pixels larger than its field is a part of it. */
const SNUG = 24;
const TAKES_CHIPS = /\b(tag|chip|tokeni[sz]|multi(?! ?line))/;
const NO_CHOICE = "[aria-hidden=true], [aria-live], label, legend, select, option, style, svg";
const LIST_OF_SEVERAL =
  "[aria-multiselectable=true], [role=menuitemcheckbox], [role=option] :is([type=checkbox], [role=checkbox])";
const OTHER_FIELD = "textarea, input:not([type=hidden], [tabindex='-1'], [hidden])";

function hasBorder(element: Element, pseudo?: string): boolean {
  const { borderBottomWidth, borderBottomColor, boxShadow, content } = getComputedStyle(element, pseudo);
  if (pseudo && content === "none") return false;
  return boxShadow !== "none" || (borderBottomWidth !== "0px" && borderBottomColor !== "rgba(0, 0, 0, 0)");
}

const hasOwnOutline = (element: Element): boolean =>
  [undefined, "::before", "::after"].some((pseudo) => hasBorder(element, pseudo));

/** Some frames draw their outline with a `fieldset`, or an empty element, that lies over them. */
export function isOutlined(element: Element): boolean {
  const liesOver = (part: Element): boolean =>
    part.matches(":empty:not(input, textarea, img)") &&
    getComputedStyle(part).position === "absolute" &&
    part.getBoundingClientRect().width >= element.clientWidth - 2 &&
    hasOwnOutline(part);
  return hasOwnOutline(element) || [...element.children].some((part) => isTag(part, "fieldset") || liesOver(part));
}

const isFilled = (element: Element): boolean => getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";

/** The field's own wrappers, which hold no other field, from itself outwards. */
function wrappersOf(field: Element): Element[] {
  const holdsNoOther = (at: Element): boolean =>
    [...at.querySelectorAll(OTHER_FIELD)].every((one) => field.contains(one));
  const around = [...selfAndAncestors(field)].slice(1, LEVELS);
  const isWrapper = (at: Element): boolean =>
    at.clientHeight < TALLEST_FRAME && !at.matches("body, form, fieldset, td");
  const end = around.findIndex((at) => !isWrapper(at) || !holdsNoOther(at));
  return [field, ...around.slice(0, end < 0 ? undefined : end)];
}

/** The nearest wrapper with an outline, or that says that it holds chips, or with a fill, or else the field itself. */
export function frameOf(field: Element): Element {
  const wrappers = wrappersOf(field);
  return (
    wrappers.find(isOutlined) ??
    wrappers.findLast(saysChips) ??
    wrappers.findLast(({ role }) => role === "combobox") ??
    wrappers.find((at) => at.clientHeight < TALLEST_LINE && isFilled(at)) ??
    field
  );
}

/** Its frame, or a wrapper of much its own size. Whatever is drawn in there, such as a placeholder, is the field's. */
export function faceOf(field: Element): Element {
  const frame = frameOf(field);
  const { width, height } = frame.getBoundingClientRect();
  const isSnug = (at: Element): boolean => at.clientWidth <= width + SNUG && at.clientHeight <= height + SNUG;
  return frame === field ? (wrappersOf(field).findLast(isSnug) ?? field) : frame;
}

const saysChips = (element: Element): boolean => TAKES_CHIPS.test(markupWords(classOf(element)));

const unseenBoxes = new WeakMap<Element, HTMLInputElement>();

export const standsFor = (face: Element, box: Element): void => void unseenBoxes.set(face, box as HTMLInputElement);

/** The box that is not drawn, and has the label and the ARIA of the select whose face this is. */
export const unseenBoxIn = (face: Element): HTMLInputElement | undefined => unseenBoxes.get(face);

/** A list that runs along the line of a field's box, and is not the one that it opens, holds what is chosen. */
export function isChipList(list: Element): boolean {
  const box = list.parentElement?.querySelector("input:read-write");
  if (!box || (list.id && [box.getAttribute("aria-controls"), box.getAttribute("aria-owns")].includes(list.id)))
    return false;
  const { display, flexDirection } = getComputedStyle(list);
  const option = list.querySelector("[role=option]");
  const flows = display.endsWith("flex")
    ? flexDirection === "row"
    : !!option && getComputedStyle(option).display.startsWith("inline");
  const isInLine = flows || list.ariaOrientation === "horizontal";
  return isInLine && frameOf(box).contains(list);
}

/** The chips, or the one choice, that a field shows. */
export function choicesShown(field: Element): string[] {
  if (isTag(field, "select")) return Array.from(field.selectedOptions, ({ label }) => tidy(label));
  const frame = frameOf(field);
  const { top, bottom } = frame.getBoundingClientRect();
  // An open list may be in the frame's markup, and hang below or above it.
  const hangsOut = (at: Element): boolean => {
    const own = at.getBoundingClientRect();
    const middle = own.top + own.height / 2;
    return (middle > bottom || middle < top) && floats(at);
  };
  const popUps = [...frame.querySelectorAll("*")].filter(hangsOut);
  const isChoice = (part: Element): boolean => {
    if (popUps.some((popUp) => popUp.contains(part))) return false;
    const apart = part.closest(`${NO_CHOICE}, [contenteditable]:not([contenteditable=false])`);
    const list = part.closest("[role=listbox]");
    const inList = part.closest("[role=option]:not([aria-selected=true])") && !(list && isChipList(list));
    // One element may show both the placeholder and the choice, and only the choice has the field's own colour.
    if (part.closest("[class*=placeholder i]") && getComputedStyle(part).color !== getComputedStyle(field).color)
      return false;
    return !inList && !(apart && frame.contains(apart)) && part.checkVisibility({ visibilityProperty: true });
  };
  const ownText = ({ childNodes }: Element): string =>
    tidy(Array.from(childNodes, (child) => (child instanceof Text ? child.data : "")).join(""));
  return [frame, ...frame.querySelectorAll("*")].filter(isChoice).map(ownText).filter(Boolean);
}

/** The list that a field or its combobox names, or else the only one that shows while it is expanded. */
function listOf(field: Element): Element | undefined {
  const owner = field.hasAttribute("aria-controls")
    ? field
    : (field.closest("[role=combobox]:is([aria-controls], [aria-owns])") ?? field);
  const named = document.getElementById(owner.getAttribute("aria-controls") ?? owner.getAttribute("aria-owns") ?? "");
  if (named || !field.closest("[role=combobox][aria-expanded=true]")) return named ?? undefined;
  const [list, other] = [...document.querySelectorAll("[role=listbox]")].filter((one) => one.checkVisibility());
  return other ? undefined : list;
}

/** By HTML, by ARIA on the list that it controls, or by the classes of a frame that is made for chips. */
export function takesSeveral(field: Element): boolean {
  if (isTag(field, "select")) return field.multiple;
  const list = listOf(unseenBoxIn(field) ?? field);
  const isMarked = (at: Element): boolean =>
    at.ariaMultiSelectable === "true" || /\bmultiple\b/.test(markupWords(classOf(at)));
  if (list && [...selfAndAncestors(list)].slice(0, LEVELS - 1).some(isMarked)) return true;
  if (list?.querySelector(LIST_OF_SEVERAL) || field.ariaMultiSelectable === "true") return true;
  const frame = frameOf(field);
  if (frame === field && field.matches("input, textarea")) return false;
  if ([frame, ...frame.querySelectorAll("[role=listbox]")].some((one) => one.role === "listbox" && isChipList(one)))
    return true;
  const isNotAfter = (part: Element): boolean =>
    part.compareDocumentPosition(field) !== Node.DOCUMENT_POSITION_PRECEDING;
  return [frame, frame.parentElement ?? frame, ...frame.querySelectorAll("*")].filter(isNotAfter).some(saysChips);
}
