import { containsText, folded, keyOf, matcherFor, NEGATIONS, opposed, termsOf } from "../../language/index.js";
import { only } from "../../util/index.js";
import type { Choice } from "../decider.js";
import { choiceAmong } from "./choice.js";

/** Log-odds that a label is the wanted one. Each kind of sameness outranks the next decisively. */
const SCORES = { verbatim: 18, folded: 14, sameWords: 10, base: -10, found: 11, cover: 5, clash: -4, contrary: -12 };
const THRESHOLD = 0.7;

/** The signs that tell C from C++ and grade A from A+. */
const marksOf = (text: string): string => text.match(/(?<=\b[A-Za-z]{1,2})[+#]+/g)?.join("") ?? "";

/** "High to low" has the very words of "low to high". */
function reverses(label: string, wanted: string): boolean {
  const [, from, to] = /(\S+) to (\S+)/.exec(folded(wanted)) ?? [];
  return from !== to && folded(label).includes(`${to} to ${from}`);
}

export function labelScorer(wanted: string): (label: string) => number {
  const all = termsOf(wanted);
  const speaking = all.filter((term) => term.word.weight > 0);
  // "Plan A" is not "Plan B", so a letter that stands alone counts even where it could be an article.
  const terms = all.filter((term) => speaking.length === 0 || term.word.weight > 0 || term.kind === "name");
  const match = matcherFor(terms);
  return (label) => {
    if (label.trim() === wanted.trim()) return SCORES.verbatim;
    if (folded(label) === folded(wanted)) return SCORES.folded;
    if (marksOf(label) !== marksOf(wanted) || reverses(label, wanted)) return SCORES.base;
    if (keyOf(label) !== "" && keyOf(label) === keyOf(wanted)) return SCORES.sameWords;
    const { found, cover, spare } = match(label);
    const lost = terms.filter((_, index) => found[index] === 0);
    const contrary =
      lost.some(
        (term) => term.exact || NEGATIONS.has(term.word.text) || spare.some((word) => opposed(term.word, word)),
      ) || spare.some((word) => NEGATIONS.has(word.text));
    const share = found.reduce((sum, level) => sum + level, 0) / Math.max(found.length, 1);
    const clash = lost.length > 0 && spare.length > 0;
    return (
      SCORES.base +
      SCORES.found * share +
      SCORES.cover * Math.sqrt(cover) * (cover > 0.8 ? 1 : 0.6) +
      (clash ? SCORES.clash : 0) +
      (contrary ? SCORES.contrary : 0)
    );
  };
}

export function chooseLabel(wanted: string, labels: string[]): Choice<string> {
  const score = labelScorer(wanted);
  return choiceAmong(
    [...new Set(labels)].map((label) => ({ option: label, score: score(label) })),
    THRESHOLD,
  );
}

/** A field takes free text as well, so only a suggestion that holds the typed words is taken. */
export function chooseSuggestion(typed: string, labels: string[]): Choice<string> {
  const holding = labels.filter((label) => containsText(label, typed));
  const nearest = holding.map((option) => ({ option, probability: 1 / holding.length }));
  const chosen = only(holding);
  return {
    chosen,
    doubt: chosen ? undefined : holding.length > 1 ? "several" : "none",
    probability: nearest[0]?.probability ?? 0,
    nearest,
  };
}
