import type { Surefoot } from "../../surefoot.js";
import { isPaused, messageOf, queuedView, SurefootError, type TaskView } from "../../task/index.js";
import type { Log } from "../log.js";
import type { Job, QueueCounts, TaskQueue } from "./queue.js";
import { runJob, saveView } from "./run-job.js";

export interface QueueLimits {
  /** Tasks that run at once. */
  concurrency: number;
  /** Tasks that may wait, for their turn or for a person. A paused one holds a browser context. */
  waiting: number;
  /** How long a task may wait for a fact or a person's help. Approvals have their own expiry. */
  unansweredMs: number;
}

export const QUEUE_LIMITS: QueueLimits = { concurrency: 4, waiting: 64, unansweredMs: 3_600_000 };

interface Entry {
  job: Job;
  phase: keyof QueueCounts;
  stop: AbortController;
  start(): void;
  patience?: NodeJS.Timeout;
}

interface Context {
  surefoot: Surefoot;
  log: Log;
  limits: QueueLimits;
  onStatus(view: TaskView): void;
}

/** Runs jobs in this process, oldest first. A paused task gives up its slot, and goes on at once when answered. */
export class LocalQueue implements TaskQueue {
  readonly #context: Context;
  readonly #entries = new Map<string, Entry>();
  readonly #lives = new Set<Promise<void>>();
  #draining = false;

  constructor(context: Context) {
    this.#context = context;
  }

  async add(job: Job): Promise<void> {
    this.#checkRoom();
    const turn = new Promise<void>((start) => {
      this.#entries.set(job.id, { job, phase: "queued", stop: new AbortController(), start });
    });
    const saved = saveView(this.#context.surefoot, job, queuedView(job.id, job.task.name));
    const life = this.#live(this.#entries.get(job.id) as Entry, saved, turn).finally(() => this.#lives.delete(life));
    this.#lives.add(life);
    this.#startNext();
    await saved;
  }

  async get(id: string): Promise<Job | undefined> {
    return this.#entries.get(id)?.job;
  }

  async counts(): Promise<QueueCounts> {
    return {
      queued: this.#in("queued").length,
      running: this.#in("running").length,
      paused: this.#in("paused").length,
    };
  }

  async drain(graceMs: number): Promise<void> {
    this.#draining = true;
    const stop = (entries: Iterable<Entry>): void => {
      for (const entry of entries) this.#stop(entry, stopped());
    };
    stop([...this.#in("queued"), ...this.#in("paused")]);
    const timer = setTimeout(() => stop(this.#entries.values()), graceMs);
    await Promise.all(this.#lives);
    clearTimeout(timer);
  }

  #checkRoom(): void {
    const { concurrency, waiting } = this.#context.limits;
    if (this.#draining)
      throw new SurefootError("shutting_down", "Surefoot is shutting down.", "Send the task again later.");
    const running = this.#in("running").length;
    // A free slot takes the task even when the waiting places are full, up to the bound on the whole.
    if (this.#entries.size < waiting + concurrency && (running < concurrency || this.#entries.size - running < waiting))
      return;
    throw new SurefootError(
      "queue_full",
      `The queue is full: at most ${waiting} tasks may wait, for their turn or for a person.`,
      "Try again shortly, or answer or cancel the tasks that are paused.",
    );
  }

  async #live(entry: Entry, saved: Promise<void>, turn: Promise<void>): Promise<void> {
    const { surefoot, log } = this.#context;
    const { job, stop } = entry;
    const queued = new AbortController();
    try {
      await saved;
      surefoot.state.mailbox.listen(job.id, ({ kind }) => kind === "cancel" && this.#stop(entry), queued.signal);
      await turn;
      queued.abort();
      // A job that was stopped in the queue ends like any other, and opens no page.
      await runJob(job, { surefoot, log, signal: stop.signal, onStatus: (view) => this.#changed(entry, view) });
    } catch (error) {
      log("error", "task_not_stored", { task_id: job.id, why: messageOf(error) });
    } finally {
      clearTimeout(entry.patience);
      this.#entries.delete(job.id);
      this.#startNext();
    }
  }

  #changed(entry: Entry, view: TaskView): void {
    const { limits, onStatus } = this.#context;
    entry.phase = isPaused(view.status) ? "paused" : "running";
    clearTimeout(entry.patience);
    if (view.needs) {
      const unanswered = new SurefootError("unanswered", `Nobody answered in time. ${view.needs.message}`);
      entry.patience = setTimeout(() => this.#stop(entry, unanswered), limits.unansweredMs);
    }
    onStatus(view);
    if (this.#draining && entry.phase === "paused") this.#stop(entry, stopped());
    this.#startNext();
  }

  #startNext(): void {
    const free = Math.max(0, this.#context.limits.concurrency - this.#in("running").length);
    for (const entry of this.#in("queued").slice(0, free)) {
      entry.phase = "running";
      entry.start();
    }
  }

  #stop(entry: Entry, reason?: SurefootError): void {
    entry.stop.abort(reason);
    entry.start();
  }

  #in(phase: Entry["phase"]): Entry[] {
    return [...this.#entries.values()].filter((entry) => entry.phase === phase);
  }
}

function stopped(): SurefootError {
  return new SurefootError("shutting_down", "The task was cancelled because Surefoot was shutting down.");
}
