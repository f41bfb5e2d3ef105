import * as z from "zod";
import { isSecretFact } from "../../secrets/index.js";
import { type Approval, approvalSchema, type State } from "../../store/index.js";
import { isFinal } from "../../task/index.js";
import { DAY_MS, distinctBy } from "../../util/index.js";
import { type History, type Row, rowSchema } from "./history.js";

const askingSchema = approvalSchema.extend({
  read: z.record(z.string(), z.string()).describe("The values that the task has read so far"),
});
export type Asking = z.infer<typeof askingSchema>;

const questionSchema = rowSchema.extend({
  masked_facts: z.array(z.string()).describe("Of the facts that it needs, those to hide as they are typed"),
});
export type Question = z.infer<typeof questionSchema>;

export const snapshotSchema = z.object({
  now: z.string().describe("The service's clock, for countdowns"),
  approvals: z.array(askingSchema),
  questions: z.array(questionSchema),
  stopped: z
    .array(rowSchema)
    .describe("Tasks that have lately ended short of done, for a reason worth telling. Unknown outcomes come first"),
  active: z.array(rowSchema).describe("The tasks that are under way, and the next few in the queue"),
  more_queued: z.number().int(),
  recent: z.array(rowSchema),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

const SHOWN = { queued: 3, recent: 6, stopped: 50 };
/** Long enough for a phone that was asleep when an approval expired. */
const LATELY_MS = 3_600_000;

/** What the inbox's first page shows. It reads the shared state, and so sees the tasks of every process. */
export async function overviewOf(state: State, history: History): Promise<Snapshot> {
  const withValues = async (approval: Approval): Promise<Asking> => {
    const { values = {} } = (await state.tasks.get(approval.task_id))?.view ?? {};
    const texts = Object.entries(values).filter((pair): pair is [string, string] => typeof pair[1] === "string");
    return { ...approval, read: Object.fromEntries(texts) };
  };
  const approvals = await Promise.all((await state.approvals.list()).map(withValues));
  const rows = await history.all();
  const open = rows.filter(({ status }) => !isFinal(status)).reverse();
  const ended = rows.filter(({ status }) => isFinal(status));
  const queued = open.filter(({ status }) => status === "queued");
  const isLate = ({ status, updated_at }: Row): boolean =>
    Date.now() - Date.parse(updated_at) < (status === "outcome_unknown" ? DAY_MS : LATELY_MS);
  // A schedule that keeps missing is told of once.
  const stopped = distinctBy(
    ended.filter((row) => row.status !== "done" && (row.code !== "cancelled" || row.sent) && isLate(row)),
    ({ id, name, code }) => (code === "missed_run" ? `missed ${name}` : id),
  );
  const rank = ({ status, updated_at }: Row): string => `${Number(status === "outcome_unknown")} ${updated_at}`;
  return {
    now: new Date().toISOString(),
    approvals,
    questions: open.flatMap((row) =>
      row.needs ? { ...row, masked_facts: row.needs.facts.filter((name) => isSecretFact(name)) } : [],
    ),
    stopped: stopped.sort((a, b) => (rank(a) < rank(b) ? 1 : -1)).slice(0, SHOWN.stopped),
    active: [...open.filter(({ status }) => status !== "queued"), ...queued.slice(0, SHOWN.queued)],
    more_queued: Math.max(0, queued.length - SHOWN.queued),
    recent: ended.slice(0, SHOWN.recent),
  };
}
