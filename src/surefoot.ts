import { setMaxListeners } from "node:events";
import { Chromium, type LaunchOptions, readCertificates, signInByHand, withRecordingWindows } from "./browser/index.js";
import type { Inspection, LiveSession, Recording, RecordOptions, RunOptions } from "./controller/index.js";
import type { Engine } from "./engine.js";
import type { SiteMemory } from "./memory/index.js";
import { loadSettings, type Settings } from "./settings/index.js";
import { type State, savedLogin } from "./store/index.js";
import { openStores, type Stores } from "./stores.js";
import { checkTask, parseTask, type Task, type TaskInput, type TaskView } from "./task/index.js";
import type { Environment } from "./util/index.js";
import { createWebhook, type Webhook } from "./webhook.js";

export interface OpenOptions extends Partial<Settings> {
  /** Show the browser's window. */
  headed?: boolean;
  /** Start the browser at once, and not on first use. */
  startBrowser?: boolean;
  /** Told of things worth knowing once, such as a model being downloaded. By default they go to stderr. */
  onNotice?(text: string): void;
}

export type SessionOptions = RunOptions & Pick<TaskInput, "secrets" | "allow" | "profile" | "payment">;

/** What runs a task that has already been validated. */
export interface Runner {
  settings: Settings;
  state: State;
  run(task: Task, options: RunOptions): Promise<TaskView>;
}

const SEARCHED_FOR_KILLED = 200;

/** A task that only opens an address. */
const startingAt = (url: string, more: Partial<TaskInput>): Task =>
  parseTask({ ...more, url, steps: [{ browse: url }] });

interface Built extends Pick<Stores, "state" | "redis"> {
  memory: SiteMemory;
  launch: LaunchOptions;
  browser: Chromium;
  engine: Engine;
  webhook: Webhook;
}

/** Runs tasks. They share one browser, which starts on first use, and each has a context of its own. */
export class Surefoot {
  readonly settings: Settings;
  readonly state: State;
  readonly memory: SiteMemory;
  /** @internal The connection that `redis_url` gives, for servers and workers. */
  readonly redis: Stores["redis"];
  readonly #built: Built;
  readonly #closing = new AbortController();
  readonly #runs = new Set<Promise<unknown>>();

  private constructor(settings: Settings, built: Built) {
    setMaxListeners(0, this.#closing.signal);
    this.settings = settings;
    this.state = built.state;
    this.memory = built.memory;
    this.redis = built.redis;
    this.#built = built;
  }

  /** Options win over the environment, which wins over `config.yaml`. */
  static async open(options: OpenOptions = {}): Promise<Surefoot> {
    const { headed = false, startBrowser, onNotice = console.error, ...overrides } = options;
    const settings = loadSettings(overrides);
    const trusted = settings.trust_certificates ? await readCertificates(settings.trust_certificates) : undefined;
    const launch = { path: settings.browser_path, args: settings.browser_args, headed, trusted };
    const browser = new Chromium(launch);
    const { state, redis, check, openMemory } = await openStores(settings, onNotice);
    try {
      await check();
      // A browser that does not start is tried again, and reported, by the first task.
      if (startBrowser) browser.describe().catch(() => {});
      const memory = await openMemory();
      const { createEngine } = await import("./engine.js");
      const engine = createEngine({ settings, state, memory, browser, onNotice });
      const webhook = createWebhook(settings, onNotice);
      return new Surefoot(settings, { state, memory, redis, launch, browser, engine, webhook });
    } catch (error) {
      await Promise.all([browser.close(), state.close()]);
      throw error;
    }
  }

  /** Resolves with the task's final view, whatever its status. Only an invalid task throws, before a browser opens. */
  async run(task: Task | TaskInput, options: RunOptions = {}): Promise<TaskView> {
    return this.#run(parseTask(task), this.#announcing(options));
  }

  /** @internal For a worker: runs tasks in this browser, under another state and more variables, with no webhook. */
  runnerWith(state: State, variables: Environment): Runner {
    const settings = { ...this.settings, env: { ...this.settings.env, ...variables } };
    return { settings, state, run: (task, options) => this.#run(task, options, { settings, state }) };
  }

  /** @internal Tells the webhook of a pause or an ending. */
  announce(view: TaskView): void {
    this.#built.webhook.tell(view);
  }

  /** @internal Tells the webhook of recent tasks whose process was killed, which could not tell it themselves. */
  async announceKilled(): Promise<void> {
    if (!this.settings.webhook_url) return;
    // Reading a task is what finds it killed.
    await this.state.tasks.list(SEARCHED_FOR_KILLED);
    for (const { view } of await this.state.tasks.takeKilled()) this.announce(view);
  }

  #run(task: Task, options: RunOptions, under?: Pick<Runner, "settings" | "state">): Promise<TaskView> {
    return this.#track(options.signal, (signal) => this.#built.engine.run(task, { ...options, signal }, under));
  }

  /** Runs work that `close` cancels and waits for. */
  async #track<Result>(
    given: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const ending = new AbortController();
    const end = (): void => ending.abort(given?.reason);
    const signals = [this.#closing.signal, given];
    for (const signal of signals) {
      if (signal?.aborted) end();
      signal?.addEventListener("abort", end);
    }
    const running = work(ending.signal);
    this.#runs.add(running);
    try {
      return await running;
    } finally {
      this.#runs.delete(running);
      // Not by the `signal` option: of several such listeners on one target, Node 20 removes only the last.
      for (const signal of signals) signal?.removeEventListener("abort", end);
      end();
    }
  }

  #announcing(options: RunOptions): RunOptions {
    const onStatus = (view: TaskView): void => {
      this.announce(view);
      options.onStatus?.(view);
    };
    return { ...options, onStatus };
  }

  /**
   * Opens a page, and keeps it open for steps that are given one at a time. Of a task, it takes the start address,
   * facts, secrets and settings, and none of the steps.
   */
  async session(start: string | Task, options: SessionOptions = {}): Promise<LiveSession> {
    const { secrets, allow, profile, payment, ...running } = options;
    const task =
      typeof start === "string" ? startingAt(start, { name: "session", secrets, allow, profile, payment }) : start;
    checkTask({ ...task, steps: [], goal: undefined }, options.facts ?? {});
    return new Promise((resolve, reject) => {
      this.#track(options.signal, async (signal) => {
        const session = await this.#built.engine.session(task, { ...this.#announcing(running), signal });
        resolve(session);
        return session.ended;
      }).catch(reject);
    });
  }

  /** What Surefoot sees on a page, and what it would pick for a step. Nothing is pressed. */
  inspect(url: string, options: { step?: string; profile?: string } = {}): Promise<Inspection> {
    return this.#built.engine.inspect(startingAt(url, { profile: options.profile || undefined }), options.step);
  }

  /** Opens a window to sign in by hand, and saves the login once it is closed or `finished` resolves. */
  async login(url: string, profile: string, options: { finished: Promise<void>; headed?: boolean }): Promise<void> {
    const { finished, headed = true } = options;
    const task = startingAt(url, { profile });
    const storage = await this.state.profiles.load(profile);
    const signedIn = await signInByHand(task.url, { ...this.#built.launch, headed, storage, finished });
    await this.state.profiles.save(profile, signedIn);
  }

  /** Opens a window in which a person does a chore, and gives that as a task. What they do there is really sent. */
  async record(url: string, options: RecordOptions & { profile?: string; headed?: boolean } = {}): Promise<Recording> {
    const { profile, headed = true } = options;
    const start = startingAt(url, { profile });
    const windows = {
      ...this.#built.launch,
      headed,
      storage: await savedLogin(this.state, start),
      downloads: "downloads",
    };
    return withRecordingWindows(start.url, windows, (opened) => this.#built.engine.record(start, opened, options));
  }

  /** Starts the browser, and tells which one it is. */
  checkBrowser(): Promise<{ path: string; version: string; sandboxed: boolean }> {
    return this.#built.browser.describe();
  }

  /** Whether the browser can send a commit at most once. If not, tasks can read, and a commit fails as `cannot_commit`. */
  canCommit(): Promise<boolean> {
    return this.#built.browser.canCommit();
  }

  /** Cancels any tasks that are still running, and closes the browser. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#runs);
    await this.announceKilled().catch(() => {});
    await Promise.all([
      this.#built.browser.close(),
      this.#built.engine.close(),
      this.#built.webhook.close(),
      // What cannot be pruned now is pruned by a later run.
      this.state.tasks.prune().catch(() => {}),
    ]).finally(() => this.state.close());
  }
}
