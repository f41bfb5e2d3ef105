import pLimit from "p-limit";
import {
  allSteps,
  budgetFor,
  everyStep,
  isStepFailure,
  type PasswordListener,
  parseLines,
  type Step,
  StepError,
  type StepInput,
  Stop,
  savedNames,
  type Task,
  type TaskView,
  taskText,
  withoutPassword,
} from "../task/index.js";
import { type ErrorCode, SurefootError, untilAborted } from "../util/index.js";
import type { Candidates } from "./assist/candidates.js";
import { keepsNames, rewording } from "./assist/pick.js";
import { lookAtStop } from "./assist/stop-page.js";
import { asSurefootError, conduct, type OpenRun } from "./conduct.js";
import type { StepContext, StepOrigin } from "./context.js";
import { type Inspection, inspectStep } from "./inspect.js";
import type { Parts } from "./parts.js";
import { type Finding, holdingBack } from "./run/findings.js";
import type { RunOptions } from "./run-options.js";

const ENDS_SESSION: ErrorCode[] = ["outcome_unknown", "commit_lost", "unexpected"];

/** A step that has worked, as the script keeps it, with what it found. */
interface Kept {
  steps: Step[];
  findings: Finding[];
}

/** One page that stays open, and takes steps one at a time through the same gate, memory and checks as a task. */
export class LiveSession {
  /** Resolves with the session's final view, however it ends. */
  readonly ended: Promise<TaskView>;
  readonly #run: OpenRun;
  readonly #finish: (error?: unknown) => void;
  readonly #inTurn: ReturnType<typeof pLimit>;
  readonly #passwords: string[];
  readonly #kept: Kept[] = [];
  readonly #maxRescues: number;
  /** The last step, if it failed, and what it may have meant. */
  #stuck: { failed: StepContext; candidates: Candidates } | undefined;
  #isOver = false;

  private constructor(run: OpenRun, life: Life, maxRescues: number) {
    this.#run = run;
    this.ended = life.ended;
    this.#finish = life.finish;
    this.#inTurn = life.inTurn;
    this.#passwords = life.passwords;
    this.#maxRescues = maxRescues;
    this.#rest();
  }

  /** @internal Opens the task's start page, and runs its setup but none of its steps. */
  static open(given: Task, options: RunOptions, parts: Parts): Promise<LiveSession> {
    const task: Task = { ...given, goal: undefined, steps: [], facts: { ...given.facts } };
    const passwords: string[] = [];
    const listening: RunOptions & PasswordListener = { ...options, onPassword: (password) => passwords.push(password) };
    const inTurn = pLimit(1);
    return new Promise((resolve, reject) => {
      const ended: Promise<TaskView> = conduct(task, listening, parts, async (run) => {
        const finished = new Promise<void>((done, fail) => {
          const finish = (error?: unknown): void => (error ? fail(error) : done());
          resolve(new LiveSession(run, { ended, finish, inTurn, passwords }, parts.settings.max_rescues));
        });
        // A step that is under way hears of the ending too, and is let unwind first.
        await untilAborted(finished, run.lifetime.signal).finally(() => inTurn(() => {}));
      });
      ended.then((view) => reject(new StepError(view)), reject);
    });
  }

  get id(): string {
    return this.#run.id;
  }

  get isOpen(): boolean {
    return !this.#isOver && !this.#run.lifetime.signal.aborted;
  }

  /** The steps that have worked, and have not been taken back. */
  get steps(): Step[] {
    return this.#kept.flatMap(({ steps }) => steps);
  }

  /** Validates a step, in task-file form or as one line of a task file. */
  parse(step: StepInput): Step {
    return parseLines([step], this.#run.values.names())[0] as Step;
  }

  /** Takes a step, and resolves with the values so far. One that fails throws a `StepError`, and is left out of the script. */
  do(step: StepInput, { hurried = false } = {}): Promise<TaskView> {
    return this.#whileOpen(() => this.#take(this.parse(step), { hurried }));
  }

  /** Takes the step that has just failed again, on one of the candidates in its error. */
  pick(number: number): Promise<TaskView> {
    return this.#whileOpen(async () => {
      const { failed, candidates } = this.#stuck ?? {};
      const option = candidates?.listed[number - 1];
      if (!failed || !candidates || !option)
        throw new SurefootError("invalid_request", `There is no candidate ${number}.`);
      const worded = await rewording(failed, option, candidates);
      if (!worded)
        throw new SurefootError("no_match", "No words were found that single that out.", "Give the step a selector.");
      if (!keepsNames(failed, [worded])) {
        const message = "That candidate does not go by the step's facts, so the script would take it for every value.";
        throw new SurefootError("no_match", message, "Correct the fact, or write a step that names the candidate.");
      }
      const { done, later } = failed.page.part;
      // Nobody wrote this step, so no standing approval covers it.
      const view = await this.#take(worded, { author: "person", before: done });
      return later ? this.#take(later) : view;
    });
  }

  /** What is on the page, and what a step would choose there. Nothing is pressed. */
  inspect(step?: StepInput): Promise<Inspection> {
    return this.#whileOpen(async () => {
      await this.#run.driver.guard.ready({ progress: this.#run.lifetime.progress() });
      this.#budget([]);
      return inspectStep(this.#run, step === undefined ? undefined : this.parse(step)).finally(() => this.#rest());
    });
  }

  /** The path of a picture of the page. There is none when a secret on it could not be covered. */
  screenshot(): Promise<string | undefined> {
    return this.#whileOpen(async () => (await lookAtStop(this.#run)).shown.screenshot);
  }

  /** Gives facts that later steps may name. */
  supply(facts: Record<string, string>): void {
    this.#run.values.supply(facts);
  }

  /** Takes the last step out of the script, and gives it. The page stays as it is. */
  undo(): Step[] {
    const { steps = [] } = this.#kept.pop() ?? {};
    const { values, task } = this.#run;
    task.steps.splice(task.steps.length - steps.length);
    const stillSaved = everyStep(task).flatMap(savedNames);
    for (const name of allSteps(steps).flatMap(savedNames)) if (!stillSaved.includes(name)) values.unset(name);
    return steps;
  }

  /** The script so far as a task. A password that a step spelt out has become a secret. */
  toTask(): Task {
    const { task, values } = this.#run;
    const supplied = values.secretNames().filter((name) => !(name in task.secrets));
    const facts = { ...task.facts, ...values.facts(), ...Object.fromEntries(supplied.map((name) => [name, null])) };
    return this.#passwords.reduce(withoutPassword, { ...task, facts, steps: this.steps });
  }

  /** The same as the text of a task file, in which a secret is the name of a variable. */
  toYaml(): string {
    return taskText(this.toTask());
  }

  /** Makes the checks that end a task, keeps what the script's steps found, and closes the page. */
  async close(): Promise<TaskView> {
    await this.#inTurn(() => {
      if (!this.isOpen) return;
      this.#budget([]);
      this.#end();
    });
    return this.ended;
  }

  #end(error?: unknown): void {
    this.#isOver = true;
    for (const { key, noteAs } of this.#kept.flatMap(({ findings }) => findings)) noteAs(key);
    this.#finish(error);
  }

  async #whileOpen<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await this.#inTurn(() => (this.isOpen ? work() : Promise.reject(new Error("The session has ended"))));
    } catch (error) {
      if (this.isOpen) throw error;
      const view = await this.ended;
      throw view.status === "done"
        ? new SurefootError("task_ended", "The session has been closed.")
        : new StepError(view);
    }
  }

  /** Each step has a task's budget to itself. */
  #budget(steps: Step[]): void {
    const { meter, task } = this.#run;
    meter.renew(budgetFor({ ...task, steps }, this.#maxRescues));
  }

  /** The time between steps is not counted. */
  #rest(): void {
    const { meter } = this.#run;
    meter.renew({ ...meter.budget, seconds: Number.POSITIVE_INFINITY });
  }

  async #take(
    step: Step,
    {
      author = "user",
      before = [],
      hurried,
    }: Partial<Pick<StepOrigin, "author" | "hurried">> & { before?: Step[] } = {},
  ): Promise<TaskView> {
    const { task, values, runner, cache, report, script } = this.#run;
    const [start, saved, findings] = [task.steps.length, values.saved(), [] as Finding[]];
    const keep = (): void => {
      const repair = script.repairs.findLast(({ failed }) => failed === step);
      const steps = [...before, ...(repair?.replacement ?? [step])];
      task.steps.splice(start, 1, ...steps);
      this.#kept.push({ steps, findings });
    };
    this.#stuck = undefined;
    this.#budget([step]);
    task.steps.push(step);
    values.readTask();
    try {
      await runner.run([step], { author, hurried, index: start + 1, cache: holdingBack(cache, findings) });
      keep();
      return { ...(await report.resume()), status: "done", summary: "The step took effect" };
    } catch (thrown) {
      const error = asSurefootError(this.#run.lifetime.signal.reason ?? thrown);
      if (error instanceof Stop && error.status === "checkpoint") keep();
      else task.steps.splice(start);
      for (const name of Object.keys(values.saved())) if (!(name in saved)) values.unset(name);
      throw await this.#failure(error);
    } finally {
      if (this.isOpen) this.#rest();
    }
  }

  /** A session goes on from a failure, unless that leaves in doubt what was sent, or has stopped the page. */
  async #failure(error: SurefootError): Promise<SurefootError> {
    const { driver, runner, report } = this.#run;
    const told = await driver.guard.account(error);
    const status = told instanceof Stop ? told.status : "failed";
    if (!this.isOpen || status === "checkpoint" || ENDS_SESSION.includes(told.code)) {
      this.#end(error);
      return told;
    }
    driver.review.acknowledge();
    driver.awaitFile(undefined);
    const failed = runner.failedWith(error);
    const { shown, candidates } = await lookAtStop(this.#run, isStepFailure(error) ? failed : undefined);
    this.#stuck = failed && candidates && { failed, candidates };
    await report.resume();
    return new StepError(
      report.viewAs({
        status,
        summary: told.message,
        error: { code: told.code, message: told.message, hint: told.hint ?? null, ...shown },
      }),
    );
  }
}

interface Life {
  ended: Promise<TaskView>;
  /** Ends the run's steps, with the error that it is to fail with, if any. */
  finish(error?: unknown): void;
  inTurn: ReturnType<typeof pLimit>;
  /** Those that its steps have spelt out. */
  passwords: string[];
}
