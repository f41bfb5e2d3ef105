import { SurefootError } from "../../util/index.js";
import { CURRENCY } from "./currency.js";

export type DecimalMark = "." | ",";

const CURRENCY_BEFORE = new RegExp(`(?:${CURRENCY}) ?[-+]?$`, "u");
const CURRENCY_AFTER = new RegExp(`^ ?(?:${CURRENCY})(?! ?\\d|\\p{L})`, "u");
const MINUS_BEFORE = new RegExp(`(?:^|[\\s(:=]|${CURRENCY})-(?:(?:${CURRENCY}) ?)?$|^- (?:${CURRENCY})? ?$`, "u");
const MINUS_AFTER = new RegExp(`^(?: ?(?:${CURRENCY}|%))?-(?: ?(?:${CURRENCY}))?$`, "u");
/** After a noun, as in "Express ($5)", brackets are only an aside. */
const OPENING = new RegExp(`(?:^|[:=] ?|\\b(?:is|was|of) )(?:(?:${CURRENCY}) ?)?\\((?:(?:${CURRENCY}) ?)?$`, "u");
const CLOSING = new RegExp(`^(?: ?(?:${CURRENCY}|%|[kKM]|bn))*\\)`, "u");
/** Digits with their grouping and decimal marks. A space or apostrophe groups only in threes. */
const DIGITS = /(?:\d{1,3}(?:[ ']\d{3}(?!\d))+|\d+|(?<![\p{L}\d.])\.\d+)(?:[.,]\d+)*(?:e[+-]?\d+\b)?/giu;
const SCALES: [RegExp, number][] = [
  [/^([kK]| thousand)\b/, 3],
  [/^(M| ?mn| million)\b/, 6],
  [/^( ?bn| billion)\b/, 9],
];
/** What follows a rating or a count: `4.5 out of 5`, `8/10`. */
const OUT_OF = /^( (out )?of \d+| ?\/ ?(5|10|100))\D*$/i;
const NOTHING_TO_PAY = /^(free( of charge)?|no (extra )?(charge|cost|fee)|complimentary|gratis|gratuit|kostenlos)$/i;
/** Longer text is prose that happens to hold a number. */
const LONGEST = 200;

interface Found {
  digits: string;
  before: string;
  after: string;
}

/**
 * The one number that a text states, however it is grouped and whatever currency or unit it carries.
 * `decimal` settles `1.280`, which otherwise throws `ambiguous_value`.
 */
export function parseNumber(text: string, decimal?: DecimalMark): number | undefined {
  return readNumber(text, decimal)?.amount;
}

/** The same, with the text on either side of it and of its scale. */
export function readNumber(
  text: string,
  decimal?: DecimalMark,
): { amount: number; before: string; after: string } | undefined {
  if (NOTHING_TO_PAY.test(text.trim())) return { amount: 0, before: "", after: "" };
  const found = findNumber(text);
  if (!found) return undefined;
  const [mantissa = "", exponent = "0"] = found.digits.split(/e/i);
  const mark = certainMark(mantissa) ?? decimal ?? likelyMark(found, text);
  const [whole = "", fraction = "0", ...rest] = mantissa.split(mark);
  if (rest.length > 0 || /\D/.test(fraction) || !/^(\d*|\d{1,3}(\D\d{2,3})*\D\d{3})$/.test(whole)) return undefined;
  // After an amount of money, "m" is not metres or minutes, nor "B" bytes.
  const suffixes = isPrice(found) ? found.after.replace(/^m\b/, "M").replace(/^[bB]\b/, "bn") : found.after;
  const [suffix = "", scale = 0] = SCALES.find(([one]) => one.test(suffixes)) ?? [];
  const size = Number(`${whole.replace(/\D/g, "")}.${fraction}e${Number(exponent) + scale}`);
  const amount = isNegative(found.before, found.after) && size !== 0 ? -size : size;
  return { amount, before: found.before, after: suffixes.replace(suffix, "") };
}

/** The decimal mark that a column of numbers uses, where some of them show it and none disagree. */
export function decimalMarkOf(texts: string[]): DecimalMark | undefined {
  const marks = new Set(texts.map((text) => certainMark(findNumber(text)?.digits ?? "")));
  if (marks.has(".") === marks.has(",")) return undefined;
  return marks.has(".") ? "." : ",";
}

function findNumber(original: string): Found | undefined {
  if (original.length > LONGEST) return undefined;
  const text = original
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−‐-–]/g, "-")
    .replace(/’/g, "'")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  const all = Array.from(text.matchAll(DIGITS), ({ 0: digits, index }) => ({
    digits,
    before: text.slice(0, index),
    after: text.slice(index + digits.length),
  }));
  const prices = all.filter(isPrice);
  if (new Set(prices.map(({ digits }) => digits)).size > 1) {
    throw new SurefootError(
      "ambiguous_value",
      `${JSON.stringify(original)} holds more than one amount.`,
      "Name the one that is meant.",
    );
  }
  const [first, second] = all;
  if (prices[0]) return prices[0];
  if (!first || /\p{L}[-_]?$/u.test(first.before)) return undefined; // INV-1042 is a name.
  return !second || OUT_OF.test(first.after) ? first : undefined;
}

function isPrice({ before, after }: Found): boolean {
  return CURRENCY_BEFORE.test(before) || CURRENCY_AFTER.test(after);
}

/** Undefined when there is no mark, or only one that could group thousands as well. */
function certainMark(digits: string): DecimalMark | undefined {
  const marks = digits.match(/[.,]/g) as DecimalMark[] | null;
  const last = marks?.at(-1);
  if (!marks || !last || /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return undefined;
  if (marks.length > 1 && marks.every((mark) => mark === last)) return last === "." ? "," : ".";
  return last;
}

/** `1,280` is English grouping and `1.280 €` continental grouping. The other way round, both readings are common. */
function likelyMark({ digits, after }: Found, text: string): DecimalMark {
  const continental = /^ ?(€|EUR|kr|zł|Kč)/.test(after);
  if (!/[.,]/.test(digits) || (digits.includes(",") && !continental)) return ".";
  if (digits.includes(".") && continental) return ",";
  const [grouped, fractional] = [digits.replace(/[.,]/, ""), digits.replace(",", ".")];
  throw new SurefootError(
    "ambiguous_value",
    `${JSON.stringify(text)} could be ${grouped} or a number between ${Math.floor(Number(fractional))} and ${Math.floor(Number(fractional)) + 1}.`,
    `Write ${grouped} or ${fractional}0.`,
  );
}

/** Whether the text around some digits gives them a minus. Accounts write that as brackets, or after the amount. */
export function isNegative(before: string, after: string): boolean {
  return (OPENING.test(before) && CLOSING.test(after)) || MINUS_AFTER.test(after) || MINUS_BEFORE.test(before);
}
