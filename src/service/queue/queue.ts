import type { Task, TaskView } from "../../task/index.js";
import type { Reach } from "../network/index.js";

/** An admitted task, as plain data. It may hold secrets. */
export interface Job {
  id: string;
  task: Task;
  facts: Record<string, string>;
  /** The start address as history shows it. */
  url: string;
  /** Present for a task that a caller wrote, and absent for one that the operator saved. */
  reach?: Reach;
}

export interface QueueCounts {
  queued: number;
  running: number;
  paused: number;
}

/** Where jobs wait and run. Their progress is read from the shared `State`, so a back end need not carry it. */
export interface TaskQueue {
  /** Saves the task's `queued` record and takes the job. Throws `queue_full` or `shutting_down`. */
  add(job: Job): Promise<void>;
  /** The job, until it ends. */
  get(id: string): Promise<Job | undefined>;
  counts(): Promise<QueueCounts>;
  /** Takes no more jobs, and resolves once none runs in this process. Running ones get `graceMs` to finish. */
  drain(graceMs: number): Promise<void>;
}

/** `onStatus` is told of each change of status, after it is stored. */
export type OpenQueue = (onStatus: (view: TaskView) => void) => TaskQueue;
