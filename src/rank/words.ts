import { AUXILIARIES, FILLERS, runsTogether, splitIdentifier, stem, wordParts } from "../language/index.js";

const HAN = /\p{sc=Han}/u;

/** Overlapping pairs of characters, which match wherever the words of a script without spaces really end. */
function pairs(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  const joined = characters.slice(1).map((character, index) => characters[index] + character);
  // One Han character is often a word of its own.
  return [...joined, ...characters.filter((character) => HAN.test(character))];
}

/** Every word of a description or a tool's name, as an index holds it. */
export function indexWords(text: string): string[] {
  const parts = wordParts(splitIdentifier(text));
  return runsTogether(text) ? parts.flatMap((part) => (runsTogether(part) ? pairs(part) : part)) : parts;
}

export function isStopWord(word: string): boolean {
  return FILLERS.has(word) || AUXILIARIES.has(word);
}

/** What a search matches on: the stems of a text's words, without stop words. */
export function terms(text: string): string[] {
  return indexWords(text)
    .filter((word) => !isStopWord(word))
    .map(stem);
}
