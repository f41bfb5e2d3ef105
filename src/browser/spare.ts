import { isDeepStrictEqual } from "node:util";
import type { ContextOptions } from "./context.js";
import type { Session, SessionOptions } from "./session.js";

/** A process that has run its one task closes the browser sooner than this, and a busy one has its next task. */
const IDLE_MS = 50;

type Open = (options: SessionOptions) => Promise<Session>;

const settingsOf = ({ storage, proxy, timezone, locale, viewport }: ContextOptions): ContextOptions => ({
  storage,
  proxy,
  timezone,
  locale,
  viewport,
});

/** A new context, opened while the browser is idle, so that the next task need not wait for one. It has shown no page. */
export class Spare {
  readonly #settings: ContextOptions;
  readonly #timer: NodeJS.Timeout;
  #session: Promise<Session | undefined> | undefined;
  #isSpoilt = false;

  constructor(like: ContextOptions, open: Open) {
    this.#settings = settingsOf(like);
    this.#timer = setTimeout(() => {
      this.#session = this.#open(open).catch(() => undefined);
    }, IDLE_MS).unref();
  }

  callOff(): void {
    clearTimeout(this.#timer);
  }

  /** Undefined when it is not what the task needs. */
  async take(options: SessionOptions): Promise<Session | undefined> {
    this.callOff();
    const session = await this.#session;
    if (!this.#isSpoilt && isDeepStrictEqual(settingsOf(options), this.#settings)) return session?.handOver(options);
    void session?.close();
    return undefined;
  }

  async #open(open: Open): Promise<Session> {
    const session = await open({
      ...this.#settings,
      downloads: "",
      onRequest: (held) => void held.drop(),
      onBlocked: () => {},
      onConfirm: async () => false,
      onFault: () => {
        this.#isSpoilt = true;
      },
    });
    await session.warmUp();
    return session;
  }
}
