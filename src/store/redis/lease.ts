import { randomUUID } from "node:crypto";
import { fenced } from "../refusals.js";
import type { Link, ScriptArguments } from "./link.js";

const RENEWALS_A_LEASE = 4;

/**
 * The right to write a task, its journal and its tokens. Every such write checks for the lease in the same script, and
 * a lease that has been revoked never comes back. So from that moment the journal is the whole truth about its holder.
 */
export class Lease {
  readonly id = randomUUID();
  readonly #link: Link;
  readonly #ms: number;
  readonly #ending = new AbortController();
  #taken: Promise<unknown> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(link: Link, ms: number) {
    this.#link = link;
    this.#ms = ms;
  }

  /** Aborts once the lease is known to be revoked, or is given up. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  /** Resolves with the id. Only the first call that reaches Redis does anything. */
  async take(): Promise<string> {
    if (this.ended.aborted) return this.id;
    this.#taken ??= this.#link.script("call('ZADD', key('leases'), clock() + ms, holder)", this.#terms()).then(
      () => this.#renewLater(),
      (error) => {
        this.#taken = undefined;
        throw error;
      },
    );
    await this.#taken;
    return this.id;
  }

  /** For a holder whose write was turned away. */
  lose(): void {
    clearTimeout(this.#timer);
    this.#ending.abort(fenced());
  }

  async giveUp(): Promise<void> {
    this.lose();
    if (!this.#taken) return;
    // With Redis away it runs out by itself.
    await this.#link.script("call('ZREM', key('leases'), holder)", this.#terms(), this.ended).catch(() => {});
  }

  #renewLater(): void {
    if (this.ended.aborted || this.#link.closed.aborted) return;
    const renew = async (): Promise<void> => {
      const lua = "if not holds(holder) then return 0 end call('ZADD', key('leases'), clock() + ms, holder) return 1";
      if ((await this.#link.script(lua, this.#terms()).catch(() => 1)) === 0) this.lose();
      this.#renewLater();
    };
    this.#timer = setTimeout(renew, this.#ms / RENEWALS_A_LEASE).unref();
  }

  #terms(): { holder: string; ms: number } {
    return { holder: this.id, ms: this.#ms };
  }
}

/** Revokes the leases that have run out. After an outage, their holders first get one more term to come back. */
export async function revokeLapsed({ link, leaseMs }: Pick<StoreContext, "link" | "leaseMs">): Promise<void> {
  if (!link.steadyFor(leaseMs)) return;
  // Not sent again if it fails, since that would be just after an outage.
  await link
    .script("call('ZREMRANGEBYSCORE', key('leases'), '-inf', clock())", {}, AbortSignal.abort())
    .catch(() => {});
}

/** What the parts of the Redis-backed state share. */
export interface StoreContext {
  link: Link;
  leaseMs: number;
  now(): Date;
  /** The lease that this state writes under. */
  lease(): Lease;
  /** Writes wait for a Redis that is away until this aborts. Without it they wait a few seconds. */
  stopRetrying?: AbortSignal;
}

/** Runs a script that writes for `task`, only while `holder`'s lease stands and the task is not another's. */
export async function writeAsHolder(
  context: StoreContext,
  lua: string,
  values: ScriptArguments & { task: string },
): Promise<void> {
  const lease = context.lease();
  const verdict = await context.link.script<string>(
    `if not holds(holder) then return 'revoked' end
    if (call('HGET', key('task', task), 'owner') or holder) ~= holder then return 'taken' end
    ${lua}
    return 'written'`,
    { ...values, holder: await lease.take() },
    context.stopRetrying,
  );
  if (verdict === "revoked") lease.lose();
  if (verdict === "written") return;
  // A process that has a new lease by now may still start new tasks.
  if (context.lease() !== lease) return writeAsHolder(context, lua, values);
  throw fenced();
}
