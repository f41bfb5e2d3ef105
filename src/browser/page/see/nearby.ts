import { encloses, rectOfText, selfAndAncestors, tidy } from "../dom.js";
import { isEditor, isField } from "./roles.js";
import { type DomNode, findAbove, findWithin, holds, isDomNode, lineOf, textOf } from "./tree.js";

/** Finds a field's label by where it is drawn, when the markup does not tie the two. */

interface Piece {
  text: string;
  rect: DOMRect;
  isLabel: boolean;
}

const TOOLBAR = "[role=toolbar], [class*=toolbar i]";
const LEVELS = 5;
const GROUP_LEVELS = 9;
const MOST_PIECES = 150;
const LONGEST_LABEL = 100;
/** As a distance, this loses to text just above a field. */
const FAR_BEFORE = 160;
const REACH = { beside: 320, after: 60, above: 48, below: 16 };

const isMultiline = ({ tag, element }: DomNode): boolean => tag === "textarea" || isEditor(element);

function gather(scope: DomNode, field: DomNode, pieces: Piece[], fields: DOMRect[]): void {
  for (const child of scope.children) {
    if (pieces.length + fields.length > MOST_PIECES) return;
    if (!isDomNode(child)) {
      // The numbers beside an editor are those of its lines, and those by a slider are its marks.
      if (!(isMultiline(field) || field.role === "slider" ? /\p{L}/u : /[\p{L}\p{N}]/u).test(child.data)) continue;
      const label = scope.tag === "label" ? scope : findAbove(scope, (outer) => outer.tag === "label", 2);
      const text = label ? textOf(label) : tidy(child.data);
      pieces.push({ text, rect: rectOfText(child), isLabel: Boolean(label) || text.endsWith(":") });
    } else if (child !== field && child.hiddenBy === field.hiddenBy) {
      if (isField(child) || child.tag === "input") fields.push(child.element.getBoundingClientRect());
      else if (!isOwnControl(child, field) && !labelsAnother(child, field)) {
        // Words wrapped together with another field are that field's.
        const taken = !encloses(child.element, field.element) && findWithin(child, isField);
        gather(child, field, taken ? [] : pieces, fields);
      }
    }
  }
}

/** The words of a button name that button. So do a link's, except beside a box that is ticked to choose it. */
function isOwnControl(node: DomNode, field: DomNode): boolean {
  if (encloses(node.element, field.element)) return false;
  return node.element.matches(`button, [role=button], ${TOOLBAR}`) || (node.role !== undefined && isField(field));
}

function labelsAnother({ element, tag }: DomNode, field: DomNode): boolean {
  const control = tag === "label" ? (element as HTMLLabelElement).control : null;
  if (isField(field) && control?.matches("[type=checkbox], [type=radio]") && !encloses(element, field.element))
    return true;
  // A widget often keeps the field that its label points at, shrunk, transparent or off the screen.
  return (
    control !== null &&
    control.clientWidth > 1 &&
    control.getBoundingClientRect().right > 0 &&
    control.checkVisibility({ opacityProperty: true, visibilityProperty: true })
  );
}

/** Lower is nearer. Text on the same line beats text above, unless another field stands between. */
function distance(text: DOMRect, field: DOMRect, others: DOMRect[], labelFollows: boolean): number {
  const level = (rect: DOMRect): boolean => rect.top < field.bottom - 2 && rect.bottom > field.top + 2;
  const between = (left: number, right: number): boolean =>
    others.some((other) => level(other) && other.width > 1 && other.left >= left - 2 && other.right <= right + 2);
  if (level(text)) {
    const before = field.left - text.right;
    const after = text.left - field.right;
    if (before < -4 && after < -4) return 0;
    if (before >= -4) {
      // A wide form sets its labels far from their fields, each pair in a row of its own.
      if ((before > REACH.beside && others.length > 0) || between(text.right, field.left)) return Infinity;
      return before > REACH.beside ? FAR_BEFORE : (labelFollows ? 50 : 0) + before / 10;
    }
    return after > REACH.after || between(field.right, text.left) ? Infinity : (labelFollows ? 0 : 200) + after / 10;
  }
  const above = field.top - text.bottom;
  const aligned = text.left < field.right && text.right > field.left;
  const below = text.top - field.bottom;
  if (aligned && above > -4 && above <= REACH.above) return 100 + above;
  return aligned && below > -4 && below <= REACH.below ? 210 + below : Infinity;
}

/** What a label is set against: a slider's whole track, and an editor together with its toolbar. */
function outlineOf({ element, role }: DomNode): DOMRect {
  const own = element.getBoundingClientRect();
  const around = [...selfAndAncestors(element)].slice(0, 4);
  if (role === "slider") {
    const rects = around.map((part) => part.getBoundingClientRect());
    return rects.find(({ width, height }) => width > own.width * 3 && height > 0) ?? own;
  }
  const toolbar =
    isEditor(element) && around.map((part) => part.previousElementSibling).find((before) => before?.matches(TOOLBAR));
  const top = toolbar ? toolbar.getBoundingClientRect().top : own.top;
  return new DOMRect(own.left, top, own.width, own.bottom - top);
}

const isOtherField = (node: DomNode, field: DomNode): boolean =>
  (isField(node) || node.role === "checkbox" || node.role === "radio") &&
  !node.faded &&
  !node.hiddenBy &&
  !holds(node, field) &&
  !holds(field, node);

/** A label that points at no field belongs to the only one in its group, wherever that is drawn. */
function groupLabel(field: DomNode): string | undefined {
  for (const group of lineOf(field).slice(1, GROUP_LEVELS)) {
    if (findWithin(group, (node) => isOtherField(node, field))) return undefined;
    const label = findWithin(
      group,
      (node) => node.tag === "label" && !node.hiddenBy && !holds(node, field) && !labelsAnother(node, field),
    );
    const text = label && textOf(label);
    if (text) return text.length <= LONGEST_LABEL ? text : undefined;
  }
  return undefined;
}

export function textNear(field: DomNode): { text: string; isLabel: boolean } | undefined {
  const grouped = isField(field) && groupLabel(field);
  if (grouped) return { text: grouped, isLabel: true };
  const rect = outlineOf(field);
  const labelFollows = field.role === "checkbox" || field.role === "radio";
  let scope = field.parent;
  let trailing: Piece | undefined;
  for (let level = 0; scope && level < LEVELS; level++, scope = scope.parent) {
    const pieces: Piece[] = [];
    const others: DOMRect[] = [];
    gather(scope, field, pieces, others);
    // What is not drawn has no place, so only its own wrapper can name it.
    if (rect.width === 0) {
      if (pieces.length > 0 || level > 1) return pieces[0];
      continue;
    }
    const ranked = pieces
      .filter(({ text }) => text.length <= LONGEST_LABEL)
      .map((piece) => ({ piece, away: distance(piece.rect, rect, others, labelFollows) }))
      .sort((a, b) => a.away - b.away);
    const [nearest] = ranked;
    // Text after or under a text box is more often a unit or a hint, so look further before settling for it.
    if (nearest && nearest.away < 200) return nearest.piece;
    if (nearest && nearest.away < Infinity) trailing ??= nearest.piece;
  }
  return captionButton(field, rect) ?? trailing;
}

/** A label may open a menu of its own. It is then the one thing that its group has above the field. */
export function captionButton(field: DomNode, rect = outlineOf(field)): Piece | undefined {
  for (const group of lineOf(field).slice(1, GROUP_LEVELS)) {
    if (findWithin(group, (node) => isOtherField(node, field))) return undefined;
    const button = findWithin(group, (node) => node.role === "button" && !node.hiddenBy && /\p{L}/u.test(textOf(node)));
    if (!button || holds(button, field)) continue;
    const own = button.element.getBoundingClientRect();
    const isAbove = own.bottom <= rect.top + 2 && rect.top - own.bottom <= REACH.above && own.left < rect.right;
    const isFirst = textOf(group).startsWith(textOf(button));
    // A button that looks like one is no label.
    const { borderTopWidth, backgroundColor } = getComputedStyle(button.element);
    const isPlain = borderTopWidth === "0px" && backgroundColor === "rgba(0, 0, 0, 0)";
    return isAbove && isFirst && isPlain ? { text: textOf(button), rect: own, isLabel: true } : undefined;
  }
  return undefined;
}
