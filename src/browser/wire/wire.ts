import type { Browser, BrowserContext, CDPSession } from "playwright-core";
import type { Tabs } from "../tabs.js";
import { type Aside, openHiddenPage } from "./aside.js";
import type { Delivery } from "./held.js";
import { Line, type LineOptions } from "./line.js";
import { continuation, describe, leadsToFile, type Paused } from "./paused.js";
import { WorkerTap } from "./workers.js";

interface Target {
  targetId: string;
  type: string;
  browserContextId?: string;
}

/** Pausing every script, style and picture would slow each page. They are paused only when they could be a command. */
const PATTERNS = [
  ...(["Document", "XHR", "Fetch", "Ping", "Other"] as const).map((resourceType) => ({ resourceType })),
  { resourceType: "Image" as const, urlPattern: "*\\?*" },
  ...["oken=", "once=", "srf=", "sig="].map((name) => ({ urlPattern: `*\\?*${name}*` })),
];
/** A closed tab can still send a beacon, and it must not be taken for another task's. */
const GONE_KEPT = 500;

function saysAbandoned(error: unknown): boolean {
  return /Invalid InterceptionId/.test(String(error));
}

/**
 * Sees every request before it leaves the browser. Only the browser's own CDP session does: routes and page sessions
 * miss workers, pop-ups and redirect hops. It is never detached, because that would release what it holds.
 */
export class Wire {
  readonly #cdp: CDPSession;
  readonly #lines = new Set<Line>();
  readonly #targets = new Map<string, Target>();
  readonly #gone = new Map<string, Target>();
  readonly #workers = new Map<string, WorkerTap>();
  readonly #awaitingAnswer = new Map<string, (answer: Paused) => void>();

  private constructor(cdp: CDPSession) {
    this.#cdp = cdp;
  }

  static async tap(browser: Browser): Promise<Wire> {
    const cdp = await browser.newBrowserCDPSession();
    const wire = new Wire(cdp);
    cdp.on("Target.targetCreated", ({ targetInfo }) => wire.#add(targetInfo));
    cdp.on("Target.targetDestroyed", ({ targetId }) => wire.#remove(targetId));
    cdp.on("Target.receivedMessageFromTarget", ({ sessionId, message }) =>
      [...wire.#workers.values()].find((worker) => worker.sessionId === sessionId)?.receive(message),
    );
    cdp.on("Fetch.requestPaused", (paused) => void wire.#route(paused).catch(() => wire.fail(paused)));
    await Promise.all([
      cdp.send("Target.setDiscoverTargets", { discover: true }),
      cdp.send("Fetch.enable", { patterns: PATTERNS }),
    ]);
    return wire;
  }

  async connect(context: BrowserContext, tabs: Tabs, options: LineOptions): Promise<Line> {
    const line = new Line(this, context, tabs, options);
    await line.listen();
    this.#lines.add(line);
    return line;
  }

  disconnect(line: Line): void {
    this.#lines.delete(line);
  }

  openHiddenPage(contextId: string): Promise<Aside> {
    return openHiddenPage(this.#cdp, contextId);
  }

  pagesIn(contextId: string | undefined): number {
    return [...this.#targets.values()].filter(
      (target) => target.type === "page" && target.browserContextId === contextId,
    ).length;
  }

  workersIn(contextId: string | undefined): WorkerTap[] {
    return [...this.#workers.values()].filter((worker) => worker.contextId === contextId);
  }

  /** `original` is the request that this one makes again. Its bytes are sent in place of this one's. */
  async pass(paused: Paused, original?: Paused): Promise<void> {
    await this.#cdp.send("Fetch.continueRequest", continuation(paused, original)).catch(() => {});
  }

  /** `Aborted` leaves the page, and what was typed into it, as it was. */
  async fail({ requestId }: Paused): Promise<void> {
    await this.#cdp.send("Fetch.failRequest", { requestId, errorReason: "Aborted" }).catch(() => {});
  }

  /** Its page has given it up. Asking for an answer that has yet to come fails either way, but in different words. */
  isAbandoned({ requestId }: Paused): Promise<boolean> {
    return this.#cdp.send("Fetch.getResponseBody", { requestId }).then(() => false, saysAbandoned);
  }

  /** Lets the request go, and tells what became of it. */
  async send(paused: Paused, original?: Paused): Promise<Delivery> {
    try {
      const answer = await this.#answerTo(paused, original);
      void this.pass(answer);
      const { responseErrorReason: reason, responseStatusCode: status = 0 } = answer;
      return reason ? { kind: "lost", reason } : { kind: "answered", status };
    } catch (error) {
      return saysAbandoned(error) ? { kind: "unsent" } : { kind: "lost", reason: "the browser closed" };
    }
  }

  async fetchFile(paused: Paused): Promise<boolean> {
    const answer = await this.#answerTo(paused);
    const isFile = leadsToFile(answer);
    await (isFile ? this.pass(answer) : this.fail(answer));
    return isFile;
  }

  #answerTo(paused: Paused, original?: Paused): Promise<Paused> {
    return new Promise<Paused>((resolve, reject) => {
      this.#awaitingAnswer.set(paused.requestId, resolve);
      const order = { ...continuation(paused, original), interceptResponse: true };
      this.#cdp.send("Fetch.continueRequest", order).catch(reject);
    }).finally(() => this.#awaitingAnswer.delete(paused.requestId));
  }

  #add(target: Target): void {
    this.#targets.set(target.targetId, target);
    const line = target.type.endsWith("worker") ? this.#lineIn(target.browserContextId) : undefined;
    if (!line) return;
    const worker = new WorkerTap(this.#cdp, target, (text, realm) => line.hear(text, realm, { inWorker: true }));
    this.#workers.set(target.targetId, worker);
  }

  #remove(targetId: string): void {
    const target = this.#targets.get(targetId);
    if (target) this.#gone.set(targetId, target);
    if (this.#gone.size > GONE_KEPT) this.#gone.delete(this.#gone.keys().next().value ?? "");
    this.#targets.delete(targetId);
    this.#workers.get(targetId)?.end();
    this.#workers.delete(targetId);
  }

  async #route(paused: Paused): Promise<void> {
    if (paused.responseStatusCode !== undefined || paused.responseErrorReason !== undefined) {
      const awaiting = this.#awaitingAnswer.get(paused.requestId);
      return awaiting ? awaiting(paused) : this.pass(paused);
    }
    const starting = this.#workers.get(paused.networkId ?? "");
    if (starting) await starting.armed;
    const request = describe(paused);
    const target = this.#targets.get(paused.frameId) ?? this.#gone.get(paused.frameId);
    const line = target ? this.#lineIn(target.browserContextId) : await this.#lineHolding(paused.frameId);
    if (line) return line.receive(paused, request, target?.type === "page" && request.channel === "navigation");
    // What no task can answer for may read a page's parts, and nothing more.
    return request.method === "GET" && !target && !request.url.includes("?") ? this.pass(paused) : this.fail(paused);
  }

  #lineIn(contextId: string | undefined): Line | undefined {
    return [...this.#lines].find((line) => contextId !== undefined && line.contextId === contextId);
  }

  async #lineHolding(frameId: string): Promise<Line | undefined> {
    const lines = [...this.#lines];
    if (lines.length === 1) return lines[0];
    const known = lines.find((line) => line.frames.knows(frameId));
    if (known) return known;
    const holders = lines.map(async (line) => ((await line.frames.includes(frameId)) ? line : Promise.reject()));
    return Promise.any(holders).catch(() => undefined);
  }
}
