import { setMaxListeners } from "node:events";
import { join, resolve } from "node:path";
import { DAY_MS } from "../../util/index.js";
import { type State, TABLES } from "../contracts.js";
import { FileApprovals } from "./approvals.js";
import type { StoreContext } from "./context.js";
import { modifiedAt, namesIn, remove } from "./disk.js";
import { fileHarmlessMarks } from "./harmless.js";
import { fileHistory } from "./history.js";
import { fileJobs } from "./jobs.js";
import { fileJournal } from "./journal.js";
import { fileMailbox } from "./mailbox.js";
import { Owners } from "./owners.js";
import { fileProfiles } from "./profiles.js";
import { fileTable } from "./table.js";

/** Removes the half-written files of processes that were killed. */
function pruneDrafts(home: string): void {
  for (const folder of ["tasks", "owners", "profiles", "screenshots", ...TABLES].map((name) => join(home, name)))
    for (const draft of namesIn(folder, ".tmp").map((name) => join(folder, name)))
      if (Date.now() - (modifiedAt(draft) ?? 0) > DAY_MS) remove(draft);
}

/** State in private files under `home`, shared by any number of processes. Nothing is created until it is written. */
export function openState(options: { home: string; now?: () => Date }): State {
  const home = resolve(options.home);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const owners = new Owners(home);
  const context: StoreContext = { home, owners, now: options.now ?? (() => new Date()), closed: closing.signal };
  const approvals = new FileApprovals(context);
  const harmless = fileHarmlessMarks(context);

  return {
    tasks: fileHistory(context, async () => {
      approvals.prune();
      owners.prune();
      pruneDrafts(home);
      // Listing the marks drops those that have expired.
      await harmless.sites();
    }),
    approvals,
    journal: fileJournal(context),
    mailbox: fileMailbox(context),
    harmless,
    profiles: fileProfiles(home),
    jobs: fileJobs(context),
    table: (name) => fileTable(home, name),
    async close(): Promise<void> {
      closing.abort();
      owners.close();
    },
  };
}
