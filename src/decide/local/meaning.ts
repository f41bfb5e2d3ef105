import type { Word } from "../../language/index.js";
import { type Embedder, similarity } from "../../rank/index.js";

/** Under the first cosine two phrases are unrelated, and at the second they are as alike as the model ever finds. */
const COSINES = { floor: 0.4, ceiling: 0.8 };
/** Each phrase costs about 15 ms the first time, so one question embeds no more than this. */
const MOST_PHRASES = 80;
const LONGEST_PHRASE = 4;

/** What words alone left unmatched, on the user's side and on the page's. */
export interface Leftover {
  said: Word[];
  shown: Word[];
}

/** For each leftover, how far its two sides mean the same, from 0 to 1. Undefined when no model can be had. */
export type SemanticScorer = (leftovers: Leftover[]) => Promise<number[] | undefined>;

const phraseOf = (words: Word[]): string => words.map((word) => word.text).join(" ");

/**
 * An embedding model puts "red" as near to "blue" as "wage" to "salary". So it is not asked about two words that the
 * lexicon knows and keeps apart.
 */
export function worthEmbedding({ said, shown }: Leftover): boolean {
  const isPhrase = (words: Word[]): boolean =>
    words.length > 0 &&
    words.length <= LONGEST_PHRASE &&
    words.every((word) => !word.numeric && word.text.length !== 1);
  return isPhrase(said) && isPhrase(shown) && [...said, ...shown].some((word) => !word.senses);
}

export function semanticScorer(embedder: Embedder, signal?: AbortSignal): SemanticScorer {
  return async (leftovers) => {
    const pairs = leftovers.map((one) => (worthEmbedding(one) ? [phraseOf(one.said), phraseOf(one.shown)] : []));
    const phrases = [...new Set(pairs.flat())].slice(0, MOST_PHRASES);
    const vectors = phrases.length > 0 ? await embedder.embed(phrases, signal) : undefined;
    if (!vectors) return undefined;
    return pairs.map((pair) => {
      const [said, shown] = pair.map((phrase) => vectors[phrases.indexOf(phrase)]);
      const cosine = said && shown ? similarity(said, shown) : 0;
      return Math.min(Math.max((cosine - COSINES.floor) / (COSINES.ceiling - COSINES.floor), 0), 1);
    });
  };
}
