import { fold } from "../fold.js";
import { table } from "../lexicon/lists.js";
import type { Measure } from "../lexicon/order.js";
import { singularOf, words } from "../tokenize.js";
import { type DateOrder, dateOrderOf, parseDate } from "./date.js";
import { monthOf } from "./months.js";
import { CURRENCY_CODES, type DecimalMark, decimalMarkOf, parseNumber } from "./number.js";
import { parseTime } from "./time.js";

/** A value that can be put in order. */
export interface Quantity {
  amount: number;
  /** `date`, `time`, `duration`, `mass`, `length` or `size`, each in one base unit, or a currency as it is written. */
  unit?: string;
  /** What else its text says, such as "item" in "3 items". */
  words: string[];
}

const DAY = 24 * 60;
const UNITS = table<[unit: string, factor: number]>([
  ["ms, millisecond", ["duration", 1 / 60_000]],
  ["s, sec, second", ["duration", 1 / 60]],
  ["m, min, minute", ["duration", 1]],
  ["h, hr, hrs, hour", ["duration", 60]],
  ["d, day, night", ["duration", DAY]],
  ["wk, wks, week", ["duration", 7 * DAY]],
  ["mo, month", ["duration", 30 * DAY]],
  ["yr, yrs, year", ["duration", 365 * DAY]],
  ["g, gram", ["mass", 1]],
  ["kg, kilogram", ["mass", 1000]],
  ["mm", ["length", 1]],
  ["cm", ["length", 10]],
  ["km", ["length", 1e6]],
  ...["byte", "kb", "mb", "gb", "tb"].map((name, power): [string, [string, number]] => [name, ["size", 1000 ** power]]),
]);
const WITH_UNIT = /(\d[\d.,]*) ?(\p{L}+)/gu;
const CURRENCY = new RegExp(String.raw`[A-Z]{0,2}\p{Sc}|\b(?:${CURRENCY_CODES})\b`, "u");
const LOOKS_LIKE_DATE =
  /\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|\d:\d\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? \d|\d (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\bago\b/i;

const wordsBeside = (rest: string): string[] => words(rest).map(singularOf);

/** "2h 5m" and "1.5 kg". A capital M is a million. */
function withUnits(text: string, mark: DecimalMark | undefined): Quantity | undefined {
  const parts = [...text.matchAll(WITH_UNIT)].map(([, digits = "", name = ""]) => ({
    digits,
    known: name === "M" ? undefined : UNITS.get(singularOf(fold(name))),
  }));
  const [unit] = parts[0]?.known ?? [];
  const rest = text.replace(WITH_UNIT, " ");
  if (!unit || /\d|^\s*-/.test(rest) || parts.some(({ known }) => known?.[0] !== unit)) return undefined;
  const amounts = parts.map(({ digits, known }) => (parseNumber(digits, mark) ?? Number.NaN) * (known?.[1] ?? 1));
  return { amount: amounts.reduce((sum, one) => sum + one), unit, words: wordsBeside(rest) };
}

/** The one number that a text states, with its unit. Throws `ambiguous_value` as `parseNumber` does. */
export function parseQuantity(text: string, mark?: DecimalMark): Quantity | undefined {
  const currency = CURRENCY.exec(text)?.[0];
  const measured = currency ? undefined : withUnits(text, mark);
  const amount = measured?.amount ?? parseNumber(text, mark);
  if (amount === undefined || Number.isNaN(amount)) return undefined;
  const scaled = currency ? text.replace(/(?<=\d)[mbB]\b/, "M") : text;
  const rest = scaled.replace(CURRENCY, " ").replace(/\d[\d.,' ]*(?:[kKM]\b|bn\b| (?:thousand|million|billion))?/, " ");
  return measured ?? { amount, unit: currency ?? (text.includes("%") ? "%" : undefined), words: wordsBeside(rest) };
}

async function parseMoment(text: string, order: DateOrder | undefined): Promise<Quantity | undefined> {
  const time = parseTime(text);
  const seconds = Number(/\d:\d\d:(\d\d)/.exec(text)?.[1] ?? 0);
  if (time) return { amount: time.hour * 60 + time.minute + seconds / 60, unit: "time", words: [] };
  const date = await parseDate(text, order);
  const amount = date && Date.UTC(date.year, date.month - 1, date.day, date.hour ?? 0, date.minute ?? 0, seconds);
  const others = words(text).filter(
    (word) => /^\p{L}{4,}$/u.test(word) && !monthOf(word) && !/day$|^(ago|week|month|year)/.test(word),
  );
  return amount === undefined ? undefined : { amount, unit: "date", words: others };
}

/** Texts that belong together, such as a column's cells, each read the way that they are written as a whole. */
export async function parseQuantities(texts: string[]): Promise<(Quantity | undefined)[]> {
  const figures = texts.filter((text) => /\d/.test(text));
  if (figures.filter((text) => LOOKS_LIKE_DATE.test(text)).length * 2 >= figures.length)
    return Promise.all(texts.map((text) => parseMoment(text, dateOrderOf(figures))));
  const mark = decimalMarkOf(texts);
  return texts.map((text) => parseQuantity(text, mark));
}

/** What a column holds, going by its header or one of its cells. */
export function suggestsMeasure(text: string, measure: Measure): boolean {
  if (measure === "money") return CURRENCY.test(text) || /^(price|cost|total|amount|fare)/i.test(text);
  if (measure === "duration") return !LOOKS_LIKE_DATE.test(text) && withUnits(text, ".")?.unit === "duration";
  return (measure === "date" ? LOOKS_LIKE_DATE : /rating|stars?|score|★/i).test(text);
}

function symbolOf(unit: string): string {
  if (!/^[A-Z]{3}$/.test(unit)) return unit.replace(/^[A-Z]+(?=\p{Sc})/u, "");
  const format = new Intl.NumberFormat("en", { style: "currency", currency: unit, currencyDisplay: "narrowSymbol" });
  return format.formatToParts(1).find(({ type }) => type === "currency")?.value ?? unit;
}

/** A bare number goes with any unit, and "$" with any dollar. USD does not go with CAD. */
export function sameUnit({ unit: one }: Quantity, { unit: other }: Quantity): boolean {
  return !one || !other || one === other || symbolOf(one) === other || one === symbolOf(other);
}

/** A change of unit leaves noise in the last digits. */
const rounded = ({ amount }: Quantity): number => Number(amount.toPrecision(14));

/** Below, at or above 0 as the first is less than, equal to or more than the second. Undefined when they do not compare. */
export function compareQuantities(one: Quantity | undefined, other: Quantity | undefined): number | undefined {
  if (!one || !other || !sameUnit(one, other)) return undefined;
  const agree = one.words.length === 0 || other.words.length === 0 || one.words.join() === other.words.join();
  // A bare number is not in the base unit of a measure: 3 is not less than "2 days".
  const isMeasure = ({ unit = "" }: Quantity): boolean => /^[a-z]+$/.test(unit);
  return agree && isMeasure(one) === isMeasure(other) ? Math.sign(rounded(one) - rounded(other)) : undefined;
}

/** "01234", "12B" and "INV-7" name something, and are not amounts. */
const isCode = (text: string): boolean =>
  /(?<![\d.,:/-])0\d+(?![\d.,:/-])|\d[A-JLN-Z]\b|\p{L}-?\d/u.test(text.replace(/\dT\d|\d\p{L}+ ?\d/gu, ""));

/** The order of two texts as amounts, dates or times. A bare number is taken to be in the other's own unit. */
export async function compareTexts(one: string, other: string): Promise<number | undefined> {
  const [first, second] = await parseQuantities([one, other]);
  const order = compareQuantities(first, second);
  const isBare = (quantity?: Quantity): boolean => quantity?.words.length === 0 && !quantity.unit;
  if (order !== undefined || !(isBare(first) || isBare(second))) return order;
  const difference = (parseNumber(one) ?? Number.NaN) - (parseNumber(other) ?? Number.NaN);
  return Number.isNaN(difference) ? undefined : Math.sign(difference);
}

/** The same text, or the same quantity written in another way. "3 items" is 3, and "12 Main Street" is not 12. */
export async function sameValue(one: string, other: string): Promise<boolean> {
  if (fold(one) === fold(other)) return true;
  if ([one, other].some((text) => !/\d/.test(text) || isCode(text))) return false;
  const [first, second] = await parseQuantities([one, other]);
  const unsaid = Math.abs((first?.words.length ?? 0) - (second?.words.length ?? 0));
  return unsaid <= 1 && (await compareTexts(one, other)) === 0;
}
