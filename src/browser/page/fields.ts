import { classOf, selfAndAncestors, tidy } from "./dom.js";
import { isTag } from "./nodes.js";
import type { FieldState } from "./protocol.js";
import { expanderOf, TREE_ITEM } from "./widgets/branches.js";
import { codeIn, codeInputOf } from "./widgets/code.js";
import { choicesShown, takesSeveral } from "./widgets/frame.js";
import { sectionsIn, valueOfSections } from "./widgets/sections.js";

/** Reads what a field holds, whatever it is made of. */

const FEWEST_CODE_BOXES = 4;
const TICKED_CLASS = /(^|[\s_-])(checked|ticked|active|selected|on)($|\s)/i;
const CODE_BOX = "input[maxlength='1']";
const TEXT_TYPES = /^(password|text|textarea|tel|number|search)$/;
const MASKING = "-webkit-text-security";
const NEW_PASSWORD =
  "input[autocomplete~=new-password i]:is([type=text i], :not([type])):not([role=combobox], [aria-autocomplete], [list])";

/** The row of one-character boxes that a field belongs to. */
export function codeBoxesOf(element: Element): HTMLInputElement[] | undefined {
  if (!element.matches(CODE_BOX)) return undefined;
  for (const holder of [...selfAndAncestors(element)].slice(1, 4)) {
    const boxes = [...holder.querySelectorAll<HTMLInputElement>(CODE_BOX)];
    if (boxes.length >= FEWEST_CODE_BOXES) return boxes;
  }
  return undefined;
}

/** Fields that have hidden their text. A "show password" button may replace the element, so names are kept too. */
const onceMasked = { elements: new WeakSet<Element>(), names: new Set<string>() };

/** A field that hides what is typed or has done so, or that asks for the user's password by HTML's autofill token. */
export function isPasswordField(element: Element): boolean {
  if (!element.matches("input, textarea")) return false;
  const { type, id, name, autocomplete } = element as HTMLInputElement;
  if (!TEXT_TYPES.test(type)) return false;
  const names = [id, name].filter(Boolean).map((one) => `${location.href} ${one}`);
  if (type === "password" || /disc|circle|square/.test(getComputedStyle(element).getPropertyValue(MASKING))) {
    onceMasked.elements.add(element);
    for (const one of names) onceMasked.names.add(one);
  }
  return (
    onceMasked.elements.has(element) ||
    names.some((one) => onceMasked.names.has(one)) ||
    autocomplete.includes("current-password")
  );
}

/** Pages also write `new-password` only to keep autofill away from a list's box, which is plainly no password. */
export function holdsPassword(element: Element): boolean {
  return isPasswordField(element) || element.matches(NEW_PASSWORD);
}

const selectedInTree = (element: Element): string | null | undefined =>
  element.matches(`${TREE_ITEM}, a`) ? element.closest(TREE_ITEM)?.ariaSelected : undefined;

/** For each native box with `aria-checked`: what that said at first, or that it has shown itself to be kept up. */
const declaredAtFirst = new WeakMap<Element, string>();

/** Some switches keep their state in ARIA and let their native box drift. Others write ARIA once and forget it. */
export function isChecked(element: Element): boolean {
  const declared = element.ariaChecked ?? element.ariaPressed ?? selectedInTree(element);
  if (!isTag(element, "input")) return declared ? declared === "true" : TICKED_CLASS.test(classOf(element));
  if (!declared) return element.checked;
  const isLive = declared !== (declaredAtFirst.get(element) ?? String(element.checked));
  declaredAtFirst.set(element, isLive ? "live" : declared);
  return isLive ? declared === "true" : element.checked;
}

function trackOf(handle: Element): FieldState["track"] {
  const { min, max } = isTag(handle, "input") ? { min: handle.min || "0", max: handle.max || "100" } : {};
  const own = handle.getBoundingClientRect();
  const rects = [...selfAndAncestors(handle)].slice(1, 4).map((part) => part.getBoundingClientRect());
  const { left = Number.NaN, right = Number.NaN } = rects.find(({ width }) => width > own.width * 3) ?? {};
  // The role may be on the whole track, in place of its handle.
  const [from, to] = own.width > own.height * 3 ? [own.left, own.right] : [left, right];
  const middle = own.left + own.width / 2;
  return {
    span: from < to ? [from - middle, to - middle] : undefined,
    low: min ?? handle.ariaValueMin ?? undefined,
    high: max ?? handle.ariaValueMax ?? undefined,
    lowSide: getComputedStyle(handle).direction === "rtl" ? "right" : "left",
    reached: own.left <= left + 1 ? "left" : own.right >= right - 1 ? "right" : undefined,
  };
}

const isSlider = (element: Element): boolean =>
  element.matches("[role=slider], input[type=range]") || /slider/i.test(classOf(element));

/** A slider with no ARIA value shows its number in its handle or beside its track. */
function sliderValue(handle: Element): string {
  const spoken = handle.ariaValueNow ?? handle.ariaValueText;
  if (spoken) return spoken;
  const track = handle.parentElement;
  const shown = [handle, track?.nextElementSibling, track?.previousElementSibling].map((near) =>
    tidy(isTag(near, "input") ? near.value : near?.textContent),
  );
  return shown.find((text) => /^\D{0,20}-?\d[\d.,]*\D{0,10}$/.test(text)) ?? "";
}

/** Two options with one label and different values are told apart by their groups, as the open list shows them. */
export function optionLabels({ options }: HTMLSelectElement): string[] {
  const values = new Map<string, Set<string>>();
  for (const { label, value } of options) values.set(label, (values.get(label) ?? new Set()).add(value));
  return Array.from(options, ({ label, parentElement: group }) =>
    tidy(isTag(group, "optgroup") && values.get(label)?.size !== 1 ? `${label} (${group.label})` : label),
  );
}

export function shownValue(element: Element): string {
  if (isTag(element, "select")) {
    const labels = element.querySelector("optgroup") ? optionLabels(element) : [];
    return Array.from(element.selectedOptions, ({ label, index }) => labels[index] ?? tidy(label)).join(", ");
  }
  if (isTag(element, "input")) {
    if (element.files) return Array.from(element.files, ({ name }) => name).join(", ");
    return (codeBoxesOf(element) ?? [element]).map(({ value }) => value).join("");
  }
  if (isTag(element, "textarea")) return element.value;
  if (isSlider(element)) return sliderValue(element);
  if (codeInputOf(element)) return codeIn(element);
  const sections = sectionsIn(element);
  if (sections) return valueOfSections(sections);
  // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks exist only in its layout
  return ((element as HTMLElement).innerText ?? "").replace(/[\u200b\ufeff]/g, "").trim();
}

export function fieldState(element: Element): FieldState {
  const value = shownValue(element);
  const input = element as Partial<HTMLInputElement>;
  return {
    value: holdsPassword(element) ? undefined : value,
    length: value.length,
    checked: isChecked(element),
    chosen: choicesShown(element),
    multiple: takesSeveral(element),
    hasExpander: element.matches(":read-only:not(input, select, textarea)") && expanderOf(element) ? true : undefined,
    track: isSlider(element) ? trackOf(element) : undefined,
    invalid: input.validationMessage || undefined,
  };
}
