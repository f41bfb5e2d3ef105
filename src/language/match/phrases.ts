import { fold } from "../fold.js";
import { tellingWords, wordsOf } from "../lexicon/lookup.js";
import { runsTogether } from "../tokenize.js";
import { isNegative } from "../values/number.js";
import { parseTime } from "../values/time.js";

/** Between spaces, and without punctuation, but for the signs that tell C from C++, C# and C-. */
const spaced = (text: string): string =>
  ` ${fold(text)
    .replace(/ & /g, " and ")
    .replace(/(?<=(?:^| )\p{L}{1,2})-(?= |$)/gu, "+#")
    .replace(/[^\p{L}\p{N}+#]+|#(?=\d)/gu, " ")
    .replace(/ +/g, " ")
    .trim()} `;

/** Whether `text` has all of `phrase`, whole and in order: "Ann" is not in "Anna", nor "INV-1" in "INV-10". */
export function hasPhrase(text: string | undefined, phrase: string): boolean {
  return text !== undefined && spaced(phrase).trim() !== "" && spaced(text).includes(spaced(phrase));
}

export function sameWords(one: string, other: string): boolean {
  return fold(one) === fold(other) || (spaced(one).trim() !== "" && spaced(one) === spaced(other));
}

/** Whether `text` says all that `other` says, in any order, give or take the words that tell nothing. */
export function saysAllOf(text: string, other: string): boolean {
  const said = new Set(wordsOf(text).flatMap((word) => [word, ...(word.parts ?? [])].map(({ singular }) => singular)));
  const wanted = tellingWords(other);
  return wanted.length > 0 && wanted.every(({ singular }) => said.has(singular));
}

/** The label says all that the name says, and no more. */
export const isVeryName = (label: string, name: string): boolean => saysAllOf(label, name) && saysAllOf(name, label);

/** A time or a range, however it is written: "2pm to 2:30pm" and "14:00–14:30" come to the same. */
function spanOf(text: string): string {
  const ends = fold(text).split(/(?<=[\dm]) ?(?:-|to|until) ?(?=\p{Sc}?\d)/u);
  return ends.map((end) => JSON.stringify((/[:m]/.test(end) && parseTime(end)) || end)).join();
}

/** The label that says just what is wanted, by ever looser comparison. */
export function exactLabel(wanted: string, labels: string[]): string | undefined {
  return (
    labels.find((label) => label === wanted.trim()) ??
    labels.find((label) => fold(label) === fold(wanted)) ??
    labels.find((label) => (/\d/.test(wanted) ? spanOf(label) === spanOf(wanted) : sameWords(label, wanted)))
  );
}

const ADORNMENT = / ?([(|,:·]| - ).*/;

export const hasAdornment = (label: string): boolean => ADORNMENT.test(fold(label));

/** "Spain (ES)" and "Spain - Madrid" only add to the name; "Not shipped" does not. */
export function isAdorned(label: string, name: string): boolean {
  const [whole, start] = [fold(label), fold(name)];
  // "10:00 - 10:30" is no more "10:00" than it is "10".
  if (/\d$/.test(start) && /^( - |:)\d/.test(whole.slice(start.length))) return false;
  return whole.startsWith(start) && whole.slice(start.length).replace(ADORNMENT, "") === "";
}

const WORD_PART = /[\p{L}\p{M}\p{N}_]/u;
/** How far to look on either side of a match. */
const NEAR = 12;

const isLetter = (character = ""): boolean => WORD_PART.test(character) && !runsTogether(character);

/** Whether two texts, set side by side, meet inside a word or a number. */
function meetInside(left: string, right: string): boolean {
  if (isLetter(left.at(-1)) && isLetter(right[0])) return true;
  if (/\d$/.test(left) && /^[.,:']\d/.test(right)) return true;
  if (/\d[.,:']$/.test(left) && /^\d/.test(right)) return true;
  // A space groups thousands too.
  const [head, tail] = left.endsWith(" ") ? [left.slice(0, -1), ` ${right}`] : [left, right];
  return /(?<![\w.,:/#-])\d{1,3}$/.test(head) && /^ \d{3}(?![\w:/-])/.test(tail);
}

/** Whether what stands before a match makes it the end of something else: "pre-paid", "-50", "ann.lee@…". */
function startsInside(before: string, part: string, after: string): boolean {
  if (meetInside(before, part + after)) return true;
  const [, sign = "", digits, rest = ""] = /^(\p{Sc}? ?)(\d[\d.,]*)(.*)/u.exec(part) ?? [];
  if (digits === undefined)
    return (
      isLetter(part[0]) &&
      isLetter(before.at(-2)) &&
      (before.endsWith("-") || (before.endsWith(".") && /^\S+[.@]\w/.test(part)))
    );
  if (/(^|\s|\p{Sc})\.$/u.test(before) && !sign) return true;
  // A whole number in brackets is most often a count.
  const left = before.replace(/.*\n/s, "") + sign;
  const isCount = left.endsWith("(") && /^\d+$/.test(digits);
  return !isCount && !/^- /.test(left) && isNegative(left, (rest + after).replace(/[-\n].*/s, ""));
}

/** Whether what follows a match makes it the start of something else: "Actively", "INV-1-B", "can't", "0.75". */
function endsInside(part: string, after: string): boolean {
  if (/\d$/.test(part) && /^([.,]00?|:00)(?!\d|[.,:]\d)/.test(after)) return false;
  if (meetInside(part, after) || (/\d$/.test(part) && /^-(?!\S)/.test(after))) return true;
  if (!isLetter(part.at(-1)) || !isLetter(after[1])) return false;
  return after.startsWith("-") || /^'t/.test(after) || (after.startsWith(".") && /[.@]\w+$/.test(part));
}

/**
 * Whether a page has a text as whole words and numbers: "Paid" is not in "Unpaid", nor "$100" in "$100,000" or "-$100".
 * A number may go on by zero cents. For what is typed to bring up suggestions, the `start` of a word will do.
 */
export function containsText(page: string, text: string, match: "whole" | "start" = "whole"): boolean {
  const part = fold(text);
  const lines = page.split("\n").map(fold).filter(Boolean).join("\n");
  const whole = lines.replaceAll("\n", " ");
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    const [before, after] = [
      lines.slice(Math.max(0, at - NEAR), at),
      lines.slice(at + part.length, at + part.length + NEAR),
    ];
    const goesOn = (match === "whole" || /\d$/.test(part)) && endsInside(part, after);
    if (!goesOn && !startsInside(before, part, after)) return true;
  }
  return false;
}
