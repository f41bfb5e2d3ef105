import type { Collection, Row } from "../../../page/index.js";
import { numbered } from "../../../util/numbered.js";
import { selfAndAncestors } from "../dom.js";
import { shownValue } from "../fields.js";
import { idOf } from "../ids.js";
import { type CellReading, readCell, tickOf } from "./cells.js";
import { partsOf } from "./parts.js";
import { isHeading } from "./regions.js";
import { isField } from "./roles.js";
import { isHeaderRow, lineBefore } from "./rows.js";
import { headersOf, headerTableOf, isFilterLine, isOneCell, type Line, linesOf, numberOn } from "./tables.js";
import { childNodesOf, type DomNode, findWithin, isDomNode, textOf } from "./tree.js";

// The rows of a table, or the cards of a list, as records.

type Records = Omit<Collection, "id" | "kind" | "name" | "region">;

/** A column as it is saved. One that holds both words and a tick is saved as two. */
interface Column {
  place: number;
  name: string;
  read(cell: CellReading): string;
}

function openerOf(row: DomNode): string | undefined {
  const visible = (node: DomNode): boolean => node.role !== undefined && !node.hiddenBy;
  const heading = findWithin(row, isHeading);
  const opener =
    (heading && findWithin(heading, visible)) ??
    findWithin(row, (node) => visible(node) && node.role === "link" && textOf(node) !== "") ??
    (row.role ? row : findWithin(row, (node) => visible(node) && !isField(node) && node.role !== "checkbox"));
  return idOf((opener ?? row).element);
}

/** Measures how far down its pane's content a row lies, which scrolling does not change. */
function ruler(sample: DomNode | undefined): (row: DomNode) => number {
  const scrolled = sample
    ? [...selfAndAncestors(sample.element)].reduce((sum, { scrollTop }) => sum + scrollTop, 0)
    : 0;
  return ({ element }) => Math.round(element.getBoundingClientRect().top + scrolled);
}

/** A list that places its rows by style reuses them in any order. */
function inDrawnOrder(rows: Row[], sample: DomNode | undefined): Row[] {
  const style = sample && rows[0]?.index === undefined ? getComputedStyle(sample.element) : undefined;
  const isPlaced = style && (style.position === "absolute" || style.transform !== "none");
  return isPlaced ? rows.sort((one, other) => (one.top ?? 0) - (other.top ?? 0)) : rows;
}

function boxesIn({ cells }: Line): DomNode[] {
  return cells.flatMap((cell) => (cell && findWithin(cell, ({ role }) => role === "textbox")) ?? []);
}

/** Headers, footers, filters, a group's title and a note that there is nothing to show are not records. */
function isRecord(line: Line, headers: string[], secondIfFirst: Line | undefined): boolean {
  const { row, cells } = line;
  if (isHeaderRow(row) || row.parent?.tag === "tfoot") return false;
  if (headers.length > 1 && isOneCell(line)) return false;
  const [first] = cells;
  const spans = first && (first === cells[1] || (first.tag === "th" && first.element.matches("[scope=rowgroup]")));
  if (spans && headers.length > 1 && cells.every((cell) => !cell || cell === first || !readCell(cell).text))
    return false;
  const repeats = (cell: DomNode | undefined, at: number): boolean =>
    !cell || ` ${headers[at] ?? ""}`.endsWith(` ${textOf(cell)}`);
  if (headers.some(Boolean) && cells.every(repeats)) return false;
  if (!isFilterLine(line)) return true;
  if (secondIfFirst && !findWithin(secondIfFirst.row, isField)) return false;
  const boxes = boxesIn(line);
  return boxes.length === 0 || boxes.some(({ element }) => shownValue(element));
}

function columnsAt(place: number, header: string, cells: CellReading[], selects: boolean): Column[] {
  const name = header || `column ${place + 1}`;
  const words = ({ text, tick }: CellReading): string => (tick && text === header ? "" : text);
  if (cells.some((cell) => cell.tick && words(cell)))
    return [
      { place, name, read: words },
      { place, name: `${name} ticked`, read: ({ tick = "" }) => tick },
    ];
  // With no header, empty boxes are there to select rows, and a nameless icon is an ornament.
  const says = ({ text, tick }: CellReading): boolean => text !== "" || (tick === "yes" && !selects);
  if (!header && !cells.some(says)) return [];
  return [{ place, name, read: (cell) => cell.tick ?? (cell.text || (cell.icon ?? "")) }];
}

/** The several things that one cell holds, such as a name over an address. */
function partsIn(cell: DomNode | undefined, column: number): NonNullable<Row["parts"]> {
  const isSplit = ({ children }: DomNode): boolean => children.length > 1 && children.some(isDomNode);
  const parts = cell && (isSplit(cell) || findWithin(cell, isSplit)) ? partsOf(cell) : undefined;
  return parts && parts.size > 1 ? Array.from(parts, ([name, text]) => ({ column, name, text })) : [];
}

export function readTable(table: DomNode): Records {
  const headers = headersOf(table);
  const lines = linesOf(table);
  const shown = lines.filter(({ row }) => !row.hiddenBy && (row.bare || row.element.ariaHidden !== "true"));
  const [first, second] = shown.filter(({ row }) => !isHeaderRow(row));
  const read = shown
    .filter((line) => isRecord(line, headers, line === first ? second : undefined))
    .map((line) => ({ line, cells: Array.from(line.cells, readCell) }))
    .filter(({ cells }) => cells.some(({ text, tick, icon }) => text || tick || icon));
  const width = read.reduce((widest, { cells }) => Math.max(widest, cells.length), headers.length);
  const cellAt = (cells: CellReading[], place: number): CellReading => cells[place] ?? { text: "" };
  const head = linesOf(headerTableOf(table) ?? table).find(({ row }) => isHeaderRow(row));
  const columns = [...Array(width).keys()].flatMap((place) => {
    const spanned = ({ line }: { line: Line }): boolean => line.cells[place] === line.cells[place - 1];
    if (place > 0 && headers[place] === headers[place - 1] && read.every(spanned)) return [];
    const above = head?.cells[place];
    const cells = read.map((row) => cellAt(row.cells, place));
    return columnsAt(place, headers[place] ?? "", cells, above !== undefined && tickOf(above) !== undefined);
  });

  const sample = read[read.length >> 1]?.line;
  const topOf = ruler(sample?.cells.findLast(Boolean));
  const rows = read.map(({ line, cells }): Row => {
    const parts = columns.flatMap(({ place }, at) =>
      columns[at - 1]?.place === place ? [] : partsIn(line.cells[place], at),
    );
    return {
      cells: columns.map((column) => column.read(cellAt(cells, column.place))),
      text: line.parts.map(textOf).join(" "),
      opener: openerOf(line.row),
      index: line.index,
      top: topOf(line.cells.find(Boolean) ?? line.row),
      parts: parts.length > 0 ? parts : undefined,
    };
  });
  const records = new Set(read.map(({ line }) => line));
  const others = [...(headerTableOf(table) && head ? [head] : []), ...lines.filter((line) => !records.has(line))];
  const drawn = (sample ?? head)?.cells.filter(Boolean).length ?? Infinity;
  return {
    columns: numbered(columns.map(({ name }) => name)),
    rows: inDrawnOrder(rows, sample?.row),
    rowCount: numberOn(table, "aria-rowcount"),
    otherRows: others.map((line) => ({
      text: textOf(line.row),
      index: line.index,
      header: isHeaderRow(line.row) || isFilterLine(line),
    })),
    places: drawn < (numberOn(table, "aria-colcount") ?? 0) ? columns.map(({ place }) => place) : undefined,
  };
}

const isMarkedAsHead = ({ tag, classes }: DomNode): boolean => tag === "header" || /head/i.test(classes);

/** Plain boxes can be laid out as a table, under a row of headers that has as many parts as each of them. */
function headersOver(cards: DomNode[]): { names: string[]; own?: DomNode } | undefined {
  const [first, second] = cards;
  const holder = first?.parent;
  if (!first || !holder) return undefined;
  const own = second && isMarkedAsHead(first) && !isMarkedAsHead(second) ? first : undefined;
  const head = own ?? lineBefore(first, 2);
  // A panel's own head has a title, a link or a count.
  const isTitled = (node: DomNode): boolean =>
    /\d/.test(textOf(node)) || findWithin(node, (inner) => isHeading(inner) || inner.role === "link") !== undefined;
  const marked = head && isMarkedAsHead(head) && (own || !isTitled(head)) ? childNodesOf(head) : [];
  const names = headerTableOf(holder) ? headersOf(holder) : marked.map(textOf);
  const fits = names.filter(Boolean).length > 1 && cards.every((card) => childNodesOf(card).length === names.length);
  return fits ? { names, own } : undefined;
}

export function readCards(all: DomNode[]): Records {
  const headers = headersOver(all);
  const cards = all.filter((card) => card !== headers?.own);
  const names = numbered(headers?.names ?? []);
  const underHeaders = (card: DomNode): Map<string, string> =>
    new Map(
      childNodesOf(card)
        .map(readCell)
        .flatMap(({ text, tick, icon }, at) =>
          headers?.names[at] ? [[names[at] as string, text || (tick ?? icon ?? "")]] : [],
        ),
    );
  const parts = cards.map(headers ? underHeaders : partsOf);
  const columns = [...new Set(parts.flatMap((part) => [...part.keys()]))];
  const [first] = cards;
  const topOf = ruler(first);
  const rows = cards.map((card, at): Row => {
    const tick = tickOf(card);
    return {
      cells: columns.map((column) => parts[at]?.get(column) ?? ""),
      text: textOf(card),
      opener: openerOf(card),
      index: numberOn(card, "aria-posinset"),
      top: topOf(card),
      parts: tick ? [{ name: "ticked", text: tick }] : undefined,
    };
  });
  const otherRows = headers && [{ text: names.join(" "), header: true }];
  return { columns, otherRows, rows: inDrawnOrder(rows, first), rowCount: first && numberOn(first, "aria-setsize") };
}
