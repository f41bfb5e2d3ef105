import { fold } from "../../../language/fold.js";
import { ACTS_ON_VALUE } from "../../../language/lexicon/values.js";
import { tidy } from "../dom.js";
import { holdsPassword, isChecked, shownValue } from "../fields.js";
import { namingOf } from "./names.js";
import { isForScreenReaders } from "./tables.js";
import { type DomNode, findWithin, isDomNode, textOf, textWithout } from "./tree.js";

// What a cell says, whether by text, a field, a tick or an icon.

export interface CellReading {
  text: string;
  /** "yes", "no" or "mixed", for a cell with one checkbox, radio button or toggle. */
  tick?: string;
  /** What an icon with no name is called in the markup. */
  icon?: string;
}

const PICTURE = /^(img|svg|i)$/;
const NAMED = "[aria-label], [title], [alt]:not([alt=''])";

const holdsValue = ({ tag, role, element }: DomNode): boolean =>
  /^(input|select|textarea)$/.test(tag) &&
  (role === "textbox" || role === "select" || role === "slider") &&
  !holdsPassword(element) &&
  element.getAttribute("aria-hidden") !== "true";

const isTick = ({ role, bare, element }: DomNode): boolean =>
  role === "checkbox" ||
  role === "radio" ||
  (!bare && role !== "link" && element.matches("[aria-checked], [aria-pressed]"));

function ticksIn(node: DomNode): DomNode[] {
  return node.children.flatMap((child) => (!isDomNode(child) ? [] : isTick(child) ? child : ticksIn(child)));
}

function stateOf({ element }: DomNode): string {
  const pressed = element.getAttribute("aria-pressed");
  if ((element as HTMLInputElement).indeterminate || (pressed ?? element.ariaChecked) === "mixed") return "mixed";
  return (pressed ? pressed === "true" : isChecked(element)) ? "yes" : "no";
}

export function tickOf(node: DomNode): string | undefined {
  const [tick, other] = ticksIn(node);
  return tick && !other ? stateOf(tick) : undefined;
}

/** A link such as Edit or Pay now that follows a value, and does not go on with its sentence or answer its label. */
export function actsOnValue(node: DomNode): boolean {
  if (node.role !== "link" || !node.parent || !ACTS_ON_VALUE.test(fold(textOf(node)))) return false;
  const { children } = node.parent;
  const before = children.slice(0, children.indexOf(node)).filter((part) => !isDomNode(part) || part.role !== "link");
  const value = tidy(before.map((part) => (isDomNode(part) ? textOf(part) : part.data)).join(""));
  const after = children.slice(children.indexOf(node) + 1);
  const isLast = after.every((part) => (isDomNode(part) ? part.role || !textOf(part) : !tidy(part.data)));
  return isLast && /[\p{L}\d)%]$/u.test(value) && /^\p{Lu}/u.test(textOf(node));
}

/** A cell with nothing but links or buttons such as Change, which act on the value in its row. */
export function isActionCell(cell: DomNode): boolean {
  const isControl = ({ role }: DomNode): boolean => role === "link" || role === "button";
  return ACTS_ON_VALUE.test(fold(textOf(cell)).split(" ")[0] ?? "") && !textWithout(cell, isControl);
}

/** A dot of colour beside a name, which is no part of that name. */
function isSwatch(node: DomNode): boolean {
  const isColour = node.tag === "label" && (node.element as HTMLLabelElement).control?.matches("[type=color]");
  return isColour === true && node.parent !== undefined && textOf(node.parent) !== textOf(node);
}

/** Its words with each field's value in its place, and without the buttons that act on it. */
function wordsIn(node: DomNode): string {
  const parts = node.children.map((child) => {
    if (!isDomNode(child)) return child.data;
    if (child.hiddenBy !== node.hiddenBy || child.faded || child.replaced || child.role === "button") return " ";
    if (actsOnValue(child) || isSwatch(child)) return " ";
    if (holdsValue(child)) return ` ${shownValue(child.element)} `;
    if (child.tag === "svg" || (child.ariaRole === "img" && child.element.ariaLabel)) return " ";
    return child.block ? ` ${wordsIn(child)} ` : wordsIn(child);
  });
  return parts.join("");
}

function readPicture(cell: DomNode): CellReading {
  const isButton = (node: DomNode): boolean => node.tag === "button" || node.ariaRole === "button";
  const isPicture = ({ tag, ariaRole, classes, element, hiddenBy }: DomNode): boolean =>
    !hiddenBy && (PICTURE.test(tag) || ariaRole === "img" || /icon/i.test(classes) || element.matches(NAMED));
  const meter = findWithin(cell, ({ tag, ariaRole }) =>
    /^(progress|progressbar|meter)$/.test(ariaRole || tag),
  )?.element;
  if (meter) return { text: meter.ariaValueText ?? meter.ariaValueNow ?? meter.getAttribute("value") ?? "" };
  const drawsSign = ({ element, bare }: DomNode): boolean =>
    !bare && ["::before", "::after"].some((part) => /^"\S/.test(getComputedStyle(element, part).content));
  const picture = findWithin(cell, (node) => isButton(node) || isPicture(node) || drawsSign(node));
  if (!picture || isButton(picture)) return { text: textOf(cell) };
  const { label, guessed } = namingOf(picture, []);
  return guessed ? { text: "", icon: label } : { text: tidy(picture.element.ariaLabel) || label };
}

/** The whole of a text that has been cut short, where its `title` or `aria-label` gives that. */
export function inFull(node: DomNode, text: string): string {
  const [, start, end = ""] = (text.length < 300 && /^(.+?) ?(?:…|\.{3}) ?(.*)$/.exec(text)) || [];
  if (!start) return text;
  const holders = [node.element.closest("[title]"), ...node.element.querySelectorAll(NAMED), node.element];
  const wholes = holders.flatMap((holder) => [holder?.getAttribute("title"), holder?.ariaLabel].map(tidy));
  return wholes.find((whole) => whole.startsWith(start) && whole.endsWith(end)) ?? text;
}

export function readCell(cell: DomNode | undefined): CellReading {
  if (!cell) return { text: "" };
  if (!cell.children.some(isDomNode)) return { text: inFull(cell, textOf(cell)) };
  const ticks = ticksIn(cell);
  const [tick] = ticks;
  if (!tick) {
    const text = inFull(cell, tidy(wordsIn(cell)));
    return text || findWithin(cell, holdsValue) ? { text } : readPicture(cell);
  }
  if (ticks.length === 1) {
    const isAside = (node: DomNode): boolean => node.role === "button" || node.faded || isForScreenReaders(node);
    return { text: textWithout(cell, isAside), tick: stateOf(tick) };
  }
  const nameOf = (node: DomNode): string =>
    tidy((node.element as HTMLInputElement).labels?.[0]?.textContent) || namingOf(node, []).label;
  const ticked = ticks.filter((node) => stateOf(node) === "yes");
  return { text: ticked.map(nameOf).join(", ") };
}
