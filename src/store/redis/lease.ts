import { randomUUID } from "node:crypto";
import { fenced } from "../refusals.js";
import type { Link } from "./link.js";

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
export async function revokeLapsed({ link, leaseMs }: { link: Link; leaseMs: number }): Promise<void> {
  if (!link.steadyFor(leaseMs)) return;
  // Not sent again if it fails, since that would be just after an outage.
  await link
    .script("call('ZREMRANGEBYSCORE', key('leases'), '-inf', clock())", {}, AbortSignal.abort())
    .catch(() => {});
}
