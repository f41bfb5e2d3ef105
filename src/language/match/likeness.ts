import { entriesOf } from "../lexicon/lists.js";
import { means, type Word } from "../lexicon/lookup.js";
import { OPPOSITES } from "../lexicon/things.js";

/** How far one word stands for another, by the way in which they are alike. */
export const LIKENESS = { same: 1, plural: 0.92, synonym: 0.85, stem: 0.7, related: 0.6, part: 0.5, spelling: 0.5 };

const NEGATING_PREFIX = /^(un|dis|de|non|in)$/;
const RIVALS = entriesOf(OPPOSITES).map((line) => line.split(" / "));

function bySense(first: Word, second: Word): number {
  let best = 0;
  if (!first.senses || !second.senses) return best;
  for (const [sense, exactly] of first.senses) {
    const other = second.senses.get(sense);
    if (other === undefined || !(exactly || other)) continue;
    best = Math.max(best, exactly && other ? LIKENESS.synonym : LIKENESS.related);
  }
  return best;
}

/** "name" is part of "first name", but "sign" says nothing of "sign out". */
function isPartOf(part: Word, phrase: Word): boolean {
  if (!phrase.parts || part.weight === 0 || phrase.action) return false;
  return phrase.parts.some((word) => word.singular === part.singular);
}

/** Long words that differ by one slip of the fingers, or only in their endings, as inflected languages have them. */
function speltAlike(first: string, second: string): boolean {
  const shorter = Math.min(first.length, second.length);
  const longer = Math.max(first.length, second.length);
  if (shorter < 5 || longer - shorter > 2 || first[0] !== second[0]) return false;
  let start = 0;
  while (start < shorter && first[start] === second[start]) start++;
  if (start >= 5 && longer - start <= 2) return true;
  let end = 0;
  while (end < shorter - start && first.at(-1 - end) === second.at(-1 - end)) end++;
  const left = longer - start - end;
  const swapped = left === 2 && first[start] === second[start + 1] && first[start + 1] === second[start];
  return longer >= 6 && (swapped || (left === 1 && (longer > shorter || longer >= 8)));
}

/** From 0 to 1. A `strict` word, such as someone's name, is not matched by a near spelling. */
export function likeness(first: Word, second: Word, strict = false): number {
  if (first.text === second.text) return LIKENESS.same;
  if (first.numeric || second.numeric) return 0;
  if (first.singular === second.singular) return LIKENESS.plural;
  const sense = bySense(first, second);
  if (sense === LIKENESS.synonym) return sense;
  if (first.stem === second.stem) return LIKENESS.stem;
  if (sense > 0) return negates(first, second) || negates(second, first) ? 0 : sense;
  if (isPartOf(first, second) || isPartOf(second, first)) return LIKENESS.part;
  return !strict && !(first.senses && second.senses) && speltAlike(first.text, second.text) ? LIKENESS.spelling : 0;
}

function negates(negative: Word, positive: Word): boolean {
  const prefix = negative.stem.length - positive.stem.length;
  if (prefix < 2 || positive.stem.length < 3 || !negative.stem.endsWith(positive.stem)) return false;
  return NEGATING_PREFIX.test(negative.stem.slice(0, prefix));
}

export function opposed(first: Word, second: Word): boolean {
  if (negates(first, second) || negates(second, first)) return true;
  return RIVALS.some((rivals) => {
    const one = rivals.findIndex((rival) => first.text === rival || means(first, rival));
    return one >= 0 && rivals.some((rival, other) => other !== one && (second.text === rival || means(second, rival)));
  });
}
