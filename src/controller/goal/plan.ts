import { describeStep, type Step } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { briefing } from "../rescue/index.js";
import type { Run } from "../run.js";
import { Turn } from "../turn/turn.js";

/** The plan that this goal had before, or a new one. Undefined when the decider has to drive. */
export async function planFor(run: Run): Promise<Step[] | undefined> {
  const { notebook, report } = run;
  const recalled = notebook.recallPlan();
  if (recalled) {
    report.log({ kind: "note", text: `Reusing the plan of ${recalled.length} steps`, decided_by: "memory" });
    return recalled;
  }
  const { planner } = run.parts;
  if (!planner) return undefined;
  await new Turn(run, { kind: "do", text: "plan" }, { author: "planner", index: 0 }).calm();
  const question = await briefing(run);
  try {
    const { steps } = await run.askModel(() => planner.plan(question));
    report.note(`Planned: ${steps.map(describeStep).join("; ")}`);
    notebook.notePlan(steps);
    return steps;
  } catch (error) {
    run.signal.throwIfAborted();
    if (!(error instanceof SurefootError) || error.code === "model_refused" || error.code === "no_plan") throw error;
    report.note(`The decider drives, as there is no plan: ${error.message}`);
    return undefined;
  }
}
