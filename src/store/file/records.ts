import { existsSync } from "node:fs";
import { join } from "node:path";
import { isFinal, type TaskView } from "../../task/index.js";
import type { TaskRecord } from "../contracts.js";
import { currentView, MOST_ATTEMPTS, orphanedView, requeuedView, withView } from "../lifecycle.js";
import { type StoreContext, taskPaths } from "./context.js";
import { createEmpty, namesIn, readJson, remove, writeJson } from "./disk.js";
import { commitsIn, raiseFence } from "./journal.js";

/** An index entry's name is its task's start time in so many digits, a dash and its key. */
export const TIME_DIGITS = 15;

/** A task that has not ended names the process that holds it. */
export type StoredTask = TaskRecord & { owner?: string };

/** A job's file is named for these, so that renaming it hands it over, which only one process can do. */
export interface JobFile {
  owner: string;
  /** How many processes have died while running it. */
  lost: number;
}

export const jobFileName = ({ owner, lost }: JobFile): string => `${owner}.${lost}.job`;

export function jobFileOf(home: string, key: string): JobFile | undefined {
  const [owner, lost] = namesIn(taskPaths(home, key).job, ".job")[0]?.split(".") ?? [];
  return owner ? { owner, lost: Number(lost) } : undefined;
}

export function storedTask(home: string, key: string): StoredTask | undefined {
  const stored = readJson<StoredTask>(taskPaths(home, key).record);
  return stored && { ...stored, view: currentView(stored.view) };
}

export function writeTask({ home, owners }: StoreContext, key: string, record: TaskRecord, owner?: string): void {
  const paths = taskPaths(home, key);
  const started = String(Date.parse(record.created_at)).padStart(TIME_DIGITS, "0");
  if (!existsSync(paths.record)) createEmpty(join(home, "index", `${started}-${key}`));
  const ended = isFinal(record.view.status);
  writeJson(paths.record, { ...record, owner: ended ? undefined : (owner ?? owners.self()) });
  if (ended) remove(paths.mail);
}

/** Notes that a job is not to be run again, in case its process dies before acting on a cancellation or a denial. */
export function noteCancelled(home: string, key: string): void {
  const { job, cancelled } = taskPaths(home, key);
  if (existsSync(job)) createEmpty(cancelled);
}

/** A task that only waited when its process died cannot have been the cause. */
export const lossesOf = ({ lost }: JobFile, { status }: TaskView): number => lost + (status === "running" ? 1 : 0);

/** What becomes of a task whose owner has gone. It is certain only behind that owner's fence. */
export function fateOf(home: string, key: string, { view }: StoredTask, job?: JobFile): TaskView {
  return orphanedView(view, commitsIn(home, key), {
    cancelled: existsSync(taskPaths(home, key).cancelled),
    mayRunAgain: job !== undefined && lossesOf(job, view) < MOST_ATTEMPTS,
  });
}

/** Reads a task. One whose process is gone reads as what its journal shows has become of it. */
export function readTask(context: StoreContext, key: string): StoredTask | undefined {
  const { home, owners, now } = context;
  const seen = storedTask(home, key);
  if (!seen?.owner || owners.isAlive(seen.owner)) return seen;
  const job = jobFileOf(home, key);
  // It may have ended, or changed hands, just before its process left.
  const last = storedTask(home, key) ?? seen;
  if (last.owner !== seen.owner) return last;
  // One that is being taken over has had its loss counted already.
  const counted = job && job.owner !== last.owner && last.view.status === "running";
  const fate = (): TaskView => fateOf(home, key, last, counted ? { ...job, lost: job.lost - 1 } : job);
  // To say that it is queued promises nothing, so an owner that was only silent may still go on with it.
  if (job && !isFinal(fate().status)) return { ...last, view: requeuedView(last.view), owner: undefined };
  raiseFence(home, key, seen.owner);
  const view = fate();
  // Only the server that takes a job over writes its record.
  if (job) return { ...last, view, owner: undefined };
  const ended = { ...withView(last, view, now()), owner: undefined };
  writeTask(context, key, ended);
  createEmpty(taskPaths(home, key).killed);
  return ended;
}
