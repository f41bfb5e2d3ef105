import { present } from "./file/read-steps.js";
import type { ConditionInput, StepInput } from "./file/schema.js";
import { isSecretFact } from "./secrets/names.js";
import { MASK } from "./secrets/redactor.js";
import type { Condition, Step } from "./step.js";

/** One line, with its templates left in. */
export function describeStep(step: Step): string {
  return wordsFor(step).replace(/\s+/g, " ");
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

export function describeCondition(condition: Condition): string {
  switch (condition.kind) {
    case "sentence":
      return condition.text;
    case "text":
      return `the page shows "${condition.text}"`;
    case "no_text":
      return `the page does not show "${condition.text}"`;
    case "url":
      return `the address contains "${condition.text}"`;
    case "value":
      return `${condition.value} ${condition.comparison === "equals" ? "equals" : `is ${condition.comparison}`} ${condition.other}`;
  }
}

/** A step back in task-file form, in its shortest spelling. */
export function stepInput(step: Step): StepInput {
  const options = present({ timeout_seconds: step.timeoutSeconds, optional: step.optional, selector: step.selector });
  if (step.kind === "do" && Object.keys(options).length === 0) return step.text;
  return { [step.kind]: bodyOf(step), ...options } as StepInput;
}

function bodyOf(step: Step): unknown {
  switch (step.kind) {
    case "do":
    case "stop_before":
      return step.text;
    case "browse":
      return step.url;
    case "press":
      return step.key;
    case "enter":
      return fieldsInput(step.fields);
    case "verify":
    case "wait_for":
      return conditionInput(step.condition);
    case "if": {
      const otherwise = step.whenFalse.length > 0 && { else: step.whenFalse.map(stepInput) };
      // biome-ignore lint/suspicious/noThenProperty: the language's own key
      return { condition: conditionInput(step.condition), then: step.whenTrue.map(stepInput), ...otherwise };
    }
    case "repeat_until":
      return { condition: conditionInput(step.condition), steps: step.steps.map(stepInput), max: step.max };
    case "for_each":
      return { in: step.list, as: step.as, steps: step.steps.map(stepInput) };
    default: {
      const { kind, optional, timeoutSeconds, selector, where, ...body } = step;
      return present(body);
    }
  }
}

/** An object puts number-like keys first. Where that would reorder fields, a trailing space, which reading drops, prevents it. */
function fieldsInput(fields: { field: string; value: string }[]): Record<string, string> {
  const input = Object.fromEntries(fields.map(({ field, value }) => [field, value]));
  if (Object.keys(input).every((key, index) => key === fields[index]?.field)) return input;
  return Object.fromEntries(fields.map(({ field, value }) => [field.replace(/^\d+$/, "$& "), value]));
}

function conditionInput(condition: Condition): ConditionInput {
  if (condition.kind === "sentence") return condition.text;
  if (condition.kind === "value")
    return { value: condition.value, [condition.comparison]: condition.other } as ConditionInput;
  return { [condition.kind]: condition.text } as ConditionInput;
}
