import type { Collection } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { classOf, markupWords } from "../dom.js";
import { idOf } from "../ids.js";
import { controlsAfter, foldedIn } from "./beyond.js";
import { ariaName } from "./names.js";
import { runsOf } from "./passages.js";
import { readCards, readTable } from "./records.js";
import { isHeading, regionOf, sectionOf } from "./regions.js";
import { isCell, isHeaderRow, isRowLike, isTableRow, kindsUnder, placeOf } from "./rows.js";
import { headingsOver, notesAround, titlesAmong } from "./surroundings.js";
import { headerTableOf, isPartOfGrid, isTable, linesOf, tableBeside } from "./tables.js";
import { childNodesOf, type DomNode, findAbove, findWithin, type Tree, textOf } from "./tree.js";

/** A collection, with the nodes from which its surroundings are looked at. */
interface Found {
  collection: Collection;
  holder: DomNode;
  members: DomNode[];
}

/** A pager or a toolbar is a list too, but says less than this in all. */
const LEAST_CONTENT = 80;

/** A list within one of more rows than this is a detail of that row, and its surroundings are not looked at. */
const MOST_PANELS = 30;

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
  const isWhole = (node: DomNode): boolean => node.tag === "h1" || node.tag === "main" || isTable(node);
  return isWhole(card) || findWithin(card, isWhole) !== undefined;
}

const classesOf = ({ classes }: DomNode): string[] => classes.split(/\s+/).filter(Boolean);

/** Stripes and states, such as "odd" or "unread", set apart rows that are built alike and belong to one list. */
function runsOfRows(holder: DomNode): DomNode[][] {
  const groups = [...kindsUnder(holder).values()];
  if (groups.length < 2) return groups;
  const buildOf = ([first]: DomNode[]): unknown => {
    const parts = first ? childNodesOf(first).map((part) => `${part.tag}.${classesOf(part)[0]}`) : [];
    return first && parts.length > 1 && !/head/i.test(first.classes) ? `${first.tag} ${parts}` : first;
  };
  return [...Map.groupBy(groups, buildOf).values()].flatMap((alike) => {
    const [main = [], ...rest] = alike.sort((one, other) => other.length - one.length);
    const shared = new Set(main.slice(0, 1).flatMap(classesOf));
    const joins = (rows: DomNode[]): boolean =>
      rows.length > 1 || rows.flatMap(classesOf).some((name) => shared.has(name));
    const joined = new Set([main, ...rest.filter(joins)].flat());
    const rows = joined.size === main.length ? main : childNodesOf(holder).filter((row) => joined.has(row));
    return [rows, ...rest.filter((other) => !joins(other))];
  });
}

function listsUnder(holder: DomNode): Found[] {
  if (holder.role || isTableRow(holder) || isCell(holder) || holder.children.length === 0) return [];
  return runsOfRows(holder).flatMap((members) => {
    const cards = members.some(isRowLike) ? members.filter((card) => !isTableRow(card) && textOf(card)) : [];
    const [first] = cards;
    if (!first || isCell(first) || findAbove(first, isCell, 4) || cards.some(isLayout)) return [];
    // A card's own like parts are not a list of their own.
    const isCard = (node: DomNode): boolean => (placeOf(node)?.count ?? 0) > 1 && isRowLike(node);
    const plain = first.tag !== "li" && runsOf(first).length < 2;
    if (plain && (first.tag === "dt" || first.tag === "dd" || isCard(holder) || findAbove(holder, isCard, 2)))
      return [];
    // Nor are the boxes in which a grid lays out its rows.
    if (findAbove(first, (outer) => isTable(outer) || isCell(outer))?.ariaRole.endsWith("grid")) return [];
    return [{ collection: { ...describe(holder, first, "list"), ...readCards(cards) }, holder, members: cards }];
  });
}

function tableAt(holder: DomNode): Found {
  const rows = linesOf(holder).map(({ row }) => row);
  const body = rows.filter((row) => !isHeaderRow(row) && row.parent?.tag !== "tfoot");
  const collection = {
    ...describe(holder, rows[0] ?? holder, "table"),
    id: idOf(holder.element),
    ...readTable(holder),
  };
  return { collection, holder, members: body.length > 0 ? body : [holder] };
}

export function listCollections({ nodes }: Tree): Collection[] {
  const shown = nodes.filter((node) => !node.hiddenBy);
  const all = shown.flatMap((node) => (!isTable(node) ? listsUnder(node) : isPartOfGrid(node) ? [] : tableAt(node)));
  const lent = new Set(all.map(({ holder, collection }) => collection.otherRows && headerTableOf(holder)));
  for (const { holder } of all) if (isTable(holder)) lent.add(tableBeside(holder));
  const found = all.filter(({ holder }) => !lent.has(holder));
  const isContent = ({ collection: { rows } }: Found): boolean =>
    rows.length > 1 && rows.reduce((sum, { text }) => sum + text.length, 0) > LEAST_CONTENT;
  const rivals = new Set(
    found.flatMap((one) => (isTable(one.holder) ? one.holder : isContent(one) ? one.members : [])),
  );
  const headings = headingsOver(shown.filter((node) => isHeading(node) && textOf(node)));
  const titleOf = titlesAmong(shown);
  const inLongList = new Set(found.flatMap(({ members }) => (members.length > MOST_PANELS ? members : [])));
  return found.map(({ collection, holder, members }) => {
    if (inLongList.has(holder) || findAbove(holder, (outer) => inLongList.has(outer))) return collection;
    return {
      ...collection,
      title: collection.name === sectionOf(holder) || !collection.name ? titleOf(holder) : undefined,
      headings: headings(members[0] as DomNode),
      notes: notesAround(members, rivals),
      folded: foldedIn(holder, members),
      followers: controlsAfter(members.at(-1)),
    };
  });
}
