import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Frame, Page } from "playwright-core";
import type { WireRequest } from "../../task/index.js";
import { ask, GONE, hasLoaded } from "../frames.js";
import type { CauseKind } from "../page/protocol.js";
import type { Tabs } from "../tabs.js";
import { type ShotOptions, screenshot } from "./screenshot.js";
import type { Paused, Wire } from "./wire.js";

export type Delivery = { kind: "answered"; status: number } | { kind: "lost"; reason: string } | { kind: "unsent" };

/** A request that has not left the browser. Exactly one of `pass`, `drop` and `release` settles it. */
export interface HeldRequest {
  request: WireRequest;
  /** It would replace a whole tab's page. */
  opensPage: boolean;
  cause(): Promise<CauseKind>;
  pass(): Promise<void>;
  drop(): Promise<void>;
  /** Readies the page for a long wait: its clock stops, and it can be looked at. */
  park(): Promise<void>;
  /** Sends it, at most once. */
  release(): Promise<Delivery>;
}

export interface LineOptions {
  onRequest(held: HeldRequest): void;
}

/** A page that is blocked, as by a synchronous request, cannot be asked anything. */
const ASK_MS = 1000;
const REPLAY_MS = 10_000;

const briefly = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  Promise.race([work.catch(() => undefined), sleep(ASK_MS, undefined, { ref: false })]);

/** One task's share of the wire. */
export class Line {
  contextId: string | undefined;
  readonly #wire: Wire;
  readonly #context: BrowserContext;
  readonly #tabs: Tabs;
  readonly #options: LineOptions;
  readonly #frameIds = new Set<string>();
  #firstTabId: string | undefined;
  #aside: Promise<Page> | undefined;
  #replay: { request: WireRequest; resolve(paused: Paused): void } | undefined;
  #shut = false;

  constructor(wire: Wire, context: BrowserContext, tabs: Tabs, options: LineOptions) {
    this.#wire = wire;
    this.#context = context;
    this.#tabs = tabs;
    this.#options = options;
  }

  async identify(page: Page): Promise<void> {
    const { targetInfo } = await (await this.#context.newCDPSession(page)).send("Target.getTargetInfo");
    this.contextId = targetInfo.browserContextId;
    this.#firstTabId = targetInfo.targetId;
  }

  /** A tab has been opened that Playwright has yet to report. */
  get opening(): boolean {
    return this.#wire.pagesIn(this.contextId) > this.#context.pages().length;
  }

  screenshot(options: ShotOptions): Promise<Uint8Array | undefined> {
    return screenshot(this.#tabs.current, options).catch(() => undefined);
  }

  /** From now on nothing leaves. */
  shut(): void {
    this.#shut = true;
  }

  disconnect(): void {
    this.#wire.disconnect(this);
  }

  /** A frame that shares its parent's process is no target of its own, so it has to be looked for. */
  async holdsFrame(frameId: string): Promise<boolean> {
    if (!this.#frameIds.has(frameId))
      await Promise.all(this.#frames().map((frame) => briefly(this.#listFrames(frame))));
    return this.#frameIds.has(frameId);
  }

  async receive(paused: Paused, request: WireRequest, opensPage: boolean): Promise<void> {
    if (this.#shut) return this.#wire.fail(paused);
    if (opensPage && this.#replay?.request.url === request.url && this.#replay.request.method === request.method) {
      return this.#replay.resolve(paused);
    }
    // While its own navigation is held a tab cannot be looked at, so that one is stopped and made again on release.
    const blindsTab = opensPage && (this.#tabs.all.length > 1 ? !this.opening : paused.frameId === this.#firstTabId);
    let stopped = false;
    this.#options.onRequest({
      request,
      opensPage,
      cause: () => this.#causeOf(request),
      pass: () => this.#wire.pass(paused),
      drop: () => this.#wire.fail(paused),
      park: async () => {
        stopped = blindsTab;
        if (stopped) await this.#wire.fail(paused);
        await this.#tell("freeze");
      },
      release: async () => {
        const held = stopped ? await this.#navigateAgain(request) : paused;
        if (held) await this.#closeIdleConnections();
        if (!held || this.#shut) return { kind: "unsent" };
        const delivery = this.#wire.send(held);
        void this.#tell("thaw");
        return delivery;
      },
    });
  }

  /** No CDP layer can stop a WebSocket message, so each socket is relayed. */
  async routeSockets(): Promise<void> {
    await this.#context.routeWebSocket(/./, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        if (this.#shut) return;
        const body = typeof message === "string" ? message : "\u0000";
        const request = { channel: "socket", method: "SEND", url: socket.url(), headers: {}, body } as const;
        this.#options.onRequest({
          request,
          opensPage: false,
          cause: () => this.#causeOf(request),
          pass: async () => server.send(message),
          drop: async () => {},
          park: () => this.#tell("freeze"),
          release: async () => {
            server.send(message);
            await this.#tell("thaw");
            return { kind: "answered", status: 200 };
          },
        });
      });
    });
  }

  #frames(): Frame[] {
    return this.#tabs.all.flatMap((page) => page.frames()).filter(hasLoaded);
  }

  async #listFrames(frame: Frame): Promise<void> {
    const cdp = await this.#context.newCDPSession(frame);
    const branches = [(await cdp.send("Page.getFrameTree")).frameTree];
    for (const branch of branches) {
      this.#frameIds.add(branch.frame.id);
      branches.push(...(branch.childFrames ?? []));
    }
    await cdp.detach();
  }

  async #tell(order: "freeze" | "thaw"): Promise<void> {
    await Promise.all(this.#frames().map((frame) => briefly(ask(frame, order))));
  }

  async #causeOf({ url, channel }: WireRequest): Promise<CauseKind> {
    if (channel === "navigation") return "unknown";
    const answers = await Promise.all(this.#frames().map((frame) => briefly(ask(frame, "causeOf", url))));
    const known = answers.filter((answer) => answer !== GONE && answer !== undefined);
    return known.includes("action") ? "action" : (known[0] ?? "unknown");
  }

  async #navigateAgain(request: WireRequest): Promise<Paused | undefined> {
    const { method, url, headers, body = "" } = request;
    const arrival = new Promise<Paused>((resolve) => {
      this.#replay = { request, resolve };
    });
    const frame = this.#tabs.current.mainFrame();
    await ask(frame, "thaw");
    void briefly(ask(frame, "navigateAgain", { method, url, body, contentType: headers["content-type"] ?? "" }));
    const paused = await Promise.race([arrival, sleep(REPLAY_MS, undefined, { ref: false })]);
    this.#replay = undefined;
    return paused;
  }

  /** Chromium sends a request again, unseen, when a reused connection drops before the reply. A new one is not retried. */
  async #closeIdleConnections(): Promise<void> {
    this.#aside ??= this.#tabs.openAside();
    await ask((await this.#aside).mainFrame(), "closeConnections");
  }
}
