import type { KeptJobs } from "../../store/index.js";
import { isFinal, queuedView } from "../../task/index.js";
import type { Job, Once, QueueContext } from "./queue.js";
import type { FileReceipts } from "./receipts.js";
import { recordOf } from "./run-job.js";
import { Vault } from "./vault.js";

/** A job, with the name of the receipt that it was to leave. */
type Parcel = Job & { receipt?: string };

/** Keeps a server's jobs on the disk, encrypted, until their endings have been announced. */
export class Keeper {
  readonly #jobs: KeptJobs;
  readonly #context: QueueContext;
  readonly #receipts: FileReceipts;
  readonly #vault: Vault;
  readonly #unopened = new Set<string>();

  constructor(jobs: KeptJobs, context: QueueContext, receipts: FileReceipts) {
    this.#jobs = jobs;
    this.#context = context;
    this.#receipts = receipts;
    this.#vault = new Vault(context.surefoot.settings);
  }

  /** Secrets that come from the environment stay there, and are read again by whoever runs the job. */
  keep(job: Job, once?: Once): Promise<void> {
    const parcel: Parcel = { ...job, receipt: once?.name };
    return this.#jobs.keep(job.id, this.#vault.sealJson(parcel, job.id));
  }

  get(id: string): Parcel | undefined {
    const sealed = this.#jobs.sealed(id);
    return sealed ? this.#vault.openJson(sealed, id) : undefined;
  }

  /** Takes over what stopped processes have left. Endings are announced, and the jobs that are to run are given. */
  async *adopt(signal: AbortSignal): AsyncGenerator<Job> {
    const { surefoot, egress, onStatus } = this.#context;
    for (const id of this.#jobs.abandoned()) {
      const parcel = this.get(id);
      if (signal.aborted) return;
      if (!parcel && (await this.#isForAnother(id))) continue;
      const adopted = this.#jobs.adopt(id);
      if (!adopted) continue;
      const letGo = (error: unknown): never => {
        this.#jobs.release(id);
        throw error;
      };
      const { view } = adopted.record ?? (await this.#finishAccepting(parcel).catch(letGo)) ?? {};
      if (view && isFinal(view.status)) {
        await surefoot.announce(view);
        onStatus(view);
      }
      if (!parcel || !view || isFinal(view.status)) this.#jobs.drop(id);
      // What a caller's task may reach is for this server to say.
      else yield { ...parcel, reach: parcel.reach && egress };
    }
  }

  /** A job that this key does not open waits for a server with the right one, unless it has ended. */
  async #isForAnother(id: string): Promise<boolean> {
    const { surefoot, log } = this.#context;
    const record = await surefoot.state.tasks.get(id);
    if (!record || isFinal(record.view.status)) return false;
    const message = `Task ${id} was stored under another queue_key. Start a server with that key, or cancel the task.`;
    if (!this.#unopened.has(id) && this.#jobs.sealed(id)) log("warn", "notice", { message });
    this.#unopened.add(id);
    return true;
  }

  /** Its server died before making its record. It counts as accepted only if a retry would be told that it was. */
  async #finishAccepting(parcel: Parcel | undefined): Promise<ReturnType<typeof recordOf> | undefined> {
    if (!parcel?.receipt || (await this.#receipts.read(parcel.receipt))?.task_id !== parcel.id) return undefined;
    const record = recordOf(parcel, queuedView(parcel.id, parcel.task.name));
    await this.#context.surefoot.state.tasks.save(record);
    return record;
  }

  release(id: string): void {
    this.#jobs.release(id);
  }

  drop(id: string): void {
    this.#jobs.drop(id);
  }
}
