import { SurefootError } from "../../util/index.js";
import { fold } from "../fold.js";
import { NEGATIONS } from "../lexicon/function-words.js";
import { table } from "../lexicon/lists.js";
import { COMPARISONS } from "../lexicon/order.js";
import { withoutCurrency } from "./currency.js";
import { parseNumber } from "./number.js";
import { parseQuantities, type Quantity, sameUnit } from "./quantity.js";

/** The comparisons of amounts, and those of times, lengths and versions. */
export const ORDERINGS = new Map([
  ...table<(order: number) => boolean>([
    ["on or after", (order) => order >= 0],
    ["on or before", (order) => order <= 0],
    ["after, later than, longer than, bigger than, heavier than", (order) => order > 0],
    ["before, earlier than, shorter than, lighter than, cheaper than", (order) => order < 0],
  ]),
  ...COMPARISONS,
]);

const isMeasure = ({ unit = "" }: Quantity): boolean => /^[a-z]{3,}$/.test(unit);
const isBare = (quantity?: Quantity): boolean => quantity?.words.length === 0 && !quantity.unit;

/** Whether two quantities are of one kind. */
export function comparable(one: Quantity, other: Quantity): boolean {
  const agree = one.words.length === 0 || other.words.length === 0 || one.words.join() === other.words.join();
  // "100 points" has a unit of its own, though not one that is known.
  const isForeign = (counted: Quantity, { unit }: Quantity): boolean =>
    unit !== undefined && !counted.unit && counted.words.length > 0;
  // A bare number is not in the base unit of a measure: 3 is not less than "2 days".
  const alike = isMeasure(one) === isMeasure(other) && !isForeign(one, other) && !isForeign(other, one);
  return (
    sameUnit(one, other) && agree && alike && (one.side === other.side || (one.amount === 0 && other.amount === 0))
  );
}

/** Below, at or above 0 as the first is less than, equal to or more than the second. Undefined when they do not compare. */
export function compareQuantities(one: Quantity | undefined, other: Quantity | undefined): number | undefined {
  return one && other && comparable(one, other) ? Math.sign(one.amount - other.amount) : undefined;
}

/** "01234", "12B", "12E4" and "INV-7" name something, as does a number too long for arithmetic. */
function isCode(text: string): boolean {
  const rest = withoutCurrency(text).replace(/\dT\d|\d\p{L}+ ?\d|(?<!\p{L})v(?=\d+\.\d)/gu, "");
  return (
    /^\d+e\d+$/i.test(text.trim()) || /(?<![\d.,:/-]|\d )0\d+(?![\d.,:/-])|\d{16}|\d[A-JLN-Z]\b|\p{L}-?\d/u.test(rest)
  );
}

/** "Under 5", "5+" and "not 5" state a range, of which 5 is at most an end. */
function isInexact(text: string): boolean {
  const before = fold(text).replace(/ ?\p{Sc}?\d.*/su, "");
  const bounds = COMPARISONS.get(before);
  return /[<>≤≥~≈]|\d\+$/.test(text) || NEGATIONS.has(before) || (bounds !== undefined && (bounds(1) || bounds(-1)));
}

/**
 * The order of two texts as amounts, dates, times or versions. A bare number is taken to be in the other's own unit.
 * `about` is what they are called.
 */
export async function compareTexts(one: string, other: string, about = ""): Promise<number | undefined> {
  if (isInexact(one) || isInexact(other)) return undefined;
  const [first, second] = await parseQuantities([one, other], about);
  const order = compareQuantities(first, second);
  if (order !== undefined || !first || !second) return order;
  if (first.side !== second.side) {
    const marked = first.side ? one : other;
    throw new SurefootError(
      "ambiguous_value",
      `${JSON.stringify(marked)} could be positive or negative: a bank and a bill use CR and DR in opposite ways.`,
      `Compare it with an amount that has the same mark, as in "0 ${first.side ?? second.side}".`,
    );
  }
  if (!isBare(first) && !isBare(second)) return undefined;
  const difference = (parseNumber(one) ?? Number.NaN) - (parseNumber(other) ?? Number.NaN);
  return Number.isNaN(difference) ? undefined : Math.sign(difference);
}

/** The same text, or the same quantity written in another way. "3 items" is 3, and "12 Main Street" is not 12. */
export async function sameValue(one: string, other: string, about = ""): Promise<boolean> {
  if (fold(one) === fold(other)) return true;
  if ([one, other].some((text) => !/\d/.test(text) || isCode(text))) return false;
  const [first, second] = await parseQuantities([one, other], about);
  if (!first || !second || (first.side !== second.side && first.amount !== 0)) return false;
  const unsaid = Math.abs(first.words.length - second.words.length);
  return unsaid <= 1 && (await compareTexts(one, other, about)) === 0;
}
