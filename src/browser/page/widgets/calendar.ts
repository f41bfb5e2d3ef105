import { encloses, floats, rectOfText, selfAndAncestors, tidy } from "../dom.js";
import { shownValue } from "../fields.js";
import { idOf } from "../ids.js";
import type { CalendarHead } from "../protocol.js";
import { currentLook } from "../see/index.js";
import { type DomNode, isDomNode, lineOf } from "../see/tree.js";

/** A calendar's title and arrows are sought in its own markup, since what lies under a pop-up is as near on the screen. */

const YEAR = /(?<!\d)(19|20)\d\d(?!\d)/;
/** How far above the first day, and how far to either side of the days, the head is drawn, in pixels. */
const REACH = { above: 160, titleBeside: 20, arrowBeside: 120 };

interface Piece {
  text: string;
  rect: DOMRect;
}

/** The month and the year may each be text, a select or a box. */
function piecesIn(node: DomNode): Piece[] {
  const { element, tag, children, hiddenBy, faded } = node;
  if (hiddenBy || faded) return [];
  if (tag === "select" || tag === "input")
    return [{ text: shownValue(element), rect: element.getBoundingClientRect() }];
  return children.flatMap((child) => {
    if (isDomNode(child)) return piecesIn(child);
    return tidy(child.data) ? { text: tidy(child.data), rect: rectOfText(child) } : [];
  });
}

/** `days` are one month's, in order. */
export function headOfCalendar(days: Element[]): CalendarHead | undefined {
  const { tree, controls } = currentLook();
  const [first, last] = [days[0], days.at(-1)];
  const node = first && tree.byElement.get(first);
  if (!node || !last) return undefined;
  const rects = days.map((day) => day.getBoundingClientRect());
  const { top } = first.getBoundingClientRect();
  const [left, right] = [Math.min(...rects.map((one) => one.left)), Math.max(...rects.map((one) => one.right))];
  const isAbove = (rect: DOMRect, beside: number): boolean =>
    rect.top < top && rect.top > top - REACH.above && rect.right > left - beside && rect.left < right + beside;
  const titleIn = (holder: DomNode): Piece[] => piecesIn(holder).filter(({ rect }) => isAbove(rect, REACH.titleBeside));
  const holders = lineOf(node).filter(({ element }) => encloses(element, last));
  const holder = holders.find((one) => titleIn(one).some(({ text }) => YEAR.test(text)));
  const popUp = [...selfAndAncestors((holder ?? holders[0] ?? node).element)].findLast(floats);
  const isOwn = (element: Element): boolean =>
    isAbove(element.getBoundingClientRect(), REACH.arrowBeside) && (!popUp || encloses(popUp, element));
  const title = (holder ? titleIn(holder) : []).sort((a, b) => b.rect.top - a.rect.top);
  return {
    title: title.map(({ text, rect }) => ({ text, x: scrollX + rect.left + rect.width / 2, y: scrollY + rect.top })),
    controls: [...controls.keys()].flatMap(({ element, hiddenBy }) =>
      !hiddenBy && isOwn(element) ? idOf(element) : [],
    ),
  };
}
