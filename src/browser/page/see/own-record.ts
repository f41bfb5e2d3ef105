import type { Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { tidy } from "../dom.js";
import { holdsPassword, shownValue } from "../fields.js";
import { isHeading, regionOf } from "./regions.js";
import { isField } from "./roles.js";
import { cellsIn, exclusiveParts, isCommand, isRowLike, isTableRow, placeOf } from "./rows.js";
import { childNodesOf, type DomNode, findWithin, holds, isDomNode, lineOf, textOf, textWithout } from "./tree.js";

// The record that a control belongs to, in the words that a person would know it by.

type Controls = Map<DomNode, Control>;

const LONGEST_CELL = 1000;
/** A block with more text than this is a page's layout. */
const LONGEST_RECORD = 1500;
const LONGEST_CARD = 400;
/** A lone row with so many fields is a form that has opened in a list. */
const FORM_FIELDS = 3;

export const inMenu = (node: DomNode): boolean => regionOf(node).startsWith("menu");
const isPressable = (node: DomNode): boolean => isCommand(node) || node.role === "link";

/** It names a box to type in, or is there only for screen readers. */
const isCaption = ({ tag, element, classes }: DomNode): boolean =>
  /sr-only|screen-reader|visually-?hidden/.test(classes) ||
  (tag === "label" && (element as HTMLLabelElement).control?.matches(":not([type=checkbox], [type=radio])") === true);

/** What a record says, cell by cell, without its buttons, its menu and the `command`. One with no words says what its fields hold. */
export function cellsOfRecord(row: DomNode, command?: DomNode): string[] {
  const cells = isTableRow(row) && cellsIn(row).length > 0 ? cellsIn(row) : [row];
  const isMenu = (node: DomNode): boolean =>
    (inMenu(node) && !inMenu(row)) || (/^(ul|menu)$/.test(node.tag) && command !== undefined && holds(node, command));
  const isAside = (node: DomNode): boolean =>
    node === command || isCommand(node) || isField(node) || isMenu(node) || isCaption(node);
  const heldIn = (cell: DomNode): string => {
    const field = findWithin(cell, (inner) => isField(inner) && !holdsPassword(inner.element));
    return field ? shownValue(field.element) : "";
  };
  const said = cells.map((cell) => tidy(textWithout(cell, isAside).replace(/(^| )\|(?= |$)/g, " ")));
  const needsFields = (isTableRow(row) || row.tag === "li") && !/\p{L}/u.test(said.join(""));
  const texts = needsFields ? cells.flatMap((cell, at) => [said[at] as string, heldIn(cell)]) : said;
  return texts.filter((text) => /[\p{L}\p{N}]/u.test(text)).map((text) => truncate(text, LONGEST_CELL));
}

/** The control and its likes in other rows. Their names may go on to name their rows, as "Remove Acme" does. */
export function twinsOf(node: DomNode, controls: Controls): DomNode[] {
  const own = controls.get(node);
  const verbOf = (label = ""): string | undefined => label.split(" ")[0];
  const isTwin = ([other, { role, label }]: [DomNode, Control]): boolean =>
    role === own?.role &&
    (label === own.label || (textOf(other) === textOf(node) && verbOf(label) === verbOf(own.label)));
  return [...controls].filter(isTwin).map(([other]) => other);
}

/** Rows may differ by a class for their state, such as `odd` or `unread`. */
const isBuiltAlike = (one: DomNode, other: DomNode): boolean =>
  one.tag === other.tag &&
  (isRowLike(one) ||
    one.classes === other.classes ||
    childNodesOf(one)[0]?.classes === childNodesOf(other)[0]?.classes);

/**
 * The row of a list, and not of a layout, among the nodes `around` a control: rows like it have a twin of the control,
 * or its markup says so.
 */
export function recordOf(node: DomNode, controls: Controls, around: DomNode[]): DomNode | undefined {
  const holders = new Set(twinsOf(node, controls).flatMap(lineOf));
  const fields = [...controls.keys()].filter(isField);
  const hasTwin = (outer: DomNode): boolean => {
    const peers = childNodesOf(outer.parent as DomNode);
    const twins = peers.filter((peer) => holders.has(peer) && isBuiltAlike(peer, outer));
    const between = peers.slice(peers.indexOf(twins[0] as DomNode), peers.indexOf(twins.at(-1) as DomNode));
    // Save, above a form and again below it, is in no list.
    const spansForm = twins.length === 2 && between.some((peer) => !holders.has(peer) && findWithin(peer, isField));
    return twins.length > 1 && !spansForm;
  };
  // Old forms are laid out as tables and lists, with a row for their buttons.
  const form = controls.get(node)?.column ? undefined : around.find(({ tag }) => tag === "form");
  const isLayout = (outer: DomNode): boolean =>
    fields.filter((field) => holds(outer, field)).length >= FORM_FIELDS ||
    (form !== undefined && fields.some((field) => holds(form, field) && !holds(outer, field)));
  const isMarked = (outer: DomNode): boolean =>
    (isTableRow(outer) || /^(li|listitem)$/.test(outer.ariaRole || outer.tag) || outer.role === "item") &&
    !isLayout(outer);
  const command = isPressable(node) ? node : undefined;
  const rows = around.filter(
    (outer) =>
      outer !== command &&
      !outer.hiddenBy &&
      !/^(menu|navigation)/.test(regionOf(outer)) &&
      placeOf(outer) !== undefined &&
      (isTableRow(outer) || textOf(outer).length <= LONGEST_RECORD) &&
      cellsOfRecord(outer, command).length > 0,
  );
  const inTable = rows.find((outer) => isTableRow(outer) && isMarked(outer));
  const twinned = rows.find(hasTwin);
  return twinned && !(inTable && holds(twinned, inTable)) ? twinned : (inTable ?? rows.find(isMarked));
}

/** In a list with no element for each record, as in a `dl`, a record is what lies between a control's twin and itself. */
function runOf(node: DomNode, twins: DomNode[]): string[] {
  const parts = exclusiveParts(twins);
  const own = parts[twins.indexOf(node)];
  const siblings = own?.parent?.children.filter((part) => (isDomNode(part) ? textOf(part) : tidy(part.data))) ?? [];
  const places = siblings.flatMap((part, at) => (parts.includes(part as DomNode) ? at : []));
  const [first, second] = places;
  if (!own || first === undefined || second === undefined || first < second - first - 1) return [];
  const at = siblings.indexOf(own);
  const run = siblings.slice((places.findLast((place) => place < at) ?? 2 * first - second) + 1, at);
  if (run.some((part) => isDomNode(part) && findWithin(part, isField))) return [];
  return run.flatMap((part) => (isDomNode(part) ? cellsOfRecord(part) : tidy(part.data)));
}

/** The words that go with a control that is in no row: those that lead up to it in a list, or those of its card. */
export function wordsBeside(node: DomNode, controls: Controls, around: DomNode[]): string {
  const run = runOf(node, twinsOf(node, controls));
  if (run.length > 0) return truncate(run.join(" | "), LONGEST_CARD);
  const isPlain = (outer: DomNode): boolean => textWithout(outer, ({ role }) => role !== undefined) !== "";
  const isLine = (outer: DomNode): boolean =>
    outer === node.parent && outer.children.every((part) => !isDomNode(part) || !part.block || part === node);
  const card = around.find((outer) => outer !== node && (isRowLike(outer) || isLine(outer)) && isPlain(outer));
  const isBare = card && !findWithin(card, (inner) => isHeading(inner) || isField(inner) || inner.role === "checkbox");
  return isBare && textOf(card).length <= LONGEST_CARD ? cellsOfRecord(card, node).join(" | ") : "";
}
