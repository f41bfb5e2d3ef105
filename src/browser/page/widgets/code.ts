import { selfAndAncestors, tidy } from "../dom.js";
import { isElement } from "../nodes.js";

/**
 * A code editor indents and closes brackets as one types, and draws only the lines in view. It takes and gives its
 * text unchanged through clipboard events, which leave the real clipboard alone.
 */

const MONOSPACE = /mono|courier|consolas|menlo/i;
const NOT_CODE = "textarea, [class*=gutter i], [class*=line-number i], [class*=placeholder i]";
const SMALLEST_EDITOR = 16;
const TALLEST_CARET = 30;

const inputs = new WeakMap<Element, HTMLElement>();
const copies = new WeakMap<Element, string>();

const isMonospace = (element: Element): boolean => MONOSPACE.test(getComputedStyle(element).fontFamily);

/** The editor that takes its keys through this element: its editable lines, or an unseen box that follows the caret. */
export function editorAround(input: HTMLElement): Element | undefined {
  let editor: Element | undefined;
  if (input.isContentEditable) {
    if (input.spellcheck || !isMonospace(input)) return undefined;
    // With its gutter, so that it is not named after a line's number.
    editor = input.previousElementSibling?.matches(NOT_CODE) ? (input.parentElement ?? input) : input;
  } else if (input.offsetHeight < TALLEST_CARET && getComputedStyle(input).position === "absolute") {
    editor = [...selfAndAncestors(input)].slice(1, 3).find(({ clientHeight }) => clientHeight >= SMALLEST_EDITOR);
    if (![...(editor?.querySelectorAll("div") ?? [])].some(isMonospace)) return undefined;
  }
  if (editor) inputs.set(editor, input);
  return editor;
}

export const codeInputOf = (editor: Element): HTMLElement | undefined => inputs.get(editor);

function drawnText(node: Node): string {
  if (!isElement(node)) return node instanceof Text ? node.data : "";
  if (node.matches(NOT_CODE) || !node.checkVisibility({ visibilityProperty: true })) return "";
  return [...node.childNodes].map(drawnText).join("") + (node.matches("div, pre") ? "\n" : "");
}

/** What it last gave as its whole text, for as long as the lines in view bear that out. */
export function codeIn(editor: Element): string {
  const lines = drawnText(editor).replaceAll("\u00a0", " ").split("\n").filter(tidy);
  const copy = copies.get(editor);
  const bare = (text = ""): string => tidy(text).replace(/[\s·]/g, "");
  const whole = bare(copy);
  const holds = lines.length > 0 && lines.every((line) => whole.includes(bare(line)));
  return copy !== undefined && holds ? copy : lines.join("\n");
}

function send(editor: Element, type: "paste" | "copy", clipboardData: DataTransfer): "taken" | "ignored" {
  const event = new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true });
  inputs.get(editor)?.dispatchEvent(event);
  return event.defaultPrevented ? "taken" : "ignored";
}

export function pasteCode(editor: Element, text: string): "taken" | "ignored" {
  const data = new DataTransfer();
  data.setData("text/plain", text);
  return send(editor, "paste", data);
}

/** With all of it selected. An editor that leaves copying to the browser has put the selection in its box. */
export function copyCode(editor: Element): void {
  const data = new DataTransfer();
  const text = send(editor, "copy", data) === "taken" ? data.getData("text/plain") : undefined;
  const copy = text ?? (inputs.get(editor) as HTMLTextAreaElement).value ?? getSelection()?.toString() ?? "";
  copies.set(editor, copy.replaceAll("\r\n", "\n"));
}
