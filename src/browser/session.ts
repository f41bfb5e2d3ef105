import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContext, Frame, Page } from "playwright";
import type { Control, Effect, Reaction } from "../page/index.js";
import type { HandInput } from "../task/index.js";
import { distinctBy, SurefootError, untilAborted } from "../util/index.js";
import { type Acted, type Action, isObstacle } from "./action.js";
import { type ContextOptions, openContext, pageScript } from "./context.js";
import { attach, choose, type } from "./fields.js";
import { ask, chainOf, GONE, goneOrThrow, sessionOf } from "./frames.js";
import { Camera, type Framing, type Picture } from "./live/camera.js";
import { give, idsAt } from "./live/hand.js";
import { storageOf } from "./login.js";
import { openAddress } from "./navigation.js";
import {
  briefly,
  type CannotCommit,
  type ContextNetwork,
  checkWorkers,
  type NetworkInterceptor,
  type NetworkOptions,
} from "./network/index.js";
import type { Obstacle, Point, WaitUntil } from "./page/protocol.js";
import { approach, DETACHED, expectedOf, orDetached, point } from "./pointer.js";
import type { Progress } from "./progress.js";
import { Snapshotter } from "./snapshotter.js";
import { type TabOptions, Tabs } from "./tabs.js";

export type SessionOptions = TabOptions & NetworkOptions & ContextOptions & { cannotCommit?: CannotCommit };

const HISTORY = { back: "goBack", forward: "goForward", reload: "reload" } as const;
const LATE_TRIES = 5;
/** Longer than any timer that is waited for. */
const HURRY_MS = 5500;
/** A task ends without waiting longer than this for its context to close. */
const CLOSE_MS = 5000;

type Watch = (closing: Promise<void>) => Promise<void>;

/** A browser context, which the rows of a batch may use one after another. */
interface Opened extends Pick<SessionOptions, "onFault"> {
  context: BrowserContext;
  interceptor: NetworkInterceptor;
  watch: Watch;
}

/** One task's use of the browser: its context, its tabs, and what it sees and does there. */
export class Session {
  readonly snapshotter: Snapshotter;
  readonly network: ContextNetwork;
  readonly camera = new Camera();
  readonly #opened: Opened;
  readonly #tabs: Tabs;
  /** Where the last action was made. */
  #frame: Frame | undefined;
  #actedAt = 0;
  /** The last action was more than the opening of an address. */
  #gaveInput = false;
  #lifted: Promise<void> | undefined;

  private constructor(opened: Opened, tabs: Tabs, network: ContextNetwork) {
    this.#opened = opened;
    this.#tabs = tabs;
    this.network = network;
    this.snapshotter = new Snapshotter(tabs);
  }

  static async open(
    browser: Browser,
    interceptor: NetworkInterceptor,
    options: SessionOptions,
    watch: Watch,
  ): Promise<Session> {
    const context = await openContext(browser, options);
    const opened = { context, interceptor, watch, onFault: options.onFault };
    context.on("close", () =>
      opened.onFault(new SurefootError("browser_crashed", "The browser closed during the task.")),
    );
    const tabs = new Tabs(context, options);
    const network = await interceptor.connect(context, tabs, options);
    await context.addInitScript(`${pageScript()}\n${options.moreScript ?? ""}`);
    const tab = await context.newPage();
    await Promise.all([network.identify(tab), network.connections.probe(tab, options.cannotCommit)]);
    return new Session(opened, tabs, network);
  }

  /**
   * Ends this task's use of the context, and leaves one blank tab. That is the first, which has the site's session
   * storage, unless an action of this task may still be under way in it.
   */
  async park({ isAtRest }: { isAtRest: boolean }): Promise<void> {
    const { context } = this.#opened;
    this.network.shut();
    const tidy = async (): Promise<true> => {
      await this.network.connections.dispose();
      const tab = (isAtRest && this.#tabs.all[0]) || (await context.newPage());
      await Promise.all(context.pages().map((page) => (page === tab ? page.goto("about:blank") : page.close())));
      return true;
    };
    if (!(await briefly(tidy(), CLOSE_MS))) throw new SurefootError("timeout", "The page could not be left.");
  }

  /** Another task's session in a parked or unused context. A parked one stays shut, so nothing that it held can leave. */
  async handOver(options: SessionOptions): Promise<Session> {
    const { context, interceptor } = this.#opened;
    const tabs = this.#tabs.handOver(options);
    const network = await interceptor.connect(context, tabs, options);
    network.contextId = this.network.contextId;
    this.network.disconnect();
    this.#opened.onFault = options.onFault;
    network.connections.unable = this.network.connections.unable;
    return new Session(this.#opened, tabs, network);
  }

  /** For a session that has yet to show a page. */
  async warmUp(): Promise<void> {
    await briefly(ask(this.#tabs.current.mainFrame(), "warmUp"));
  }

  get url(): string {
    return this.#tabs.current.url();
  }

  get isOpen(): boolean {
    return this.#tabs.all.length > 0;
  }

  /** Makes the action with real input, and waits briefly for the page to respond. */
  async act(action: Action, progress: Progress): Promise<Acted> {
    await this.#checkWorkers(progress);
    this.#gaveInput = action.gesture !== "browse";
    const control = "control" in action ? action.control : undefined;
    if (action.gesture !== "key" || control) this.#frame = control && this.snapshotter.frameOf(control.id);
    this.#lifted = undefined;
    if (action.gesture !== "hover" && action.gesture !== "scroll") {
      this.#actedAt = Date.now();
      this.network.partings = [];
    }
    // An action can close its own tab, and the input's receipt goes with it.
    const obstacle = await progress.race(this.#dispatch(action).catch(goneOrThrow));
    if (isObstacle(obstacle)) return obstacle;
    // Lifting waits for the page to be drawn, so it is begun while the next page loads.
    const tab = this.#tabs.current;
    const liftEarly = (frame: Frame): void => void (frame === tab.mainFrame() && this.#lift(tab));
    if (action.gesture === "click") tab.on("framenavigated", liftEarly);
    return this.#settle("response", progress).finally(() => tab.off("framenavigated", liftEarly));
  }

  /** The same for a person's own input. `control` is what the gate took it to be on. */
  async actByHand(input: HandInput, control: Control | undefined, progress: Progress): Promise<Effect> {
    await this.#checkWorkers(progress);
    const tab = this.#tabs.current;
    const isPress = input.kind !== "text" && input.kind !== "scroll";
    [this.#gaveInput, this.#actedAt, this.#lifted, this.network.partings] = [true, Date.now(), undefined, []];
    this.#frame = control && this.snapshotter.frameOf(control.id);
    await this.snapshotter.inEveryFrame((frame) => ask(frame, "watchHand", isPress));
    await progress.race(give(tab, input).catch(goneOrThrow));
    return this.settle("response", progress);
  }

  async stopLoading(): Promise<void> {
    await briefly(sessionOf(this.#tabs.current).then((cdp) => cdp.send("Page.stopLoading")));
  }

  idsAt(point: Point): Promise<string[]> {
    return idsAt(this.#tabs.current, point);
  }

  livePicture(framing: Framing): Promise<Picture | undefined> {
    return this.camera.shoot(this.#tabs.current, framing);
  }

  /** Waits for the page to finish what the last action began, and tells what that came to. */
  async settle(until: WaitUntil, progress: Progress): Promise<Effect> {
    const effect = await this.#settle(until, progress);
    return isObstacle(effect) ? this.settle(until, progress) : effect;
  }

  /** Runs the last action's timeouts ahead of their time. What one sends leaves no sooner than that one was due. */
  hurryTimers(progress: Progress): Promise<void> {
    const hurrying = ask(this.#activeFrame(), "hurryTimers", HURRY_MS);
    // A page that takes longer is blocked by a request that is being held.
    return this.network.holdDuring(progress.within(hurrying, 2 * HURRY_MS, undefined));
  }

  /** What the page has said since the last action. With `onNewPages`, all that is new on a page that it led to. */
  async reaction(onNewPages: boolean, progress: Progress): Promise<Reaction> {
    const { partings } = this.network;
    const earlier = onNewPages ? partings.flatMap(({ lines }) => lines) : undefined;
    const reaction = await this.snapshotter.reaction(this.#actedAt, earlier, progress);
    const left = partings.flatMap(({ messages }) => messages.map((message) => ({ ...message, gone: true })));
    return { ...reaction, messages: distinctBy([...reaction.messages, ...left], ({ text }) => text) };
  }

  /** What stands between the pointer and a control, once any hovering that it needs is done. */
  async approach(control: Control, progress: Progress): Promise<Obstacle | undefined> {
    const frame = this.snapshotter.frameOf(control.id);
    return frame ? progress.race(approach(frame, control)) : DETACHED;
  }

  /** Leaves a field, which is when pages take its value. */
  async blur(control: Control, progress: Progress): Promise<Effect> {
    const frame = this.snapshotter.frameOf(control.id);
    // Calls reach a frame in the order in which they are made, so the second need not wait for the first's answer.
    const leaving = frame && progress.race(ask(frame, "blur", control.id));
    return (await Promise.all([leaving, this.settle("response", progress)]))[1];
  }

  /** Gives the focus back to the field last typed in, if nothing else has it. */
  async refocus(progress: Progress): Promise<void> {
    await progress.race(ask(this.#activeFrame(), "restoreFocus"));
  }

  /** Scrolls on through the page's panes, or the one around `within`, to bring in more rows. False at the end. */
  async scrollOn(options: { restart: boolean; within?: Pick<Control, "id"> }, progress: Progress): Promise<boolean> {
    const { restart, within } = options;
    this.#frame = within && this.snapshotter.frameOf(within.id);
    return (await progress.race(ask(this.#activeFrame(), "scrollOn", restart, within?.id))) === true;
  }

  /** Takes the pointer off the page, so that it reveals no row's buttons merely by resting where it last clicked. */
  async liftPointer(progress: Progress): Promise<void> {
    await progress.race(this.#lift(this.#tabs.current));
  }

  async nextFrame(progress: Progress): Promise<void> {
    await progress.race(ask(this.#tabs.current.mainFrame(), "nextFrame"));
  }

  /** A file that a script made and opened in a new tab passes no server, so it is saved from the tab that made it. */
  async saveOpenedFile(): Promise<boolean> {
    const [maker, tab] = this.#tabs.all.slice(-2);
    if (!maker || !tab?.url().startsWith("blob:")) return false;
    await ask(maker.mainFrame(), "download", tab.url());
    await tab.close();
    return true;
  }

  /** Forgets the cookies, and what the current site has stored in the page. */
  async signOut(): Promise<void> {
    const clearing = this.#tabs.current.evaluate("localStorage.clear(); sessionStorage.clear()");
    await Promise.all([briefly(clearing), this.#opened.context.clearCookies()]);
  }

  storage(): Promise<object> {
    return storageOf(this.#opened.context);
  }

  async close(): Promise<void> {
    this.network.shut();
    const closing = this.network.connections.dispose().then(() => this.#opened.context.close().catch(() => {}));
    const closed = this.#opened.watch(closing).then(() => this.network.disconnect());
    await Promise.race([closed, sleep(CLOSE_MS, undefined, { ref: false })]);
  }

  #checkWorkers({ signal }: Progress): Promise<void> {
    return untilAborted(
      checkWorkers(this.#opened.interceptor.workersIn(this.network.contextId), this.#gaveInput),
      signal,
    );
  }

  #lift(tab: Page): Promise<void> {
    this.#lifted ??= tab.mouse.move(-1, -1).catch(() => {});
    return this.#lifted;
  }

  #activeFrame(): Frame {
    const tab = this.#tabs.current;
    return this.#frame?.page() === tab && !this.#frame.isDetached() ? this.#frame : tab.mainFrame();
  }

  async #dispatch(action: Action): Promise<Obstacle | undefined> {
    const tab = this.#tabs.current;
    const frame = this.#activeFrame();
    if ("control" in action && action.control && frame !== this.#frame) return DETACHED;
    switch (action.gesture) {
      case "type":
        return type(frame, action);
      case "choose":
        return choose(frame, action);
      case "attach":
        return attach(frame, action);
      case "key": {
        const focused = action.control && orDetached(await ask(frame, "focusForKey", expectedOf(action.control)));
        if (isObstacle(focused)) return focused;
        if (focused === false) return undefined;
        await Promise.all(chainOf(frame).map((watched) => ask(watched, "watchKey")));
        if (action.widget) await ask(frame, "withholdSubmission");
        return void (await tab.keyboard.press(action.key));
      }
      case "scroll":
        return void (await ask(frame, "scroll", action.where, action.control?.id));
      case "click_away": {
        const spot = await ask(frame, "blankSpot");
        return spot && spot !== GONE ? void (await tab.mouse.click(spot.x, spot.y)) : { obstacle: "covered" };
      }
      case "browse":
        return void (await openAddress(tab, action.url).catch((error) =>
          Promise.reject(this.#tabs.take().failure ?? error),
        ));
      case "back":
      case "forward":
      case "reload":
        return void (await tab[HISTORY[action.gesture]]({ waitUntil: "commit", timeout: 0 }));
      case "close_tab":
        return this.#tabs.all.length > 1 ? void (await tab.close()) : undefined;
      default:
        return point(action, (id) => this.snapshotter.frameOf(id));
    }
  }

  async #settle(until: WaitUntil, progress: Progress): Promise<Acted> {
    const settleIn = (frame: Frame): ReturnType<typeof ask<"settle">> => ask(frame, "settle", until, progress.leftMs);
    for (let lateTries = 0; ; ) {
      const tab = this.#tabs.current;
      const results = await progress.race(Promise.all(chainOf(this.#activeFrame()).map(settleIn)));
      const effects = results.filter((result) => result !== GONE);
      if (effects.some(({ missed }) => missed)) return { obstacle: "moving" };
      while (this.network.opening && !progress.expired) await progress.within(this.#tabs.nextEvent(), 20, undefined);
      if (effects.length < results.length || tab !== this.#tabs.current) {
        // The document was replaced, so it is the new one's turn.
        if (progress.expired && ++lateTries > LATE_TRIES)
          throw new SurefootError("timeout", "The page kept reloading.");
        await progress.within(this.#tabs.nextEvent(), 1, undefined);
        continue;
      }
      const expectsDownload = until === "response" && effects.some(({ downloading }) => downloading);
      await this.#tabs.finishDownloads(expectsDownload, progress);
      await this.#checkWorkers(progress);
      const { failure, ...happened } = this.#tabs.take();
      if (failure) throw failure;
      const outside =
        happened.navigated || happened.tab !== undefined || happened.dialogs.length + happened.downloads.length > 0;
      return {
        ...happened,
        changed: outside || effects.some(({ changed }) => changed),
        drew: effects.some(({ drew }) => drew),
        stored: effects.some(({ stored }) => stored),
        requests: effects.flatMap(({ requests }) => requests),
        timers: effects.flatMap(({ timers }) => timers),
        invalid: effects.find(({ invalid }) => invalid)?.invalid,
        busy: effects.some(({ busy }) => busy),
        status: effects.at(-1)?.status ?? 0,
      };
    }
  }
}
