import { classOf, selfAndAncestors, tidy } from "./dom.js";
import type { FieldState } from "./protocol.js";

/** Reads what a field holds, whatever it is made of. */

const FEWEST_CODE_BOXES = 4;
const TICKED_CLASS = /(^|[\s_-])(checked|ticked|active|selected|on)($|\s)/i;
const CODE_BOX = "input[maxlength='1']";

/** The row of one-character boxes that a field belongs to. */
export function codeBoxesOf(element: Element): HTMLInputElement[] | undefined {
  if (!element.matches(CODE_BOX)) return undefined;
  for (const holder of [...selfAndAncestors(element)].slice(1, 4)) {
    const boxes = [...holder.querySelectorAll<HTMLInputElement>(CODE_BOX)];
    if (boxes.length >= FEWEST_CODE_BOXES) return boxes;
  }
  return undefined;
}

export function isChecked(element: Element): boolean {
  if (element instanceof HTMLInputElement) return element.checked;
  const declared = element.getAttribute("aria-checked");
  return declared ? declared === "true" : TICKED_CLASS.test(classOf(element));
}

/** A slider with no ARIA value shows its number in its handle or beside its track. */
function sliderValue(handle: Element): string {
  const spoken = handle.getAttribute("aria-valuenow");
  if (spoken) return spoken;
  const track = handle.parentElement;
  const shown = [handle, track?.nextElementSibling, track?.previousElementSibling].map((near) =>
    tidy(near instanceof HTMLInputElement ? near.value : near?.textContent),
  );
  return shown.find((text) => /^\D{0,20}-?\d[\d.,]*\D{0,10}$/.test(text)) ?? "";
}

export function shownValue(element: Element): string {
  if (element instanceof HTMLSelectElement) {
    return Array.from(element.selectedOptions, ({ label }) => tidy(label)).join(", ");
  }
  if (element instanceof HTMLInputElement) {
    if (element.files) return Array.from(element.files, ({ name }) => name).join(", ");
    return (codeBoxesOf(element) ?? [element]).map(({ value }) => value).join("");
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element.getAttribute("role") === "slider" || /slider/i.test(classOf(element))) return sliderValue(element);
  // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks exist only in its layout
  return ((element as HTMLElement).innerText ?? "").replace(/[\u200b\ufeff]/g, "").trim();
}

export function fieldState(element: Element): FieldState {
  const value = shownValue(element);
  const input = element as Partial<HTMLInputElement>;
  return {
    value: input.type === "password" ? undefined : value,
    length: value.length,
    checked: isChecked(element),
    invalid: input.validationMessage || undefined,
  };
}
