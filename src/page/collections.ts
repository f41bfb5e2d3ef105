import {
  countsRows,
  fold,
  matcherFor,
  namesRows,
  namesTotal,
  ordinalOf,
  parseNumber,
  parseTally,
  STILL_LOADING,
  saysAllOf,
  saysNone,
  type Tally,
  type Term,
  termsOf,
  VAGUE_NOUNS,
} from "../language/index.js";
import { isChrome } from "./queries.js";
import type { Collection, OtherRow, PageContent, Passage, Row } from "./snapshot.js";

// Which rows are records, how many the page says that there are, and which tables cannot be the one asked for.

const LONGEST_TITLE = 80;

const nameOf = ({ title, name }: Collection): string => title?.text ?? name;

const namingTerms = (what: string): Term[] =>
  termsOf(what).filter(({ word }) => word.weight === 1 && !VAGUE_NOUNS.has(word.singular));

/** A column with no header goes by its place. */
export const isUnnamedColumn = (name: string): boolean => /^column \d+$/.test(name);

/** A row that is loading, or is blank in a grid, stands for a record that has not been seen. */
export const standsForRecord = ({ text, index, header }: OtherRow): boolean =>
  !header && (text ? STILL_LOADING.test(fold(text)) : index !== undefined);

function figureIn(cell = ""): number | undefined {
  try {
    return parseNumber(cell);
  } catch {
    return undefined;
  }
}

/** A customer may be called Total, so the row must also be laid out as a total, or add up as one. */
function isTotal({ cells }: Row, above: Row[], groupStart: number, isLast: boolean): boolean {
  const label = cells.find(Boolean) ?? "";
  const named = above.length > 0 && namesTotal(label);
  if (!named || cells.some((cell) => cell !== label && cell !== "mixed" && /\p{L}{4}/u.test(cell))) return false;
  if (cells.filter((cell) => cell === label).length > 1) return true;
  const group = above.slice(groupStart);
  const sums = cells.flatMap((cell, at) => {
    const figure = cell === label ? undefined : figureIn(cell);
    const sumOf = (rows: Row[]): number => rows.reduce((sum, row) => sum + (figureIn(row.cells[at]) ?? 0), 0);
    return figure ? [above, group].map((rows) => ({ over: figure - sumOf(rows), rows: rows.length })) : [];
  });
  if (sums.some(({ over, rows }) => Math.abs(over) < 0.011 && (rows > 1 || named === "only"))) return true;
  const hasGap = cells.some((cell, at) => !cell && above.every((row) => row.cells[at]));
  // The last row of one page may sum them all.
  return named === "only" && (hasGap || /.total|:$/i.test(label) || (isLast && sums.some(({ over }) => over > 0)));
}

/** Sets aside totals, and a lone row that says that there are none. */
export function withRecordsOnly(collection: Collection): Collection {
  const { rows, name, otherRows = [] } = collection;
  const hasHeaders = otherRows.some(({ header }) => header);
  const records: Row[] = [];
  const others: Row[] = [];
  let groupStart = 0;
  rows.forEach((row, at) => {
    const isNote = rows.length === 1 && row.cells.filter(Boolean).length === 1 && saysNone(row.text, name);
    // Tax and shipping stand between a subtotal and the total, laid out as they are.
    const last = others.at(-1);
    const follows = last && last === rows[at - 1] && last.cells[0] === last.cells[1] && row.cells[0] === row.cells[1];
    if (isNote || follows || (hasHeaders && isTotal(row, records, groupStart, at === rows.length - 1))) {
      others.push(row);
      groupStart = records.length;
    } else records.push(row);
  });
  return others.length > 0 ? { ...collection, rows: records, otherRows: [...otherRows, ...others] } : collection;
}

/**
 * What the page says of a list's length, given how many records its page holds. A count that could be another list's,
 * or of something else, is believed only when it agrees with that number.
 */
export function talliesOf(list: Collection, what: string, seen: { records: number; paged: boolean }): Tally[] {
  const subject = [what, list.name, ...list.columns].join(" ");
  return (list.notes ?? []).flatMap(({ text, own }) => {
    const tally = parseTally(text);
    if (!tally || tally.total < tally.upTo) return [];
    const { form, shown, noun, announced } = tally;
    const ofRows = namesRows(noun, subject);
    const agrees = shown === seen.records;
    const believed = {
      range: agrees || (own && ofRows && (shown ?? 0) > seen.records),
      share: agrees ? announced || (ofRows && (noun !== "" || seen.paged)) : own && announced && ofRows,
      total: own && ofRows && (seen.paged || countsRows(noun)),
      title: seen.paged && text === list.name,
      pages: own,
    };
    return believed[form] ? tally : [];
  });
}

/** Another part of a list that is split under sub-headings, where `what` names the whole and not just this part. */
export function otherPartOf(list: Collection, what: string, { collections }: PageContent): Collection | undefined {
  const over = (one: Collection): string => (one.headings ?? []).filter((line) => line !== nameOf(one)).join(" | ");
  const terms = namingTerms(what);
  const isNamed = saysAllOf(what, nameOf(list)) || terms.some(({ word }) => ordinalOf(word));
  if (isNamed || list.columns.length < 2) return undefined;
  const match = matcherFor(terms);
  const own = match(nameOf(list));
  return collections.find(
    (other) =>
      other.kind === list.kind &&
      other.rows.length > 0 &&
      !isChrome(other) &&
      other.columns.join() === list.columns.join() &&
      nameOf(other) !== nameOf(list) &&
      over(other) === over(list) &&
      match(`${over(other)} | ${nameOf(other)}`).cover > 0 &&
      own.found.every((level, at) => level <= (match(nameOf(other)).found[at] ?? 0)),
  );
}

/**
 * The collections that `what` may mean. Where the page has a heading for just that, with no table or list under it,
 * one under another heading is not it. `none` is that heading, when the page also says that there is nothing to list.
 */
export function collectionsFor(what: string, page: PageContent): { possible: Collection[]; none?: Passage } {
  const { collections } = page;
  const terms = namingTerms(what);
  if (terms.length === 0) return { possible: collections };
  const match = matcherFor(terms);
  const hasAll = (text: string): boolean => match(text).found.every(Boolean);
  const addsNothing = (text: string): boolean =>
    match(text).cover > 0 && match(text).spare.every((word) => word.numeric || VAGUE_NOUNS.has(word.singular));

  const linesOver = (one: Collection): string[] => [nameOf(one), one.name, ...(one.headings ?? [])];
  const titles = new Set(collections.flatMap(({ title }) => title?.peers ?? []));

  let possible = collections;
  let none: Passage | undefined;
  const texts = page.passages.filter(
    (passage) =>
      /^(heading|text|notice)$/.test(passage.kind) && passage.text.length <= LONGEST_TITLE && !isChrome(passage),
  );
  texts.forEach((passage, at) => {
    const { text } = passage;
    if (match(text).cover === 0) return;
    const isTitle = passage.kind === "heading" || titles.has(text);
    const below = texts[at + 1]?.text ?? "";
    // A label over a 0 is a figure on a dashboard.
    const isEmpty = addsNothing(text)
      ? /\p{L}/u.test(below) && saysNone(below, what)
      : hasAll(text) && saysNone(text, what);
    const isBare =
      isTitle &&
      addsNothing(text) &&
      !collections.some((one) => !isChrome(one) && linesOver(one).some((line) => line.includes(text)));
    if (!isEmpty && !isBare) return;
    const repeats = (other: string): boolean =>
      match(text).found.every((level, term) => !level || match(other).found[term]);
    // A heading further up heads the empty section as well, so it speaks only for words that the section lacks.
    const mayBeMeant = (one: Collection): boolean =>
      hasAll(text)
        ? repeats(nameOf(one)) && (addsNothing(nameOf(one)) || !isEmpty)
        : repeats(linesOver(one).join(" | ")) || (addsNothing(nameOf(one)) && nameOf(one) !== page.heading);
    possible = possible.filter(mayBeMeant);
    if (isEmpty && hasAll([text, page.heading, page.title].join(" | "))) none = passage;
  });
  return { possible, none };
}
