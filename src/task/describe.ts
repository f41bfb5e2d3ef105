import { describeCondition } from "../language/index.js";
import { isSecretFact, MASK } from "../secrets/index.js";
import type { Step } from "./step.js";

/** One line, with its templates left in. */
export function describeStep(step: Step): string {
  return `${wordsFor(step)}${step.within ? ` within ${step.within}` : ""}`.replace(/\s+/g, " ");
}

function wordsFor(step: Step): string {
  switch (step.kind) {
    case "do":
    case "stop_before":
      return step.text;
    case "browse":
      return `browse ${step.url}`;
    case "enter":
      return `enter ${step.fields.map(describeField).join(", ")}`;
    case "choose":
      return `choose ${step.option} for ${step.what}`;
    case "press":
      return `press ${step.key}`;
    case "upload":
      return `upload ${step.file} to ${step.what}`;
    case "read":
    case "extract":
      return `${step.kind} ${step.what} into ${step.into}`;
    case "pick":
      return `pick from ${step.from} by ${step.by}`;
    case "for_each":
      return `for each ${step.as} in ${step.list}`;
    case "wait_for":
      return `wait until ${describeCondition(step.condition)}`;
    default:
      return `${step.kind.replace("_", " ")} ${describeCondition(step.condition)}`;
  }
}

function describeField({ field, value }: { field: string; value: string }): string {
  return `${field}: ${isSecretFact(field, value) && !value.includes("${") ? MASK : value || '""'}`;
}
