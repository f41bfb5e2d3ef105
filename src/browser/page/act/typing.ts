import { classOf, encloses, focusedElement, isDisabled, isReadonly } from "../dom.js";
import { codeBoxesOf, shownValue } from "../fields.js";
import { KEYS, listensTo } from "../hooks.js";
import type { Obstacle, TypingPlan } from "../protocol.js";
import { isEditor } from "../see/roles.js";
import { codeInputOf } from "../widgets/code.js";
import { keysForSections, SECTION, sectionsIn } from "../widgets/sections.js";

const MASKED = "[type=tel], [data-mask], [data-inputmask], [placeholder*='__']";

let lastTyped: Element | undefined;

export function refusal(element: Element): Obstacle | undefined {
  if (isDisabled(element)) return { obstacle: "disabled" };
  return isReadonly(element) ? { obstacle: "readonly" } : undefined;
}

function wantsKeys(element: Element): boolean {
  return (
    listensTo(element, KEYS) || element.matches(MASKED) || /mask/i.test(classOf(element)) || !!codeBoxesOf(element)
  );
}

/** Focuses a field and selects what it holds, so that the next input replaces it in one edit. */
export function prepareField(element: Element): TypingPlan | Obstacle {
  const part = codeInputOf(element) ?? (isEditor(element) ? null : element.querySelector(SECTION));
  const field = (part ?? element) as HTMLInputElement;
  field.focus();
  const focused = focusedElement();
  // Anything typed now would go to another field, or to the page's shortcuts.
  if (focused ? !encloses(element, focused) : element !== document.body) return { obstacle: "covered" };
  lastTyped = field;
  if (part) return { byKey: false, editor: true, empty: false };
  const editor = isEditor(element);
  if (editor) getSelection()?.selectAllChildren(element);
  else field.select?.();
  return { byKey: wantsKeys(element), editor, empty: shownValue(element) === "" };
}

/** Moves to one of a row of code boxes, whether or not the page does so itself. */
export function focusCodeBox(first: Element, index: number): boolean {
  const box = codeBoxesOf(first)?.[index];
  box?.focus();
  box?.select();
  return box !== undefined;
}

/** Moves to one section of a date, and gives the keys for it. Undefined after the last. */
export function focusSection(holder: Element, value: string, index: number): string | undefined {
  const [section, keys] = keysForSections(sectionsIn(holder) ?? {}, value)[index] ?? [];
  section?.focus();
  return section && section === focusedElement() ? keys : undefined;
}

/** A slider may take its keys on a part. False when nothing takes the focus, so that a key would go to what had it before. */
export function focusForKey(element: Element): boolean {
  const hasFocus = (): boolean => {
    const focused = focusedElement();
    return focused !== undefined && (encloses(element, focused) || encloses(focused, element));
  };
  (element as HTMLElement).focus();
  if (!hasFocus() && element.role === "slider") element.querySelector<HTMLElement>("[tabindex], input")?.focus();
  return hasFocus();
}

/** The focus of a widget is on one of its parts. */
export function leave(element: Element): void {
  const focused = focusedElement();
  ((focused && encloses(element, focused) ? focused : element) as HTMLElement).blur();
}

/** A form is submitted by Enter's `keypress` (HTML, "implicit submission"), which scripts still get. */
export function withholdSubmission(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("keypress", (event) => event.preventDefault(), options);
  addEventListener("keyup", () => listening.abort(), options);
}

/** A key is meant for the field last typed in, if the focus has gone nowhere since. */
export function restoreFocus(): Element | undefined {
  if (!focusedElement() && lastTyped?.isConnected) (lastTyped as HTMLElement).focus();
  return focusedElement();
}

export function forgetField(): void {
  lastTyped = undefined;
}

function announce(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** For the fields whose pickers the browser draws itself, out of the page's and the pointer's reach. */
export function setValue(element: Element, value: string): void {
  (element as HTMLElement).focus();
  // The prototype's setter, because frameworks shadow `value` and ignore changes that they saw coming.
  Reflect.set(HTMLInputElement.prototype, "value", value, element);
  lastTyped = element;
  announce(element);
}

export function selectOption(element: Element, index: number, again = false): Obstacle | undefined {
  const select = element as HTMLSelectElement;
  const option = select.options[index];
  if (!option) return { obstacle: "changed" };
  if (option.matches(":disabled")) return { obstacle: "disabled" };
  if (option.selected && !again) return undefined;
  select.focus();
  option.selected = true;
  announce(select);
  return undefined;
}
