import { scoreControls } from "../../decide/index.js";
import type { PlannedAction } from "../../gate/index.js";
import { onlyLooks } from "../../language/index.js";
import type { Advice, Rescuer } from "../../rescue/index.js";
import { allSteps, commandsOf, describeStep, isStepFailure, type Step, type Values } from "../../task/index.js";
import { hasCode, SurefootError } from "../../util/index.js";
import { mayStartOver, type Recovery, type Script } from "../context.js";
import type { RunBasics } from "../run/open.js";
import { type BriefingContext, briefing } from "./briefing.js";
import { Lesson } from "./lesson.js";

type Context = BriefingContext & Pick<RunBasics, "report" | "meter" | "decisions"> & { script: Script };

/** When the check on a commit fails, its outcome is unknown, and further presses could only hide that. */
function checksACommit({ script, driver }: Context, step: Step): boolean {
  const looks = (one: Step): boolean => !("steps" in one) && one.kind !== "if" && commandsOf(one).every(onlyLooks);
  const steps = allSteps(script.steps);
  const before = steps.slice(0, steps.indexOf(step)).findLast((one) => !looks(one));
  const isCheck = commandsOf(step).some(({ kind }) => kind === "verify");
  return isCheck && before !== undefined && describeStep(before) === driver.guard.committed().at(-1);
}

async function adviceOn(
  run: Context,
  rescuer: Rescuer,
  failed: Step,
  so: { error: string; tried: string[] },
): Promise<Advice> {
  run.meter.add("rescues");
  const story = run.values.redactor.deep({ ...so, committed: run.driver.guard.committed() });
  const question = { ...(await briefing(run)), ...story, script: run.script.steps, failed };
  const { advice } = await run.decisions.askModel(() => rescuer.rescue(question));
  const text = advice.kind === "replace" ? advice.steps.map(describeStep).join("; ") : advice.reason;
  run.report.log({ kind: "rescue", text: `${advice.kind.replace("_", " ")}: ${text}`, decided_by: "rescue" });
  return advice;
}

/** Hands a failed step to the rescue model until its advice works. */
export function createRescue(run: Context, rescuer: Rescuer | undefined): Recovery {
  const { script, driver, values } = run;
  return async (failed, failure, runner) => {
    const { step, origin } = failed;
    if (!rescuer || !mayStartOver(failed) || checksACommit(run, step)) return "stuck";
    const tried = [...failed.page.history];
    const commits = driver.guard.committed().length;
    // What ran on the way to an advice that worked is part of the repair, since it led to the page where that did.
    const ran: Step[] = [];
    const lesson = new Lesson(failed, failure);
    const stopsBefore = guardedPresses(allSteps(script.steps), step, values);
    while (run.meter.hasLeft("rescues")) {
      const advice = await adviceOn(run, rescuer, step, { error: failure.message, tried });
      if (advice.kind === "give_up") {
        failure.message += ` The rescuer gave up: ${advice.reason}`;
        return "stuck";
      }
      const steps = advice.kind === "replace" ? advice.steps : [];
      try {
        for (const [at, one] of steps.entries()) {
          const upcoming = [...steps.slice(at + 1), ...(origin.upcoming ?? [])];
          await lesson.watch(one, (cache) =>
            runner.run([one], { ...origin, author: "rescuer", upcoming, stopsBefore, cache }),
          );
          ran.push(one);
          tried.push(describeStep(one));
        }
        if (driver.review.refusalStands && hasCode(failure, "page_refused", "commit_refused"))
          throw new SurefootError("no_effect", "What was refused has not been sent again.");
        script.repairs.push({ failed: step, replacement: ran });
        // A plan has no file to offer a diff to, so the script that comes out of it is the repaired one.
        if (origin.author === "planner") script.steps = script.steps.flatMap((one) => (one === step ? ran : [one]));
        lesson.teach();
        return "recovered";
      } catch (error) {
        if (!isStepFailure(error) || driver.guard.committed().length > commits) throw error;
        tried.push(error.message);
        run.report.note(`The rescue did not work: ${error.message}`);
      }
    }
    return "stuck";
  };
}

/** A rescuer could press, in other words, the control that one of the script's `stop_before` steps guards. */
function guardedPresses(script: Step[], failed: Step, values: Values): (press: PlannedAction) => boolean {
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
