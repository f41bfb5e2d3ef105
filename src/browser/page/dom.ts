import { splitIdentifier } from "../../language/fold.js";
import type { Box } from "../../page/index.js";
import { shadowOf } from "./hooks.js";

const UNSEEN = /[\u00ad\u200b\ufeff\ue000-\uf8ff]/g;
const TIDY = /^[!-~]+( [!-~]+){0,20}$/;

/** The parent as drawn: through slots and out of shadow roots. */
export function parentOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
}

export function* selfAndAncestors(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at; at = parentOf(at)) yield at;
}

export function encloses(outer: Element, inner: Element): boolean {
  for (const ancestor of selfAndAncestors(inner)) if (ancestor === outer) return true;
  return false;
}

export function elementAt(x: number, y: number): Element | undefined {
  let found = document.elementFromPoint(x, y) ?? undefined;
  while (found) {
    const inner = shadowOf(found)?.elementFromPoint(x, y);
    if (!inner || inner === found) break;
    found = inner;
  }
  return found;
}

export function focusedElement(): Element | undefined {
  let found = document.activeElement ?? undefined;
  while (found && shadowOf(found)?.activeElement) found = shadowOf(found)?.activeElement ?? undefined;
  return found === document.body ? undefined : found;
}

export type BoxMaker = (rect: DOMRect) => Box;

/** Places rectangles on the page as it is scrolled now. Each reading of the scroll costs a check of the layout. */
export function boxMaker(): BoxMaker {
  const [left, top] = [scrollX, scrollY];
  const { round } = Math;
  return ({ x, y, width, height }) => [round(x + left), round(y + top), round(width), round(height)];
}

/** The box around a piece of text. */
export function rectOfText(text: Node): DOMRect {
  const range = new Range();
  range.selectNode(text);
  return range.getBoundingClientRect();
}

export const floats = (element: Element): boolean => /^(fixed|absolute)$/.test(getComputedStyle(element).position);

export function classOf(element: Element): string {
  return element.getAttribute("class") ?? "";
}

/** Evens out white space, and drops the invisible and private-use characters that icon fonts leave in text. */
export function tidy(text: string | null | undefined): string {
  if (!text || TIDY.test(text)) return text ?? "";
  return text.replace(UNSEEN, "").replace(/\s+/g, " ").trim();
}

/** `billingEmail` and `btn-save_draft` as words. */
export function markupWords(identifier: string | null | undefined): string {
  return identifier ? tidy(splitIdentifier(identifier).replace(/[^\p{L}\p{N}]+/gu, " ")).toLowerCase() : "";
}

export function isDisabled(element: Element): boolean {
  return (
    element.matches(":disabled, [aria-disabled=true], .disabled, .is-disabled") ||
    element.parentElement?.matches("[aria-disabled=true], li.disabled") === true
  );
}

export function isReadonly(element: Element): boolean {
  // A select's box that asks for no keyboard takes each key as a jump to an option, or as a choice of one.
  // A picker's box only keeps a phone's keyboard from covering its dialog.
  const takesText = "[aria-autocomplete=list], [aria-autocomplete=both], [aria-haspopup=dialog], [aria-haspopup=grid]";
  if (element.matches(`[role=combobox][inputmode=none]:not(${takesText})`)) return true;
  return (element as HTMLInputElement).readOnly === true || element.getAttribute("aria-readonly") === "true";
}
