import { truncate } from "../../../util/text.js";
import { childNodesOf, type DomNode, findAbove, findWithin, isDomNode, perNode, textOf, textWithout } from "./tree.js";

/** Rows, cards and list items: the text that tells one "Edit" from the next. */

const ROW_ROLES = new Set(["row", "listitem", "article"]);
const CELL_ROLES = new Set(["cell", "gridcell", "columnheader", "rowheader"]);
const ROW_CLASS = /(^|[\s_-])(card|row|item|entry|result|tile|product|post|message|thread)($|\s)/i;
const NOT_ROWS = new Set(["td", "th", "html", "body", "main", "form", "label", "fieldset", "tbody", "thead"]);
const LONGEST_CONTEXT = 300;
const ROW_LEVELS = 8;
/** What takes more of the window's height than this is a pane. */
const PANE = 0.8;

export function isTableRow(node: DomNode): boolean {
  return node.tag === "tr" || node.ariaRole === "row";
}

export function isCell(node: DomNode): boolean {
  return node.tag === "td" || node.tag === "th" || CELL_ROLES.has(node.ariaRole);
}

/** A grid may wrap its cells, singly or in groups. */
export const cellsIn: (row: DomNode) => DomNode[] = perNode((row) =>
  childNodesOf(row).flatMap((child) => (isCell(child) ? child : isTableRow(child) ? [] : cellsIn(child))),
);

const headsColumn = ({ tag, ariaRole, element, bare }: DomNode): boolean =>
  ariaRole === "columnheader" ||
  (tag === "th" && (bare || (ariaRole !== "rowheader" && element.getAttribute("scope") !== "row")));

export const isBold = ({ element }: DomNode): boolean => Number(getComputedStyle(element).fontWeight) >= 600;

/** Old pages only embolden their first row. An unread message is bold too, but has a date or a link. */
function isStyledAsHeader(row: DomNode): boolean {
  const { element, parent } = row;
  if (row.tag !== "tr" || !parent || parent.children.find(isDomNode) !== row) return false;
  if ((element.closest("table") as HTMLTableElement | null)?.rows[0] !== element || element.querySelector("a, input"))
    return false;
  const isAllBold = (cell: DomNode): boolean =>
    isBold(cell) || findWithin(cell, (inner) => textOf(inner) === textOf(cell) && isBold(inner)) !== undefined;
  const next = childNodesOf(parent)[1];
  const cells = cellsIn(row);
  if (!next || cells.length < 2 || /\d/.test(textOf(row))) return false;
  return cells.every(isAllBold) && !cellsIn(next).some(isAllBold);
}

export const isHeaderRow = perNode((row): boolean => {
  // A `thead` that was never closed holds the whole table.
  const head = row.parent?.tag === "thead" ? row.parent.element : undefined;
  if (head && (head.nextElementSibling || head.firstElementChild === row.element)) return true;
  const cells = cellsIn(row);
  if (!cells.some(headsColumn)) return isStyledAsHeader(row);
  const worded = cells.filter((cell) => textOf(cell));
  // One `th` beside empty cells names its row.
  return worded.every(headsColumn) && (worded.length > 1 || cells.every(headsColumn));
});

const wordedBeforeEach = perNode((parent): Map<DomNode, DomNode | undefined> => {
  const worded = childNodesOf(parent).filter((child) => textOf(child));
  return new Map(worded.map((child, at) => [child, worded[at - 1]]));
});

/** The nearest thing with words that stands before a node, or before one of its nearest wrappers. */
export function lineBefore(node: DomNode, levels: number): DomNode | undefined {
  if (!node.parent || levels === 0) return undefined;
  return wordedBeforeEach(node.parent).get(node) ?? lineBefore(node.parent, levels - 1);
}

/** Siblings of one kind share this. */
function kindOf(node: DomNode): string {
  if (node.tag === "li" || isTableRow(node)) return node.tag;
  const named = node.classes.trim().split(/\s+/)[0];
  if (named) return `${node.tag}.${named}`;
  const first = childNodesOf(node).slice(0, 3);
  return `${node.tag}.${first.map((child) => child.tag)}`;
}

/** A parent's children, grouped by kind, without header and footer rows. */
export const kindsUnder = perNode((parent): Map<string, DomNode[]> => {
  const rows = childNodesOf(parent).filter((child) => child.hiddenBy === parent.hiddenBy);
  return Map.groupBy(
    rows.filter((row) => !isTableRow(row) || (!isHeaderRow(row) && parent.tag !== "tfoot")),
    kindOf,
  );
});

const placesUnder = perNode((parent): Map<DomNode, { index: number; count: number }> => {
  const groups = [...kindsUnder(parent).values()];
  return new Map(groups.flatMap((rows) => rows.map((row, at) => [row, { index: at + 1, count: rows.length }])));
});

export function placeOf(row: DomNode): { index: number; count: number } | undefined {
  return row.parent && placesUnder(row.parent).get(row);
}

/** Siblings that are built alike inside, too. Layout blocks often share a class and nothing else. */
const repeatedUnder = perNode((parent): Set<DomNode> => {
  const builds = (node: DomNode): string => {
    const first = node.children.find(isDomNode);
    return first ? `${first.tag}.${first.classes}` : "";
  };
  const groups = [...kindsUnder(parent).values()];
  return new Set(groups.filter((rows) => new Set(rows.map(builds)).size < rows.length).flat());
});

export const isRowLike = perNode((node): boolean => {
  if (node.tag === "tr" || node.tag === "li" || node.tag === "article") return true;
  if (NOT_ROWS.has(node.tag)) return false;
  if (ROW_ROLES.has(node.ariaRole)) return true;
  if (!node.block) return false;
  if (ROW_CLASS.test(node.classes)) return true;
  return node.parent !== undefined && repeatedUnder(node.parent).has(node) && !isPane(node);
});

/** A toolkit builds its panes and menus alike, yet they are not the records of a list. */
function isPane({ element, children }: DomNode): boolean {
  const [first] = children.filter(isDomNode);
  return first?.ariaRole === "menu" || element.getBoundingClientRect().height > innerHeight * PANE;
}

export const isCommand = (node: DomNode): boolean => node.role === "button" || node.role === "menuitem";
const wordsBesideButtons = perNode((row) => (findWithin(row, isCommand) ? textWithout(row, isCommand) : textOf(row)));

export const contextOf = perNode((row): string => {
  const parts = isTableRow(row) ? childNodesOf(row).map(wordsBesideButtons) : [wordsBesideButtons(row)];
  return truncate(parts.filter(Boolean).join(" | "), LONGEST_CONTEXT);
});

/** The nearest row that says something more than `ownText`. */
export function rowOf(node: DomNode, ownText: string): DomNode | undefined {
  const isCard =
    node.role === "link" && node.block && childNodesOf(node).filter((child) => child.block && textOf(child)).length > 1;
  if ((node.role === "item" || isCard) && isRowLike(node)) return node;
  const saysMore = (outer: DomNode): boolean =>
    outer.hiddenBy === undefined && isRowLike(outer) && contextOf(outer) !== "" && contextOf(outer) !== ownText;
  const tableRow = findAbove(node, isTableRow, ROW_LEVELS);
  if (tableRow && saysMore(tableRow)) return tableRow;
  const row = findAbove(node, saysMore, ROW_LEVELS);
  return row && wordsBesideButtons(row).length <= LONGEST_CONTEXT * 3 ? row : undefined;
}

/** For each of several like controls, the largest part of the page that holds no other. */
export function exclusiveParts(twins: DomNode[]): DomNode[] {
  const holding = new Map<DomNode, number>();
  for (const twin of twins) for (let at = twin.parent; at; at = at.parent) holding.set(at, (holding.get(at) ?? 0) + 1);
  return twins.map((twin) => {
    let part = twin;
    while (part.parent && holding.get(part.parent) === 1) part = part.parent;
    return part;
  });
}
