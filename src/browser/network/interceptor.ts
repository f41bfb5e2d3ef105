import type { Browser, BrowserContext, CDPSession } from "playwright";
import type { Tabs } from "../tabs.js";
import { ContextNetwork, type Handling, type Interceptor, type NetworkOptions } from "./context-network.js";
import { briefly, type Delivery } from "./held.js";
import { type HiddenPage, openHiddenPage } from "./hidden-page.js";
import type { AuthRequired, Credentials } from "./http-auth.js";
import { continuation, describe, hasReadableBody, headerOf, leadsToFile, type Paused, savingOf } from "./paused.js";
import { WorkerTap } from "./workers.js";

interface Target {
  targetId: string;
  type: string;
  browserContextId?: string;
}

const COMMAND_MARKS = ["oken=", "once=", "srf=", "sig=", "callback=", "jsonp"];
/** Pausing every script, style and picture would slow each page. They are paused only when they could be a command. */
const PATTERNS = [
  ...(["Document", "XHR", "Fetch", "Ping", "Other"] as const).map((resourceType) => ({ resourceType })),
  { resourceType: "Image" as const, urlPattern: "*\\?*" },
  ...COMMAND_MARKS.map((name) => ({ urlPattern: `*\\?*${name}*` })),
];
/** Only a paused request's challenge is reported, so these are paused too while a task has credentials. */
const PAGE_PARTS = ["Script", "Stylesheet", "Image", "Font"] as const;
/** A closed tab can still send a beacon, and it must not be taken for another task's. */
const GONE_KEPT = 500;
const HOP_MS = 1000;

/** It fits none of `PATTERNS`, and was paused only in case it is challenged. */
function isPlainPart({ resourceType, request }: Paused): boolean {
  const query = /\?.*/.exec(request.url)?.[0] ?? "";
  const mayCommand = resourceType === "Image" ? query !== "" : COMMAND_MARKS.some((mark) => query.includes(mark));
  return PAGE_PARTS.some((type) => type === resourceType) && !mayCommand;
}

function saysAbandoned(error: unknown): boolean {
  return /Invalid InterceptionId/.test(String(error));
}

/**
 * Sees every request before it leaves the browser. Only the browser's own CDP session does: routes and page sessions
 * miss workers, pop-ups and redirect hops. It is never detached, because that would release what it holds.
 */
export class NetworkInterceptor implements Interceptor {
  readonly #cdp: CDPSession;
  readonly #proxyCredentials: Credentials | undefined;
  readonly #networks = new Set<ContextNetwork>();
  readonly #targets = new Map<string, Target>();
  readonly #gone = new Map<string, Target>();
  readonly #workers = new Map<string, WorkerTap>();
  readonly #awaitingAnswer = new Map<string, (answer: Paused) => void>();
  readonly #awaitingHop = new Map<string, (hop: { delivery: Promise<Delivery> }) => void>();

  private constructor(cdp: CDPSession, proxyCredentials: Credentials | undefined) {
    this.#cdp = cdp;
    this.#proxyCredentials = proxyCredentials;
  }

  static async tap(browser: Browser, proxyCredentials?: Credentials): Promise<NetworkInterceptor> {
    const cdp = await browser.newBrowserCDPSession();
    const interceptor = new NetworkInterceptor(cdp, proxyCredentials);
    cdp.on("Target.targetCreated", ({ targetInfo }) => interceptor.#add(targetInfo));
    cdp.on("Target.targetDestroyed", ({ targetId }) => interceptor.#remove(targetId));
    cdp.on("Target.receivedMessageFromTarget", ({ sessionId, message }) =>
      [...interceptor.#workers.values()].find((worker) => worker.sessionId === sessionId)?.receive(message),
    );
    cdp.on("Fetch.requestPaused", (paused) => void interceptor.#route(paused).catch(() => interceptor.fail(paused)));
    cdp.on("Fetch.authRequired", (challenge) => void interceptor.#authenticate(challenge).catch(() => {}));
    await Promise.all([cdp.send("Target.setDiscoverTargets", { discover: true }), interceptor.#enable()]);
    return interceptor;
  }

  async connect(context: BrowserContext, tabs: Tabs, options: NetworkOptions): Promise<ContextNetwork> {
    const network = new ContextNetwork(this, context, tabs, options);
    await network.listen();
    this.#networks.add(network);
    if (network.auth.hasCredentials) await this.#enable();
    return network;
  }

  disconnect(network: ContextNetwork): void {
    this.#networks.delete(network);
    if (network.auth.hasCredentials) this.#enable().catch(() => {});
  }

  openHiddenPage(contextId: string): Promise<HiddenPage> {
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
    const awaiting = paused.responseStatusCode ? undefined : this.#awaitingHop.get(paused.redirectedRequestId ?? "");
    if (awaiting && !paused.responseErrorReason) return awaiting({ delivery: this.send(paused) });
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
  async send(paused: Paused, original?: Paused, { saving, hides, closing }: Handling = {}): Promise<Delivery> {
    try {
      const answer = await this.#answerTo(paused, original, closing);
      const { responseErrorReason: reason, responseStatusCode: status = 0, resourceType } = answer;
      const body = !reason && hasReadableBody(answer) ? await this.#bodyOf(answer) : undefined;
      const location = (status >= 300 && status < 400 && headerOf(answer, "location")) || undefined;
      const reply = { status, location, body };
      const at = Date.now();
      if (!reason && hides?.(reply)) return this.fail(answer).then(() => ({ kind: "answered", at, ...reply }));
      // The page that a navigation lands on can be looked at instead.
      const landing = location && resourceType !== "Document" ? this.#landingOf(answer) : undefined;
      void (saving ? this.#save(answer) : this.pass(answer));
      return reason ? { kind: "lost", reason } : { kind: "answered", at, ...reply, landing };
    } catch (error) {
      return saysAbandoned(error) ? { kind: "unsent" } : { kind: "lost", reason: "the browser closed" };
    }
  }

  async fetchFile(paused: Paused): Promise<boolean> {
    const answer = await this.#answerTo(paused);
    const isFile = leadsToFile(answer);
    await (isFile ? this.#save(answer) : this.fail(answer));
    return isFile;
  }

  async #enable(): Promise<void> {
    const parts = [...this.#networks].some(({ auth }) => auth.hasCredentials) ? PAGE_PARTS : [];
    const patterns = [...PATTERNS, ...parts.map((resourceType) => ({ resourceType }))];
    await this.#cdp.send("Fetch.enable", { patterns, handleAuthRequests: true });
  }

  async #save(answer: Paused): Promise<void> {
    const order = savingOf(answer);
    await (order ? this.#cdp.send("Fetch.continueResponse", order).catch(() => {}) : this.pass(answer));
  }

  async #bodyOf({ requestId }: Paused): Promise<string | undefined> {
    const read = await this.#cdp.send("Fetch.getResponseBody", { requestId }).catch(() => undefined);
    return read && Buffer.from(read.body, read.base64Encoded ? "base64" : "utf8").toString();
  }

  /** A script may well decline to follow a redirect, and then no further request comes. */
  async #landingOf({ requestId }: Paused): Promise<Exclude<Delivery, { kind: "unsent" }> | undefined> {
    const hop = await briefly(
      new Promise<{ delivery: Promise<Delivery> }>((resolve) => this.#awaitingHop.set(requestId, resolve)),
      HOP_MS,
    );
    this.#awaitingHop.delete(requestId);
    const delivery = await hop?.delivery;
    return delivery?.kind === "unsent" ? undefined : delivery;
  }

  #answerTo(paused: Paused, original?: Paused, closing = false): Promise<Paused> {
    return new Promise<Paused>((resolve, reject) => {
      this.#awaitingAnswer.set(paused.requestId, resolve);
      const order = { ...continuation(paused, original, closing), interceptResponse: true };
      this.#cdp.send("Fetch.continueRequest", order).catch(reject);
    }).finally(() => this.#awaitingAnswer.delete(paused.requestId));
  }

  #add(target: Target): void {
    this.#targets.set(target.targetId, target);
    if (!target.type.endsWith("worker") || !this.#networkIn(target.browserContextId)) return;
    // A service worker may outlast the task that it started under.
    const worker = new WorkerTap(this.#cdp, target, (text, realm) =>
      this.#networkIn(target.browserContextId)?.hear(text, realm, { inWorker: true }),
    );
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
    if (isPlainPart(paused)) return this.pass(paused);
    const request = describe(paused);
    const target = this.#targetOf(paused.frameId);
    const network = target ? this.#networkIn(target.browserContextId) : await this.#networkHolding(paused.frameId);
    if (network) return network.receive(paused, request, target?.type === "page" && request.channel === "navigation");
    // What no task can answer for may read a page's parts, and nothing more.
    return request.method === "GET" && !target && !request.url.includes("?") ? this.pass(paused) : this.fail(paused);
  }

  /** The browser sends an answered request again without pausing it, so the gate sees one request and its last reply. */
  async #authenticate(challenge: AuthRequired): Promise<void> {
    const { requestId, frameId, resourceType } = challenge;
    const target = this.#targetOf(frameId);
    const network = target ? this.#networkIn(target.browserContextId) : await this.#networkHolding(frameId);
    const opensPage = target?.type === "page" && resourceType === "Document";
    const credentials = network?.authenticate(challenge, opensPage, this.#proxyCredentials);
    await this.#cdp.send("Fetch.continueWithAuth", {
      requestId,
      authChallengeResponse: { response: credentials ? "ProvideCredentials" : "CancelAuth", ...credentials },
    });
  }

  #targetOf(frameId: string): Target | undefined {
    return this.#targets.get(frameId) ?? this.#gone.get(frameId);
  }

  #networkIn(contextId: string | undefined): ContextNetwork | undefined {
    return [...this.#networks].find((network) => contextId !== undefined && network.contextId === contextId);
  }

  async #networkHolding(frameId: string): Promise<ContextNetwork | undefined> {
    const networks = [...this.#networks];
    if (networks.length === 1) return networks[0];
    const known = networks.find((network) => network.frames.knows(frameId));
    if (known) return known;
    const holders = networks.map(async (network) =>
      (await network.frames.includes(frameId)) ? network : Promise.reject(),
    );
    return Promise.any(holders).catch(() => undefined);
  }
}
