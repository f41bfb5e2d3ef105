import pLimit from "p-limit";
import { type Command, entriesIn, parseSentence, typedValues } from "../../language/index.js";
import { Redactor } from "../../secrets/index.js";
import type { TaskHistory } from "../../store/index.js";
import {
  commandsOf,
  describeStep,
  everyStep,
  type PasswordListener,
  queuedView,
  type StepPlace,
  stepOf,
  type Task,
  type TaskView,
  type TimelineEntry,
  type Usage,
  type Values,
} from "../../task/index.js";
import type { RunOptions } from "../run-options.js";

type LogLine = Omit<TimelineEntry, "at" | "step" | "ms" | "cost_usd">;
type Change = Pick<TaskView, "status" | "summary"> & Partial<Pick<TaskView, "pending" | "needs" | "error">>;
type Context = { task: Task; values: Values; options: RunOptions & PasswordListener; history: TaskHistory };

const TIMELINE_KEPT = 2000;
const WITHHELD_KEPT = 100;
/** Between changes of status, the stored record lags the run by at most this. */
const SAVE_EVERY_MS = 250;

/** The run as others see it: its view and timeline, redacted, stored and announced. */
export class Report {
  readonly usage: Usage;
  readonly downloads: string[] = [];
  readonly #context: Context;
  readonly #view: TaskView;
  #timeline: TimelineEntry[] = [];
  /** The step in hand, with nothing masked. */
  #place: StepPlace | undefined;
  /** Entries wait here until their step has found its fields, so that they can show the values that are no passwords. */
  #held: TimelineEntry[] = [];
  readonly #createdAt = new Date().toISOString();
  readonly #started = performance.now();
  #mark = { at: this.#started, cost: 0 };
  readonly #saving = pLimit(1);
  #laterSave: NodeJS.Timeout | undefined;
  #question: { change: Change; at: string } | undefined;

  constructor(id: string, context: Context) {
    this.#context = context;
    this.#view = queuedView(id, context.task.name);
    this.usage = this.#view.usage;
    context.values.watchPasswords((password, facts) => {
      this.#timeline = context.values.redactor.deep(this.#timeline);
      if (this.#place) this.#saveSoon();
      context.options.onPassword?.(password, facts);
    });
  }

  get step(): StepPlace | null {
    return this.#showStep();
  }

  view(): TaskView {
    const { values } = this.#context;
    const usage = { ...this.usage, ms: Math.round(performance.now() - this.#started) };
    return values.redactor.deep({ ...this.#view, values: values.saved(), downloads: [...this.downloads], usage });
  }

  /** The view as a change would leave it, for a step of a session, whose run goes on. */
  viewAs(change: Change): TaskView {
    return { ...this.view(), ...this.#context.values.redactor.deep(this.#withStepMasked(change)) };
  }

  beginStep(place: StepPlace): void {
    this.#release();
    this.#place = place;
    const commands = this.#commandsAt(place);
    this.#context.values.unplaced = new Set(commands.flatMap(typedValues));
    // "Set … to …" may type too, which is known by the step's first action.
    const shown = this.#showStep(commands.flatMap(entriesIn).map(({ value }) => value)) as StepPlace;
    this.#context.options.onStep?.(shown);
    this.#saveSoon();
  }

  log(line: LogLine): void {
    const mark = { at: performance.now(), cost: this.usage.cost_usd };
    this.#held.push({
      at: new Date().toISOString(),
      step: null,
      ...line,
      ms: Math.round(mark.at - this.#mark.at),
      cost_usd: mark.cost - this.#mark.cost || undefined,
    });
    this.#mark = mark;
    if (this.#context.values.unplaced.size === 0) this.#release();
    this.#saveSoon();
  }

  note(text: string): void {
    this.log({ kind: "note", text });
  }

  /** Lists a request by its address without the query. */
  withhold(given: TaskView["withheld"][number]): void {
    const request = { method: given.method, url: given.url.split("?")[0] ?? "" };
    const { withheld } = this.#view;
    const isListed = withheld.some(({ method, url }) => method === request.method && url === request.url);
    if (!isListed && withheld.length < WITHHELD_KEPT) this.#view.withheld = [...withheld, request];
  }

  /** Stored before it is announced, so that whoever hears of a pause can already answer it. */
  async change(change: Change): Promise<TaskView> {
    this.#release();
    Object.assign(this.#view, { pending: null, needs: null }, this.#withStepMasked(change));
    const view = this.view();
    await this.#save(view).catch((error) => {
      // An ending stands whether or not it can be stored.
      if (change.status === "running") throw error;
    });
    this.#context.options.onStatus?.(view);
    return view;
  }

  /** The question stands until it is closed, also if an approval comes and goes meanwhile. */
  openQuestion(question: Change): Promise<TaskView> {
    this.#question = { change: question, at: new Date().toISOString() };
    return this.change(question);
  }

  closeQuestion(): void {
    this.#question = undefined;
  }

  /** Gives its path, unless it could not be stored. */
  keepScreenshot(image: Uint8Array): Promise<string | undefined> {
    return this.#context.history.saveScreenshot(this.#view.id, image).catch(() => undefined);
  }

  resume(): Promise<TaskView> {
    if (this.#question) return this.change(this.#question.change);
    const { step } = this;
    return this.change({ status: "running", summary: step ? `Step ${step.index}: ${step.text}` : "Opening the site" });
  }

  /** What a step of the script, or a clause of the goal, asks for. A model's steps hold only names, and words that it was shown. */
  #commandsAt({ index, text }: StepPlace): Command[] {
    const { task, values } = this.#context;
    const own = task.steps.length > 0 ? task.steps.slice(index - 1, index) : parseSentence(task.goal ?? "").map(stepOf);
    return everyStep({ setup: task.setup, steps: own })
      .filter((step) => (step.kind === "enter" || step.kind === "do") && values.show(describeStep(step)) === text)
      .slice(0, 1)
      .flatMap(commandsOf);
  }

  /** Brings the step's words up to date. A value is masked in them until its field is known. */
  #showStep(withheld: Iterable<string> = this.#context.values.unplaced): StepPlace | null {
    if (!this.#place) return null;
    const { values } = this.#context;
    const unplaced = new Redactor();
    for (const template of withheld) if (!values.isSecret(template)) unplaced.add(values.show(template));
    const step = { ...this.#place, text: unplaced.text(values.redactor.text(this.#place.text)) };
    this.#view.step = step;
    if (this.#view.status === "running") this.#view.summary = `Step ${step.index}: ${step.text}`;
    return step;
  }

  /** An error quotes its step. */
  #withStepMasked({ summary, error, ...change }: Change): Change {
    const mask = (text: string): string => text.replace(`"${this.#place?.text}"`, () => `"${this.#view.step?.text}"`);
    return { ...change, summary: mask(summary), ...(error && { error: { ...error, message: mask(error.message) } }) };
  }

  #release(): void {
    const { values, options } = this.#context;
    const step = this.#showStep();
    for (const held of this.#held.splice(0)) {
      const entry = values.redactor.deep({ ...held, step });
      if (this.#timeline.push(entry) > TIMELINE_KEPT) this.#timeline.shift();
      options.onTimeline?.(entry);
    }
  }

  #saveSoon(): void {
    this.#laterSave ??= setTimeout(() => this.#save(this.view()).catch(() => {}), SAVE_EVERY_MS).unref();
  }

  #save(view: TaskView): Promise<void> {
    clearTimeout(this.#laterSave);
    this.#laterSave = undefined;
    const { task, values, history, options } = this.#context;
    const record = {
      view,
      url: values.redactor.text(values.show(task.url)),
      created_at: this.#createdAt,
      updated_at: new Date().toISOString(),
      timeline: [...this.#timeline],
      facts: values.listedFacts(),
      batch: options.batch,
      asked_at: this.#question?.at,
      ...(options.submitted && { submitted: true }),
    };
    return this.#saving(() => history.save(record));
  }
}
