import type { Collection } from "../../../page/index.js";
import { truncate } from "../../../util/text.js";
import { idOf } from "../ids.js";
import { isHeading } from "./regions.js";
import { isHeaderRow } from "./rows.js";
import { isTable, linesOf } from "./tables.js";
import { childNodesOf, type DomNode, findWithin, textOf } from "./tree.js";

// Where a list may keep rows out of sight: in a group that is folded, or behind a control that follows it.

const LEVELS = 3;
const LONGEST_TITLE = 60;
const LONGEST_FOOT = 120;
/** A menu or a drop-down list is no group. */
const NO_POPUP = ":not([aria-haspopup]:not([aria-haspopup=false]), [role=combobox])";
const SHUT = `[aria-expanded=false]${NO_POPUP}, details:not([open]) > summary`;
const OPEN = `[aria-expanded=true]${NO_POPUP}, details[open] > summary`;

const selfOrWithin = (node: DomNode, selector: string): DomNode | undefined =>
  node.element.matches(selector)
    ? node
    : findWithin(node, ({ element, hiddenBy }) => !hiddenBy && element.matches(selector));

const titleOf = (node: DomNode): string => truncate(textOf(node), LONGEST_TITLE);

/** Its toggle is all that it says. A record that opens to show its details says more. */
function isShutGroup(node: DomNode): boolean {
  const toggle = node.hiddenBy ? undefined : selfOrWithin(node, SHUT);
  return toggle !== undefined && textOf(toggle) !== "" && textOf(toggle) === textOf(node);
}

function shutRowIn(table: DomNode): DomNode | undefined {
  if (!table.element.querySelector(SHUT)) return undefined;
  return linesOf(table).find(({ row, cells }, at) => {
    if (row.hiddenBy || (at === 0 && isHeaderRow(row)) || !selfOrWithin(row, SHUT)) return false;
    const worded = new Set(cells.filter((cell) => cell && textOf(cell)));
    const next = row.element.nextElementSibling;
    const hidesRecords = next !== null && !next.checkVisibility() && next.children.length === cells.length;
    const isBranch = row.element.matches(SHUT) && (table.ariaRole === "treegrid" || row.element.ariaLevel !== null);
    return (
      isBranch || (cells.length > 1 && (hidesRecords || (worded.size === 1 && cells.length > new Set(cells).size)))
    );
  })?.row;
}

/** A folded group among the list's rows, or beside the open group that holds them. */
export function foldedIn(holder: DomNode, members: DomNode[]): Collection["folded"] {
  const hidesRows = (node: DomNode): boolean => node.element.querySelector("li, tr") !== null && isShutGroup(node);
  const own = isTable(holder) ? shutRowIn(holder) : childNodesOf(holder).find(hidesRows);
  if (own) return { title: titleOf(own) };
  let at: DomNode | undefined = isTable(holder) ? holder : members[0];
  for (let left = LEVELS; at?.parent && left > 0; left--, at = at.parent) {
    const peers = childNodesOf(at.parent);
    const head = peers.slice(0, peers.indexOf(at)).findLast(textOf);
    const open = head && !members.includes(head) ? selfOrWithin(head, OPEN) : undefined;
    if (!head || !open) continue;
    const group = at.parent;
    const alike = [
      ...peers.filter(({ tag }) => tag === head.tag),
      ...(group.parent ? childNodesOf(group.parent).filter(({ tag }) => tag === group.tag) : []),
    ];
    const shut = alike.find(isShutGroup);
    return shut && { title: titleOf(shut), beside: titleOf(head) };
  }
  return undefined;
}

/** The links and buttons in the short line that comes straight after a list's last row. */
export function controlsAfter(last: DomNode | undefined): string[] | undefined {
  const pressable = (node: DomNode): DomNode[] =>
    node.role === "link" || node.role === "button" ? [node] : childNodesOf(node).flatMap(pressable);
  // The site's own footer links to its other pages. A page of this list would have a number or a cursor.
  const offeredIn = (node: DomNode): DomNode[] => {
    const all = pressable(node);
    const isSiteMap = all.length > 1 && node.element.matches("body > footer, [role=contentinfo]");
    return isSiteMap ? all.filter(({ element }) => /[?#\d]/.test(element.getAttribute("href") ?? "#")) : all;
  };
  const found: DomNode[] = [];
  let length = 0;
  for (let at = last, left = LEVELS + 1; at?.parent && left > 0; left--, at = at.parent) {
    const peers = childNodesOf(at.parent);
    for (const next of peers.slice(peers.indexOf(at) + 1).filter(({ hiddenBy }) => !hiddenBy)) {
      length += textOf(next).length;
      const isOther = /^(aside|footer|dialog)$/.test(next.tag) && left < LEVELS;
      if (length > LONGEST_FOOT || isOther || isHeading(next) || findWithin(next, isHeading)) left = 0;
      if (left > 0) found.push(...offeredIn(next));
    }
  }
  return found.length > 0 ? found.map(({ element }) => idOf(element)) : undefined;
}
