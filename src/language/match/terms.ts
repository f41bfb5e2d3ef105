import { escapeRegExp } from "../../util/index.js";
import { folded, type Word, wordsOf } from "../lexicon/lookup.js";
import { QUOTATION } from "../quotes.js";
import { LIKENESS, likeness } from "./likeness.js";

/** One thing that a user's words ask for. */
export interface Term {
  word: Word;
  /**
   * A `verb` is what the control must do. A `name` was capitalised. An `exact` term is an identifier or a quotation.
   * An `aside`, such as "open" or "button", may appear on the page but need not.
   */
  kind: "verb" | "plain" | "name" | "exact" | "aside";
  /** For an exact term: what must be found, and the words that finding it accounts for. */
  exact?: { pattern: RegExp; words: Word[]; quoted?: string };
  /** It follows a word such as "in" or "for", so it probably says where the target is. */
  placing?: boolean;
  /** Whether its place shows it to be a kind of thing, as "workspace" is in "the Sales workspace". */
  classifies?: boolean;
  /** The terms that it is hyphenated with, itself included. They are found together or not at all. */
  compound?: Term[];
}

/** How a text answers a list of terms. */
export interface Match {
  /** For each term, how well the text has it, from 0 to 1. */
  found: number[];
  /** The share of the text that the terms account for. */
  cover: number;
  /** The words of the text that no term accounts for. */
  spare: Word[];
}

const IDENTIFIER =
  /[\w.+-]+@[\w-]+(?:\.[\w-]+)+|@\w+|[A-Za-z][A-Za-z_-]+(?:\.[a-z]{2,})+(?![\w-])|#?(?:[A-Za-z\d]+[-_./:,])*[A-Za-z]*\d[A-Za-z\d]*(?:[-_./:][A-Za-z\d]+)*/;
const LITERAL = new RegExp(`${QUOTATION.source}|${IDENTIFIER.source}`, "gu");
const HAS_WORDS = /[\p{L}\p{N}]/u;
/** "Click the ×", "click +". A > between words is a path, and a dash is punctuation. */
const LONE_GLYPH = /(?<=^|(?:^|\s)(?:the|its|click|press|on)\s)([^\p{L}\p{N}\s]{1,3}|[xX])(?=\s|$)/u;
const TEXT_TEST = /\b(?:(?:start|begin|end)(?:s|n?ing)? (?:with|in)|contain(?:s|ing))\s*$/i;
const LONGEST_REQUEST = 400;
/** A number in a label is often a count or a price, which nobody repeats. */
const UNASKED_NUMBER = 0.4;
const COMPOUND = /\p{L}+(?:[-/]\p{L}+)+/gu;

/** INV-1042 is also "inv 1042", but neither INV-10420 nor INV-1042-B. */
function identifierPattern(text: string): RegExp {
  if (text.startsWith("@")) return new RegExp(`${text}(?!\\w)`);
  // A small number is everywhere, so #2 must be marked as one, or stand alone, or end an address.
  if (/^#\d\d?$/.test(text))
    return new RegExp(`(?:#|\\bno\\.? ?|/|id=|(?<=^|\\| )(?=\\d+(?:$| \\|)))${text.slice(1)}(?![a-z\\d]|[.,:-]\\d)`);
  const amount = /^\d[\d,]*(\.\d+)?$/.test(text) && !text.startsWith("0");
  const [whole = "", fraction = ""] = text.replaceAll(",", "").split(".");
  const body = amount
    ? `${whole.replace(/\B(?=(\d{3})+$)/g, ",?")}${/[1-9]/.test(fraction) ? `[.,]${fraction}0?` : "(?:[.,]00?)?"}`
    : (text.match(/[a-z]+|\d+/g) ?? []).join("[-_./:@+# ]{0,2}").replace(/(?<=\d)(\[[^\]]+\])\{0,2\}(?=\d)/g, "$1");
  return new RegExp(`(?<![a-z\\d]|\\d[.,:]|[a-z\\d][._](?=[a-z]))${body}(?![a-z\\d]|-[a-z\\d]|[.,:]\\d)`);
}

function exactTerm(text: string, quoted: boolean): Term[] {
  const words = wordsOf(text);
  // A quoted glyph may be drawn as an icon, so it goes by its meaning.
  if (!HAS_WORDS.test(text) && words.length > 0) return words.map((word) => ({ word, kind: "plain" }));
  const plain = folded(text);
  const pattern = quoted
    ? new RegExp(`(?<![a-z\\d])${escapeRegExp(plain.replace(/(?<=\w)[.!:]+$/, ""))}(?![a-z\\d])`)
    : identifierPattern(plain);
  const word: Word = { text: plain, singular: plain, stem: plain, weight: 1, numeric: !quoted, action: false };
  return [{ word, kind: "exact", exact: { pattern, words, quoted: quoted ? text : undefined } }];
}

/** 'That starts with "Un"': part of a word will do, in its place. */
function partTerm(text: string, test: string): Term {
  const plain = folded(text);
  const source = `${/^(start|begin)/i.test(test) ? "^" : ""}${escapeRegExp(plain)}${/^end/i.test(test) ? "$" : ""}`;
  const word: Word = { text: plain, singular: plain, stem: plain, weight: 1, numeric: false, action: false };
  return { word, kind: "exact", exact: { pattern: new RegExp(source), words: wordsOf(text) } };
}

function looseTerms(text: string, capitals: Set<string>): Term[] {
  return text
    .replace(/^['’]s\b/, "")
    .split(LONE_GLYPH)
    .flatMap((part, index) => (index % 2 === 1 || HAS_WORDS.test(part) ? wordsOf(part) : []))
    .map((word) => ({ word, kind: capitals.has(word.text) ? "name" : "plain" }));
}

/** Every word of a request in order, fillers too, with quotations and identifiers kept whole. */
export function termsOf(request: string): Term[] {
  const text = request.slice(0, LONGEST_REQUEST).trim();
  const shouted = text === text.toUpperCase();
  const capitals = new Set(shouted ? [] : text.match(/(?<=[\s(])\p{Lu}[\p{L}\p{M}]*/gu)?.map(folded));
  const terms: Term[] = [];
  let from = 0;
  for (const match of text.matchAll(LITERAL)) {
    const quotation = match[1] ?? match[2] ?? match[3];
    if (quotation === undefined && /^\d+(st|nd|rd|th)$/i.test(match[0])) continue;
    const before = text.slice(from, match.index);
    const test = TEXT_TEST.exec(before);
    terms.push(...looseTerms(before.slice(0, test?.index), capitals));
    const literal = quotation ?? match[0];
    terms.push(...(test ? [partTerm(literal, test[0])] : exactTerm(literal, quotation !== undefined)));
    from = match.index + match[0].length;
  }
  terms.push(...looseTerms(text.slice(from), capitals));
  // The A of "Plan A" is no article.
  const last = terms.at(-1);
  if (last?.kind === "name" && last.word.text.length === 1) last.word = { ...last.word, weight: 1 };
  for (const [compound] of text.matchAll(COMPOUND)) {
    // "Sales-report-us" is not "sales-report", though "us" elsewhere says nothing.
    const tail = compound.split("-").length > 2 ? wordsOf(compound).at(-1) : undefined;
    const parts = terms.filter(({ word }) => (word.weight > 0 || word === tail) && wordsOf(compound).includes(word));
    for (const part of parts) if (part.word.weight === 0) part.word = { ...part.word, weight: 1 };
    if (parts.length > 1) for (const part of parts) part.compound = parts;
  }
  return terms;
}

/** Where the verb is among the terms, or -1. */
export const verbPlace = (terms: Term[]): number => terms.findIndex(({ kind }) => kind === "verb");

/** "publish" asks for an action, whereas "Published" names a state and "Posts" a place. */
function strengthOf(term: Term, word: Word): number {
  const strength = likeness(term.word, word, term.kind === "name");
  if (term.kind !== "verb" || strength === LIKENESS.same) return strength;
  const isPlural = word.text !== word.singular && !word.parts;
  return isPlural || (strength === LIKENESS.stem && word.text.endsWith("ed")) ? 0 : strength;
}

const says = (word: Word): boolean => word.weight > 0;

const joins = (first: Word, second: Word | undefined, whole: Word): boolean =>
  second !== undefined && whole.text.startsWith(first.text) && first.text + second.singular === whole.singular;

/** Matches texts against one list of terms, working out each distinct text and word once. */
export function matcherFor(terms: Term[]): (text: string | undefined) => Match {
  const nothing: Match = { found: terms.map(() => 0), cover: 0, spare: [] };
  const verb = verbPlace(terms);
  const matches = new Map<string, Match>();
  const strengths = new Map<Word, number[] | null>();

  function strengthsOf(word: Word): number[] | null {
    if (word.numeric) return null;
    let row = strengths.get(word);
    if (row === undefined) {
      row = terms.map((term, index) => {
        if (term.exact) return 0;
        const before = terms[index - 1]?.word;
        const compound = joins(term.word, terms[index + 1]?.word, word) || (before && joins(before, term.word, word));
        return compound ? LIKENESS.plural : strengthOf(term, word);
      });
      // In "publish the post", a label Post answers the noun, and so not the verb as well.
      if (verb >= 0 && (row[verb] as number) <= LIKENESS.related && row.some((level) => level >= LIKENESS.plural))
        row[verb] = 0;
      const mayJoin = terms.some(
        ({ word: { text, singular } }) => text.startsWith(word.text) || singular.endsWith(word.singular),
      );
      if (!row.some(Boolean) && !mayJoin) row = null;
      strengths.set(word, row);
    }
    return row;
  }

  function match(text: string): Match {
    const words = wordsOf(text);
    const found = terms.map((term) => (term.exact?.pattern.test(folded(text)) ? 1 : 0) as number);
    if (!found.includes(1) && !words.some(strengthsOf)) return { found, cover: 0, spare: words.filter(says) };
    const isFound = ({ word }: Term): boolean =>
      words.some((other) => likeness(word, other) > 0 || other.text.includes(word.text));
    const broken = terms.map(({ compound }) => compound?.every(isFound) === false);
    const spare: Word[] = [];
    let total = 0;
    let covered = 0;
    words.forEach((word, place) => {
      const row = strengthsOf(word);
      const before = words[place - 1];
      let best = 0;
      terms.forEach((term, index) => {
        if (broken[index]) return;
        let strength = row?.[index] ?? 0;
        if (term.exact) strength = found[index] && term.exact.words.some(({ text }) => text === word.text) ? 1 : 0;
        else if (joins(word, words[place + 1], term.word) || (before && joins(before, word, term.word))) {
          strength = LIKENESS.plural;
        }
        found[index] = Math.max(found[index] as number, strength);
        if (term.word.weight > 0 || word.weight === 0) best = Math.max(best, strength);
      });
      const weight = best > 0 && word.weight > 0 ? 1 : word.numeric ? UNASKED_NUMBER : word.weight;
      total += weight;
      covered += weight * best;
      if (best === 0 && word.weight > 0) spare.push(word);
    });
    return { found, spare, cover: total > 0 ? covered / total : Math.max(0, ...found) };
  }

  return (text) => {
    if (!text) return nothing;
    let known = matches.get(text);
    if (!known) {
      known = match(text);
      matches.set(text, known);
    }
    return known;
  };
}
