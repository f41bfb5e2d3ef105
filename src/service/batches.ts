import * as z from "zod";
import {
  type Attempt,
  columnKey,
  endingOf,
  isSettled,
  type Job,
  jobsOf,
  matchVanished,
  type RowLog,
  readRows,
  recordMarks,
  resultsText,
} from "../batch/index.js";
import { nameFor, type State, type Table, type TaskRecord } from "../store/index.js";
import { isFinal, newTaskId } from "../task/index.js";
import { hasCode, SurefootError } from "../util/index.js";
import { assistSchema } from "./admit.js";
import { approvedStepsOf } from "./queue/index.js";
import { callerFacts, savedTask } from "./saved-tasks.js";
import type { TaskService } from "./task-service.js";

const MOST_ROWS = 1000;
const HOUR_MS = 3_600_000;

export const batchCallSchema = z.strictObject({
  task: z.string().describe("The name of a task that the operator saved"),
  file: z.string().min(1).max(200).describe("The spreadsheet's name, which approvers see"),
  content: z.base64().describe("The spreadsheet as CSV, in Base64"),
  preview: z.boolean().optional().describe("Tell what would run, and start nothing"),
  fresh: z.boolean().optional().describe("Also run the rows that have gone through before"),
  ...assistSchema.shape,
});

export const batchSchema = z.object({
  id: z.string().nullable().describe("Null for a preview, or when no row is to run"),
  columns: z.array(z.string()).describe("The facts that the rows supply"),
  rows: z.array(
    z.object({
      line: z.number().int(),
      cells: z.array(z.string()).describe("With secrets masked"),
      task_id: z.string().optional(),
      skipped: z.string().optional().describe("Why it is not run"),
      has_run: z.boolean().optional().describe("It is skipped for that, and `fresh` would run it"),
    }),
  ),
});
export type Batch = z.infer<typeof batchSchema>;

/** It holds no cells. Those are the facts in its rows' own records, where passwords are masked. */
interface StoredBatch {
  task: string;
  created: number;
  rows: (Pick<Attempt, "key" | "likeness"> & { line: number; task_id: string })[];
}

/** Runs a saved task for each row of a spreadsheet, one row at a time, and no row again that has gone through. */
export class Batches {
  readonly #service: TaskService;
  readonly #state: State;
  readonly #table: Table<StoredBatch>;

  constructor(service: TaskService) {
    this.#service = service;
    this.#state = service.surefoot.state;
    this.#table = this.#state.table("batches");
  }

  async start({ task: name, file, content, preview, fresh, assist }: z.infer<typeof batchCallSchema>): Promise<Batch> {
    const task = savedTask(this.#service.saved, name);
    const open = callerFacts(task).map((fact) => fact.name);
    // A column never stands in for the operator's secret, or for a fact that chooses a file.
    const fixed = Object.keys(task.facts).filter((fact) => !open.includes(fact));
    const sheet = await readRows(file, task, fixed, Buffer.from(content, "base64")).catch(inInboxWords);
    if (sheet.rows.length > MOST_ROWS)
      throw new SurefootError(
        "invalid_rows",
        `${file} has ${sheet.rows.length} rows, and the limit is ${MOST_ROWS}.`,
        "Split it.",
      );
    const earlier = await this.#rowsOf(name);
    const jobs = jobsOf(sheet, earlier);
    if (!fresh) {
      recordMarks(jobs, earlier);
      await matchVanished(sheet, jobs, earlier).catch(inInboxWords);
    }
    const reasons = new Map(jobs.map((job) => [job, reasonToSkip(job, earlier.attempts.get(job.entry.key), fresh)]));
    const toRun = jobs.filter((job) => !reasons.get(job));
    // Every row is checked before any is started.
    const admitted = await Promise.all(toRun.map(({ facts }) => this.#service.admit({ task: name, facts, assist })));
    const id = preview || toRun.length === 0 ? null : newTaskId().replace("t_", "b_");
    const started = new Map<Job, string | undefined>();
    if (id) {
      const rows = toRun.map(({ line, entry: { key, likeness } }, at) => ({
        line,
        key,
        likeness,
        task_id: admitted[at]?.id ?? "",
      }));
      await this.#table.put(id, { task: name, created: Date.now(), rows });
      for (const [at, job] of admitted.entries()) {
        const row = toRun[at] as Job;
        // Two uploads at once have seen the same last attempt at a row, and so make one task of it.
        const before = earlier.attempts.get(row.entry.key)?.task_id;
        const once = { name: nameFor(JSON.stringify(["row", name, row.entry.key, before])), digest: "" };
        await this.#service.queue.add(
          { ...job, batch: { id, file, line: row.line, left: toRun.length - at - 1 } },
          once,
        );
        started.set(row, (await this.#service.queue.receipt(once.name))?.task_id);
      }
    }
    const used = (cells: string[]): string[] => cells.filter((_, at) => sheet.names[at]);
    const rows = jobs.map((job) => ({
      line: job.line,
      cells: used(job.shown),
      task_id: started.get(job),
      ...reasons.get(job),
    }));
    return { id, columns: used(sheet.header), rows };
  }

  /** Cancels the rows that have not ended, the last first so that none starts meanwhile. Gives how many. */
  async cancel(id: string): Promise<number> {
    let count = 0;
    for (const { task_id } of (await this.#get(id)).rows.reverse()) {
      await this.#state.mailbox.send(task_id, { kind: "cancel" }).then(
        () => count++,
        (error) => hasCode(error, "task_ended", "unknown_task") || Promise.reject(error),
      );
    }
    return count;
  }

  /** The rows with their endings so far, as `run --rows` writes them. */
  async results(id: string): Promise<string> {
    const { rows } = await this.#get(id);
    const records = await Promise.all(rows.map(({ task_id }) => this.#state.tasks.get(task_id)));
    const facts = [...new Set(records.flatMap((record) => Object.keys(record?.facts ?? {})))];
    const attempts: Attempt[] = [];
    for (const [at, row] of rows.entries()) {
      const record = records[at];
      if (record) attempts.push(await this.#attemptOf(row, record));
    }
    return resultsText({ header: facts, dialect: { delimiter: ",", bom: true } }, attempts);
  }

  /** A batch goes when its rows have left the history. */
  async prune(): Promise<void> {
    const kept = new Set(await this.#state.tasks.keys());
    for (const [id, { rows, created }] of await this.#table.entries()) {
      if (!rows || Date.now() - created < HOUR_MS || rows.some(({ task_id }) => kept.has(task_id))) continue;
      await this.#table.remove(approvedStepsOf(id));
      await this.#table.remove(id);
    }
  }

  async #get(id: string): Promise<StoredBatch> {
    const batch = await this.#table.get(id);
    if (batch?.rows) return batch;
    throw new SurefootError("unknown_batch", "No batch has that id.");
  }

  /** The latest attempt at each row that this task has been given, in any file. */
  async #rowsOf(task: string): Promise<RowLog> {
    const attempts = new Map<string, Attempt>();
    const batches = (await this.#table.entries()).map(([, batch]) => batch).filter((batch) => batch.task === task);
    for (const row of batches.sort((a, b) => a.created - b.created).flatMap(({ rows }) => rows)) {
      const record = await this.#state.tasks.get(row.task_id);
      if (record) attempts.set(row.key, await this.#attemptOf(row, record));
    }
    return { heading: { task, columns: [] }, attempts, record: (attempt) => void attempts.set(attempt.key, attempt) };
  }

  async #attemptOf({ key, likeness }: StoredBatch["rows"][number], { view, facts = {} }: TaskRecord): Promise<Attempt> {
    const cells = Object.fromEntries(Object.entries(facts).map(([name, value]) => [columnKey(name), value]));
    const ending = isFinal(view.status) ? await endingOf(view, this.#state) : undefined;
    return { key, likeness, cells, task_id: view.id, ending };
  }
}

function reasonToSkip(
  { blank, doubt }: Job,
  earlier: Attempt | undefined,
  fresh = false,
): Pick<Batch["rows"][number], "skipped" | "has_run"> | undefined {
  if (blank) return { skipped: `It has no value for ${blank}.` };
  if (doubt) return { skipped: doubt, has_run: true };
  if (earlier && !earlier.ending) return { skipped: "It has been started before, and is not known to have ended." };
  if (fresh || !isSettled(earlier)) return undefined;
  const isDone = earlier?.ending?.status === "done";
  return { skipped: isDone ? "It has been done before." : "An earlier run sent it, or may have.", has_run: true };
}

/** A hint about a flag of the command line is no use to a caller. */
function inInboxWords(error: unknown): never {
  if (!(error instanceof SurefootError)) throw error;
  const hint = error.hint?.replace(/, or give every row.*/, ".").replace(/ If these are new rows.*/, "");
  throw new SurefootError("invalid_rows", error.message, hint);
}
