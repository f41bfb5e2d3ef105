import type { ParsedResult } from "chrono-node/en";
import { SurefootError } from "../../util/index.js";
import { monthOf } from "./months.js";
import { parseTime } from "./time.js";

export type DateOrder = "dmy" | "mdy";

/** As written: no time zone is applied. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
  hour?: number;
  minute?: number;
}

/** Part of a text that is shaped like a date, and the date if there is such a day. */
interface Found {
  match: RegExpExecArray;
  date: CalendarDate | undefined;
}

const YEAR_FIRST =
  /(?<![\w./-])(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)[日일]?|^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /(?<![\w./:-])(\d\d?)([-/]|\. ?)(\d\d?)\2(\d{4}|\d\d)(?![\d:]|[./-]\d)/;
const ZONE = /\s*(Z|UTC|GMT|[A-Z]{2,3}T)? ?([+-]\d\d:?\d\d)?$/;
/** Two-digit years below this are in this century. */
const CENTURY_PIVOT = 69;
const DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th|er|o|\\.)?";
const MONTH = "(?<month>\\p{L}{3,})\\.?";
const WITH_MONTH_NAME = [
  new RegExp(`(?<![\\d:])${DAY}[ /-]?(?:of |de )?${MONTH},?[ /-]?(?:de )?(?<year>\\d{4}|(?<=[/-])\\d\\d)(?!\\d)`, "iu"),
  new RegExp(`${MONTH}[ /-]${DAY}[ ,/-]+(?<year>\\d{4})(?!\\d)`, "iu"),
];
/** Loading chrono takes longer than most steps, so it sees only text with one of these. */
const DATE_WORD =
  /\b(now|today|tonight|tomorrow|yesterday|ago|(next|last|this|in|after) .*(day|week|month|year)|mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const LONGEST = 200;

/**
 * The one day that a text names, in digits or words, with its time when it gives one.
 * `order` settles `01/02/2027`, which otherwise throws `ambiguous_value`. `now` is what `tomorrow` counts from.
 */
export async function parseDate(text: string, order?: DateOrder, now = new Date()): Promise<CalendarDate | undefined> {
  if (text.length > LONGEST) return undefined;
  const tidy = text
    .normalize("NFKC")
    .replace(/[‐-–]/g, "-")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  const found = findInDigits(tidy, order) ?? findByMonthName(tidy);
  if (!found) return DATE_WORD.test(tidy) && !/\d\/\d/.test(tidy) ? fromPhrase(tidy, now) : undefined;
  const [before, after] = [tidy.slice(0, found.match.index), tidy.slice(found.match.index + found.match[0].length)];
  if (!found.date || isRange(before, after)) return undefined;
  const time =
    parseTime(after.replace(/^[T, -]+/, "").replace(ZONE, "")) ?? parseTime(before.replace(/(,| on)? ?$/, ""));
  return { ...found.date, ...time };
}

function isRange(before: string, after: string): boolean {
  const another = (text: string): boolean =>
    [YEAR_FIRST, YEAR_LAST, ...WITH_MONTH_NAME].some((pattern) => pattern.test(text));
  return another(before) || another(after) || /\d.* ?(-|to|until) ?$/.test(before);
}

/** The order that a column of dates uses, where some of them show it and none disagree. */
export function dateOrderOf(texts: string[]): DateOrder | undefined {
  const dates = texts.map((text) => YEAR_LAST.exec(text));
  const [dayFirst, monthFirst] = [1, 3].map((place) => dates.some((date) => Number(date?.[place]) > 12));
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? "dmy" : "mdy";
}

function findInDigits(text: string, order: DateOrder | undefined): Found | undefined {
  const match = YEAR_FIRST.exec(text) ?? YEAR_LAST.exec(text);
  return match ? { match, date: fromDigits(match[0], order) } : undefined;
}

function findByMonthName(text: string): Found | undefined {
  for (const pattern of WITH_MONTH_NAME) {
    const match = pattern.exec(text);
    const month = match && monthOf(match.groups?.month ?? "");
    if (month) return { match, date: real(fullYear(match.groups?.year ?? ""), month, Number(match.groups?.day)) };
  }
  return undefined;
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length === 4 ? year : year + (year < CENTURY_PIVOT ? 2000 : 1900);
}

function fromDigits(text: string, order: DateOrder | undefined): CalendarDate | undefined {
  const parts = text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3").match(/\d+/g) ?? [];
  const [first = 0, second = 0, third = 0] = parts.map(Number);
  if (parts[0]?.length === 4) return real(first, second, third);
  const year = fullYear(parts[2] ?? "");
  const readings = { dmy: real(year, second, first), mdy: real(year, first, second) };
  if (!readings.dmy || !readings.mdy || first === second) return readings.dmy ?? readings.mdy;
  if (order) return readings[order];
  const [one, other] = [inWords(readings.dmy), inWords(readings.mdy)];
  throw new SurefootError(
    "ambiguous_value",
    `The date ${text} could be ${one} or ${other}.`,
    `Write it with the month's name, as in ${one}, or as year-month-day.`,
  );
}

function real(year: number, month: number, day: number): CalendarDate | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? { year, month, day } : undefined;
}

function inWords({ year, month, day }: CalendarDate): string {
  return new Date(Date.UTC(year, month - 1, day)).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/** `tomorrow`, `next Friday`, `3 days ago`, `14 March`. */
async function fromPhrase(text: string, now: Date): Promise<CalendarDate | undefined> {
  const [result, another] = (await import("chrono-node/en")).parse(text, now);
  if (!result || another || result.end || !namesADay(result, text)) return undefined;
  const part = (name: keyof CalendarDate): number => result.start.get(name) ?? 0;
  const date = { year: part("year"), month: part("month"), day: part("day") };
  return result.start.isCertain("hour") ? { ...date, hour: part("hour"), minute: part("minute") } : date;
}

/** The library finds a date in "Sun hat" and in part of "31 June", so what it leaves over must not matter. */
function namesADay({ start, text: matched }: ParsedResult, text: string): boolean {
  const leftOver = text.replace(matched, "");
  if (/\d/.test(leftOver)) return false;
  if (start.isCertain("day") && /\d/.test(matched)) return true;
  return !/\p{L}/u.test(leftOver) && (start.isCertain("day") || start.isCertain("weekday"));
}
