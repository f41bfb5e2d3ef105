import * as z from "zod";
import {
  type Attempt,
  isSettled,
  type Job,
  jobsOf,
  leftOutNotes,
  matchVanished,
  readRows,
  recordMarks,
  resultsText,
} from "../batch/index.js";
import { nameFor, type State, type Table } from "../store/index.js";
import { newTaskId } from "../task/index.js";
import { hasCode, SurefootError, turnsByKey } from "../util/index.js";
import { assistSchema } from "./admit.js";
import { attemptOf, type EarlierRows, earlierRows, type StoredBatch, UNFINISHED } from "./batch-rows.js";
import { approvedStepsOf, type Job as QueuedJob } from "./queue/index.js";
import { callerFacts, savedTask } from "./saved-tasks.js";
import type { TaskService } from "./task-service.js";

const MOST_ROWS = 1000;
const HOUR_MS = 3_600_000;

export const batchCallSchema = z.strictObject({
  task: z.string().describe("The name of a task that the operator saved"),
  file: z.string().min(1).max(200).describe("The spreadsheet's name, which approvers see"),
  content: z
    .base64()
    .describe("The spreadsheet in Base64. It is CSV in UTF-8, or a workbook if its name ends in .xlsx"),
  sheet: z.string().optional().describe("The workbook's sheet. Default: the one that fits the task"),
  preview: z.boolean().optional().describe("Tell what would run, and start nothing"),
  fresh: z.boolean().optional().describe("Also run the rows that have gone through before"),
  ...assistSchema.shape,
});

export const batchSchema = z.object({
  id: z.string().nullable().describe("Null for a preview, or when no row is to run"),
  columns: z.array(z.string()).describe("The facts that the rows supply"),
  left_out: z.array(z.string()).describe("Sentences about the lines that are hidden, or are not records"),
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

/** Runs a saved task for each row of a spreadsheet, one row at a time, and no row again that has gone through. */
export class Batches {
  readonly #service: TaskService;
  readonly #state: State;
  readonly #table: Table<StoredBatch>;
  readonly #inTurn = turnsByKey();

  constructor(service: TaskService) {
    this.#service = service;
    this.#state = service.surefoot.state;
    this.#table = this.#state.table("batches");
  }

  /** A second upload waits for the first, and then finds its rows started. */
  start(call: z.infer<typeof batchCallSchema>): Promise<Batch> {
    return this.#inTurn(call.task, () => this.#start(call));
  }

  async #start({
    task: name,
    file,
    content,
    preview,
    fresh,
    assist,
    ...reading
  }: z.infer<typeof batchCallSchema>): Promise<Batch> {
    const task = savedTask(this.#service.saved, name);
    const open = callerFacts(task).map((fact) => fact.name);
    // A column never stands in for the operator's secret, or for a fact that chooses a file.
    const fixed = Object.keys(task.facts).filter((fact) => !open.includes(fact));
    const sheet = await readRows({ file, bytes: Buffer.from(content, "base64"), ...reading }, task, fixed).catch(
      inInboxWords,
    );
    if (sheet.rows.length > MOST_ROWS)
      throw new SurefootError(
        "invalid_rows",
        `${file} has ${sheet.rows.length} rows, and the limit is ${MOST_ROWS}.`,
        "Split it.",
      );
    const earlier = await earlierRows(
      name,
      (await this.#table.entries()).map(([, batch]) => batch),
      this.#state,
    );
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
    const places = toRun.map(({ line }, at) => ({ id: id ?? "", file, line, left: toRun.length - at - 1 }));
    const inBatch = admitted.map((job, at) => ({ ...job, batch: places[at] }));
    const ids = id ? await this.#queue(id, inBatch, toRun, earlier) : [];
    const started = new Map(ids.map((task_id, at) => [toRun[at], task_id]));
    const used = (cells: string[]): string[] => cells.filter((_, at) => sheet.names[at]);
    const rows = jobs.map((job) => ({
      line: job.line,
      cells: used(job.shown),
      task_id: started.get(job),
      ...reasons.get(job),
    }));
    return { id, columns: used(sheet.header), left_out: leftOutNotes(sheet.leftOut), rows };
  }

  /** Gives each row's task. The batch is stored first, so that no crash leaves a row running that nothing knows of. */
  async #queue(
    id: string,
    jobs: QueuedJob[],
    toRun: Job[],
    { heading: { task }, latest }: EarlierRows,
  ): Promise<string[]> {
    const { queue } = this.#service;
    const rows = toRun.map(({ entry: { key, likeness } }, at) => ({ key, likeness, task_id: jobs[at]?.id ?? "" }));
    const batch = { task, created: Date.now(), rows };
    await this.#table.put(id, batch);
    for (const [at, row] of rows.entries()) {
      // Uploads to two servers at once have seen the same last attempt at a row, and so make one task of it.
      const once = { name: nameFor(JSON.stringify(["row", task, row.key, latest.get(row.key)])), digest: "" };
      await queue.add(jobs[at] as QueuedJob, once);
      row.task_id = (await queue.receipt(once.name))?.task_id ?? row.task_id;
    }
    await this.#table.put(id, batch);
    return rows.map(({ task_id }) => task_id);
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
      if (record) attempts.push(await attemptOf(row, record, this.#state));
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
}

function reasonToSkip(
  { blank, doubt }: Job,
  earlier: Attempt | undefined,
  fresh = false,
): Pick<Batch["rows"][number], "skipped" | "has_run"> | undefined {
  if (blank) return { skipped: `It has no value for ${blank}.` };
  if (doubt) return { skipped: "It looks like an edited copy of a row that has been run.", has_run: true };
  if (earlier && (earlier.ending ?? UNFINISHED) === UNFINISHED)
    return { skipped: "It has been started before, and is not known to have ended." };
  if (fresh || !isSettled(earlier)) return undefined;
  const isDone = earlier?.ending?.status === "done";
  return { skipped: isDone ? "It has been done before." : "An earlier run sent it, or may have.", has_run: true };
}

/** A hint about a flag of the command line is no use to a caller. */
function inInboxWords(error: unknown): never {
  if (!(error instanceof SurefootError)) throw error;
  const hint = error.hint?.replace(/, or (give every row|name ).*/, ".").replace(/ If these are new rows.*/, "");
  throw new SurefootError("invalid_rows", error.message, hint);
}
