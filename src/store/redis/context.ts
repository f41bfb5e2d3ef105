import { fenced } from "../refusals.js";
import type { Lease } from "./lease.js";
import type { Link, ScriptArguments } from "./link.js";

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
