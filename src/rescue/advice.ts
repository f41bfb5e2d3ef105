import { describeStep, type Step } from "../task/index.js";
import type { RescueQuestion } from "./advisers.js";
import { Unacceptable } from "./ask.js";
import { isKept, MOST_STEPS, rescueFaults, skipFaults } from "./rules.js";

export const WRONG_LENGTH = `A replacement has 1 to ${MOST_STEPS.rescue} steps.`;

/** The columns and the file of an extract are the user's to choose, and stay as they were. */
function inherit(step: Step, failed: Step): Step {
  if (step.kind !== "extract" || failed.kind !== "extract" || step.into !== failed.into) return step;
  const { where, selector, ...kept } = failed;
  return { ...kept, ...step };
}

/** What is to run in place of the failed step, whoever gave the steps. None is a skip. Throws `Unacceptable`. */
export function replacementFrom(given: Step[], question: RescueQuestion): Step[] {
  const { failed } = question;
  if (given.length > MOST_STEPS.rescue) throw new Unacceptable([WRONG_LENGTH]);
  const steps = isKept(failed) ? given.filter((step) => describeStep(step) !== describeStep(failed)) : given;
  const faults = [...(given.length === 0 ? skipFaults(question) : rescueFaults(steps, question))];
  if (faults.length > 0) throw new Unacceptable(faults);
  return isKept(failed) ? [...steps, failed] : steps.map((step) => inherit(step, failed));
}
