import { type Token, withSign } from "../language/index.js";
import type { Collection, Passage } from "../page/index.js";
import { fingerprint, hasDigit } from "./fingerprint.js";
import type { Span } from "./format.js";
import type { PageElement } from "./page-element.js";
import type { Wording } from "./wording.js";

type PassageElement = PageElement & { id: string; passage: Passage };
type CollectionElement = PageElement & { id: string; collection: Collection };

function frameOf(before: Token[], after: Token[]): string {
  const shape = (words: Token[]): string => words.map(({ key }) => (hasDigit(key) ? "#" : key)).join(" ");
  return fingerprint(shape(before), shape(after));
}

/** The value that a span marks out in a passage, if the words around it are the ones that were there. */
export function cut(passage: Passage, span: Span, wording: Wording): string | undefined {
  let value = passage.text;
  if (span.before + span.after > 0) {
    const words = wording.read(passage.text);
    const end = words.length - span.after;
    if (end <= span.before || frameOf(words.slice(0, span.before), words.slice(end)) !== span.frame) return undefined;
    // Brackets are no words, so an amount that has turned negative has the frame that it had before.
    value = value.slice(...withSign(value, words[span.before]?.start ?? 0, words[end - 1]?.end ?? 0));
    // Part of a sentence was chosen for what it looked like. One of another length may have caught other words.
    if (span.numeric && end - span.before !== span.length) return undefined;
  }
  return value !== "" && /\p{N}/u.test(value) === span.numeric ? value : undefined;
}

/** Marks out a value by the words around it, when that gives the same value back. */
export function spanOf(passage: Passage, value: string, wording: Wording): Span | undefined {
  const start = passage.text.indexOf(value);
  if (start < 0 || passage.text.includes(value, start + 1)) return undefined;
  const words = wording.read(passage.text);
  const before = words.filter((word) => word.end <= start);
  const after = words.filter((word) => word.start >= start + value.length);
  const whole = before.length + after.length === 0;
  const span = {
    before: before.length,
    after: after.length,
    length: whole ? 0 : words.length - before.length - after.length,
    frame: frameOf(before, after),
    numeric: /\p{N}/u.test(value),
  };
  return cut(passage, span, wording) === value ? span : undefined;
}

/** Only passages that have the span's frame can be the one. Their own text is the value, so it is no part of their name. */
export function passageElements(passages: Passage[], span: Span, wording: Wording): PassageElement[] {
  const framed = span.before + span.after > 0;
  return passages.flatMap((passage) => {
    if (framed && cut(passage, span, wording) === undefined) return [];
    const { kind, label, text, context } = passage;
    // Text with no name was chosen for what it says, so the step's words must be seen in it again.
    const nameless = !label && !passage.hint && !framed && kind !== "heading" && kind !== "notice";
    const ownWords = framed && wording.required.length > 0;
    return {
      ...passage,
      passage,
      role: kind,
      label: label ?? "",
      context: context ?? (nameless || ownWords ? text : undefined),
    };
  });
}

/** A table is known by its columns, which say what its rows hold. */
export function collectionElements(collections: Collection[]): CollectionElement[] {
  return collections.map((collection) => {
    const { id, kind, name, region, hint, columns } = collection;
    return { id, collection, role: kind, label: "", hint: columns.join(" ") || hint, region, section: name };
  });
}
