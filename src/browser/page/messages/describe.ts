import type { Message } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { encloses, parentOf, selfAndAncestors, tidy } from "../dom.js";
import { isElement } from "../nodes.js";
import { isMarkedAsNotice } from "../notice-marks.js";
import { markedTone, toneOf } from "./tone.js";

export const FIELDS =
  "input:not([type=hidden], [type=submit], [type=button], [type=reset]), select, textarea, [contenteditable]";
export const BUTTONS = "button, [role=button], input[type=submit], input[type=button]";
const DIALOGS = "dialog, [role=dialog], [role=alertdialog]";
const NEVER_READ =
  "script, style, noscript, option, textarea, th, nav, [contenteditable], [role=menu], [role=listbox], [role=tooltip]";
const ROWS = "tr, [role=row], li, article";
const LONGEST = 600;
const LONGEST_KEPT = 300;
const LEVELS = 5;
/** The days that every month has, run together. */
const DAYS = Array.from({ length: 19 }, (_, at) => at + 10).join("");

/** A piece of text that a person reads as one. */
export interface Block {
  element: Element;
  /** The element that holds its first words. */
  holder: Element;
  text: string;
  isMarked: boolean;
}

export const isShown = (element: Element): boolean =>
  element.isConnected &&
  (element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === "contents");

// biome-ignore lint/performance/useDomNodeTextContent: hidden parts, and the gaps between lines, exist only in the layout
export const shownText = (element: Element): string => (element as HTMLElement).innerText ?? element.textContent;

/** What holds a field or a calendar is no one message, though there may be one in it. */
function isSmall(element: Element): boolean {
  const text = element === document.body ? undefined : (element.textContent ?? "");
  if (text === undefined || text.length > LONGEST * 4) return false;
  return !element.querySelector(FIELDS) && !text.replace(/\s/g, "").includes(DAYS);
}

const hasOwnText = (element: Element): boolean =>
  [...element.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.nodeValue?.trim());

/** `pressed` is the one control whose label may be a message, as when Save turns into "Saving…". */
export function blockOf(node: Text, pressed: Element | undefined): Block | undefined {
  const holder = node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  // The red star of a required field does not make its label a complaint.
  if (!holder || node.data.trim() === "*" || holder.closest(NEVER_READ) || !isShown(holder)) return undefined;
  const near = [...selfAndAncestors(holder)].slice(0, LEVELS + 2);
  const marked =
    near.find((one) => one.matches(DIALOGS) && isSmall(one)) ??
    near
      .slice(0, LEVELS)
      .findLast(
        (one, at) => (at < 2 || one.matches("[role=alert], [role=status]")) && isMarkedAsNotice(one) && isSmall(one),
      ) ??
    near.slice(0, LEVELS).find((one) => isMarkedAsNotice(one) && isSmall(one));
  const text = marked && tidy(shownText(marked) || node.data);
  if (marked && text && text.length <= LONGEST) return { element: marked, holder, text, isMarked: true };
  const control = holder.closest(`a[href], ${BUTTONS}`);
  if (control && control !== pressed) return undefined;
  let element = holder;
  for (
    let outer = parentOf(element);
    outer && hasOwnText(outer) && isSmall(outer) && !outer.querySelector(BUTTONS);
    outer = parentOf(outer)
  ) {
    if (!getComputedStyle(element).display.startsWith("inline")) break;
    element = outer;
  }
  const isWhole = isSmall(element) && !element.querySelector(`${BUTTONS}, p, div`);
  return { element, holder, text: tidy(isWhole ? shownText(element) : node.data), isMarked: false };
}

export function nameOfField(field: Element): string {
  const { labels, placeholder, name } = field as HTMLInputElement;
  const label = labels?.[0] && [...labels[0].childNodes].find((child) => child.textContent?.trim())?.textContent;
  return tidy(label || field.getAttribute("aria-label") || placeholder || name || field.id).replace(/[\s:*]+$/, "");
}

/** The field that points to it (ARIA's `aria-errormessage` and `aria-describedby`), or that it directly follows. */
function fieldOf({ element }: Block): Element | undefined {
  const id = element.id && CSS.escape(element.id);
  const pointing =
    id && (element.getRootNode() as Document).querySelector(`[aria-errormessage~=${id}], [aria-describedby~=${id}]`);
  if (isElement(pointing) && pointing.matches(FIELDS)) return pointing;
  for (const outer of [...selfAndAncestors(element)].slice(0, 3)) {
    let before = outer.previousElementSibling;
    while (before && (before.localName === "br" || !isShown(before))) before = before.previousElementSibling;
    if (!before) continue;
    const controls = before.matches(FIELDS) ? [before] : [...before.querySelectorAll(`${FIELDS}, ${BUTTONS}`)];
    // What follows a file input is its list of files.
    const isField =
      controls.length === 1 && controls[0]?.matches(`:is(${FIELDS}):not([type=file], [aria-hidden=true])`);
    return isField ? controls[0] : undefined;
  }
  return undefined;
}

/** A row of a list says what it says about its own record, unless that is the row that was acted on. */
function isInOtherRecord({ element }: Block, pressed: Element | undefined): boolean {
  const row = element.closest(ROWS);
  if (!row || (pressed && encloses(row, pressed)) || element.closest("[role=alert], [aria-live]:not(tbody, table)"))
    return false;
  if (row.matches("tr, [role=row]"))
    return (
      row.children.length > 1 &&
      !row.closest("table, [role=grid]")?.querySelector("input[type=text], input:not([type]), textarea")
    );
  return row.children.length > 1 && !row.querySelector(FIELDS) && !isMarkedAsNotice(row);
}

function raisedBy({ element, isMarked }: Block): Message["raised"] {
  if (element.matches(DIALOGS)) return "dialog";
  if (element.closest("[role=alert], [aria-live=assertive]") && isMarked) return "alert";
  const floats = [...selfAndAncestors(element)]
    .slice(0, 3)
    .some((one) => isSmall(one) && getComputedStyle(one).position === "fixed");
  return isMarked || floats ? "notice" : undefined;
}

/** Undefined for text that can be no message. */
export function messageOf(block: Block, pressed: Element | undefined): Message | undefined {
  const { element, holder, text } = block;
  if (!/\p{L}{2}/u.test(text) || text.length > LONGEST || isInOtherRecord(block, pressed)) return undefined;
  // A field's plain label says nothing of how an action went.
  if (!block.isMarked && holder.closest("label") && !toneOf(element, holder)) return undefined;
  const field = element.closest(BUTTONS) ? undefined : fieldOf(block);
  const labels = [...element.querySelectorAll(BUTTONS)].map((button) => tidy(shownText(button)));
  const words = labels.reduceRight(
    (rest, label) => (rest.endsWith(label) ? rest.slice(0, rest.length - label.length).trim() : rest),
    text,
  );
  const isOfInvalidField = field?.getAttribute("aria-invalid") === "true";
  return {
    text: truncate(words || text, LONGEST_KEPT),
    raised: raisedBy(block),
    tone: element.closest(BUTTONS) ? undefined : (toneOf(element, holder) ?? (isOfInvalidField ? "error" : undefined)),
    field: field && nameOfField(field),
    inForm: element.closest("form") !== null || undefined,
  };
}

export function invalidFields(): Element[] {
  const marked = document.querySelectorAll(
    `[aria-invalid=true], :is(${FIELDS}):is([class*=error i], [class*=invalid i])`,
  );
  return [...marked].filter(
    (field) => (field.ariaInvalid === "true" || markedTone(field) === "error") && isShown(field),
  );
}
