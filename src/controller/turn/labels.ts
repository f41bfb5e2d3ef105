import { fold } from "../../language/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import type { Turn } from "./turn.js";

const bare = (text: string): string =>
  ` ${fold(text)
    .replace(/[^\p{L}\p{N}+#]+/gu, " ")
    .trim()} `;

/** Whether `text` has all of `words`, whole and in order. */
export function mentions(text: string, words: string): boolean {
  return bare(words).trim() !== "" && bare(text).includes(bare(words));
}

export function sameWords(one: string, other: string): boolean {
  return fold(one) === fold(other) || (bare(one).trim() !== "" && bare(one) === bare(other));
}

/** The label that says just what is wanted, by ever looser comparison. */
export function exactLabel(wanted: string, labels: string[]): string | undefined {
  return (
    labels.find((label) => label === wanted.trim()) ??
    labels.find((label) => fold(label) === fold(wanted)) ??
    (/\d/.test(wanted) ? undefined : labels.find((label) => sameWords(label, wanted)))
  );
}

/** The label that means what is wanted. The decider is asked only when no label says it outright. */
export async function meantLabel(turn: Turn, wanted: string, labels: string[]): Promise<string | undefined> {
  const distinct = [...new Set(labels)].filter(Boolean);
  const exact = exactLabel(wanted, distinct);
  if (exact !== undefined || distinct.length === 0) return exact;
  // "Spain (ES)" and "Spain - Madrid" only add to the name; "Not shipped" does not.
  const adorned = distinct.filter((label) => fold(label).replace(/ ?([(–|,:·]| - ).*/, "") === fold(wanted));
  if (adorned.length === 1) return adorned[0];
  const { redactor } = turn.run.values;
  if (redactor.finds(wanted)) return undefined;
  const offered = redactor.deep(distinct);
  const { answer } = await turn.run.decide((decider, signal) =>
    decider.chooseLabel({ wanted, labels: offered, signal }),
  );
  if (answer.doubt === "several") {
    const equals = quotedList(answer.nearest.map(({ option }) => option));
    throw new SurefootError("ambiguous", `"${wanted}" could be any of ${equals}.`, "Give the whole name.");
  }
  return answer.chosen === undefined ? undefined : distinct[offered.indexOf(answer.chosen)];
}

const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;

/** "Paid" is not in "Unpaid", nor "Order 12" in "Order 123". A word may go on, as "success" does in "successfully". */
export function containsText(page: string, text: string): boolean {
  const [whole, part] = [fold(page), fold(text)];
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    const before = `${whole[at - 1] ?? ""}${part[0]}`;
    const after = `${part.at(-1)}${whole.slice(at + part.length, at + part.length + 1)}`;
    const joined =
      /^\d\d$/.test(before) ||
      /^\d\d$/.test(after) ||
      (before.length === 2 && [...before].every((letter) => SPACED_LETTER.test(letter)));
    if (!joined) return true;
  }
  return false;
}
