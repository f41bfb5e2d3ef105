import type { Browser, BrowserContext, CDPSession } from "playwright-core";
import type { WireRequest } from "../../task/index.js";
import type { Tabs } from "../tabs.js";
import { type Delivery, Line, type LineOptions } from "./line.js";

/** The parts of a paused request that are used here. */
export interface Paused {
  requestId: string;
  frameId: string;
  resourceType: string;
  request: { url: string; method: string; headers: Record<string, string>; postDataEntries?: { bytes?: string }[] };
  responseStatusCode?: number;
  responseErrorReason?: string;
}

const CHANNELS: Record<string, WireRequest["channel"]> = { Document: "navigation", Ping: "beacon", Image: "image" };
/** Scripts, styles and fonts cannot carry a body, and pausing them would only slow each page. */
const PATTERNS = [
  ...(["Document", "XHR", "Fetch", "Ping", "Other"] as const).map((resourceType) => ({ resourceType })),
  { resourceType: "Image" as const, urlPattern: "*\\?*" },
];

/**
 * Sees every request before it leaves the browser. Only the browser's own CDP session does: routes and page sessions
 * miss workers, pop-ups and redirect hops. It is never detached, because that would release what it holds.
 */
export class Wire {
  readonly #cdp: CDPSession;
  readonly #lines = new Set<Line>();
  readonly #targets = new Map<string, { type: string; browserContextId?: string }>();
  readonly #awaitingAnswer = new Map<string, (delivery: Delivery) => void>();

  private constructor(cdp: CDPSession) {
    this.#cdp = cdp;
  }

  static async tap(browser: Browser): Promise<Wire> {
    const cdp = await browser.newBrowserCDPSession();
    const wire = new Wire(cdp);
    cdp.on("Target.targetCreated", ({ targetInfo }) => wire.#targets.set(targetInfo.targetId, targetInfo));
    cdp.on("Target.targetDestroyed", ({ targetId }) => wire.#targets.delete(targetId));
    cdp.on("Fetch.requestPaused", (paused) => void wire.#route(paused).catch(() => wire.fail(paused)));
    await Promise.all([
      cdp.send("Target.setDiscoverTargets", { discover: true }),
      cdp.send("Fetch.enable", { patterns: PATTERNS }),
    ]);
    return wire;
  }

  async connect(context: BrowserContext, tabs: Tabs, options: LineOptions): Promise<Line> {
    const line = new Line(this, context, tabs, options);
    await line.routeSockets();
    this.#lines.add(line);
    return line;
  }

  disconnect(line: Line): void {
    this.#lines.delete(line);
  }

  pagesIn(contextId: string | undefined): number {
    return [...this.#targets.values()].filter(
      (target) => target.type === "page" && target.browserContextId === contextId,
    ).length;
  }

  async pass({ requestId }: Paused): Promise<void> {
    await this.#cdp.send("Fetch.continueRequest", { requestId }).catch(() => {});
  }

  /** `Aborted` leaves the page, and what was typed into it, as it was. */
  async fail({ requestId }: Paused): Promise<void> {
    await this.#cdp.send("Fetch.failRequest", { requestId, errorReason: "Aborted" }).catch(() => {});
  }

  /** Lets the request go, and tells what became of it. */
  send({ requestId }: Paused): Promise<Delivery> {
    return new Promise<Delivery>((resolve) => {
      this.#awaitingAnswer.set(requestId, resolve);
      this.#cdp.send("Fetch.continueRequest", { requestId, interceptResponse: true }).catch((error) => {
        resolve(
          /Invalid InterceptionId/.test(String(error))
            ? { kind: "unsent" }
            : { kind: "lost", reason: "the browser closed" },
        );
      });
    }).finally(() => this.#awaitingAnswer.delete(requestId));
  }

  async #route(paused: Paused): Promise<void> {
    const { responseStatusCode: status, responseErrorReason: reason } = paused;
    if (status !== undefined || reason !== undefined) {
      this.#awaitingAnswer.get(paused.requestId)?.(
        reason ? { kind: "lost", reason } : { kind: "answered", status: status ?? 0 },
      );
      return this.pass(paused);
    }
    const request = describe(paused);
    const target = this.#targets.get(paused.frameId);
    const line = await this.#lineOf(paused.frameId, target?.browserContextId);
    if (line) return line.receive(paused, request, target?.type === "page" && request.channel === "navigation");
    // What no task can answer for may read a page's parts, and nothing more.
    return request.method === "GET" && !target && !request.url.includes("?") ? this.pass(paused) : this.fail(paused);
  }

  async #lineOf(frameId: string, contextId: string | undefined): Promise<Line | undefined> {
    const lines = [...this.#lines];
    if (contextId) return lines.find((line) => line.contextId === contextId);
    if (lines.length === 1) return lines[0];
    return Promise.any(lines.map(async (line) => ((await line.holdsFrame(frameId)) ? line : Promise.reject()))).catch(
      () => undefined,
    );
  }
}

function describe({ request, resourceType }: Paused): WireRequest {
  const parts = request.postDataEntries?.map(({ bytes = "" }) => Buffer.from(bytes, "base64"));
  return {
    channel: CHANNELS[resourceType] ?? "fetch",
    method: request.method,
    url: request.url,
    headers: Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value])),
    body: parts && Buffer.concat(parts).toString(),
  };
}
