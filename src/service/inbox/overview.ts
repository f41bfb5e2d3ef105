import * as z from "zod";
import { isSecretFact } from "../../secrets/index.js";
import { approvalSchema, type TaskRecord, taskSummarySchema } from "../../store/index.js";
import { isFinal } from "../../task/index.js";
import type { TaskService } from "../task-service.js";

export const snapshotSchema = z.object({
  now: z.string().describe("The service's clock, for countdowns"),
  approvals: z.array(approvalSchema),
  /** `masked_facts`: of the facts that a task needs, those to hide as they are typed. */
  tasks: z.array(taskSummarySchema.extend({ masked_facts: z.array(z.string()) })),
});
export type Snapshot = z.infer<typeof snapshotSchema>;
export type TaskSummary = Snapshot["tasks"][number];

const LATEST = 20;
/** A task can wait while many newer ones come and go, so now and then the look goes further back. */
const DEEP_LOOK = { tasks: 300, everyMs: 30_000 };

/** What the inbox shows. It reads the shared state, and so sees the tasks of every process under this home. */
export function overviewOf(service: TaskService): () => Promise<Snapshot> {
  const { state } = service.surefoot;
  const unfinished = new Set<string>();
  let nextDeepLook = 0;
  service.onStatus(({ id, status }) => (isFinal(status) ? unfinished.delete(id) : unfinished.add(id)));

  return async () => {
    const deep = performance.now() >= nextDeepLook;
    if (deep) nextDeepLook = performance.now() + DEEP_LOOK.everyMs;
    const approvals = await state.approvals.list();
    const listed = await state.tasks.list(deep ? DEEP_LOOK.tasks : LATEST);
    for (const { view } of listed) if (!isFinal(view.status)) unfinished.add(view.id);
    for (const { task_id } of approvals) unfinished.add(task_id);
    const records = new Map(listed.slice(0, LATEST).map((record) => [record.view.id, record]));
    for (const id of [...unfinished]) {
      const record = records.get(id) ?? (await state.tasks.get(id));
      if (record) records.set(id, record);
      if (!record || isFinal(record.view.status)) unfinished.delete(id);
    }
    return { now: new Date().toISOString(), approvals, tasks: Array.from(records.values(), summaryOf) };
  };
}

/** Saved values can be whole tables, so they come with the timeline, when a task is opened. */
function summaryOf({ timeline: _, view, ...record }: TaskRecord): TaskSummary {
  const masked_facts = view.needs?.facts.filter((name) => isSecretFact(name)) ?? [];
  return { ...record, view: { ...view, values: {} }, masked_facts };
}
