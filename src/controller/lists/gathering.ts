import { spansIn, type ValueKind } from "../../language/index.js";
import { type Collection, type Row, standsForRecord } from "../../page/index.js";
import { numbered, SurefootError } from "../../util/index.js";

/** More rows than this are refused rather than cut short. */
const MOST_ROWS = 100_000;
/** Pixels by which one row's place may differ between two looks. */
const DRIFT = 2;
const MEASURES: ValueKind[] = ["money", "percent", "date", "time"];

/** A column, or a part of one that can be asked for by name. */
export interface Source {
  key: string;
  name: string;
  /** For a part, the key of the column that holds it, which is "" when it is in none. */
  partOf?: string;
}

interface Taken extends Pick<Row, "index" | "top"> {
  text: string;
  values: Map<string, string>;
  /** It was taken from an earlier page too, as happens when a new row pushes the others along. */
  repeats?: boolean;
}

const textOf = ({ cells }: Row): string => cells.join("\t");

export const contentOf = ({ rows }: Collection): string => rows.map((row) => `${row.index} ${textOf(row)}`).join("\n");

const isIndexed = (rows: Pick<Row, "index">[]): boolean =>
  rows.every(({ index }) => index !== undefined) && new Set(rows.map(({ index }) => index)).size === rows.length;

/** One of its cells tells it from every other row of these pages. Two records may well share a sum or a date. */
function isIdentified({ values }: Taken, pages: Taken[][]): boolean {
  const isMeasure = (cell: string): boolean =>
    /^\W*[\d,. ]+[.,]\d\d\W*$/.test(cell) || spansIn(cell).some(({ kind }) => MEASURES.includes(kind));
  const isKey = (key: string, page: Taken[]): boolean =>
    new Set(page.flatMap((row) => row.values.get(key) ?? [])).size === page.length;
  return (
    pages.some(({ length }) => length > 1) &&
    [...values].some(([key, cell]) => !isMeasure(cell) && pages.every((page) => isKey(key, page)))
  );
}

/** Takes in successive views of one list, as it is scrolled and its pages are turned. */
export class Gathering {
  view: Collection;
  /** How often the page has been turned, or the list extended. */
  turns = 0;
  /** The records of each page. */
  readonly #pages: Taken[][] = [[]];
  readonly #sources = new Map<string, Source & { place: number }>();
  /** The rows that are no records, by index or else by text. */
  readonly #others = new Set<number | string>();
  /** Scrolling has drawn other rows, on this page and on any. */
  #scrolled = false;
  #isVirtual = false;

  constructor(first: Collection) {
    this.view = first;
    this.#take(first, 0);
  }

  get #page(): Taken[] {
    return this.#pages.at(-1) as Taken[];
  }

  get pages(): number {
    return this.#pages.length;
  }

  get onThisPage(): number {
    return this.#page.length;
  }

  get size(): number {
    return this.#pages.reduce((sum, page) => sum + page.filter(({ repeats }) => !repeats).length, 0);
  }

  /** How many rows were seen that `aria-rowcount` counts, and that are no records. */
  get otherRows(): number {
    const headerIsUndrawn = this.#pages[0]?.[0]?.index === 2 && this.#others.size === 0;
    return this.view.kind === "table" ? this.#others.size + Number(headerIsUndrawn) : 0;
  }

  get records(): Map<string, string>[] {
    return this.#pages.flat().flatMap(({ values, repeats }) => (repeats ? [] : values));
  }

  get sources(): Source[] {
    const all = [...this.#sources.values()].sort((one, other) => one.place - other.place);
    const names = numbered(all.map(({ name }) => name));
    return all.map((source, at) => ({ ...source, name: names[at] as string }));
  }

  /** A row that scrolling should have drawn, and did not. */
  get skippedRow(): number | undefined {
    const page = this.#page;
    if (!this.#scrolled || !isIndexed(page)) return undefined;
    const seen = new Set([...page.map(({ index }) => index), ...this.#others]);
    for (let index = page[0]?.index ?? 0; index < (page.at(-1)?.index ?? 0); index++)
      if (!seen.has(index)) return index;
    return undefined;
  }

  /** The earlier page, counted from 1, that a view begins just as. */
  repeatedPage({ rows }: Collection): number | undefined {
    const repeats = (page: Taken[]): boolean =>
      rows.length > 0 &&
      (this.#isVirtual ? rows.length <= page.length : rows.length === page.length) &&
      rows.every((row, at) => textOf(row) === page[at]?.text && row.index === page[at]?.index);
    return this.#pages.findIndex(repeats) + 1 || undefined;
  }

  /** A list that is extended repeats the rows already taken. A new page does not. */
  turned(view: Collection): void {
    this.turns++;
    const before = this.view.rows;
    const start = this.#scrolled ? this.#startOf(view) : 0;
    const isExtended = this.#scrolled
      ? start !== undefined &&
        start + view.rows.length > this.#page.length &&
        (start > 0 || view.rows.length > before.length)
      : before.length < view.rows.length && before.every((row, at) => textOf(row) === textOf(view.rows[at] as Row));
    if (!isExtended) {
      this.#pages.push([]);
      this.#scrolled = false;
    }
    this.#take(view, isExtended ? (start ?? 0) : 0);
  }

  scrolled(view: Collection): void {
    const page = this.#page;
    const [first] = view.rows;
    if (!first) {
      if (page.length === 0) this.#take(view, 0);
      return;
    }
    this.#scrolled ||= page.length > 0 && contentOf(view) !== contentOf(this.view);
    this.#isVirtual ||= this.#scrolled;
    const indexed = isIndexed(page) && isIndexed(view.rows);
    // Scrolling begins by going to the top.
    if (!indexed && (first.top ?? 0) <= (page[0]?.top ?? 0) + DRIFT && this.#startOf(view) !== 0) page.length = 0;
    const start = indexed ? "by_index" : page.length === 0 ? 0 : (this.#startOf(view) ?? this.#placeOf(first));
    if (start === undefined)
      throw new SurefootError(
        "incomplete",
        `The list changed as it was scrolled, so rows after the first ${this.size} may have been missed.`,
        "Narrow it with a filter, or use the site's export.",
      );
    this.#take(view, start);
  }

  /** Where a view's rows repeat this page's. Rows can be identical, so of several such places the nearest is taken. */
  #startOf({ rows }: Collection): number | undefined {
    const page = this.#page;
    const texts = rows.map(textOf);
    const distance = (at: number): number => Math.abs((page[at]?.top ?? 0) - (rows[0]?.top ?? 0));
    return [...page.keys()]
      .filter((at) => page[at]?.text === texts[0])
      .sort((one, other) => distance(one) - distance(other))
      .find((start) => texts.every((text, at) => (page[start + at]?.text ?? text) === text));
  }

  /** For rows whose text has changed, or that begin just where the last view ended. */
  #placeOf({ top = 0 }: Row): number | undefined {
    const tops = this.#page.map((row) => row.top ?? 0);
    const level = tops.findIndex((other) => Math.abs(other - top) <= DRIFT);
    const [before = 0, last = 0] = tops.slice(-2);
    return level >= 0 ? level : top > last && top - last < 1.5 * (last - before) ? tops.length : undefined;
  }

  #take(view: Collection, start: number | "by_index"): void {
    const { columns, places, rows, otherRows = [] } = view;
    const page = this.#page;
    const offer = (key: string, name: string, place: number, partOf?: string): string => {
      if (!this.#sources.has(key)) this.#sources.set(key, { key, name, place, partOf });
      return key;
    };
    const keys = columns.map((name, at) =>
      offer(places && places[at] !== places[at - 1] ? `#${places[at]}` : name, name, places?.[at] ?? 0),
    );
    const byIndex = new Map(start === "by_index" ? page.map((row, at) => [row.index, at]) : []);
    rows.forEach((row, at) => {
      const place = start === "by_index" ? (byIndex.get(row.index) ?? page.length) : start + at;
      // A grid that draws only some columns shows the same row again with others.
      const values = (places && page[place]?.values) || new Map<string, string>();
      row.cells.forEach((cell, column) => {
        if (cell) values.set(keys[column] as string, cell);
      });
      for (const { column = -1, name, text } of row.parts ?? [])
        values.set(offer(`${keys[column]}\n${name}`, name, Infinity, keys[column] ?? ""), text);
      page[place] = { text: textOf(row), index: row.index, top: row.top, values };
    });
    if (start === "by_index") page.sort((one, other) => (one.index ?? 0) - (other.index ?? 0));
    // Only the end of one page can be pushed onto the start of the next.
    const before = this.#pages.at(-2) ?? [];
    const pushed = before.slice(before.findLastIndex(({ text }) => text === page[0]?.text));
    const isPushed = pushed.every(({ text }, at) => text === page[at]?.text);
    for (const [at, row] of page.entries())
      row.repeats = isPushed && at < pushed.length && isIdentified(row, [before, page]);
    // A row that is blank or still loading stands for a record that has not been seen.
    for (const [at, other] of otherRows.entries())
      if (!standsForRecord(other)) this.#others.add(other.index ?? `${at} ${other.text}`);
    for (const { index } of rows) if (index !== undefined && this.#pages.length === 1) this.#others.delete(index);
    if (this.size > MOST_ROWS)
      throw new SurefootError("too_large", `The list has more than ${MOST_ROWS} rows, which is the limit.`);
    this.view = view;
  }
}
