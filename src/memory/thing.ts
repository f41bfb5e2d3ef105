import type { Control } from "../page/index.js";
import { ACTIONS, FIELD_ROLES, TITLED_ROLES } from "./vocabulary.js";
import type { Wording } from "./wording.js";
import { fingerprint, GAP, hasDigit, isPlaceholder, outline, type Word } from "./words.js";

/** A control, a passage or a collection, as far as telling it from the others goes. */
export type Thing = Pick<Control, "label" | "region" | "section" | "context" | "row" | "column" | "hint" | "href"> & {
  role: string;
};

export function regionKind({ region }: Thing): string {
  return region.replace(/:.*/s, "");
}

export function regionName({ region }: Thing): string {
  return region.replace(/^[^:]*:?/, "");
}

/** A field never competes with a button for a step. */
export function competes(one: Thing, other: { role: string }): boolean {
  return FIELD_ROLES.has(one.role) === FIELD_ROLES.has(other.role);
}

/** Two links to one address are one choice. */
export function leadsToSamePlace(one: Thing, other: Thing): boolean {
  return one.href === other.href && /^(https?:|\/)[^#]*(#.+)?$/.test(one.href ?? "") && one.label === other.label;
}

/** The cells of its row, without its own label. */
export function cellsBeside({ context = "", label }: Thing): string[] {
  return context.replace(label, "").split(" | ");
}

/** The step's words in a label, in place, with gaps for the rest. */
export function labelOutline(thing: Thing, wording: Wording): string {
  return outline(wording.read(thing.label), (word) => wording.says(word) && word.key);
}

function anchorsIn(text: string | undefined, wording: Wording): string {
  const found = outline(wording.read(text), (word) => wording.says(word) && word.key !== wording.verb && word.key);
  return found === GAP ? "" : found;
}

/** Each cell of its row with only the step's words left in, such as `… | ${invoice} | overdue`. */
export function rowOutline(thing: Thing, wording: Wording): string {
  const cells = cellsBeside(thing).map((cell) => anchorsIn(cell, wording));
  return cells
    .slice(0, cells.findLastIndex(Boolean) + 1)
    .map((cell) => cell || GAP)
    .join(" | ");
}

/** Where the step's words and values sit around it. The same value in another column gives another fingerprint. */
export function anchorsOf(thing: Thing, wording: Wording): string {
  const inLabel = wording.foundIn(thing.label);
  return fingerprint(
    wording.required.filter((key) => inLabel.has(key)).join(" "),
    rowOutline(thing, wording),
    anchorsIn(thing.section, wording),
    anchorsIn(regionName(thing), wording),
  );
}

/** Its region, heading and column. */
export function settingOf(thing: Thing, wording: Wording): string {
  const names = [regionName(thing), thing.section, thing.column];
  return fingerprint(regionKind(thing), ...names.map((name) => wording.shapeOf(name)));
}

export function exactLabel(thing: Thing, wording: Wording): string {
  const keys = wording.read(thing.label).map(({ key }) => key);
  return fingerprint(keys.join(" ") || thing.label || thing.hint);
}

/**
 * What stays of a label that is expected to vary: a title that starts with the step's value, or words with a count or a
 * price among them.
 */
export function looseLabel(thing: Thing, wording: Wording): string | undefined {
  const words = wording.read(thing.label);
  if (TITLED_ROLES.has(thing.role) && isPlaceholder(words[0]?.key ?? "")) {
    const title = outline(words, (word) => (wording.says(word) || ACTIONS.has(word.key)) && word.key);
    return fingerprint("title", title, wording.pathShapeOf(thing.href ?? ""));
  }
  const varies = (word: Word): boolean => hasDigit(word.key) && !wording.says(word);
  if (!words.some((word) => /\p{L}/u.test(word.key) && !varies(word))) return undefined;
  return fingerprint(words.flatMap((word) => (varies(word) ? [] : word.key)).join(" "));
}

/** What its markup says of it, which often outlasts a rewording. */
export function markupOf(thing: Thing, wording: Wording): string | undefined {
  const marks = `${wording.shapeOf(thing.hint)} ${wording.pathShapeOf(thing.href ?? "")}`.trim();
  return marks ? fingerprint(marks) : undefined;
}

export function surroundings(thing: Thing): (string | undefined)[] {
  return [thing.label, thing.context, thing.section, regionName(thing), thing.column];
}

/** How many of the step's words it and its surroundings hold. */
export function fitOf(thing: Thing, wording: Wording): number {
  return wording.foundIn(...surroundings(thing)).size;
}

export function isAtPlace({ row }: Thing, place: number): boolean {
  return row?.index === (place > 0 ? place : (row?.count ?? 0) + 1 + place);
}
