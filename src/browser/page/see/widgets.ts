import { DROPS } from "../../../language/lexicon/page-nouns.js";
import type { Control } from "../../../page/index.js";
import { encloses, focusedElement, tidy } from "../dom.js";
import { DROP, listensTo } from "../hooks.js";
import { bareBranch, depthOf, expanderOf, TREE, TREE_ITEM } from "../widgets/branches.js";
import { codeInputOf, editorAround } from "../widgets/code.js";
import { isOutlined } from "../widgets/frame.js";
import { holderOfSection, inputTypeOfSections, SECTION, sectionsIn } from "../widgets/sections.js";
import { assignComboboxRoles, describeComboboxes } from "./combobox.js";
import { childNodesOf, type DomNode, findAbove, findWithin, type Tree, textOf, textWithout } from "./tree.js";

/** Widgets that are made of many elements, and that a person takes for one control. */

const LONGEST_DROP_TEXT = 200;
const MOST_DROP_PARTS = 9;
const TAKES_KEYS = "textarea[autocorrect=off], [role=textbox][autocorrect=off]";

function clearRoles(node: DomNode): void {
  node.role = undefined;
  childNodesOf(node).forEach(clearRoles);
}

function makeOneField(node: DomNode | undefined): void {
  if (!node) return;
  clearRoles(node);
  node.role = "textbox";
}

function joinSections(section: Element, { byElement }: Tree): void {
  const holder = holderOfSection(section);
  const node = holder && byElement.get(holder);
  if (!node) return;
  makeOneField(node);
  // The box that carries the whole value for the form is not for typing in.
  for (const mirror of holder.parentElement?.querySelectorAll("input[aria-hidden=true]") ?? [])
    Object.assign(byElement.get(mirror) ?? {}, { role: undefined });
}

const dropAreas = new WeakSet<DomNode>();

/** It asks for drops and is outlined or listens for them, or it listens on a page with nothing of its own to drag. */
function takesDrops(node: DomNode): boolean {
  if (!node.block || node.bare || node.role || node.tag === "body" || node.tag === "html") return false;
  const listens = listensTo(node.element, DROP);
  const text = listens || node.children.length <= MOST_DROP_PARTS ? textOf(node) : "";
  if (!text || text.length > LONGEST_DROP_TEXT) return false;
  const isArea = DROPS.test(text)
    ? listens || /dashed|dotted/.test(getComputedStyle(node.element).borderTopStyle)
    : listens && !document.querySelector("[draggable=true]");
  return isArea && !findWithin(node, (inner) => inner.role === "file" || Boolean(inner.role && textOf(inner)));
}

/** With no ARIA, a select is still a wide, outlined stop for Tab, with its words at the start and an arrow at the end. */
function isBareSelect(node: DomNode): boolean {
  const { element, role, ariaRole, tag } = node;
  // Chips make it look like a list's item, and its box for typing shows only once it is pressed.
  const hidesBox = role === "item" && findWithin(node, (inner) => inner.role === "textbox")?.hiddenBy;
  if ((role !== "button" && !hidesBox) || ariaRole || tag !== "div" || element.getAttribute("tabindex") !== "0")
    return false;
  const { width, height, right } = element.getBoundingClientRect();
  const arrow = [...element.querySelectorAll("svg, i")].at(-1)?.getBoundingClientRect();
  const isAtEnd = arrow !== undefined && arrow.width > 0 && right - arrow.right < height;
  const isInForm = element.closest("form, fieldset") !== null && !element.hasAttribute("aria-expanded");
  return width > height * 3 && isAtEnd && isInForm && [element, element.parentElement ?? element].some(isOutlined);
}

function makeSelect(node: DomNode): void {
  node.role = "select";
  const box = findWithin(node, ({ role }) => role === "textbox");
  if (box?.hiddenBy) box.role = undefined;
}

export function assignWidgetRoles(tree: Tree): void {
  const inputs = new Set(document.querySelectorAll<HTMLElement>(TAKES_KEYS));
  for (const node of tree.nodes) {
    if (node.ariaRole === "spinbutton" && node.element.matches(SECTION)) joinSections(node.element, tree);
    else if (isBareSelect(node)) makeSelect(node);
    else if (node.role === "textbox" && node.element.matches(TAKES_KEYS)) inputs.add(node.element as HTMLElement);
  }
  assignComboboxRoles(tree);
  for (const input of inputs) makeOneField(tree.byElement.get(editorAround(input) as Element));
  for (const node of tree.nodes.toReversed()) {
    if (!takesDrops(node)) continue;
    // In the tree it is no field, so that the names of the files that it lists can be read.
    node.role = "button";
    dropAreas.add(node);
  }
}

/** The name of the group around the sections, and what all of their own names add to it, such as "Start date". */
function nameSections(holder: Element, control: Control, groupName: string): void {
  const names = Array.from(holder.querySelectorAll(SECTION), ({ ariaLabel }) => (ariaLabel ?? "").split(",").map(tidy));
  const shared = names[0]?.find((name) => name && names.every((others) => others.includes(name)));
  const isSecond = holder.closest("[role=group]")?.querySelector(SECTION) !== holder.querySelector(SECTION);
  const label = (isSecond && shared) || groupName || shared;
  if (label) Object.assign(control, { label, guessed: undefined, hint: label === shared ? undefined : shared });
}

function describeField({ element }: DomNode, control: Control): void {
  const input = codeInputOf(element);
  const sections = input ? undefined : sectionsIn(element);
  if (!input && !sections) return;
  const focused = focusedElement();
  if (focused && encloses(element, focused)) control.focused = true;
  if (sections) {
    Object.assign(control, { inputType: inputTypeOfSections(sections), inSections: true });
    const isInGroup = element.closest("[role=group]") !== null;
    const own = element.ariaLabelledByElements?.[0]?.textContent ?? element.ariaLabel;
    nameSections(element, control, tidy(own) || (isInGroup && control.section) || "");
    return;
  }
  Object.assign(control, { inputType: "editor", verbatim: true, suggests: undefined });
  const spoken = tidy(input?.ariaLabel);
  // An unseen box comes with a stock name, which says less than the text above the editor.
  if (spoken && input?.isContentEditable) Object.assign(control, { label: spoken, guessed: undefined });
  else if (spoken) control.hint = tidy(`${spoken} ${control.hint ?? ""}`);
}

function describeTrees({ nodes }: Tree, controls: Map<DomNode, Control>): void {
  const isItem = ({ ariaRole, element }: DomNode): boolean =>
    (ariaRole === "treeitem" || ariaRole === "row") && element.matches(TREE_ITEM);
  const items = nodes.filter((node) => !node.hiddenBy && isItem(node));
  for (const group of Map.groupBy(items, ({ element }) => element.closest(TREE)).values()) {
    let above: { name: string; depth: number }[] = [];
    for (const item of group) {
      const { element } = item;
      const expander = element.ariaExpanded ? expanderOf(element) : undefined;
      const name = textWithout(item, (inner) => isItem(inner) || inner.element === expander);
      const depth = depthOf(element);
      above = [...above.filter((one) => one.depth < depth), { name, depth }];
      const path = above.map((one) => one.name);
      const inItem = (test: (inner: DomNode) => boolean): DomNode | undefined =>
        findWithin(item, (inner) => test(inner) && findAbove(inner, isItem) === item);
      const own =
        controls.get(item) ?? controls.get(inItem(({ role }) => role === item.role || role === "menuitem") ?? item);
      const expanded = element.ariaExpanded ? element.ariaExpanded === "true" : undefined;
      if (own) Object.assign(own, { label: name || own.label, path, expanded, hasExpander: expander && true });
      if (own && element.ariaSelected) own.pressed ??= element.ariaSelected === "true";
      const box = controls.get(inItem(({ role }) => role === "checkbox") ?? item);
      if (box) box.path = path;
    }
  }
}

/** Adds what only the whole widget shows. */
export function describeWidgets(tree: Tree, controls: Map<DomNode, Control>): void {
  for (const [node, control] of controls) {
    if (node.role === "textbox" && node.tag !== "input") describeField(node, control);
    const mayBranch = /^(button|link|item)$/.test(control.role) && control.expanded === undefined && textOf(node);
    const branch = mayBranch ? bareBranch(node.element) : undefined;
    if (branch) Object.assign(control, branch, { hasExpander: true });
    if (dropAreas.has(node)) control.role = "file";
    const pressed =
      node.bare || control.checked !== undefined ? null : (node.element.ariaPressed ?? node.element.ariaChecked);
    if (pressed) control.pressed = pressed === "true";
    // The button with a sorting header's words is its column's, and in no record, whatever else its row holds.
    const header = control.role === "button" && findAbove(node, ({ bare, element }) => !bare && !!element.ariaSort, 3);
    if (header && textOf(node) === textOf(header))
      Object.assign(control, { column: control.column || textOf(header), row: undefined, context: undefined });
  }
  describeComboboxes(controls);
  describeTrees(tree, controls);
}
