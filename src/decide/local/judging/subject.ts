import {
  CATEGORY_NOUNS,
  DETERMINERS,
  LIKENESS,
  PLACING,
  type Span,
  STATUS_NOUNS,
  spansIn,
  type Term,
  type Word,
  words,
} from "../../../language/index.js";
import { cellsOf, type PageContent } from "../../../page/index.js";
import type { Saying } from "./sayings.js";
import { aroundState, isForeign, type Statement } from "./statement.js";

/** A row that has the subject as a whole cell is its own, and any other row only mentions it. */
export function isOwnRow({ names, match, says }: Statement, record: string | undefined): boolean {
  const isName = (cell: string): boolean => match(cell).cover > 0.9 && names.every((term) => says(cell, term));
  return names.length > 0 && cellsOf(record).some(isName);
}

/** "The payment for order 7 failed" and "the order email was sent" do not speak of the order. */
function isQualifier(statement: Statement, clause: string): boolean {
  const { before } = aroundState(statement, clause);
  const isOwn = (word: Word): boolean =>
    statement.subject.some((term) => statement.says(word.text, term) || term.exact?.words.includes(word));
  if (!before.some(isOwn)) return false;
  const isNoun = (word?: Word): boolean =>
    word !== undefined && isForeign(statement, word) && !/(ed|ly)$/.test(word.text);
  const [link, head] = before
    .slice(0, before.findIndex(isOwn))
    .filter(({ text }) => !DETERMINERS.has(text))
    .toReversed();
  const next = before[before.findLastIndex(isOwn) + 1];
  // With a capital or in quotes, the next word is the subject's own name.
  const common = words(clause.replace(/["“'][^"”']*["”']|\p{Lu}\S*/gu, ""));
  return (PLACING.has(link?.text ?? "") && isNoun(head)) || (isNoun(next) && common.includes(next?.text ?? ""));
}

/** "INV-2 was paid" does not speak of INV-1, whatever else on the page does. */
function namesAnother({ names, state, match, says }: Statement, clause: string): boolean {
  const isOther = ({ kind, value, start }: Span): boolean =>
    kind === "reference" && !match(value).cover && !says(clause.slice(0, start), state);
  return names.some((term) => term.exact && !says(clause, term)) && spansIn(clause).some(isOther);
}

/** Gives a function that tells whether a clause of a saying is about a statement's subject. */
export function subjectTest(
  statement: Statement,
  page: PageContent,
  sayings: Saying[],
): (saying: Saying, clause: string) => boolean {
  const { subject, names, says, level } = statement;
  const hasOwnRow = sayings.some(({ record }) => isOwnRow(statement, record));
  const kinds = [page.heading, page.title, ...page.collections.flatMap(({ name, columns }) => [name, ...columns])].join(
    " | ",
  );
  // A heading of "Orders" is no one order's.
  const entitles = (title: string | undefined, term: Term): boolean =>
    says(title, term) && level(title, term) !== LIKENESS.plural;

  return ({ text, label, record, near, isStatus, state }, clause) => {
    if (isQualifier(statement, clause) || namesAnother(statement, clause)) return false;
    const isHere = (term: Term): boolean => says(text, term) || says(label, term);
    if (record && hasOwnRow && !isOwnRow(statement, record) && !names.every(isHere)) return false;
    const isInRow = (term: Term): boolean => isHere(term) || says(record, term);
    const isBare = !aroundState(statement, clause).before.some((word) => isForeign(statement, word));
    return subject.every((term) => {
      if (isInRow(term)) return true;
      if (STATUS_NOUNS.has(term.word.text))
        return isStatus && isBare && state !== "passed" && (subject.length > 1 || !record);
      if (CATEGORY_NOUNS.has(term.word.singular) && names.some(isInRow)) return says(kinds, term);
      return !record && (isBare || term.exact !== undefined) && (entitles(page.heading, term) || entitles(near, term));
    });
  };
}
