import { Catalogue } from "./catalogue.js";
import type { Embedder } from "./embedder.js";
import type { Entry } from "./entry.js";
import { type Evaluator, EvaluatorError } from "./evaluator.js";
import { familyThenDecide } from "./family-then-decide.js";
import { ModelSession } from "./inquiry.js";
import { KEYLESS, keylessEvaluator, SEARCH_ODDS } from "./keyless/evaluator.js";
import { Query } from "./query.js";
import type { Account, Hit, Ranking, Suggestion } from "./results.js";
import { retrieveThenDecide } from "./retrieve-then-decide.js";
import { catalogueWording, type Found, NO_BELOW, type Search } from "./search.js";
import { hintFor, NOTHING_APPLIES, suggestOne } from "./suggest.js";

export interface RankerOptions {
  /** Who decides. Without one, a keyless evaluator does. */
  evaluator?: Evaluator;
  /** Adds meaning to the shortlist and to the keyless evaluator. Without one, words alone serve. */
  embedder?: Embedder;
  /** `bm25` asks nobody. `compare` serves the evaluator's ranking and records BM25's beside it. */
  mode?: "decide" | "bm25" | "compare";
  strategy?: "retrieve_then_decide" | "family_then_decide";
  retrievalK?: number;
  maxFamilies?: number;
  minProbability?: number;
  topK?: number;
  /** How long `evaluator` may take over one request. */
  timeoutMs?: number;
}

export interface SearchOptions {
  /** At most this many hits, in place of `topK`. */
  limit?: number;
  /** A deadline. When it aborts, BM25 answers. */
  signal?: AbortSignal;
}

const DEFAULTS = { retrievalK: 20, maxFamilies: 2, minProbability: 0.05, topK: 3, timeoutMs: 15_000 };
const BM25 = "bm25";

/** Chooses among a catalogue's entries. Bad entries or options throw; once those are sound, nothing does. */
export class Ranker {
  readonly #catalogue: Catalogue;
  readonly #options: RankerOptions & typeof DEFAULTS;

  constructor(entries: readonly Entry[], options: RankerOptions = {}) {
    this.#catalogue = new Catalogue(entries, options.embedder);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    this.#options = { ...DEFAULTS, ...Object.fromEntries(given) };
    for (const name of ["retrievalK", "maxFamilies", "timeoutMs"] as const) checkWhole(name, this.#options[name], 1);
    const { minProbability } = this.#options;
    if (!(minProbability >= 0 && minProbability <= 1)) throw new RangeError("minProbability must be from 0 to 1.");
  }

  async search(request: string, { limit = this.#options.topK, signal }: SearchOptions = {}): Promise<Ranking> {
    checkWhole("limit", limit, 0);
    const { mode, strategy, retrievalK, maxFamilies, minProbability } = this.#options;
    const query = new Query(this.#catalogue, request, signal);
    const { found, account } = await this.#attempt<Found>(query, SEARCH_ODDS, async (search) => {
      if (limit === 0 || isVoid(query)) return { scored: [], none: 1, families: [] };
      if (strategy !== "family_then_decide") return retrieveThenDecide(search, retrievalK);
      return familyThenDecide(search, { families: maxFamilies, floor: minProbability });
    });
    const compared = mode === "compare" && { bm25: this.#byWords(query, limit) };
    if (!found)
      return { hits: this.#byWords(query, limit), ...account, confidence: null, none: null, families: [], ...compared };
    const { scored, none, applies = 1 - none, families } = found;
    const hits = (applies < NO_BELOW ? [] : scored)
      .filter(({ probability }) => probability > 0 && probability >= minProbability)
      .slice(0, limit)
      .map(({ entry, probability }) => ({ key: entry.key, probability }));
    const confidence = hits[0]?.probability ?? Math.max(none, 1 - applies);
    return { hits, ...account, confidence, none, families, ...compared };
  }

  /** At most one entry, for catalogues of look-alikes where a wrong suggestion is worse than none. */
  async suggest(request: string, { signal }: Pick<SearchOptions, "signal"> = {}): Promise<Suggestion> {
    const query = new Query(this.#catalogue, request, signal);
    const { found, account } = await this.#attempt<Hit[]>(query, 0, async (search) => {
      const best = isVoid(query) ? undefined : await suggestOne(search);
      return best ? [{ key: best.entry.key, probability: best.probability }] : [];
    });
    const hits = found ?? this.#byWords(query, 1);
    return { hits, hint: hits[0] ? hintFor(hits[0].key) : NOTHING_APPLIES, ...account };
  }

  /** Finds nothing when it is for BM25 to answer. */
  async #attempt<T>(
    query: Query,
    priorOdds: number,
    work: (search: Search) => Promise<T>,
  ): Promise<{ found?: T; account: Account }> {
    const started = performance.now();
    const { evaluator, mode, timeoutMs } = this.#options;
    const { signal = new AbortController().signal } = query;
    const over = new AbortController();
    const until = AbortSignal.any([signal, over.signal]);
    // The keyless evaluator may have a catalogue to embed first, so only the caller's deadline binds it.
    const session = evaluator
      ? new ModelSession(evaluator, until, timeoutMs)
      : new ModelSession(keylessEvaluator(query, priorOdds), until);
    const account = (ranker: string, fallback: string | null = null): Account => {
      const { inputTokens, costUsd } = session.spent;
      const ms = Math.round(performance.now() - started);
      return { ranker, fallback, stages: session.stages, inputTokens, costUsd, ms };
    };
    if (mode === BM25) return { account: account(BM25) };
    try {
      const { entries } = this.#catalogue;
      const wording = catalogueWording(query.text);
      const found = await work({ entries, session, wording, retrieve: query.retrieve.bind(query) });
      return { found, account: account(evaluator?.name ?? KEYLESS) };
    } catch (error) {
      return { account: account(BM25, signal.aborted ? "the deadline passed" : safeReason(error)) };
    } finally {
      // When one family's request fails, the others' are of no more use.
      over.abort();
    }
  }

  #byWords(query: Query, limit: number): Hit[] {
    const best = query.byWords(Math.max(limit, this.#options.retrievalK));
    const total = best.reduce((sum, entry) => sum + query.wordScore(entry), 0);
    return best.slice(0, limit).map((entry) => ({ key: entry.key, probability: query.wordScore(entry) / total }));
  }
}

function isVoid({ text, catalogue }: Query): boolean {
  return text.trim() === "" || catalogue.entries.length === 0;
}

function checkWhole(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least)
    throw new RangeError(`${name} must be a whole number from ${least} up.`);
}

/** Any error's message might quote the request, so only a reason that is declared safe is kept. */
function safeReason(error: unknown): string {
  const known = [error, (error as Error | undefined)?.cause].find((one) => one instanceof EvaluatorError);
  return known?.reason ?? `the evaluator failed${error instanceof Error ? ` with ${error.constructor.name}` : ""}`;
}
