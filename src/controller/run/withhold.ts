import type { Decider } from "../../decide/index.js";
import { type TargetQuery, typedValues } from "../../language/index.js";
import type { PageSnapshot } from "../../page/index.js";
import type { Rescuer } from "../../rescue/index.js";
import { Redactor } from "../../secrets/index.js";
import { allSteps, commandsOf, type Step } from "../../task/index.js";
import type { Parts } from "../parts.js";
import { mayBePassword } from "../resolver/aliases.js";

/** A hosted decider finds the field without being told the value. */
function forDecider(decider: Decider): Decider {
  if (decider.name === "local") return decider;
  const safe = (aim: TargetQuery, page: PageSnapshot): TargetQuery =>
    aim.value && mayBePassword(aim.value, page) ? { ...aim, value: undefined } : aim;
  return {
    ...decider,
    chooseControls: (asked) =>
      decider.chooseControls({ ...asked, aims: asked.aims.map((aim) => safe(aim, asked.page)) }),
    confirmControl: (asked) => decider.confirmControl({ ...asked, aim: safe(asked.aim, asked.page) }),
  };
}

function withoutTyped(step: Step, among: Set<Step>): Step {
  // The failed step is known by its identity.
  if (!allSteps([step]).some((one) => among.has(one))) return step;
  const each = (steps: Step[]): Step[] => steps.map((inner) => withoutTyped(inner, among));
  if (step.kind === "if") return { ...step, whenTrue: each(step.whenTrue), whenFalse: each(step.whenFalse) };
  if ("steps" in step) return { ...step, steps: each(step.steps) };
  const typed = new Redactor();
  for (const value of commandsOf(step).flatMap(typedValues)) if (!value.includes("${")) typed.add(value);
  return typed.deep(step);
}

/** A rescuer is shown the steps to come, and has no use for what they will type. */
function forRescuer(rescuer: Rescuer): Rescuer {
  return {
    rescue(question): ReturnType<Rescuer["rescue"]> {
      const steps = allSteps(question.script);
      const later = new Set(steps.slice(steps.indexOf(question.failed) + allSteps([question.failed]).length));
      return rescuer.rescue({ ...question, script: question.script.map((step) => withoutTyped(step, later)) });
    },
  };
}

/** Keeps from models a value whose field is not yet known, and so may be a password field. */
export function withholdingPasswords(parts: Parts): Parts {
  return { ...parts, decider: forDecider(parts.decider), rescuer: parts.rescuer && forRescuer(parts.rescuer) };
}
