import { stem } from "../../language/index.js";
import { similarity } from "../embedder.js";
import type { Entry } from "../entry.js";
import type { Meaning, Query } from "../query.js";
import { indexWords, isStopWord, terms } from "../words.js";
import { cuesIn } from "./talk.js";
import { clash, firstVerb, isQuestion, plainVerbs, verbOf } from "./verbs.js";

export type Features = Record<string, number>;

/** A word whose cosine with the request is below this is beside the point. */
const RELATED = 0.3;
/** A shorter word is found inside others by chance. */
const SHORTEST_PART = 4;

const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);
const pairsOf = (some: string[]): string[] => some.slice(1).map((term, at) => `${some[at]} ${term}`);

/** What speaks for and against each entry. */
export function entryFeatures(query: Query, meaning: Meaning | undefined): (entry: Entry) => Features {
  const { catalogue } = query;
  const weigh = (some: string[]): number => sum(some.map((term) => catalogue.words.rarity(term)));
  const asked = [...query.terms];
  const inOrder = terms(plainVerbs(query.text));
  const pairs = new Set(pairsOf(inOrder));
  const command = isQuestion(query.text) ? undefined : firstVerb(inOrder.slice(0, 1));
  const wanted = isQuestion(query.text) ? "read" : firstVerb(inOrder);

  return (entry) => {
    const place = catalogue.placeOf(entry);
    const summary = terms(entry.summary);
    const told = [...terms(entry.key), ...summary];
    const name = [...new Set(indexWords(entry.key))].filter((word) => !isStopWord(word) && !/\d/.test(word));
    const named = firstVerb(name.map(stem));
    const does = named ?? firstVerb(summary.slice(0, 2));
    const unsaid = name.filter((word) => !query.terms.has(stem(word)) && !(wanted && verbOf(stem(word)) === wanted));
    const near = (vector: Float32Array | undefined): number =>
      meaning && vector ? similarity(meaning.request, vector) : 0;
    const nearness = meaning ? unsaid.map((word) => near(meaning.word.get(word))) : [];
    // "repo" for "repository", and "sheet" in "googlesheets".
    const isPart = (term: string): boolean =>
      term.length >= SHORTEST_PART &&
      !told.includes(term) &&
      (name.some((word) => word.includes(term)) || summary.some((other) => other.startsWith(term)));
    return {
      meaning: meaning?.closeness[place] ?? 0,
      gist: meaning ? similarity(meaning.gist, meaning.whole.subarray(place * meaning.gist.length)) : 0,
      words: Math.log1p(query.wordScore(entry)),
      wordShare: query.wordShare(entry),
      wordParts: weigh(asked.filter(isPart)),
      wordPairs: Math.log1p(new Set(pairsOf(told).filter((pair) => pairs.has(pair))).size),
      requestTold: weigh(asked.filter((term) => told.includes(term))) / (weigh(asked) || 1),
      // A name's words that the request does not say mark a more special tool, unless they are close to its meaning.
      nameUnsaid: unsaid.length,
      strayWords: sum(nearness.map((value) => Math.max(0, RELATED - value))),
      nearWord: Math.max(0, ...nearness),
      sameVerb: Number(wanted !== undefined && wanted === does),
      otherVerb: Number(wanted !== undefined && does !== undefined && clash(wanted, does)),
      obeys: Number(command !== undefined && command === named),
      disobeys: Number(command !== undefined && named !== undefined && clash(command, named)),
    };
  };
}

/**
 * What speaks for and against anything applying, given the likeliest entry. `axis` runs from the average request that
 * needs no tool to the average one that does.
 */
export function needFeatures(
  query: Query,
  meaning: Meaning | undefined,
  best: Features,
  axis: Float32Array | undefined,
): Features {
  return {
    bias: 1,
    meaning: best.meaning ?? 0,
    words: best.words ?? 0,
    requestTold: best.requestTold ?? 0,
    sameVerb: best.sameVerb ?? 0,
    leaning: meaning && axis ? similarity(meaning.request, axis) : 0,
    question: Number(isQuestion(query.text)),
    ...cuesIn(query.text),
    size: Math.log10(query.catalogue.entries.length),
  };
}
