import type { Condition } from "../../language/index.js";
import type { Step } from "../step.js";
import { present } from "./read-steps.js";
import type { ConditionInput, StepInput } from "./schema.js";

/** A step back in task-file form, in its shortest spelling. */
export function stepInput(step: Step): StepInput {
  const { timeoutSeconds, optional, selector, within } = step;
  const options = present({ within, timeout_seconds: timeoutSeconds, optional, selector });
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
    case "extract": {
      const { what, into, fields, descriptions, next, save } = step;
      const described = descriptions && fields?.map((field) => ({ field, value: descriptions[field] ?? field }));
      return present({ what, into, fields: described ? fieldsInput(described) : fields, next, save });
    }
    default: {
      const { kind, optional, timeoutSeconds, selector, within, where, used, ...body } = step;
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
