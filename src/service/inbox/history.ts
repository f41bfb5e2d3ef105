import { setImmediate as breathe } from "node:timers/promises";
import * as z from "zod";
import { fold } from "../../language/index.js";
import { mayHaveSent, type State, type TaskRecord, taskSummarySchema } from "../../store/index.js";
import { isFinal, reasonOf, taskViewSchema } from "../../task/index.js";
import { truncate } from "../../util/index.js";

export const rowSchema = z.object({
  ...taskViewSchema.pick({ id: true, name: true, status: true, step: true, needs: true }).shape,
  ...taskSummarySchema.omit({ view: true, submitted: true }).shape,
  code: z.string().optional().describe("Its error's"),
  reason: z.string().describe("Its summary, without the step and file that begin it"),
  sent: z.boolean().describe("It has ended, and something irreversible may have reached the site"),
});
export type Row = z.infer<typeof rowSchema>;

export const searchSchema = z.object({
  q: z
    .string()
    .max(200)
    .optional()
    .describe("Words that must all be in its name, facts, address, reason, id, approvals or values"),
  status: z.string().optional().describe("Statuses, with commas between"),
  name: z.string().optional(),
  batch: z.string().optional().describe("Its rows come in their own order"),
  before: z.string().optional().describe("The `next` of the page before"),
  limit: z.coerce.number().int().min(1).max(200).default(25),
});
export const pageSchema = z.object({
  tasks: z.array(rowSchema),
  next: z.string().nullable(),
  batch: z.object({ file: z.string(), rows: z.number().int(), ended: z.number().int() }).optional(),
});
export type HistoryPage = z.infer<typeof pageSchema>;

interface Known {
  row: Row;
  /** What a search looks in. */
  text: string;
  readAt: number;
}

const READ_AT_ONCE = 100;
const LONGEST_REASON = 600;
const LONGEST_TEXT = 5000;
/** How long one look at everything may spend on tasks that it has not met. The next look goes on from there. */
const LOOK_MS = 100;
/** A queued task is read again after this long for each one that is queued, so a long queue costs no more than a short one. */
const QUEUED_MS = { each: 3, most: 3000 };

/** The shared history in brief. An ended task never changes, so each is read once. */
export class History {
  readonly #state: State;
  readonly #known = new Map<string, Known>();
  #queued = 0;

  constructor(state: State) {
    this.#state = state;
  }

  async rowOf({ view, timeline: _, submitted: __, asked_at: ___, ...record }: TaskRecord): Promise<Row> {
    const { id, name, status, step, needs, error } = view;
    const sent = isFinal(status) && mayHaveSent(await this.#state.journal.commits(id));
    const reason = truncate(reasonOf(view), LONGEST_REASON);
    return { ...record, id, name, status, step, needs, code: error?.code, reason, sent };
  }

  /** Newest first. Just after a start, the oldest may be missing. */
  async all(): Promise<Row[]> {
    const keys = await this.#state.tasks.keys();
    if (this.#known.size > keys.length) {
      const kept = new Set(keys);
      for (const key of this.#known.keys()) if (!kept.has(key)) this.#known.delete(key);
    }
    const rows: Row[] = [];
    for await (const some of this.#read(keys, performance.now() + LOOK_MS))
      rows.push(...some.map(([, { row }]) => row));
    this.#queued = rows.filter(({ status }) => status === "queued").length;
    return rows;
  }

  async search({ q = "", status, name, batch, before, limit }: z.infer<typeof searchSchema>): Promise<HistoryPage> {
    const [words, statuses] = [fold(q).split(/\s+/), status ? status.split(",") : undefined];
    const matches = ({ row, text }: Known): boolean =>
      (!statuses || statuses.includes(row.status)) &&
      (!name || row.name === name) &&
      (!batch || row.batch?.id === batch) &&
      words.every((word) => text.includes(word));
    const all = await this.#state.tasks.keys();
    const rows = batch ? await this.#rowsOf(batch, all) : [];
    const keys = batch ? rows.map(([key]) => key) : all;
    // A task that has been pruned since has nothing older.
    const from = before ? keys.indexOf(before) + 1 || keys.length : 0;
    const found: [string, Known][] = [];
    for await (const some of this.#read(keys.slice(from))) {
      found.push(...some.filter(([, known]) => matches(known)));
      if (found.length > limit) break;
    }
    const page = found.slice(0, limit);
    const file = rows[0]?.[1].batch?.file;
    const progress = file
      ? { file, rows: rows.length, ended: rows.filter(([, row]) => isFinal(row.status)).length }
      : undefined;
    return {
      tasks: page.map(([, { row }]) => row),
      next: (found.length > limit && page.at(-1)?.[0]) || null,
      batch: progress,
    };
  }

  async #rowsOf(batch: string, keys: string[]): Promise<[key: string, Row][]> {
    const rows: [string, Row][] = [];
    for await (const some of this.#read(keys))
      for (const [key, { row }] of some) if (row.batch?.id === batch) rows.push([key, row]);
    return rows.sort(([, a], [, b]) => (a.batch?.line ?? 0) - (b.batch?.line ?? 0));
  }

  async *#read(keys: string[], deadline = Number.POSITIVE_INFINITY): AsyncGenerator<[key: string, Known][]> {
    const queuedMs = Math.min(this.#queued * QUEUED_MS.each, QUEUED_MS.most);
    for (let at = 0; at < keys.length; at += READ_AT_ONCE) {
      const [some, now] = [keys.slice(at, at + READ_AT_ONCE), performance.now()];
      const isDue = (key: string): boolean => {
        const known = this.#known.get(key);
        if (!known) return at === 0 || now < deadline;
        return known.row.status === "queued" ? now - known.readAt >= queuedMs : !isFinal(known.row.status);
      };
      const due = some.filter(isDue);
      // Files are read without a pause, and running tasks share this thread.
      if (due.length > 0) await Promise.all(due.map((key) => this.#learn(key))).then(() => breathe());
      yield some.flatMap((key): [string, Known][] => {
        const known = this.#known.get(key);
        return known ? [[key, known]] : [];
      });
    }
  }

  async #learn(key: string): Promise<void> {
    const record = await this.#state.tasks.read(key);
    if (!record) return void this.#known.delete(key);
    const row = await this.rowOf(record);
    const { id, name, url, reason, facts = {}, batch } = row;
    const read = Object.values(record.view.values).filter((value) => typeof value === "string");
    const approved = record.timeline.flatMap(({ kind, text, step }) => (kind === "approval" ? [text, step?.text] : []));
    const parts = [id, name, url, reason, batch?.file, ...Object.values(facts), ...approved, ...read];
    const text = fold(truncate(parts.join(" "), LONGEST_TEXT));
    this.#known.set(key, { row, text, readAt: performance.now() });
  }
}
