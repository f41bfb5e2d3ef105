import type { ConnectOverCDPTransport } from "playwright";
import type { DevToolsSocket, Message } from "./socket.js";
import { openTether, type Tether } from "./tether.js";

/** Far above the numbers that Playwright gives its own commands. */
const FIRST_OWN_ID = 2 ** 30;
/** A dedicated worker's requests pass through the frame that made it. */
const HAS_REQUESTS = new Set(["page", "iframe"]);
const OUTLIVES_PAGES = new Set(["shared_worker", "service_worker"]);

/**
 * Shows Playwright a running browser as if it held only the contexts that Surefoot made. Interception on the browser's
 * own session would pause every tab, so it is carried out on the targets of those contexts, and reported as if it were not.
 */
export class OwnContexts implements ConnectOverCDPTransport {
  onmessage?: (message: object) => void;
  onclose?: () => void;
  /** Whether new contexts are tethered, which takes a browser that can reach this machine's loopback. */
  tethers = false;
  readonly #socket: DevToolsSocket;
  readonly #contexts = new Map<string, Tether | undefined>();
  /** By session: its context, and its requests that are paused before being sent. */
  readonly #guarded = new Map<string, { contextId: string; held: Set<string> }>();
  readonly #hidden = new Set<string>();
  readonly #awaited = new Map<number, (reply: Message) => void>();
  #interception: { sessionId?: string; params: object } | undefined;
  #lastId = FIRST_OWN_ID;

  constructor(socket: DevToolsSocket) {
    this.#socket = socket;
    socket.listen((message) => this.#receive(message));
    void socket.closed.then(() => this.close());
  }

  close(): void {
    for (const tether of this.#contexts.values()) tether?.cut();
    this.#socket.close();
    this.onclose?.();
    this.onclose = undefined;
  }

  send(command: Message): void {
    const { id, sessionId, method = "", params } = command;
    const answer = ({ result = {}, error }: Message): void => this.onmessage?.({ id, sessionId, result, error });
    if (method === "Target.createBrowserContext") {
      void this.#create(command).then(answer, (error) => answer({ error }));
    } else if (method === "Target.disposeBrowserContext") {
      void this.#dispose(command).then(answer);
    } else if (method === "Fetch.enable") {
      this.#interception = { sessionId, params };
      // A tab that is waiting on a dialog would not answer, and the order holds all the same.
      for (const guarded of this.#guarded.keys()) void this.#ask({ sessionId: guarded, method, params });
      queueMicrotask(() => answer({}));
    } else if (method.startsWith("Fetch.")) {
      const [owner = "", requestId] = String(params?.requestId).split(" ");
      if (method !== "Fetch.getResponseBody") this.#guarded.get(owner)?.held.delete(requestId ?? "");
      void this.#ask({ sessionId: owner, method, params: { ...params, requestId } }).then(answer);
    } else this.#socket.send(command);
  }

  async #create(command: Message): Promise<Message> {
    const tether = this.tethers ? await openTether(command.params?.proxyServer) : undefined;
    const through = tether && { proxyServer: tether.url, proxyBypassList: "<-loopback>" };
    const reply = await this.#ask({ ...command, params: { ...command.params, ...through } });
    if (reply.result) this.#contexts.set(reply.result.browserContextId, tether);
    else tether?.cut();
    return reply;
  }

  /** The browser lets go of what a session holds when that session ends, so those requests are failed first. */
  async #dispose(command: Message): Promise<Message> {
    const { browserContextId } = command.params;
    this.#contexts.get(browserContextId)?.cut();
    for (const [sessionId, { contextId, held }] of this.#guarded) {
      for (const requestId of contextId === browserContextId ? held : [])
        void this.#ask({ sessionId, method: "Fetch.failRequest", params: { requestId, errorReason: "Aborted" } });
    }
    const reply = await this.#ask(command);
    this.#contexts.delete(browserContextId);
    return reply;
  }

  #ask(command: Message): Promise<Message> {
    const id = ++this.#lastId;
    this.#socket.send({ ...command, id });
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  }

  #receive(message: Message): void {
    const { id, sessionId = "", method = "", params } = message;
    if (id !== undefined && id > FIRST_OWN_ID) {
      this.#awaited.get(id)?.(message);
      this.#awaited.delete(id);
    } else if (method.startsWith("Fetch.")) this.#reportPaused(message);
    else if (this.#hidden.has(sessionId)) return;
    else if (method === "Target.attachedToTarget" && !this.#admit(message)) this.#hidden.add(params.sessionId);
    else if (method === "Target.detachedFromTarget" && this.#hidden.delete(params.sessionId)) return;
    else {
      if (method === "Target.detachedFromTarget") this.#guarded.delete(params.sessionId);
      this.onmessage?.(message);
    }
  }

  /** A request's id gains its session's, so that the order about it finds the way back. */
  #reportPaused({ sessionId = "", method, params }: Message): void {
    const { requestId, redirectedRequestId, responseStatusCode, responseErrorReason } = params;
    if (!responseStatusCode && !responseErrorReason) this.#guarded.get(sessionId)?.held.add(requestId);
    const ids = {
      requestId: `${sessionId} ${requestId}`,
      redirectedRequestId: redirectedRequestId && `${sessionId} ${redirectedRequestId}`,
    };
    this.onmessage?.({ sessionId: this.#interception?.sessionId, method, params: { ...params, ...ids } });
  }

  /** Whether Playwright is to know of a target. One of Surefoot's is guarded before it is let run, and any other let go. */
  #admit({ sessionId: parent, params: { sessionId, targetInfo } }: Message): boolean {
    const { type, targetId, browserContextId: contextId } = targetInfo;
    const isAutomatic = parent === undefined || this.#guarded.has(parent);
    if (type === "browser" || !isAutomatic) return true;
    if (!this.#contexts.has(contextId)) {
      void this.#ask({ sessionId, method: "Runtime.runIfWaitingForDebugger" });
      void this.#ask({ sessionId: parent, method: "Target.detachFromTarget", params: { sessionId } });
      return false;
    }
    if (OUTLIVES_PAGES.has(type)) {
      void this.#ask({ method: "Target.closeTarget", params: { targetId } });
      return false;
    }
    if (HAS_REQUESTS.has(type)) {
      this.#guarded.set(sessionId, { contextId, held: new Set() });
      if (this.#interception) void this.#ask({ sessionId, method: "Fetch.enable", params: this.#interception.params });
    }
    return true;
  }
}
