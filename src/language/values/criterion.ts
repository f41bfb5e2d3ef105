import { quotedList, SurefootError } from "../../util/index.js";
import { fold } from "../fold.js";
import { FILLERS } from "../lexicon/function-words.js";
import { entriesOf, table } from "../lexicon/lists.js";
import { COMPARISONS, type Measure, SUPERLATIVES } from "../lexicon/order.js";
import { ROW_NOUNS } from "../lexicon/page-nouns.js";
import { hasPhrase } from "../match/phrases.js";
import { words } from "../tokenize.js";
import { decimalMarkOf } from "./number.js";
import { parseQuantity, type Quantity, sameUnit, suggestsMeasure } from "./quantity.js";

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

export const COMPARISON = [...COMPARISONS.keys()].join("|");
const BOUND = new RegExp(String.raw`(?<!\S)(?<comparison>${COMPARISON}) ?(?<value>\p{Sc}?\d.*)$`, "iu");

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

/** The places of the cells that are at the criterion's end of the order, or within its bound. "Sold out" is neither. */
export function rowsMeeting(
  { direction = 1, bound }: Criterion,
  parsed: (Quantity | undefined)[],
  cells: string[],
): number[] {
  // A cell such as "12 of 30 left" goes by its first number.
  const quantities = parsed.map(
    (one, at) =>
      one ??
      (parsed.some((other) => other?.unit)
        ? undefined
        : parseQuantity(/-?\d[\d.,]*\d|\d/.exec(cells[at] ?? "")?.[0] ?? "", decimalMarkOf(cells))),
  );
  const limit = bound && parseQuantity(bound.value);
  const known = [...quantities, limit].filter((one) => one !== undefined);
  const model = known.find(({ unit }) => unit);
  if (model && known.some((one) => !sameUnit(one, model)))
    throw new SurefootError(
      "ambiguous",
      `${quotedList(cells)} are not all in one currency or unit, so they cannot be compared.`,
    );
  const scores = quantities.map((one) => (one ? one.amount * direction : Number.NaN));
  const best = scores.filter((score) => !Number.isNaN(score)).reduce((top, score) => Math.max(top, score), -Infinity);
  const meets = (score: number): boolean =>
    bound ? !Number.isNaN(score) && limit !== undefined && bound.holds(score - limit.amount) : score === best;
  return [...scores.keys()].filter((at) => meets(scores[at] as number));
}
