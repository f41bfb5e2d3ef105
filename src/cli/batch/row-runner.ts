import { type Ending, endingOf, type Job, type Ledger } from "../../batch/index.js";
import type { RunOptions } from "../../controller/index.js";
import type { Surefoot } from "../../surefoot.js";
import {
  type BatchPlace,
  isPaused,
  newTaskId,
  type PasswordListener,
  queuedView,
  refusedView,
  type Task,
  type TaskView,
  withPasswordsMasked,
} from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { placeOf, showPause } from "../run/cards.js";
import { askApproval, helpFrom, spend } from "../run/questions.js";
import { type RunFlags, runOptionsOf } from "../run/source.js";
import { stopping } from "../stop.js";
import { out } from "../terminal/index.js";
import { askingScreen, canAsk, converse, type Prompt } from "../terminal/prompt.js";
import { RemainingApprovals } from "./remaining.js";

export interface RowContext {
  surefoot: Surefoot;
  task: Task;
  ledger: Ledger;
  flags: RunFlags;
}

type RowEvents = PasswordListener & { onStart(): void };

/** Runs rows, writing each into the ledger before it starts and after it ends. */
export class RowRunner {
  readonly #context: RowContext;
  readonly #events: RowEvents;
  readonly #remaining = new RemainingApprovals();
  readonly #answers: RunOptions["answers"] = new Map();

  constructor(context: RowContext, events: RowEvents) {
    this.#context = context;
    this.#events = events;
  }

  async run(job: Job, batch: BatchPlace): Promise<{ ending: Ending; view: TaskView }> {
    const { surefoot, ledger } = this.#context;
    const view = job.blank ? this.#refuse(job) : await this.#start(job, batch);
    const ending = await endingOf(view, surefoot.state);
    ledger.record({ ...job.entry, task_id: job.blank ? undefined : view.id, ending });
    return { ending, view };
  }

  #refuse({ blank, line }: Job): TaskView {
    const hint = "Fill in the cell and run the batch again.";
    const view = refusedView(
      newTaskId(),
      this.#context.task.name,
      new SurefootError("missing_value", `The row has no value for ${blank}.`, hint),
    );
    if (this.#context.flags.json) out.json({ ...view, line });
    return view;
  }

  async #start(job: Job, batch: BatchPlace): Promise<TaskView> {
    const { surefoot, task, ledger, flags } = this.#context;
    const view = queuedView(newTaskId(), task.name);
    const now = new Date().toISOString();
    // The record comes before the ledger's line, so that a line with no record never means "not started".
    const { url } = withPasswordsMasked(task);
    await surefoot.state.tasks.save({ view, url, created_at: now, updated_at: now, timeline: [] });
    ledger.record({ ...job.entry, task_id: view.id });
    this.#events.onStart();
    return surefoot.run(task, {
      ...runOptionsOf(flags),
      ...this.#callbacks(job, view),
      id: view.id,
      signal: stopping,
      facts: { ...flags.fact, ...job.facts },
      remaining: [...this.#remaining.steps],
      batch,
    });
  }

  /** Rows take turns at the terminal, so each shows its pause only when its turn comes. */
  #callbacks({ line }: Job, first: TaskView): RunOptions & PasswordListener {
    const { surefoot, flags } = this.#context;
    let latest = first;
    const about = (): string => `line ${line}, ${placeOf(latest)}`;
    async function inTurn<T>(signal: AbortSignal, ask: (prompt: Prompt) => Promise<T>): Promise<T | undefined> {
      if (!canAsk()) return undefined;
      return converse(signal, (prompt) => {
        showPause(askingScreen(), latest, about());
        return ask(prompt);
      });
    }
    return {
      onStatus: (view) => {
        latest = view;
        if (flags.json) out.json({ ...view, line });
        else if (isPaused(view.status) && !canAsk()) showPause(out, view, about());
      },
      onPassword: this.#events.onPassword,
      onRemaining: (step) => this.#remaining.add(step),
      ...helpFrom(inTurn),
      answers: this.#answers,
      onApproval: async (pending, answered, step) => {
        const over = AbortSignal.any([answered, this.#remaining.signal(step)]);
        const typed = await inTurn(over, (prompt) => askApproval(prompt, pending, step !== undefined));
        return spend(surefoot.state.approvals, pending, typed ?? (await this.#remaining.answerFor(step, answered)));
      },
    };
  }
}
