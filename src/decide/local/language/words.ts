import { stemmer } from "stemmer";
import { fold } from "../../../language/index.js";
import { FILLERS, GRAMMAR_PHRASES, SLIGHT } from "./grammar.js";
import { ACTIONS, GLYPHS, THINGS } from "./lexicon.js";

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
const CACHE_SIZE = 50_000;

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー";
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const ASCII_TOKEN = /\d+(?:st|nd|rd|th)\b|\d+(?:[.,:]\d+)*|[a-z]+/g;
const ANY_TOKEN = new RegExp(
  `\\d+(?:st|nd|rd|th)\\b|\\d+(?:[.,:]\\d+)*|[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|\\p{N}+`,
  "gu",
);
let segmenter: Intl.Segmenter | undefined;

const senses = new Map<string, Map<string, boolean>>();
const actions = new Set<string>();
for (const line of [...ACTIONS, ...THINGS]) {
  const [same = [], related = []] = line.split(" | ").map((half) => half.split(", "));
  for (const entry of [...same, ...related]) {
    senses.set(entry, (senses.get(entry) ?? new Map()).set(same[0], same.includes(entry)));
  }
  if (ACTIONS.includes(line)) for (const entry of same) actions.add(entry);
}
const phrases = new Set([...senses.keys(), ...GRAMMAR_PHRASES].filter((entry) => entry.includes(" ")));
const phraseStarts = new Set([...phrases].map((phrase) => phrase.split(" ")[0]));

/** Remembers a function of text, and starts afresh when full, so that a long-lived process does not grow. */
export function remembered<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= CACHE_SIZE) known.clear();
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}

function singularOf(text: string): string {
  if (text.length < 4 || !text.endsWith("s") || /(ss|us|is|news)$/.test(text)) return text;
  return text.replace(/ies$/, "y").replace(/(?<=ss|sh|ch|x|tus)es$|s$/, "");
}

/** "Removed" is to "deleted" as "remove" is to "delete", but neither is the command. */
function pastSenses(text: string): Map<string, boolean> | undefined {
  const base = text.endsWith("ed")
    ? [1, 2, 3].map((cut) => text.slice(0, -cut)).find((form) => actions.has(form))
    : undefined;
  return base
    ? new Map([...(senses.get(base) ?? [])].map(([sense, exactly]) => [`${sense} (past)`, exactly]))
    : undefined;
}

const wordFor: (text: string) => Word = remembered((text) => {
  const numeric = /^\d/.test(text);
  if (numeric) return { text, singular: text, stem: text, weight: 1, numeric, action: false };
  const singular = singularOf(text);
  return {
    text,
    singular,
    stem: stemmer(singular),
    weight: FILLERS.has(text) ? 0 : SLIGHT.has(text) ? SLIGHT_WEIGHT : 1,
    numeric,
    senses: senses.get(text) ?? senses.get(singular) ?? pastSenses(text),
    action: actions.has(text),
    parts: text.includes(" ") ? text.split(" ").map(wordFor) : undefined,
  };
});

export const folded: (text: string) => string = remembered((text) => fold(text.slice(0, LONGEST_TEXT)));

function splitUnspaced(run: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

/** "1,280.00" and "1280" are one number, as are "45.50" and "45.5". */
function plainNumber(token: string): string {
  if (!/^\d{1,3}(,\d{3})+(\.\d+)?$|^\d+\.\d0$/.test(token)) return token;
  return String(Number(token.replaceAll(",", "")));
}

function tokensOf(text: string): string[] {
  let plain = folded(text);
  if (plain.includes("'")) plain = plain.replace(/\b\w+n't\b/g, "not").replace(/(?<=\w)'(s|m|re|ve|ll|d)\b/g, "");
  const ascii = !/[^ -~]/.test(plain);
  const tokens = plain.match(ascii ? ASCII_TOKEN : ANY_TOKEN) ?? [];
  if (tokens.length === 0) return glyphsOf(text);
  if (plain === "x") return ["×"];
  if (!ascii && HAS_UNSPACED.test(plain)) {
    return tokens.flatMap((token) => (HAS_UNSPACED.test(token) ? splitUnspaced(token) : token));
  }
  return /\d[.,]\d/.test(plain) ? tokens.map(plainNumber) : tokens;
}

/** A glyph counts only where it is the whole label; beside words it is decoration. */
function glyphsOf(text: string): string[] {
  if (/^(\.{3}|…|[·•]{3})$/.test(text.trim())) return ["…"];
  if (/^[-−–]$/.test(text.trim())) return ["minus"];
  const glyphs = [...text.replace("»", "›").replace("«", "‹")];
  return [...new Set(glyphs.flatMap((glyph) => GLYPHS[glyph] ?? []))];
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

export const wordsOf: (text: string) => Word[] = remembered((text) => {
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
export const keyOf: (text: string) => string = remembered((text) =>
  wordsOf(text)
    .map((word) => word.text)
    .join(" "),
);

export const canAct = (word: Word): boolean => [...(word.senses?.keys() ?? [])].some((sense) => actions.has(sense));

export function means(word: Word, ...meanings: string[]): boolean {
  return meanings.some((meaning) => word.senses?.get(meaning) === true);
}
