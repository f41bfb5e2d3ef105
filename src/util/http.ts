import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Dispatcher } from "undici";
import type { Environment } from "./environment.js";
import { messageOf } from "./errors.js";
import { packageInfo } from "./libraries.js";
import { isLoopback, proxyFor } from "./proxy.js";
import { oneLine, parseJson } from "./text.js";

const RETRIES = 2;
const BACKOFF = { minTimeout: 300, maxTimeout: 5000, randomize: true };
const LONGEST_ASKED_MS = 60_000;
const CONNECTIONS = { keepAliveTimeout: 60_000, maxResponseSize: 128 * 1024 * 1024 };
const MAX_MESSAGE_LENGTH = 300;

export interface HttpReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
  /** Undefined when the body is not JSON. */
  json: unknown;
}

interface JsonPost {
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
  dispatcher(): Promise<Dispatcher>;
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
  let agent: Dispatcher | undefined;
  /** Ends the requests under way, whose retries would otherwise open new connections after `close`. */
  let closing = new AbortController();

  async function dispatcher(): Promise<Dispatcher> {
    const { Agent, Pool, ProxyAgent } = await import("undici");
    // The way is chosen for each origin, since a redirect may lead to another.
    agent ??= new Agent({
      factory(origin): Dispatcher {
        const { hostname: host, port, protocol } = new URL(origin);
        const secure = protocol === "https:";
        // A proxy's loopback is not ours, and a key sent in the clear must not leave the machine.
        const proxy = !isLoopback(host) && proxyFor({ host, port: Number(port || (secure ? 443 : 80)), secure }, env);
        return proxy ? new ProxyAgent({ ...CONNECTIONS, uri: proxy.href }) : new Pool(origin, CONNECTIONS);
      },
    });
    return agent;
  }

  async function attempt({ url, key, headers, body, signal, timeoutMs }: JsonPost): Promise<HttpReply> {
    const connections = await dispatcher();
    const { origin, pathname, search } = new URL(url);
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await connections.request({
        origin,
        path: pathname + search,
        method: "POST",
        headers: {
          "content-type": "application/json",
          "user-agent": `surefoot/${packageInfo().version}`,
          ...(key && { authorization: `Bearer ${key}` }),
          ...headers,
        },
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
    const { retries = RETRIES, retryOn = isPassing } = request;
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
        ...BACKOFF,
        // A wait that the server asks for replaces p-retry's own, which it skips for a retry that it does not count.
        shouldRetry: ({ attemptNumber }) => attemptNumber <= retries,
        async shouldConsumeRetry({ error, attemptNumber }) {
          const asked = error instanceof Unwelcome ? askedWait(error.reply.headers) : undefined;
          return asked === undefined || attemptNumber > retries || sleep(asked, false, { signal });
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
    const open = agent;
    agent = undefined;
    await open?.destroy().catch(() => {});
  }

  return { post, dispatcher, close };
}

/** A failure that may have passed by the next attempt. */
export function isPassing({ status }: Pick<HttpReply, "status">): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** The milliseconds that a server asks for before a retry, unless that is too long to wait. */
export function askedWait(headers: HttpReply["headers"]): number | undefined {
  const after = String(headers["retry-after"]);
  const asked = [
    Number.parseFloat(String(headers["retry-after-ms"])),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Math.max(0, Date.parse(after) - Date.now()),
  ].find((ms) => ms >= 0);
  return asked !== undefined && asked <= LONGEST_ASKED_MS ? asked : undefined;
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
  const line = oneLine(message ?? raw);
  if (line.length <= MAX_MESSAGE_LENGTH) return line.toWellFormed();
  // The cut takes a whole word, since the first half of a quoted key would not be found and masked.
  return `${line.slice(0, MAX_MESSAGE_LENGTH).replace(/[!-~]+$/, "")}…`.toWellFormed();
}
