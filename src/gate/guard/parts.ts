import type { ActionLog } from "./action-log.js";
import type { Approver } from "./approver.js";
import type { Commits } from "./commits.js";
import type { Exchanges } from "./exchanges.js";
import type { Marks } from "./marks.js";
import type { SitePolicy } from "./site-policy.js";

/** What a guard knows of its run, shared among those that decide on its requests. */
export interface GuardParts {
  sites: SitePolicy;
  actions: ActionLog;
  commits: Commits;
  approver: Approver;
  exchanges: Exchanges;
  marks: Marks;
}
