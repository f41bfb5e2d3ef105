import type { Page } from "playwright";
import { messageOf, SurefootError } from "../../util/index.js";
import { askThisDocument, GONE, sessionOf } from "../frames.js";
import { CLOSING_KEY } from "../page/protocol.js";
import type { Tabs } from "../tabs.js";
import { briefly } from "./held.js";
import type { HiddenPage } from "./hidden-page.js";

/** The page's word that it has closed them can come a little after the key's receipt. */
const WORD_MS = 200;

async function closeByCall(page: Page): Promise<boolean> {
  return (await askThisDocument(page.mainFrame(), "closeConnections")) !== GONE;
}

/** Chromium sends a request again, unseen, when a reused connection drops before the reply. A new one is not retried. */
export class Connections {
  readonly #tabs: Tabs;
  readonly #openHidden: () => Promise<HiddenPage | undefined>;
  #hiddenPage: Promise<HiddenPage> | undefined;
  #disposed = false;
  #heard = (_: true): void => {};

  constructor(tabs: Tabs, openHidden: () => Promise<HiddenPage | undefined>) {
    this.#tabs = tabs;
    this.#openHidden = openHidden;
  }

  /** Throws when the browser is known to be unable to close them. */
  async checkCanClose(): Promise<void> {}

  /** Closes the task's idle connections, or gives the reason why no commit may leave. */
  close(tab: "free" | "leaving" | "blocked"): Promise<SurefootError | undefined> {
    return this.#close(tab).then(
      () => undefined,
      (error) => new SurefootError("cannot_commit", `The commit was not sent. ${messageOf(error)}.`),
    );
  }

  /** From the task's tab where that can be reached, and else from a blank page. */
  async #close(tab: "free" | "leaving" | "blocked"): Promise<void> {
    if (tab !== "blocked" && !this.#hiddenPage) {
      const { current } = this.#tabs;
      if (await briefly(tab === "free" ? closeByCall(current) : this.#closeByKey(current))) return;
    }
    if (this.#disposed) return;
    this.#hiddenPage ??= this.#openAside();
    await (await this.#hiddenPage).closeConnections();
  }

  heardClosed(): void {
    this.#heard(true);
  }

  /** A hidden page would outlive its context. */
  async dispose(): Promise<void> {
    this.#disposed = true;
    await this.#hiddenPage?.then((hiddenPage) => hiddenPage.close()).catch(() => {});
  }

  async #closeByKey(tab: Page): Promise<true | undefined> {
    const heard = new Promise<true>((resolve) => {
      this.#heard = resolve;
    });
    await (await sessionOf(tab)).send("Input.dispatchKeyEvent", { type: "keyUp", key: CLOSING_KEY });
    return briefly(heard, WORD_MS);
  }

  async #openAside(): Promise<HiddenPage> {
    const hidden = await this.#openHidden();
    if (hidden) return hidden;
    const page = await this.#tabs.openAside();
    return { closeConnections: async () => void (await closeByCall(page)), close: async () => {} };
  }
}
