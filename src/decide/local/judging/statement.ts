import {
  folded,
  LIKENESS,
  LINKING,
  type Match,
  matcherFor,
  NEGATIONS,
  opposed,
  PARTLY,
  PLAIN_ADVERBS,
  SUCCESS,
  type Term,
  type Word,
  wordsOf,
} from "../../../language/index.js";
import type { Claim } from "./claim.js";

/** A claim that some subject is in some state, and the ways to look for its parts in a text. */
export interface Statement {
  text: string;
  subject: Term[];
  /** Those of the subject's terms that pick out one thing: names and identifiers. */
  names: Term[];
  state: Term;
  /** What else is said of the state: "Acme" in "was paid by Acme". */
  rest: Term[];
  match(text: string | undefined): Match;
  level(text: string | undefined, term: Term): number;
  says(text: string | undefined, term: Term): boolean;
}

export function readStatement({ text, predicate }: Claim, all: Term[]): Statement | undefined {
  const terms = all.filter(({ word }) => !PLAIN_ADVERBS.has(word.text));
  const [state, ...rest] = terms.filter((term) => predicate.includes(term));
  if (!state) return undefined;
  const subject = terms.filter((term) => !predicate.includes(term));
  const match = matcherFor(terms);
  const level: Statement["level"] = (shown, term) => match(shown).found[terms.indexOf(term)] ?? 0;
  const says: Statement["says"] = (shown, term) =>
    level(shown, term) >= (term.word.text.endsWith("ed") ? LIKENESS.synonym : LIKENESS.stem) ||
    (term.word.stem === "success" && SUCCESS.test(folded(shown ?? "")));
  return { text, subject, names: subject.filter(({ kind }) => kind !== "plain"), state, rest, match, level, says };
}

/** It says how far a state holds, and is no part of a name. */
const isModifier = ({ text }: Word): boolean =>
  PLAIN_ADVERBS.has(text) || NEGATIONS.has(text) || PARTLY.test(text) || text === "yet";

/** It speaks of something that the statement does not. */
export function isForeign({ match }: Statement, word: Word): boolean {
  return word.weight === 1 && !word.numeric && !isModifier(word) && !LINKING.has(word.text) && !match(word.text).cover;
}

/** The state, or its opposite. */
export function isStateWord({ state, says }: Statement, word: Word): boolean {
  const negates = word.text === `in${state.word.text}` || state.word.text === `in${word.text}`;
  return says(word.text, state) || state.exact?.words.includes(word) === true || negates || opposed(state.word, word);
}

/** A clause's words on either side of the state, without modifiers. */
export function aroundState(statement: Statement, clause: string): { before: Word[]; after: Word[] } {
  const words = wordsOf(clause).filter((word) => !isModifier(word) || isStateWord(statement, word));
  const at = words.findIndex((word) => isStateWord(statement, word));
  return { before: words.slice(0, Math.max(at, 0)), after: words.slice(at + 1) };
}
