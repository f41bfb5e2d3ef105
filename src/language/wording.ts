import { fold } from "./fold.js";
import * as LABELS from "./lexicon/labels.js";
import { means, type Word, wordsOf } from "./lexicon/lookup.js";
import { ASKS_TO_CONFIRM } from "./lexicon/notices.js";
import { CLICKING, SELECTING, VISITING } from "./lexicon/operations.js";
import { ordinalOf } from "./lexicon/order.js";
import { ROLE_NOUNS, ROW_NOUNS } from "./lexicon/page-nouns.js";
import { unquoted, veiled } from "./quotes.js";
import { segment, wordParts } from "./tokenize.js";
// What a step's words say of its target, apart from naming it.

/** The words are just the label, after any "click" or "open". */
export function namesExactly(text: string, label: string): boolean {
  const name = fold(text).replace(
    new RegExp(`^(?:${CLICKING}|${VISITING}|${SELECTING}|(?:un)?tick)(?: on)?(?: the)? `),
    "",
  );
  return fold(label) === name.replaceAll('"', "");
}

/** They point by place in a list, which may change while the page is at work. */
export function countsPlaces(text: string): boolean {
  return wordsOf(text).some((word) => ordinalOf(word) !== undefined);
}

/** They name the main text of a page, whatever its box is called. */
export function namesMainText(text: string): boolean {
  return /^(the )?(main )?(text|body|content|message|editor|paragraph)( (box|field|area))?$/.test(fold(text));
}

/** A card's heading has no label of its own, and people call it its name. */
export function titleColumn(field: string, columns: string[]): string | undefined {
  return /^(name|title|product|item)$/i.test(field)
    ? columns.find((column) => /^(title|name)$/.test(column))
    : undefined;
}

/** Every run of up to `longest` of a text's words, shortest first. A quotation or a `${name}` is never cut. */
export function spansOfWords(text: string, longest: number): { text: string; start: number; end: number }[] {
  const pieces = [...veiled(text).matchAll(/"\0*"|[^\s"]+/g)].flatMap(({ 0: piece, index }) => {
    let start = index;
    return segment(piece.replace(/[.,;:!?)]+$/, "")).map((part) => {
      start += part.length;
      return { start: start - part.length, end: start };
    });
  });
  return Array.from({ length: Math.min(longest, pieces.length) }, (_, more) =>
    pieces.slice(more).map(({ end }, at) => {
      const start = pieces[at]?.start ?? 0;
      return { text: unquoted(text.slice(start, end)), start, end };
    }),
  )
    .flat()
    .filter((span) => span.text !== "");
}

export function turnsPage(label: string): boolean {
  return LABELS.PAGING.has(label) || /[›»‹«><→←]/.test(label);
}

/** A noun that any page's parts go by, such as "button" or "row". */
export function namesPagePart(word: string): boolean {
  return (
    ROLE_NOUNS.has(word) || ROW_NOUNS.has(word) || /^(list|table|menu|page|detail|section|form|dialog)$/.test(word)
  );
}

/** The words are a page's question, such as "Are you sure", and not something that it reports. */
export function isConfirmationQuestion(text: string): boolean {
  return ASKS_TO_CONFIRM.test(fold(text)) || LABELS.WARNINGS.has(text);
}

/** A step's words are about several things: "delete all messages", "remove the ticked rows", "empty the trash". */
export function speaksOfMany(text: string): boolean {
  const [verb, ...rest] = wordsOf(veiled(text).replace(/\s\p{Lu}\S*/gu, (name) => (actsOnMany(name) ? name : "")));
  const isPlural = ({ text: word, singular }: Word): boolean =>
    word !== singular || /^(them|both|these|those|and|selected|ticked)$/.test(word);
  return rest.some((word) => isPlural(word) || means(word, "all")) || /^(empty|clear|purge)$/.test(verb?.text ?? "");
}

/** A label says that it acts on several things: "Delete all", "Delete 3 items". */
export function actsOnMany(label: string): boolean {
  return wordsOf(label).some((word) => means(word, "all")) || /\b([2-9]|\d{2,}) \p{L}+s$/u.test(label);
}

/** The text has the name in some spelling, as "inv 1042" has INV-1042. */
export function mentions(text: string, name: string): boolean {
  return ` ${wordParts(text).join(" ")} `.includes(` ${wordParts(name).join(" ")} `);
}
