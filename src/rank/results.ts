import type { Stage } from "./inquiry.js";

export interface Hit {
  key: string;
  /** From BM25, which has no probabilities, this is the hit's share of the best matches' scores. */
  probability: number;
}

/** How a result came about. */
export interface Account {
  /** Who really ranked: the evaluator's name, `local` or `bm25`. */
  ranker: string;
  /** Why BM25 stood in. It never quotes the request. */
  fallback: string | null;
  /** Every request that was answered, also before a fallback. */
  stages: Stage[];
  inputTokens: number;
  costUsd: number;
  ms: number;
}

export interface Ranking extends Account {
  /** Best first. Empty when nothing applies. */
  hits: Hit[];
  /** The probability of this outcome: of the first hit, or that nothing applies. Null from BM25. */
  confidence: number | null;
  /** The probability that nothing in the catalogue fits. Null from BM25. */
  none: number | null;
  /** Best first. Entries with no family make up one, named null. */
  families: { family: string | null; probability: number }[];
  /** BM25's hits, in `compare` mode. */
  bm25?: Hit[];
}

export interface Suggestion extends Account {
  /** At most one. */
  hits: Hit[];
  /** One line for a prompt: a hint that may be ignored, or that nothing applies. */
  hint: string;
}
