import { scoreControls } from "../../decide/index.js";
import type { PlannedAction } from "../../gate/index.js";
import { type Command, onlyLooks } from "../../language/index.js";
import type { RescueQuestion } from "../../rescue/index.js";
import { allSteps, commandsOf, describeStep, isStepFailure, type Step, type Values } from "../../task/index.js";
import { hasCode, SurefootError } from "../../util/index.js";
import { mayStartOver, type Script, type StepContext, type StepOrigin, type StepRunner } from "../context.js";
import type { RunBasics } from "../run/open.js";
import { type BriefingContext, briefing } from "./briefing.js";
import { Lesson } from "./lesson.js";

export type RescueContext = BriefingContext &
  Pick<RunBasics, "report" | "meter" | "decisions"> & {
    script: Script;
    /** A caller of the service wrote the task, so what mends it is kept from the operator's own tasks. */
    isCallers: boolean;
  };

/** When the check on a commit fails, its outcome is unknown, and further presses could only hide that. */
function checksACommit({ script, driver }: RescueContext, step: Step): boolean {
  const looks = (one: Step): boolean => !("steps" in one) && one.kind !== "if" && commandsOf(one).every(onlyLooks);
  const steps = allSteps(script.steps);
  const before = steps.slice(0, steps.indexOf(step)).findLast((one) => !looks(one));
  const isCheck = commandsOf(step).some(({ kind }) => kind === "verify");
  return isCheck && before !== undefined && describeStep(before) === driver.guard.committed().at(-1);
}

export const mayBeRescued = (run: RescueContext, failed: StepContext): boolean =>
  mayStartOver(failed) && !checksACommit(run, failed.step);

/** A rescuer could press, in other words, the control that one of the script's `stop_before` steps guards. */
export function guardedPresses(script: Step[], failed: Step, values: Values): (press: PlannedAction) => boolean {
  const guards = script.flatMap((step) => (step.kind === "stop_before" ? values.show(step.text) : []));
  return ({ gesture, control, key, page }) => {
    if (gesture === "hover" || gesture === "scroll" || gesture === "type" || !control) return false;
    // The guarded control could not be found, so it may be any.
    if (failed.kind === "stop_before" && gesture === "click" && control.role === "button") return true;
    const guarded = guards.flatMap((text) =>
      scoreControls({ use: "press", text }, page).filter(({ score }) => score > 0),
    );
    const submits = (form?: string): boolean => key?.endsWith("Enter") === true && form === control.form;
    return guarded.some((one) => one.control.id === control.id || submits(one.control.form));
  };
}

export const isRefusal = (error: unknown): boolean => hasCode(error, "page_refused", "commit_refused");

/** What a rescuer stands in for: the whole of the failed step, or the clause or field at which it stuck. */
interface Scope {
  origin: Pick<StepOrigin, "author" | "standsFor" | "upcoming">;
  step: Step;
  /** The turn of that step at which the rescue begins, if that is known. */
  turn: number | undefined;
}

/** The mending of one failed step, by a model or a person. It runs their steps, and keeps what worked. */
export class Mending {
  /** What ran on the way to an answer that worked is part of the repair, since it led to the page where that did. */
  readonly ran: Step[] = [];
  readonly #run: RescueContext;
  readonly #failed: StepContext;
  readonly #runner: StepRunner;
  readonly #step: Step;
  readonly #origin: StepOrigin;
  readonly #lesson: Lesson;
  readonly #commits: number;
  readonly #tried: string[];
  readonly #error: string;
  #wasRefused: boolean;

  constructor(
    run: RescueContext,
    stuck: { failed: StepContext; failure: SurefootError; runner: StepRunner },
    scope: Scope,
  ) {
    const { failed, failure, runner } = stuck;
    const stopsBefore = guardedPresses(allSteps(run.script.steps), failed.step, run.values);
    this.#run = run;
    this.#failed = failed;
    this.#runner = runner;
    this.#step = scope.step;
    this.#origin = { index: failed.origin.index, stopsBefore, ...scope.origin };
    this.#lesson = new Lesson(failed.cache, scope.step, scope.turn);
    this.#commits = run.driver.guard.committed().length;
    this.#tried = [...failed.page.history];
    this.#error = failure.message;
    run.driver.review.abandon(failed.page);
    this.#wasRefused = isRefusal(failure);
  }

  /** Whether site memory may learn its controls under the failed step's words, which every task on the site shares. */
  get teaches(): boolean {
    return !this.#run.isCallers || this.#origin.author !== "person";
  }

  get hasCommitted(): boolean {
    return this.#run.driver.guard.committed().length > this.#commits;
  }

  /** What a model is told, and what anyone's steps are checked against. */
  async question(): Promise<RescueQuestion> {
    const { values, driver, script } = this.#run;
    const story = { error: this.#error, tried: this.#tried, committed: driver.guard.committed() };
    return { ...(await briefing(this.#run)), ...values.redactor.deep(story), script: script.steps, failed: this.#step };
  }

  async take(steps: Step[]): Promise<void> {
    for (const [at, step] of steps.entries()) {
      const upcoming = [...steps.slice(at + 1), ...(this.#origin.upcoming ?? [])];
      await this.#lesson.watch(step, (cache) => this.#runner.run([step], { ...this.#origin, upcoming, cache }));
      this.ran.push(step);
      this.#tried.push(describeStep(step));
    }
  }

  /** Carries out the failed step's own command on a control that was chosen for it. */
  takeWith(command: Command, move: StepOrigin["move"]): Promise<StepContext> {
    const step = this.#step;
    return this.#lesson.watch(step, (cache) =>
      this.#runner.runCommand(command, step, { ...this.#origin, move, cache }),
    );
  }

  /** Ends a mending that has worked, and throws a step's failure if it has not. */
  finish(): void {
    if (this.#run.driver.review.refusalStands && this.#wasRefused)
      throw new SurefootError("no_effect", "What was refused has not been sent again.");
    if (this.teaches) this.#lesson.teach();
  }

  /** Offers steps to stand for the whole of the failed one in the script. */
  offer(replacement: Step[]): void {
    const { script } = this.#run;
    const { step, origin } = this.#failed;
    script.repairs.push({ failed: step, replacement });
    // A plan has no file to offer a diff to, so the script that comes out of it is the repaired one.
    if (origin.author === "planner") script.steps = script.steps.flatMap((one) => (one === step ? replacement : [one]));
  }

  /** Notes why an attempt did not work. Throws the error again if there can be no other attempt. */
  setback(error: unknown): SurefootError {
    if (!isStepFailure(error) || this.hasCommitted) throw error;
    this.#wasRefused ||= isRefusal(error);
    this.#tried.push(error.message);
    return error;
  }
}
