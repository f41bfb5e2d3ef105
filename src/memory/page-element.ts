import type { Token } from "../language/index.js";
import { type Control, cellsOf, FIELD_ROLES, regionKind, regionName, sameLink } from "../page/index.js";
import { ACTIONS, fingerprint, GAP, hasDigit, isPlaceholder, outline } from "./fingerprint.js";
import type { Wording } from "./wording.js";

/** A control, a passage or a collection, as far as telling it from the others goes. */
export type PageElement = Pick<
  Control,
  "label" | "region" | "section" | "context" | "row" | "column" | "hint" | "href"
> & {
  role: string;
};

/** Roles whose label is often the title of the record that they open or select. */
export const TITLED_ROLES = new Set(["link", "item", "checkbox", "radio", "option"]);

/** A field never competes with a button for a step. */
export function competes(one: PageElement, other: { role: string }): boolean {
  return FIELD_ROLES.has(one.role) === FIELD_ROLES.has(other.role);
}

export const leadsToSamePlace = (one: PageElement, other: PageElement): boolean =>
  sameLink(one, other) && one.label === other.label;

/** The cells of its row, without its own label. */
function cellsBeside({ context = "", label }: PageElement): string[] {
  return cellsOf(context.replace(label, ""));
}

/** The step's words in a label, in place, with gaps for the rest. */
export function labelOutline(thing: PageElement, wording: Wording): string {
  return outline(wording.read(thing.label), (word) => wording.says(word) && word.key);
}

function anchorsIn(text: string | undefined, wording: Wording): string {
  const found = outline(wording.read(text), (word) => wording.says(word) && word.key !== wording.verb && word.key);
  return found === GAP ? "" : found;
}

/** Each cell of its row with only the step's words left in, such as `… | ${invoice} | overdue`. */
export function rowOutline(thing: PageElement, wording: Wording): string {
  const cells = cellsBeside(thing).map((cell) => anchorsIn(cell, wording));
  return cells
    .slice(0, cells.findLastIndex(Boolean) + 1)
    .map((cell) => cell || GAP)
    .join(" | ");
}

/** Where the step's words and values sit around it. The same value in another column gives another fingerprint. */
export function anchorsOf(thing: PageElement, wording: Wording): string {
  const inLabel = wording.foundIn(thing.label);
  return fingerprint(
    wording.required.filter((key) => inLabel.has(key)).join(" "),
    rowOutline(thing, wording),
    anchorsIn(thing.section, wording),
    anchorsIn(regionName(thing.region), wording),
  );
}

/** Its region, heading and column. */
export function settingOf(thing: PageElement, wording: Wording): string {
  const names = [regionName(thing.region), thing.section, thing.column];
  return fingerprint(regionKind(thing.region), ...names.map((name) => wording.shapeOf(name)));
}

export function exactLabel(thing: PageElement, wording: Wording): string {
  const keys = wording.read(thing.label).map(({ key }) => key);
  return fingerprint(keys.join(" ") || thing.label || thing.hint);
}

/**
 * What stays of a label that is expected to vary: a title that starts with the step's value, or words with a count or a
 * price among them.
 */
export function looseLabel(thing: PageElement, wording: Wording): string | undefined {
  const words = wording.read(thing.label);
  if (TITLED_ROLES.has(thing.role) && isPlaceholder(words[0]?.key ?? "")) {
    const title = outline(words, (word) => (wording.says(word) || ACTIONS.has(word.key)) && word.key);
    return fingerprint("title", title, wording.pathShapeOf(thing.href ?? ""));
  }
  const varies = (word: Token): boolean => hasDigit(word.key) && !wording.says(word);
  if (!words.some((word) => /\p{L}/u.test(word.key) && !varies(word))) return undefined;
  return fingerprint(words.flatMap((word) => (varies(word) ? [] : word.key)).join(" "));
}

/** What its markup says of it, which often outlasts a rewording. */
export function markupOf(thing: PageElement, wording: Wording): string | undefined {
  const marks = `${wording.shapeOf(thing.hint)} ${wording.pathShapeOf(thing.href ?? "")}`.trim();
  return marks ? fingerprint(marks) : undefined;
}

export function surroundings(thing: PageElement): (string | undefined)[] {
  return [thing.label, thing.context, thing.section, regionName(thing.region), thing.column];
}

/** How many of the step's words it and its surroundings hold. */
export function fitOf(thing: PageElement, wording: Wording): number {
  return wording.foundIn(...surroundings(thing)).size;
}

export function isAtPlace({ row }: PageElement, place: number): boolean {
  return row?.index === (place > 0 ? place : (row?.count ?? 0) + 1 + place);
}
