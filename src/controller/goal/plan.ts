import type { CacheSession } from "../../memory/index.js";
import type { PageContent } from "../../page/index.js";
import type { Planner } from "../../rescue/index.js";
import { describeStep, type Step } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { Script, StepRunner } from "../context.js";
import { runScript } from "../loop.js";
import { type BriefingContext, briefing } from "../rescue/briefing.js";
import type { RunBasics } from "../run/open.js";

/** A planner sees one page at a time, so it may plan as far as it can see and then look again. */
const MOST_STAGES = 8;

type Context = BriefingContext &
  Pick<RunBasics, "decisions" | "report" | "people"> & { cache: CacheSession; script: Script };

/** Runs the plan that this goal had before, or a new one. With `no_plan`, nothing was done and the decider must drive. */
export async function followPlan(
  run: Context,
  runner: StepRunner,
  { planner, showsPlans }: { planner?: Planner; showsPlans: boolean },
): Promise<"followed" | "no_plan"> {
  const { cache, report, script } = run;
  const recalled = cache.lookupPlan();
  if (recalled) {
    report.log({ kind: "note", text: `Reusing the plan of ${recalled.length} steps`, decided_by: "memory" });
    script.steps = recalled;
    await runScript(runner, recalled, "planner");
    return "followed";
  }
  if (!planner) return "no_plan";
  const done: Step[] = [];
  let start: PageContent | undefined;
  for (let stage = 0; stage < MOST_STAGES; stage++) {
    await runner.contextFor({ kind: "do", text: "plan" }, { author: "planner", index: 0 }).page.settle();
    const question = await briefing(run);
    start ??= question.page;
    const plan = await run.decisions
      .askModel(() => planner.plan({ ...question, start, done }))
      .catch((error) => {
        run.lifetime.signal.throwIfAborted();
        if (stage > 0 || !(error instanceof SurefootError) || ["model_refused", "no_plan"].includes(error.code))
          throw error;
        report.note(`The decider drives, as there is no plan: ${error.message}`);
      });
    if (!plan) return "no_plan";
    report.note(`Planned: ${plan.steps.map(describeStep).join("; ")}`);
    if (showsPlans) {
      const message = `The planner's ${stage > 0 ? "next steps" : "steps"} are ready. Continue to run them, or cancel.`;
      const steps = plan.steps.map((step) => run.values.redactor.text(describeStep(step)));
      await run.people.ask("needs_human", { message, facts: [], plan: steps });
    }
    script.steps = [...script.steps, ...plan.steps];
    const from = done.length;
    done.push(...plan.steps);
    cache.recordPlan([...done]);
    await runScript(runner, plan.steps, "planner", from);
    if (plan.complete) return "followed";
  }
  throw new SurefootError(
    "no_progress",
    `The planner had not reached the goal after ${MOST_STAGES} looks at the site.`,
  );
}
