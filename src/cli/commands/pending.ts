import { isPaused } from "../../task/index.js";
import { placeOf, showApproval, showNeeds } from "../run/pauses.js";
import type { CommonOptions } from "../setting-flags.js";
import { withState } from "../stores.js";
import { out } from "../terminal/index.js";

/** How many of the newest tasks are searched for one that waits for a fact or a person. */
const RECENT_TASKS = 50;

export default function pending(options: CommonOptions): Promise<void> {
  return withState(options, async (state) => {
    const approvals = await state.approvals.list();
    if (options.json) return out.json(approvals);
    const recent = await state.tasks.list(RECENT_TASKS);
    const others = recent.map(({ view }) => view).filter((view) => isPaused(view.status) && view.needs);
    if (approvals.length + others.length === 0) out.line("Nothing is waiting.");
    for (const approval of approvals) showApproval(out, approval, `${approval.task_name}, ${placeOf(approval)}`);
    for (const view of others) showNeeds(out, view, `${view.name}, ${placeOf(view)}`);
  });
}
