import { stemmer } from "stemmer";
import { memoize } from "../util/index.js";
import { fold } from "./fold.js";

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");

/** A stretch of text between spaces and punctuation, and where it stands. */
export interface Token {
  text: string;
  /** Folded, for comparing. */
  key: string;
  start: number;
  end: number;
}

const RUN = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}\p{Cf}]|%[0-9A-F]{2})+`;
const TOKEN = new RegExp(String.raw`${RUN}(?:(?:[-‐‑._@]|(?<=\d)[,:/](?=\d))${RUN})*|[^\s"'“”‘’,.:;!?()[\]…*|/]`, "gu");

/**
 * A text as it is written. An identifier stays whole, so that INV-1 is not found in INV-1-B, and symbols count, so that
 * C is not C++. Site memory stores hashes of these keys, so a change here needs a new format.
 */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  const ascii = !/[^ -~]/.test(text);
  for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
    const [token] = found;
    tokens.push({
      text: token,
      key: ascii ? token.toLowerCase() : fold(token),
      start: found.index,
      end: TOKEN.lastIndex,
    });
  }
  return tokens;
}

const NUMBER = String.raw`\d+(?:[.,:]\d+)*`;
const WORD = new RegExp(String.raw`[${UNSPACED}ー]+|(?:${NUMBER}|(?![${UNSPACED}ー])[\p{L}\p{M}\p{N}])+`, "gu");
const ASCII_WORD = new RegExp(`(?:${NUMBER}|[a-z])+`, "g");
const PART = new RegExp(String.raw`\d+(?:st|nd|rd|th)$|${NUMBER}|\D+`, "g");

/** What a text says: its runs of letters and digits, folded, with "don't" as "not". */
export function words(text: string): string[] {
  let plain = fold(text);
  if (plain.includes("'")) plain = plain.replace(/\b\w+n't\b/g, "not").replace(/(?<=\w)'(s|m|re|ve|ll|d)\b/g, "");
  return plain.match(/[^ -~]/.test(plain) ? WORD : ASCII_WORD) ?? [];
}

/** The same, with numbers apart from letters and in one spelling: "INV1042" gives two, and "1,280.00" gives 1280. */
export function wordParts(text: string): string[] {
  if (!/\d/.test(text)) return words(text);
  const plainNumber = (part: string): string =>
    /^\d{1,3}(,\d{3})+(\.\d+)?$|^\d+\.\d0$/.test(part) ? String(Number(part.replaceAll(",", ""))) : part;
  return words(text).flatMap((word) => word.match(PART)?.map(plainNumber) ?? []);
}

/** Its script sets no spaces between words or, as Korean does, none before their endings. */
export function runsTogether(text: string): boolean {
  return /[^ -~]/.test(text) && (IS_UNSPACED.test(text) || /\p{sc=Hangul}/u.test(text));
}

let segmenter: Intl.Segmenter | undefined;

/** A run of a script without spaces, cut into words by the dictionary. */
export function segment(run: string): string[] {
  if (!runsTogether(run)) return [run];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return Array.from(segmenter.segment(run), (piece) => piece.segment);
}

export function singularOf(word: string): string {
  if (word.length < 4 || !word.endsWith("s") || /(ss|us|is|news)$/.test(word)) return word;
  return word.replace(/ies$/, "y").replace(/(?<=ss|sh|ch|x|tus)es$|s$/, "");
}

/** The stem of an English word in lower case. Any other word comes back as it is. */
export const stem: (word: string) => string = memoize((word) => (/^[a-z ]{3,30}$/.test(word) ? stemmer(word) : word));
