import type { Backdrop, Control } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { currentLook } from "./index.js";
import { cellsOfRecord, recordOf, twinsOf, wordsBeside } from "./own-record.js";
import { isHeading, levelOf, regionOf } from "./regions.js";
import { isField } from "./roles.js";
import { isCommand, isTableRow } from "./rows.js";
import { termsAround } from "./terms.js";
import { tickedFor } from "./ticked.js";
import { type DomNode, findAbove, findWithin, holds, lineOf, textOf, textWithout } from "./tree.js";

type Controls = Map<DomNode, Control>;

const LONGEST_QUESTION = 4000;
const LONGEST_HEADING = 400;
const QUESTION_LEVELS = 4;
const TOOLBAR_NODES = 60;

const isTickBox = ({ role }: DomNode): boolean => role === "checkbox";
const takesValue = (node: DomNode): boolean => isField(node) || isTickBox(node) || node.role === "radio";
const isSection = ({ tag, ariaRole }: DomNode): boolean =>
  /^(section|article|aside|fieldset)$/.test(tag) || ariaRole === "region";

function dialogOf(node: DomNode): DomNode | undefined {
  return lineOf(node).findLast((outer) => regionOf(outer).startsWith("dialog"));
}

/** The part of the page whose fields a control sends, where no form says so. It ends short of a rival button's. */
function partOf(node: DomNode, controls: Controls, outermost: DomNode | undefined): DomNode {
  const verbOf = (of: DomNode): string | undefined => controls.get(of)?.label.split(" ")[0];
  const rivals = [...controls.keys()].filter((other) => isCommand(other) && verbOf(other) === verbOf(node));
  const line = lineOf(node);
  let part = line.find((outer) => outer === outermost || findWithin(outer, takesValue)) ?? (line.at(-1) as DomNode);
  const isWhole = (outer: DomNode): boolean =>
    outer === outermost || (isSection(outer) && outer.tag !== "fieldset") || outer.tag === "main";
  const meetsRival = (outer: DomNode): boolean => rivals.some((rival) => holds(outer, rival) && !holds(part, rival));
  while (part.parent && !isWhole(part) && !meetsRival(part.parent)) part = part.parent;
  return part;
}

/** The part of the page that a heading heads: the nearest that says more than it. */
const scopeOf = (heading: DomNode): DomNode | undefined =>
  findAbove(heading, (outer) => textOf(outer).length > textOf(heading).length * 2 || isSection(outer));

function headingsOf(node: DomNode, nodes: DomNode[], dialog: DomNode | undefined): string[] {
  const line = new Set(lineOf(node));
  const place = nodes.indexOf(node);
  const shown = (one: DomNode): boolean =>
    isHeading(one) && levelOf(one) < 7 && !one.hiddenBy && textOf(one) !== "" && dialogOf(one) === dialog;
  const [all, earlier] = [nodes.filter(shown), nodes.slice(0, place).filter(shown)];
  const isApart = (outer: DomNode): boolean => isSection(outer) || /^(li|tr|nav|footer)$/.test(outer.tag);
  const isOver = (heading: DomNode): boolean => line.has(scopeOf(heading) ?? node);
  const isSole = (heading: DomNode): boolean =>
    line.has(findAbove(heading, isApart) ?? node) &&
    all.every((one) => one === heading || levelOf(one) !== levelOf(heading));
  const over = earlier.filter((heading) => heading.tag === "h1" || isOver(heading) || isSole(heading));
  // A toolbar may stand just above the heading of its own pane.
  const next = nodes
    .slice(place, place + TOOLBAR_NODES)
    .find((one) => shown(one) || takesValue(one) || isTableRow(one));
  const pane = next && shown(next) && isOver(next) ? scopeOf(next) : undefined;
  if (next && pane && !over.some((heading) => holds(pane, heading))) over.push(next);
  const chain: DomNode[] = [];
  for (const heading of over.reverse()) if (!chain[0] || levelOf(heading) < levelOf(chain[0])) chain.unshift(heading);
  return chain.map((heading) => truncate(textOf(heading), LONGEST_HEADING));
}

function questionOf(node: DomNode, dialog: DomNode | undefined): string | undefined {
  const isAnswer = (inner: DomNode): boolean =>
    inner === node ||
    (inner.role === "link" && inner.parent === node.parent && node.tag !== "a") ||
    isCommand(inner) ||
    takesValue(inner) ||
    inner.tag === "label" ||
    inner.tag === "nav";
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
  const around = lineOf(node).slice(0, dialog ? lineOf(node).indexOf(dialog) : -2);
  const ticked = tickedFor(node, tree, controls);
  const isRepeated = twinsOf(node, controls).length > 1;
  const found = recordOf(node, controls, around);
  // A table may keep its bulk actions in a row of their own.
  const isBar = found && ticked.length > 0 && !isRepeated && isCommand(node) && !findWithin(found, isTickBox);
  const row = isBar ? undefined : found;
  const beside = row || ticked.length > 0 ? "" : wordsBeside(node, controls, around);
  const form = own?.form && (own.submits || !row) ? tree.byElement.get(formOf(element) as Element) : undefined;
  const part = form ?? row ?? partOf(node, controls, dialog);
  const fields = [...controls].filter(
    ([field, control]) => takesValue(field) && (holds(part, field) || (form && control.form === own?.form)),
  );
  return {
    // A link that every row has is a command, and any other may be the record's name.
    row: row && cellsOfRecord(row, isRepeated && node.role === "link" ? node : undefined),
    ticked,
    question: questionOf(node, dialog),
    headings: [...headingsOf(node, tree.nodes, dialog).filter((text) => !beside.startsWith(text)), beside].filter(
      Boolean,
    ),
    fields: fields.map(([, { id }]) => id),
    terms: termsAround(node, { part: row ?? part, isRow: row !== undefined }, tree, controls),
  };
}

const formOf = (element: Element): Element | null => (element as HTMLButtonElement).form ?? element.closest("form");
