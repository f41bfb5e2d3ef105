import { ANSWERS, listensTo, wrap } from "../hooks.js";
import { announce, OPENING_LENGTH, type Origin } from "./announce.js";
import { noteAsked, noteHeard } from "./arrivals.js";
import { watchUse } from "./awaiting.js";
import { BACKGROUND, type Cause, currentCause, now, resume, wallClock } from "./cause.js";
import { type Failed, hasFailed, noteFailure } from "./failures.js";

export interface Sending extends Failed {
  at: number;
  /** Tells Node that it failed, if Node was told of it. */
  fail?(): void;
}

interface Noted {
  method?: unknown;
  body?: unknown;
  blocking?: boolean;
  /** It outlives its page. Any other request that a page makes as it goes is one that the browser abandons anyway. */
  keepalive?: boolean;
}

/** A GET is announced only when it could be a command, so that ordinary reads cost nothing. */
const SIGNED = /\?.*(token|nonce|csrf|sig)/i;

/** A socket's protocol that is carried over HTTP says so in its address. */
const POLLING = /[?&]transport=(long)?polling/i;

const REQUESTS_KEPT = 40;
const LONGEST_URL = 300;
/** Stands for the status of a request that the page called off, or whose answer it may not see. */
const OPAQUE = 200;

const inFlight = new Set<Sending>();
const openRequests = new Set<XMLHttpRequest>();
let unloading = false;

export function requestsInFlight(): Sending[] {
  return [...inFlight];
}

/** What Node may ask about a request that it holds. Undefined when this realm has no such request open. */
export function describeRequest(method: string, url: string): { origin: Origin; isAwaited: boolean } | undefined {
  const open = requestsInFlight().filter((one) => one.url === url && one.fetched?.method === method);
  const { cause, at = 0 } = open.at(-1) ?? {};
  if (!cause) return undefined;
  const origin = { kind: cause.kind, began: cause.began || wallClock(), at: wallClock() - (now() - at) };
  return { origin, isAwaited: open.some((one) => one.isAwaited?.()) };
}

/** A held request must outlast the page's own patience. */
export function liftRequestTimeouts(): void {
  for (const request of openRequests) request.timeout = 0;
}

export function beginSending(method: string, url: string): Sending {
  const cause = currentCause();
  const fetched = { method, url: url.slice(0, LONGEST_URL) };
  if (cause.kind === "action" || cause.kind === "load")
    cause.requests = [...(cause.requests ?? []).slice(-REQUESTS_KEPT), fetched];
  return { cause, at: now(), fetched, url };
}

function noteStatus({ fetched }: Sending, status: number): void {
  if (fetched) fetched.status = status;
}

export function note(address: unknown, request: Noted): Sending {
  const { method = "GET", body, blocking, keepalive } = request;
  const url = URL.parse(String(address), self.document?.baseURI ?? location.href)?.href.split("#")[0] ?? "";
  const sending = beginSending(String(method).toUpperCase(), url);
  if (url.startsWith("http") && (!/^(GET|HEAD)$/i.test(String(method)) || SIGNED.test(url))) {
    const text = typeof body === "string" || body instanceof URLSearchParams ? String(body) : undefined;
    const cause = (): Cause => (unloading && !keepalive ? BACKGROUND : sending.cause);
    announce({ url, body: text?.slice(0, OPENING_LENGTH), blocking }, cause(), hasFailed(sending.cause, url));
    sending.fail = () => announce({ url, body: text, failed: { method: String(method).toUpperCase() } }, cause());
  }
  return sending;
}

function hear(sending: Sending): void {
  if (sending.fetched && POLLING.test(sending.url ?? "")) {
    // The answer to a message comes on the poll beside it, and may be there first.
    noteAsked(sending.cause);
    noteHeard();
  }
  if (sending.cause.kind === "action" || sending.cause.kind === "load") sending.cause.at = now();
  resume(sending.cause);
}

export function follow<Result>(sending: Sending, promise: Promise<Result>): Promise<Result> {
  inFlight.add(sending);
  const ended = (): void => {
    inFlight.delete(sending);
    hear(sending);
  };
  return promise.then(
    (result) => {
      if (result instanceof Response) noteStatus(sending, result.status || OPAQUE);
      ended();
      return result;
    },
    (error) => {
      // A page that calls a request off gets another kind of error.
      if (error instanceof TypeError) sending.fail?.();
      noteFailure(sending);
      noteStatus(sending, error instanceof TypeError ? 0 : OPAQUE);
      ended();
      throw error;
    },
  );
}

function trackFetch(): void {
  wrap(self, "fetch", (call, args) => {
    const [target, init] = args;
    const { url, method } = target instanceof Request ? target : { url: target, method: undefined };
    const sending = note(url, { method: init?.method ?? method, body: init?.body, keepalive: init?.keepalive });
    const answer = follow(sending, call(...args));
    return sending.fail ? watchUse(answer, () => Object.assign(sending, { isAwaited: () => true })) : answer;
  });
  for (const read of ["json", "text", "blob", "arrayBuffer"] as const) {
    wrap(Response.prototype, read, (call, _, { url }: Response) =>
      follow({ cause: currentCause(), at: now(), url }, call()),
    );
  }
}

function trackXhr(): void {
  const opened = new WeakMap<XMLHttpRequest, unknown[]>();
  wrap(XMLHttpRequest.prototype, "open", (call, args, request) => {
    opened.set(request, args);
    return call(...args);
  });
  wrap(XMLHttpRequest.prototype, "send", (call, args, request: XMLHttpRequest) => {
    const [method, url, waits = true] = opened.get(request) ?? [];
    const sending = note(url, { method, body: args[0], blocking: !waits && "document" in self });
    // A worker's listeners are not noted.
    const isHeard = listensTo(request, ANSWERS) || !("document" in self);
    sending.isAwaited = () => isHeard || Boolean(request.onload ?? request.onloadend ?? request.onreadystatechange);
    const ended = new AbortController();
    request.addEventListener("readystatechange", () => hear(sending), { capture: true, signal: ended.signal });
    const end = (): void => {
      if (request.status === 0) noteFailure(sending);
      noteStatus(sending, request.status || (sending.fetched?.status ?? OPAQUE));
      inFlight.delete(sending);
      openRequests.delete(request);
      ended.abort();
    };
    const failed = (): void => {
      noteStatus(sending, 0);
      sending.fail?.();
    };
    request.addEventListener("error", failed, { signal: ended.signal });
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

/** Requests whose answer the page never hears. */
function trackOneWay(): void {
  wrap(Navigator.prototype, "sendBeacon", (call, args) => {
    note(args[0], { method: "POST", body: args[1], keepalive: true });
    return call(...args);
  });
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src") ?? {};
  wrap(source, "set", (call, args) => {
    if (SIGNED.test(String(args[0]))) note(args[0], {});
    return call(...args);
  });
  Object.defineProperty(HTMLImageElement.prototype, "src", source);
}

export function trackRequests(): void {
  trackFetch();
  if ("XMLHttpRequest" in self) trackXhr();
  if ("document" in self) trackOneWay();
  for (const type of ["pagehide", "pageshow"]) {
    addEventListener(type, () => {
      unloading = type === "pagehide";
    });
  }
}
