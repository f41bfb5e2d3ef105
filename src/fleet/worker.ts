import { Worker } from "bullmq";
import { drained, keepPruning, type Log, pruneDownloads, QUEUE_LIMITS, type QueueLimits } from "../service/index.js";
import type { Surefoot } from "../surefoot.js";
import { messageOf } from "../util/index.js";
import { Attempt, type AttemptContext } from "./attempt.js";
import type { Ticket } from "./jobs.js";
import { Member, TICKETS } from "./member.js";

/** After a drain's grace, how long stopped tasks may wait for Redis to take their endings. */
const LAST_WRITES_MS = 5000;

/** Takes tickets and runs their tasks. A paused task gives up its slot, and goes on at once when answered. */
export class FleetWorker {
  readonly #context: AttemptContext;
  readonly #tickets: Worker<Ticket>;
  readonly #attempts = new Map<Attempt, Promise<void>>();
  /** The attempts that hold a slot, each with what frees it. */
  readonly #slots = new Map<Attempt, () => void>();
  readonly #stopRetrying = new AbortController();
  readonly #stopPruning: () => Promise<void>;
  #draining = false;

  private constructor(context: Omit<AttemptContext, "stopRetrying">) {
    const { surefoot, member, limits, log } = context;
    this.#context = { ...context, stopRetrying: this.#stopRetrying.signal };
    this.#tickets = new Worker<Ticket>(TICKETS.name, ({ data }) => this.#take(data), {
      connection: member.link.connection(),
      prefix: TICKETS.prefix,
      concurrency: limits.concurrency,
      lockDuration: member.leaseMs,
      stalledInterval: member.leaseMs,
      runRetryDelay: 1000,
    });
    // The sweep reports an outage, and a ticket's lock guards nothing.
    this.#tickets.on("error", () => {});
    this.#stopPruning = keepPruning(() => pruneDownloads(surefoot), log);
  }

  static async start(surefoot: Surefoot, options: { log: Log; limits?: Partial<QueueLimits> }): Promise<FleetWorker> {
    const { log } = options;
    const limits = { ...QUEUE_LIMITS, ...options.limits };
    const worker = new FleetWorker({ surefoot, member: await Member.join(surefoot, log), log, limits });
    log("info", "working", { concurrency: limits.concurrency });
    return worker;
  }

  /** Takes no more. Paused tasks are stopped now and running ones after `graceMs`; those that sent nothing go back. */
  async drain(graceMs: number): Promise<void> {
    const { member, log } = this.#context;
    log("info", "draining", { tasks: this.#attempts.size });
    this.#draining = true;
    const closing = [this.#tickets.close(true), this.#stopPruning()];
    for (const attempt of this.#attempts.keys()) if (attempt.paused) attempt.stop(drained());
    const timers = [
      setTimeout(() => {
        for (const attempt of this.#attempts.keys()) attempt.stop(drained());
      }, graceMs),
      setTimeout(() => this.#stopRetrying.abort(), graceMs + LAST_WRITES_MS),
    ];
    await Promise.all([...closing, ...this.#attempts.values()]);
    for (const timer of timers) clearTimeout(timer);
    member.leave();
  }

  /** Resolves, and so frees a slot, when the task ends, or pauses while there is room for one more paused page. */
  #take({ task }: Ticket): Promise<void> {
    const { member, log } = this.#context;
    return new Promise((free) => {
      if (this.#draining) return free();
      const attempt = new Attempt(task, this.#context);
      const onPause = (): void => (this.#draining ? attempt.stop(drained()) : this.#freePaused());
      const life = attempt
        .run(onPause)
        // What this cannot do now, the sweep does.
        .then(() => member.moveOn(task).catch(() => {}))
        .catch((error) => log("error", "task_let_go", { task_id: task, why: messageOf(error) }))
        .finally(() => {
          this.#attempts.delete(attempt);
          this.#free(attempt);
          this.#freePaused();
        });
      this.#attempts.set(attempt, life);
      this.#slots.set(attempt, free);
    });
  }

  #freePaused(): void {
    for (const attempt of this.#slots.keys())
      if (attempt.paused && this.#attempts.size - this.#slots.size < this.#context.limits.waiting) this.#free(attempt);
  }

  #free(attempt: Attempt): void {
    this.#slots.get(attempt)?.();
    this.#slots.delete(attempt);
  }
}
