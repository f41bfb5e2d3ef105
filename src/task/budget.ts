import { everyStep, scriptOf } from "./script.js";
import type { Step } from "./step.js";
import type { Budget, Task } from "./task.js";

const LEAST = { actions: 120, decisions: 1000, seconds: 600 };
/** A week, which is also within what a timer can hold. */
const MOST_SECONDS = 604_800;
/** Generous guesses: a budget is there to stop a runaway, not a long chore. */
const ALLOWANCE = {
  actionsPerStep: 5,
  rowsPerList: 1000,
  pagesPerExtract: 1000,
  decisionsPerAction: 8,
  secondsPerAction: 4,
};

/** The task's own budget, with defaults that grow with its length and loops. */
export function budgetFor(task: Task, maxRescues: number): Budget {
  const steps = scriptOf(task);
  const actions = task.budget.actions ?? Math.max(LEAST.actions, actionsFor(steps));
  const waits = everyStep(task).reduce((sum, step) => sum + (step.timeoutSeconds ?? 0), 0);
  const seconds = Math.max(LEAST.seconds, actionsFor(steps) * ALLOWANCE.secondsPerAction + waits);
  return {
    actions,
    decisions: task.budget.decisions ?? Math.max(LEAST.decisions, actions * ALLOWANCE.decisionsPerAction),
    rescues: task.budget.rescues ?? maxRescues,
    seconds: task.budget.seconds ?? Math.min(MOST_SECONDS, seconds),
  };
}

function actionsFor(steps: Step[]): number {
  return steps.reduce((sum, step) => sum + actionsForStep(step), 0);
}

function actionsForStep(step: Step): number {
  const own = ALLOWANCE.actionsPerStep;
  switch (step.kind) {
    case "enter":
      return own * step.fields.length;
    case "extract":
      return step.next ? own + ALLOWANCE.pagesPerExtract : own;
    case "if":
      return own + Math.max(actionsFor(step.whenTrue), actionsFor(step.whenFalse));
    case "repeat_until":
      return step.max * (own + actionsFor(step.steps));
    case "for_each":
      return ALLOWANCE.rowsPerList * actionsFor(step.steps);
    default:
      return own;
  }
}
