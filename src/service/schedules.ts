import { nameFor, type Table } from "../store/index.js";
import { cronOf, isFinal, newTaskId, refusedView, type Task, withPasswordsMasked } from "../task/index.js";
import { hasCode, messageOf, SurefootError } from "../util/index.js";
import { type Log, logStatus } from "./log.js";
import { recordOf } from "./queue/index.js";
import { isAgents } from "./saved-tasks.js";
import type { TaskService } from "./task-service.js";

const TICK_MS = 500;
/** A chore is not started later than this after its time, since nobody expects it then. */
const GRACE_MS = 60_000;
/** A firing is its decider's to carry out for this long, and after that anyone's. */
const DECIDERS_MS = 5000;
const MOST_COUNTED = 100;

/** How far the servers have come with a schedule. */
interface Progress {
  /** The schedule and time zone that this is about. */
  when: string;
  /** No time up to this one is due any longer. */
  handled: number;
  /** The task of the last time that was due, and the last one that was really started. */
  last?: string;
  started?: string;
}

/** What is to be done about the times that are due. The first server to store one decides for all. */
interface Firing {
  decided: number;
  latest: number;
  runs: boolean;
  missed?: string;
  /** For the record of a run that does not take place. */
  reportId: string;
}

type Scheduled = Task & { schedule: string };

const whenOf = ({ schedule, timezone = "" }: Scheduled): string => `${schedule} ${timezone}`;

function clockTime(time: number, { timezone: timeZone }: Task): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "long", timeZone });
}

/** Starts the operator's saved tasks at their times: once however many servers there are, and never two at a time. */
export class Schedules {
  readonly #service: TaskService;
  readonly #log: Log;
  readonly #progress: Table<Progress>;
  readonly #firings: Table<Firing>;
  /** When each schedule is next worth a look. Zero before its first. */
  readonly #wakes = new Map<Scheduled, number>();
  #timer: NodeJS.Timeout | undefined;
  #ticking: Promise<void> | undefined;

  constructor(service: TaskService, log: Log) {
    const { state } = service.surefoot;
    this.#service = service;
    this.#log = log;
    this.#progress = state.table("schedules");
    this.#firings = state.table("firings");
    for (const task of service.saved.values())
      if (task.schedule && !isAgents(task)) this.#wakes.set(task as Scheduled, 0);
  }

  async start(): Promise<void> {
    if (this.#wakes.size === 0) return;
    this.#timer = setInterval(() => this.#tick(), TICK_MS).unref();
    await this.#tick();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#ticking;
  }

  /** Nothing, for a task that has no schedule. */
  async standingOf(task: Task): Promise<{ next?: string; last?: string } | undefined> {
    const { schedule, timezone, name } = task;
    if (!schedule || !this.#wakes.has(task as Scheduled)) return undefined;
    return { next: cronOf(schedule, timezone).nextRun()?.toISOString(), last: (await this.#progress.get(name))?.last };
  }

  #tick(): Promise<void> {
    const lookAtAll = async (): Promise<void> => {
      for (const [task, wake] of this.#wakes) {
        if (wake > Date.now()) continue;
        const next = await this.#look(task).catch((error) => {
          this.#log("error", "schedule_failed", { name: task.name, why: messageOf(error) });
          return wake && Date.now() + DECIDERS_MS;
        });
        this.#wakes.set(task, next);
      }
    };
    this.#ticking ??= lookAtAll().finally(() => {
      this.#ticking = undefined;
    });
    return this.#ticking;
  }

  /** Deals with what is due, and gives the time at which to look again. */
  async #look(task: Scheduled): Promise<number> {
    const now = Date.now();
    const known = await this.#progress.get(task.name);
    // The server that started last has the newer file.
    if (known && known.when !== whenOf(task) && this.#wakes.get(task) !== 0) {
      const message = `Another server has another schedule for ${task.name}, so this one leaves the task to it.`;
      this.#log("warn", "notice", { message });
      return cronOf(task.schedule, task.timezone).nextRun()?.getTime() ?? Number.POSITIVE_INFINITY;
    }
    const progress = known?.when === whenOf(task) ? known : { ...known, when: whenOf(task), handled: now };
    if (progress !== known) await this.#progress.put(task.name, progress);
    const first = cronOf(task.schedule, task.timezone).nextRun(new Date(progress.handled))?.getTime();
    if (first === undefined || first > now) return first ?? Number.POSITIVE_INFINITY;
    const name = `${task.name} ${first}`;
    const own = await this.#decide(task, progress, first, now);
    const firing = (await this.#firings.claim(name, own)) ? own : await this.#firings.get(name);
    if (!firing || (firing !== own && now - firing.decided < DECIDERS_MS)) return now;
    // Another server may have carried it out, and removed it, since this one began to look.
    if ((await this.#progress.get(task.name))?.handled === progress.handled)
      await this.#progress.put(task.name, {
        ...progress,
        handled: firing.latest,
        ...(await this.#carryOut(task, firing)),
      });
    await this.#firings.remove(name);
    return now;
  }

  async #decide(task: Scheduled, { started }: Progress, first: number, now: number): Promise<Firing> {
    const cron = cronOf(task.schedule, task.timezone);
    const timesAfter = (time: number, most: number): number[] =>
      cron.nextRuns(most, new Date(time)).flatMap((date) => (date.getTime() <= now ? date.getTime() : []));
    const latest = timesAfter(Math.max(first, now - GRACE_MS) - 1000, GRACE_MS / 1000 + 1).at(-1);
    const late = [first, ...timesAfter(first, MOST_COUNTED)].filter((time) => time !== latest);
    const earlier = started ? (await this.#service.surefoot.state.tasks.get(started))?.view : undefined;
    const isBusy = earlier !== undefined && !isFinal(earlier.status);
    const count = late.length > MOST_COUNTED ? `More than ${MOST_COUNTED}` : late.length;
    const missed = [
      late.length === 1 && `The run of ${clockTime(first, task)} was missed, as no server was running then.`,
      late.length > 1 && `${count} runs were missed from ${clockTime(first, task)} on, as no server was running.`,
      latest && isBusy && `The run of ${clockTime(latest, task)} was missed, as the one before it had not ended.`,
    ].filter(Boolean);
    const runs = latest !== undefined && !isBusy;
    return { decided: now, latest: latest ?? now, runs, missed: missed.join(" ") || undefined, reportId: newTaskId() };
  }

  /** Safe to repeat, since a server may die half-way through. */
  async #carryOut(task: Scheduled, firing: Firing): Promise<Pick<Progress, "last" | "started">> {
    const { queue } = this.#service;
    const scheduledFor = new Date(firing.latest).toISOString();
    const once = { name: nameFor(`schedule ${task.name} ${scheduledFor}`), digest: "" };
    const missed = [firing.missed];
    const start = async (): Promise<void> => {
      if (Date.now() - firing.latest > GRACE_MS + DECIDERS_MS) throw new Error("Its server stopped just then.");
      await queue.add({ ...(await this.#service.admit({ task: task.name })), scheduledFor }, once);
    };
    let started = firing.runs ? (await queue.receipt(once.name))?.task_id : undefined;
    if (firing.runs && !started) {
      await start().catch((error) => {
        if (hasCode(error, "shutting_down", "state_unavailable")) throw error;
        missed.push(`The run of ${clockTime(firing.latest, task)} could not be started. ${messageOf(error)}`);
      });
      started = (await queue.receipt(once.name))?.task_id;
    }
    const message = missed.filter(Boolean).join(" ");
    if (message) await this.#report(task, firing.reportId, message, scheduledFor);
    return started ? { last: started, started } : { last: firing.reportId };
  }

  /** A missed run is a failed task, so it is in the history and is announced like any other. */
  async #report(task: Task, id: string, message: string, scheduledFor: string): Promise<void> {
    const { surefoot } = this.#service;
    const hint = "Nothing was sent. Start the task by hand if it is still wanted.";
    const view = refusedView(id, task.name, new SurefootError("missed_run", message, hint));
    await surefoot.state.tasks.save(recordOf({ url: withPasswordsMasked(task).url, scheduledFor }, view));
    await surefoot.announce(view);
    logStatus(this.#log, view);
  }
}
