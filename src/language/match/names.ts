import { fold } from "../fold.js";
import { DETERMINERS, FILLERS, PLACING } from "../lexicon/function-words.js";
import { type Word, wordsOf } from "../lexicon/lookup.js";
import { CATEGORY_NOUNS, REGION_NOUNS, ROLE_NOUNS, VAGUE_NOUNS } from "../lexicon/page-nouns.js";
import { GIVEN, unquoted, veiled } from "../quotes.js";
import { fillKnown } from "../template.js";
import { type Token, tokenize } from "../tokenize.js";
import { monthOf } from "../values/months.js";
import { spansIn } from "../values/spans.js";

// Identity is exact: "Acme" is not "Acme Holdings", and "Ann Lee" is not "Lee Ann".

/** Words of a step that stand for one particular thing. */
export interface Name {
  text: string;
  /** `given` is a fact or a quotation. A `plain` one is in lower case, and is a name only where the page writes it as one. */
  kind: "given" | "identifier" | "capitalised" | "plain";
}

const ASKS_FOR_PART =
  /\b(contain(s|ing)|includ(es|ing)|mention(s|ing)|match(es|ing)|about|(start|begin|end)(s|n?ing)? (with|in))(?: the (?:text|words?))? $/i;
const PIECE = new RegExp(String.raw`${GIVEN}|[^\s",;]+`, "g");
const SEPARATOR = /\s[-–—·•/|>›]\s|[·•|]|:\s/;
/** What a page adds to a name without making it another: an address, a number sign, a note that a field is needed. */
const TRIMMINGS = /[<(][^<>()\s]+@[^<>()\s]+[>)]|\((optional|required|you|me)\)|^\s*\d+\.\s/gi;
/** Figures after a separator describe a record: "Bo Chen - 4 guests", but not "Report - 2024". */
const DETAILS = /\s[-–—·•|]\s(\p{Sc} ?\d|\d{1,3} \p{Ll}|\S+@).*/u;
const COUNT = /\s\(?\d+\+?\)?$/;

const isKind = ({ singular, text }: Word): boolean =>
  CATEGORY_NOUNS.has(singular) || VAGUE_NOUNS.has(singular) || ROLE_NOUNS.has(text) || REGION_NOUNS.has(text);
const isSmall = (text: string): boolean => wordsOf(text).every((word) => word.weight < 1 || isKind(word));
const hasLetters = ({ key }: Token): boolean => /[\p{L}\p{N}]/u.test(key);
/** Without the signs that only frame words. Those that tell C from C++ stay. */
const keysOf = (text: string): string[] =>
  tokenize(
    text
      .replace(/['’]s\b/g, "")
      .replace(/#(?=\d)/g, "")
      .replace(/\s&\s/g, " and "),
  ).flatMap((token) => (hasLetters(token) || /[+#]/.test(token.key) ? token.key : []));

/** The part that `containing "…"` asks for, when that is all that the words say. */
export function partAskedFor(text: string): string | undefined {
  const at = veiled(text).search(new RegExp(`${GIVEN}$`));
  return at > 0 && ASKS_FOR_PART.test(text.slice(0, at)) ? unquoted(text.slice(at)) : undefined;
}

/** The names in a step's target. Whatever follows "containing" or "about" is only a part of one. */
export function namesIn(template: string, values: Record<string, string>): Name[] {
  const names: Name[] = [];
  const hidden = veiled(template);
  let last: Name | undefined;
  for (const { 0: piece, index } of hidden.matchAll(PIECE)) {
    const written = template.slice(index, index + piece.length);
    if (ASKS_FOR_PART.test(hidden.slice(0, index))) {
      if (piece.startsWith('"')) continue;
      break;
    }
    const text = piece.startsWith('"') ? fillKnown(unquoted(written), values) : written.replace(/[.!?:]+$/, "");
    const isJoined = last !== undefined && hidden[index - 2] !== ",";
    const kind: Name["kind"] | undefined = piece.startsWith('"')
      ? "given"
      : /\d|@/.test(text) && !/^\d+(st|nd|rd|th)$/.test(text)
        ? "identifier"
        : index === 0 || isSmall(text)
          ? undefined
          : /^\p{Lu}/u.test(text)
            ? "capitalised"
            : "plain";
    if (
      last &&
      isJoined &&
      kind === last.kind &&
      kind !== "identifier" &&
      !(kind === "given" && !written.startsWith("$"))
    )
      last.text += ` ${text}`;
    else {
      last = kind && !text.includes("${") ? { text, kind } : undefined;
      if (last) names.push(last);
    }
  }
  // A fact may give a place in the list as well as a name.
  return names.filter(
    ({ text }) => keysOf(text).length > 0 && !/^(\d+(st|nd|rd|th)|first|second|third|last)$/.test(text),
  );
}

function placeIn(keys: string[], wanted: string[]): number {
  return keys.findIndex((_, at) => wanted.every((key, ahead) => keys[at + ahead] === key));
}

export interface Leeway {
  /** The rest of the step, whose words a piece may have too, as "Delete Acme" has. */
  step: string;
  /** Nothing that cannot be undone hangs on it, so a count or a heading's other half does not make another name. */
  lenient: boolean;
  /** Every row has a number in brackets, which is then a count and no part of a name. */
  counted?: boolean;
}

function isWholeIn(piece: string, name: Name, { step, lenient, counted }: Leeway): boolean {
  const wanted = keysOf(name.text);
  const said = new Set(keysOf(step));
  const isCode = /[\d@]/.test(name.text) && (name.kind === "identifier" || wanted.length === 1);
  const plain = piece
    .replace(TRIMMINGS, " ")
    .replace(/^[^:]{1,30}:\s/, (label) => (placeIn(keysOf(label), wanted) < 0 ? "" : label));
  const parts = [
    plain,
    ...(lenient || counted ? [plain.replace(COUNT, "")] : []),
    plain.replace(DETAILS, ""),
    ...(isCode || lenient ? plain.split(SEPARATOR) : []),
  ];
  return parts.some((part) => {
    const keys = keysOf(part);
    const at = placeIn(keys, wanted);
    if (at < 0) return false;
    const initials = wanted.length > 1 ? wanted.map((key) => key[0]).join("") : "";
    const before = keys.slice(0, at).filter((key) => !said.has(key) && key !== initials);
    const after = keys.slice(at + wanted.length).filter((key) => !said.has(key));
    const leadsIn = before.every(
      (key) => isSmall(key) || wordsOf(key).some(({ action }) => action && (lenient || keys[0] === key)),
    );
    // A code such as INV-1042 ends itself, so only a note in brackets can make it another's.
    const endsItself =
      isCode &&
      (/\D/.test(name.text) || part.includes(`#${name.text}`) || PLACING.has(after[0] ?? "")) &&
      !/^\s*[([]/.test(part.slice(fold(part).indexOf(fold(name.text)) + name.text.length));
    const isSlight = (key: string): boolean =>
      !DETERMINERS.has(key) && !FILLERS.has(key) && wordsOf(key).every(({ weight }) => weight < 1);
    return (
      (leadsIn || (isCode && (lenient || before.length === 1))) &&
      (after.every(isSlight) || endsItself || (isCode && lenient))
    );
  });
}

/**
 * How the pieces of text that belong to a control bear out a name. One piece, or several in a row, must be the whole
 * of it. `other` is the longer or reordered name that is there instead.
 */
export function findName(name: Name, pieces: string[], leeway: Leeway): "whole" | "absent" | { other: string } {
  const wanted = keysOf(name.text);
  const spans = pieces.flatMap((_, at) =>
    wanted.slice(0, pieces.length - at).map((__, more) => pieces.slice(at, at + more + 1).join(" ")),
  );
  if (spans.some((span) => isWholeIn(span, name, leeway))) return "whole";
  const isNamelike = (span: string): boolean => name.kind !== "plain" || /^(\p{Lu}\S*( |$)){2,}$/u.test(span);
  const [other] = spans
    .filter((span) => isNamelike(span) && wanted.every((key) => keysOf(span).includes(key)))
    .sort((a, b) => a.length - b.length);
  return other === undefined ? "absent" : { other };
}

/** The option has the wanted words and more, or fewer, or in another order, so it is another option and no synonym. */
export function isOtherOption(wanted: string, option: string, all: string[], field = ""): boolean {
  const [ours, theirs] = [keysOf(wanted), keysOf(option)];
  // What the field is called, and what its other options say too, tells no option from another.
  const others = all.filter((one) => one !== option).map(keysOf);
  const isShared = (key: string): boolean =>
    others.length > 0 && others.filter((keys) => keys.includes(key)).length * 2 > others.length;
  const inField = keysOf(field);
  const tells = (key: string): boolean => !inField.includes(key) && !isShared(key) && !FILLERS.has(key);
  if (ours.every((key) => theirs.includes(key))) {
    const at = placeIn(theirs, ours);
    return at < 0
      ? !ours.some((key) => FILLERS.has(key))
      : theirs.some((key, place) => (place < at || place >= at + ours.length) && tells(key));
  }
  return (
    theirs.length > 0 &&
    theirs.every((key) => ours.includes(key)) &&
    ours.some((key) => !theirs.includes(key) && tells(key) && !isSmall(key))
  );
}

/** An identifier: INV-2041, T501, or a number after a noun or a number sign. */
const CODE = /(?<![\p{L}\d/-])(\p{Lu}+[-_/]?|#|\p{L}{3,} (?:#|no\. )?)(\d{2,}(?:[-/]\d+)*)(?![\p{L}\d]|[.,:]\d)/gu;

/** An identifier in the text that is of the same series as one in `own`, when the text has none of those in `own`. */
export function otherCodeIn(text: string, own: string): string | undefined {
  const codesIn = (words: string): { written: string; series: string; number: string }[] =>
    [...words.matchAll(CODE)].map(([written, series = "", number = ""]) => ({
      written,
      series: fold(series).replace(/no\.|[^\p{L}]/gu, ""),
      number,
    }));
  const addressesIn = (words: string): ReturnType<typeof codesIn> =>
    spansIn(words).flatMap(({ kind, value }) =>
      kind === "email" ? { written: value, series: fold(value).replace(/.*@/, "@"), number: fold(value) } : [],
    );
  const [ours = [], theirs = []] = [own, text].map((words) => [...codesIn(words), ...addressesIn(words)]);
  if (theirs.some(({ number }) => ours.some((one) => one.number === number))) return undefined;
  return theirs.find(({ series }) => monthOf(series) === undefined && ours.some((one) => one.series === series))
    ?.written;
}

/** It is capitalised, and none of its words means anything to the lexicon. */
export function isProperName(text: string): boolean {
  return (
    /^(\p{Lu}[\p{L}'’.-]*( |$))+$/u.test(text) &&
    wordsOf(text).every((word) => !word.senses && !word.action && !isKind(word) && word.weight === 1)
  );
}

/** "Lisbon (LIS)" goes by its code too. */
export const endsInCode = (label: string, code: string): boolean =>
  /^[\p{Lu}\d-]{2,}$/u.test(code) && label.endsWith(`(${code})`);
