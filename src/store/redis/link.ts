import { EventEmitter, once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis, type RedisOptions } from "ioredis";
import { messageOf, SurefootError } from "../../util/index.js";

export const PREFIX = "surefoot:";
const CONNECT_MS = 3000;
/** Calls wait through this much of an outage and then fail at once, unless their caller gives a signal. */
const OUTAGE_WAIT_MS = 5000;
const RETRY_MS = 200;
/** A connection that owes a reply for this long is replaced, since a cut cable closes nothing. */
const SILENCE_MS = 10_000;
/** A wake-up that is published during a reconnection, or by a user barred from channels, is lost, so watchers also look this often. */
const LOOK_MS = 1000;

/** Every script starts with these. */
const PRELUDE = `
local call = redis.call
local function key(name, id) return '${PREFIX}' .. name .. (id and ':' .. id or '') end
local function wake(topic) redis.pcall('PUBLISH', channel, topic) end
local function holds(holder) return holder and call('ZSCORE', key('leases'), holder) end
local function clock() local time = call('TIME') return time[1] * 1000 + math.floor(time[2] / 1000) end
`;

type ConnectionOptions = Pick<RedisOptions, Exclude<keyof RedisOptions, "replyMapping">>;
export type ScriptArguments = Record<string, string | number | Buffer>;

/** A connection to Redis that outlasts restarts. A call may be sent twice, so each must be safe to repeat. */
export class Link {
  /** Host and port, without the password. */
  readonly address: string;
  readonly #url: string;
  readonly #channel: string;
  readonly #redis: Redis;
  readonly #connections: Redis[] = [];
  readonly #wakes = new EventEmitter().setMaxListeners(0);
  readonly #closing = new AbortController();
  #subscriber: Redis | undefined;
  #goneAt = Number.POSITIVE_INFINITY;
  #backAt = Number.NEGATIVE_INFINITY;

  private constructor(url: string) {
    const { hostname, port } = new URL(url);
    this.address = `${hostname}:${port || 6379}`;
    this.#url = url;
    this.#redis = this.connection({
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      socketTimeout: SILENCE_MS,
    });
    // Channels are shared by all the databases of a server.
    this.#channel = `${PREFIX}wake:${this.#redis.options.db}`;
    setMaxListeners(0, this.closed);
  }

  static async open(url: string): Promise<Link> {
    const link = new Link(url);
    try {
      await once(link.#redis, "ready", { signal: AbortSignal.timeout(CONNECT_MS) });
    } catch (error) {
      link.close();
      throw link.#unavailable(error);
    }
    link.#redis.on("ready", () => {
      link.#backAt = performance.now();
      link.#goneAt = Number.POSITIVE_INFINITY;
    });
    link.#redis.on("close", () => {
      link.#goneAt = Math.min(link.#goneAt, performance.now());
    });
    return link;
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** Whether Redis has been within reach for the last `ms`, as far as this process knows. */
  steadyFor(ms: number): boolean {
    return this.#redis.status === "ready" && performance.now() - this.#backAt >= ms;
  }

  /** One more connection to the same server, which closes with this link. */
  connection(options: ConnectionOptions = {}): Redis {
    const settings = { connectTimeout: CONNECT_MS, disconnectTimeout: RETRY_MS, maxRetriesPerRequest: null };
    const redis = new Redis(this.#url, { ...settings, retryStrategy: () => RETRY_MS, ...options });
    // Failures reach the calls that they affect.
    redis.on("error", () => {});
    // BullMQ blocks on a copy, and connects it again if it is closed during an outage, which would keep the process alive.
    redis.duplicate = ((more?: ConnectionOptions) => this.connection({ ...options, ...more })) as Redis["duplicate"];
    this.#connections.push(redis);
    return redis;
  }

  /** Sends a command, and again while Redis is away, until `stopRetrying` aborts. */
  async call<Reply>(send: (redis: Redis) => Promise<Reply>, stopRetrying?: AbortSignal): Promise<Reply> {
    const deadline = Math.min(performance.now(), this.#goneAt) + OUTAGE_WAIT_MS;
    for (;;) {
      const sentAt = performance.now();
      try {
        return await send(this.#redis);
      } catch (error) {
        // An outage that began as silence has already lasted that long.
        if (this.#redis.status !== "ready") this.#goneAt = Math.min(this.#goneAt, sentAt);
        const refused = (error as Error).name === "ReplyError" && !messageOf(error).startsWith("LOADING");
        const spent = stopRetrying ? stopRetrying.aborted : performance.now() > deadline;
        if (refused || spent || this.closed.aborted) throw this.#unavailable(error);
        await sleep(RETRY_MS);
      }
    }
  }

  /** Runs Lua atomically. Each argument is a local variable of that name, holding text. */
  script<Reply>(lua: string, values: ScriptArguments, stopRetrying?: AbortSignal): Promise<Reply> {
    const named = { channel: this.#channel, ...values };
    const source = `local ${Object.keys(named).join(", ")} = unpack(ARGV)${PRELUDE}${lua}`;
    return this.call((redis) => redis.eval(source, 0, ...Object.values(named)) as Promise<Reply>, stopRetrying);
  }

  /** Calls `look` now and whenever the topic may have changed, one call at a time, until the signal aborts. */
  async watch(topic: string, look: () => Promise<void>, signal: AbortSignal): Promise<void> {
    this.#subscribe();
    while (!signal.aborted && !this.closed.aborted) {
      let wake = (): void => {};
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const timer = setTimeout(wake, LOOK_MS);
      this.#wakes.on(topic, wake);
      for (const one of [signal, this.closed]) one.addEventListener("abort", wake);
      // What a look cannot do while Redis is away, a later one does.
      await Promise.all([look().catch(() => {}), woken]);
      clearTimeout(timer);
      this.#wakes.off(topic, wake);
      for (const one of [signal, this.closed]) one.removeEventListener("abort", wake);
    }
  }

  close(): void {
    this.#closing.abort();
    for (const redis of this.#connections) redis.disconnect();
  }

  #subscribe(): void {
    if (this.#subscriber || this.closed.aborted) return;
    const subscriber = this.connection({ autoResubscribe: false });
    const wakeAll = (): void => {
      for (const topic of this.#wakes.eventNames()) this.#wakes.emit(topic);
    };
    subscriber.on("ready", () => subscriber.subscribe(this.#channel).then(wakeAll, () => {}));
    subscriber.on("message", (_, topic) => this.#wakes.emit(topic));
    this.#subscriber = subscriber;
  }

  #unavailable(error: unknown): SurefootError {
    const { name, code } = error as NodeJS.ErrnoException;
    if (name !== "ReplyError") {
      const why = name === "AbortError" ? "no answer" : (code ?? "the connection is down");
      const hint = "Check that it is running, and that redis_url is right.";
      return new SurefootError("state_unavailable", `Cannot reach Redis at ${this.address}: ${why}.`, hint);
    }
    // A server that does not know a command quotes its arguments, which may be the password.
    const reply = messageOf(error).replace(/,? (with args|script:).*/s, "");
    const hint = /^(NOAUTH|WRONGPASS)/.test(reply)
      ? "Check the user and password in redis_url. Signs such as @ and # in them must be percent-encoded."
      : "Check redis_url, and Redis's memory, disk and log.";
    return new SurefootError("state_unavailable", `Redis at ${this.address} refused: ${reply}`, hint);
  }
}
