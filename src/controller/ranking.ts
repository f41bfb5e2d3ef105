import { CURRENCY_CODES, dateOrderOf, decimalMarkOf, parseDate, parseNumber, parseTime } from "../language/index.js";

/** Reads "the cheapest" or "highest rating" as an order, and a column's cells as numbers to order by. */

export interface Order {
  direction: 1 | -1;
  /** The words that are left, which name the column. */
  about: string;
  /** What kind of column the superlative implies, when the words name none. */
  kind?: keyof typeof KINDS;
}

export const KINDS = {
  money: new RegExp(String.raw`\p{Sc}|\b(${CURRENCY_CODES})\b|^(price|cost|total|amount|fare)`, "iu"),
  time: /\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|\d:\d\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? \d|\d (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\bago\b/i,
  duration: /^\D*\d+\s*(d|days?|h|hrs?|hours?|m|mins?|minutes?)\b/i,
  rating: /rating|stars?|score|★/i,
};

const SUPERLATIVES: [RegExp, Order["direction"], Order["kind"]?][] = [
  [/\b(cheapest|least expensive)\b/i, -1, "money"],
  [/\b(most expensive|dearest|priciest)\b/i, 1, "money"],
  [/\b(newest|latest|most recent(ly)?)\b/i, 1, "time"],
  [/\b(oldest|earliest|soonest)\b/i, -1, "time"],
  [/\b(shortest|fastest|quickest)\b/i, -1, "duration"],
  [/\b(longest|slowest)\b/i, 1, "duration"],
  [/\b(best|top|highest)[- ]rated\b/i, 1, "rating"],
  [/\b(lowest|smallest|least|fewest|minimum|min|nearest|closest|lightest)\b/i, -1],
  [/\b(highest|largest|biggest|most|greatest|maximum|max|heaviest)\b/i, 1],
];
const FILLER = /\b(the|one|item|option|with|by|of)\b/gi;
const MINUTES = { d: 1440, h: 60, m: 1 };

export function orderIn(words: string): Order | undefined {
  const [pattern, direction = 1, kind] = SUPERLATIVES.find(([superlative]) => superlative.test(words)) ?? [];
  return pattern && { direction, kind, about: words.replace(pattern, "").replace(FILLER, "").trim() };
}

function minutesIn(text: string): number {
  const parts = [...text.toLowerCase().matchAll(/(\d+(?:\.\d+)?)\s*([dhm])/g)];
  return parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * MINUTES[unit as keyof typeof MINUTES], 0);
}

async function momentIn(text: string, cells: string[]): Promise<number | undefined> {
  const time = parseTime(text);
  if (time) return time.hour * 60 + time.minute;
  const date = await parseDate(text, dateOrderOf(cells));
  return date && Date.UTC(date.year, date.month - 1, date.day, date.hour ?? 0, date.minute ?? 0);
}

/** Each cell as a number, read the way that the column as a whole is written. Undefined for "Sold out". */
export async function measure(cells: string[]): Promise<(number | undefined)[]> {
  const most = (kind: RegExp): boolean =>
    cells.filter((cell) => kind.test(cell)).length * 2 >= cells.filter((cell) => /\d/.test(cell)).length;
  if (most(KINDS.time)) return Promise.all(cells.map((cell) => momentIn(cell, cells)));
  if (most(KINDS.duration)) return cells.map((cell) => (KINDS.duration.test(cell) ? minutesIn(cell) : undefined));
  const mark = decimalMarkOf(cells);
  return cells.map((cell) => parseNumber(cell, mark) ?? parseNumber(/-?\d[\d.,]*\d|\d/.exec(cell)?.[0] ?? "", mark));
}
