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
/** The widest gap, in pixels, between two parts of one field. */
const PART_GAP = 32;
const SHOWS_CALENDAR = /calendar|date|event/i;
const OFFERS_TO_CREATE = /^(create|add|search|no (results?|match))\b/i;
const APPLIES_CHOICE = /^(apply|ok|done|save|confirm)\b/i;

/**
 * The controls that may turn a calendar, the likeliest first: those that say which way they go, and then those with no
 * words on the line of the month's name, by their side of it. `far` puts an arrow for years ahead of one for months.
 */
export function monthArrows(
  controls: Control[],
  way: "forward" | "back",
  { month, far }: { month?: { x: number; y: number }; far: boolean },
): Control[] {
  const says = (arrow: Control, forward: boolean): boolean =>
    (forward ? LABELS.NEXT : LABELS.PREVIOUS).has(namesOf(arrow)) ||
    (forward ? /\b(forward|right)\b|[›>→»]/i : /\bleft\b|[‹<←«]/i).test(namesOf(arrow));
  const isForward = way === "forward";
  const isOtherStride = (arrow: Control): number => Number(/year|super|double|[»«]/i.test(namesOf(arrow)) !== far);
  const named = controls.filter((one) => says(one, isForward)).sort((a, b) => isOtherStride(a) - isOtherStride(b));
  if (named.length > 0 || !month) return named;
  const offset = ({ box }: Control): number => (box[0] + box[2] / 2 - month.x) * (isForward ? 1 : -1);
  const isBare = (one: Control): boolean =>
    (one.role === "button" || one.role === "link") &&
    (one.guessed === "icon" || one.label === "") &&
    !one.submits &&
    !LABELS.CLOSES.has(namesOf(one)) &&
    !says(one, !isForward) &&
    Math.abs(one.box[1] - month.y) < one.box[3];
  return controls
    .filter(isBare)
    .sort((a, b) => Number(offset(a) < 0) - Number(offset(b) < 0) || Math.abs(offset(a)) - Math.abs(offset(b)));
}

/** The button in or against a field's end that opens its calendar, where the field itself does not. */
export function calendarButton(field: Control, { controls }: PageSnapshot): Control | undefined {
  const [left, top, width, height] = field.box;
  const around: Box = [left - PART_GAP, top, width + PART_GAP * 2, height];
  return controls.find(
    (one) =>
      one.role === "button" &&
      !one.hidden &&
      !one.submits &&
      overlaps(one.box, around) &&
      (one.expanded === false || (one.guessed === "icon" && SHOWS_CALENDAR.test(namesOf(one)))),
  );
}

/** The fields that follow one on its line with hardly a gap, as a time's minutes follow its hours. */
export function partsAfter(first: Control, { controls }: PageSnapshot): Control[] {
  const parts: Control[] = [];
  for (const one of controls.slice(controls.findIndex(({ id }) => id === first.id) + 1)) {
    if (one.hidden || (one.role !== "textbox" && one.role !== "select")) continue;
    const { box } = parts.at(-1) ?? first;
    if (!isLevel(one.box, box) || Math.abs(one.box[0] - box[0] - box[2]) > PART_GAP) break;
    parts.push(one);
  }
  return parts;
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

export const inPopUp = ({ region }: Control): boolean => /^(dialog|menu)/.test(region);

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
