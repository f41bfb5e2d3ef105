import { classOf, rectOfText, tidy } from "../dom.js";

/** Trees, by https://www.w3.org/WAI/ARIA/apg/patterns/treeview/. Opening a branch is another act than choosing it. */

export const TREE = "[role=tree], [role=treegrid]";
export const TREE_ITEM = "[role=treeitem], [role=treegrid] [role=row][aria-level]";
const EXPANDER = /expand|toggle|switcher|caret|chevron|arrow|twist/i;
const OPEN = /(?<![a-z])(open|opened|expanded|down)\b/i;
const WIDEST_ARROW = 32;
const ROW_LEVELS = 4;
const TICK_BOX = "input, label, [role=checkbox], [class*=checkbox i]";

const hasWords = ({ textContent }: Node): boolean => /[\p{L}\p{N}]/u.test(textContent ?? "");

function firstWords(item: Element): DOMRect {
  const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !hasWords(walker.currentNode));
  return rectOfText(walker.currentNode);
}

/** Only good for comparing items of one tree. A flat list with no levels shows them by indenting. */
export function depthOf(item: Element): number {
  const declared = Number(item.ariaLevel);
  if (declared) return declared;
  const parent = item.parentElement?.closest(TREE_ITEM);
  if (parent) return depthOf(parent) + 1;
  return Math.round(firstWords(item).left / 8);
}

/** In a tree with no ARIA, an entry's row is all that holds no other words. */
function unmarkedRowOf(entry: Element, levels = ROW_LEVELS): Element {
  const { parentElement: outer } = entry;
  const isAlone = outer && levels > 0 && tidy(outer.textContent) === tidy(entry.textContent);
  return isAlone ? unmarkedRowOf(outer, levels - 1) : entry;
}

/** The wordless arrow before an entry's name, in its item or just before it. With no ARIA, its class must call it one. */
export function expanderOf(entry: Element): Element | undefined {
  const declared = entry.closest(TREE_ITEM);
  const item = declared ?? unmarkedRowOf(entry);
  const before = item.previousElementSibling;
  const parts = [...(before && !before.matches(TREE_ITEM) ? [before] : []), ...item.querySelectorAll("*")];
  const { left } = firstWords(item);
  const arrows = parts.filter((part) => {
    const { right, width } = part.getBoundingClientRect();
    const isOwn = part === before || part.closest(TREE_ITEM) === declared;
    return isOwn && width > 1 && right <= left + 1 && !hasWords(part) && !part.matches(TICK_BOX);
  });
  const isNamed = (part: Element): boolean => EXPANDER.test(classOf(part));
  if (!declared) return arrows.find(isNamed);
  const isMarked = (part: Element): boolean => part.matches("button, [role=button]") || isNamed(part);
  return arrows.find(isMarked) ?? arrows.find((part) => part === before || tidy(part.textContent));
}

/** With no ARIA, a branch is still a name after a small arrow, which says in its class whether it is open. */
export function bareBranch(name: Element): { expanded: boolean } | undefined {
  const arrow = name.previousElementSibling;
  if (!arrow || !EXPANDER.test(classOf(arrow)) || hasWords(arrow) || name.closest(TREE_ITEM)) return undefined;
  const isBefore = arrow.getBoundingClientRect().width <= WIDEST_ARROW && expanderOf(name) === arrow;
  return isBefore ? { expanded: OPEN.test(`${classOf(arrow)} ${classOf(name.parentElement ?? arrow)}`) } : undefined;
}
