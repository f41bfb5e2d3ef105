import type { CacheSession } from "../../memory/index.js";
import type { StepAnswer } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { Recovery, StepContext } from "../context.js";
import { mayBeRescued, type RescueContext } from "../rescue/mending.js";
import type { RunBasics } from "../run/open.js";
import type { SharedAnswers } from "../run-options.js";
import { Answers, stuckAt } from "./answers.js";
import type { Candidates } from "./candidates.js";
import { lookAtStop } from "./stop-page.js";
import { type Answer, isUnacceptable, StuckPart } from "./stuck-part.js";
import { watchPage } from "./watch.js";

type Context = RescueContext & Pick<RunBasics, "people"> & { cache: CacheSession };

/** A person, or the calling agent, as the rescuer of a stuck step: by an earlier answer, or by being asked. */
export class Assist {
  readonly #run: Context;
  readonly #asks: boolean;
  readonly #hasModel: boolean;
  readonly #answers: Answers;

  constructor(run: Context, how: { asks: boolean; hasModel: boolean; shared?: SharedAnswers }) {
    this.#run = run;
    this.#asks = how.asks;
    this.#hasModel = how.hasModel;
    this.#answers = new Answers(run.cache, run.values, how.shared);
  }

  /** A model is paid for, and so is asked only once the step has had all of its time. */
  readonly isAtHand = (context: StepContext): boolean => {
    const { author, standsFor, hurried } = context.origin;
    if (hurried) return true;
    if (author === "person") return this.#asks && standsFor !== undefined;
    if (context.origin.move || !mayBeRescued(this.#run, context)) return false;
    const isModelFirst = this.#hasModel && this.#run.meter.hasLeft("rescues");
    return (this.#asks && !isModelFirst) || this.#answers.lookup(stuckAt(context, this.#run.isCallers)) !== undefined;
  };

  readonly recalling: Recovery = async (failed, failure, runner) => {
    const { report, meter } = this.#run;
    const stuck = stuckAt(failed, this.#run.isCallers, failure);
    const remembered = mayBeRescued(this.#run, failed) ? this.#answers.lookup(stuck) : undefined;
    if (!remembered) return "stuck";
    const part = new StuckPart(this.#run, failed, failure, runner);
    try {
      const steps = await part.accept(remembered);
      report.log({
        kind: "rescue",
        text: steps.length > 0 ? "answered as before" : "skipped as before",
        decided_by: "memory",
      });
      await part.take(steps);
      const way = await part.finish({ offering: false });
      this.#answers.keep(stuck, steps, failed, failure);
      meter.add("remembered");
      return way;
    } catch (error) {
      if (!isUnacceptable(error)) part.mending.setback(error);
      report.note("The answer that this step had before did not work");
      this.#answers.reject(stuck, remembered);
      // The step gave up early for the sake of that answer.
      return failed.page.part.search && part.isUntouched ? failed.page.part : "stuck";
    }
  };

  readonly asking: Recovery = async (failed, failure, runner) => {
    if (!this.#asks || !mayBeRescued(this.#run, failed)) return "stuck";
    const stuck = stuckAt(failed, this.#run.isCallers, failure);
    const part = new StuckPart(this.#run, failed, failure, runner);
    const isAnswered = (): boolean => part.isUntouched && this.#answers.lookup(stuck) !== undefined;
    for (let message = failure.message; ; ) {
      const answer = await this.#ask(failed, part, message, isAnswered);
      if (!answer) return "stuck";
      if ("retry" in answer && part.isUntouched) return failed.page.part;
      try {
        await part.try(answer);
        const way = await part.finish({ offering: true });
        if (part.replacement) this.#answers.keep(stuck, part.replacement, failed, failure);
        return way;
      } catch (error) {
        message = isUnacceptable(error)
          ? `That answer was not taken. ${error.message}`
          : `The step is still stuck. ${part.mending.setback(error).message}`;
        // What came nearest did so on the page as it was.
        if (failed.page.part.search && !part.isUntouched) failed.page.part.search.nearest = [];
      }
    }
  };

  /** Undefined when the person gives up. */
  async #ask(
    failed: StepContext,
    part: StuckPart,
    message: string,
    isAnswered: () => boolean,
  ): Promise<Answer | undefined> {
    const { people, report, driver } = this.#run;
    const { shown, candidates } = await lookAtStop(this.#run, failed, part.tried);
    const needs = { message, facts: [], candidates: [], ...shown };
    failed.page.progress.renew();
    driver.numbered = candidates?.marks ?? [];
    const reply = await people
      .askAboutStep(needs, (signal) => watchPage(failed, signal, isAnswered))
      .finally(() => {
        driver.numbered = [];
        return driver.session.isOpen && driver.session.snapshotter.pointing(false);
      });
    if (people.wasTakenOver) part.noteTakeover();
    if (!reply || !("withdrawn" in reply)) return reply && picked(reply, candidates);
    report.note(reply.withdrawn);
    return { retry: true };
  }
}

function picked(answer: Answer | StepAnswer, among: Candidates | undefined): Answer {
  if (!("pick" in answer)) return answer;
  const pointed = among?.listed[answer.pick - 1];
  if (pointed) return { pointed, among };
  throw new SurefootError("invalid_request", `There is no candidate ${answer.pick}.`);
}
