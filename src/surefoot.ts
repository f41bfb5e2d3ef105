import { setMaxListeners } from "node:events";
import {
  type CannotCommit,
  Chromium,
  importLogin,
  type LaunchOptions,
  readCertificates,
  signInByHand,
  withRecordingWindows,
} from "./browser/index.js";
import type { Attend, Inspection, LiveSession, Recording, RecordOptions, RunOptions } from "./controller/index.js";
import type { Engine } from "./engine.js";
import type { SiteMemory } from "./memory/index.js";
import { chatAt } from "./notify.js";
import { Outbox } from "./outbox.js";
import { loadSettings, type Settings } from "./settings/index.js";
import { type State, savedLogin } from "./store/index.js";
import { openStores, type Stores } from "./stores.js";
import { checkTask, parseTask, type Task, type TaskInput, type TaskView } from "./task/index.js";
import { type Environment, siteOf } from "./util/index.js";
import { webhookAt } from "./webhook.js";

export interface OpenOptions extends Partial<Settings> {
  /** Show the browser's window. */
  headed?: boolean;
  /** Start the browser at once, and not on first use. */
  startBrowser?: boolean;
  /** Told of things worth knowing once, such as a model being downloaded. By default they go to stderr. */
  onNotice?(text: string): void;
}

export type SessionOptions = RunOptions & Pick<TaskInput, "secrets" | "allow" | "profile" | "payment">;

interface WindowOptions {
  headed?: boolean;
  /** @internal Shows the window in the inbox and not on a screen, and is told the id of its task there. */
  onInbox?(taskId: string): void;
}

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
  onNotice(text: string): void;
}

/** Runs tasks. They share one browser, which starts on first use, and each has a context of its own. */
export class Surefoot {
  readonly settings: Settings;
  readonly state: State;
  readonly memory: SiteMemory;
  /** @internal The connection that `redis_url` gives, for servers and workers. */
  readonly redis: Stores["redis"];
  /** @internal Where this process serves the inbox, for links when `public_url` is not set. */
  inboxUrl: string | undefined;
  readonly #built: Built;
  readonly #outbox: Outbox;
  readonly #closing = new AbortController();
  readonly #runs = new Set<Promise<unknown>>();

  private constructor(settings: Settings, built: Built) {
    setMaxListeners(0, this.#closing.signal);
    this.settings = settings;
    this.state = built.state;
    this.memory = built.memory;
    this.redis = built.redis;
    this.#built = built;
    const { webhook_url, notify_url, env } = settings;
    const receivers = [
      webhook_url ? webhookAt(webhook_url, settings) : [],
      notify_url ? chatAt(notify_url, () => settings.public_url ?? this.inboxUrl) : [],
    ].flat();
    this.#outbox = new Outbox(receivers, built.state.table("events"), env, built.onNotice);
  }

  /** Options win over the environment, which wins over `config.yaml`. */
  static async open(options: OpenOptions = {}): Promise<Surefoot> {
    const { headed = false, startBrowser, onNotice = console.error, ...overrides } = options;
    const settings = loadSettings(overrides);
    const trusted = settings.trust_certificates ? await readCertificates(settings.trust_certificates) : undefined;
    const launch = {
      path: settings.browser_path,
      args: settings.browser_args,
      headed,
      trusted,
      proxy: settings.browser_proxy,
    };
    const browser = new Chromium({ ...launch, endpoint: settings.browser_endpoint });
    const { state, redis, check, openMemory } = await openStores(settings, onNotice);
    try {
      await check();
      // A browser that does not start is tried again, and reported, by the first task.
      if (startBrowser) browser.describe().catch(() => {});
      const memory = await openMemory();
      const { createEngine } = await import("./engine.js");
      const engine = createEngine({ settings, state, memory, browser, onNotice });
      return new Surefoot(settings, { state, memory, redis, launch, browser, engine, onNotice });
    } catch (error) {
      await Promise.all([browser.close(), state.close()]);
      throw error;
    }
  }

  /** Resolves with the task's final view, whatever its status. Only an invalid task throws, before a browser opens. */
  async run(task: Task | TaskInput, options: RunOptions = {}): Promise<TaskView> {
    return this.#run(parseTask(task), this.#announcing(options));
  }

  /** @internal For a queue: runs tasks in this browser, under another state and more variables, and announces nothing. */
  runnerWith(state: State, variables: Environment): Runner {
    const settings = { ...this.settings, env: { ...this.settings.env, ...variables } };
    return { settings, state, run: (task, options) => this.#run(task, options, { settings, state }) };
  }

  /** @internal Tells the webhook and the chat of a change of status. Resolves once the event is stored. */
  announce(view: TaskView): Promise<void> {
    return this.#outbox.tell(view);
  }

  /** @internal Tells what other processes have left untold, and of recent tasks whose process was killed. */
  async announceLeftOver(which?: { all: boolean }): Promise<void> {
    if (!this.#outbox.hasReceivers) return;
    await this.#outbox.resume(which);
    // Reading a task is what finds it killed.
    await this.state.tasks.list(SEARCHED_FOR_KILLED);
    for (const { view } of await this.state.tasks.takeKilled()) await this.announce(view);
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
      void this.announce(view);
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
  async login(url: string, profile: string, options: { finished: Promise<void> } & WindowOptions): Promise<void> {
    const { finished, onInbox, headed = !onInbox } = options;
    const start = startingAt(url, { profile });
    const storage = await this.state.profiles.load(profile);
    const signIn = async (attend?: Attend): Promise<void> => {
      const signedIn = await signInByHand(start.url, { ...this.#built.launch, headed, storage, finished, attend });
      await this.state.profiles.save(profile, signedIn);
    };
    if (!onInbox) return signIn();
    const message = `Sign in to ${siteOf(start.url)}. The login is saved as ${profile} when you finish.`;
    return this.#built.engine.inInbox(
      { start, name: "Sign in", message, summary: `The login is saved as ${profile}.`, onWaiting: onInbox },
      signIn,
    );
  }

  /** Adds to a saved login from a Playwright `storageState` file, or with `url` from a running browser's DevTools address. */
  async importLogin(from: string, profile: string, { url }: { url?: string } = {}): Promise<void> {
    const start = startingAt(url ?? "http://site.invalid", { profile });
    const { profiles } = this.state;
    await profiles.save(profile, await importLogin(from, url && start.url, await profiles.load(profile)));
  }

  /** Opens a window in which a person does a chore, and gives that as a task. What they do there is really sent. */
  async record(url: string, options: RecordOptions & { profile?: string } & WindowOptions = {}): Promise<Recording> {
    const { profile, onInbox, headed = !onInbox } = options;
    const { launch, engine } = this.#built;
    const start = startingAt(url, { profile });
    const windows = { ...launch, headed, storage: await savedLogin(this.state, start), downloads: "downloads" };
    const record = (attend?: Attend): Promise<Recording> =>
      withRecordingWindows(start.url, { ...windows, isRemote: attend !== undefined }, (opened) => {
        // A recording that is cancelled is kept, as it is after Ctrl-C.
        const endings = [options.finished, opened.remote && attend?.(opened.remote)].flatMap((ending) => ending ?? []);
        return engine.record(start, opened, { ...options, finished: Promise.race(endings) });
      });
    if (!onInbox) return record();
    const message = `Do the chore on ${siteOf(start.url)}. What you do is really sent, and nothing is held for approval.`;
    return engine.inInbox(
      {
        start,
        name: "Recording",
        message,
        summary: "The recording has ended. Its command writes the task file.",
        onWaiting: onInbox,
      },
      record,
    );
  }

  /** Starts the browser, and tells which one it is. */
  checkBrowser(): Promise<{ path: string; version: string; sandboxed?: boolean }> {
    return this.#built.browser.describe();
  }

  /** Whether the browser can send a commit at most once. If not, tasks can read, and a commit fails as `cannot_commit`. */
  async canCommit(): Promise<boolean> {
    return (await this.whyCannotCommit()) === undefined;
  }

  /** @internal */
  whyCannotCommit(): Promise<CannotCommit | undefined> {
    return this.#built.browser.whyCannotCommit();
  }

  /** Cancels any tasks that are still running, and closes the browser. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#runs);
    await this.announceLeftOver().catch(() => {});
    await Promise.all([
      this.#built.browser.close(),
      this.#built.engine.close(),
      this.#outbox.close(),
      // What cannot be pruned now is pruned by a later run.
      this.state.tasks.prune().catch(() => {}),
    ]).finally(() => this.state.close());
  }
}
