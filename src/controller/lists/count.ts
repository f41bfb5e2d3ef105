import { fold, hasPhrase, type Tally, turnsPage } from "../../language/index.js";
import { type Control, isSearchBox, isUsable, type PageSnapshot, pagerOn, talliesOf } from "../../page/index.js";
import type { Gathering } from "./gathering.js";

/** It is set to what every row says. A round number of rows may still be only the first page of those that match. */
function isFilter(control: Control, { size, view: { rows } }: Gathering): boolean {
  const { value, label, checked, current, options, row, column } = control;
  const setting = checked || current ? label : value;
  if (!setting || !/\p{L}/u.test(setting) || column || (row && options) || (size >= 10 && size % 5 === 0)) return false;
  if (options ? value === options[0] : control.role === "link") return false;
  const matches = (cell: string): boolean =>
    control.role === "textbox"
      ? fold(cell).includes(fold(setting))
      : hasPhrase(cell, setting) && hasPhrase(setting, cell);
  return rows.length > 0 && rows.every(({ cells }) => cells.some(matches));
}

/** "Showing 3 of 43" under a search or a filter that is set, with no way to more rows, tells how many matched. */
function countsMatches({ form, shown }: Tally, gathering: Gathering, { controls }: PageSnapshot): boolean {
  return (
    form === "share" &&
    shown === gathering.size &&
    controls.some((control) => (isSearchBox(control) && control.value) || isFilter(control, gathering)) &&
    !controls.some((control) => isUsable(control) && turnsPage(control.label))
  );
}

/** What the page says of a list's length, held against the rows taken. */
export class Count {
  readonly #gathering: Gathering;
  readonly #what: string;
  readonly #turnsPages: boolean;
  /** As last stated, since a list may grow or shrink while it is read, and its last page may state nothing. */
  #tallies: Tally[] = [];
  /** How far a pager had come on the last page that said so, less the pages taken by then. */
  #pagesBefore = 0;

  constructor(gathering: Gathering, what: string, turnsPages: boolean) {
    this.#gathering = gathering;
    this.#what = what;
    this.#turnsPages = turnsPages;
  }

  #stated(paged: boolean): Tally[] {
    return talliesOf(this.#gathering.view, this.#what, { records: this.#gathering.onThisPage, paged });
  }

  /** The page holds just as many rows as it says, so scrolling it can bring no more. */
  get pageIsWhole(): boolean {
    const { onThisPage, view } = this.#gathering;
    return (
      this.#turnsPages &&
      !view.places &&
      this.#stated(true).some(({ form, shown }) => form === "range" && shown === onThisPage)
    );
  }

  /** The page has said just how long the list is, which outweighs a Next that leads nowhere. */
  get isStated(): boolean {
    return this.#tallies.some(({ rough }) => !rough);
  }

  /** The page says that it is the last. */
  get atEnd(): boolean {
    return this.#tallies.some(({ upTo, total, rough }) => upTo === total && !rough);
  }

  /** To be called once each page has been read through. */
  update(page: PageSnapshot): void {
    const stated = this.#stated(this.#turnsPages || pagerOn(page) !== undefined);
    if (stated.length > 0) this.#tallies = stated.filter((tally) => !countsMatches(tally, this.#gathering, page));
    const place = stated.find(({ form }) => form === "pages");
    if (place && this.#gathering.turns === 0) this.#pagesBefore = place.upTo - 1;
  }

  /** What shows that rows are missing, as the end of a sentence. */
  get shortfall(): string | undefined {
    const { size, turns, view, otherRows, skippedRow } = this.#gathering;
    const isShort = ({ form, total, rough, upTo }: Tally): boolean => {
      if (form === "pages") return this.#pagesBefore > 0 || Math.max(upTo, turns + 1) < total;
      return size < (rough && turns > 0 ? upTo : total);
    };
    const tally = this.#tallies.find(isShort);
    if (tally) return `the page says "${tally.text}"`;
    if (size + otherRows < (view.rowCount ?? 0)) return `the list declares ${(view.rowCount ?? 0) - otherRows}`;
    return skippedRow === undefined ? undefined : `its row ${skippedRow} was never drawn`;
  }

  /** The list was not on its first page to begin with. */
  get beganLate(): boolean {
    const { size } = this.#gathering;
    return (
      this.#pagesBefore > 0 ||
      this.#tallies.some(({ form, upTo, shown }) => form === "range" && upTo > size && shown !== upTo)
    );
  }
}
