import { exactLabel } from "../match/phrases.js";
import { unquoted, veiled } from "../quotes.js";
import { type CalendarDate, parseDate } from "./date.js";

// One value that names several things: a list of options, a path through a tree, or a range of days.

export const LIST_JOINT = /\s*[,;]\s*(?:and\s+)?|\s+(?:and|&)\s+/gi;
export const PATH_JOINT = /\s*(?:\/|-?>|[›»→\\])\s*/g;
const RANGE_JOINT = /\s+(?:to|until|till|through|and|-)\s+|\s*[–—~→]\s*/gi;
const RANGE_START = /^(?:from|between)\s+/i;

/** Each way to cut a text in two at a joint outside quotation marks, the longest head first. */
function cutsAt(text: string, joint: RegExp): [head: string, rest: string][] {
  const joints = [...veiled(text).matchAll(joint)].reverse();
  return joints.map(({ 0: found, index }) => [unquoted(text.slice(0, index)), text.slice(index + found.length)]);
}

export const hasJoint = (text: string, joint: RegExp): boolean => cutsAt(text, joint).length > 0;

/** Names with a joint between them, and no date or address. */
export const isPath = (text: string): boolean => /\p{L} [/>›»→] \p{L}/u.test(text);

/** The longest label that the text begins with, so that "Research and Development" stays whole. */
export function leadingLabel(
  text: string,
  joint: RegExp,
  labels: string[],
): { label: string; rest: string } | undefined {
  for (const [head, rest] of [[unquoted(text), ""] as const, ...cutsAt(text, joint)]) {
    const label = exactLabel(head, labels);
    if (label !== undefined) return { label, rest };
  }
  return undefined;
}

/** Undefined unless the text is made of these labels and nothing else. */
export function labelsListed(text: string, labels: string[]): string[] | undefined {
  const first = leadingLabel(text, LIST_JOINT, labels);
  const others = first?.rest ? labelsListed(first.rest, labels) : [];
  return first && others && [first.label, ...others];
}

export interface DateRange {
  texts: [string, string];
  days: [CalendarDate, CalendarDate];
}

/** The first and last day of "2027-03-01 to 2027-03-14". `read` reads each. */
export async function rangeIn(text: string, read = parseDate): Promise<DateRange | undefined> {
  for (const texts of cutsAt(text.replace(RANGE_START, ""), RANGE_JOINT)) {
    // In "1 March to 14 March 2028", the year is that of both.
    const year = /\b\d{4}$/.exec(texts[1])?.[0];
    if (year && /\p{L}{3}/u.test(texts[0]) && /\d/.test(texts[0]) && !/\d{4}/.test(texts[0])) texts[0] += ` ${year}`;
    const last = await read(texts[1]);
    const first = last && (await read(texts[0]));
    if (first && last) return { texts, days: [first, last] };
  }
  return undefined;
}
