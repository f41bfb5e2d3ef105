import { fold, hasPhrase, INVITES_WRITING, keyOf, LABELS, namesMainText, RANGE_END } from "../language/index.js";
import { only } from "../util/index.js";
import { inMenu, namesOf } from "./queries.js";
import type { Box, Control, PageContent, PageSnapshot } from "./snapshot.js";
import { withText } from "./text.js";

// The parts of lists and calendars that a page draws itself.

/** How far from its field, in pixels, a list can be drawn and still be the field's. */
const LIST_REACH = 450;
/** The widest gap, in pixels, between the two boxes of a range. */
const RANGE_GAP = 120;
const OFFERS_TO_CREATE = /^(create|add|search|no (results?|match))\b/i;
const APPLIES_CHOICE = /^(apply|ok|done|save|confirm)\b/i;

/** Of a calendar's arrows, the one that turns by a month rather than a year. */
export function monthArrow(arrows: Control[], way: "forward" | "back"): Control | undefined {
  const [words, signs] =
    way === "forward" ? [LABELS.NEXT, /\b(forward|right)\b|[›>→»]/i] : [LABELS.PREVIOUS, /\bleft\b|[‹<←«]/i];
  const turning = arrows.filter((arrow) => words.has(namesOf(arrow)) || signs.test(namesOf(arrow)));
  return turning.find((arrow) => !/year|[»«]/i.test(namesOf(arrow))) ?? turning[0];
}

/** The entries of whatever list is open: options by their role, or else what has just appeared. */
export function openOptions(page: PageContent): Control[] {
  const shown = withText(page).controls.filter(
    ({ hidden, role }) => !hidden && role !== "textbox" && role !== "select",
  );
  const declared = shown.filter((control) => control.role === "option" || (control.role !== "text" && inMenu(control)));
  const fresh = shown.filter((control) => control.fresh && !declared.includes(control));
  // Of equal labels the first is taken, so what has just opened goes ahead of a list that was open already.
  return [...declared.filter((control) => control.fresh), ...fresh, ...declared.filter((control) => !control.fresh)];
}

/** The list that has just opened takes its choice only by a button of its own. */
export const awaitsApply = ({ controls }: PageSnapshot): boolean =>
  controls.some(({ fresh, label }) => fresh && APPLIES_CHOICE.test(label));

export const appliesChoice = (text: string): boolean => APPLIES_CHOICE.test(text);

/** The box for a range's last day, which follows the one for its first on the same line. */
export function rangeEndOf(start: Control, { controls }: PageSnapshot): Control | undefined {
  const [left, top, width, height] = start.box;
  const next = controls
    .slice(controls.findIndex(({ id }) => id === start.id) + 1)
    .find(({ role, hidden }) => role === "textbox" && !hidden);
  if (!next || next.inputType !== start.inputType) return undefined;
  const isBeside = Math.abs(next.box[1] - top) < height && Math.abs(next.box[0] - left) < width + RANGE_GAP;
  return isBeside && (next.label === start.label || RANGE_END.test(next.label)) ? next : undefined;
}

export function suggestionsFor(field: Control, page: PageContent): Control[] {
  const [fieldLeft, fieldTop, fieldWidth] = field.box;
  const isBeside = ({ box: [left, top, width], frame }: Control): boolean =>
    frame === field.frame &&
    Math.abs(top - fieldTop) < LIST_REACH &&
    left < fieldLeft + fieldWidth + 50 &&
    left + width > fieldLeft - 50;
  // Text that merely repeats the value, as a preview does, is not in a list.
  return openOptions(page).filter(
    (option) =>
      isBeside(option) &&
      !option.href?.startsWith("http") &&
      (option.role !== "text" || option.row) &&
      !OFFERS_TO_CREATE.test(option.label),
  );
}

/** The button on a search box's own line. */
export function searchButton(box: Control, { controls }: PageSnapshot): Control | undefined {
  const isOnLine = ({ box: [, top] }: Control): boolean => Math.abs(top - box.box[1]) < 60;
  return controls.find(
    (one) => one.role === "button" && isOnLine(one) && (LABELS.SEARCHES.has(one.label) || keyOf(one.label) === "go"),
  );
}

export const invitesWriting = ({ role, label, hidden, covered, submits }: Control): boolean =>
  (role === "button" || role === "text") && !hidden && !covered && !submits && INVITES_WRITING.test(fold(label));

/** The one invitation to write that may become the field when it is clicked. */
export function writingPrompt(field: string, { controls }: PageSnapshot): Control | undefined {
  const name = field.replace(/^the /i, "");
  return only(controls.filter((one) => invitesWriting(one) && (namesMainText(field) || hasPhrase(one.label, name))));
}

/** Boxes that only touch, or share a border, do not meet. */
const meet = (start: number, size: number, other: number, otherSize: number): boolean =>
  start < other + otherSize - 2 && other < start + size - 2;
export const isLevel = (one: Box, other: Box): boolean => meet(one[1], one[3], other[1], other[3]);
export const overlaps = (one: Box, other: Box): boolean =>
  isLevel(one, other) && meet(one[0], one[2], other[0], other[2]);
