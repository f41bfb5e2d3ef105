import type { Control } from "../../../page/index.js";
import { cellsOfRecord, inMenu } from "./own-record.js";
import { sectionOf } from "./regions.js";
import { isCell, isHeaderRow, isRowLike, isTableRow, placeOf } from "./rows.js";
import { type DomNode, findAbove, findWithin, holds, isDomNode, lineOf, perNode, type Tree, textOf } from "./tree.js";

// The records that a bulk action is about.

const BOX_LEVELS = 6;
const LISTS = "[aria-multiselectable=true], [role=tree]";
const SEARCH_BOX = "[type=search], [placeholder*=search i], [placeholder*=filter i], [aria-label*=search i], [name=q]";

/** No words of the row come before the box, as they do before a switch in a column of its own. */
function leads(box: DomNode, row: DomNode): boolean {
  const line = lineOf(box);
  return line.slice(0, line.indexOf(row)).every((inner) => {
    const siblings = inner.parent?.children ?? [];
    const before = siblings.slice(0, siblings.indexOf(inner));
    return before.every((part) =>
      isDomNode(part) ? part.tag === "label" || !/\p{L}/u.test(textOf(part)) : !/\p{L}/u.test(part.data),
    );
  });
}

/** The row that a tick box selects. One in a later column does so when it is alone there, and the column has no name. */
function rowSelectedBy(box: DomNode, { column, label, guessed }: Control): DomNode | undefined {
  const isPeer = (outer: DomNode): boolean =>
    isRowLike(outer) && textOf(outer) !== "" && (/^(li|article)$/.test(outer.tag) || (placeOf(outer)?.count ?? 0) > 1);
  const tableRow = findAbove(box, isTableRow, BOX_LEVELS);
  const caption = box.parent?.tag === "label" && (placeOf(box.parent)?.count ?? 0) > 1 ? box.parent : undefined;
  const row = tableRow ?? caption ?? findAbove(box, isPeer, BOX_LEVELS);
  if (!row || box.ariaRole === "switch" || inMenu(box) || (tableRow && (isHeaderRow(row) || !placeOf(row))))
    return undefined;
  // Among boxes to type in, a box with its own caption is one more field, unless it is an item of a list.
  const form = findAbove(box, ({ tag }) => tag === "form") ?? (textOf(row) === label ? row.parent : undefined);
  const isCaptioned = !guessed && label !== "" && textOf(row).includes(label);
  if (!tableRow && row.tag !== "li" && isCaptioned && form && hasTextBox(form)) return undefined;
  if (!tableRow && form?.tag === "form" && holds(row, form) && sendsItself(form)) return undefined;
  const cell = findAbove(box, isCell, BOX_LEVELS);
  return leads(box, row) || (!column && (!cell || textOf(cell) === "")) ? row : undefined;
}

const hasTextBox = perNode(
  (node) => findWithin(node, ({ role, element }) => role === "textbox" && !element.matches(SEARCH_BOX)) !== undefined,
);

const sendsItself = perNode(({ element }) => element.querySelector("button:not([type]), [type=submit]") !== null);

/** Each row that can be selected, and whether it is. */
function selectable({ nodes }: Tree, controls: Map<DomNode, Control>): Map<DomNode, boolean> {
  const rows = new Map<DomNode, boolean>();
  for (const node of nodes) {
    const control = controls.get(node);
    const isBox = control?.role === "checkbox" || (control?.role === "radio" && control.column !== undefined);
    const row = isBox && rowSelectedBy(node, control);
    if (row && !rows.has(row)) rows.set(row, control.checked === true);
    const isMarked = !node.bare && !node.hiddenBy && node.element.matches("[aria-selected=true], tr.selected");
    if (isMarked && node.role !== "tab" && (isTableRow(node) || node.element.closest(LISTS))) rows.set(node, true);
  }
  return rows;
}

/** The selected rows of the list that lies nearest to a control. A form with boxes to type in is not about a list outside it. */
export function tickedFor(node: DomNode, tree: Tree, controls: Map<DomNode, Control>): string[][] {
  // The boxes of another form that has no table are that form's settings.
  const isOthers = (row: DomNode): boolean => {
    const form = isTableRow(row) ? undefined : findAbove(row, ({ tag }) => tag === "form");
    return form !== undefined && !holds(form, node) && sendsItself(form);
  };
  const rows = [...selectable(tree, controls)].filter(([row]) => !isOthers(row));
  for (const outer of lineOf(node)) {
    const within = rows.filter(([row]) => holds(outer, row));
    const beside = within.filter(([row]) => sectionOf(row) === sectionOf(node));
    // A bar with a box for all of them is no list.
    if (within.every(([row]) => holds(row, node)) && outer.parent) {
      if (outer.tag === "form" && within.length === 0 && hasTextBox(outer) && !isNamed(outer, rows, controls)) break;
      continue;
    }
    const ticked = (beside.some(([, on]) => on) ? beside : within).filter(([, on]) => on);
    return ticked.map(([row]) => cellsOfRecord(row)).filter((cells) => cells.length > 0);
  }
  return [];
}

/** Boxes outside a form can join it by their `form` attribute. */
function isNamed(form: DomNode, rows: [DomNode, boolean][], controls: Map<DomNode, Control>): boolean {
  const joins = (box: DomNode): boolean => controls.has(box) && (box.element as HTMLInputElement).form === form.element;
  return rows.some(([row]) => findWithin(row, joins));
}
