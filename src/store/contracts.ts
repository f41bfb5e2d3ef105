import * as z from "zod";
import {
  batchPlaceSchema,
  type HandInput,
  pendingSchema,
  type StepAnswer,
  type StepPlace,
  taskViewSchema,
  timelineEntrySchema,
} from "../task/index.js";

export const taskSummarySchema = z.object({
  view: taskViewSchema,
  url: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
  submitted: z.boolean().optional().describe("A caller handed it in, and so may see its screenshot"),
  facts: z.record(z.string(), z.string()).optional().describe("What it was run with, without secrets"),
  batch: batchPlaceSchema.optional(),
  scheduled_for: z.string().optional().describe("The time for which its schedule started it"),
});
export const taskRecordSchema = taskSummarySchema.extend({
  timeline: z.array(timelineEntrySchema),
  asked_at: z.string().optional().describe("When it asked the question that it waits on"),
});
export type TaskRecord = z.infer<typeof taskRecordSchema>;

/** Reading a task whose process has died gives its true ending, judged from the journal. */
export interface TaskHistory {
  save(record: TaskRecord): Promise<void>;
  get(id: string): Promise<TaskRecord | undefined>;
  /** Newest first. */
  list(limit: number): Promise<TaskRecord[]>;
  /** What every task is stored under, newest first. Listing them opens none. */
  keys(): Promise<string[]>;
  read(key: string): Promise<TaskRecord | undefined>;
  /** Keeps a picture of the page on which a task has stopped, in place of any earlier one. Gives its path on this machine. */
  saveScreenshot(id: string, image: Uint8Array): Promise<string>;
  screenshot(id: string): Promise<Uint8Array | undefined>;
  /** The tasks that a read has given such an ending. Each is given to one caller, once. */
  takeKilled(): Promise<TaskRecord[]>;
  /** Removes ended tasks, with their journals and screenshots, past the age and count that are kept. */
  prune(): Promise<void>;
}

export const approvalSchema = pendingSchema.extend({
  task_id: z.string(),
  task_name: z.string(),
  step: taskViewSchema.shape.step,
  has_screenshot: z.boolean(),
  /** The centre of the outlined control. */
  focus: z
    .object({ x: z.number(), y: z.number() })
    .optional()
    .describe("The control's place in the screenshot, from 0 to 1"),
  can_approve_remaining: z.boolean().optional().describe("The task is a row of a batch, and the user wrote this step"),
  batch: batchPlaceSchema.optional(),
});
export type Approval = z.infer<typeof approvalSchema>;

export interface Answer {
  approve: boolean;
  /** Do not ask again for this control and request on this site. */
  harmless?: boolean;
  /** In a batch, approve the same step for the rows that remain. */
  remaining?: boolean;
  /** The door that the answer came through, for the audit log. */
  by: string;
}

export type Outcome = { kind: "answered"; answer: Answer } | { kind: "expired" } | { kind: "void" };

/** Every token that is opened, answered, expired or voided goes to the audit log. */
export interface Approvals {
  open(approval: Approval, screenshot?: Uint8Array): Promise<void>;
  /** Those that can still be answered, oldest first. */
  list(): Promise<Approval[]>;
  screenshot(token: string): Promise<Uint8Array | undefined>;
  /** Spends the token. Of racing answers exactly one resolves; the others throw a SurefootError. */
  answer(token: string, answer: Answer): Promise<Approval>;
  /** Resolves once the token is answered from any process, expires or is withdrawn. Rejects if `signal` aborts. */
  outcome(token: string, signal: AbortSignal): Promise<Outcome>;
  /** Voids the token, unless it is already spent. */
  withdraw(token: string, reason: string): Promise<void>;
}

export interface Commit {
  id: string;
  step: StepPlace | null;
  /** What was sent or pressed, redacted. */
  what: string;
  /** `released` may have reached the server. `unsent` is known not to have. */
  state: "released" | "answered" | "unsent";
}

export interface Journal {
  /** Appends the commit's latest state. A `released` one is on the disk before this resolves. */
  record(taskId: string, commit: Commit): Promise<void>;
  /** Each commit in its latest state. */
  commits(taskId: string): Promise<Commit[]>;
}

/** `watch` asks for the live view, for the next few seconds. */
export type Message =
  | { kind: "cancel" }
  | { kind: "watch" }
  | { kind: "continue"; facts: Record<string, string>; answer?: StepAnswer }
  | { kind: "input"; inputs: HandInput[] };

/** Carries messages to the process that runs the task. */
export interface Mailbox {
  /** Throws a SurefootError when the task is unknown, has ended, or is not waiting for what is sent. */
  send(taskId: string, message: Message): Promise<void>;
  /** Delivers each message once, until the signal aborts. */
  listen(taskId: string, deliver: (message: Message) => void, signal: AbortSignal): void;
}

/** Request shapes that the user marked harmless. They expire after 30 days unused. */
export interface HarmlessMarks {
  list(site: string): Promise<string[]>;
  /** Adds the shape, or renews it. */
  mark(site: string, shape: string): Promise<void>;
  /** Restarts the shape's 30 days when it is used. One that has since been forgotten stays forgotten. */
  renew(site: string, shape: string): Promise<void>;
  /** Removes one shape, and tells whether it was there. */
  unmark(site: string, shape: string): Promise<boolean>;
  sites(): Promise<{ site: string; marks: number; expires_at: string }[]>;
  forget(site: string): Promise<boolean>;
  forgetAll(): Promise<string[]>;
}

/** Saved logins. The browser's storage is opaque here. */
export interface Profiles {
  load(name: string): Promise<object | undefined>;
  save(name: string, storage: object): Promise<void>;
}

export const TABLES = ["events", "schedules", "firings", "batches", "frames", "frame-serials"] as const;
export type TableName = (typeof TABLES)[number];

/** Small records by name, which every process shares. */
export interface Table<Row> {
  get(name: string): Promise<Row | undefined>;
  put(name: string, row: Row): Promise<void>;
  /** Stores the row unless the name has one. Of racing processes with different rows, exactly one gets true. */
  claim(name: string, row: Row): Promise<boolean>;
  remove(name: string): Promise<void>;
  entries(): Promise<[name: string, row: Row][]>;
}

/** Encrypted jobs that outlast their process. Each has one holder at a time. */
export interface KeptJobs {
  /** Makes this process the holder. The job is on the disk by the time this returns, and flushed when it resolves. */
  keep(id: string, sealed: string): Promise<void>;
  sealed(id: string): string | undefined;
  /** The tasks whose holder has gone, oldest first. */
  abandoned(): string[];
  /**
   * Takes an abandoned job over, unless another process just has. Its record is then queued, or has the ending that
   * its journal shows. It has none if the job was never accepted.
   */
  adopt(id: string): { record?: TaskRecord } | undefined;
  /** Leaves a job that has sent nothing for another process, or the next one. */
  release(id: string): void;
  drop(id: string): void;
}

export interface State {
  tasks: TaskHistory;
  approvals: Approvals;
  journal: Journal;
  mailbox: Mailbox;
  harmless: HarmlessMarks;
  profiles: Profiles;
  /** Absent in Redis, whose queue keeps its own jobs. */
  jobs?: KeptJobs;
  table<Row>(name: TableName): Table<Row>;
  close(): Promise<void>;
}
