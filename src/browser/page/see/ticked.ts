import type { Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { holdsPassword, shownValue } from "../fields.js";
import { regionOf, sectionOf } from "./regions.js";
import { isField } from "./roles.js";
import { cellsIn, isHeaderRow, isRowLike, isTableRow, placeOf } from "./rows.js";
import {
  type DomNode,
  findAbove,
  findWithin,
  isDomNode,
  lineOf,
  perNode,
  type Tree,
  textOf,
  textWithout,
} from "./tree.js";

// The records that a bulk action is about.

const LONGEST_CELL = 1000;
const BOX_LEVELS = 6;

const inMenu = (node: DomNode): boolean => regionOf(node).startsWith("menu");

/** What a record says, cell by cell, without its buttons and its menu. One that is all fields says what they hold. */
export function cellsOfRecord(row: DomNode, pressed?: DomNode): string[] {
  const cells = isTableRow(row) && cellsIn(row).length > 0 ? cellsIn(row) : [row];
  const isMenu = (node: DomNode): boolean =>
    (inMenu(node) && !inMenu(row)) || (/^(ul|menu)$/.test(node.tag) && lineOf(pressed ?? row).includes(node));
  const isCommand = (node: DomNode): boolean =>
    node.role === "button" || node.role === "menuitem" || isField(node) || isMenu(node);
  const heldIn = (cell: DomNode): string => {
    const field = findWithin(cell, (inner) => isField(inner) && !holdsPassword(inner.element));
    return field ? shownValue(field.element) : "";
  };
  const readings = [
    // A link that is pressed is a command too, unless it is all that names the record.
    (cell: DomNode) => textWithout(cell, (node) => node === pressed || isCommand(node)),
    (cell: DomNode) => (pressed?.role === "link" ? textWithout(cell, isCommand) : ""),
    heldIn,
  ];
  for (const read of readings) {
    const texts = cells.map(read).filter((text) => /[\p{L}\p{N}]/u.test(text));
    if (texts.length > 0) return texts.map((text) => truncate(text, LONGEST_CELL));
  }
  return [];
}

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

/** The row that a tick box selects. One in a later column does so when the column has no name, or a box for all. */
function rowSelectedBy(box: DomNode, { column, label, guessed }: Control): DomNode | undefined {
  const isPeer = (outer: DomNode): boolean =>
    isRowLike(outer) && textOf(outer) !== "" && (/^(li|article)$/.test(outer.tag) || (placeOf(outer)?.count ?? 0) > 1);
  const tableRow = findAbove(box, isTableRow, BOX_LEVELS);
  const row = tableRow ?? findAbove(box, isPeer, BOX_LEVELS);
  if (!row || box.ariaRole === "switch" || inMenu(box) || (tableRow && (isHeaderRow(row) || !placeOf(row))))
    return undefined;
  // A box and its own caption are a field of a form, unless they are an item of a list.
  if (!tableRow && row.tag !== "li" && !guessed && textOf(row) === label && findAbove(box, hasTextBox, BOX_LEVELS))
    return undefined;
  return leads(box, row) || !column ? row : undefined;
}

const hasTextBox = perNode((node) => findWithin(node, ({ role }) => role === "textbox") !== undefined);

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

const LISTS = "[aria-multiselectable=true], [role=tree]";

/** The selected rows of the list that lies nearest to a control. A form with boxes to type in is not about a list outside it. */
export function tickedFor(node: DomNode, tree: Tree, controls: Map<DomNode, Control>): string[][] {
  const rows = [...selectable(tree, controls)];
  for (const outer of lineOf(node)) {
    const within = rows.filter(([row]) => lineOf(row).includes(outer));
    const beside = within.filter(([row]) => sectionOf(row) === sectionOf(node));
    // A bar with a box for all of them is no list.
    if (within.every(([row]) => lineOf(node).includes(row)) && outer.parent) {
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
