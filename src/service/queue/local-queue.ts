import { phaseOf } from "../../store/index.js";
import { queuedView, type TaskView } from "../../task/index.js";
import { messageOf, type SurefootError, siteOf } from "../../util/index.js";
import { openDownload, pruneDownloads } from "./downloads.js";
import {
  drained,
  type Job,
  type Once,
  QUEUE_LIMITS,
  type QueueContext,
  type QueueCounts,
  type QueueLimits,
  queueClosed,
  queueFull,
  type Receipt,
  type TaskQueue,
} from "./queue.js";
import { FileReceipts } from "./receipts.js";
import { recordOf, runJob } from "./run-job.js";

interface Entry {
  job: Job;
  site: string;
  phase: keyof QueueCounts;
  stop: AbortController;
  start(): void;
}

/** Runs jobs in this process, oldest first. A paused task gives up its slot, and goes on at once when answered. */
export class LocalQueue implements TaskQueue {
  readonly #context: QueueContext & { limits: QueueLimits };
  readonly #receipts: FileReceipts;
  readonly #entries = new Map<string, Entry>();
  readonly #lives = new Set<Promise<void>>();
  #draining = false;

  constructor(context: QueueContext) {
    this.#context = { ...context, limits: { ...QUEUE_LIMITS, ...context.limits } };
    this.#receipts = new FileReceipts(context.surefoot);
  }

  async add(job: Job, once?: Once): Promise<void> {
    // The receipt comes first, so that no crash leaves a task that a retry would make again.
    if (once) await this.#receipts.write(once.name, { task_id: job.id, digest: once.digest });
    this.#checkRoom();
    const site = siteOf(job.task.url);
    const turn = new Promise<void>((start) => {
      this.#entries.set(job.id, { job, site, phase: "queued", stop: new AbortController(), start });
    });
    const saved = this.#context.surefoot.state.tasks.save(recordOf(job, queuedView(job.id, job.task.name)));
    const life = this.#live(this.#entries.get(job.id) as Entry, saved, turn).finally(() => this.#lives.delete(life));
    this.#lives.add(life);
    this.#startNext();
    await saved;
  }

  async get(id: string): Promise<Job | undefined> {
    return this.#entries.get(id)?.job;
  }

  receipt(name: string): Promise<Receipt | undefined> {
    return this.#receipts.read(name);
  }

  download(id: string, path: string): ReturnType<TaskQueue["download"]> {
    return openDownload(this.#context.surefoot.settings, id, path);
  }

  async prune(): Promise<void> {
    await this.#receipts.prune();
    await pruneDownloads(this.#context.surefoot);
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
      for (const entry of entries) this.#stop(entry, drained());
    };
    stop([...this.#in("queued"), ...this.#in("paused")]);
    const timer = setTimeout(() => stop(this.#entries.values()), graceMs);
    await Promise.all(this.#lives);
    clearTimeout(timer);
  }

  #checkRoom(): void {
    const { concurrency, waiting } = this.#context.limits;
    if (this.#draining) throw queueClosed();
    const running = this.#in("running").length;
    // A free slot takes the task even when the waiting places are full, up to the bound on the whole.
    if (this.#entries.size < waiting + concurrency && (running < concurrency || this.#entries.size - running < waiting))
      return;
    throw queueFull(waiting);
  }

  async #live(entry: Entry, saved: Promise<void>, turn: Promise<void>): Promise<void> {
    const { surefoot, log, limits } = this.#context;
    const { job, stop } = entry;
    const queued = new AbortController();
    try {
      await saved;
      surefoot.state.mailbox.listen(job.id, ({ kind }) => kind === "cancel" && this.#stop(entry), queued.signal);
      await turn;
      queued.abort();
      // A job that was stopped in the queue ends like any other, and opens no page.
      await runJob(job, { surefoot, log, limits, signal: stop.signal, onStatus: (view) => this.#changed(entry, view) });
    } catch (error) {
      log("error", "task_not_stored", { task_id: job.id, why: messageOf(error) });
    } finally {
      this.#entries.delete(job.id);
      this.#startNext();
    }
  }

  #changed(entry: Entry, view: TaskView): void {
    // A task that has ended holds a slot until its run returns.
    entry.phase = phaseOf(view.status) === "paused" ? "paused" : "running";
    this.#context.onStatus(view);
    if (this.#draining && entry.phase === "paused") this.#stop(entry, drained());
    this.#startNext();
  }

  #startNext(): void {
    const { limits, surefoot } = this.#context;
    const { site_concurrency = Number.POSITIVE_INFINITY } = surefoot.settings;
    let free = limits.concurrency - this.#in("running").length;
    const ahead = new Map<string, number>();
    for (const entry of this.#entries.values()) {
      const place = ahead.get(entry.site) ?? 0;
      ahead.set(entry.site, place + 1);
      if (entry.phase !== "queued" || place >= site_concurrency || free-- <= 0) continue;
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
