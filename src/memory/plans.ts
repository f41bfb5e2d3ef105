import { parseSteps, type Step, stepInput, type Task } from "../task/index.js";
import { entryKey } from "./fingerprint.js";
import { LIMITS, type Plan } from "./format.js";
import type { Scrubber } from "./scrub.js";

export function planKeyOf(task: Task, factNames: string[]): string {
  return `p${entryKey(task.goal, [...new Set(factNames)].sort(), Object.keys(task.secrets).sort())}`;
}

/** A site's file may come from a teammate or an editor, so its plan is validated like any script. */
export function stepsOf(plan: Plan | undefined, task: Task, factNames: string[]): Step[] | undefined {
  try {
    return plan && parseSteps(plan.steps, { known: factNames, secrets: Object.keys(task.secrets) });
  } catch {
    return undefined;
  }
}

function textsIn(value: unknown, key = ""): string[] {
  if (typeof value === "string") return key === "kind" || key === "where" || key === "comparison" ? [] : [value];
  return value && typeof value === "object" ? Object.entries(value).flatMap(([name, part]) => textsIn(part, name)) : [];
}

/** The plan as it is kept. One that holds a value that its goal does not would type that value in every later run. */
export function planOf(
  steps: Step[],
  goal: string,
  factNames: string[],
  scrubber: Scrubber,
): Omit<Plan, "used"> | undefined {
  const written = steps.map(stepInput);
  if (JSON.stringify(written).length > LIMITS.planLength || scrubber.leaks(textsIn(steps), goal)) return undefined;
  return { goal: scrubber.text(goal), facts: [...new Set(factNames)].sort(), steps: written };
}
