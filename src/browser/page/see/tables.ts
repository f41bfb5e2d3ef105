import { truncate } from "../../../util/text.js";
import { tidy } from "../dom.js";
import { cellsIn, isHeaderRow, isTableRow, lineBefore } from "./rows.js";
import { childNodesOf, type DomNode, findAbove, findWithin, nextTo, perNode, textWithout } from "./tree.js";

// Places cells by https://html.spec.whatwg.org/multipage/tables.html#forming-a-table, and by the ARIA indexes and spans.

/** One row as a person sees it. */
export interface Line {
  row: DomNode;
  /** A grid with pinned columns draws a row in several parts. */
  parts: DomNode[];
  /** By column, a spanning cell standing in every place that it covers. */
  cells: (DomNode | undefined)[];
  /** Its `aria-rowindex`. */
  index: number | undefined;
}

const TABLE_ROLES = new Set(["table", "grid", "treegrid"]);
const LONGEST_HEADER = 80;
const WIDEST_SPAN = 50;
const MOST_COLUMNS = 16_384;
/** How far above a table of rows the table of its headers is looked for. */
const SPLIT_LEVELS = 5;
/** The pixels of border that may lie between frozen columns and the rest. */
const FROZEN_GAP = 4;

export function isTable(node: DomNode): boolean {
  return node.tag === "table" || TABLE_ROLES.has(node.ariaRole);
}

/** A count, index or span. Undefined where it is absent, or is the -1 that ARIA has for "unknown". */
export function numberOn({ element, bare }: DomNode, attribute: string): number | undefined {
  const number = bare ? Number.NaN : Number.parseInt(element.getAttribute(attribute) ?? "", 10);
  return number >= 0 ? number : undefined;
}

/** A `table` that only lays out the rows of the grid around it. */
export const isPartOfGrid = (node: DomNode): boolean =>
  node.tag === "table" &&
  !TABLE_ROLES.has(node.ariaRole) &&
  TABLE_ROLES.has(findAbove(node, (outer) => isTable(outer) || isTableRow(outer))?.ariaRole ?? "");

const isWholeTable = (node: DomNode): boolean => isTable(node) && !isPartOfGrid(node);

function rowsUnder(node: DomNode): DomNode[] {
  return childNodesOf(node).flatMap((child) =>
    isTableRow(child) ? child : isWholeTable(child) ? [] : rowsUnder(child),
  );
}

/** With no indexes, the parts of a row are known by standing side by side. */
function levelOf({ element }: DomNode): string | undefined {
  const { top, height } = element.getBoundingClientRect();
  return height > 0 ? `${top} ${height}` : undefined;
}

/** Grids reuse their elements as they scroll, so only the indexes tell the order. */
function joinRows(rows: DomNode[]): Line[] {
  const lines: Line[] = [];
  const byLevel = new Map<unknown, Line>();
  for (const row of rows) {
    const index = numberOn(row, "aria-rowindex");
    const level = index ?? (row.tag === "tr" ? undefined : levelOf(row));
    const twin = byLevel.get(level);
    if (twin && twin.row.parent !== row.parent && isHeaderRow(twin.row) === isHeaderRow(row)) twin.parts.push(row);
    else if (cellsIn(row).length > 0) {
      const line = { row, parts: [row], cells: [], index };
      lines.push(line);
      if (level !== undefined) byLevel.set(level, line);
    }
  }
  const place = ({ row, index = Infinity }: Line): number => (index === Infinity && isHeaderRow(row) ? 0 : index);
  return lines.some(({ index }) => index) ? lines.sort((one, other) => place(one) - place(other) || 0) : lines;
}

/** To freeze columns, a page may draw the others as a second table, which touches the first and scrolls on its own. */
export const tableBeside = perNode((table): DomNode | undefined => {
  const own = nextTo(table, 1) ? table : findAbove(table, (outer) => nextTo(outer, 1) !== undefined, 2);
  const pane = own && nextTo(own, 1);
  if (!own || !pane) return undefined;
  const gap = pane.element.getBoundingClientRect().left - table.element.getBoundingClientRect().right;
  const other = Math.abs(gap) > FROZEN_GAP ? undefined : isTable(pane) ? pane : tablesUnder(pane)[0];
  const scrolls = (node: DomNode | undefined): boolean =>
    node !== undefined && /auto|scroll/.test(getComputedStyle(node.element).overflowX);
  if (!other || scrolls(own) === [pane, other.parent].some(scrolls)) return undefined;
  const [left, right] = [rowsUnder(table), rowsUnder(other)];
  const isLevel = (row: DomNode, at: number): boolean => levelOf(row) === levelOf(right[at] as DomNode);
  const isHeaded = ([first, ...rest]: DomNode[]): boolean =>
    first !== undefined && isHeaderRow(first) && !rest.every(isHeaderRow);
  return left.length === right.length && [left, right].every(isHeaded) && left.every(isLevel) ? other : undefined;
});

const spanOf = (cell: DomNode, way: "col" | "row"): number =>
  numberOn(cell, `${way}span`) ?? numberOn(cell, `aria-${way}span`) ?? 1;

export const linesOf = perNode((table): Line[] => {
  const lines = joinRows(rowsUnder(table));
  const rest = tableBeside(table);
  for (const [at, row] of (rest ? rowsUnder(rest) : []).entries()) lines[at]?.parts.push(row);
  const isIndexed = ({ row }: Line): boolean => cellsIn(row).some((cell) => numberOn(cell, "aria-colindex"));
  // Indexes on the headers alone would set them apart from their cells.
  const indexed = lines.slice(0, 1).every(isIndexed) && lines.some((line) => !isHeaderRow(line.row) && isIndexed(line));
  lines.forEach((line, top) => {
    let left = 0;
    for (const cell of line.parts.flatMap(cellsIn)) {
      const declared = indexed && numberOn(cell, "aria-colindex");
      if (declared && declared <= MOST_COLUMNS) left = declared - 1;
      else while (line.cells[left]) left++;
      const right = left + Math.min(spanOf(cell, "col") || 1, WIDEST_SPAN);
      // A span ends with its row group, and a span of 0 reaches that far.
      const bottom = Math.min(top + (spanOf(cell, "row") || Infinity), lines.length);
      for (let at = top; at < bottom; at++) {
        const { row, cells } = lines[at] as Line;
        if (row.tag === "tr" && row.parent !== line.row.parent) break;
        for (let column = left; column < right; column++) cells[column] = cell;
      }
      left = right;
    }
  });
  return lines;
});

export const isForScreenReaders = ({ element }: DomNode): boolean =>
  element.clientWidth === 1 && element.clientHeight === 1;

const takesInput = ({ role }: DomNode): boolean => role === "textbox" || role === "select";

const headerText = perNode((cell): string => {
  const shown = textWithout(cell, (inner) => isForScreenReaders(inner) || takesInput(inner));
  const text = shown || textWithout(cell, takesInput) || tidy(cell.element.querySelector("img")?.alt);
  return text.replace(/\s*[▲▼↑↓↕⇅]+/g, "");
});

/** Its boxes narrow the rows, and it says nothing but what its buttons do. */
export function isFilterLine({ parts }: Line): boolean {
  const isControl = (node: DomNode): boolean =>
    takesInput(node) || node.tag === "button" || node.ariaRole === "button" || isForScreenReaders(node);
  return parts.some((row) => findWithin(row, takesInput)) && parts.every((row) => !textWithout(row, isControl));
}

export const isOneCell = ({ cells }: Line): boolean => cells.every((cell) => cell === cells.at(-1));

/** Each column's headers from the top down, as in "2026 Revenue". */
const ownHeadersOf = perNode((table): string[] => {
  const lines = linesOf(table);
  const firstData = lines.findIndex(({ row }) => !isHeaderRow(row));
  const all = lines.slice(0, firstData < 0 ? undefined : firstData);
  // One cell across the whole table is a title.
  const isTitle = (line: Line): boolean =>
    isOneCell(line) && line.cells[0] !== undefined && (line.cells.length > 1 || line !== all.at(-1));
  const named = all.filter((line) => !isTitle(line)).filter((line, at) => at === 0 || !isFilterLine(line));
  const width = Math.max(0, ...named.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) => {
    const names = new Set(named.map(({ cells }) => (cells[column] ? headerText(cells[column]) : "")));
    return truncate([...names].filter(Boolean).join(" "), LONGEST_HEADER);
  });
});

function tablesUnder(node: DomNode): DomNode[] {
  return childNodesOf(node).flatMap((child) => (isTable(child) ? child : tablesUnder(child)));
}

/** To keep its headers in view, a page may draw them as a table of their own, just above rows that have none. */
export const headerTableOf = perNode((table): DomNode | undefined => {
  if (isTable(table) && ownHeadersOf(table).some(Boolean)) return undefined;
  const before = lineBefore(table, SPLIT_LEVELS);
  const above = before && (isTable(before) ? before : tablesUnder(before).at(-1));
  return above && linesOf(above).every(({ row }) => isHeaderRow(row)) ? above : undefined;
});

export const headersOf = (table: DomNode): string[] => ownHeadersOf(headerTableOf(table) ?? table);

const linesByRow = perNode(
  (table) => new Map(linesOf(table).flatMap((line) => line.parts.map((row): [DomNode, Line] => [row, line]))),
);

export const columnOf = perNode((cell): string | undefined => {
  const row = findAbove(cell, isTableRow);
  const table = row && findAbove(row, isWholeTable);
  if (!table || isHeaderRow(row)) return undefined;
  return headersOf(table)[linesByRow(table).get(row)?.cells.indexOf(cell) ?? -1] || undefined;
});
