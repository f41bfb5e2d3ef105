import { withFactsNamed } from "../../decide/index.js";
import { replacementFrom, Unacceptable } from "../../rescue/index.js";
import { describeStep, joinEntries, parseLines, type Step, type StepAnswer } from "../../task/index.js";
import { hasCode, type SurefootError } from "../../util/index.js";
import type { Recovery, StepContext, StepRunner } from "../context.js";
import { Mending, type RescueContext } from "../rescue/mending.js";
import type { Candidates, Option } from "./candidates.js";
import { factsOf, keepsNames, pressesAsSteps, takePick } from "./pick.js";

export type Answer = Exclude<StepAnswer, { pick: number }> | { pointed: Option; among: Candidates };

/** The keys of a step under which it names or types something. */
const WORDS = new Set(["text", "field", "value", "what", "option", "within"]);

/** An answer that breaks a rescuer's rules, or is no step at all. Nothing was done. */
export const isUnacceptable = (error: unknown): error is Error =>
  error instanceof Unacceptable || hasCode(error, "invalid_task");

/** The clause or field at which a step is stuck, and the answers that are tried on it. */
export class StuckPart {
  /** The ids of the candidates that have been tried. */
  readonly tried: string[] = [];
  readonly mending: Mending;
  readonly #run: RescueContext;
  readonly #failed: StepContext;
  /** What has run, as a script would say it. A gap is a press that no words single out. */
  readonly #worded: (Step | undefined)[] = [];

  constructor(run: RescueContext, failed: StepContext, failure: SurefootError, runner: StepRunner) {
    const { step, origin, page } = failed;
    const { current, later, presses } = page.part;
    const upcoming = [...(later ? [later] : []), ...(origin.upcoming ?? [])];
    this.#run = run;
    this.#failed = failed;
    this.mending = new Mending(
      run,
      { failed, failure, runner },
      { origin: { author: "person", standsFor: step, upcoming }, step: current, turn: presses.length },
    );
    if (failure.code === "no_effect" && run.driver.lastUsed) this.tried.push(run.driver.lastUsed.id);
  }

  get isUntouched(): boolean {
    return this.#worded.length === 0;
  }

  /** The steps that would do the same again, for other values too, if there are any. */
  get replacement(): Step[] | undefined {
    const steps = this.#worded.filter((step) => step !== undefined);
    const isGeneral = steps.length === 0 || keepsNames(this.#failed, steps);
    return steps.length === this.#worded.length && isGeneral ? steps : undefined;
  }

  /** No words stand for what a person did by hand, so nothing that follows it is learned as the step's answer. */
  noteTakeover(): void {
    this.#worded.push(undefined);
  }

  /** Steps as a person or site memory gave them, checked like a rescue model's. None is a skip. */
  async accept(lines: unknown[]): Promise<Step[]> {
    const question = await this.mending.question();
    const steps = parseLines(lines, this.#run.values.names());
    return replacementFrom(
      steps.map((step) => this.#withNames(step)),
      question,
    );
  }

  /** Throws what went wrong with it. */
  async try(answer: Answer): Promise<void> {
    const { current } = this.#failed.page.part;
    if ("pointed" in answer) {
      const { role, label } = answer.among.describe(answer.pointed);
      this.#log(`pick: ${role} "${label}"`);
      this.tried.push(answer.pointed.id);
      const { steps, leadsOn } = await takePick(this.#failed, this.mending, answer.pointed, answer.among);
      this.#worded.push(...steps);
      if (leadsOn) await this.take([current]);
    } else {
      const steps = "retry" in answer ? [current] : await this.accept("steps" in answer ? answer.steps : []);
      this.#log(steps.length > 0 ? `replace: ${steps.map(describeStep).join("; ")}` : "skip");
      await this.take(steps);
    }
  }

  async take(steps: Step[]): Promise<void> {
    const before = this.mending.ran.length;
    await this.mending.take(steps).finally(() => this.#worded.push(...this.mending.ran.slice(before)));
  }

  /** Ends a mending that has worked, and says how the step goes on. With `offering`, the script is offered the change. */
  async finish({ offering }: { offering: boolean }): ReturnType<Recovery> {
    const { origin, page, step } = this.#failed;
    const { done, current, later, presses, command } = page.part;
    this.mending.finish();
    const leads = command?.kind === "click" ? await pressesAsSteps(this.#failed, presses) : [];
    const steps = offering && leads.every((lead) => lead !== undefined) ? this.replacement : undefined;
    const isWhole = !origin.resumes && current === step;
    const skipped = isWhole ? [] : [{ ...current, optional: true }];
    const part = !steps ? [current] : steps.length > 0 ? [...(leads as Step[]), ...steps] : skipped;
    if (steps) this.mending.offer(joinEntries([...done, ...part, ...(later ? [later] : [])]));
    else if (offering)
      this.#run.report.note(
        "No wording was found that would do the same for other values, so the script stays as it is",
      );
    return later ? { done: [...done, ...part], rest: later } : "recovered";
  }

  /** People write a fact's value where a script writes its name. */
  #withNames(step: Step): Step {
    const facts = factsOf(this.#failed);
    const named = (key: string, text: unknown): unknown =>
      typeof text === "string" && WORDS.has(key) ? withFactsNamed(text, facts) : text;
    return JSON.parse(JSON.stringify(step), named);
  }

  #log(text: string): void {
    this.#run.report.log({ kind: "rescue", text, decided_by: "person" });
  }
}
