import { untilAborted } from "../util/index.js";
import type { Catalogue, Vectors } from "./catalogue.js";
import { similarities } from "./embedder.js";
import type { Entry } from "./entry.js";
import { gistOf } from "./keyless/gist.js";
import { plainVerbs } from "./keyless/verbs.js";
import { terms } from "./words.js";

/** Requests longer than this are searched by their beginning. */
const MAX_REQUEST_LENGTH = 4000;
/** What the best match by words adds to a cosine. */
const WORDS_IN_FUSION = 0.15;

export interface Meaning extends Vectors {
  request: Float32Array;
  gist: Float32Array;
  /** The request's cosine with each entry, in catalogue order. */
  closeness: Float32Array;
}

/** One request against one catalogue: its scores by words, and by meaning once those are wanted. */
export class Query {
  readonly catalogue: Catalogue;
  readonly text: string;
  readonly terms: Set<string>;
  readonly signal: AbortSignal | undefined;
  #wordScores: { scores: Float32Array; best: number } | undefined;
  #meaning: Promise<Meaning | undefined> | undefined;
  #fused: Float32Array | undefined;

  constructor(catalogue: Catalogue, text: string, signal?: AbortSignal) {
    this.catalogue = catalogue;
    this.text = text.slice(0, MAX_REQUEST_LENGTH);
    this.terms = new Set(terms(plainVerbs(this.text)));
    this.signal = signal;
  }

  get #words(): { scores: Float32Array; best: number } {
    if (this.#wordScores) return this.#wordScores;
    const scores = this.catalogue.words.scores(this.terms);
    this.#wordScores = { scores, best: scores.reduce((best, score) => Math.max(best, score), 0) };
    return this.#wordScores;
  }

  wordScore(entry: Entry): number {
    return this.#words.scores[this.catalogue.placeOf(entry)] as number;
  }

  /** An entry's score by words, as a share of the best. */
  wordShare(entry: Entry): number {
    return this.wordScore(entry) / (this.#words.best || 1);
  }

  /** The best `count` by BM25 among the entries that share a word with the request. */
  byWords(count: number): Entry[] {
    const { scores } = this.#words;
    return this.#best(this.catalogue.entries, scores, count).filter((entry) => this.wordScore(entry) > 0);
  }

  /** The entry whose name the request is, give or take stop words, order and endings. Meaning could add nothing. */
  named(): Entry | undefined {
    const named = this.byWords(5).filter(({ key }) => {
      const name = new Set(terms(plainVerbs(key)));
      return name.size === this.terms.size && [...name].every((term) => this.terms.has(term));
    });
    return named.length === 1 ? named[0] : named.find(({ key }) => key === this.text.trim());
  }

  /** Undefined when words settle the matter, or no model can be had. */
  meaning(): Promise<Meaning | undefined> {
    this.#meaning ??= untilAborted(this.#embed(), this.signal);
    return this.#meaning;
  }

  /** The best `count` of some entries by words and meaning fused, filled up even where nothing matches. */
  async retrieve(among: Entry[], count: number): Promise<Entry[]> {
    const meaning = await this.meaning();
    const { scores, best } = this.#words;
    if (!meaning) return this.#best(among, scores, count);
    this.#fused ??= scores.map(
      (score, at) => (meaning.closeness[at] as number) + (WORDS_IN_FUSION * score) / (best || 1),
    );
    return this.#best(among, this.#fused, count);
  }

  async #embed(): Promise<Meaning | undefined> {
    const { catalogue } = this;
    if (!catalogue.embedder || this.named()) return undefined;
    const vectors = await catalogue.vectors();
    const [request, gist] =
      (vectors && (await catalogue.embedder.embed([this.text, gistOf(this.text)], this.signal))) ?? [];
    return vectors && request && gist && { ...vectors, request, gist, closeness: similarities(request, vectors.whole) };
  }

  #best(among: Entry[], scores: Float32Array, count: number): Entry[] {
    const whole = among === this.catalogue.entries;
    const own = whole ? scores : Float32Array.from(among, (entry) => scores[this.catalogue.placeOf(entry)] as number);
    return bestPlaces(own, count).map((at) => among[at] as Entry);
  }
}

/** The places of the highest scores, ties in order. Most scores cost one comparison, with the worst that is kept. */
function bestPlaces(scores: Float32Array, count: number): number[] {
  const byScore = (a: number, b: number): number => (scores[b] as number) - (scores[a] as number);
  let kept: number[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) {
    if ((scores[at] as number) <= floor || kept.push(at) <= 2 * count) continue;
    kept = kept.sort(byScore).slice(0, count);
    floor = scores[kept.at(-1) as number] ?? Number.POSITIVE_INFINITY;
  }
  return kept.sort(byScore).slice(0, count);
}
