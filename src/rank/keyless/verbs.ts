import { stem, words } from "../words.js";

/** What people say for the few things that tools do. Embeddings put "delete a file" close to "create a file". */
const VERBS = {
  read: "get fetch retrieve read view show display see check lookup look find search query list browse pull download inspect describe grab",
  create:
    "create add make new start open generate insert draft compose write build register upload book reserve schedule buy order",
  send: "send post publish share reply respond forward message notify ping tell mail email dm submit",
  change: "update edit change modify set rename patch adjust alter replace move mark fix",
  remove: "delete remove erase trash clear destroy cancel discard purge revoke wipe",
};

export type Verb = keyof typeof VERBS;

/** Phrases whose first word alone would mislead. */
const PHRASES: [RegExp, string][] = [
  [/\b(get rid of|throw (away|out)|take down)\b/i, "remove"],
  [/\b(set|spin) up\b/i, "create"],
  [/\b(tell|give|get|send) me\b/i, "show"],
];
/** Kinds that people use for one another: posting a comment creates one, and adding a row changes a sheet. */
const KINDRED: [Verb, Verb][] = [
  ["create", "send"],
  ["create", "change"],
];
const QUESTION_WORDS = new Set("what whats which who when where how any is are do does did has have".split(" "));
const BY_STEM = new Map(
  Object.entries(VERBS).flatMap(([verb, said]) => said.split(" ").map((word) => [stem(word), verb as Verb])),
);

export function verbOf(term: string): Verb | undefined {
  return BY_STEM.get(term);
}

export function plainVerbs(text: string): string {
  return PHRASES.reduce((plain, [phrase, verb]) => plain.replace(phrase, verb), text);
}

/** The first verb is the one that counts: later ones are mostly nouns, as in "delete the post". */
export function firstVerb(terms: string[]): Verb | undefined {
  return terms.map(verbOf).find(Boolean);
}

export function isQuestion(text: string): boolean {
  return QUESTION_WORDS.has(words(text)[0] ?? "");
}

export function clash(a: Verb, b: Verb): boolean {
  return a !== b && !KINDRED.some((pair) => pair.includes(a) && pair.includes(b));
}
