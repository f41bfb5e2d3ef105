import { SIDE_MARKS, SIDE_WORDS } from "../lexicon/values.js";
import { CURRENCY_CODES } from "./currency.js";
import { isNegative } from "./number.js";

export type ValueKind =
  "email" | "url" | "date" | "time" | "money" | "percent" | "reference" | "phone" | "number" | "name";

/** A stretch of a text that is a value of some kind. */
export interface Span {
  kind: ValueKind;
  value: string;
  start: number;
  end: number;
}

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th|\\.)?";
const AMOUNT = "\\d{1,3}(?:[ \\u00a0\\u202f'’]\\d{3})+(?!\\d)(?:[.,]\\d+)?|\\d+(?:[.,]\\d+)*";
const SCALE = "(?:(?:[kKM]|bn| (?:thousand|million|billion))\\b)?";
const MONEY_BEFORE = `[-−]?(?:[A-Z]{0,2}\\p{Sc}|\\b(?:${CURRENCY_CODES}))\\s?[-−]?(?:${AMOUNT})`;
const MONEY_AFTER = `(?<![\\d.,])[-−]?(?:${AMOUNT})${SCALE}[-−]?\\s?(?:\\p{Sc}|(?:${CURRENCY_CODES}|EUROS?|kr|(?:euro|dollar|pound)s?)\\b|円|元|원|zł|Kč)`;
export const MONEY = new RegExp(`${MONEY_BEFORE}|${MONEY_AFTER}(?!\\s?\\d)`, "u");
export const namesMoney = (text: string): boolean => MONEY.test(text.slice(0, LONGEST_TEXT));
const UNIT =
  "%|(?:[kKMGT]i?B|k?g|[kcm]?m|mi|lbs?|oz|ml|h|°[CF]|(?:sec|second|min|minute|hr|hour|day|night|week|month|year|mile)s?)\\b";

/** Earlier kinds claim their text first, so that the 30 of 9:30 is not also a number. */
const PATTERNS: [ValueKind, string][] = [
  ["email", "(?<![\\w.+-])[\\w.+-]+@[\\w-]+(?:\\.[\\w-]+)+"],
  ["url", "https?://\\S*[^\\s.,;:)]"],
  ["date", `\\b(?:\\d{4}[-/]\\d\\d?[-/]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}|\\d\\d?/\\d\\d?/\\d\\d)(?![\\d-])`],
  ["date", `\\b(?:${DAY} (?:of )?${MONTH}(?:,? \\d{4})?|${MONTH} ${DAY}(?:,? \\d{4})?\\b|${MONTH} \\d{4}\\b)`],
  [
    "date",
    `\\b\\d\\d?-${MONTH}-(?:\\d\\d){1,2}\\b|\\b\\d\\d\\.\\d\\d\\.\\d\\d(?![\\d.]?\\d)|\\d{4}年\\d\\d?月\\d\\d?日`,
  ],
  ["time", "\\b\\d\\d?(?::\\d\\d){1,2}(?: ?[apAP](?:\\.[mM]\\.|[mM]\\b))?|\\b\\d\\d? ?[apAP](?:\\.[mM]\\.|[mM]\\b)"],
  ["money", `${MONEY_BEFORE}(?:[mbB]\\b)?${SCALE}(?: (?:${CURRENCY_CODES})\\b(?! ?\\d))?`],
  ["money", `(?:[A-Z]{0,2}\\p{Sc}) ?\\((?:${AMOUNT})\\)`],
  ["money", `(?<!\\w)${MONEY_AFTER}`],
  ["percent", "(?<![\\w.,])[-−]?\\d+(?:[.,]\\d+)? ?%"],
  [
    "phone",
    "(?<![\\w-])(?:\\+\\d[\\d ().-]{6,}\\d|\\(\\d{2,4}\\) ?\\d[\\d -]{5,}\\d|\\d{3,5}[ -]\\d{3,4}[ -]\\d{4}\\b)",
  ],
  [
    "reference",
    "#\\w*\\d[\\w-]*|(?<![\\w-])(?=[\\w-]*\\d)(?=[\\w-]*[A-Za-z]|\\d+-)(?!\\d+(?:st|nd|rd|th|-[a-z]+|-(?!\\w))\\b|\\d+-(?!\\w))\\w+(?:[-.]\\w+)*",
  ],
  ["number", `(?<![\\w.,])[-−]?(?:${AMOUNT})${SCALE}(?: ?(?:${UNIT}))?`],
];
const FINDERS = PATTERNS.map(([kind, source]) => ({ kind, pattern: new RegExp(source, "gu") }));
/** Capitalised words inside a sentence, with a version or model number if one follows. */
const NAME = /(?<=(?:^|\s)\p{Ll}{1,20} |[,:] )\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+)*(?: \d+(?:\.\d+)*(?![\d:]))?/gu;
const INLINE_LABEL = /^([^:：.!?\d][^:：!?]{0,48}?)\s*(?::\s+|：\s*|:(?=[\p{Sc}\p{L}]))(\S.*)$/su;
const LONGEST_TEXT = 2000;

const SIGNED: ValueKind[] = ["money", "percent", "number"];
const SIGN_AFTER = new RegExp(
  String.raw`^[-−–](?=$|[\s.,;])|^ [-−]$|^ ?(?:(?:${SIDE_MARKS})\b|\((?:${SIDE_MARKS})\))`,
  "i",
);
/** These are a sign only where the text says nothing else. In a sentence, "a $5 credit" names the amount. */
const LONE_SIGN = {
  before: new RegExp(`^(?:[-−]|${SIDE_MARKS}) $`, "i"),
  after: new RegExp(String.raw`^ \(?(?:${SIDE_WORDS})\)?$`, "i"),
};

/** Widens the place of an amount to its sign, its brackets, and a minus, CR or DR after it. */
export function withSign(text: string, start: number, end: number): [start: number, end: number] {
  const [before, amount, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  if (!/^\D{0,4}\d[\d\s.,'’]*\D{0,9}$/.test(amount)) return [start, end];
  // In "Inbox (3)" they hold a count.
  const isCount = /^\d+( ?\p{L}+)?$/u.test(amount) && !isNegative(before, after);
  const isBracketed = before.endsWith("(") && after.startsWith(")") && !isCount;
  if ((after === "" && LONE_SIGN.before.test(before)) || (before === "" && LONE_SIGN.after.test(after)))
    return [0, text.length];
  const [from, to] = isBracketed ? [start - 1, end + 1] : [start - Number(/(^|[\s(:=])[-+−–]$/.test(before)), end];
  return [from, to + (SIGN_AFTER.exec(text.slice(to))?.[0].length ?? 0)];
}

export function spansIn(whole: string): Span[] {
  const text = whole.slice(0, LONGEST_TEXT);
  const spans: Span[] = [];
  for (const { kind, pattern } of /[\d@]|http/.test(text) ? FINDERS : []) {
    for (const { 0: bare, index } of text.matchAll(pattern)) {
      const [start, end] = SIGNED.includes(kind)
        ? withSign(text, index, index + bare.length)
        : [index, index + bare.length];
      const value = text.slice(start, end);
      if (!spans.some((span) => span.start < end && start < span.end)) spans.push({ kind, value, start, end });
    }
  }
  const names = Array.from(text.matchAll(NAME), ({ 0: value, index: start }): Span => {
    return { kind: "name", value, start, end: start + value.length };
  });
  const claimed = spans.filter((span) => span.kind !== "number");
  const free = names.filter((name) => !claimed.some((span) => span.start < name.end && name.start < span.end));
  return [...spans, ...free].sort((first, second) => first.start - second.start);
}

/** It is one number, percentage or sum of money, and nothing else. */
export const isAmount = (text: string): boolean =>
  spansIn(text).some(({ kind, value }) => value === text && SIGNED.includes(kind));

/** "Amount due: $40" as its label and its value. */
export function splitLabel(text: string): { label: string; value: string } | undefined {
  const [, label, value] = INLINE_LABEL.exec(text) ?? [];
  return label && value ? { label, value } : undefined;
}

const CLAUSE_END = /[.!?;](?=\s)|,\s|\s(?:and|but|while|[|·•–—])\s|\n/g;

/** The clause that holds a span, up to any like span on either side. */
export function clauseAround(text: string, span: Span, spans: Span[]): string {
  const like = spans.filter((other) => other.kind === span.kind);
  let start = like.findLast((other) => other.end <= span.start)?.end ?? 0;
  let end = like.find((other) => other.start >= span.end)?.start ?? text.length;
  const nextInSameClause = end < text.length && !text.slice(span.end, end).match(CLAUSE_END);
  for (const { index, 0: mark } of text.matchAll(CLAUSE_END)) {
    if (index + mark.length <= span.start) start = Math.max(start, index + mark.length);
    else if (index >= span.end) end = Math.min(end, index);
  }
  const labelsComeFirst = /\p{L}/u.test(text.slice(0, like[0]?.start));
  if (nextInSameClause && labelsComeFirst) end = span.end;
  if (!labelsComeFirst) start = span.start;
  return `${text.slice(start, span.start)} ${text.slice(span.end, end)}`;
}
