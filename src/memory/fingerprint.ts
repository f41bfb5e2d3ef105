import { createHash } from "node:crypto";
import { type Token, tokenize } from "../language/index.js";

export const GAP = "…";

const PLACEHOLDER = /\$\{\s*([^{}]+?)\s*\}/g;

/** A template's words, with each `${name}` as one. */
export function templateWords(template: string): Token[] {
  return template.split(PLACEHOLDER).flatMap((part, index) => {
    return index % 2 === 0 ? tokenize(part) : [{ text: `\${${part}}`, key: `\${${part}}`, start: 0, end: 0 }];
  });
}

export function isPlaceholder(key: string): boolean {
  return key.startsWith("${");
}

export function hasDigit(key: string): boolean {
  return !isPlaceholder(key) && /\p{N}/u.test(key);
}

// Fingerprints hash what the next three let through. They are part of the stored format, and never follow the lexicon.

export function singular(key: string): string {
  return key.length > 3 && key.endsWith("s") ? key.slice(0, -1) : key;
}

/** Words of a step that single nothing out. */
export const FILLER = new Set(
  `a an the this that these those my our your its his her their it s of for to in into on onto at from by with as and
  then please is are was has have which whose called named labelled labeled titled`.split(/\s+/),
);

/** What steps and buttons say is done. These are never taken for a row's content. */
export const ACTIONS = new Set(
  `open click press tap select choose pick tick untick check uncheck go view show see visit find follow hover expand
  collapse edit change update rename delete remove trash restore archive unarchive cancel close reopen add create copy
  duplicate download upload export print pay refund buy approve reject accept decline send resend save submit mark
  enable disable start stop star unstar pin unpin assign share manage toggle complete set move drag`.split(/\s+/),
);

/** The words that `keep` gives text for, with one gap for each run of the others. */
export function outline(words: Token[], keep: (word: Token) => string | false): string {
  const parts = words.map((word) => keep(word) || GAP);
  return parts.filter((part, index) => part !== GAP || parts[index - 1] !== GAP).join(" ");
}

/** Finds values in text, whole words at a time, and puts their names in their place. */
export class ValueFinder {
  readonly #byFirstWord = new Map<string, { name: string; keys: string[] }[]>();

  constructor(values: [name: string, value: string][]) {
    const phrases = values.map(([name, value]) => ({ name, keys: tokenize(value).map(({ key }) => key) }));
    for (const phrase of phrases.sort((a, b) => b.keys.length - a.keys.length)) {
      const [first] = phrase.keys;
      if (first) this.#byFirstWord.set(first, [...(this.#byFirstWord.get(first) ?? []), phrase]);
    }
  }

  replace(words: Token[]): Token[] {
    if (!words.some(({ key }) => this.#byFirstWord.has(key))) return words;
    let taken = 0;
    return words.flatMap((word, at) => {
      if (at < taken) return [];
      const found = this.#byFirstWord
        .get(word.key)
        ?.find(({ keys }) => keys.every((key, i) => words[at + i]?.key === key));
      if (!found) return [word];
      taken = at + found.keys.length;
      const key = `\${${found.name}}`;
      return [{ text: key, key, start: word.start, end: words[taken - 1]?.end ?? word.end }];
    });
  }
}

/** FNV-1a, folded to 24 bits: enough to notice a change, and too little to hold the text. */
export function hash24(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return ((hash >>> 24) ^ hash) & 0xffffff;
}

export function fingerprint(...parts: (string | number | undefined)[]): string {
  return hash24(parts.join("\n")).toString(16).padStart(6, "0");
}

/** The key of an entry in a site's file. */
export function entryKey(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}
