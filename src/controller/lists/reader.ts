import { END_OF_LIST, fold, OBJECTION, saysLoadFailed, saysNone, THIS_PAGE } from "../../language/index.js";
import {
  type Collection,
  isChrome,
  otherPartOf,
  type PageContent,
  pagerOf,
  type Row,
  redact,
  signOfMore,
  signOfWithheld,
  standsForRecord,
} from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import type { StepContext } from "../context.js";
import { awaitData } from "../outcome/data.js";
import { sameCollection } from "../resolver/collections.js";
import type { Chosen } from "../resolver/content.js";
import { Count } from "./count.js";
import { contentOf, Gathering } from "./gathering.js";
import { Pager } from "./pager.js";

/** The last row that is drawn in its turn. A grid also draws its pinned and focused rows, wherever they belong. */
function lastInTurn(rows: Row[]): Row | undefined {
  const breaks = (row: Row, at: number): boolean =>
    at >= rows.length >> 1 && (rows[at + 1]?.index ?? 0) > (row.index ?? Infinity) + 2;
  return rows.find(breaks) ?? rows.at(-1);
}

/** What a table shows in place of rows that have not come: a note, or a grid's blank rows. */
function placeholderIn({ rows, otherRows = [] }: Collection): { text: string } | undefined {
  return rows.length > 0
    ? undefined
    : otherRows.find((row) => standsForRecord(row) || (!row.header && saysLoadFailed(row.text)));
}

/** Reads one list to its end, by scrolling it and turning its pages, and fails if the page says that there is more. */
export class ListReader {
  readonly gathering: Gathering;
  readonly #context: StepContext;
  readonly #count: Count;
  readonly #pager: Pager | undefined;
  readonly #otherNames: Set<string>;
  readonly #what: string;
  /** The step asks for no other page. */
  readonly #isOnePage: boolean;
  readonly #firstPage: PageContent;
  #page: PageContent;
  /** What showed, on any of its pages, that rows were held back. */
  #withheld: string | undefined;

  constructor(context: StepContext, { chosen, page }: Chosen<Collection>, step: { what: string; next?: string }) {
    this.gathering = new Gathering(chosen);
    this.#context = context;
    this.#what = context.values.fill(step.what);
    const part = otherPartOf(chosen, this.#what, page);
    if (part)
      throw new SurefootError(
        "ambiguous",
        `"${this.#what}" is split under headings such as ${quotedList([chosen, part].map(({ title, name }) => title?.text ?? name))}.`,
        "Take each part in a step of its own, and name its heading.",
      );
    this.#isOnePage = THIS_PAGE.test(step.what) && !step.next;
    this.#count = new Count(this.gathering, this.#what, step.next !== undefined);
    this.#pager = step.next ? new Pager(context, step.next) : undefined;
    this.#otherNames = new Set(page.collections.map(({ name }) => name));
    this.#firstPage = page;
    this.#page = page;
  }

  /** A virtual or endless list draws its rows only as they are scrolled to. */
  async readPage(): Promise<void> {
    const { page } = this.#context;
    if (placeholderIn(this.gathering.view))
      await page.until(
        async () => (await this.#takeScrolled()) || (placeholderIn(this.gathering.view) ? undefined : true),
      );
    const placeholder = placeholderIn(this.gathering.view);
    if (placeholder)
      throw new SurefootError(
        "incomplete",
        `The list shows ${placeholder.text ? `"${placeholder.text}"` : "blanks"} in place of its rows.`,
      );
    let restart = true;
    while (!this.#count.pageIsWhole) {
      const id = lastInTurn(this.gathering.view.rows)?.opener;
      if (!id || !(await page.session.scrollOn({ restart, within: { id } }, page.progress))) break;
      restart = false;
      if (!(await page.settle()).drew && !page.progress.expired) continue;
      if (!(await this.#takeScrolled()) && page.progress.expired) break;
    }
    this.#count.update(this.#page);
    this.#withheld ??= signOfWithheld(this.gathering.view, this.#what, this.#page) ?? this.#lostPage;
  }

  /** The list offered another page, which has no rows and does not say that there are none. */
  get #lostPage(): string | undefined {
    const { onThisPage, pages } = this.gathering;
    if (onThisPage > 0 || pages === 1 || this.#count.isStated) return undefined;
    const texts = this.#page.passages.map(({ text }) => text);
    const isEnd = texts.some((text) => /\p{L}/u.test(text) && saysNone(text, `${this.#what} more`));
    return isEnd && !this.#page.notices.some(saysLoadFailed) ? undefined : `its page ${pages} came back empty`;
  }

  /** An error or a refusal that came up with the last rows may be why no more are offered. */
  get #cutOff(): string | undefined {
    const { turns, view } = this.gathering;
    if (turns === 0 || this.#count.isStated) return undefined;
    const shapeOf = (text: string): string => fold(text).replace(/\d+/g, "0");
    const known = new Set(this.#firstPage.passages.map(({ text }) => shapeOf(text)));
    const objects = (text: string): boolean =>
      saysLoadFailed(text) || (OBJECTION.test(fold(text)) && !END_OF_LIST.test(fold(text)));
    const said = this.#page.passages.find(
      (one) =>
        (one.kind === "text" || one.kind === "notice") &&
        one.state !== "caption" &&
        !known.has(shapeOf(one.text)) &&
        objects(one.text) &&
        (one.kind === "notice" || !(one.row || isChrome(one))) &&
        !view.rows.some(({ text }) => text.includes(one.text)),
    );
    return said && `its last page says "${said.text}"`;
  }

  async readOtherPages(): Promise<void> {
    if (this.#isOnePage) return;
    while (await this.#turnPage()) await this.readPage();
    // The last rows of an endless list may wait on a timer.
    while (this.#count.shortfall && (await this.#context.page.settle("timers")) && (await this.#takeScrolled()))
      await this.readPage();
    const { beganLate } = this.#count;
    const pager = pagerOf(this.gathering.view, this.#what, this.#page);
    this.#withheld ??= this.#cutOff;
    const shortfall = this.#signOfMore;
    if (!shortfall) return;
    const hint = beganLate
      ? "Go to the list's first page before this step."
      : shortfall === this.#withheld
        ? 'Bring all the rows into view before this step. For these rows alone, add "on this page".'
        : this.#pager
          ? "Check that next names the control that turns this list's page."
          : pager
            ? `To turn its pages, write: next: ${pager.label}. For these rows alone, add "on this page".`
            : "Name the control that shows more rows with next, or narrow the list with a filter.";
    throw new SurefootError("incomplete", `Only ${this.gathering.size} rows could be read, and ${shortfall}.`, hint);
  }

  /** The list with all its rows drawn at once, as it must be for one of them to be chosen and pressed. */
  async readInView(): Promise<Collection> {
    const { gathering } = this;
    await this.readPage();
    const { view, size } = gathering;
    const more =
      size > view.rows.length ? "the list draws its rows only as it is scrolled" : !this.#isOnePage && this.#signOfMore;
    if (!more) return view;
    throw new SurefootError(
      "incomplete",
      `Only ${view.rows.length} rows can be compared, and ${more}.`,
      'Show all the rows or narrow them with a filter first. To choose among these alone, as after sorting, add "on this page".',
    );
  }

  get #signOfMore(): string | undefined {
    const { shortfall, isStated } = this.#count;
    if (this.#withheld) return shortfall ?? this.#withheld;
    if (shortfall || isStated || this.#pager) return shortfall;
    // What the page states has been held against all the rows taken, which may be more than are in view.
    return signOfMore({ ...this.gathering.view, notes: [], rowCount: undefined }, this.#what, this.#page);
  }

  async #look(): Promise<Collection | undefined> {
    this.#page = await this.#context.page.snapshotWithText();
    return sameCollection(redact(this.#page, this.#context.values.redactor), this.gathering.view, this.#otherNames);
  }

  /** Whether anything new was drawn. */
  async #takeScrolled(): Promise<boolean> {
    const { gathering } = this;
    const view = await this.#look();
    if (!view) return false;
    const [size, before] = [gathering.size, contentOf(gathering.view)];
    gathering.scrolled(view);
    const isNew = gathering.size > size || (view.places !== undefined && contentOf(view) !== before);
    if (isNew) this.#context.page.progress.renew();
    return isNew;
  }

  async #turnPage(): Promise<boolean> {
    const { gathering } = this;
    const { page } = this.#context;
    const skipped = gathering.skippedRow !== undefined;
    if (skipped || gathering.onThisPage === 0 || (await this.#pager?.press(gathering.view)) !== "pressed") return false;
    await page.settle();
    await awaitData(page);
    const before = contentOf(gathering.view);
    const isDone = this.#count.atEnd && !this.#count.shortfall;
    const view = await page.until(async () => {
      let now = await this.#look();
      // A table is often emptied while its next page is on the way.
      if (now?.rows.length === 0) now = await page.settle("timers").then(() => this.#look());
      if (now && contentOf(now) !== before && !placeholderIn(now) && gathering.repeatedPage(now) !== gathering.pages)
        return now;
      return isDone ? "same" : undefined;
    });
    if (view === "same" || (!view && this.#count.shortfall)) return false;
    const repeated = view && gathering.repeatedPage(view);
    // Some pagers go round from the last page to the first.
    if (repeated === 1) return false;
    if (!view || repeated)
      throw new SurefootError(
        "no_effect",
        `Pressing "${this.#pager?.pressed?.label}" brought no new rows, so the list may be incomplete.`,
      );
    gathering.turned(view);
    page.progress.renew();
    return true;
  }
}
