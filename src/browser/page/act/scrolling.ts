import { currentRevision } from "../changes.js";
import { selfAndAncestors } from "../dom.js";
import type { ScrollMove } from "../protocol.js";
import { currentLook } from "../see/index.js";

/** Less than a full view, so that no row falls between two looks. */
const STRIDE = 0.85;

function scrolls(element: Element, sideways = false): boolean {
  const spare = sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  if (spare < 2) return false;
  if (element === document.scrollingElement) return true;
  return /auto|scroll/.test(getComputedStyle(element)[sideways ? "overflowX" : "overflowY"]);
}

/** Some lists hide their overflow and follow the wheel themselves. Mere clipping spares only a few pixels. */
function scrollsByScript(element: Element): boolean {
  return element.scrollHeight > element.clientHeight * 1.5 && getComputedStyle(element).overflowY === "hidden";
}

/** Largest first. */
function scrollers(sideways = false): Element[] {
  const shown = currentLook().tree.nodes.filter((node) => node.block && !node.hiddenBy);
  const page = document.scrollingElement ?? document.documentElement;
  // A document that has only begun to load has no element yet.
  const elements = new Set([page, ...shown.map(({ element }) => element)].filter(Boolean));
  const area = (element: Element): number => element.clientWidth * element.clientHeight;
  return [...elements].filter((element) => scrolls(element, sideways)).sort((a, b) => area(b) - area(a));
}

function move(element: Element, where: ScrollMove): boolean {
  const { scrollTop, scrollLeft, scrollHeight, clientHeight, clientWidth } = element;
  const offsets = {
    down: { top: clientHeight * STRIDE },
    up: { top: -clientHeight * STRIDE },
    top: { top: -scrollHeight },
    bottom: { top: scrollHeight },
    left: { left: -clientWidth * STRIDE },
    right: { left: clientWidth * STRIDE },
  };
  element.scrollBy({ ...offsets[where], behavior: "instant" });
  return element.scrollTop !== scrollTop || element.scrollLeft !== scrollLeft;
}

/** How far a pane must scroll for an element to be at a height in it, given as a share of the pane's. */
function distanceTo(element: Element, pane: Element, share: number): number {
  const edge = pane === document.scrollingElement ? 0 : pane.getBoundingClientRect().top;
  return element.getBoundingClientRect().top - edge - pane.clientHeight * share;
}

/** Brings an element to a height in its pane, given as a share of the pane's, and to the middle from side to side. */
export function scrollToHeight(element: Element, share: number): void {
  element.scrollIntoView({ block: "start", inline: "center", behavior: "instant" });
  const pane = [...selfAndAncestors(element)].slice(1).find((outer) => scrolls(outer));
  pane?.scrollBy({ top: distanceTo(element, pane, share), behavior: "instant" });
}

/** Scrolls the pane that holds `within`, or else the largest one. */
export function scroll(where: ScrollMove, within: Element | undefined): void {
  const sideways = where === "left" || where === "right";
  const holding = within && [...selfAndAncestors(within)].find((element) => scrolls(element, sideways));
  const pane = holding ?? scrollers(sideways)[0];
  if (pane) move(pane, where);
}

/** The pane that scrolls a grid's columns, when the grid draws only some of them at a time. */
function columnPane(within: Element): Element | undefined {
  const grid = within.closest("[aria-colcount]");
  const row = within.closest("[aria-rowindex]");
  if (!grid || !row) return undefined;
  const cells = [...grid.querySelectorAll(`[aria-rowindex="${Number(row.ariaRowIndex)}"] [aria-colindex]`)];
  if (cells.length >= Number(grid.ariaColCount)) return undefined;
  return cells
    .flatMap((cell) => [...selfAndAncestors(cell)])
    .find((pane) => grid.contains(pane) && scrolls(pane, true));
}

/** What is drawn has been seen, so a pane that draws nothing new skips to the last of it, and from there to its end. */
function moveDown(pane: Element, last: Element | undefined, quietStrides: number): boolean {
  const ahead = last && quietStrides > 0 ? distanceTo(last, pane, 1 - STRIDE) : 0;
  if (ahead <= pane.clientHeight * STRIDE) return move(pane, quietStrides >= QUIET_STRIDES ? "bottom" : "down");
  const { scrollTop } = pane;
  pane.scrollBy({ top: ahead, behavior: "instant" });
  return pane.scrollTop !== scrollTop;
}

let search: { started: WeakSet<Element>; revision: number; quietStrides: number; across: "left" | "right" } | undefined;
/** After this many strides that drew nothing new, the list is not virtual, and only its end can hold more. */
const QUIET_STRIDES = 3;

/**
 * Moves on through every pane in turn, for lists that draw their rows only when scrolled to, or through the pane around
 * `within`, which is the last row drawn. False at the end.
 */
export function scrollOn(restart: boolean, within: Element | undefined): boolean {
  if (restart || !search) search = { started: new WeakSet(), revision: -1, quietStrides: 0, across: "right" };
  const revision = currentRevision();
  search.quietStrides = revision === search.revision ? search.quietStrides + 1 : 0;
  search.revision = revision;
  const panes = within
    ? [...selfAndAncestors(within)].filter((element) => scrolls(element) || scrollsByScript(element)).slice(0, 1)
    : scrollers().reverse();
  const wide = within && columnPane(within);
  if (wide && restart && wide.scrollLeft !== 0) {
    wide.scrollTo({ left: 0, behavior: "instant" });
    return true;
  }
  for (const pane of panes) {
    if (!search.started.has(pane)) {
      search.started.add(pane);
      search.quietStrides = 0;
      if (move(pane, "top")) return true;
    }
    if (!wide && moveDown(pane, within, search.quietStrides)) return true;
  }
  if (!wide) return false;
  // Across the columns and back, one stride further down each time.
  if (move(wide, search.across)) return true;
  search.across = search.across === "right" ? "left" : "right";
  return panes.some((pane) => move(pane, "down"));
}
