import { stem, VERB_CLASSES, VERBS } from "../../language/index.js";
import { indexWords } from "../words.js";

/** What a tool does. Embeddings put "delete a file" close to "create a file". */
type VerbClass = keyof typeof VERB_CLASSES;

/** Phrases whose first word alone would mislead. */
const PHRASES: [RegExp, string][] = [
  [/\b(get rid of|throw (away|out)|take down)\b/i, "remove"],
  [/\b(set|spin) up\b/i, "create"],
  [/\b(tell|give|get|send) me\b/i, "show"],
];
/** Kinds that people use for one another: posting a comment creates one, and adding a row changes a sheet. */
const KINDRED: [VerbClass, VerbClass][] = [
  ["create", "send"],
  ["create", "change"],
];
const QUESTION_WORDS = new Set("what whats which who when where how any is are do does did has have".split(" "));
const CLASSED = Object.entries(VERB_CLASSES).flatMap(([name, verbs]) =>
  verbs.split(" ").map((verb) => [verb, name as VerbClass] as const),
);
const SYNONYMS = CLASSED.flatMap(([verb, name]) =>
  (VERBS[verb]?.same?.split(", ") ?? []).map((same) => [same, name] as const),
);
const BY_STEM = new Map([...SYNONYMS, ...CLASSED].map(([verb, name]) => [stem(verb), name]));

export function verbOf(term: string): VerbClass | undefined {
  return BY_STEM.get(term);
}

export function plainVerbs(text: string): string {
  return PHRASES.reduce((plain, [phrase, verb]) => plain.replace(phrase, verb), text);
}

/** The first verb is the one that counts: later ones are mostly nouns, as in "delete the post". */
export function firstVerb(terms: string[]): VerbClass | undefined {
  return terms.map(verbOf).find(Boolean);
}

export function isQuestion(text: string): boolean {
  return QUESTION_WORDS.has(indexWords(text)[0] ?? "");
}

export function clash(a: VerbClass, b: VerbClass): boolean {
  return a !== b && !KINDRED.some((pair) => pair.includes(a) && pair.includes(b));
}
