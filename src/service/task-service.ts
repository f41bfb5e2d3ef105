import { EventEmitter, once } from "node:events";
import { type Message, messageRefusal, type TaskRecord } from "../store/index.js";
import type { Surefoot } from "../surefoot.js";
import { answerIn, isFinal, isPaused, queuedView, type Task, type TaskView } from "../task/index.js";
import { SurefootError } from "../util/index.js";
import { admit, checkFacts, sentJob } from "./admit.js";
import { type Log, logStatus, noticesTo } from "./log.js";
import { allowEntry, type EgressPolicy } from "./network/index.js";
import { type Job, type OpenQueue, openLocalQueue, type QueueLimits, type TaskQueue } from "./queue/index.js";
import { callerFacts, loadSavedTasks } from "./saved-tasks.js";

export interface TaskServiceOptions {
  /** The folder of saved tasks. */
  tasks?: string;
  /** Loopback or private hosts that callers' tasks may reach. */
  allow?: string[];
  /** What pauses for an answer in a task that does not say. */
  assist?: Job["assist"];
  mayAnswerSaved?: boolean;
  limits?: Partial<QueueLimits>;
  log?: Log;
  /** Another back end. By default jobs run in this process. */
  queue?: OpenQueue;
}

type Continuation = Parameters<typeof answerIn>[0] & { facts?: Record<string, string> };

/** Changes made by other processes are found by looking this often. */
const POLL_MS = 150;
/** How long `continue`, `cancel` and an approval wait to see their effect before they answer. */
export const TAKE_EFFECT_MS = 10_000;
export const DRAIN_MS = 25_000;

/** Where every door hands in a caller's tasks and asks after them. It can approve nothing. */
export class TaskService {
  readonly surefoot: Surefoot;
  /** The operator's tasks, by name. */
  readonly saved: Map<string, Task>;
  readonly queue: TaskQueue;
  /** A door that listens on a port sets `ownPort`. */
  readonly egress: EgressPolicy;
  readonly answers: Pick<TaskServiceOptions, "assist" | "mayAnswerSaved">;
  readonly #changes: EventEmitter;
  /** From then on nobody is kept waiting for a task that another process runs. */
  #drained = false;

  private constructor(
    parts: Pick<TaskService, "surefoot" | "saved" | "queue" | "egress" | "answers">,
    changes: EventEmitter,
  ) {
    this.surefoot = parts.surefoot;
    this.saved = parts.saved;
    this.queue = parts.queue;
    this.egress = parts.egress;
    this.answers = parts.answers;
    this.#changes = changes;
  }

  static async open(surefoot: Surefoot, options: TaskServiceOptions = {}): Promise<TaskService> {
    const { tasks, allow = [], limits = {}, log = () => {} } = options;
    const saved = tasks === undefined ? new Map() : await loadSavedTasks(tasks, noticesTo(log));
    const egress = { allow: allow.map(allowEntry) };
    const changes = new EventEmitter().setMaxListeners(0);
    const onStatus = (view: TaskView): void => {
      logStatus(log, view);
      changes.emit(`task:${view.id}`);
      changes.emit("status", view);
    };
    const queue = await (options.queue ?? openLocalQueue)({ surefoot, log, limits, egress, onStatus });
    const { assist, mayAnswerSaved } = options;
    return new TaskService({ surefoot, saved, queue, egress, answers: { assist, mayAnswerSaved } }, changes);
  }

  /** Takes a task in file form, or `{ task: NAME, facts }`. */
  async submit(request: unknown): Promise<TaskView> {
    const job = await this.admit(request);
    await this.queue.add(job);
    return queuedView(job.id, job.task.name);
  }

  admit(request: unknown): Promise<Job> {
    return admit(request, {
      settings: this.surefoot.settings,
      saved: this.saved,
      egress: this.egress,
      ...this.answers,
    });
  }

  /** Throws if a caller may not send this task. */
  async checkSent(task: Task): Promise<void> {
    await sentJob(task, { settings: this.surefoot.settings, egress: this.egress });
  }

  /** Has those who wait for a task look at it again now. */
  nudge(id: string): void {
    this.#changes.emit(`task:${id}`);
  }

  async get(id: string): Promise<TaskRecord> {
    const record = await this.surefoot.state.tasks.get(id);
    if (!record) throw new SurefootError("unknown_task", "No task has that id.");
    return record;
  }

  /** The view once the task pauses or ends, or as it is after `ms`. A pause that was just answered does not count. */
  wait(id: string, ms: number, signal?: AbortSignal): Promise<TaskView> {
    const { approvals } = this.surefoot.state;
    return this.until(id, ms, signal, async ({ view: { status, pending } }) =>
      pending
        ? (await approvals.list()).some(({ token }) => token === pending.token)
        : isFinal(status) || isPaused(status),
    );
  }

  /** The view once `holds`, or as it is when the task ends, `ms` have passed or the signal aborts. */
  async until(
    id: string,
    ms: number,
    signal: AbortSignal | undefined,
    holds: (record: TaskRecord) => boolean | Promise<boolean>,
  ): Promise<TaskView> {
    const deadline = performance.now() + ms;
    for (;;) {
      const record = await this.get(id);
      const over = isFinal(record.view.status) || signal?.aborted || this.#drained || performance.now() >= deadline;
      if (over || (await holds(record))) return record.view;
      await this.#nextChange(id);
    }
  }

  /** The task's record now and after each change, until it ends or the signal aborts. */
  async *events(id: string, signal: AbortSignal): AsyncGenerator<TaskRecord> {
    for (let last = ""; !signal.aborted; await this.#nextChange(id)) {
      const record = await this.get(id);
      if (markOf(record) !== last) yield record;
      if (isFinal(record.view.status) || this.#drained) return;
      last = markOf(record);
    }
  }

  /** Told of each change of status of the tasks in this service's queue. */
  onStatus(listener: (view: TaskView) => void): void {
    this.#changes.on("status", listener);
  }

  /** Answers `needs_input` or `needs_human`. Only the operator may answer a task that no caller handed in. */
  async continue(id: string, reply: Continuation, by: "caller" | "operator" = "caller"): Promise<TaskView> {
    const { facts = {} } = reply;
    const message = { kind: "continue", facts, answer: answerIn(reply) } as const;
    const before = await this.get(id);
    // The mailbox would take facts that nobody had checked, if the task paused just after it was read here.
    const refusal = messageRefusal(before.view, message);
    if (refusal) throw refusal;
    const job = await this.queue.get(id);
    if (before.view.needs && !job?.reach) {
      if (!job && by === "caller")
        throw new SurefootError("not_allowed", "The operator started this task, so only the operator can answer it.");
      const open = job ? callerFacts(job.task).map(({ name }) => name) : [];
      checkFacts(job?.task, facts, [...new Set([...before.view.needs.facts, ...open])]);
    }
    // What a person did on the page is seen through first, and changes the record while the question still stands.
    return this.#send(
      id,
      message,
      ({ view, asked_at }) => view.status !== before.view.status || asked_at !== before.asked_at,
    );
  }

  /** The last picture of a task's page. What the operator's own runs showed is not a caller's to see. */
  async screenshot(id: string): Promise<Uint8Array | undefined> {
    return (await this.get(id)).submitted ? this.surefoot.state.tasks.screenshot(id) : undefined;
  }

  cancel(id: string): Promise<TaskView> {
    return this.#send(id, { kind: "cancel" }, () => false);
  }

  /** Takes no more tasks, lets go of those that wait, and gives running ones time to finish. */
  async drain(graceMs = DRAIN_MS): Promise<void> {
    await this.queue.drain(graceMs);
    this.#drained = true;
  }

  async #send(id: string, message: Message, tookEffect: (record: TaskRecord) => boolean): Promise<TaskView> {
    await this.surefoot.state.mailbox.send(id, message);
    return this.until(id, TAKE_EFFECT_MS, undefined, tookEffect);
  }

  async #nextChange(id: string): Promise<void> {
    const due = new AbortController();
    const timer = setTimeout(() => due.abort(), POLL_MS);
    await once(this.#changes, `task:${id}`, { signal: due.signal }).catch(() => {});
    clearTimeout(timer);
  }
}

function markOf({ view, updated_at, timeline }: TaskRecord): string {
  return `${view.status} ${updated_at} ${timeline.length}`;
}
