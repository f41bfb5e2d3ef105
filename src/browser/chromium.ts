import { SurefootError } from "../util/index.js";
import { type ContextOptions, credentialsIn } from "./context.js";
import { connect, noLimitsOnEndpoint } from "./endpoint/connect.js";
import { PAGE_LIMITS } from "./endpoint/page-limits.js";
import { type Launched, type LaunchOptions, launch } from "./launch.js";
import { CANNOT_COMMIT, type CannotCommit, canCloseConnections, NetworkInterceptor } from "./network/index.js";
import { Session, type SessionOptions } from "./session.js";
import { Spare } from "./spare.js";

/** Chromium keeps about 40 kB of each context that it has closed, so a browser is replaced after this many. */
const SESSIONS_A_BROWSER = 250;

/** With `endpoint`, a running browser is used, and none is started. */
type BrowserOptions = LaunchOptions & { endpoint?: string };

interface Running extends Launched {
  interceptor: NetworkInterceptor;
  served: number;
  open: Set<symbol>;
  spare?: Spare;
}

/** One browser for many tasks. It starts on first use, and again if it dies or has served its term. */
export class Chromium {
  readonly #options: BrowserOptions;
  readonly #term: number;
  /** Browsers that take no new session, and close once their last one has. */
  readonly #retired = new Set<Running>();
  #running: Promise<Running> | undefined;

  constructor(options: BrowserOptions, term = SESSIONS_A_BROWSER) {
    this.#options = options;
    this.#term = term;
  }

  async openSession(options: SessionOptions): Promise<Session> {
    if (options.proxy && this.#options.endpoint) throw noLimitsOnEndpoint();
    const running = await this.#start();
    if (running.served >= this.#term) {
      this.#retire(running);
      return this.openSession(options);
    }
    const { spare } = running;
    running.spare = undefined;
    running.served++;
    const opening = Symbol();
    running.open.add(opening);
    try {
      const complete = this.#complete(options);
      return (await spare?.take(complete)) ?? (await this.#open(running, complete));
    } finally {
      this.#release(running, opening);
    }
  }

  #open(running: Running, options: SessionOptions): Promise<Session> {
    const { browser, interceptor, unlessFrozen, cannotCommit } = running;
    const session = Symbol();
    running.open.add(session);
    const watch = async (closing: Promise<void>): Promise<void> => {
      await unlessFrozen(closing).finally(() => this.#release(running, session));
      this.#prepareNext(running, options);
    };
    return unlessFrozen(Session.open(browser, interceptor, { ...options, cannotCommit }, watch)).catch((error) => {
      const crashed = !browser.isConnected();
      this.#release(running, session);
      throw crashed ? new SurefootError("browser_crashed", "The browser closed as the task began.") : error;
    });
  }

  #release(running: Running, session: symbol): void {
    running.open.delete(session);
    this.#closeIfSpent(running);
  }

  /** A window that someone may see is not opened for a task that may never come. */
  #prepareNext(running: Running, last: ContextOptions): void {
    const { headed, endpoint } = this.#options;
    const isOwn = last.storage !== undefined || last.proxy !== this.#proxy;
    if (headed || endpoint || isOwn || running.open.size > 0 || running.served >= this.#term) return;
    running.spare ??= new Spare(last, (options) => this.#open(running, options));
  }

  async describe(): Promise<{ path: string; version: string; sandboxed?: boolean }> {
    const { browser, path, sandboxed } = await this.#start();
    return { path, version: browser.version(), sandboxed };
  }

  /** Undefined when it can send a commit only once approved, and at most once. */
  async whyCannotCommit(): Promise<CannotCommit | undefined> {
    const { browser, unlessFrozen, cannotCommit } = await this.#start();
    return cannotCommit ?? ((await unlessFrozen(canCloseConnections(browser))) ? undefined : CANNOT_COMMIT);
  }

  async close(): Promise<void> {
    const running = await this.#running?.catch(() => undefined);
    running?.spare?.callOff();
    await Promise.all([running, ...this.#retired].map((one) => one?.browser.close()));
  }

  /** The interceptor answers the proxy's challenge, so that Playwright need not pause each request a second time. */
  get #proxy(): string | undefined {
    return this.#options.proxy && new URL(this.#options.proxy).origin;
  }

  #complete(options: SessionOptions): SessionOptions {
    return { ...options, proxy: options.proxy ?? this.#proxy, moreScript: this.#options.endpoint && PAGE_LIMITS };
  }

  #retire(running: Running): void {
    if (this.#retired.has(running)) return;
    this.#retired.add(running);
    this.#running = undefined;
    this.#closeIfSpent(running);
  }

  #closeIfSpent(running: Running): void {
    if (!this.#retired.has(running) || running.open.size > 0) return;
    const forget = (): void => void this.#retired.delete(running);
    running.unlessFrozen(running.browser.close()).then(forget, forget);
  }

  #start(): Promise<Running> {
    if (this.#running) return this.#running;
    const forget = (): void => {
      if (this.#running === starting) this.#running = undefined;
    };
    const { endpoint, proxy } = this.#options;
    const starting = (endpoint ? connect(endpoint) : launch(this.#options)).then(async (launched): Promise<Running> => {
      const browser = launched.browser.on("disconnected", forget);
      const interceptor = await launched.unlessFrozen(
        NetworkInterceptor.tap(browser, proxy ? credentialsIn(proxy) : undefined),
      );
      return { ...launched, interceptor, served: 0, open: new Set() };
    });
    starting.catch(forget);
    this.#running = starting;
    return starting;
  }
}
