import { describeStep, isStepFailure, type Step, stepNames } from "../task/index.js";
import { hasCode, SurefootError } from "../util/index.js";
import { runCommand } from "./commands/index.js";
import type { Recovery, StepCache, StepContext, StepOrigin, StepRunner } from "./context.js";
import type { TaskFiles } from "./parts.js";
import type { PageDriver } from "./run/driver.js";
import type { RunBasics } from "./run/open.js";
import { StepPage } from "./step-page.js";
import type { RunNested } from "./steps/flow.js";
import { takeStep } from "./steps/index.js";

/** How many later steps one is told of. */
const UPCOMING = 8;

type Shared = Pick<RunBasics, "task" | "values" | "report" | "lifetime" | "meter" | "decisions" | "people"> & {
  driver: PageDriver;
  cache: StepCache;
  files: TaskFiles;
  /** Throws when a step cannot be taken on the page as it is. */
  beforeStep?(context: StepContext): Promise<void>;
};

/** Takes steps one at a time. What follows a failure is handed in, and tried in order. */
export function createLoop(
  shared: Shared,
  recoveries: Recovery[],
  isHelpAtHand: (context: StepContext) => boolean = () => false,
): StepRunner {
  const { task, values, report, lifetime, meter, decisions, people, files } = shared;
  const placed = new WeakMap<SurefootError, StepContext>();

  function contextFor(step: Step, origin: StepOrigin): StepContext {
    const page = new StepPage(shared, step, origin);
    return {
      // A path is relative to the file that holds its step.
      task: step.used ? { ...task, file: step.used.file } : task,
      step,
      origin,
      page,
      values,
      decisions,
      meter,
      report,
      files,
      cache: origin.cache ?? shared.cache,
      selector: step.selector,
      parts: [],
    };
  }

  async function take(
    step: Step,
    origin: StepOrigin,
    work: (context: StepContext) => Promise<void>,
  ): Promise<StepContext> {
    report.beginStep({ index: origin.index, text: values.show(describeStep(origin.standsFor ?? step)) });
    await people.requireFacts(stepNames(step));
    const context = contextFor(step, origin);
    context.page.isHelpAtHand = () => isHelpAtHand(context);
    await context.page.ready();
    try {
      await shared.beforeStep?.(context);
      await work(context);
      await context.page.ready();
      await shared.driver.review.checkEdit(context.page);
      return context;
    } catch (failure) {
      lifetime.signal.throwIfAborted();
      const error = isStepFailure(failure) ? await causeOf(context, failure) : failure;
      const way = await recover(context, error);
      if (way === "recovered") return context;
      if (way !== "stuck") return take(step, way === "try_again" ? origin : { ...origin, resumes: way }, work);
      throw place(error, context);
    }
  }

  /** Says in an error which step it is from. The innermost step of the script claims it. */
  function place(error: unknown, context: StepContext): unknown {
    const { step, origin, page } = context;
    if (!(error instanceof SurefootError) || placed.has(error) || origin.standsFor) return error;
    placed.set(error, context);
    error.message = `Step ${origin.index} "${page.shown}"${step.where ? ` (${step.where})` : ""}: ${error.message}`;
    return error;
  }

  /** A step may fail because the action before it was refused, some time after it was made. */
  function causeOf({ page }: StepContext, failure: SurefootError): Promise<unknown> {
    return shared.driver.review.check(page, { patient: false }).then(
      () => failure,
      (error) => (hasCode(error, "page_refused", "commit_refused", "outcome_unknown") ? error : failure),
    );
  }

  async function recover(context: StepContext, error: unknown): ReturnType<Recovery> {
    // Once a step has committed, doing it again in other words could commit twice.
    if (!isStepFailure(error) || context.page.committed || context.origin.move) return "stuck";
    if (context.step.optional && !context.page.sent) {
      report.note(`Skipped, as it is optional: ${error.message}`);
      return "recovered";
    }
    for (const recovery of recoveries) {
      const way = await recovery(context, error, runner);
      if (way !== "stuck") return way;
    }
    return "stuck";
  }

  const runner: StepRunner = {
    contextFor,
    failedWith: (error) => placed.get(error),
    async run(steps, origin): Promise<void> {
      for (const [at, step] of steps.entries()) {
        const upcoming = [...steps.slice(at + 1, at + 1 + UPCOMING), ...(origin.upcoming ?? [])];
        const nested: RunNested = (inner, next = []) =>
          runner.run(inner, { ...origin, upcoming: [...next, ...upcoming] });
        await take(step, { ...origin, upcoming }, (context) => takeStep(context, nested));
      }
    },
    runCommand: (command, step, origin) => take(step, origin, (context) => runCommand(context, command)),
  };
  return runner;
}

/** Runs a script's steps from `from` on, each under its own number. */
export async function runScript(
  runner: StepRunner,
  steps: Step[],
  author: StepOrigin["author"],
  from = 0,
): Promise<void> {
  for (const [at, step] of steps.entries()) {
    await runner.run([step], { author, index: from + at + 1, upcoming: steps.slice(at + 1, at + 1 + UPCOMING) });
  }
}
