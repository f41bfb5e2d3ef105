import { setMaxListeners } from "node:events";
import { Chromium, type LaunchOptions, signInByHand } from "./browser/index.js";
import { type Inspection, inspectPage, type Parts, type RunOptions, runTask } from "./controller/index.js";
import { createDecider } from "./decide/index.js";
import { blankNotebook, type SiteMemory } from "./memory/index.js";
import { createAdvisers } from "./rescue/index.js";
import type { State } from "./state/index.js";
import { openStores, type Stores } from "./stores.js";
import {
  type Environment,
  loadSettings,
  parseTask,
  type Settings,
  type Task,
  type TaskInput,
  type TaskView,
} from "./task/index.js";
import { taskFiles } from "./task-files.js";
import { createWebhook, type Webhook } from "./webhook.js";

export interface OpenOptions extends Partial<Settings> {
  /** Show the browser's window. */
  headed?: boolean;
  /** Told of things worth knowing once, such as a model being downloaded. By default they go to stderr. */
  onNotice?(text: string): void;
}

/** What runs a task that has already been validated. */
export interface Runner {
  settings: Settings;
  state: State;
  run(task: Task, options: RunOptions): Promise<TaskView>;
}

const SEARCHED_FOR_KILLED = 200;
const forgetful: Parts["memory"] = { open: async () => blankNotebook };

/** Runs tasks. They share one browser, which starts on first use, and each has a context of its own. */
export class Surefoot {
  readonly settings: Settings;
  readonly state: State;
  readonly memory: SiteMemory;
  /** The connection that `redis_url` gives, for servers and workers. */
  readonly redis: Stores["redis"];
  readonly #launch: LaunchOptions;
  readonly #browser: Chromium;
  readonly #advisers: ReturnType<typeof createAdvisers>;
  readonly #webhook: Webhook;
  readonly #parts: Parts;
  readonly #closing = new AbortController();
  readonly #runs = new Set<Promise<unknown>>();

  private constructor(
    settings: Settings,
    stores: Stores & { memory: SiteMemory },
    options: Required<Pick<OpenOptions, "headed" | "onNotice">>,
  ) {
    const { headed, onNotice } = options;
    setMaxListeners(0, this.#closing.signal);
    this.settings = settings;
    this.state = stores.state;
    this.memory = stores.memory;
    this.redis = stores.redis;
    this.#launch = { path: settings.browser_path, args: settings.browser_args, headed };
    this.#browser = new Chromium(this.#launch);
    this.#advisers = createAdvisers(settings);
    this.#webhook = createWebhook(settings, onNotice);
    this.#parts = {
      settings,
      state: this.state,
      memory: settings.learn_from_tasks ? this.memory : forgetful,
      browser: this.#browser,
      decider: createDecider(settings, { onNotice }),
      rescuer: this.#advisers.rescuer,
      planner: this.#advisers.planner,
      files: taskFiles,
    };
  }

  /** Options win over the environment, which wins over `config.yaml`. */
  static async open(options: OpenOptions = {}): Promise<Surefoot> {
    const { headed = false, onNotice = console.error, ...overrides } = options;
    const settings = loadSettings(overrides);
    const stores = await openStores(settings, onNotice);
    try {
      await stores.check();
      return new Surefoot(settings, { ...stores, memory: await stores.openMemory() }, { headed, onNotice });
    } catch (error) {
      await stores.state.close();
      throw error;
    }
  }

  /** Resolves with the task's final view, whatever its status. Only an invalid task throws, before a browser opens. */
  async run(task: Task | TaskInput, options: RunOptions = {}): Promise<TaskView> {
    const onStatus = (view: TaskView): void => {
      this.announce(view);
      options.onStatus?.(view);
    };
    return this.#run(parseTask(task), { ...options, onStatus }, this.#parts);
  }

  /** For a worker: runs tasks in this browser, under another state and more variables. It tells the webhook nothing. */
  runnerWith(state: State, variables: Environment): Runner {
    const settings = { ...this.settings, env: { ...this.settings.env, ...variables } };
    return {
      settings,
      state,
      run: (task, options) => this.#run(task, options, { ...this.#parts, settings, state }),
    };
  }

  /** Tells the webhook of a pause or an ending. */
  announce(view: TaskView): void {
    this.#webhook.tell(view);
  }

  /** Tells the webhook of recent tasks whose process was killed, which could not tell it themselves. */
  async announceKilled(): Promise<void> {
    if (!this.settings.webhook_url) return;
    // Reading a task is what finds it killed.
    await this.state.tasks.list(SEARCHED_FOR_KILLED);
    for (const { view } of await this.state.tasks.takeKilled()) this.announce(view);
  }

  async #run(task: Task, options: RunOptions, parts: Parts): Promise<TaskView> {
    const ending = new AbortController();
    const end = (): void => ending.abort(options.signal?.reason);
    for (const signal of [this.#closing.signal, options.signal]) {
      if (signal?.aborted) end();
      signal?.addEventListener("abort", end, { signal: ending.signal });
    }
    const running = runTask(task, { ...options, signal: ending.signal }, parts);
    this.#runs.add(running);
    try {
      return await running;
    } finally {
      this.#runs.delete(running);
      end();
    }
  }

  /** What Surefoot sees on a page, and what it would pick for a step. Nothing is pressed. */
  inspect(url: string, options: { step?: string; profile?: string } = {}): Promise<Inspection> {
    const task = parseTask({ url, steps: [{ browse: url }], ...(options.profile && { profile: options.profile }) });
    return inspectPage(task, options.step, { ...this.#parts, memory: forgetful });
  }

  /** Opens a window to sign in by hand, and saves the login once it is closed or `finished` resolves. */
  async login(url: string, profile: string, options: { finished: Promise<void>; headed?: boolean }): Promise<void> {
    const { finished, headed = true } = options;
    const task = parseTask({ url, profile, steps: [{ browse: url }] });
    const storage = await this.state.profiles.load(profile);
    await this.state.profiles.save(
      profile,
      await signInByHand(task.url, { ...this.#launch, headed, storage, finished }),
    );
  }

  /** Starts the browser, and tells which one it is. */
  checkBrowser(): Promise<{ path: string; version: string }> {
    return this.#browser.describe();
  }

  /** Cancels any tasks that are still running, and closes the browser. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#runs);
    await this.announceKilled().catch(() => {});
    await Promise.all([
      this.#browser.close(),
      this.#parts.decider.close(),
      this.#advisers.close(),
      this.#webhook.close(),
      // What cannot be pruned now is pruned by a later run.
      this.state.tasks.prune().catch(() => {}),
    ]).finally(() => this.state.close());
  }
}
