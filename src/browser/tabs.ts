import type { EventEmitter } from "node:events";
import type { BrowserContext, Dialog, Download, Page, Request } from "playwright";
import type { Effect } from "../page/index.js";
import { SurefootError } from "../util/index.js";
import { type DownloadOptions, saveDownload } from "./downloads.js";
import { askThisDocument } from "./frames.js";
import { endedQuietly, unreachable } from "./navigation.js";
import type { Progress } from "./progress.js";

/** What happened outside the documents since it was last asked for. */
interface Happenings extends Pick<Effect, "navigated" | "tab" | "dialogs" | "alerts" | "downloads"> {
  failure?: SurefootError;
}

export interface TabOptions extends DownloadOptions {
  /** Whether to accept a native `confirm`. The page stands still until this resolves. */
  onConfirm(text: string): Promise<boolean>;
  /** A person is at the window, and answers its dialogs. */
  attended?: boolean;
  /** The browser or a tab has died. */
  onFault(error: SurefootError): void;
}

const DOWNLOAD_START_MS = 3000;
const DOWNLOAD_MS = 600_000;

const nothingYet = (): Happenings => ({ navigated: false, dialogs: [], alerts: [], downloads: [] });

/** A task's tabs. The newest one that is still open is the one acted on. */
export class Tabs {
  readonly #options: TabOptions;
  readonly #context: BrowserContext;
  readonly #open: Page[] = [];
  readonly #saving = new Set<Promise<void>>();
  readonly #listening: (() => void)[] = [];
  #happenings = nothingYet();
  #wake: (() => void)[] = [];
  #downloadsBegun = 0;
  #downloadExpected = false;
  #openingAside = false;

  constructor(context: BrowserContext, options: TabOptions) {
    this.#context = context;
    this.#options = options;
    this.#on(context, "page", (page: Page) => this.#adopt(page));
    this.#on(context, "dialog", (dialog: Dialog) => void this.#answer(dialog).catch(() => {}));
    this.#on(context, "requestfailed", (request: Request) => this.#noteFailure(request));
  }

  /** Gives the open tabs to another task, and hears no more of them. */
  handOver(options: TabOptions): Tabs {
    const next = new Tabs(this.#context, options);
    for (const stop of this.#listening) stop();
    for (const page of this.#open.splice(0)) next.#adopt(page);
    return next;
  }

  get current(): Page {
    const page = this.#open.at(-1);
    if (page) return page;
    throw new SurefootError("browser_closed", "The task's last tab was closed.");
  }

  get all(): readonly Page[] {
    return this.#open;
  }

  /** A blank page in the task's context that is not one of its tabs. */
  async openAside(): Promise<Page> {
    this.#openingAside = true;
    return this.#context.newPage();
  }

  take(): Happenings {
    const happenings = this.#happenings;
    this.#happenings = nothingYet();
    this.#downloadsBegun = 0;
    return happenings;
  }

  /** Fails the action in hand. The first cause is kept. */
  fail(failure: SurefootError): void {
    this.#note({ failure: this.#happenings.failure ?? failure });
  }

  /** Resolves at the next thing that happens to any tab. */
  nextEvent(): Promise<void> {
    return new Promise((resolve) => this.#wake.push(resolve));
  }

  async finishDownloads(expected: boolean, progress: Progress): Promise<void> {
    const limit = progress.clock.now() + DOWNLOAD_START_MS;
    while ((expected || this.#downloadExpected) && this.#downloadsBegun === 0 && progress.clock.now() < limit) {
      await progress.within(this.nextEvent(), limit - progress.clock.now(), undefined);
    }
    this.#downloadExpected = false;
    if (this.#saving.size === 0) return;
    const finished = await progress.within(Promise.all(this.#saving), DOWNLOAD_MS, undefined);
    if (!finished) throw new SurefootError("download_failed", "A download did not finish in ten minutes.");
    progress.renew();
  }

  #on<Event>(source: BrowserContext | Page, name: string, listener: (event: Event) => void): void {
    const emitter = source as unknown as EventEmitter;
    emitter.on(name, listener);
    this.#listening.push(() => emitter.off(name, listener));
  }

  #note(happening: Partial<Happenings>): void {
    Object.assign(this.#happenings, happening);
    for (const wake of this.#wake.splice(0)) wake();
  }

  #adopt(page: Page): void {
    if (this.#openingAside && page.url() === "about:blank") {
      this.#openingAside = false;
      return;
    }
    if (this.#open.push(page) > 1) this.#note({ tab: "opened" });
    this.#on(page, "framenavigated", () => this.#note({ navigated: true }));
    this.#on(page, "download", (download: Download) => this.#save(download));
    this.#on(page, "crash", () => this.#options.onFault(new SurefootError("browser_crashed", "The tab crashed.")));
    this.#on(page, "close", () => {
      this.#open.splice(this.#open.indexOf(page), 1);
      this.#note({ tab: "closed" });
    });
  }

  async #answer(dialog: Dialog): Promise<void> {
    if (this.#options.attended) return;
    const text = dialog.message();
    if (dialog.type() === "beforeunload") return dialog.accept();
    if (dialog.type() === "prompt") {
      const message = `The page asked "${text}" in a native prompt, which Surefoot does not answer.`;
      this.#note({ failure: new SurefootError("native_prompt", message) });
      return dialog.dismiss();
    }
    this.#note({ dialogs: [...this.#happenings.dialogs, text] });
    if (dialog.type() === "alert") this.#note({ alerts: [...this.#happenings.alerts, text] });
    return dialog.type() === "alert" || (await this.#options.onConfirm(text)) ? dialog.accept() : dialog.dismiss();
  }

  #save(download: Download): void {
    this.#downloadsBegun++;
    const saving = saveDownload(download, this.#options)
      .then((path) => this.#note({ downloads: [...this.#happenings.downloads, path] }))
      .catch((failure: SurefootError) => this.#note({ failure }))
      .finally(() => this.#saving.delete(saving));
    this.#saving.add(saving);
    this.#note({});
  }

  #noteFailure(request: Request): void {
    if (!request.isNavigationRequest()) return;
    const failure = request.failure()?.errorText ?? "";
    const frame = this.#open.flatMap((page) => page.frames()).find((known) => isFrameOf(request, known));
    if (!endedQuietly(failure)) {
      if (!frame?.parentFrame()) this.fail(unreachable(request.url(), failure));
      return;
    }
    void this.#noteStayed(request).then(() => frame && askThisDocument(frame, "stay").catch(() => {}));
  }

  async #noteStayed(request: Request): Promise<void> {
    const status = (await request.response().catch(() => null))?.status();
    // An answer that replaces nothing is a file to save, unless it says that it is empty.
    if (status === 200) this.#downloadExpected = true;
    else if (status) this.#note({ navigated: true });
  }
}

/** A pop-up's first request is made before its frame is known, and asking for it throws. */
function isFrameOf(request: Request, frame: unknown): boolean {
  try {
    return request.frame() === frame;
  } catch {
    return false;
  }
}
