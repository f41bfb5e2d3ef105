import { nativeTimeout } from "../activity/timers.js";
import { focusedElement } from "../dom.js";
import type { Point } from "../protocol.js";
import { hitOf } from "./place.js";
import { isPointing } from "./pointing.js";
import { hasSideEffects, passOverLeaving } from "./side-effects.js";
import { isEditing, noteKey, takeRecorder, tell, tellOfOwnMoves, tellValue } from "./telling.js";

/** Turns a person's input events into gestures. Events that the page's scripts make up are not heard. */

/** A pointer that moves further than this with its button down is dragging. */
const DRAG_PIXELS = 12;
const TAKES_KEYS =
  ":read-write, input:not([type=checkbox], [type=radio], [type=button], [type=submit], [type=file]), [role=spinbutton]";
const PRESSED_BY_ENTER =
  "a[href], button, summary, input:is([type=submit], [type=button]), [role=button], [role=link], [role=menuitem], [role=option], [role=tab]";
const PRESSED_BY_SPACE =
  "button, summary, input:is([type=checkbox], [type=radio]), [role=button], [role=checkbox], [role=switch], [role=radio]";
/** With Control or Command, these edit text or work the browser, and are no step. */
const ORDINARY_CHORD = /^([acdflnrtvwxyz0=+-]|Arrow\w+|Home|End|Backspace|Delete|Tab|Page\w+)$/i;
/** Tab is told so that the focus which it moves is not put down to the press before it. */
const TOLD_KEY = /^(Enter|Tab|Escape|F2|Delete|ArrowUp|ArrowDown)$/;

let downAt: Point | undefined;
/** The arrow keys choose a radio button with no press. */
let lastKey = "";

const heldKeys = (event: MouseEvent | KeyboardEvent): string[] =>
  Object.entries({ Control: event.ctrlKey, Alt: event.altKey, Shift: event.shiftKey, Meta: event.metaKey }).flatMap(
    ([key, isDown]) => (isDown ? key : []),
  );

function edit(field: Element | undefined): void {
  // A list may do something at each choice, such as add an item.
  if (field && (!isEditing(field) || (field.matches("select") && hasSideEffects()))) tell({ kind: "edit" }, field);
  // An editor that handles its own keys sends no input event.
  nativeTimeout(tellValue, 0);
}

function onPointerDown(event: PointerEvent): void {
  lastKey = "";
  downAt = event.button === 0 ? { x: event.clientX, y: event.clientY } : undefined;
  const hit = hitOf(event);
  // An option of a list box, or of an open select, is heard of as the select's new value.
  if (hit.closest("select")) return;
  tell({ kind: event.button === 2 ? "right_click" : "press", modifiers: heldKeys(event) }, hit, true);
}

function onRelease(event: MouseEvent): void {
  const isFar = downAt && Math.hypot(event.clientX - downAt.x, event.clientY - downAt.y) > DRAG_PIXELS;
  downAt = undefined;
  if (isFar && getSelection()?.toString() === "" && !focusedElement()?.matches("select"))
    tell({ kind: "drop" }, hitOf(event));
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, isComposing } = event;
  const focused = focusedElement();
  lastKey = key;
  noteKey(ctrlKey || metaKey ? "" : key);
  if (isComposing || focused?.matches("select") || ["Control", "Meta", "Alt", "Shift"].includes(key)) return;
  const takesKeys = focused?.matches(TAKES_KEYS) === true;
  // AltGr, which types a character, is reported as Control and Alt on some systems.
  if ((ctrlKey && !altKey) || metaKey) {
    if (!ORDINARY_CHORD.test(key)) tell({ kind: "key", key, modifiers: heldKeys(event) }, focused);
    else if (takesKeys && /^([vxyz]|Backspace|Delete)$/i.test(key)) edit(focused);
  } else if (focused?.matches(key === "Enter" ? PRESSED_BY_ENTER : key === " " ? PRESSED_BY_SPACE : ":not(*)")) {
    tell({ kind: "press" }, focused);
  } else if (takesKeys && (key.length === 1 || key === "Backspace" || key === "Delete")) edit(focused);
  else if (focused?.matches("[role=slider], input[type=range]") && key !== "Tab") edit(focused);
  else if (TOLD_KEY.test(key) && !focused?.matches("[type=radio]"))
    tell({ kind: "key", key, modifiers: heldKeys(event) }, focused);
}

function onBeforeInput({ inputType }: InputEvent): void {
  const focused = focusedElement();
  // Enter in a one-line field is announced as a line break, and sends its form instead.
  if (inputType !== "insertLineBreak" || !focused?.matches("input")) edit(focused);
}

function onInput(event: Event): void {
  const field = event.composedPath()[0] as Element;
  if (field.matches("input[type=radio]") && lastKey.startsWith("Arrow")) tell({ kind: "press" }, field);
  if (field.matches("input:is([type=checkbox], [type=radio])")) return;
  edit(field.matches("input, select") ? field : focusedElement());
  tellValue();
}

/** False unless this browser is recording. */
export function recordGestures(): boolean {
  if (!takeRecorder()) return false;
  tellOfOwnMoves();
  const listeners = {
    pointerdown: onPointerDown,
    pointerup: onRelease,
    drop: onRelease,
    dblclick: (event: MouseEvent) => tell({ kind: "double_click" }, hitOf(event)),
    keydown: onKeyDown,
    keyup: tellValue,
    beforeinput: onBeforeInput,
    input: onInput,
  };
  for (const [type, listener] of Object.entries(listeners))
    addEventListener(type, (event) => event.isTrusted && !isPointing() && listener(event as never), true);
  addEventListener("focusout", passOverLeaving);
  return true;
}
