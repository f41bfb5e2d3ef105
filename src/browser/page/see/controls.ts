import type { Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { isFresh } from "../changes.js";
import { type BoxMaker, boxMaker, classOf, focusedElement, isDisabled, isReadonly } from "../dom.js";
import { codeBoxesOf, holdsPassword, isChecked, isPasswordField, optionLabels, shownValue } from "../fields.js";
import { idOf } from "../ids.js";
import { isTag } from "../nodes.js";
import { frameOf, takesSeveral, unseenBoxIn } from "../widgets/frame.js";
import { colourOf } from "./colour.js";
import { markCovered } from "./layers.js";
import { labelsIn, namingOf } from "./names.js";
import { enclosingNames, regionOf, sectionOf } from "./regions.js";
import { isEditor, isField, selectBehind } from "./roles.js";
import { contextOf, exclusiveParts, isCell, placeOf, rowOf } from "./rows.js";
import { columnOf } from "./tables.js";
import { noteTooltip } from "./tooltips.js";
import { childNodesOf, type DomNode, findAbove, perNode, type Tree, textOf } from "./tree.js";

type Outline = Omit<Control, "box">;

const MOST_SECTIONS = 3;
const LONGEST_VALUE = 500;
/** More than an approval shows, so that a secret is masked before any cut. */
const LONGEST_WHOLE = 120_000;
const LONGEST_ADDRESS = 500;
const CURRENT =
  "[aria-selected=true], [aria-pressed=true], [aria-current]:not([aria-current=false]), .active, .selected, .current";
const SUGGESTING = "[role=combobox], [aria-autocomplete=list], [aria-autocomplete=both], [role=combobox] > *";

const flag = (on: boolean): true | undefined => on || undefined;

const isCurrent = ({ bare, element }: DomNode): boolean => !bare && element.matches(CURRENT);

function inputTypeOf({ element, tag }: DomNode): string | undefined {
  if (codeBoxesOf(element)) return "code";
  if (isPasswordField(element)) return "password";
  if (tag === "input") return (element as HTMLInputElement).type;
  return tag === "textarea" ? tag : isEditor(element) ? "editor" : undefined;
}

function describeField(node: DomNode, control: Control): void {
  const { element } = node;
  const value = shownValue(element);
  control.inputType = inputTypeOf(node);
  control.filled = flag(value !== "");
  if (value && !holdsPassword(element)) control.value = truncate(value, LONGEST_VALUE);
  if (control.value && control.value !== value) control.whole = truncate(value, LONGEST_WHOLE);
  control.readonly = flag(isReadonly(element));
  if (isTag(element, "select")) control.options = optionLabels(element);
  if (node.role === "textbox") {
    control.suggests = flag(element.matches(SUGGESTING) || /autocomplete|typeahead/i.test(classOf(element)));
    control.lists = flag(
      element.closest("[role=combobox]:not([aria-haspopup=dialog], [aria-haspopup=grid], [list])") !== null,
    );
  }
}

function describeForm({ element, tag }: DomNode, control: Outline): void {
  const form = tag === "a" ? null : ((element as HTMLInputElement).form ?? element.closest("form"));
  if (!form) return;
  control.form = idOf(form);
  if (!/^(submit|image)$/.test((element as HTMLInputElement).type)) return;
  const method = element.getAttribute("formmethod") ?? form.getAttribute("method");
  control.submits = method?.toLowerCase() === "post" ? "post" : "get";
}

function expandedOf({ element, tag }: DomNode): boolean | undefined {
  if (tag === "summary") return (element.parentElement as HTMLDetailsElement).open;
  const expanded = element.getAttribute("aria-expanded");
  if (expanded) return expanded === "true";
  const { popoverTargetElement: popover } = element as HTMLButtonElement;
  if (popover && !popover.contains(element)) return popover.matches(":popover-open");
  return (element.getAttribute("aria-haspopup") ?? "false") === "false" ? undefined : false;
}

function setRow(control: Outline, row: DomNode | undefined): void {
  if (!row) return;
  if (contextOf(row) !== control.label) control.context = contextOf(row) || undefined;
  control.row = placeOf(row);
}

/** What the markup says of a control. */
function outlineOf(node: DomNode, role: Control["role"], labels: DomNode[]): Outline {
  const { element, tag } = node;
  const ticks = role === "checkbox" || role === "radio";
  const { label, guessed, aliases, hint } = namingOf(node, labels);
  const outline: Outline = { id: idOf(element), role, label, guessed, aliases, hint, region: regionOf(node) };
  outline.section = sectionOf(node);
  const outer = [...new Set(enclosingNames(node))].filter((name) => name !== outline.section);
  if (outer.length > 0) outline.outerSections = outer.slice(0, MOST_SECTIONS);
  setRow(outline, rowOf(node, ticks || isField(node) ? label : textOf(node)));
  const cell = findAbove(node, isCell, 4);
  if (cell) outline.column = columnOf(cell);
  if (!ticks) outline.current = flag(isCurrent(node) || (node.parent?.tag === "li" && isCurrent(node.parent)));
  if (tag === "a") outline.href = truncate(String((element as HTMLAnchorElement).href), LONGEST_ADDRESS) || undefined;
  if (role === "button" || (role === "link" && node.classes)) outline.colour = colourOf(element);
  describeForm(node, outline);
  outline.expanded = expandedOf(node);
  outline.required = flag((element as HTMLInputElement).required === true || element.ariaRequired === "true");
  outline.disabled = flag(isDisabled(element));
  outline.hidden = flag(node.hiddenBy !== undefined);
  return outline;
}

/** A field's name can depend on the layout, and an icon's on its style, so only these last as long as the tree. */
const wordedOutlineOf = perNode((node) =>
  (node.role === "link" || node.role === "button") && textOf(node) ? outlineOf(node, node.role, []) : undefined,
);

/** It only holds the place of a control that is not shown. */
function isEmptyWrapper(node: DomNode): boolean {
  const [only, other] = childNodesOf(node);
  return !other && only?.role !== undefined && only.hiddenBy !== node.hiddenBy && !textOf(node);
}

function describe(node: DomNode, role: Control["role"], labels: DomNode[], boxOf: BoxMaker): Control | undefined {
  const { element, tag } = node;
  let box = boxOf(element.getBoundingClientRect());
  if (box[2] <= 1 && labels[0]) box = boxOf(labels[0].element.getBoundingClientRect());
  // A slider's thumb overflows an input of no height, and a select's box gives all its room to the chips.
  if (tag === "input" && box[2] * box[3] === 0 && !node.hiddenBy) {
    const { type, readOnly } = element as HTMLInputElement;
    const isSqueezed = readOnly || (box[3] > 0 && takesSeveral(element));
    const { x, y, width, height } = (isSqueezed ? frameOf(element) : element).getBoundingClientRect();
    if (isSqueezed || type === "range") box = boxOf(new DOMRect(x, y, width, Math.max(height, 1)));
  }
  const drawn = box[2] > 0 && box[3] > 0;
  if (!drawn && !node.hiddenBy && role !== "file" && (tag === "input" || node.children.length === 0)) return undefined;
  if (role !== "textbox" && isEmptyWrapper(node)) return undefined;
  const outline = (labels.length === 0 && wordedOutlineOf(node)) || outlineOf(node, role, labels);
  const control: Control = { ...outline, box };
  if (isField(node)) describeField(node, control);
  if (role === "checkbox" || role === "radio") control.checked = isChecked(element);
  if (role === "radio") control.group = element.getAttribute("name") || undefined;
  if (!node.hiddenBy && isFresh(element)) control.fresh = true;
  return control;
}

/** Controls that still look the same after their rows are known take the text of whatever holds each one alone. */
function tellTwinsApart(found: Map<DomNode, Control>): void {
  const namesakes = [...Map.groupBy(found, (entry) => entry[1].label).values()].filter(({ length }) => length > 1);
  const likeness = ([, { role, context, href }]: [DomNode, Control]): string => `${role}|${context}|${href && ""}`;
  for (const twins of namesakes.flatMap((group) => [...Map.groupBy(group, likeness).values()])) {
    // A field in a table keeps its row, even where the whole table is drawn twice.
    if (twins.length < 2 || twins.every(([node, { column, context }]) => isField(node) && column && context)) continue;
    const parts = exclusiveParts(twins.map(([node]) => node));
    twins.forEach(([node, control], at) => {
      const part = parts[at];
      if (part && part !== node && textOf(part).length < 1000 && !part.element.querySelector("main, h1"))
        setRow(control, part);
    });
  }
}

export function listControls(tree: Tree, modal: Element | undefined): Map<DomNode, Control> {
  noteTooltip(tree);
  const labels = labelsIn(tree);
  const focused = focusedElement();
  const boxOf = boxMaker();
  const found = new Map<DomNode, Control>();
  for (const node of tree.nodes) {
    if (!node.role) continue;
    const { element } = node;
    // Split code boxes are one field, which the first box stands for.
    if (node.role === "textbox" && (codeBoxesOf(element)?.indexOf(element as HTMLInputElement) ?? 0) > 0) continue;
    const labelled = (node.role === "select" && (unseenBoxIn(element) ?? selectBehind(element))) || element;
    const control = describe(node, node.role, labels.get(labelled) ?? [], boxOf);
    if (!control) continue;
    if (element === focused) control.focused = true;
    found.set(node, control);
  }
  tellTwinsApart(found);
  markCovered(found, modal);
  return found;
}
