import type { State } from "../contracts.js";
import { fileProfiles } from "../file/profiles.js";
import { RedisApprovals } from "./approvals.js";
import { checkFormat } from "./checks.js";
import { redisHarmlessMarks } from "./harmless.js";
import { redisHistory } from "./history.js";
import { Lease, type StoreContext } from "./lease.js";
import { Link } from "./link.js";
import { redisMailbox } from "./mailbox.js";
import { redisJournal } from "./records.js";
import { redisTable } from "./table.js";

/** Connects, and refuses data that a newer version wrote. */
export async function connect(url: string): Promise<Link> {
  const link = await Link.open(url);
  await checkFormat(link).catch((error) => {
    link.close();
    throw error;
  });
  return link;
}

/** State that is written under the context's lease. Saved logins are cookies, and stay on their machine. */
export function stateIn(context: StoreContext, home: string): State {
  const approvals = new RedisApprovals(context);
  const harmless = redisHarmlessMarks(context);
  return {
    // Listing settles the tokens and drops the marks that have expired.
    tasks: redisHistory(context, home, () => Promise.all([approvals.list(), harmless.sites()])),
    approvals,
    journal: redisJournal(context),
    mailbox: redisMailbox(context),
    harmless,
    profiles: fileProfiles(home),
    table: (name) => redisTable(context.link, name),
    close: () => context.lease().giveUp(),
  };
}

/** A process's own state. It takes a new lease when one is revoked, and closing it closes the link. */
export function openRedisState(options: { link: Link; leaseMs: number; home: string; now?: () => Date }): State {
  const { link, leaseMs, home, now = () => new Date() } = options;
  let current = new Lease(link, leaseMs);
  let closed = false;
  const lease = (): Lease => {
    if (current.ended.aborted && !closed) current = new Lease(link, leaseMs);
    return current;
  };
  return {
    ...stateIn({ link, leaseMs, now, lease }, home),
    async close(): Promise<void> {
      closed = true;
      await current.giveUp();
      link.close();
    },
  };
}
