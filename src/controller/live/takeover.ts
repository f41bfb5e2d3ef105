import { type PlannedAction, type Risk, riskOf } from "../../gate/index.js";
import { type Control, type Effect, type PageSnapshot, pointedAt } from "../../page/index.js";
import { allSteps, type HandInput, Stop } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { Script, StepContext, StepRunner } from "../context.js";
import { guardedPresses, isRefusal } from "../rescue/mending.js";
import type { PageDriver } from "../run/driver.js";
import type { RunBasics } from "../run/open.js";
import type { Hands } from "../run/people.js";
import { describe, isTyping, planOf } from "./plans.js";
import { Typing } from "./typing.js";

type Context = Pick<RunBasics, "values" | "report" | "lifetime"> & {
  driver: PageDriver;
  script: Script;
  runner: StepRunner;
};

const STEP = { kind: "do", text: "what the person did" } as const;

/** A person's own use of the page during one pause. Each input passes the gate, like an action of a step that nobody approved. */
export class Takeover implements Hands {
  readonly #run: Context;
  readonly #context: StepContext;
  readonly #typing: Typing;
  /** The site's answer to the last thing that the person sent, if it turned that down. */
  #refusal: SurefootError | undefined;

  constructor(run: Context) {
    this.#run = run;
    this.#context = run.runner.contextFor(STEP, { author: "person", index: run.report.step?.index ?? 1 });
    this.#typing = new Typing(run.driver.session, run.values);
    this.#context.page.byHand = true;
    // As a sequel to the script's step, what the person sends is not sent again when that step or a later one comes to it.
    this.#context.page.history.push("take over");
    run.driver.entries.forget();
    run.report.log({ kind: "rescue", text: "The page was taken over", decided_by: "person" });
  }

  async take(input: HandInput): Promise<"taken" | "lost"> {
    const { driver, lifetime, report } = this.#run;
    try {
      return await lifetime.whileTakenOver(() => this.#take(input));
    } catch (error) {
      if (error instanceof Stop || !(error instanceof SurefootError) || lifetime.signal.aborted) throw error;
      if (isRefusal(error)) this.#refusal = error;
      else report.note(error.message);
      // A tab that is on its way to a page takes nothing else, and the person has no Stop button.
      if (error.code === "timeout" && !driver.guard.lastAction?.grant) await driver.session.stopLoading();
      return "lost";
    }
  }

  async handBack(): Promise<void> {
    await this.#typing.end();
    const { code, message } = this.#refusal ?? {};
    if (code) throw new Stop("failed", code, `What the person sent did not go through. ${message}`);
  }

  async #take(input: HandInput): Promise<"taken" | "lost"> {
    const { driver, report } = this.#run;
    const { page: step } = this.#context;
    if (input.kind === "dialog" || input.kind === "toolbar") return "taken";
    step.progress.renew();
    const page = await step.snapshot();
    const control = await this.#controlOf(input, page);
    const types = isTyping(input, control);
    const goesOn = input.kind === "drag_on" || (types && this.#typing.isIn(control));
    const value = await (types ? this.#typing.add(control, "text" in input ? input.text : "") : this.#typing.end());
    const { plan, risk } = this.#judge(planOf(input, { page, control, value }));
    plan.backdrop = await driver.session.snapshotter.backdrop(control?.id, step.progress);
    const act = async (): Promise<Effect | { obstacle: "moving" }> => {
      // The page may have shifted while the approval waited.
      if (risk && (await this.#controlOf(input, await step.snapshot()))?.id !== control?.id)
        return { obstacle: "moving" };
      // The approval has broken the gesture off, so it ends here, under that approval.
      const whole = risk && input.kind === "drag" ? { ...input, holds: false } : input;
      const effect = await driver.session.actByHand(whole, control, step.progress);
      if (input.kind !== "scroll" && !goesOn)
        report.log({ kind: "action", text: describe(plan, types), decided_by: "person" });
      return driver.take(effect);
    };
    let acted = await driver.guard.run(step, plan, risk, act);
    if (acted === "expired") acted = await driver.guard.run(step, plan, risk, act);
    if (acted === "expired" || "obstacle" in acted) {
      report.note("The page changed first, so that was not pressed");
      return "lost";
    }
    const record = driver.guard.lastAction;
    if (record && input.kind !== "scroll") driver.review.noteByHand(this.#context, record, acted);
    if (!record?.grant) return "taken";
    // It is judged now, since the next input may take the page's answer away.
    this.#refusal = undefined;
    await driver.review.check(step);
    return "taken";
  }

  /** A drag that ends on what it began on is a click, so it is judged as one if that would be risky. */
  #judge(planned: PlannedAction): { plan: PlannedAction; risk?: Risk } {
    const { script, values } = this.#run;
    const stopsBefore = guardedPresses(allSteps(script.steps), STEP, values);
    const plans = [...(planned.gesture === "drag" ? [{ ...planned, gesture: "click" } as const] : []), planned];
    const judged = plans.map((plan) => ({ plan, risk: riskOf(plan, { stopBefore: stopsBefore(plan) }) }));
    return judged.find(({ risk }) => risk) ?? { plan: planned };
  }

  async #controlOf(input: HandInput, { controls }: PageSnapshot): Promise<Control | undefined> {
    if (["back", "scroll", "drag_on"].includes(input.kind)) return undefined;
    if (!("x" in input)) return controls.findLast(({ focused }) => focused);
    return pointedAt(await this.#run.driver.session.idsAt(input), controls);
  }
}
