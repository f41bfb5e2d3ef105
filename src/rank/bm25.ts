import type { Entry } from "./entry.js";
import { terms } from "./words.js";

const K1 = 1.2;
const B = 0.6;
/** How many times a term counts in each part of an entry. */
const FIELD_WEIGHTS = { key: 2, family: 1, summary: 1, detail: 0.4 } as const;
const MAX_FIELD_LENGTH = 4000;

/** BM25 over weighted fields. */
export class WordIndex {
  readonly #size: number;
  /** For each term, the entries that hold it and what it is worth in each, from 0 to 1. */
  readonly #postings = new Map<string, { entries: number[]; worth: number[] }>();

  constructor(entries: readonly Entry[]) {
    this.#size = entries.length;
    const counted = entries.map(countTerms);
    const lengths = counted.map((counts) => [...counts.values()].reduce((sum, count) => sum + count, 0));
    const usual = lengths.reduce((sum, length) => sum + length, 0) / entries.length;
    for (const [index, counts] of counted.entries()) {
      const damping = K1 * (1 - B + (B * (lengths[index] as number)) / usual);
      for (const [term, count] of counts) {
        const posting = this.#postings.get(term) ?? { entries: [], worth: [] };
        posting.entries.push(index);
        posting.worth.push(count / (count + damping));
        this.#postings.set(term, posting);
      }
    }
  }

  /** How much a term tells entries apart: 1 for a term that no entry has, near 0 for one that all have. */
  rarity(term: string): number {
    const idf = (holders: number): number => Math.log(1 + (this.#size - holders + 0.5) / (holders + 0.5));
    return idf(this.#postings.get(term)?.entries.length ?? 0) / idf(0);
  }

  /** Every entry's score, in catalogue order. */
  scores(wanted: Iterable<string>): Float32Array {
    const scores = new Float32Array(this.#size);
    for (const term of wanted) {
      const { entries = [], worth = [] } = this.#postings.get(term) ?? {};
      const rarity = this.rarity(term);
      for (let at = 0; at < entries.length; at++)
        (scores[entries[at] as number] as number) += rarity * (worth[at] as number);
    }
    return scores;
  }
}

function countTerms(entry: Entry): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [field, weight] of Object.entries(FIELD_WEIGHTS)) {
    const text = entry[field as keyof Entry] ?? "";
    for (const term of terms(text.slice(0, MAX_FIELD_LENGTH))) counts.set(term, (counts.get(term) ?? 0) + weight);
  }
  return counts;
}
