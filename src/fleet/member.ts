import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import { type Log, Vault } from "../service/index.js";
import type { Settings } from "../settings/index.js";
import { type Link, PREFIX, readTask, revokeLapsed } from "../store/redis/index.js";
import type { Surefoot } from "../surefoot.js";
import { messageOf } from "../util/index.js";
import { Jobs, type Ticket } from "./jobs.js";
import { adoptKey } from "./queue-key.js";

export const TICKETS = { name: "tickets", prefix: `${PREFIX}bull` };
const SWEEPS_A_LEASE = 4;

/**
 * What a server and a worker have in common. BullMQ carries only tickets, which decide who tries a task next. The
 * task's record decides who has it, so a ticket that is lost is issued again, and one that comes twice does no harm.
 */
export class Member {
  readonly link: Link;
  readonly vault: Vault;
  readonly jobs: Jobs;
  readonly leaseMs: number;
  readonly #settings: Settings;
  readonly #log: Log;
  readonly #tickets: Queue<Ticket>;
  readonly #leaving = new AbortController();

  private constructor({ settings }: Surefoot, link: Link, vault: Vault, log: Log) {
    this.link = link;
    this.vault = vault;
    this.jobs = new Jobs(link, vault, settings);
    this.leaseMs = Math.ceil(settings.lease_seconds * 1000);
    this.#settings = settings;
    this.#log = log;
    this.#tickets = new Queue(TICKETS.name, {
      connection: link.connection(),
      prefix: TICKETS.prefix,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    });
    // The sweep reports an outage, once.
    this.#tickets.on("error", () => {});
  }

  static async join(surefoot: Surefoot, log: Log): Promise<Member> {
    const { redis, settings } = surefoot;
    if (!redis) throw new Error("Workers need redis_url");
    const vault = new Vault(settings);
    await adoptKey(redis, vault, settings);
    const member = new Member(surefoot, redis, vault, log);
    void member.#keepSweeping();
    return member;
  }

  get left(): AbortSignal {
    return this.#leaving.signal;
  }

  /** Does not wait for Redis: the next sweep issues what this could not. */
  issue(tickets: Ticket[]): void {
    const jobs = tickets.map((data) => ({ name: "task", data, opts: { jobId: `${data.task}-${data.turn}` } }));
    if (jobs.length > 0) this.#tickets.addBulk(jobs).catch(() => {});
  }

  /** After a task has ended or been let go: issues the tickets that this makes due, without waiting for the sweep. */
  async moveOn(task: string): Promise<void> {
    await this.#recover(task);
    this.issue(await this.jobs.due(this.#tickets.toKey(""), task));
  }

  leave(): void {
    this.#leaving.abort();
  }

  async #keepSweeping(): Promise<void> {
    const everyMs = Math.ceil(this.leaseMs / SWEEPS_A_LEASE);
    let trouble: string | undefined;
    while (!this.left.aborted && !this.link.closed.aborted) {
      const found = await this.#sweep(everyMs).then(() => undefined, messageOf);
      if (found !== trouble && !this.left.aborted)
        this.#log(found ? "error" : "info", found ? "redis_unavailable" : "redis_back", { why: found });
      trouble = found;
      await sleep(everyMs, undefined, { ref: false });
    }
  }

  /** One member at a time recovers the jobs of dead workers, and issues the tickets that are missing. */
  async #sweep(everyMs: number): Promise<void> {
    await adoptKey(this.link, this.vault, this.#settings);
    if (!(await this.link.call((redis) => redis.set(`${PREFIX}sweeping`, 1, "PX", everyMs, "NX")))) return;
    await revokeLapsed(this);
    for (const task of await this.jobs.orphans()) await this.#recover(task);
    this.issue(await this.jobs.due(this.#tickets.toKey("")));
  }

  async #recover(task: string): Promise<void> {
    await readTask({ link: this.link, now: () => new Date() }, task);
  }
}
