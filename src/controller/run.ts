import { Clock, type Effect, Progress, type Session, type SessionOptions } from "../browser/index.js";
import type { Decided, Decider } from "../decide/index.js";
import type { Notebook, SiteMemory } from "../memory/index.js";
import type { Control } from "../page/index.js";
import type { Planner, Rescuer } from "../rescue/index.js";
import type { Settings } from "../settings/index.js";
import type { State } from "../store/index.js";
import { type Budget, budgetFor, newTaskId, type Step, type Task, Values } from "../task/index.js";
import { Guard } from "./guard/index.js";
import { Report } from "./report.js";
import type { Repair, RunOptions } from "./run-options.js";
import { Stop } from "./stop.js";

/** What a run is built from. */
export interface Parts {
  settings: Settings;
  state: State;
  decider: Decider;
  rescuer?: Rescuer;
  planner?: Planner;
  memory: Pick<SiteMemory, "open">;
  browser: { openSession(options: SessionOptions): Promise<Session> };
  files: {
    /** The absolute path of a file that the task names. Throws when there is none. */
    find(task: Task, path: string): Promise<string>;
    /** Writes rows as CSV or JSON, and gives the absolute path. */
    saveRows(task: Task, path: string, table: { columns: string[]; rows: Record<string, string>[] }): Promise<string>;
  };
}

/** One run of a task: what its steps share, and what they may spend. */
export class Run {
  readonly id: string;
  readonly task: Task;
  readonly options: RunOptions;
  readonly parts: Parts;
  readonly values: Values;
  readonly report: Report;
  readonly guard: Guard;
  readonly budget: Budget;
  readonly repairs: Repair[] = [];
  /** Stands still while a person is asked. */
  readonly clock = new Clock();
  /** Stands still while a model is asked, too. */
  readonly #stepClock = new Clock();
  readonly #ending = new AbortController();
  #lastFallback: string | undefined;

  /** Set once the browser and the site's memory are open. */
  session!: Session;
  notebook!: Notebook;
  /** What the page last said in a native dialog, which conditions count as its text. */
  said: string[] = [];
  /** The task's own steps, or those that its goal has come to. */
  script: Step[];
  lastPressed: Control | undefined;

  constructor(task: Task, options: RunOptions, parts: Parts) {
    this.id = options.id ?? newTaskId();
    this.task = task;
    this.script = task.steps;
    this.options = options;
    this.parts = parts;
    this.values = new Values(task, options.facts ?? {}, parts.settings.env);
    this.budget = budgetFor(task, parts.settings.max_rescues);
    this.report = new Report(this.id, { task, values: this.values, options, history: parts.state.tasks });
    this.guard = new Guard(this);
  }

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** Ends the run from outside its current step. The first reason stands. */
  stop(reason: unknown): void {
    this.#ending.abort(reason);
  }

  progress(seconds = this.parts.settings.step_timeout_seconds): Progress {
    return new Progress(this.#stepClock, this.signal, seconds * 1000);
  }

  /** Counts what is about to be used, or stops the run if its budget has no more. */
  spend(what: "actions" | "decisions" | "rescues", amount = 1): void {
    if (this.report.usage[what] >= this.budget[what]) throw overBudget(what, this.budget[what]);
    this.report.usage[what] += amount;
  }

  /** Takes in what an action brought about outside the page. */
  take(effect: Effect): Effect {
    for (const text of effect.dialogs) this.report.note(`The page said: ${text}`);
    for (const path of effect.downloads) this.report.note(`Downloaded ${path}`);
    if (effect.tab)
      this.report.note(effect.tab === "opened" ? "Moved to a new tab" : "The tab closed; back to the one before");
    this.said.push(...effect.dialogs);
    this.report.downloads.push(...effect.downloads);
    return effect;
  }

  whileAskingPerson<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.clock.stoppedDuring(() => this.#stepClock.stoppedDuring(work));
  }

  async askModel<Reply extends { inputTokens: number; costUsd: number }>(work: () => Promise<Reply>): Promise<Reply> {
    const reply = await this.#stepClock.stoppedDuring(work);
    this.report.usage.input_tokens += reply.inputTokens;
    this.report.usage.cost_usd += reply.costUsd;
    this.signal.throwIfAborted();
    return reply;
  }

  async decide<Answer>(
    ask: (decider: Decider, signal: AbortSignal) => Promise<Decided<Answer>>,
  ): Promise<Decided<Answer>> {
    this.spend("decisions", 0);
    const decided = await this.askModel(() => ask(this.parts.decider, this.signal));
    this.report.usage.decisions += decided.requests;
    if (decided.fallback && decided.fallback !== this.#lastFallback) {
      this.report.note(`The local decider stood in: ${decided.fallback}`);
    }
    this.#lastFallback = decided.fallback;
    return decided;
  }
}

export function overBudget(what: keyof Budget, limit: number): Stop {
  return new Stop(
    "failed",
    "budget",
    `The task used up its budget of ${limit} ${what}.`,
    `Raise it with budget: { ${what}: ${limit * 2} }`,
  );
}
