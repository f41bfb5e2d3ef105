import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { nameFor, type Table } from "./store/index.js";
import type { TaskView } from "./task/index.js";
import { createHttp, type Environment, type Http, messageOf } from "./util/index.js";

const ATTEMPT_MS = 5000;
const BETWEEN_ROUNDS_MS = { first: 1000, longest: 30_000 };
/** How long closing waits for deliveries that are still under way. */
const FLUSH_MS = 8000;
const ON_ITS_WAY_MS = 30_000;
const AT_ONCE = 8;

/** An address that is told of changes of status. */
export interface Receiver {
  url: string;
  /** As a notice names it. */
  name: string;
  /** What to tell of a change, and for how long that is worth telling. Nothing, for one that it has no use for. */
  messageFor(view: TaskView, eventId: string): { body: object; keepMs: number } | undefined;
  /** The request for one try. By default the message is the body. */
  requestFor?(message: object): { body: object; headers: Record<string, string> };
}

export interface KeptEvent extends Pick<TaskView, "id" | "status"> {
  /** A hash of the receiver's address, so that no process with another address sends it there. */
  to: string;
  body: object;
  at: number;
  until: number;
  /** Its process closed without delivering it. */
  isLeft?: boolean;
}

type Waiting = { name: string; event: KeptEvent; isStored: boolean };

/** Keeps each event until its receiver has taken it. A task's events go in order, and a failure never touches the task. */
export class Outbox {
  readonly #receivers: Map<string, Receiver>;
  readonly #table: Table<KeptEvent>;
  readonly #http: Http;
  readonly #onNotice: (text: string) => void;
  /** By receiver and task. */
  readonly #lines = new Map<string, Waiting[]>();
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #storing = pLimit(1);
  readonly #sending = pLimit(AT_ONCE);
  readonly #closing = new AbortController();
  readonly #givingUp = new AbortController();

  constructor(receivers: Receiver[], table: Table<KeptEvent>, env: Environment, onNotice: (text: string) => void) {
    this.#receivers = new Map(receivers.map((receiver) => [nameFor(`${receiver.name} ${receiver.url}`), receiver]));
    this.#table = table;
    this.#http = createHttp(env);
    this.#onNotice = onNotice;
    setMaxListeners(0, this.#closing.signal, this.#givingUp.signal);
  }

  get hasReceivers(): boolean {
    return this.#receivers.size > 0;
  }

  /** Resolves once the event is stored. It is delivered in the background. */
  async tell(view: TaskView): Promise<void> {
    const { id, status, pending, usage } = view;
    const at = performance.timeOrigin + performance.now();
    const stores = [...this.#receivers].map(([to, receiver]) => {
      // A change that is announced again after a crash has the same id, by which a receiver knows it.
      const eventId = `evt_${nameFor(JSON.stringify([id, status, pending?.token, usage.ms]))}`;
      const message = receiver.messageFor(view, eventId);
      const event = message && { id, status, to, body: message.body, at, until: Date.now() + message.keepMs };
      return event && this.#storing(() => this.#store(`${to} ${eventId}`, event));
    });
    await Promise.all(stores);
  }

  /** Takes up what other processes have left. Without `all`, an event that may be on its way from one is left to it. */
  async resume({ all = false } = {}): Promise<void> {
    const kept = await this.#storing(() => this.#table.entries());
    for (const [name, event] of kept.sort(([, a], [, b]) => a.at - b.at)) {
      if (event.until < Date.now()) await this.#table.remove(name);
      else if (all || event.isLeft || Date.now() - event.at >= ON_ITS_WAY_MS)
        this.#line({ name, event, isStored: true });
    }
  }

  /** Each line gets one more round at most, and what is left stays stored. */
  async close(): Promise<void> {
    this.#closing.abort();
    const timer = setTimeout(
      () => this.#givingUp.abort(new Error("it did not answer before Surefoot closed")),
      FLUSH_MS,
    );
    await this.#storing(() => {});
    await Promise.all(this.#underWay);
    clearTimeout(timer);
    for (const { name, event } of [...this.#lines.values()].flat().filter((one) => !one.event.isLeft))
      await this.#table.put(name, { ...event, isLeft: true }).catch(() => {});
    this.#lines.clear();
    await this.#http.close();
  }

  /** One that cannot be stored is still sent, for as long as this process lives. */
  async #store(name: string, event: KeptEvent): Promise<void> {
    const isClaimed = await this.#table.claim(name, event).catch(() => undefined);
    if (isClaimed !== false) this.#line({ name, event, isStored: isClaimed === true });
  }

  #line(waiting: Waiting): void {
    const { to, id } = waiting.event;
    const [key, receiver] = [`${to} ${id}`, this.#receivers.get(to)];
    const line = this.#lines.get(key) ?? [];
    if (!receiver || line.some(({ name }) => name === waiting.name)) return;
    line.push(waiting);
    if (this.#lines.has(key)) return;
    this.#lines.set(key, line);
    const work: Promise<unknown> = this.#deliverAll(key, line, receiver).finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  async #deliverAll(key: string, line: Waiting[], receiver: Receiver): Promise<void> {
    for (let next = line[0]; next; next = line[0]) {
      if (!(await this.#deliver(next, receiver))) return;
      await this.#table.remove(next.name).catch(() => {});
      line.shift();
    }
    this.#lines.delete(key);
  }

  /** Tries until the event is taken or no longer wanted. False if Surefoot closes first. */
  async #deliver({ name, event, isStored }: Waiting, receiver: Receiver): Promise<boolean> {
    const { signal } = this.#closing;
    const round = async (): Promise<void> => {
      // Another process may have delivered it.
      const isGone = isStored && !(await this.#table.get(name).catch(() => event));
      if (!isGone && event.until >= Date.now()) await this.#post(event, receiver);
    };
    for (let waitMs = BETWEEN_ROUNDS_MS.first; ; waitMs = Math.min(waitMs * 2, BETWEEN_ROUNDS_MS.longest)) {
      const failure = await this.#sending(round).then(() => undefined, messageOf);
      if (failure === undefined) return true;
      if (waitMs === BETWEEN_ROUNDS_MS.first)
        this.#onNotice(
          `${receiver.name} was not told that ${event.id} is ${event.status}: ${failure}. It will be tried again.`,
        );
      await sleep(waitMs, undefined, { signal, ref: false }).catch(() => {});
      if (signal.aborted) return false;
    }
  }

  async #post({ body }: KeptEvent, receiver: Receiver): Promise<void> {
    const { status } = await this.#http.post({
      url: receiver.url,
      ...(receiver.requestFor?.(body) ?? { body }),
      timeoutMs: ATTEMPT_MS,
      signal: this.#givingUp.signal,
    });
    if (status >= 300) throw new Error(`it answered with HTTP ${status}`);
  }
}
