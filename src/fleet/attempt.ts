import { continued, deservesAnother, type Log, logStatus, type QueueLimits, runJob } from "../service/index.js";
import { MOST_ATTEMPTS, phaseOf, type State, type TaskRecord } from "../store/index.js";
import { Lease, type StoreContext, stateIn, writeAsHolder } from "../store/redis/index.js";
import type { Surefoot } from "../surefoot.js";
import { isFinal, type TaskView } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import { downloadCarrier } from "./downloads.js";
import type { Member } from "./member.js";

export interface AttemptContext {
  surefoot: Surefoot;
  member: Member;
  log: Log;
  limits: QueueLimits;
  /** Until this aborts, an attempt's writes wait for a Redis that is away. */
  stopRetrying: AbortSignal;
}

/** One try at one task, under a lease of its own. Once the lease is gone, nothing that it does is stored or released. */
export class Attempt {
  paused = false;
  readonly #task: string;
  readonly #context: AttemptContext;
  readonly #lease: Lease;
  readonly #store: StoreContext;
  readonly #stop = new AbortController();

  constructor(task: string, context: AttemptContext) {
    const { member, stopRetrying } = context;
    const { link, leaseMs } = member;
    this.#task = task;
    this.#context = context;
    this.#lease = new Lease(link, leaseMs);
    this.#store = { link, leaseMs, now: () => new Date(), lease: () => this.#lease, stopRetrying };
  }

  stop(reason: SurefootError): void {
    this.#stop.abort(reason);
  }

  /** Claims the task and runs it. If that leaves no ending stored, letting go of the lease leaves it to recovery. */
  async run(onPause: () => void): Promise<void> {
    const { surefoot, member, log, limits } = this.#context;
    const { ended } = this.#lease;
    try {
      const sealed = await member.jobs.claim(this.#task, this.#store);
      if (!sealed) return;
      const job = member.jobs.open(sealed, this.#task);
      if (!job) throw new SurefootError("invalid_queue_key", "The job cannot be decrypted: it was altered in Redis.");
      const onStatus = (view: TaskView): void => {
        if (ended.aborted) return;
        logStatus(log, view);
        this.paused = phaseOf(view.status) === "paused";
        if (this.paused) onPause();
      };
      const signal = AbortSignal.any([this.#stop.signal, ended]);
      const runner = surefoot.runnerWith(await this.#state(job.id), job.variables);
      await runJob(job, { surefoot: runner, log, limits, signal, onStatus });
      if (ended.aborted) log("warn", "task_let_go", { task_id: job.id });
    } finally {
      await this.#lease.giveUp();
    }
  }

  async #state(id: string): Promise<State> {
    const { surefoot, member } = this.#context;
    const state = stateIn(this.#store, surefoot.settings.home);
    const earlier = await state.tasks.get(id);
    const carry = downloadCarrier(member, this.#store, surefoot.settings);
    const save = async (record: TaskRecord): Promise<void> => {
      if (await this.#deservesAnother(record.view, state)) return this.#handBack(record.view);
      // Files go first, so that whoever reads of one can fetch it.
      await carry(id, record.view.downloads);
      await state.tasks.save(continued(earlier, record));
    };
    const saveOrLetGo = (record: TaskRecord): Promise<void> =>
      save(record).catch((error) => {
        // An ending that was not stored is not the task's ending.
        if (isFinal(record.view.status)) this.#lease.lose();
        throw error;
      });
    return { ...state, tasks: { ...state.tasks, save: saveOrLetGo } };
  }

  async #deservesAnother(view: TaskView, state: State): Promise<boolean> {
    if (!(await deservesAnother(view, state))) return false;
    return (
      view.error?.code === "shutting_down" || (await this.#context.member.jobs.attempts(this.#task)) < MOST_ATTEMPTS
    );
  }

  /** A worker that is told to stop has not failed, so that does not count among the task's attempts. */
  async #handBack({ error }: TaskView): Promise<void> {
    // The lease goes in the same write, so that sending it twice counts once.
    const uncount = "call('HINCRBY', key('task', task), 'attempts', -1) call('ZREM', key('leases'), holder)";
    if (error?.code === "shutting_down") await writeAsHolder(this.#store, uncount, { task: this.#task });
    await this.#lease.giveUp();
  }
}
