import { similarity } from "../embedder.js";
import type { Entry } from "../entry.js";
import type { Meaning, Query } from "../query.js";
import { isStopWord, stem, terms, words } from "../words.js";
import { cuesIn } from "./talk.js";
import { clash, firstVerb, isQuestion, verbOf } from "./verbs.js";

export type Features = Record<string, number>;

/** A word whose cosine with the request is below this is beside the point. */
const RELATED = 0.3;
/** A summary's own verb comes within this many characters. */
const SUMMARY_OPENING = 30;

const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

/** What speaks for and against each entry. */
export function entryFeatures(query: Query, meaning: Meaning | undefined): (entry: Entry) => Features {
  const { catalogue } = query;
  const weigh = (some: string[]): number => sum(some.map((term) => catalogue.words.rarity(term)));
  const asked = [...query.terms];
  const wanted = isQuestion(query.text) ? "read" : firstVerb(query.text);

  return (entry) => {
    const place = catalogue.placeOf(entry);
    const name = [...new Set(terms(entry.key))];
    const told = new Set([...name, ...terms(`${entry.family ?? ""} ${entry.summary}`)]);
    const does = firstVerb(entry.key) ?? firstVerb(entry.summary.slice(0, SUMMARY_OPENING));
    const isSaid = (term: string): boolean =>
      query.terms.has(term) || (wanted !== undefined && verbOf(term) === wanted);
    const unsaid = name.filter((term) => !isSaid(term));
    const nearness = words(entry.key).flatMap((word) => {
      const vector = !isStopWord(word) && meaning?.word.get(word);
      return meaning && vector && !isSaid(stem(word)) ? [similarity(meaning.request, vector)] : [];
    });
    return {
      // Words of the name that the request does not say: harmless if they are close to its meaning.
      strayWords: sum(nearness.map((near) => Math.max(0, RELATED - near))),
      nearWord: Math.max(0, ...nearness),
      meaning: meaning ? similarity(meaning.request, meaning.whole[place] as Float32Array) : 0,
      words: Math.log1p(query.wordScore(entry)),
      wordShare: query.wordShare(entry),
      nameSaid: 1 - weigh(unsaid) / (weigh(name) || 1),
      nameUnsaid: Math.log1p(weigh(unsaid)),
      requestTold: weigh(asked.filter((term) => told.has(term))) / (weigh(asked) || 1),
      sameVerb: Number(wanted !== undefined && wanted === does),
      otherVerb: Number(wanted !== undefined && does !== undefined && clash(wanted, does)),
    };
  };
}

/** What speaks for and against anything applying, given the likeliest entry. */
export function needFeatures(query: Query, meaning: Meaning | undefined, best: Features): Features {
  return {
    bias: 1,
    meaning: best.meaning ?? 0,
    words: best.words ?? 0,
    nameSaid: best.nameSaid ?? 0,
    requestTold: best.requestTold ?? 0,
    sameVerb: best.sameVerb ?? 0,
    likeTalk: Math.max(0, ...(meaning?.talk.map((vector) => similarity(meaning.request, vector)) ?? [])),
    question: Number(isQuestion(query.text)),
    ...cuesIn(query.text),
    size: Math.log10(query.catalogue.entries.length),
  };
}

export function dot(weights: Features, features: Features): number {
  return sum(Object.entries(weights).map(([name, weight]) => weight * (features[name] ?? 0)));
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = sum(odds);
  return odds.map((value) => value / total);
}
