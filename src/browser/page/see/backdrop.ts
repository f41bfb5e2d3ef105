import type { Backdrop, Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { currentLook } from "./index.js";
import { isHeading, levelOf, regionOf } from "./regions.js";
import { isField } from "./roles.js";
import { isRowLike, isTableRow, placeOf } from "./rows.js";
import { termsAround } from "./terms.js";
import { cellsOfRecord, tickedFor } from "./ticked.js";
import { childNodesOf, type DomNode, findAbove, findWithin, lineOf, textOf, textWithout } from "./tree.js";

type Controls = Map<DomNode, Control>;

const LONGEST_QUESTION = 4000;
const LONGEST_HEADING = 400;
/** A block with more text than this is a page's layout. */
const LONGEST_RECORD = 1500;
const QUESTION_LEVELS = 4;

const takesValue = (node: DomNode): boolean => isField(node) || node.role === "checkbox" || node.role === "radio";
const isPressed = ({ role }: DomNode): boolean => role === "button" || role === "menuitem";
const holds = (outer: DomNode, inner: DomNode): boolean => lineOf(inner).includes(outer);
const kindOf = (node: DomNode): string => regionOf(node).split(":")[0] as string;
const isSection = ({ tag, ariaRole }: DomNode): boolean =>
  /^(section|article|aside|fieldset)$/.test(tag) || ariaRole === "region";

/** Rows may differ by a class for their state, such as `odd` or `unread`. */
const isBuiltAlike = (one: DomNode, other: DomNode): boolean =>
  one.tag === other.tag &&
  (isRowLike(one) ||
    one.classes === other.classes ||
    childNodesOf(one)[0]?.classes === childNodesOf(other)[0]?.classes);

function dialogOf(node: DomNode): DomNode | undefined {
  return lineOf(node).findLast((outer) => kindOf(outer) === "dialog");
}

/** A row of a list, and not of a layout: rows like it have a control like this one, or its markup says so. */
function recordOf(node: DomNode, controls: Controls, around: DomNode[]): DomNode | undefined {
  const own = controls.get(node);
  const alike = [...controls].filter(([, { role, label }]) => role === own?.role && label === own.label);
  const holders = new Map(alike.flatMap(([other]) => lineOf(other).map((outer) => [outer, other] as const)));
  const hasTwin = (outer: DomNode): boolean =>
    childNodesOf(outer.parent as DomNode).some(
      (peer) =>
        peer !== outer &&
        holders.has(peer) &&
        isBuiltAlike(peer, outer) &&
        cellsOfRecord(peer, holders.get(peer)).length > 0,
    );
  // Old forms are laid out as tables and lists, with a row for their buttons.
  const form = around.find(({ tag }) => tag === "form");
  const isLayout = (outer: DomNode): boolean =>
    form !== undefined && !own?.column && findWithin(form, (one) => isField(one) && !holds(outer, one)) !== undefined;
  const isMarked = (outer: DomNode): boolean =>
    (isTableRow(outer) || /^(li|listitem)$/.test(outer.ariaRole || outer.tag) || outer.role === "item") &&
    !isLayout(outer);
  const rows = around.filter(
    (outer) =>
      (outer !== node || node.role === "item") &&
      !outer.hiddenBy &&
      !/^(menu|navigation)$/.test(kindOf(outer)) &&
      placeOf(outer) !== undefined &&
      (isTableRow(outer) || textOf(outer).length <= LONGEST_RECORD) &&
      // An item that is only this control belongs to a menu.
      (outer === node || isTableRow(outer) || textOf(outer) !== textOf(node)) &&
      cellsOfRecord(outer, node).length > 0,
  );
  const inTable = rows.find((outer) => isTableRow(outer) && isMarked(outer));
  const twinned = rows.find(hasTwin);
  return twinned && !(inTable && holds(twinned, inTable)) ? twinned : (inTable ?? rows.find(isMarked));
}

/** What a card says that has no other like it, and no heading. */
function cardOf(node: DomNode, around: DomNode[]): string[] {
  const isPlain = (outer: DomNode): boolean => textWithout(outer, ({ role }) => role !== undefined) !== "";
  const card = around.find((outer) => outer !== node && isRowLike(outer) && isPlain(outer));
  const isBare = card && !findWithin(card, (inner) => isHeading(inner) || isField(inner));
  return isBare && textOf(card).length <= LONGEST_HEADING ? cellsOfRecord(card, node) : [];
}

/** The part of the page whose fields a control sends, where no form says so. It ends short of a rival button's. */
function partOf(node: DomNode, controls: Controls, outermost: DomNode | undefined): DomNode {
  const verbOf = (of: DomNode): string | undefined => controls.get(of)?.label.split(" ")[0];
  const rivals = [...controls.keys()].filter((other) => isPressed(other) && verbOf(other) === verbOf(node));
  const line = lineOf(node);
  let part = line.find((outer) => outer === outermost || findWithin(outer, takesValue)) ?? (line.at(-1) as DomNode);
  const isWhole = (outer: DomNode): boolean =>
    outer === outermost || (isSection(outer) && outer.tag !== "fieldset") || outer.tag === "main";
  const meetsRival = (outer: DomNode): boolean => rivals.some((rival) => holds(outer, rival) && !holds(part, rival));
  while (part.parent && !isWhole(part) && !meetsRival(part.parent)) part = part.parent;
  return part;
}

function headingsOf(node: DomNode, nodes: DomNode[], outermost: DomNode | undefined): string[] {
  const line = new Set(lineOf(node));
  const isApart = (outer: DomNode): boolean => isSection(outer) || /^(li|tr|nav|footer)$/.test(outer.tag);
  const bearsOn = (heading: DomNode): boolean => {
    const apart = heading.tag === "h1" ? undefined : findAbove(heading, isApart);
    return dialogOf(heading) === outermost && (!apart || line.has(apart));
  };
  const all = nodes.filter(
    (one) => isHeading(one) && levelOf(one) < 7 && !one.hiddenBy && textOf(one) !== "" && bearsOn(one),
  );
  const precedes = (heading: DomNode): boolean => nodes.indexOf(heading) < nodes.indexOf(node);
  // A toolbar may stand above the heading of its own pane.
  const pane = [...line].find((outer) => all.some((heading) => holds(outer, heading)));
  const inPane = all.filter((heading) => pane && holds(pane, heading));
  const nearest = inPane.findLast(precedes) ?? inPane[0];
  const chain: DomNode[] = [];
  for (const heading of nearest ? all.slice(0, all.indexOf(nearest) + 1).reverse() : [])
    if (!chain[0] || levelOf(heading) < levelOf(chain[0])) chain.unshift(heading);
  return chain.map((heading) => truncate(textOf(heading), LONGEST_HEADING));
}

function questionOf(node: DomNode, dialog: DomNode | undefined): string | undefined {
  const isAnswer = (inner: DomNode): boolean =>
    inner === node || isPressed(inner) || takesValue(inner) || inner.tag === "label" || inner.tag === "nav";
  const asking = dialog ?? findAbove(node, (outer) => /[?？]/.test(textWithout(outer, isAnswer)), QUESTION_LEVELS);
  return asking && truncate(textWithout(asking, isAnswer), LONGEST_QUESTION);
}

/** With no element, as for a key that is pressed on the page itself, it is the page's. */
export function backdropOf(element: Element = document.body): Backdrop | undefined {
  const { tree, controls } = currentLook();
  const node = tree.byElement.get(element);
  if (!node) return undefined;
  const own = controls.get(node);
  const dialog = dialogOf(node);
  const around = lineOf(node).slice(0, dialog ? lineOf(node).indexOf(dialog) : -1);
  const row = recordOf(node, controls, around);
  const ticked = tickedFor(node, tree, controls);
  const card = row || ticked.length > 0 ? [] : cardOf(node, around);
  const form = own?.form && (own.submits || !row) ? tree.byElement.get(formOf(element) as Element) : undefined;
  const part = form ?? row ?? partOf(node, controls, dialog);
  const fields = [...controls].filter(
    ([field, control]) => takesValue(field) && (holds(part, field) || (form && control.form === own?.form)),
  );
  return {
    row: row && cellsOfRecord(row, node),
    ticked,
    question: questionOf(node, dialog),
    headings: [...headingsOf(node, tree.nodes, dialog), ...card],
    fields: fields.map(([, { id }]) => id),
    terms: termsAround(node, row ?? part, tree, controls),
  };
}

const formOf = (element: Element): Element | null => (element as HTMLButtonElement).form ?? element.closest("form");
