import type { Readable } from "node:stream";
import type { RunOptions } from "../../controller/index.js";
import type { Phase } from "../../store/index.js";
import type { Surefoot } from "../../surefoot.js";
import type { BatchPlace, Task, TaskView } from "../../task/index.js";
import { SurefootError, siteOf } from "../../util/index.js";
import type { Log } from "../log.js";
import type { EgressPolicy } from "../network/index.js";

/** An admitted task, as plain data. It may hold secrets. */
export interface Job {
  id: string;
  task: Task;
  facts: Record<string, string>;
  /** The start address as history shows it. */
  url: string;
  /** Present for a task that a caller wrote, and absent for one that the operator saved. Redis stores it by this name. */
  reach?: EgressPolicy;
  /** With `steps`, a stuck step pauses for an answer. With `all`, so does a planner's plan. */
  assist?: "steps" | "all";
  /** Its facts as history shows them. */
  listed?: Record<string, string>;
  batch?: BatchPlace;
  /** The time for which a schedule started it. */
  scheduledFor?: string;
  /** Runs it in place of its steps. Such a job cannot leave this process. */
  conduct?(options: RunOptions): Promise<TaskView>;
}

/** What an Idempotency-Key made. It is kept for as long as history keeps the task. */
export interface Receipt {
  task_id: string;
  /** Of the request. */
  digest: string;
}

/** The receipt that a job is to leave. */
export interface Once extends Pick<Receipt, "digest"> {
  name: string;
}

export interface QueueLimits {
  /** Tasks that run at once in a process. */
  concurrency: number;
  /** Tasks that may wait, for their turn or for a person. A paused one holds a browser context. */
  waiting: number;
  /** How long a task may wait for a fact or a person's help. Approvals have their own expiry. */
  unansweredMs: number;
}

export const QUEUE_LIMITS: QueueLimits = { concurrency: 4, waiting: 64, unansweredMs: 3_600_000 };

/** Jobs that wait with no page of their own: in Redis, or as the rows of a batch. */
export const MOST_QUEUED = 10_000;

export type QueueCounts = Record<Exclude<Phase, "ended">, number>;

/** Where jobs wait and run. Their progress is read from the shared `State`, so a back end need not carry it. */
export interface TaskQueue {
  /** A key that all who share this queue have, if others do. */
  readonly sharedKey?: string;
  /**
   * Saves the task's `queued` record and takes the job. Throws `queue_full` or `shutting_down`. With `once`, it leaves a
   * receipt of that name, and takes nothing if another server has just left one.
   */
  add(job: Job, once?: Once): Promise<void>;
  /** Begins to take over the jobs that other processes leave. */
  start?(): void;
  receipt(name: string): Promise<Receipt | undefined>;
  /** The job, until it ends. */
  get(id: string): Promise<Job | undefined>;
  counts(): Promise<QueueCounts>;
  /** A file that a job downloaded, by its path in the task's view. */
  download(id: string, path: string): Promise<{ size: number; content: Readable } | undefined>;
  /** Removes what is kept for tasks that have left the history. */
  prune(): Promise<void>;
  /** Takes no more jobs, and resolves once none runs in this process. Running ones get `graceMs` to finish. */
  drain(graceMs: number): Promise<void>;
}

export interface QueueContext {
  surefoot: Surefoot;
  log: Log;
  limits: Partial<QueueLimits>;
  /** What callers' tasks may reach from this process. */
  egress: EgressPolicy;
  /** Told of each change of status, after it is stored. Of servers that share a queue, one is told. */
  onStatus(view: TaskView): void;
}

export type OpenQueue = (context: QueueContext) => Promise<TaskQueue>;

/** The jobs of a lane start in the order they came, when fewer than `limit` are ahead. A batch's rows go one by one. */
export function laneOf({ task, batch }: Job, siteLimit: number | undefined): { lane: string; limit?: number } {
  if (!batch) return { lane: siteOf(task.url), limit: siteLimit };
  return { lane: siteLimit ? siteOf(task.url) : `batch ${batch.id}`, limit: 1 };
}

export function queueFull(waiting: number): SurefootError {
  return new SurefootError(
    "queue_full",
    `The queue is full: at most ${waiting} tasks may wait, for their turn or for a person.`,
    "Try again shortly, or answer or cancel the tasks that are paused.",
  );
}

export function queueClosed(): SurefootError {
  return new SurefootError("shutting_down", "Surefoot is shutting down.", "Send the task again later.");
}

/** Why a task is stopped by a drain. */
export function drained(): SurefootError {
  return new SurefootError("shutting_down", "The task was cancelled because Surefoot was shutting down.");
}
