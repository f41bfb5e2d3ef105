import type { ParsedResult } from "chrono-node";
import { SurefootError } from "../errors.js";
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

const YEAR_FIRST =
  /(?<![\w./-])(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)[日일]?|^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /(?<![\w./:-])(\d\d?)([-/]|\. ?)(\d\d?)\2(\d{4}|\d\d)(?![\d:]|[./-]\d)/;
const ZONE = /\s*(z|utc|gmt|[+-]\d\d:?\d\d)$/i;
/** Two-digit years below this are in this century. */
const CENTURY_PIVOT = 69;
const LANGUAGES = ["en", "de", "fr", "es", "pt", "nl", "it", "sv", "ru", "uk"] as const;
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
  const match = YEAR_FIRST.exec(tidy) ?? YEAR_LAST.exec(tidy);
  if (!match)
    return /\p{L}{3}/u.test(tidy) && !/(?<![\d/])\d\d?\/\d\d?(?![\d/])/.test(tidy) ? fromWords(tidy, now) : undefined;
  const rest = tidy.slice(match.index + match[0].length);
  if (YEAR_FIRST.test(rest) || YEAR_LAST.test(rest)) return undefined;
  const date = fromDigits(match[0], order);
  return date && { ...date, ...parseTime(rest.replace(/^[T, -]+/, "").replace(ZONE, "")) };
}

/** The order that a column of dates uses, where some of them show it and none disagree. */
export function dateOrderOf(texts: string[]): DateOrder | undefined {
  const dates = texts.map((text) => YEAR_LAST.exec(text));
  const [dayFirst, monthFirst] = [1, 3].map((place) => dates.some((date) => Number(date?.[place]) > 12));
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? "dmy" : "mdy";
}

function fromDigits(text: string, order: DateOrder | undefined): CalendarDate | undefined {
  const parts = text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3").match(/\d+/g) ?? [];
  const [first = 0, second = 0, third = 0] = parts.map(Number);
  if (parts[0]?.length === 4) return real(first, second, third);
  const year = parts[2]?.length === 4 ? third : third + (third < CENTURY_PIVOT ? 2000 : 1900);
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

async function fromWords(text: string, now: Date): Promise<CalendarDate | undefined> {
  for (const language of LANGUAGES) {
    // One language at a time: loading them all takes several times as long as English alone.
    const chrono: Pick<typeof import("chrono-node"), "parse"> = await import(`chrono-node/${language}`);
    const [result, another] = chrono.parse(text, now);
    if (!result || another || result.end || !namesADay(result, text)) continue;
    const part = (name: "year" | "month" | "day" | "hour" | "minute"): number => result.start.get(name) ?? 0;
    const date = { year: part("year"), month: part("month"), day: part("day") };
    return result.start.isCertain("hour") ? { ...date, hour: part("hour"), minute: part("minute") } : date;
  }
  return undefined;
}

/** The library finds a date in "Sun hat" and in part of "31 June 2027", so what it leaves over must not matter. */
function namesADay({ start, text: matched }: ParsedResult, text: string): boolean {
  const leftOver = text.replace(matched, "");
  if (/\d/.test(leftOver)) return false;
  if (start.isCertain("day") && /\d/.test(matched)) return true;
  return !/\p{L}/u.test(leftOver) && (start.isCertain("day") || start.isCertain("weekday"));
}
