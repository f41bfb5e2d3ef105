import { wrap } from "../hooks.js";
import type { CauseKind } from "../protocol.js";
import { type Cause, currentCause, now, resume } from "./cause.js";

export interface Sending {
  cause: Cause;
  at: number;
}

const RECENT_KEPT = 100;

const inFlight = new Set<Sending>();
const openRequests = new Set<XMLHttpRequest>();
const recent: (Sending & { url: string })[] = [];

export function requestsInFlight(): Sending[] {
  return [...inFlight];
}

export function hasSent(cause: Cause): boolean {
  return recent.some((sending) => sending.cause === cause);
}

export function causeOf(url: string): CauseKind | undefined {
  return recent.findLast((sending) => sending.url === url)?.cause.kind;
}

/** A held request must outlast the page's own patience. */
export function liftRequestTimeouts(): void {
  for (const request of openRequests) request.timeout = 0;
}

function note(address: unknown): Sending {
  const url = URL.parse(String(address), document.baseURI);
  const sending = { cause: currentCause(), at: now(), url: url?.href.split("#")[0] ?? "" };
  if (recent.push(sending) > RECENT_KEPT) recent.shift();
  return sending;
}

function hear(sending: Sending): void {
  if (sending.cause.kind === "action" || sending.cause.kind === "load") sending.cause.at = now();
  resume(sending.cause);
}

function follow<Result>(sending: Sending, promise: Promise<Result>): Promise<Result> {
  inFlight.add(sending);
  return promise.finally(() => {
    inFlight.delete(sending);
    hear(sending);
  });
}

function trackFetch(): void {
  wrap(window, "fetch", (call, args) =>
    follow(note(args[0] instanceof Request ? args[0].url : args[0]), call(...args)),
  );
  for (const read of ["json", "text", "blob", "arrayBuffer"] as const) {
    wrap(Response.prototype, read, (call) => follow({ cause: currentCause(), at: now() }, call()));
  }
}

function trackXhr(): void {
  const addresses = new WeakMap<XMLHttpRequest, unknown>();
  wrap(XMLHttpRequest.prototype, "open", (call, args, request) => {
    addresses.set(request, args[1]);
    return call(...args);
  });
  wrap(XMLHttpRequest.prototype, "send", (call, args, request: XMLHttpRequest) => {
    const sending = note(addresses.get(request));
    const ended = new AbortController();
    request.addEventListener("readystatechange", () => hear(sending), { capture: true, signal: ended.signal });
    const end = (): void => {
      inFlight.delete(sending);
      openRequests.delete(request);
      ended.abort();
    };
    request.addEventListener("loadend", end, { signal: ended.signal });
    inFlight.add(sending);
    openRequests.add(request);
    try {
      return call(...args);
    } finally {
      if (request.readyState !== XMLHttpRequest.OPENED) end();
    }
  });
}

export function trackRequests(): void {
  trackFetch();
  trackXhr();
  wrap(Navigator.prototype, "sendBeacon", (call, args) => {
    note(args[0]);
    return call(...args);
  });
  wrap(WebSocket.prototype, "send", (call, args, socket: WebSocket) => {
    note(socket.url);
    return call(...args);
  });
}
