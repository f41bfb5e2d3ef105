import { phaseOf, type TaskRecord } from "../../store/index.js";
import type { Runner } from "../../surefoot.js";
import { queuedView, type TaskView } from "../../task/index.js";
import { hasCode, messageOf, type SurefootError } from "../../util/index.js";
import { continued, deservesAnother } from "./attempts.js";
import { openDownload, pruneDownloads } from "./downloads.js";
import { Keeper } from "./keeper.js";
import {
  drained,
  type Job,
  laneOf,
  MOST_QUEUED,
  type Once,
  type OpenQueue,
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

interface Entry extends ReturnType<typeof laneOf> {
  job: Job;
  phase: keyof QueueCounts;
  stop: AbortController;
  start(): void;
  /** Resolves when it has left the queue. */
  life?: Promise<void>;
  /** It is left for the next server, so the ending that its run comes to is not the task's. */
  isHandedBack?: boolean;
  /** Resolves once its latest change of status is stored as an event. */
  announced?: Promise<void>;
}

const ADOPT_EVERY_MS = 1000;

/** Its jobs end with its process, as those of an agent's connection should. */
export const openLocalQueue: OpenQueue = async (context) => new LocalQueue(context, false);

/** Its jobs outlast its process. Any server under the same home takes them up. */
export const openKeptQueue: OpenQueue = async (context) => new LocalQueue(context, true);

/** Runs jobs in this process, oldest first. A paused task gives up its slot, and goes on at once when answered. */
class LocalQueue implements TaskQueue {
  readonly #context: QueueContext;
  readonly #limits: QueueLimits;
  readonly #receipts: FileReceipts;
  readonly #keeper: Keeper | undefined;
  readonly #entries = new Map<string, Entry>();
  readonly #draining = new AbortController();
  #adopting: Promise<void> | undefined;

  constructor(context: QueueContext, keeps: boolean) {
    const { jobs } = context.surefoot.state;
    this.#context = context;
    this.#limits = { ...QUEUE_LIMITS, ...context.limits };
    this.#receipts = new FileReceipts(context.surefoot);
    this.#keeper = keeps && jobs ? new Keeper(jobs, context, this.#receipts) : undefined;
  }

  start(): void {
    const { signal } = this.#draining;
    const adopt = async (): Promise<void> => {
      for await (const job of this.#keeper?.adopt(signal) ?? []) this.#enter(job, Promise.resolve());
    };
    if (!this.#keeper || signal.aborted) return;
    this.#adopting = adopt()
      .catch((error) => this.#context.log("error", "task_not_stored", { why: messageOf(error) }))
      .then(() => void setTimeout(() => this.start(), ADOPT_EVERY_MS).unref());
  }

  /** Nothing is awaited between the job, its receipt and its record, so other servers see them come together. */
  async add(job: Job, once?: Once): Promise<void> {
    if (once && (await this.#receipts.read(once.name))) return;
    this.#checkRoom(job);
    const kept = this.#keeper?.keep(job, once);
    let saved: Promise<unknown> | undefined;
    try {
      if (once && !this.#receipts.claim(once.name, { task_id: job.id, digest: once.digest })) return;
      const record = recordOf(job, queuedView(job.id, job.task.name));
      saved = this.#context.surefoot.state.tasks.save(record);
      this.#enter(job, saved);
    } finally {
      if (!saved) this.#keeper?.drop(job.id);
      await Promise.all([kept, saved, saved && once && this.#receipts.flush(once.name)]);
    }
  }

  receipt(name: string): Promise<Receipt | undefined> {
    return this.#receipts.read(name);
  }

  async get(id: string): Promise<Job | undefined> {
    return this.#entries.get(id)?.job ?? this.#keeper?.get(id);
  }

  async counts(): Promise<QueueCounts> {
    const count = (phase: Entry["phase"]): number => this.#inPhase(phase).length;
    return { queued: count("queued"), running: count("running"), paused: count("paused") };
  }

  download(id: string, path: string): ReturnType<TaskQueue["download"]> {
    return openDownload(this.#context.surefoot.settings, id, path);
  }

  async prune(): Promise<void> {
    await this.#receipts.prune();
    await pruneDownloads(this.#context.surefoot);
  }

  async drain(graceMs: number): Promise<void> {
    this.#draining.abort();
    const stopAll = (some: Iterable<Entry>): void => {
      for (const entry of some) stop(entry, drained());
    };
    await this.#adopting;
    // Another server must not start a batch's next row while one is still under way here.
    const rows = new Set(this.#inPhase("queued").filter(({ job }) => job.batch));
    stopAll([...this.#inPhase("queued"), ...this.#inPhase("paused")].filter((entry) => !rows.has(entry)));
    const timer = setTimeout(() => stopAll(this.#entries.values()), graceMs);
    await Promise.all([...this.#entries.values()].map((entry) => rows.has(entry) || entry.life));
    stopAll(rows);
    await Promise.all([...rows].map(({ life }) => life));
    clearTimeout(timer);
  }

  #inPhase(phase: Entry["phase"]): Entry[] {
    return [...this.#entries.values()].filter((entry) => entry.phase === phase);
  }

  #checkRoom({ batch }: Job): void {
    const { concurrency, waiting } = this.#limits;
    if (this.#draining.signal.aborted) throw queueClosed();
    if (batch && this.#entries.size >= MOST_QUEUED) throw queueFull(MOST_QUEUED);
    if (batch) return;
    const running = this.#inPhase("running").length;
    const size = this.#entries.size - this.#inPhase("queued").filter(({ job }) => job.batch).length;
    // A free slot takes the task even when the waiting places are full, up to the bound on the whole.
    if (size >= waiting + concurrency || (running >= concurrency && size - running >= waiting))
      throw queueFull(waiting);
  }

  #enter(job: Job, saved: Promise<unknown>): void {
    const lane = laneOf(job, this.#context.surefoot.settings.site_concurrency);
    const entry: Entry = { job, ...lane, phase: "queued", stop: new AbortController(), start: () => {} };
    const turn = new Promise<void>((start) => Object.assign(entry, { start }));
    this.#entries.set(job.id, entry);
    entry.life = this.#live(entry, saved, turn);
    this.#startNext();
  }

  async #live(entry: Entry, saved: Promise<unknown>, turn: Promise<void>): Promise<void> {
    const { surefoot, log } = this.#context;
    const { job } = entry;
    const queued = new AbortController();
    const logFault = (error: unknown): void =>
      log("error", "task_not_stored", { task_id: job.id, why: messageOf(error) });
    try {
      await saved;
      surefoot.state.mailbox.listen(job.id, ({ kind }) => kind === "cancel" && stop(entry), queued.signal);
      await turn;
      const runner = await this.#runnerFor(entry);
      queued.abort();
      const { signal } = entry.stop;
      entry.isHandedBack = this.#keeper && hasCode(signal.reason, "shutting_down");
      const onStatus = (view: TaskView): void => this.#changed(entry, view);
      // A job that was cancelled in the queue ends like any other, and opens no page.
      if (!entry.isHandedBack) await runJob(job, { surefoot: runner, log, limits: this.#limits, signal, onStatus });
      await entry.announced;
    } catch (error) {
      logFault(error);
    }
    try {
      if (entry.isHandedBack) this.#keeper?.release(job.id);
      else this.#keeper?.drop(job.id);
    } catch (error) {
      logFault(error);
    }
    this.#entries.delete(job.id);
    this.#startNext();
  }

  async #runnerFor(entry: Entry): Promise<Runner> {
    const { surefoot } = this.#context;
    const { state } = surefoot;
    const earlier = await state.tasks.get(entry.job.id);
    const save = async (record: TaskRecord): Promise<void> => {
      if (this.#keeper && this.#draining.signal.aborted)
        entry.isHandedBack ||= await deservesAnother(record.view, state);
      if (entry.isHandedBack) return;
      await state.tasks.save(continued(earlier, record)).catch((error) => {
        // This process was silent, and has been taken for dead. Whoever takes the job up says what becomes of it.
        if (this.#keeper && hasCode(error, "interrupted")) stop(Object.assign(entry, { isHandedBack: true }), error);
        throw error;
      });
    };
    return surefoot.runnerWith({ ...state, tasks: { ...state.tasks, save } }, {});
  }

  #changed(entry: Entry, view: TaskView): void {
    if (entry.isHandedBack) return;
    // A task that has ended holds a slot until its run returns.
    entry.phase = phaseOf(view.status) === "paused" ? "paused" : "running";
    // A session announces itself.
    if (!entry.job.conduct) entry.announced = this.#context.surefoot.announce(view);
    this.#context.onStatus(view);
    if (this.#draining.signal.aborted && entry.phase === "paused") stop(entry, drained());
    this.#startNext();
  }

  #startNext(): void {
    if (this.#draining.signal.aborted) return;
    let free = this.#limits.concurrency - this.#inPhase("running").length;
    const ahead = new Map<string, number>();
    for (const entry of this.#entries.values()) {
      const place = ahead.get(entry.lane) ?? 0;
      ahead.set(entry.lane, place + 1);
      if (entry.phase !== "queued" || place >= (entry.limit ?? Number.POSITIVE_INFINITY) || free-- <= 0) continue;
      entry.phase = "running";
      entry.start();
    }
  }
}

function stop(entry: Entry, reason?: SurefootError): void {
  entry.stop.abort(reason);
  entry.start();
}
