import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Dispatcher } from "undici";
import type { Environment } from "./environment.js";
import { messageOf } from "./errors.js";
import { parseJson } from "./text.js";

const RETRY = { times: 2, firstMs: 500, longestMs: 5000, jitter: 0.25, longestAskedMs: 60_000 };
const KEEP_ALIVE_MS = 60_000;
const MAX_REPLY_BYTES = 128 * 1024 * 1024;
const MAX_MESSAGE_LENGTH = 300;
/** A proxy's loopback is not ours, and a key sent in the clear must not leave the machine. */
const NEVER_PROXIED = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export interface HttpReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
  /** Undefined when the body is not JSON. */
  json: unknown;
}

export interface JsonPost {
  url: string;
  /** Sent as a bearer token. With none, the header is left out. */
  key?: string;
  headers?: Record<string, string>;
  body: unknown;
  signal?: AbortSignal;
  /** For each attempt, its body included. */
  timeoutMs: number;
  retries?: number;
  /** Which replies are worth another attempt. By default, `isPassing`. */
  retryOn?(reply: HttpReply): boolean;
}

/** Connections to model servers: kept alive, and through the proxy that the environment names. */
export interface Http {
  /** Resolves with the last reply, whatever its status. Rejects when no reply came, or with the signal's reason. */
  post(request: JsonPost): Promise<HttpReply>;
  /** For a call that `post` does not cover: pass it to undici. */
  dispatcher(url: string): Promise<Dispatcher>;
  close(): Promise<void>;
}

class Unwelcome extends Error {
  readonly reply: HttpReply;
  constructor(reply: HttpReply) {
    super(`HTTP ${reply.status}`);
    this.reply = reply;
  }
}

/** Loads nothing until its first request. */
export function createHttp(env: Environment): Http {
  const agents: { direct?: Dispatcher; proxied?: Dispatcher } = {};
  /** Ends the requests under way, whose retries would otherwise open new connections after `close`. */
  let closing = new AbortController();

  async function dispatcher(url: string): Promise<Dispatcher> {
    const { Agent, EnvHttpProxyAgent } = await import("undici");
    const options = { keepAliveTimeout: KEEP_ALIVE_MS, maxResponseSize: MAX_REPLY_BYTES };
    if (NEVER_PROXIED.test(new URL(url).hostname)) {
      agents.direct ??= new Agent(options);
      return agents.direct;
    }
    agents.proxied ??= new EnvHttpProxyAgent({
      ...options,
      httpProxy: proxyAddress(env.http_proxy || env.HTTP_PROXY),
      httpsProxy: proxyAddress(env.https_proxy || env.HTTPS_PROXY),
      noProxy: env.no_proxy || env.NO_PROXY || "",
    });
    return agents.proxied;
  }

  async function attempt({ url, key, headers, body, signal, timeoutMs }: JsonPost): Promise<HttpReply> {
    const agent = await dispatcher(url);
    const { origin, pathname, search } = new URL(url);
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await agent.request({
        origin,
        path: pathname + search,
        method: "POST",
        headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }), ...headers },
        // Half of an emoji, left by cutting a text short, makes servers refuse the whole request.
        body: JSON.stringify(body, (_, value) => (typeof value === "string" ? value.toWellFormed() : value)),
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      const content = await text(response.body);
      return { status: response.statusCode, headers: response.headers, text: content, json: parseJson(content) };
    } catch (error) {
      signal?.throwIfAborted();
      const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
      throw new Error(timeout.aborted ? `no answer within ${timeoutMs / 1000} s` : cause);
    }
  }

  async function post(request: JsonPost): Promise<HttpReply> {
    const { retries = RETRY.times, retryOn = isPassing } = request;
    const signal = AbortSignal.any([closing.signal, ...(request.signal ? [request.signal] : [])]);
    const { default: pRetry } = await import("p-retry");
    const welcomeReply = async (): Promise<HttpReply> => {
      const reply = await attempt({ ...request, signal });
      if (retryOn(reply)) throw new Unwelcome(reply);
      return reply;
    };
    try {
      return await pRetry(welcomeReply, {
        retries,
        signal,
        // The wait depends on the reply, which p-retry's own schedule cannot see.
        minTimeout: 0,
        async onFailedAttempt({ error, retriesLeft, retriesConsumed }) {
          const headers = error instanceof Unwelcome ? error.reply.headers : {};
          if (retriesLeft > 0) await sleep(retryDelay(retriesConsumed, headers), undefined, { signal });
        },
      });
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Unwelcome) return error.reply;
      throw error;
    }
  }

  async function close(): Promise<void> {
    closing.abort(new Error("the connection was closed"));
    closing = new AbortController();
    const open = [agents.direct, agents.proxied];
    agents.direct = agents.proxied = undefined;
    await Promise.allSettled(open.map((agent) => agent?.destroy()));
  }

  return { post, dispatcher, close };
}

/** Like curl, takes `proxy.example:3128` to mean plain HTTP. */
function proxyAddress(value = ""): string {
  return value === "" || value.includes("://") ? value : `http://${value}`;
}

/** A failure that may have passed by the next attempt. */
export function isPassing({ status }: Pick<HttpReply, "status">): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** Milliseconds to wait before a retry, counted from 0: what the server asks for, or else a growing pause. */
export function retryDelay(retry: number, headers: HttpReply["headers"]): number {
  const after = String(headers["retry-after"]);
  const asked = [
    Number.parseFloat(String(headers["retry-after-ms"])),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Math.max(0, Date.parse(after) - Date.now()),
  ].find((ms) => ms >= 0);
  if (asked !== undefined && asked <= RETRY.longestAskedMs) return asked;
  return Math.min(RETRY.firstMs * 2 ** retry, RETRY.longestMs) * (1 - Math.random() * RETRY.jitter);
}

/** What a server said went wrong, on one short line. Never the input that a validation error echoes. */
export function serverMessage({ json, text: raw }: Pick<HttpReply, "json" | "text">): string {
  const field = (value: unknown, name: string): unknown => (Object(value) as Record<string, unknown>)[name];
  const error = field(json, "error");
  const detail = field(json, "detail");
  const message = [
    error,
    field(error, "message"),
    field(json, "message"),
    detail,
    field(detail, "message"),
    field(detail, "error_type"),
    Array.isArray(detail) && detail.map((fault) => field(fault, "msg") ?? "invalid").join("; "),
  ].find((value): value is string => typeof value === "string" && value !== "");
  return (message ?? raw).replace(/\s+/g, " ").trim().slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
}
