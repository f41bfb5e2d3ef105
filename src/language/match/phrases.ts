import { fold } from "../fold.js";
import { tellingWords, wordsOf } from "../lexicon/lookup.js";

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

/** The label that says just what is wanted, by ever looser comparison. */
export function exactLabel(wanted: string, labels: string[]): string | undefined {
  return (
    labels.find((label) => label === wanted.trim()) ??
    labels.find((label) => fold(label) === fold(wanted)) ??
    (/\d/.test(wanted) ? undefined : labels.find((label) => sameWords(label, wanted)))
  );
}

/** "Spain (ES)" and "Spain - Madrid" only add to the name; "Not shipped" does not. */
export function isAdorned(label: string, name: string): boolean {
  return fold(label).replace(/ ?([(|,:·]| - ).*/, "") === fold(name);
}

const INSIDE_WORD = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]{2}$/u;

/**
 * "Paid" is not in "Unpaid", nor "$100" in "$100,000". A word may go on, as "success" does in "successfully", and so
 * may a number, by zero cents.
 */
export function containsText(page: string, text: string): boolean {
  const [whole, part] = [fold(page), fold(text)];
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    const before = whole.slice(Math.max(0, at - 2), at);
    const after = whole.slice(at + part.length, at + part.length + 4);
    const joined =
      (/^\d/.test(part) && /\d[.,]?$/.test(before)) ||
      (/\d$/.test(part) && /^[.,]?\d/.test(after) && !/^[.,]00?(?!\d)/.test(after)) ||
      INSIDE_WORD.test(before.slice(-1) + part[0]);
    if (!joined) return true;
  }
  return false;
}
