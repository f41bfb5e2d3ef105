import { only, quotedList, SurefootError } from "../../util/index.js";
import { fold } from "../fold.js";
import { FILLERS } from "../lexicon/function-words.js";
import { entriesOf, table } from "../lexicon/lists.js";
import { COMPARISONS, type Measure, SUPERLATIVES } from "../lexicon/order.js";
import { ROW_NOUNS, SHOWING } from "../lexicon/page-nouns.js";
import { BASIS_HEADER, PER, PERIODS, UNAVAILABLE } from "../lexicon/values.js";
import { hasPhrase } from "../match/phrases.js";
import { singularOf, words } from "../tokenize.js";
import { comparable } from "./compare.js";
import { currencyIn, withoutCurrency } from "./currency.js";
import { parseQuantities, parseQuantity, type Quantity, suggestsMeasure } from "./quantity.js";
import { namesMoney } from "./spans.js";
import { unitNamed } from "./units.js";

/** What makes a row the one to pick: an end of an order, such as "cheapest", or a bound, such as "at least 4 stars". */
export interface Criterion {
  direction?: 1 | -1;
  bound?: { value: string; holds(order: number): boolean };
  /** The words that are left, which name the column. */
  about: string;
  /** What the superlative implies that the column holds. */
  implied?: Measure;
  /** What those words say that it holds, when they name no column. */
  named?: Measure;
}

const MEASURE_NOUNS = table<Measure>([
  ["price, cost, fare", "money"],
  ["duration, length, travel time", "duration"],
  ["date", "date"],
]);

const CELLS_QUOTED = 8;

export const COMPARISON = [...COMPARISONS.keys()].join("|");
const BOUND = new RegExp(
  String.raw`(?<!\S)(?<comparison>${COMPARISON}) ?(?<value>[-−(]?(?:[A-Z]{0,3} ?\p{Sc}?|v)-?\d.*)$`,
  "iu",
);

export function parseCriterion(text: string): Criterion | undefined {
  const about = (rest: string): Pick<Criterion, "about" | "named"> => {
    const noun = words(rest)
      .filter((word) => !FILLERS.has(word) && !ROW_NOUNS.has(word) && word !== "option")
      .join(" ");
    return { about: noun, named: MEASURE_NOUNS.get(noun) };
  };
  const { comparison = "", value = "" } = BOUND.exec(text)?.groups ?? {};
  const holds = COMPARISONS.get(fold(comparison));
  if (holds) {
    const { unit, words: nouns = [] } = parseQuantity(value) ?? {};
    const implied =
      unit === "duration" ? unit : (["money", "rating"] as const).find((one) => suggestsMeasure(value, one));
    return { bound: { value, holds }, implied, ...about(text.replace(BOUND, "") || (implied ? "" : nouns.join(" "))) };
  }
  for (const [superlatives, direction, implied] of SUPERLATIVES) {
    const pattern = new RegExp(String.raw`\b(${entriesOf(superlatives).join("|").replaceAll(" ", "[- ]")})\b`, "i");
    if (pattern.test(text)) return { direction, implied, ...about(text.replace(pattern, "")) };
  }
  return undefined;
}

/** "Due date" names the column "Due": its other word says only what kind of value that holds. */
export function namesColumn(about: string, column: string): boolean {
  const rest = words(about).filter((word) => !words(column).includes(word));
  return hasPhrase(about, column) && /^(date|time|amount|number|value|count|)$/.test(rest.join(" "));
}

const CHARGED_BY = new RegExp(String.raw`(?:\/ ?|\b(?:${PER}) )(\d[\d.,]* ?)?(\p{L}+)`, "gu");

const unitKey = (name: string): string =>
  FILLERS.has(name) || SHOWING.has(name) || name === "out" ? "" : (unitNamed(name)?.join() ?? singularOf(name));
const periodIn = (text: string): string | undefined => PERIODS.find(([pattern]) => pattern.test(fold(text)))?.[1];

/** What an amount is counted in or charged by: "pallet" in "3 pallets", "month" in "$5/mo", "100 g" in "£2 per 100 g". */
function basisOf(text: string, { unit }: Quantity): string {
  const rates = Array.from(fold(text).matchAll(CHARGED_BY), ([, count = "1", name = ""]) =>
    `${count.trim() === "1" ? "" : count.trim()} ${unitKey(periodIn(name) ?? name)}`.trim(),
  );
  if (rates.length > 0) return rates.sort().join(" ");
  const counted = unit
    ? undefined
    : /\d(?:[kKM]\b|bn\b|\+)? ?(°?\p{L}*)/u.exec(text.replace(/\d[\d.,' ]*\d/, "0"))?.[1];
  return unitKey((unit === "time" || unit === "date" ? undefined : periodIn(text)) ?? fold(counted ?? ""));
}

const STARTS_WITH_RATE = new RegExp(String.raw`^(?:\/|(?:${PER}) )`);

/** A price, with the currency and the period or unit that its row gives in other cells. */
export function withTerms(price: string, others: { header: string; text: string }[]): string {
  const terms = others.flatMap(({ header, text }) => {
    const isShort = text !== "" && words(text).length <= 4 && !namesMoney(text);
    if (!isShort) return [];
    if (currencyIn(text) && withoutCurrency(text).trim() === "") return text;
    // "Annual" alone may be a plan's name, and then it is the period too.
    const isPeriod = periodIn(text) !== undefined && !/\d/.test(text) && words(text).length <= 2;
    if (isPeriod || (STARTS_WITH_RATE.test(fold(text)) && !/^(an?|for|pro) /.test(fold(text)))) return text;
    return BASIS_HEADER.test(fold(header)) && !/\d[A-KM-Z]?$/.test(text) ? `per ${text}` : [];
  });
  return /\d/.test(price) ? [price, ...terms].join(" ") : price;
}

/** "$2 ($4/kg)" is not a price for a kilogram, whereas "$2 (per kg)" is. */
const withoutOtherPrice = (text: string): string => text.replace(/\([^()]*\)$/, (all) => (namesMoney(all) ? "" : all));

function refuse(cells: string[], why: string): never {
  throw new SurefootError("ambiguous", `${quotedList([...new Set(cells)].slice(0, CELLS_QUOTED))} ${why}.`);
}

/** One quantity for each text that has one. A value that cannot be read might have been the best, so it is refused. */
async function quantitiesOf(cells: string[], about: string, bound?: string): Promise<(Quantity | undefined)[]> {
  const texts = bound === undefined ? cells : [...cells, bound];
  // "1h 5m (1 stop)" goes by what stands before its remark, and "12 of 30 left" by its first number.
  const plain = texts.map((text) =>
    text.replace(/(?<=\d.*)\s*\([^()]*\)$/, "").replace(/(?<=^\D*\d[\d.,]*) (out )?of \d.*/, ""),
  );
  const quantities = await parseQuantities(plain, about);
  // A blank among prices may be a zero, or a price that is drawn in another way.
  const arePrices = cells.some(namesMoney);
  const hasNone = (text: string): boolean =>
    !/\d/.test(text) && (UNAVAILABLE.test(fold(text)) || (!arePrices && !/\p{L}/u.test(text)));
  const unread = texts.filter((text, at) => !quantities[at] && !hasNone(text));
  if (unread.length > 0) refuse(unread, "cannot be read as one value of the same kind as the other rows'");
  const known = quantities.filter((one) => one !== undefined);
  const model = known.find(({ unit = "" }) => /^[A-Z]{3}$/.test(unit)) ?? known.find(({ unit }) => unit) ?? known[0];
  const bases = new Set(
    quantities.flatMap((one, at) => {
      const isPrice = namesMoney(texts[at] as string);
      if (!one || (isPrice && one.amount === 0)) return [];
      // A price that names no period is not known to be for the same one as those that do.
      const basis = basisOf((isPrice ? withoutOtherPrice(texts[at] as string) : plain[at]) as string, one);
      return basis || (isPrice && at < cells.length) ? basis : [];
    }),
  );
  const isOdd = (one: Quantity): boolean =>
    !comparable({ ...one, words: one.unit ? [] : one.words }, { ...(model as Quantity), words: [] });
  if (bases.size > 1 || known.some(isOdd))
    refuse(texts, "are not all in one currency, unit or period, so they cannot be compared");
  return quantities;
}

/** The places of the cells that are at the criterion's end of the order, or within its bound. "Sold out" is neither. */
export async function rowsMeeting(criterion: Criterion, cells: string[], header = ""): Promise<number[]> {
  const { direction = 1, bound, implied, named } = criterion;
  // The latest of a Version column is no date, but the longest of any column of clock times is a duration.
  const about = `${header} ${criterion.about} ${(implied ?? named) === "duration" ? "duration" : ""}`;
  const quantities = await quantitiesOf(cells, about, bound && inUnitOf(cells, bound.value));
  const limit = bound && quantities.pop();
  // What is newest has the least age.
  const isAge = implied === "date" && (/\bage\b/i.test(header) || quantities.some((one) => one?.unit === "duration"));
  if (isAge && !/\bage\b/i.test(header)) refuse(cells, "are lengths of time, which may lie in the past or the future");
  const scores = quantities.map((one) => (one ? one.amount * (isAge ? -direction : direction) : Number.NaN));
  const best = scores.filter((score) => !Number.isNaN(score)).reduce((top, score) => Math.max(top, score), -Infinity);
  const meets = (score: number): boolean =>
    bound ? !Number.isNaN(score) && limit !== undefined && bound.holds(score - limit.amount) : score === best;
  return [...scores.keys()].filter((at) => meets(scores[at] as number));
}

/** A bare bound is in the unit that all the cells are written in. */
function inUnitOf(cells: string[], bound: string): string {
  const name = only([
    ...new Set(cells.flatMap((cell) => /^[\d.,]+ ?(\p{L}+)$/u.exec(cell)?.[1] ?? []).map(singularOf)),
  ]);
  return name && unitNamed(name) && /^[\d.,]+$/.test(bound) ? `${bound} ${name}` : bound;
}
