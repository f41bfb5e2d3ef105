import { saysLoadFailed } from "../../language/index.js";
import { type Collection, type PageContent, pagerOn, type Row, redact, standsForRecord } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import type { StepContext } from "../context.js";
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
  #page: PageContent;

  constructor(context: StepContext, { chosen, page }: Chosen<Collection>, step: { what: string; next?: string }) {
    this.gathering = new Gathering(chosen);
    this.#context = context;
    this.#count = new Count(this.gathering, context.values.fill(step.what), step.next !== undefined);
    this.#pager = step.next ? new Pager(context, step.next) : undefined;
    this.#otherNames = new Set(page.collections.map(({ name }) => name));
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
  }

  async readOtherPages(): Promise<void> {
    while (await this.#turnPage()) await this.readPage();
    // The last rows of an endless list may wait on a timer.
    while (this.#count.shortfall && (await this.#context.page.settle("timers")) && (await this.#takeScrolled()))
      await this.readPage();
    const { shortfall, beganLate } = this.#count;
    const pager = pagerOn(this.#page);
    if (!shortfall) {
      if (pager && !this.#pager && !this.#count.atEnd)
        this.#context.report.note(`Only this page of the list was read. To go on, write: next: ${pager.label}`);
      return;
    }
    const hint = beganLate
      ? "Go to the list's first page before this step."
      : this.#pager
        ? "Check that next names the control that turns this list's page."
        : pager
          ? `To turn its pages, write: next: ${pager.label}`
          : "Name the control that shows more rows with next, or narrow the list with a filter.";
    throw new SurefootError("incomplete", `Only ${this.gathering.size} rows could be read, and ${shortfall}.`, hint);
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
