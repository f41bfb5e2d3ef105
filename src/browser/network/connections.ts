import type { Browser, Page } from "playwright";
import { SurefootError } from "../../util/index.js";
import { ask, askThisDocument, sessionOf } from "../frames.js";
import { CLOSING_KEY } from "../page/protocol.js";
import type { Tabs } from "../tabs.js";
import { briefly } from "./held.js";
import type { HiddenPage } from "./hidden-page.js";

type TabState = "free" | "leaving" | "blocked";

/** The page's word that it has closed them can come a little after the key's receipt. */
const WORD_MS = 200;
/** Less than a step has by default, so that a stall is reported as what it is and not as a server that never answered. */
const CLOSE_MS = 8000;

/** Why a browser may send no commit. */
export interface CannotCommit {
  reason: string;
  hint: string;
}

export const CANNOT_COMMIT = {
  reason: "This browser cannot close its idle connections, so it could send a commit twice.",
  hint: "Set browser_path to a full Chrome, Chromium or Edge: not a headless shell, nor a wrapper that drops --enable-net-benchmarking. One at browser_endpoint must be started with that switch.",
};
const NOT_CLOSED = {
  reason: "The browser did not close its idle connections, so it could have sent a commit twice.",
  hint: "Try again. If it recurs, run: surefoot doctor",
};

/** Asks a page that has none of Surefoot's script. A task asks its own first tab instead, which costs far less. */
export async function canCloseConnections(browser: Browser): Promise<boolean> {
  const page = await browser.newPage();
  const kind = await page.evaluate("typeof self.chrome?.benchmarking?.closeConnections").finally(() => page.close());
  return kind === "function";
}

async function closeByCall(page: Page): Promise<boolean> {
  return (await askThisDocument(page.mainFrame(), "closeConnections")) === true;
}

/** Chromium sends a request again, unseen, when a reused connection drops before the reply. A new one is not retried. */
export class Connections {
  unable: CannotCommit | undefined;
  readonly #tabs: Tabs;
  readonly #openHidden: () => Promise<HiddenPage | undefined>;
  #hiddenPage: Promise<HiddenPage> | undefined;
  #disposed = false;
  #heard = (_: true): void => {};

  constructor(tabs: Tabs, openHidden: () => Promise<HiddenPage | undefined>) {
    this.#tabs = tabs;
    this.#openHidden = openHidden;
  }

  /** Asked of the first tab while it is blank, because a page that waits on a commit may answer nothing. */
  async probe(tab: Page, known: CannotCommit | undefined): Promise<void> {
    this.unable = known ?? ((await ask(tab.mainFrame(), "canCloseConnections")) === false ? CANNOT_COMMIT : undefined);
  }

  /** Throws when the browser is known to be unable to close them. */
  async checkCanClose(): Promise<void> {
    if (this.unable) throw this.#refusal();
  }

  /** Closes the task's idle connections, or gives the reason why no commit may leave. */
  async close(tab: TabState): Promise<SurefootError | undefined> {
    const closed = !this.unable && (await briefly(this.#close(tab), CLOSE_MS));
    return closed ? undefined : this.#refusal();
  }

  heardClosed(): void {
    this.#heard(true);
  }

  /** A hidden page would outlive its context. */
  async dispose(): Promise<void> {
    this.#disposed = true;
    await this.#hiddenPage?.then((hiddenPage) => hiddenPage.close()).catch(() => {});
  }

  /** From the task's tab where that can be reached, and else from a blank page. */
  async #close(tab: TabState): Promise<boolean> {
    if (tab !== "blocked" && !this.#hiddenPage) {
      const { current } = this.#tabs;
      if (await briefly(tab === "free" ? closeByCall(current) : this.#closeByKey(current))) return true;
    }
    if (this.#disposed) return false;
    this.#hiddenPage ??= this.#openAside();
    return (await this.#hiddenPage).closeConnections();
  }

  #refusal(): SurefootError {
    const { reason, hint } = this.unable ?? NOT_CLOSED;
    return new SurefootError("cannot_commit", `${reason} The commit was not sent.`, hint);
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
    return { closeConnections: () => closeByCall(page), close: async () => {} };
  }
}
