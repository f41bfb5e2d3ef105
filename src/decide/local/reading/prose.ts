import { folded, type Match, PLACING, type Span, VALUE_LINK, type Word, wordsOf } from "../../../language/index.js";

// A number in a sentence belongs to the name that it is joined to, and to no other that merely stands near.

/** More words than this around a value make a sentence. */
const FEW_WORDS = 2;

const telling = (text: string): Word[] => wordsOf(text).filter(({ weight }) => weight > 0);

export const isFigure = ({ kind }: Span): boolean => kind === "number" || kind === "money" || kind === "percent";

export const isProse = (text: string): boolean => /^(\S+ ){3}.*[.!]$/.test(text);

/** It says more than a value and a remark on it would. */
export function isSentence(text: string, { start, end }: Pick<Span, "start" | "end">): boolean {
  const [before, after] = [telling(text.slice(0, start)), telling(text.slice(end))];
  return before.length > FEW_WORDS || (before.length > 0 && after.length > FEW_WORDS) || (start > 0 && isProse(text));
}

/**
 * Whether a sentence gives a figure as the value of what `names` finds: "the balance on 1 May was $5", "a fee of $5",
 * "3 unread messages". "Your code expires in 15 minutes" and "the fee for a balance transfer is $5" do not.
 */
export function isJoined(text: string, span: Span, names: (text: string) => Match, nouns: number[]): boolean {
  const before = text.slice(0, span.start).replace(/.*([.!?;]\s|\s(and|but|while)\s)/s, "");
  const after = text.slice(span.end).replace(/([.!?;,]\s|\s(and|but|while)\s|\d).*/s, "");
  const isNoun = ({ text: word }: Word): boolean => nouns.some((at) => names(word).found[at]);
  const isOther = (word: Word): boolean => word.weight === 1 && !names(word.text).found.some(Boolean);
  const isLinked = VALUE_LINK.test(folded(before));
  const leading = wordsOf(folded(before).replace(VALUE_LINK, ""));
  const at = leading.findLastIndex(isNoun);
  if (at < 0) {
    const following = wordsOf(after);
    const between = following.slice(0, Math.max(following.findIndex(isNoun), 0));
    return (
      following.some(isNoun) &&
      between.filter(isOther).length <= 1 &&
      !between.some(({ text: word }) => PLACING.has(word) && word !== "in" && word !== "of")
    );
  }
  const between = leading.slice(at + 1);
  if (!between.some(isOther)) return true;
  // The next word would make the noun part of another's name, and one such as "for" before it would make it an aside.
  const [next] = between;
  const isQualifier = next !== undefined && isOther(next) && !/ing$|^(due|today|owed|payable|now|as)$/.test(next.text);
  const isAside =
    leading.slice(1, at).some(({ text: word }) => word !== "of" && PLACING.has(word)) && !before.includes(",");
  return isLinked && !isQualifier && !isAside;
}

/** It counts or measures something, as in "15 minutes" and "2 devices", so it is no code and no price. */
export function isCounted(text: string, span: Span, names: (text: string) => Match): boolean {
  const next = /^ \p{Ll}+s\b/u.exec(text.slice(span.end))?.[0];
  const counts = next !== undefined && telling(next).length > 0 && names(next).cover === 0 && span.value.length < 4;
  return (
    span.kind === "number" && (counts || /\d ?(?![CD][Rr]|[kKM]\b| )[\p{L}°]/u.test(text.slice(span.start, span.end)))
  );
}
