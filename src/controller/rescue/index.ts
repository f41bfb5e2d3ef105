import type { Step, SurefootError } from "../../task/index.js";
import { describeStep } from "../../task/index.js";
import type { Run } from "../run.js";
import { isStepFailure } from "../stop.js";
import type { Setting, Turn } from "../turn/turn.js";

type RunSteps = (run: Run, steps: Step[], setting: Setting) => Promise<void>;

/** Hands a failed step to the rescue model until its advice works. False when the step's failure stands. */
export async function rescue(turn: Turn, failure: SurefootError, runSteps: RunSteps): Promise<boolean> {
  const { run, step, setting } = turn;
  const { rescuer } = run.parts;
  if (!rescuer || setting.author === "rescuer" || "steps" in step || step.kind === "if") return false;
  const tried = [...turn.history];
  const commitsBefore = run.guard.committed().length;
  while (run.report.usage.rescues < run.budget.rescues) {
    run.spend("rescues");
    const { values } = run;
    const question = values.redactor.deep({
      error: failure.message,
      tried,
      committed: run.guard.committed(),
      page: await run.session.sight.read(run.progress()),
    });
    const names = {
      facts: Object.keys(values.facts()),
      secrets: values.secretNames(),
      saved: Object.keys(values.saved()),
    };
    const { advice } = await run.askModel(() =>
      rescuer.rescue({ ...question, task: run.task, script: run.task.steps, failed: step, names, signal: run.signal }),
    );
    const text = advice.kind === "replace" ? advice.steps.map(describeStep).join("; ") : advice.reason;
    run.report.log({ kind: "rescue", text: `${advice.kind.replace("_", " ")}: ${text}`, decided_by: "rescue" });
    if (advice.kind === "give_up") return false;
    const replacement = advice.kind === "replace" ? advice.steps : [];
    try {
      await runSteps(run, replacement, { ...setting, author: "rescuer" });
      run.repairs.push({ failed: step, replacement });
      return true;
    } catch (error) {
      if (!isStepFailure(error) || run.guard.committed().length > commitsBefore) throw error;
      tried.push(error.message);
    }
  }
  return false;
}
