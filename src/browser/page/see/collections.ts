import type { Collection } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { classOf, markupWords } from "../dom.js";
import { shownValue } from "../fields.js";
import { idOf } from "../ids.js";
import { ariaName } from "./names.js";
import { type Run, runsOf } from "./passages.js";
import { isHeading, regionOf, sectionOf } from "./regions.js";
import { isField } from "./roles.js";
import { isCell, isHeaderRow, isRowLike, isTableRow, kindsUnder, placeOf } from "./rows.js";
import { headersOf, isTable, linesOf } from "./tables.js";
import { type DomNode, findAbove, findWithin, type Tree, textOf, textWithout } from "./tree.js";

const NAMES_BY_TAG: Record<string, string> = { time: "date", address: "address", a: "link", button: "action" };
const MONEY = /\p{Sc}\s?\d|\d\s?(\p{Sc}|USD|EUR|GBP)/u;
const LABELLED = /^([\p{L} ]{2,30}):\s*(.+)$/u;
const UTILITY_CLASS = /\d|:|^(text|font|flex|grid|bg|is|has|col|d|m[trblxy]?|p[trblxy]?)(-|$)|^(muted|small|bold)$/;

function openerOf(row: DomNode): string | undefined {
  const visible = (node: DomNode): boolean => node.role !== undefined && !node.hiddenBy;
  const heading = findWithin(row, isHeading);
  const opener =
    (heading && findWithin(heading, visible)) ??
    findWithin(row, (node) => visible(node) && node.role === "link" && textOf(node) !== "") ??
    (row.role ? row : findWithin(row, (node) => visible(node) && !isField(node) && node.role !== "checkbox"));
  return idOf((opener ?? row).element);
}

function cellText(cell: DomNode | undefined): string {
  if (!cell) return "";
  const field = findWithin(cell, (node) => isField(node) && (node.element as HTMLInputElement).type !== "password");
  const words = textWithout(cell, (node) => node.role === "button" || node.faded) || textOf(cell);
  return words || (field ? shownValue(field.element) : (cell.element.querySelector("img")?.alt ?? ""));
}

function readTable(table: DomNode): Pick<Collection, "columns" | "rows"> {
  const grid = new Map(linesOf(table).map(({ row, cells }) => [row, cells]));
  const headers = headersOf(table);
  // One cell across the whole table is a group's title, or a note that there is nothing to show.
  const isData = (row: DomNode): boolean =>
    !isHeaderRow(row) && row.parent?.tag !== "tfoot" && (new Set(grid.get(row)).size > 1 || headers.length <= 1);
  const rows = [...grid.keys()].filter(isData);
  const width = rows.reduce((widest, row) => Math.max(widest, grid.get(row)?.length ?? 0), headers.length);
  const cells = rows.map((row) => Array.from({ length: width }, (_, column) => cellText(grid.get(row)?.[column])));
  const kept = [...Array(width).keys()].filter((column) => headers[column] || cells.some((line) => line[column]));
  return {
    columns: kept.map((column) => headers[column] || `column ${column + 1}`),
    rows: rows.map((row, at) => ({
      cells: kept.map((column) => cells[at]?.[column] ?? ""),
      text: textOf(row),
      opener: openerOf(row),
    })),
  };
}

function markedName(node: DomNode, card: DomNode): string | undefined {
  for (let at: DomNode | undefined = node; at && at !== card; at = at.parent) {
    const { element } = at;
    const marked = ["itemprop", "data-field", "data-label"].map((name) => element.getAttribute(name)).find(Boolean);
    const named = classOf(element)
      .split(/\s+/)
      .find((name) => name && !UTILITY_CLASS.test(name));
    if (marked || named) return markupWords(marked || named?.split("__").pop());
    if (isHeading(at)) return "title";
    if (at.parent && textOf(at.parent) !== textOf(at)) break;
  }
  return undefined;
}

/** A card's parts by name: their own labels, else their markup, else the kind of thing that they are. */
function partsOf(card: DomNode): Map<string, string> {
  const parts = new Map<string, string>();
  let term: string | undefined;
  const nameOf = ({ node, text }: Run): string =>
    markedName(node, card) ??
    (MONEY.test(text) ? "price" : parts.size === 0 ? "title" : (NAMES_BY_TAG[node.tag] ?? "text"));
  for (const run of runsOf(card)) {
    if (!term && (run.node.tag === "dt" || run.text.endsWith(":"))) {
      term = run.text.replace(/\s*:$/, "");
      continue;
    }
    const [, label, value = run.text] = (!term && parts.size > 0 && LABELLED.exec(run.text)) || [];
    const name = term ?? label ?? nameOf(run);
    let unique = name;
    for (let count = 2; parts.has(unique); count++) unique = `${name} ${count}`;
    parts.set(unique, value);
    term = undefined;
  }
  return parts;
}

function readCards(cards: DomNode[]): Pick<Collection, "columns" | "rows"> {
  const parts = cards.map(partsOf);
  const columns = [...new Set(parts.flatMap((part) => [...part.keys()]))];
  const rows = cards.map((card, at) => ({
    cells: columns.map((column) => parts[at]?.get(column) ?? ""),
    text: textOf(card),
    opener: openerOf(card),
  }));
  return { columns, rows };
}

function describe(holder: DomNode, member: DomNode, kind: Collection["kind"]): Omit<Collection, "columns" | "rows"> {
  const { element } = holder;
  const marks = markupWords(`${element.id} ${classOf(element)} ${kind === "list" ? classOf(member.element) : ""}`);
  return {
    id: idOf(member.element),
    kind,
    name: ariaName(element) || (sectionOf(member) ?? ""),
    hint: truncate(marks, 100) || undefined,
    region: regionOf(holder),
  };
}

/** Columns and panels repeat too, but they hold whole parts of the page. */
function isLayout(card: DomNode): boolean {
  return findWithin(card, (inner) => inner.tag === "h1" || inner.tag === "main" || isTable(inner)) !== undefined;
}

function listsUnder(holder: DomNode): Collection[] {
  if (holder.role || isTableRow(holder) || isCell(holder) || holder.children.length === 0) return [];
  return [...kindsUnder(holder).values()].flatMap((members) => {
    const cards = members.filter((card) => isRowLike(card) && !isTableRow(card) && textOf(card));
    const [first] = cards;
    if (!first || findAbove(first, isCell, 4) || cards.some(isLayout)) return [];
    // A card's own like parts are not a list of their own.
    const isCard = (node: DomNode): boolean => (placeOf(node)?.count ?? 0) > 1 && isRowLike(node);
    const plain = first.tag !== "li" && runsOf(first).length < 2;
    if (plain && (first.tag === "dt" || first.tag === "dd" || isCard(holder) || findAbove(holder, isCard, 2)))
      return [];
    return [{ ...describe(holder, first, "list"), ...readCards(cards) }];
  });
}

export function listCollections({ nodes }: Tree): Collection[] {
  return nodes.flatMap((node) => {
    if (node.hiddenBy) return [];
    if (!isTable(node)) return listsUnder(node);
    return [{ ...describe(node, linesOf(node)[0]?.row ?? node, "table"), id: idOf(node.element), ...readTable(node) }];
  });
}
