import { createHash } from "node:crypto";
import { fold } from "../language/index.js";

export interface Word {
  /** As the page or the user wrote it. */
  text: string;
  /** For comparing. A value that stands in for its name has the key `${name}`. */
  key: string;
  start: number;
  end: number;
}

export const GAP = "…";

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const RUN = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}\p{Cf}]|%[0-9A-F]{2})+`;
// An identifier stays whole, so that INV-1 is not found in INV-1-B. Symbols count, so that C is not C++.
const WORD = new RegExp(String.raw`${RUN}(?:(?:[-‐‑._@]|(?<=\d)[,:/](?=\d))${RUN})*|[^\s"'“”‘’,.:;!?()[\]…*|/]`, "gu");
const PLACEHOLDER = /\$\{\s*([^{}]+?)\s*\}/g;

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  const plain = !/[^ -~]/.test(text);
  for (let found = WORD.exec(text); found; found = WORD.exec(text)) {
    const [word] = found;
    words.push({ text: word, key: plain ? word.toLowerCase() : fold(word), start: found.index, end: WORD.lastIndex });
  }
  return words;
}

/** A template's words, with each `${name}` as one. */
export function templateWords(template: string): Word[] {
  return template.split(PLACEHOLDER).flatMap((part, index) => {
    return index % 2 === 0 ? wordsOf(part) : [{ text: `\${${part}}`, key: `\${${part}}`, start: 0, end: 0 }];
  });
}

export function isPlaceholder(key: string): boolean {
  return key.startsWith("${");
}

export function hasDigit(key: string): boolean {
  return !isPlaceholder(key) && /\p{N}/u.test(key);
}

export function singular(key: string): string {
  return key.length > 3 && key.endsWith("s") ? key.slice(0, -1) : key;
}

/** The words that `keep` gives text for, with one gap for each run of the others. */
export function outline(words: Word[], keep: (word: Word) => string | false): string {
  const parts = words.map((word) => keep(word) || GAP);
  return parts.filter((part, index) => part !== GAP || parts[index - 1] !== GAP).join(" ");
}

/** Finds values in text, whole words at a time, and puts their names in their place. */
export class ValueFinder {
  readonly #byFirstWord = new Map<string, { name: string; keys: string[] }[]>();

  constructor(values: [name: string, value: string][]) {
    const phrases = values.map(([name, value]) => ({ name, keys: wordsOf(value).map(({ key }) => key) }));
    for (const phrase of phrases.sort((a, b) => b.keys.length - a.keys.length)) {
      const [first] = phrase.keys;
      if (first) this.#byFirstWord.set(first, [...(this.#byFirstWord.get(first) ?? []), phrase]);
    }
  }

  replace(words: Word[]): Word[] {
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
export function keyOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}
