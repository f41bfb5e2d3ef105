import type { Control } from "../../../page/index.js";
import { elementAt, encloses, floats, focusedElement, selfAndAncestors } from "../dom.js";
import { childNodesOf, type DomNode, findWithin, nextTo, perNode, textOf } from "./tree.js";

/** Which controls lie under a dialog, a drawer or a panel. */

const MOST_NAMESAKES = 3;
/** A scroll bar takes some of the window, so a backdrop may fall short of its edges by this much. */
const EDGE = 20;
/** Scripts hang their overlays near the top of the document. */
const OVERLAY_DEPTH = 5;

function fillsWindow(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left <= 0 && top <= 0 && right >= innerWidth - EDGE && bottom >= innerHeight - EDGE && floats(element);
}

export const atCorners = (): (Element | undefined)[] =>
  [2, innerWidth - EDGE].flatMap((x) => [2, innerHeight - EDGE].map((y) => elementAt(x, y)));

/** A sheet over the whole window, which a drawer at one edge or along one side leaves showing at a corner. */
function backdrop(): Element | undefined {
  return atCorners().find((corner) => corner && corner !== document.body && fillsWindow(corner));
}

/** It dims the whole window, and has nothing to say itself. */
function dims(node: DomNode): boolean {
  if (node.hiddenBy || node.faded || !fillsWindow(node.element)) return false;
  const { backgroundColor, opacity } = getComputedStyle(node.element);
  const alpha = Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1) * Number(opacity);
  return (alpha > 0.05 && alpha < 1) || (!textOf(node) && childNodesOf(node).some(dims));
}

const depthOf: (node: DomNode) => number = perNode(({ parent }) => (parent ? depthOf(parent) + 1 : 0));

/** A dialog by its looks alone: a panel that floats on a sheet which dims the page, in it or just after it. */
export function isOverlay(node: DomNode): boolean {
  const { element, parent, block } = node;
  if (!parent || !block || depthOf(node) > OVERLAY_DEPTH || getComputedStyle(element).position !== "fixed")
    return false;
  const isSheet = (one: DomNode | undefined): boolean => one !== undefined && !textOf(one) && dims(one);
  const isOnSheet = dims(node) || childNodesOf(node).some(isSheet) || isSheet(nextTo(node, -1));
  // A page's own bar may happen to follow a sheet that lies over it.
  const hit = isOnSheet ? hitOn(element) : undefined;
  const isSaidInside = element.querySelector("dialog, [role=dialog], [role=alertdialog]") !== null;
  return (
    hit !== undefined && encloses(element, hit) && !isSaidInside && findWithin(node, ({ role }) => !!role) !== undefined
  );
}

function hitOn(element: Element): Element | undefined {
  const { left, top, width, height } = element.getBoundingClientRect();
  return elementAt(left + width / 2, top + height / 2);
}

/** What is not part of the sheet is under it, unless it is in a panel that is drawn on top. */
function markUnder(sheet: Element, found: Map<DomNode, Control>): void {
  const raised = new Map<DomNode, boolean>();
  function isRaised(node: DomNode | undefined): boolean {
    if (!node || encloses(node.element, sheet)) return node?.element === sheet;
    if (!raised.has(node)) {
      const hit = node.block && getComputedStyle(node.element).position !== "static" ? hitOn(node.element) : undefined;
      raised.set(node, (hit !== undefined && encloses(node.element, hit)) || isRaised(node.parent));
    }
    return raised.get(node) === true;
  }
  for (const [node, control] of found) if (!isRaised(node)) control.covered = true;
}

/** Of a few controls with one name, one that lies under a panel is not the one that a person would mean. */
function markCoveredNamesakes(found: Map<DomNode, Control>): void {
  const shown = [...found].filter(([, { label, hidden }]) => label && !hidden);
  for (const namesakes of Map.groupBy(shown, ([, { label }]) => label).values()) {
    if (namesakes.length < 2 || namesakes.length > MOST_NAMESAKES) continue;
    for (const [{ element }, control] of namesakes) {
      const hit = hitOn(element);
      const floating =
        hit && !encloses(element, hit) && [...selfAndAncestors(hit)].findLast((at) => !encloses(at, element));
      // Only the panel that holds the namesake counts: a banner over one row says nothing of which row is meant.
      if (floating && namesakes.some(([other]) => encloses(floating, other.element))) control.covered = true;
    }
  }
}

export function markCovered(found: Map<DomNode, Control>, modal: Element | undefined): void {
  const sheet = modal ? undefined : backdrop();
  if (sheet) markUnder(sheet, found);
  // A dialog's own drop-down lists are often drawn outside it, and not all of them say that they are lists.
  const hasOpenList = modal && focusedElement()?.ariaExpanded === "true" && backdrop() !== undefined;
  const isOnTop = (element: Element): boolean => encloses(element, hitOn(element) ?? document.documentElement);
  for (const [{ element }, control] of modal ? found : []) {
    const isOfList = control.region.startsWith("menu") || (hasOpenList && isOnTop(element));
    if (!encloses(modal as Element, element) && !isOfList) control.covered = true;
  }
  markCoveredNamesakes(found);
}
