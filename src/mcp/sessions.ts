import type { LiveSession } from "../controller/index.js";
import type { TaskService } from "../service/index.js";
import { type Step, StepError, type TaskView } from "../task/index.js";
import { SurefootError } from "../util/index.js";

/** Each holds a browser context, and one of the places of running tasks. */
const MOST_OPEN = 2;
const IDLE_MS = 1_800_000;
/** A session that has ended can still be saved, until so many have come after it. */
const MOST_KEPT = 20;

interface Entry {
  session?: LiveSession;
  isBusy: boolean;
  isOver: boolean;
  /** How its last step came out. */
  outcome?: TaskView;
  idle?: NodeJS.Timeout;
}

/** The client's sessions. Each runs as a job, so it has a caller's limits, and is answered and cancelled like a task. */
export class Sessions {
  readonly #service: TaskService;
  readonly #entries = new Map<string, Entry>();

  constructor(service: TaskService) {
    this.#service = service;
  }

  /** Resolves with the id at once. The session is busy until its page is open. */
  async open(request: { url: string }): Promise<string> {
    const job = await this.#service.admit({
      name: "session",
      ...request,
      steps: [{ browse: request.url }],
      assist: false,
    });
    const open = [...this.#entries].filter(([, { isOver }]) => !isOver).map(([id]) => id);
    if (open.length >= MOST_OPEN)
      throw new SurefootError(
        "queue_full",
        `${MOST_OPEN} sessions are open already.`,
        `Close one of ${open.join(", ")}.`,
      );
    const entry: Entry = { isBusy: true, isOver: false };
    for (const id of [...this.#entries.keys()].slice(0, -MOST_KEPT))
      if (this.#entries.get(id)?.isOver) this.#entries.delete(id);
    this.#entries.set(job.id, entry);
    const conduct: typeof job.conduct = async (options) => {
      try {
        entry.session = await this.#service.surefoot.session(job.task, options);
        this.#rest(entry);
        return await entry.session.ended;
      } catch (error) {
        if (error instanceof StepError) return error.view;
        throw error;
      } finally {
        clearTimeout(entry.idle);
        entry.isOver = true;
      }
    };
    await this.#service.queue.add({ ...job, conduct }).catch((error) => {
      this.#entries.delete(job.id);
      throw error;
    });
    return job.id;
  }

  /** What became of the last step of a session that is open and waits for the next. */
  resting(id: string): { outcome?: TaskView; session: LiveSession } | undefined {
    const { session, isBusy, outcome } = this.#entries.get(id) ?? {};
    return session?.isOpen && !isBusy ? { session, outcome } : undefined;
  }

  /** A session with no step under way. One that has ended has nothing but its script. */
  get(id: string, { mayBeOver = false } = {}): LiveSession {
    const entry = this.#entries.get(id);
    if (!entry)
      throw new SurefootError("unknown_task", "No session of yours has that id.", "Start one with open_session.");
    const { session, isBusy, isOver } = entry;
    if (isBusy && !isOver)
      throw new SurefootError("not_waiting", "The session's last step is still under way.", "Call await_task.");
    if (!session || !(session.isOpen || mayBeOver))
      throw new SurefootError("task_ended", "The session has ended.", "Call await_task to see how.");
    entry.idle?.refresh();
    return session;
  }

  /** Throws what a task with these steps would be refused for. */
  async check(session: LiveSession, step: Step): Promise<void> {
    await this.#service.checkSent({ ...session.toTask(), secrets: {}, steps: [step] });
  }

  /** Begins a step, which goes on after the call that asked for it has been answered. */
  begin(id: string, work: (session: LiveSession) => Promise<TaskView>): void {
    const session = this.get(id);
    const entry = this.#entries.get(id) as Entry;
    clearTimeout(entry.idle);
    entry.isBusy = true;
    entry.outcome = undefined;
    void work(session)
      .catch(async (error): Promise<TaskView> => {
        if (error instanceof StepError) return error.view;
        const { code = "unexpected", message, hint = null } = error as SurefootError;
        return {
          ...(await this.#service.get(id)).view,
          status: "failed",
          summary: message,
          error: { code, message, hint },
        };
      })
      .then(
        (outcome) => {
          entry.outcome = outcome;
        },
        () => {},
      )
      .finally(() => this.#rest(entry));
  }

  #rest(entry: Entry): void {
    entry.isBusy = false;
    entry.idle = setTimeout(() => entry.session?.close(), IDLE_MS).unref();
    this.#service.nudge(entry.session?.id ?? "");
  }
}
