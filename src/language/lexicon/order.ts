import { entriesOf, set, table } from "./lists.js";

/** From 1, or from -1 at the end. */
export const ORDINALS = table<number>([
  ...entriesOf(`first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
    fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth`).map(
    (word, index): [string, number] => [word, index + 1],
  ),
  ["top, topmost", 1],
  ["last, final, bottom", -1],
  ["penultimate, second last, second to last, last but one", -2],
]);

export function ordinalOf(word: { text: string }): number | undefined {
  return ORDINALS.get(word.text) ?? (/^\d+(st|nd|rd|th)$/.test(word.text) ? Number.parseInt(word.text, 10) : undefined);
}

export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

export type Measure = "money" | "date" | "duration" | "rating";

/** Which end of an order each asks for, and of what, where it says. Longer ones come before their parts. */
export const SUPERLATIVES: [words: string, direction: 1 | -1, measure?: Measure][] = [
  ["cheapest, least expensive", -1, "money"],
  ["most expensive, dearest, priciest", 1, "money"],
  ["newest, latest, most recently, most recent", 1, "date"],
  ["oldest, earliest, soonest", -1, "date"],
  ["shortest, fastest, quickest", -1, "duration"],
  ["longest, slowest", 1, "duration"],
  ["best rated, top rated, highest rated", 1, "rating"],
  ["lowest, smallest, least, fewest, minimum, min, nearest, closest, lightest", -1],
  ["highest, largest, biggest, most, greatest, maximum, max, heaviest", 1],
];

/** Each is given the sign of the difference between what was found and what is asked for. */
export const COMPARISONS = table<(order: number) => boolean>([
  ["at least, no less than, no fewer than, not less than, not under, not below, >=", (order) => order >= 0],
  ["at most, no more than, not more than, not over, not above, up to, <=", (order) => order <= 0],
  ["more than, greater than, higher than, larger than, above, over, >", (order) => order > 0],
  ["less than, fewer than, lower than, smaller than, below, under, <", (order) => order < 0],
  ["exactly, only, just, equal to", (order) => order === 0],
]);

const RELATIVE = set(`middle, left, right, leftmost, rightmost, upper, lower, above, below, before, after, under, over,
  between, other, another, next, previous, following, recent, newer, older, cheaper, worst, most, least, maximum, minimum,
  random, not, no, non, without, except, today, tomorrow, yesterday, current, erste, ersten, erster, erstes, letzte,
  letzten, letzter, letztes, neueste, neuesten, premier, première, dernier, dernière, primer, primero, primera, primeiro,
  primeira, primo, prima, último, última, eerste, laatste`);
const NO_SUPERLATIVE = /^(t|r|w|gu|qu|requ|sugg|inter|inv|cont|dig|manif|for|harv|prot|n|ch|ing|v|arr|att|ret|pr)est$/;

/** Its meaning depends on the other controls or on the day. Any English superlative or ordinal does, listed or not. */
export function isRelative(word: string): boolean {
  const isSuperlative = word.endsWith("est") && !NO_SUPERLATIVE.test(word);
  return RELATIVE.has(word) || isSuperlative || ordinalOf({ text: word }) !== undefined || word.endsWith("ieth");
}
