import { only } from "../../util/index.js";
import type { Measure } from "../lexicon/order.js";
import { SIDE_MARKS, SIDE_WORDS } from "../lexicon/values.js";
import { singularOf, words } from "../tokenize.js";
import { currencyIn, sameCurrency, withoutCurrency } from "./currency.js";
import { type DateOrder, dateOrderOf, parseDate } from "./date.js";
import { monthOf } from "./months.js";
import { type DecimalMark, decimalMarkOf, parseNumber, readNumber } from "./number.js";
import { parseRelative } from "./relative.js";
import { parseTime } from "./time.js";
import { DAY, unitNamed } from "./units.js";
import { areVersions, productOf, rankVersions } from "./version.js";

/** A value that can be put in order. */
export interface Quantity {
  amount: number;
  /** `date`, `time`, `version` or a measure such as `duration`, each in one base unit, or `%`, or a currency. */
  unit?: string;
  /** What else its text says, such as "item" in "3 items". */
  words: string[];
  /** CR or DR. Which of them is negative depends on whose books these are. */
  side?: string;
}

const MINUTE_MS = 60_000;
/** "in" is the inch only where nothing follows it. */
const WITH_UNIT = /(\d{1,3}(?:[ \u00a0\u202f]\d{3})+|\d[\d.,]*)\s?(?!in \S)(\p{L}+)/gu;
const LOOKS_LIKE_DATE =
  /\d{1,4}[/-]\d{1,2}[/-]\d{1,4}|\d\.\d\d?\.\d\d?(\d\d)?\b|\d:\d\d|\d ?[ap]\.?m\b|\d年|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? \d|\d (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\bago\b/i;
const STOPWATCH = /^\d+(:[0-5]\d){1,2}$/;
const NAMES_DURATION = /duration|length|elapsed|runtime|\btook\b|travel time/i;
const SIDE = new RegExp(
  String.raw`^(?:${SIDE_MARKS})(?= \S*\d)|\(?(?<![A-Za-z])(?:${SIDE_MARKS})\.?\)?$|(?<=^\p{Sc}[\d.,]+ )(?:${SIDE_WORDS})$`,
  "iu",
);
const TIME_ZONE = /(?<=\d:\d\d(?: ?[AP]M)? ?)(?:Z|UTC|[A-Z]{2,3}T|[+-]\d\d:?\d\d).*$/;

const wordsBeside = (rest: string): string[] => words(rest).map(singularOf);

/** "2h 5m" and "1.5 kg". Unless `minutes` says, `m` is a minute in "45m" and "1 h 5 m", and a metre in "45 m". */
function withUnits(text: string, mark: DecimalMark | undefined, minutes?: boolean): Quantity | undefined {
  const found = [...text.matchAll(WITH_UNIT)];
  const isMinutes = minutes ?? (found.length > 1 ? !/[kc]m\b/.test(text) : /\dm\b/.test(text));
  const parts = found.map(([, digits = "", name = ""]) => ({ digits, known: unitNamed(name, isMinutes) }));
  const [unit] = parts[0]?.known ?? [];
  const rest = text.replace(WITH_UNIT, " ");
  if (!unit || /\d/.test(rest) || parts.some(({ known }) => known?.[0] !== unit)) return undefined;
  // The parts of one length get smaller, whereas "5 GB of 10 GB" holds two.
  const factors = parts.map(({ known }) => known?.[1] ?? 1);
  const isOne = factors.every((factor, at) => at === 0 || factor < (factors[at - 1] as number));
  if (!isOne || (parts.length > 1 && /\/|\b(of|to)\b|\S\s*[-–]/.test(rest))) return undefined;
  const total = parts.reduce(
    (sum, { digits }, at) => sum + (parseNumber(digits, mark) ?? Number.NaN) * (factors[at] as number),
    0,
  );
  // A change of unit leaves noise in the last digits.
  const amount = Number(total.toPrecision(14)) * (/(^|[\s:])[-−–]\d/.test(text) ? -1 : 1);
  return Number.isNaN(amount) ? undefined : { amount, unit, words: wordsBeside(rest) };
}

/** The one number that a text states, with its unit. Throws `ambiguous_value` as `parseNumber` does. */
export function parseQuantity(text: string, mark?: DecimalMark, minutes?: boolean): Quantity | undefined {
  const currency = currencyIn(text);
  const measured = currency ? undefined : withUnits(text, mark, minutes);
  const side = SIDE.exec(text.trim())?.[0].replace(/\W/g, "").toUpperCase();
  const number = measured ? undefined : readNumber(side ? text.trim().replace(SIDE, "") : text, mark);
  if (!number) return measured;
  const rest = `${withoutCurrency(number.before)} ${withoutCurrency(`0${number.after}`).slice(1)}`;
  return {
    amount: number.amount,
    unit: currency ?? (text.includes("%") ? "%" : undefined),
    words: wordsBeside(rest),
    side,
  };
}

async function parseMoment(text: string, order: DateOrder | undefined, now: Date): Promise<Quantity | undefined> {
  const time = parseTime(text);
  const seconds = Number(/\d:\d\d:(\d\d)/.exec(text)?.[1] ?? 0);
  if (time) return { amount: time.hour * 60 + time.minute + seconds / 60, unit: "time", words: [] };
  // "Report - yesterday" has its day in one of its parts.
  const parts = /\d/.test(text) ? [text] : text.split(/ [-–—·•|] |, /);
  const offset = only(parts.flatMap((part) => parseRelative(part) ?? []));
  if (offset) {
    const minutes = now.getTime() / MINUTE_MS - now.getTimezoneOffset() + offset.minutes;
    const amount = Math.round((offset.wholeDay ? Math.floor(minutes / DAY) * DAY : minutes) * MINUTE_MS);
    return { amount, unit: "date", words: parts.filter((part) => !parseRelative(part)).flatMap(wordsBeside) };
  }
  const date = await parseDate(text, order, now);
  const amount = date && Date.UTC(date.year, date.month - 1, date.day, date.hour ?? 0, date.minute ?? 0, seconds);
  const others = words(text).filter(
    (word) => /^\p{L}{4,}$/u.test(word) && !monthOf(word) && !/day$|^(ago|week|month|year|tomorrow)/.test(word),
  );
  const zone = TIME_ZONE.exec(text)?.[0].replace(/^(Z|GMT)$/, "UTC");
  return amount === undefined ? undefined : { amount, unit: "date", words: zone ? [...others, zone] : others };
}

/** "3:45" beside "1:02:03" is minutes and seconds. */
function parseStopwatch(text: string): Quantity | undefined {
  if (!STOPWATCH.test(text)) return undefined;
  return {
    amount: text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0) / 60,
    unit: "duration",
    words: [],
  };
}

/** What the texts as a whole show `m` to be. */
function minutesAmong(texts: string[], about: string): boolean | undefined {
  const measures = texts.map((text) => [text, withUnits(text, ".", /\d ?h/.test(text))?.unit] as const);
  if (measures.some(([text, unit]) => unit === "length" && !/\d ?m\b/.test(text))) return false;
  const inCompound = measures.some(([text, unit]) => unit === "duration" && /\d ?m\b/.test(text));
  if (inCompound || /duration|time|elapsed/i.test(about)) return true;
  return texts.some((text) => /\d m\b/.test(text)) ? false : undefined;
}

/**
 * Texts that belong together, such as a column's cells, each read the way that they are written as a whole. `about` is
 * what they are called, which settles whether 1.10 is a version and 3:45 a duration.
 */
export async function parseQuantities(texts: string[], about = ""): Promise<(Quantity | undefined)[]> {
  const figures = texts.filter((text) => /\d/.test(text));
  if (figures.length > 0 && areVersions(figures, about)) {
    const ranks = rankVersions(figures);
    return texts.map((text) => {
      const amount = ranks.get(text);
      return amount === undefined ? undefined : { amount, unit: "version", words: wordsBeside(productOf(text)) };
    });
  }
  const timed = figures.length > 0 && figures.every((text) => STOPWATCH.test(text));
  if (timed && (NAMES_DURATION.test(about) || figures.some((text) => !parseTime(text))))
    return texts.map(parseStopwatch);
  const isMoment = (text: string): boolean => !currencyIn(text) && (LOOKS_LIKE_DATE.test(text) || isDated(text));
  if (figures.filter(isMoment).length * 2 >= figures.length) {
    const [order, now] = [dateOrderOf(figures), new Date()];
    return Promise.all(texts.map((text) => parseMoment(text, order, now)));
  }
  const [mark, minutes] = [decimalMarkOf(texts), minutesAmong(figures, about)];
  // Beside 900M, the B of 1.2B is a billion and no byte.
  const scaled = figures.some((text) => /\d[kKM]\b/.test(text));
  return texts.map((text) => parseQuantity(scaled ? text.replace(/(?<=\d)[BG]\b/, "bn") : text, mark, minutes));
}

/** With a month's name or as a relative time, in any language that is known. */
function isDated(text: string): boolean {
  const month = /\d\.? (?:de )?(\p{L}{3,})\.? (?:de )?\d{4}/u.exec(text)?.[1];
  return month
    ? monthOf(month) !== undefined
    : /\p{L} \d|\d \p{L}+\.? \p{L}/u.test(text) && parseRelative(text) !== undefined;
}

/** What a column holds, going by its header or one of its cells. */
export function suggestsMeasure(text: string, measure: Measure): boolean {
  if (measure === "money") return currencyIn(text) !== undefined || /^(price|cost|total|amount|fare)/i.test(text);
  if (measure === "rating") return /rating|stars?|score|★/i.test(text);
  const isMoment = LOOKS_LIKE_DATE.test(text) || isDated(text);
  if (measure === "date") return isMoment && !areVersions([text], "");
  return NAMES_DURATION.test(text) || (!isMoment && withUnits(text, ".")?.unit === "duration");
}

/** A bare number goes with any unit, and "$" with any dollar. */
export function sameUnit({ unit: one }: Quantity, { unit: other }: Quantity): boolean {
  return !one || !other || sameCurrency(one, other);
}
