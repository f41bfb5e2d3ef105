import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContext, Frame } from "playwright";
import { type PageContent, pointedAt } from "../../page/index.js";
import { distinctBy } from "../../util/index.js";
import { openContext, pageScript } from "../context.js";
import { ask, GONE } from "../frames.js";
import { openAddress } from "../navigation.js";
import { briefly } from "../network/index.js";
import { type Gesture, RECORDER, type Recorded } from "../page/protocol.js";
import { Clock, Progress } from "../progress.js";
import { Snapshotter } from "../snapshotter.js";
import { Tabs } from "../tabs.js";
import { watchBrowserBar } from "./browser-bar.js";
import type { Moment } from "./moment.js";
import { TabStack } from "./tab-stack.js";
import { placeWindow } from "./window.js";

const LOOK_MS = 2000;
const LOOK_EVERY_MS = 250;
/** After a gesture the page is watched until it has been at rest for so many looks, or for at most so many. */
const LOOKS = { atRest: 4, most: 60 };

/** The last gesture, where it was made and when. */
type Latest = { moment: Moment; frame: Frame; at: number };

const tagOf = (id: string): string => id.split(/[eg]/)[0] ?? "";

/** A window in which a person does a chore. Nothing that they send is held. */
export class Recorder {
  readonly context: BrowserContext;
  readonly moments: Moment[] = [];
  /** Resolves when the last tab is closed. */
  readonly closed: Promise<void>;
  onChange: () => void = () => {};
  readonly #tabs: Tabs;
  readonly #snapshotter: Snapshotter;
  readonly #stack = new TabStack();
  readonly #over = new AbortController();
  /** The whole page, as it was last seen. */
  #seen: PageContent | undefined;
  #latest: Latest | undefined;
  #scriptTraverses = false;

  private constructor(context: BrowserContext, downloads: string) {
    const stop = (): void => this.#over.abort();
    this.context = context;
    this.#tabs = new Tabs(context, { downloads, attended: true, onConfirm: async () => true, onFault: stop });
    this.#snapshotter = new Snapshotter(this.#tabs);
    context.on("page", (tab) => this.#stack.opened(tab));
    this.closed = new Promise((resolve) => this.#over.signal.addEventListener("abort", () => resolve()));
    context.on("close", stop).on("page", (tab) => tab.on("close", () => this.#tabs.all.length === 0 && stop()));
  }

  static async open(
    browser: Browser,
    url: string,
    options: { storage?: object; downloads: string },
  ): Promise<Recorder> {
    const context = await openContext(browser, options);
    const recorder = new Recorder(context, options.downloads);
    await context.exposeBinding(RECORDER, ({ frame }, text: string) => recorder.#hear(JSON.parse(text), frame));
    await context.addInitScript(pageScript());
    const first = await context.newPage();
    await placeWindow(first, 0);
    await openAddress(first, url);
    const listener: Parameters<typeof watchBrowserBar>[1] = {
      onMove: (move) => recorder.#noteMove(move),
      onDialog: (dialog) => Object.assign(recorder.#latest?.moment ?? {}, { dialog, reachedOutside: true }),
    };
    context.on("page", (tab) => watchBrowserBar(tab, listener).catch(() => {}));
    await watchBrowserBar(first, listener);
    await recorder.#look();
    return recorder;
  }

  /** Waits for the person to point at something, and notes that they want it read. Ends without that if `signal` aborts. */
  async point(
    kind: "read" | "extract" | "check",
    signal: AbortSignal,
  ): Promise<"noted" | "nothing_there" | "called_off"> {
    const pointing = (on: boolean): Promise<string[] | undefined> => this.#snapshotter.pointing(on);
    let ids: string[] | undefined;
    while (!ids && !signal.aborted && !this.#over.signal.aborted) ids = await sleep(50).then(() => pointing(true));
    if (this.#over.signal.aborted) return "called_off";
    await pointing(false);
    const page = ids && (await this.#look());
    if (!ids || !page) return "called_off";
    const { id } = pointedAt<{ id: string }>(ids, kind === "extract" ? page.collections : page.passages) ?? {};
    if (!id) return "nothing_there";
    this.#add({ kind, serial: crypto.randomUUID(), page, id, selector: await this.#snapshotter.selectorOf(id) });
    return "noted";
  }

  forget(some: Moment[] = []): void {
    this.moments.splice(0, this.moments.length, ...this.moments.filter((one) => !some.includes(one)));
  }

  /** Takes a last look, if the window is still open. */
  async stop(): Promise<void> {
    if (this.#latest && !this.#over.signal.aborted) await this.#follow(this.#latest);
    this.#over.abort();
  }

  #hear(message: Recorded, frame: Frame): void {
    const momentOf = (serial?: string): Moment | undefined => this.moments.findLast((one) => one.serial === serial);
    if ("script" in message) {
      if (message.script === "closes") this.#stack.closesItself(frame.page());
      else this.#scriptTraverses = true;
      return;
    }
    if ("entered" in message) {
      const { serial, ...entered } = message.entered;
      Object.assign(momentOf(serial) ?? {}, { entered });
      return;
    }
    const { gesture, previous } = message;
    Object.assign(momentOf(previous?.serial) ?? {}, { aftermath: previous });
    this.#noteHappenings();
    this.#scriptTraverses = false;
    const moment = { ...gesture, page: this.#whole(gesture, frame) };
    this.#latest = { moment, frame, at: Date.now() };
    this.#add(moment, frame.page());
    void this.#watch(this.#latest);
  }

  #add(moment: Moment, tab = this.#tabs.current): void {
    const closings = this.#stack.moveTo(tab);
    for (let left = closings ?? 0; left > 0; left--)
      this.moments.push({ kind: "close_tab", serial: crypto.randomUUID(), page: moment.page });
    moment.isInOtherTab = closings === undefined;
    this.moments.push(moment);
    this.onChange();
  }

  #noteMove(move: Pick<Moment, "kind" | "url">): void {
    const isOwnDoing = move.kind !== "browse" && this.#scriptTraverses;
    this.#scriptTraverses = false;
    if (!this.#seen || isOwnDoing) return;
    this.#tabs.take();
    this.#latest = undefined;
    this.#add({ ...move, serial: crypto.randomUUID(), page: this.#seen });
    void this.#look();
  }

  #noteHappenings(): void {
    const { navigated, tab, downloads } = this.#tabs.take();
    if (this.#latest && (navigated || tab || downloads.length > 0)) this.#latest.moment.reachedOutside = true;
  }

  /** A gesture's own document, among the other frames as they were last seen. */
  #whole({ page: own, serial }: Gesture, frame: Frame): PageContent {
    const isTop = !frame.parentFrame();
    const seen = this.#seen?.url === frame.page().url() ? this.#seen : undefined;
    const isElsewhere = (one: { id: string; frame?: string }): boolean =>
      tagOf(one.id) !== tagOf(serial) && (!isTop || one.frame !== undefined);
    const known = new Map(seen?.controls.map((control) => [control.id, control]));
    // What a control is called inside a frame depends on the element that holds that.
    const controls = own.controls.map((control) => {
      const { region = control.region, hint = control.hint } = known.get(control.id) ?? {};
      return isTop ? control : { ...control, region, hint, frame: frame.url() };
    });
    const others = seen?.controls.filter(isElsewhere) ?? [];
    return isTop
      ? { ...own, controls: [...controls, ...others] }
      : { ...(seen ?? own), passages: own.passages, controls: [...others, ...controls] };
  }

  #progress(): Progress {
    return new Progress(new Clock(), this.#over.signal, LOOK_MS);
  }

  async #look(): Promise<PageContent | undefined> {
    const page = await this.#snapshotter.snapshotWithText(this.#progress()).catch(() => undefined);
    this.#seen = page ?? this.#seen;
    return page;
  }

  /** Adds to a moment what has come of it by now, unless another has begun. */
  async #follow(latest: Latest): Promise<"busy" | "at_rest"> {
    const { moment, frame, at } = latest;
    const aftermath = await briefly(ask(frame, "aftermath"));
    const rest = await this.#look();
    const reaction =
      moment.kind === "edit"
        ? undefined
        : await this.#snapshotter.reaction(at, [], this.#progress()).catch(() => undefined);
    if (latest !== this.#latest) return "at_rest";
    this.#noteHappenings();
    if (aftermath !== GONE && aftermath?.serial === moment.serial) moment.aftermath = aftermath;
    moment.rest = rest ?? moment.rest;
    moment.messages = distinctBy([...(moment.messages ?? []), ...(reaction?.messages ?? [])], ({ text }) => text);
    this.onChange();
    return !rest || rest.busy ? "busy" : "at_rest";
  }

  async #watch(latest: Latest): Promise<void> {
    for (let [looks, atRest] = [0, 0]; looks < LOOKS.most && atRest < LOOKS.atRest; looks++) {
      await sleep(LOOK_EVERY_MS, undefined, { ref: false });
      if (latest !== this.#latest || this.#over.signal.aborted) return;
      atRest = (await this.#follow(latest)) === "at_rest" ? atRest + 1 : 0;
    }
  }
}
