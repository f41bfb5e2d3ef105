import { addDrawnSigns } from "./signs.js";
import { type DomNode, isDomNode, rewriteText, type Tree } from "./tree.js";

// Styles can say what the text of a price does not: where its cents begin, and that it no longer applies.

/** A text node, and the node in whose children it stands. */
interface Slot {
  holder: DomNode;
  text: Text;
}

const SMALL_PART = /^\s*([.,]?\d{1,2}\s?\p{Sc}?|[-−]?\p{Sc}|[-−])\s*$/u;
const CURRENCY = /\p{Sc}|\b[A-Z]{3}\b|kr|zł|Kč/u;
const WHOLE_PRICE = /^[-−]?(\p{Sc}[\d.,]+|[\d.,]+\p{Sc})$/u;
const FIGURE = /^[^\p{L}\d]*([A-Z]{1,3}\W?)?\d[\d\s.,']*[^\p{L}\d]*([A-Z]{3}|kr|zł|Kč)?$/u;
const NAMED_PRICE = /^[\p{L} :]{0,16}\p{Sc} ?\d[\d.,]*$/u;
const RECORDS = /^(td|th|tr|li|dd|article)$/;
/** How far above a struck price the one that replaces it is looked for. */
const LEVELS = 3;
/** As shares of the height of the digits before the cents. */
const RAISED = { above: 0.12, size: 0.9, gap: 0.5, touching: 0.1 };

function slotsIn(holder: DomNode, children = holder.children): Slot[] {
  return children.flatMap((child) => {
    if (isDomNode(child)) return child.hiddenBy === holder.hiddenBy ? slotsIn(child) : [];
    return child.data.trim() ? { holder, text: child } : [];
  });
}

const textIn = (slots: Slot[]): string => slots.map(({ text }) => text.data.trim()).join("");

const rewrite = ({ holder, text }: Slot, data: string): void => rewriteText(holder, text, data);

function rectOf({ text }: Slot): DOMRect {
  const range = new Range();
  range.selectNode(text);
  return [...range.getClientRects()].at(-1) ?? new DOMRect();
}

/** `$19<sup>99</sup>` becomes $19.99, and a footnote's number is set apart from the figure that it follows. */
function placeRaised(part: DomNode, own: Slot): void {
  const { parent } = part;
  const at = parent?.children.indexOf(part) ?? 0;
  if (!parent || RECORDS.test(part.tag)) return;
  const before = slotsIn(parent, parent.children.slice(Math.max(0, at - 6), at));
  const [, whole, mark, sign = ""] = /(\d[\d.,]*?)([.,]?) ?(\p{Sc}?)$/u.exec(textIn(before).slice(-24)) ?? [];
  const digits = before.findLast(({ text }) => /\d/.test(text.data));
  if (!whole || !digits) return;
  const [base, last, small] = [rectOf(digits), rectOf(before.at(-1) as Slot), rectOf(own)];
  const gap = (small.left - last.right) / base.height;
  if (!(gap < RAISED.gap && gap > -RAISED.gap && small.top < base.bottom && small.bottom > base.top)) return;
  const [, ownMark, cents] = /^([.,]?)(\d\d\s?\p{Sc}?)$/u.exec(own.text.data.trim()) ?? [];
  const isRaised =
    part.tag === "sup" || (small.bottom < base.bottom - RAISED.above * base.height && small.top <= base.top + 1);
  const isSmaller = small.height < RAISED.size * base.height && gap < RAISED.touching;
  const isPrice = part.tag === "sup" || CURRENCY.test(textIn(slotsIn(parent.parent ?? parent)));
  const isNote = own.holder.element.closest("a[href^='#']")?.textContent === own.text.data || /[.,]\d\d$/.test(whole);
  if (cents && !isNote && (ownMark || mark || (isPrice && (isRaised || isSmaller)))) {
    for (const slot of before.slice(before.indexOf(digits) + 1)) {
      rewrite(slot, "");
      if (slot.holder !== parent) slot.holder.block = false;
    }
    const decimal = ownMark || mark || (whole.includes(".") ? "," : ".");
    rewrite(digits, `${digits.text.data.replace(/\D*$/, "")}${decimal}${cents}${sign}`);
    rewrite(own, "");
    part.block = false;
  } else if (isRaised) rewrite(own, ` ${own.text.data}`);
}

/** Whether a node could be a price's cents or sign. This is asked of every node, so it looks only at the text. */
function mayBePricePart({ children }: DomNode): boolean {
  const [only] = children;
  return only !== undefined && children.length === 1 && !isDomNode(only) && SMALL_PART.test(only.data);
}

/** Makes one text of a price that is drawn in parts. */
function joinPrice(node: DomNode): void {
  const [own] = slotsIn(node);
  let part = node;
  while (part.parent?.children.length === 1 && !RECORDS.test(part.tag)) part = part.parent;
  const { parent } = part;
  if (!own || !parent || RECORDS.test(part.tag)) return;
  if (/\d/.test(own.text.data)) placeRaised(part, own);
  // The items of a flex box are blocks, though they stand in a line.
  if (part.block && parent.children.length < 10 && WHOLE_PRICE.test(textIn(slotsIn(parent))))
    for (const child of parent.children) if (isDomNode(child)) child.block = false;
}

/** A figure that is struck out, with another beside it that is not. */
function isReplaced(node: DomNode): boolean {
  const text = textIn(slotsIn(node));
  const isFigure = FIGURE.test(text);
  if (!isFigure && !NAMED_PRICE.test(text)) return false;
  const isMoney = CURRENCY.test(text);
  let at = node;
  for (let left = isMoney && isFigure ? LEVELS : 1; left > 0 && at.parent && !RECORDS.test(at.tag); left--) {
    at = at.parent;
    const standing = textIn(slotsIn(at).filter(({ holder }) => !holder.struck));
    if (/\d/.test(standing) && (!isMoney || CURRENCY.test(standing))) return true;
  }
  return false;
}

/** Makes a new tree's text say what its prices are drawn to say. It must run before any of that text is read. */
export function readPrices({ nodes }: Tree): void {
  for (const node of nodes) if (mayBePricePart(node)) joinPrice(node);
  addDrawnSigns(nodes);
  for (const node of nodes) node.replaced = node.struck && !node.parent?.struck && isReplaced(node);
}
