import { floats } from "../dom.js";
import { type DomNode, findWithin, type Tree, textOf } from "./tree.js";

const LONGEST_TIP = 80;
/** A tooltip is drawn within this many pixels of its control. */
const REACH = 40;

const tips = new WeakMap<Element, string>();

/** What a control's tooltip said when the pointer was last on it. */
export const tooltipOf = (element: Element): string | undefined => tips.get(element);

/** It says that it is one, or is a scrap of text that floats free of the page. */
function isTip(node: DomNode): boolean {
  const isMarked = node.ariaRole === "tooltip" || /tooltip/i.test(node.classes);
  const isLoose = node.parent?.tag === "body" && floats(node.element);
  return (isMarked || isLoose) && !node.hiddenBy && !node.role && textOf(node) !== "";
}

/** Many tooltips are made by a script, and exist only while the pointer rests on their control. */
export function noteTooltip({ nodes, byElement }: Tree): void {
  const hovered = [...document.querySelectorAll(":hover")].findLast((element) => byElement.get(element)?.role);
  if (!hovered) return;
  const own = hovered.getBoundingClientRect();
  const tip = nodes.findLast((node) => {
    if (!isTip(node) || node.element.contains(hovered)) return false;
    const { left, right, top, bottom } = node.element.getBoundingClientRect();
    return Math.max(left - own.right, own.left - right, top - own.bottom, own.top - bottom) < REACH;
  });
  const isPlain = tip && textOf(tip).length <= LONGEST_TIP && !findWithin(tip, ({ role }) => role !== undefined);
  if (isPlain) tips.set(hovered, textOf(tip));
}
