import pLimit from "p-limit";
import type { TaskHistory } from "../../store/index.js";
import {
  queuedView,
  type StepPlace,
  type Task,
  type TaskView,
  type TimelineEntry,
  type Usage,
  type Values,
} from "../../task/index.js";
import type { RunOptions } from "../run-options.js";

type LogLine = Omit<TimelineEntry, "at" | "step" | "ms" | "cost_usd">;
type Change = Pick<TaskView, "status" | "summary"> & Partial<Pick<TaskView, "pending" | "needs" | "error">>;

const TIMELINE_KEPT = 2000;
/** Between changes of status, the stored record lags the run by at most this. */
const SAVE_EVERY_MS = 250;

/** The run as others see it: its view and timeline, redacted, stored and announced. */
export class Report {
  readonly usage: Usage;
  readonly downloads: string[] = [];
  readonly #context: { task: Task; values: Values; options: RunOptions; history: TaskHistory };
  readonly #view: TaskView;
  readonly #timeline: TimelineEntry[] = [];
  readonly #createdAt = new Date().toISOString();
  readonly #started = performance.now();
  #mark = { at: this.#started, cost: 0 };
  readonly #saving = pLimit(1);
  #laterSave: NodeJS.Timeout | undefined;

  constructor(id: string, context: { task: Task; values: Values; options: RunOptions; history: TaskHistory }) {
    this.#context = context;
    this.#view = queuedView(id, context.task.name);
    this.usage = this.#view.usage;
  }

  get step(): StepPlace | null {
    return this.#view.step;
  }

  view(): TaskView {
    const { values } = this.#context;
    const usage = { ...this.usage, ms: Math.round(performance.now() - this.#started) };
    return values.redactor.deep({ ...this.#view, values: values.saved(), downloads: [...this.downloads], usage });
  }

  beginStep(place: StepPlace): void {
    this.#view.step = this.#context.values.redactor.deep(place);
    this.#view.summary = `Step ${place.index}: ${place.text}`;
    this.#context.options.onStep?.(this.#view.step);
    this.#saveSoon();
  }

  log(line: LogLine): void {
    const mark = { at: performance.now(), cost: this.usage.cost_usd };
    const entry = this.#context.values.redactor.deep({
      at: new Date().toISOString(),
      step: this.#view.step,
      ...line,
      ms: Math.round(mark.at - this.#mark.at),
      cost_usd: mark.cost - this.#mark.cost || undefined,
    });
    this.#mark = mark;
    if (this.#timeline.push(entry) > TIMELINE_KEPT) this.#timeline.shift();
    this.#context.options.onTimeline?.(entry);
    this.#saveSoon();
  }

  note(text: string): void {
    this.log({ kind: "note", text });
  }

  /** Stored before it is announced, so that whoever hears of a pause can already answer it. */
  async change(change: Change): Promise<TaskView> {
    Object.assign(this.#view, { pending: null, needs: null }, change);
    const view = this.view();
    await this.#save(view).catch((error) => {
      // An ending stands whether or not it can be stored.
      if (change.status === "running") throw error;
    });
    this.#context.options.onStatus?.(view);
    return view;
  }

  resume(): Promise<TaskView> {
    const { step } = this.#view;
    return this.change({ status: "running", summary: step ? `Step ${step.index}: ${step.text}` : "Opening the site" });
  }

  #saveSoon(): void {
    this.#laterSave ??= setTimeout(() => this.#save(this.view()).catch(() => {}), SAVE_EVERY_MS).unref();
  }

  #save(view: TaskView): Promise<void> {
    clearTimeout(this.#laterSave);
    this.#laterSave = undefined;
    const { task, values, history } = this.#context;
    const record = {
      view,
      url: values.redactor.text(values.show(task.url)),
      created_at: this.#createdAt,
      updated_at: new Date().toISOString(),
      timeline: [...this.#timeline],
    };
    return this.#saving(() => history.save(record));
  }
}
