import type { Backdrop, Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { currentLook } from "./index.js";
import { isHeading, levelOf, regionOf } from "./regions.js";
import { isField } from "./roles.js";
import { isRowLike, isTableRow, placeOf } from "./rows.js";
import { termsAround } from "./terms.js";
import { cellsOfRecord, tickedFor } from "./ticked.js";
import { type DomNode, findAbove, findWithin, lineOf, textOf, textWithout } from "./tree.js";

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

function dialogOf(node: DomNode): DomNode | undefined {
  return lineOf(node).findLast((outer) => kindOf(outer) === "dialog");
}

/** A row of a list, and not of a layout: other rows have a control like this one, or its markup says so. */
function recordOf(node: DomNode, controls: Controls, dialog: DomNode | undefined): DomNode | undefined {
  const own = controls.get(node);
  const alike = [...controls].filter(([, { role, label }]) => role === own?.role && label === own.label);
  const holders = new Map(alike.flatMap(([other]) => lineOf(other).map((outer) => [outer, other] as const)));
  const isRecord = (outer: DomNode): boolean => {
    if (outer.hiddenBy || /^(menu|navigation)$/.test(kindOf(outer)) || !outer.parent) return false;
    if (textOf(outer).length > LONGEST_RECORD || (outer === node && node.role !== "item")) return false;
    const isMarked = isTableRow(outer) || /^(li|article|listitem)$/.test(outer.ariaRole || outer.tag);
    // An open menu's items say nothing of a record.
    if (outer !== node && isMarked && outer.tag === "li" && textOf(outer) === textOf(node)) return false;
    const hasTwin = outer.parent.children.some(
      (peer) => peer !== outer && holders.has(peer as DomNode) && (peer as DomNode).tag === outer.tag,
    );
    const isCard = isRowLike(outer) && !findWithin(outer, (inner) => inner !== node && isField(inner));
    const saysMore = (): boolean => textWithout(outer, ({ role }) => role !== undefined) !== "";
    const counts = hasTwin || isMarked || (isCard && (saysMore() || outer === node));
    return counts && placeOf(outer) !== undefined && cellsOfRecord(outer, node).length > 0;
  };
  const line = lineOf(node);
  const within = dialog ? line.slice(0, line.indexOf(dialog)) : line;
  const records = within.filter(isRecord);
  const hasPeer = (outer: DomNode): boolean =>
    alike.some(([other]) => other !== node && !holds(outer, other) && holds(outer.parent as DomNode, other));
  const nearest = records.find(hasPeer) ?? records[0];
  // A table's row is one record, whatever blocks its cells hold.
  return records.find((outer) => isTableRow(outer) && (outer === nearest || !nearest || !hasPeer(nearest))) ?? nearest;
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
  const row = recordOf(node, controls, dialog);
  const form = own?.form && (own.submits || !row) ? tree.byElement.get(formOf(element) as Element) : undefined;
  const part = form ?? row ?? partOf(node, controls, dialog);
  const fields = [...controls].filter(
    ([field, control]) => takesValue(field) && (holds(part, field) || (form && control.form === own?.form)),
  );
  return {
    row: row && cellsOfRecord(row, node),
    ticked: tickedFor(node, tree, controls),
    question: questionOf(node, dialog),
    headings: headingsOf(node, tree.nodes, dialog),
    fields: fields.map(([, { id }]) => id),
    terms: termsAround(node, row ?? part, tree, controls),
  };
}

const formOf = (element: Element): Element | null => (element as HTMLButtonElement).form ?? element.closest("form");
