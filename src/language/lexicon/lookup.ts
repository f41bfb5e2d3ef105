import { memoize } from "../../util/index.js";
import { fold } from "../fold.js";
import { runsTogether, segment, singularOf, stem, wordParts, words } from "../tokenize.js";
import { FILLERS, GESTURES, LIGHT_VERBS, PLACING, SLIGHT, VISITS } from "./function-words.js";
import { glyphsIn } from "./glyphs.js";
import { entriesOf } from "./lists.js";
import { ORDINALS } from "./order.js";
import { REGION_NOUNS, RELATIONS, ROLE_NOUNS, SIDES, VAGUE_NOUNS } from "./page-nouns.js";
import { THINGS } from "./things.js";
import { GRAVE, VERBS } from "./verbs.js";

/** A word, or a set phrase such as "sign in". */
export interface Word {
  text: string;
  singular: string;
  stem: string;
  /** How much it says: 0 for a filler, 1 for an ordinary word. */
  weight: number;
  numeric: boolean;
  /** Its meanings in the lexicon: true where it says just that, false where it is only related. */
  senses?: Map<string, boolean>;
  /** It names an action, as a command would. */
  action: boolean;
  /** The words of a set phrase. */
  parts?: Word[];
}

const SLIGHT_WEIGHT = 0.3;
const LONGEST_TEXT = 600;
const LONGEST_PHRASE = 4;

const senses = new Map<string, Map<string, boolean>>();
const actions = new Set<string>();
for (const [table, acts] of [
  [VERBS, true],
  [THINGS, false],
] as const) {
  for (const [name, { same, loose, near, abroad }] of Object.entries(table)) {
    const english = [name, ...entriesOf(same), ...entriesOf(loose)];
    const enter = (entry: string, exactly: boolean): unknown =>
      senses.set(entry, (senses.get(entry) ?? new Map()).set(name, exactly));
    // A translation counts as related only: the words around it are unknown, so it cannot be checked as a synonym is.
    const translations = entriesOf(abroad).map((foreign) => words(foreign).join(" "));
    for (const entry of [...entriesOf(near), ...translations]) enter(entry, false);
    for (const entry of english) enter(entry, true);
    if (acts) for (const entry of english) actions.add(entry);
  }
}
const listed = [senses, PLACING, GESTURES, VISITS, LIGHT_VERBS, ROLE_NOUNS, REGION_NOUNS, RELATIONS, SIDES, ORDINALS];
const phrases = new Set(listed.flatMap((list) => [...list.keys()]).filter((entry) => entry.includes(" ")));
const phraseStarts = new Set([...phrases].map((phrase) => phrase.split(" ")[0]));

/** "Removed" is to "deleted" as "remove" is to "delete", but neither is the command. */
function pastSenses(text: string): Map<string, boolean> | undefined {
  const base = text.endsWith("ed")
    ? [1, 2, 3].map((cut) => text.slice(0, -cut)).find((form) => actions.has(form))
    : undefined;
  return base
    ? new Map([...(senses.get(base) ?? [])].map(([sense, exactly]) => [`${sense} (past)`, exactly]))
    : undefined;
}

const wordFor: (text: string) => Word = memoize((text) => {
  const numeric = /^\d/.test(text);
  if (numeric) return { text, singular: text, stem: text, weight: 1, numeric, action: false };
  const singular = singularOf(text);
  return {
    text,
    singular,
    stem: stem(singular),
    weight: FILLERS.has(text) ? 0 : SLIGHT.has(text) ? SLIGHT_WEIGHT : 1,
    numeric,
    senses: senses.get(text) ?? senses.get(singular) ?? pastSenses(text),
    action: actions.has(text),
    parts: text.includes(" ") ? text.split(" ").map(wordFor) : undefined,
  };
});

export const folded: (text: string) => string = memoize((text) => fold(text.slice(0, LONGEST_TEXT)));

/** A glyph counts only where it is the whole label; beside words it is decoration. */
function tokensOf(text: string): string[] {
  const plain = folded(text);
  const parts = plain === "x" ? [] : wordParts(plain);
  if (parts.length === 0) return [...new Set(glyphsIn(text).map(({ word }) => word))];
  return runsTogether(plain) ? parts.flatMap(segment) : parts;
}

/** The set phrase that starts at a token. It may be split by a small word, as in "sign me in" or "create an account". */
function phraseAt(tokens: string[], start: number): { text: string; length: number } | undefined {
  for (let length = Math.min(LONGEST_PHRASE, tokens.length - start); length > 1; length--) {
    const run = tokens.slice(start, start + length);
    const whole = run.join(" ");
    const text = [whole, singularOf(whole), whole.replace(/ (me|us|it|an?|the|my|your|back) /, " ")].find((form) =>
      phrases.has(form),
    );
    if (text) return { text, length };
  }
  return undefined;
}

export const wordsOf: (text: string) => Word[] = memoize((text) => {
  const tokens = tokensOf(text);
  const words: Word[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as string;
    const phrase = phraseStarts.has(token) ? phraseAt(tokens, index) : undefined;
    words.push(wordFor(phrase?.text ?? token));
    index += (phrase?.length ?? 1) - 1;
  }
  return words;
});

/** A text with its case, accents and punctuation evened out, for asking whether two say the very same. */
export const keyOf: (text: string) => string = memoize((text) =>
  wordsOf(text)
    .map((word) => word.text)
    .join(" "),
);

export const canAct = (word: Word): boolean => [...(word.senses?.keys() ?? [])].some((sense) => actions.has(sense));

export function means(word: Word, ...meanings: string[]): boolean {
  return meanings.some((meaning) => word.senses?.get(meaning) === true);
}

export const isGrave = (verb: Word): boolean => means(verb, ...GRAVE);

/** The words that say which thing is meant, without those for how it is operated and what kind of control it is. */
export function tellingWords(text: string): Word[] {
  return wordsOf(text).filter(
    ({ text: word, weight, singular }) =>
      weight > 0 && !GESTURES.has(word) && !ROLE_NOUNS.has(word) && !VAGUE_NOUNS.has(singular),
  );
}
