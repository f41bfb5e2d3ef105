import { truncate } from "../../../util/text.js";
import { isCell, isHeaderRow, isTableRow } from "./rows.js";
import { childNodesOf, type DomNode, findAbove, perNode, textOf, textWithout } from "./tree.js";

const TABLE_ROLES = new Set(["table", "grid", "treegrid"]);
const LONGEST_HEADER = 80;
const WIDEST_SPAN = 50;

export function isTable(node: DomNode): boolean {
  return node.tag === "table" || TABLE_ROLES.has(node.ariaRole);
}

export const rowsOf = perNode((table): DomNode[] => {
  const under = (node: DomNode): DomNode[] =>
    childNodesOf(node).flatMap((child) => (isTableRow(child) ? [child] : isTable(child) ? [] : under(child)));
  return under(table);
});

/** Each row's cells by column, a spanning cell standing in every place that it covers. */
export const gridOf = perNode((table): Map<DomNode, DomNode[]> => {
  const rows = rowsOf(table);
  const grid = rows.map((): DomNode[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of childNodesOf(row).filter(isCell)) {
      while (grid[top]?.[left]) left++;
      const { colSpan = 1, rowSpan = 1 } = cell.bare ? {} : (cell.element as Partial<HTMLTableCellElement>);
      const width = Math.min(colSpan, WIDEST_SPAN);
      for (const line of grid.slice(top, top + Math.max(rowSpan, 1))) {
        for (let column = left; column < left + width; column++) line[column] = cell;
      }
      left += width;
    }
  });
  return new Map(rows.map((row, at) => [row, grid[at] ?? []]));
});

function isForScreenReaders(node: DomNode): boolean {
  return node.element.clientWidth === 1 && node.element.clientHeight === 1;
}

export const headersOf = perNode((table): string[] => {
  const rows = rowsOf(table);
  const firstData = rows.findIndex((row) => !isHeaderRow(row));
  const header = rows[(firstData < 0 ? rows.length : firstData) - 1];
  return Array.from((header && gridOf(table).get(header)) ?? [], (cell) => {
    const text = cell ? textWithout(cell, isForScreenReaders) || textOf(cell) : "";
    return truncate(text.replace(/\s*[▲▼↑↓↕⇅]+/g, ""), LONGEST_HEADER);
  });
});

export const columnOf = perNode((cell): string | undefined => {
  const table = findAbove(cell, isTable);
  if (!table || !cell.parent || isHeaderRow(cell.parent)) return undefined;
  return headersOf(table)[gridOf(table).get(cell.parent)?.indexOf(cell) ?? -1] || undefined;
});
