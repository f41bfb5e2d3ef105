import type { Role } from "../../../page/index.js";
import { DRAG, listensTo, POINTER } from "../hooks.js";
import { isTag } from "../nodes.js";
import { isRowLike } from "./rows.js";
import { childNodesOf, type DomNode, findAbove, findWithin, type Tree, textOf } from "./tree.js";

const ARIA_ROLES: Record<string, Role> = {
  button: "button",
  link: "link",
  tab: "tab",
  menuitem: "menuitem",
  treeitem: "menuitem",
  option: "option",
  checkbox: "checkbox",
  switch: "checkbox",
  menuitemcheckbox: "checkbox",
  radio: "radio",
  menuitemradio: "radio",
  textbox: "textbox",
  searchbox: "textbox",
  combobox: "select",
  slider: "slider",
};

const INPUT_ROLES: Record<string, Role> = {
  button: "button",
  submit: "button",
  reset: "button",
  image: "button",
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  file: "file",
};

const WRAPPING_ROLES = new Set<Role>(["tab", "menuitem", "option", "item", "button"]);
const TICK_CLASS = /(^|[\s_-])(check-?box|switch)($|\s)/i;
const SELECT_CLASS =
  /(^|[\s_-])(select|dropdown|combo(box)?|picker)([_-]+(control|trigger|toggle|selector|button|box))?($|\s)/i;
const SLIDER_CLASS = /slider.*(handle|thumb)|(handle|thumb).*slider/i;
const NEVER_CONTROLS = new Set([
  "html",
  "body",
  "form",
  "table",
  "tbody",
  "thead",
  "ul",
  "ol",
  "main",
  "nav",
  "iframe",
]);
/** Longer text than this makes a pointer listener a container's, not a control's. */
const LONGEST_CONTROL_TEXT = 400;
const DELEGATION_LEVELS = 3;

export function isField(node: DomNode): boolean {
  return node.role === "textbox" || node.role === "select" || node.role === "slider" || node.role === "file";
}

export function isEditor(element: Element): boolean {
  const { isContentEditable, parentElement } = element as HTMLElement;
  return isContentEditable === true && !parentElement?.isContentEditable;
}

/** The native select that a script has hidden, and drawn this element in place of. */
export function selectBehind(element: Element): HTMLSelectElement | undefined {
  const before = element.previousElementSibling ?? element.parentElement?.previousElementSibling;
  const select = before?.childElementCount === 1 && before.localName !== "select" ? before.firstElementChild : before;
  if (!isTag(select, "select") || isTag(element, "select")) return undefined;
  const isHidden =
    select.clientWidth <= 1 || select.getAttribute("aria-hidden") === "true" || before?.clientHeight === 0;
  return isHidden ? select : undefined;
}

function declaredRole({ element, tag, ariaRole, bare }: DomNode): Role | undefined {
  if (tag === "input") {
    const input = element as HTMLInputElement;
    if (input.readOnly && input.matches("[role=combobox], [aria-haspopup=listbox]")) return "select";
    return input.type === "hidden" ? undefined : (INPUT_ROLES[input.type] ?? "textbox");
  }
  if (tag === "textarea") return "textbox";
  if (tag === "select") return element.getAttribute("aria-hidden") === "true" ? undefined : "select";
  if ((tag === "body" || (!bare && element.hasAttribute("contenteditable"))) && isEditor(element)) return "textbox";
  if (!bare && element.getAttribute("aria-haspopup") === "listbox") return "select";
  // A list with a search box opens as a dialog, and only a field has a label.
  if (tag === "button" && element.ariaHasPopup === "dialog" && (element as HTMLButtonElement).labels.length > 0)
    return "select";
  if (!bare && element.hasAttribute("popovertarget") && /\bselect\b/.test(element.parentElement?.className ?? ""))
    return "select";
  const aria = ARIA_ROLES[ariaRole];
  if (aria) return aria;
  if (tag === "button" || tag === "summary") return "button";
  return (tag === "a" || tag === "area") && element.hasAttribute("href") ? "link" : undefined;
}

function reacts({ element, pointer }: DomNode): boolean {
  return pointer || listensTo(element, POINTER | DRAG) || (element as HTMLElement).draggable === true;
}

const hasRole = (node: DomNode): boolean => node.role !== undefined;

/** A listener on a list, with nothing else to press in its rows, is for the rows. */
function isDelegatedRow(node: DomNode): boolean {
  if (node.tag !== "tr" && node.tag !== "li") return false;
  const list = findAbove(node, (outer) => outer.tag !== "body" && listensTo(outer.element, POINTER), DELEGATION_LEVELS);
  if (!list || node.parent?.tag === "thead") return false;
  return !findWithin(node, (inner) => inner.role === "link" || (hasRole(inner) && textOf(inner) === textOf(node)));
}

function isTitleBar(node: DomNode): boolean {
  const dialog = findAbove(node, ({ tag, ariaRole }) => tag === "dialog" || ariaRole === "dialog", 3);
  const isFirst = dialog !== undefined && textOf(node) !== "" && textOf(dialog).startsWith(textOf(node));
  return isFirst && !isRowLike(node) && getComputedStyle(node.element).cursor !== "pointer";
}

/** The role of something that the markup does not call a control, judged once its contents are known. */
function impliedRole(node: DomNode): Role | undefined {
  const { element, tag, classes } = node;
  if (NEVER_CONTROLS.has(tag)) return undefined;
  if (classes && SLIDER_CLASS.test(classes) && element.hasAttribute("tabindex")) return "slider";
  if (!reacts(node)) return isDelegatedRow(node) ? "item" : undefined;
  // What a label draws belongs to the label's field.
  if (element.closest("label")?.control && (tag === "label" || !listensTo(element, POINTER))) return undefined;
  // Style sheets give every label a hand, and a dialog's title bar listens only to be dragged.
  if ((tag === "label" && !listensTo(element, POINTER)) || isTitleBar(node)) return undefined;
  if (tag === "img" && !node.pointer && !listensTo(element, POINTER)) return undefined;
  if (findAbove(node, (outer) => hasRole(outer) && outer.role !== "select" && outer.hiddenBy === node.hiddenBy, 6)) {
    return undefined;
  }
  const text = textOf(node);
  if (text.length > LONGEST_CONTROL_TEXT && !(node.pointer && isRowLike(node))) return undefined;
  const inner = findWithin(node, (within) => hasRole(within) && within.hiddenBy === node.hiddenBy);
  if (selectBehind(element) && !(inner && isField(inner))) {
    if (inner) inner.role = undefined;
    return "select";
  }
  if (TICK_CLASS.test(classes) && !inner) return "checkbox";
  if (SELECT_CLASS.test(classes) && !isRowLike(node) && !inner) return "select";
  if (!inner && element.hasAttribute("aria-expanded") && tag !== "tr" && tag !== "li") return "button";
  if (!inner)
    return isListHolder(node) ? undefined : isRowLike(node) && text ? "item" : tag === "a" ? "link" : "button";
  const ownsText = text !== textOf(inner) && !isField(inner);
  return ownsText && (node.pointer || isRowLike(node)) ? "item" : undefined;
}

/** Several like blocks under one listener are each a target; the holder is not. */
function isListHolder(node: DomNode): boolean {
  const rows = childNodesOf(node).filter((child) => child.block && isRowLike(child) && textOf(child));
  if (node.pointer || node.tag === "tr" || node.tag === "li" || rows.length < 2) return false;
  for (const row of rows) row.role ??= "item";
  return true;
}

/** A tab around a link with the same words is one control. The inner one takes the click, and the outer one's role. */
function unwrap(outer: DomNode): void {
  const says = (node: DomNode): boolean => node.hiddenBy === outer.hiddenBy && textOf(node) === textOf(outer);
  const inner =
    textOf(outer) && findWithin(outer, (node) => (node.role === "link" || node.role === "button") && says(node));
  if (!inner) return;
  if (outer.role !== "item" && inner.tag !== "button") inner.role = outer.role;
  outer.role = undefined;
}

export function assignRoles({ nodes }: Tree): void {
  for (const node of nodes) node.role = declaredRole(node);
  for (const node of nodes) {
    // A wrapper marked as a combobox leaves the job to the text box inside it.
    const box = node.role === "select" && !textOf(node) && findWithin(node, (inner) => inner.role === "textbox");
    if (box && box.hiddenBy === node.hiddenBy) node.role = undefined;
  }
  for (const node of nodes.toReversed()) node.role ??= impliedRole(node);
  for (const node of nodes) if (node.role && WRAPPING_ROLES.has(node.role)) unwrap(node);
}
