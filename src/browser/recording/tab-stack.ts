import type { Page } from "playwright";

/** The tabs as a replay would have them. It acts on the newest, so it reaches an older one only by closing those after it. */
export class TabStack {
  readonly #tabs: Page[] = [];

  opened(tab: Page): void {
    // A tab that the person opens by hand is not there in a replay, and one that only starts a download closes again.
    if (tab.url().startsWith("http") || (tab.url() === "about:blank" && !tab.isClosed())) this.#tabs.push(tab);
  }

  /** It will do so in a replay too. */
  closesItself(tab: Page): void {
    if (this.#tabs.includes(tab)) this.#tabs.splice(this.#tabs.indexOf(tab), 1);
  }

  /** How many tabs a replay must close to be on this one. Undefined if it cannot get there. */
  moveTo(tab: Page): number | undefined {
    const at = this.#tabs.indexOf(tab);
    const left = at < 0 ? undefined : this.#tabs.splice(at + 1);
    return left?.filter((one) => !one.isClosed() || one.url().startsWith("http")).length;
  }
}
