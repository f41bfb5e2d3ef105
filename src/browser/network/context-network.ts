import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Frame, Page } from "playwright";
import type { WireReply, WireRequest } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { askThisDocument } from "../frames.js";
import type { Announcement, Origin } from "../page/activity/announce.js";
import { ANNOUNCER, CLOSING_KEY, type Parting } from "../page/protocol.js";
import type { Tabs } from "../tabs.js";
import { Announcements } from "./announcements.js";
import { Connections } from "./connections.js";
import { FrameIds } from "./frame-ids.js";
import { briefly, type Delivery, type HeldRequest, type Realm } from "./held.js";
import { type HiddenPage, hidesPages } from "./hidden-page.js";
import { type AuthRequired, type Credentials, HttpAuth, type HttpAuthOptions } from "./http-auth.js";
import type { Paused } from "./paused.js";
import { type Description, Realms, realmOf } from "./realms.js";
import type { WorkerTap } from "./workers.js";

export interface NetworkOptions extends HttpAuthOptions {
  onRequest(held: HeldRequest): void;
  /** The browser refused to send a request, as it does when a CORS preflight fails. */
  onBlocked(request: WireRequest, origin: Origin): void;
}

export interface Handling {
  /** An answer that is no page is saved as a file. */
  saving?: boolean;
  /** Its connection is not to be used again. */
  closing?: boolean;
  hides?(reply: WireReply): boolean;
}

/** What a context needs of the browser's one interceptor. */
export interface Interceptor {
  pass(paused: Paused, original?: Paused): Promise<void>;
  fail(paused: Paused): Promise<void>;
  send(paused: Paused, original?: Paused, handling?: Handling): Promise<Delivery>;
  fetchFile(paused: Paused): Promise<boolean>;
  isAbandoned(paused: Paused): Promise<boolean>;
  pagesIn(contextId: string | undefined): number;
  workersIn(contextId: string | undefined): WorkerTap[];
  openHiddenPage(contextId: string): Promise<HiddenPage>;
  disconnect(network: ContextNetwork): void;
}

const REPLAY_MS = 10_000;
const RESULT_MS = 1000;
/** Other requests wait this long for a commit to take its new connection, so that it is not handed a used one. */
const HEAD_START_MS = 300;

/** A context has one binding, whichever task is using it. */
const listeners = new WeakMap<BrowserContext, ContextNetwork>();

/** Playwright loads a script into the page to hand it the result. Nobody waits for that, so it is kept out of the way. */
function passOn({ context, frame }: { context: BrowserContext; frame: Frame }, text: string): Promise<void> {
  listeners.get(context)?.hear(text, realmOf(frame));
  return sleep(RESULT_MS, undefined, { ref: false });
}

/** The requests of one task's browser context. */
export class ContextNetwork {
  contextId: string | undefined;
  readonly frames: FrameIds;
  readonly connections: Connections;
  readonly auth: HttpAuth;
  /** A step is after a file, so one that the browser would only show is saved. */
  wantsFile = false;
  /** What the documents that have gone since the last action left behind. */
  partings: Parting[] = [];
  readonly #interceptor: Interceptor;
  readonly #context: BrowserContext;
  readonly #tabs: Tabs;
  readonly #options: NetworkOptions;
  readonly #announcements = new Announcements();
  readonly #realms = new Realms(() => [
    ...this.frames.all().map(realmOf),
    ...this.#interceptor.workersIn(this.contextId).map(({ call }) => call),
  ]);
  #replay: { original: Paused; resolve(paused: Paused): void } | undefined;
  #headStart: Promise<unknown> | undefined;
  #holding: Promise<unknown> | undefined;
  #shut = false;

  constructor(interceptor: Interceptor, context: BrowserContext, tabs: Tabs, options: NetworkOptions) {
    this.#interceptor = interceptor;
    this.#context = context;
    this.#tabs = tabs;
    this.#options = options;
    this.auth = new HttpAuth(options);
    this.frames = new FrameIds(context, tabs);
    this.connections = new Connections(tabs, () => this.#openHiddenPage());
  }

  async listen(): Promise<void> {
    const isBound = listeners.has(this.#context);
    listeners.set(this.#context, this);
    if (!isBound) await this.#context.exposeBinding(ANNOUNCER, passOn);
  }

  async identify(page: Page): Promise<void> {
    this.contextId = (await this.frames.targetOf(page)).browserContextId;
  }

  /** A tab has been opened that Playwright has yet to report. */
  get opening(): boolean {
    return this.#interceptor.pagesIn(this.contextId) > this.#context.pages().length;
  }

  /** Resolves once all that the page has begun to send has reached the interceptor. */
  arrival(): Promise<void> {
    return this.#announcements.arrival();
  }

  /** Waits for workers to finish what the page's messages have set going. */
  async lingerInWorkers(limitMs: number): Promise<void> {
    const linger = (worker: WorkerTap): Promise<void> => worker.started.then(() => worker.call("linger", limitMs));
    await Promise.all(this.#interceptor.workersIn(this.contextId).map((worker) => briefly(linger(worker), limitMs)));
  }

  /** What the page sends during `work` is taken up only afterwards. */
  async holdDuring(work: Promise<unknown>): Promise<void> {
    this.#holding = work.catch(() => {});
    await work.finally(() => {
      this.#holding = undefined;
    });
  }

  /** From now on nothing leaves. */
  shut(): void {
    this.#shut = true;
  }

  disconnect(): void {
    this.#interceptor.disconnect(this);
  }

  /** Takes a page's or worker's word of what it is sending. */
  hear(text: string, realm: Realm, { inWorker = false } = {}): void {
    if (text === CLOSING_KEY) {
      this.connections.heardClosed();
      return;
    }
    const announcement: Announcement | { parting: Parting } = JSON.parse(text);
    if ("parting" in announcement) {
      this.partings.push(announcement.parting);
      return;
    }
    // A worker knows only that a message set it going, and not whether a step was behind that.
    if (inWorker && announcement.origin.kind === "action") announcement.origin.kind = "unknown";
    const { url, body, failed, origin } = announcement;
    if (failed) {
      const request: WireRequest = { channel: "fetch", method: failed.method, url, headers: {}, body };
      if (this.#announcements.wasBlocked(request)) this.#options.onBlocked(request, origin);
    } else if (announcement.message === undefined) this.#announcements.hear(announcement);
    else void this.#receiveMessage(this.#heldMessage(announcement, announcement.message, realm));
  }

  async #receiveMessage(held: HeldRequest): Promise<void> {
    if (this.#holding) await this.#holding;
    if (!this.#shut) this.#options.onRequest(held);
  }

  async receive(paused: Paused, request: WireRequest, opensPage: boolean): Promise<void> {
    if (this.#holding) await this.#holding;
    if (this.#shut) return this.#interceptor.fail(paused);
    const replay = this.#replay;
    const first = replay?.original;
    if (opensPage && first?.request.url === request.url && first.request.method === request.method) {
      this.#replay = undefined;
      return replay?.resolve(paused);
    }
    this.#options.onRequest(this.#heldRequest(paused, request, opensPage));
  }

  /** A page that cannot be opened fails its step. The answer to a write is left for the gate to judge. */
  authenticate(challenge: AuthRequired, opensPage: boolean, forProxy?: Credentials): Credentials | undefined {
    if (this.#shut) return undefined;
    const answer = this.auth.answer(challenge, forProxy);
    if (!(answer instanceof SurefootError)) return answer;
    if (opensPage && challenge.request.method === "GET") this.#tabs.fail(answer);
    return undefined;
  }

  #heldRequest(paused: Paused, request: WireRequest, opensPage: boolean): HeldRequest {
    const paired = this.#announcements.pair(request);
    const arrived: Origin = { kind: "unknown", began: Date.now() };
    const unannounced = opensPage || paused.redirectedRequestId !== undefined || request.method === "GET";
    const announced = (): Promise<Announcement | undefined> => (unannounced ? briefly(paired(), 0) : paired());
    // While its own navigation is held a tab cannot be looked at, so that one is stopped and made again later.
    let stoppedIn: Page | undefined;
    const resume = (): Promise<Paused | undefined> =>
      stoppedIn ? this.#navigateAgain(stoppedIn, paused, request) : Promise.resolve(paused);
    const saving = this.wantsFile && request.channel === "navigation";
    const isScriptGet = request.method === "GET" && request.channel === "fetch";
    let described: Promise<Description | undefined> | undefined;
    const describe = (): Promise<Description | undefined> => {
      described ??= this.#realms.describe(request);
      return described;
    };
    const held: HeldRequest = {
      request,
      opensPage,
      origin: async () => {
        // A script's GET is not announced, since few are ever asked about.
        const said = (await announced()) ?? (isScriptGet ? await describe() : undefined);
        // The word of a page that is going may be lost, along with the request that it spoke of.
        const leftBehind = !said && !unannounced && (await this.#interceptor.isAbandoned(paused));
        return said?.origin ?? (leftBehind ? { ...arrived, kind: "background" } : arrived);
      },
      isAwaited: async () => {
        if (request.channel !== "fetch") return request.channel === "navigation";
        return (await announced())?.blocking === true || (await describe())?.isAwaited === true;
      },
      pass: async () => {
        if (saving) return void held.watch();
        if (this.#headStart) await this.#headStart;
        const current = stoppedIn ? await resume() : paused;
        if (current)
          await (this.#shut ? this.#interceptor.fail(current) : this.#interceptor.pass(current, stoppedIn && paused));
        await this.#realms.thaw(held);
      },
      watch: async () => {
        if (this.#headStart) await this.#headStart;
        const current = await resume();
        if (!current || this.#shut) return held.drop().then(() => ({ kind: "unsent" }));
        return this.#interceptor
          .send(current, stoppedIn && paused, { saving })
          .finally(() => void this.#realms.thaw(held));
      },
      drop: () => this.#interceptor.fail(paused).then(() => this.#realms.thaw(held)),
      fetchFile: () => this.#interceptor.fetchFile(paused),
      park: async () => {
        if (opensPage) {
          stoppedIn ??= await this.frames.tabOf(paused.frameId);
          if (stoppedIn) await this.#interceptor.fail(paused);
        }
        if ((await announced())?.blocking) return false;
        await this.#realms.freeze(held);
        return true;
      },
      release: async (hides) => {
        const current = await resume();
        const tab = (await announced())?.blocking ? "blocked" : request.channel === "navigation" ? "leaving" : "free";
        const error = current && !this.#shut ? await this.connections.close(tab) : undefined;
        if (current && error) await this.#interceptor.fail(current);
        if (!current || this.#shut || error) return { kind: "unsent", error };
        // After a challenge the commit would go on the same connection, now a used one, and be repeated if that dropped.
        const closing = this.auth.hasCredentials;
        const delivery = this.#interceptor.send(current, stoppedIn && paused, { saving, hides, closing });
        this.#giveHeadStart(delivery);
        return delivery.finally(() => void this.#realms.thaw(held));
      },
    };
    return held;
  }

  #heldMessage({ url, body, origin }: Announcement, id: number, realm: Realm): HeldRequest {
    let settle = (): void => {};
    const held: HeldRequest = {
      settled: new Promise((resolve) => {
        settle = resolve;
      }),
      request: { channel: "socket", method: "SEND", url, headers: {}, body },
      opensPage: false,
      origin: async () => origin,
      isAwaited: async () => true,
      pass: () =>
        realm("passMessage", id)
          .finally(settle)
          .then(() => this.#realms.thaw(held)),
      watch: () => held.release(),
      drop: () =>
        realm("dropMessage", id)
          .finally(settle)
          .then(() => this.#realms.thaw(held)),
      fetchFile: async () => false,
      park: () => this.#realms.freeze(held).then(() => true),
      release: async () => {
        const fate = this.#shut ? "unsent" : await realm("releaseMessage", id);
        settle();
        void this.#realms.thaw(held);
        if (fate !== "sent") return fate ? { kind: fate } : { kind: "lost", reason: "the socket closed" };
        return {
          kind: fate,
          listen: async (limitMs) => (await realm("nextReply", id, limitMs)) ?? { kind: "silence" },
          stop: () => void realm("stopListening", id),
        };
      },
    };
    return held;
  }

  #giveHeadStart(delivery: Promise<Delivery>): void {
    const headStart = briefly(delivery, HEAD_START_MS).then(() => {
      if (this.#headStart === headStart) this.#headStart = undefined;
    });
    this.#headStart = headStart;
  }

  async #openHiddenPage(): Promise<HiddenPage | undefined> {
    if (!this.contextId || !hidesPages(this.#context.browser())) return undefined;
    return this.#interceptor.openHiddenPage(this.contextId).catch(() => undefined);
  }

  async #navigateAgain(tab: Page, original: Paused, request: WireRequest): Promise<Paused | undefined> {
    const { method, url, headers, body = "" } = request;
    const arrival = new Promise<Paused>((resolve) => {
      this.#replay = { original, resolve };
    });
    const again = { method, url, body, contentType: headers["content-type"] ?? "" };
    void briefly(askThisDocument(tab.mainFrame(), "navigateAgain", again));
    const paused = await briefly(arrival, REPLAY_MS);
    this.#replay = undefined;
    return paused;
  }
}
