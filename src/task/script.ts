import { type Condition, possibleCommands, splitName, templateNames } from "../language/index.js";
import type { Step } from "./step.js";
import type { Task } from "./task.js";

export function nestedSteps(step: Step): Step[] {
  if (step.kind === "if") return [...step.whenTrue, ...step.whenFalse];
  return "steps" in step ? step.steps : [];
}

/** Nested ones too, in written order. */
export function allSteps(steps: Step[]): Step[] {
  return steps.flatMap((step) => [step, ...allSteps(nestedSteps(step))]);
}

/** All that a task may run: its setup, then its steps. */
export function scriptOf({ setup = [], steps }: Pick<Task, "setup" | "steps">): Step[] {
  return [...setup, ...steps];
}

/** The same, with nested ones too. */
export function everyStep(task: Pick<Task, "setup" | "steps">): Step[] {
  return allSteps(scriptOf(task));
}

/** With each run of plain `enter` steps as one, as a person would write them. */
export function joinEntries(steps: Step[]): Step[] {
  const optionsOf = ({ optional, timeoutSeconds, selector, within }: Step): string =>
    JSON.stringify([optional, timeoutSeconds, selector, within]);
  const joined: Step[] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    const joins =
      step.kind === "enter" &&
      last?.kind === "enter" &&
      !step.selector &&
      optionsOf(step) === optionsOf(last) &&
      !step.fields.some(({ field }) => last.fields.some((earlier) => earlier.field === field));
    if (joins) joined[joined.length - 1] = { ...last, fields: [...last.fields, ...step.fields] };
    else joined.push(step);
  }
  return joined;
}

/** The names that this step itself uses, leaving out those of nested steps. */
export function stepNames(step: Step): string[] {
  const names = [...shownTemplates(step), ...typedTemplates(step)].flatMap(templateNames);
  return [...new Set(step.kind === "for_each" ? [step.list, ...names] : names)];
}

/** The templates that are only ever typed, and so may hold a secret. */
export function typedTemplates(step: Step): string[] {
  return step.kind === "enter" ? step.fields.map(({ value }) => value) : [];
}

/** The templates that models and logs may see once they are filled in. */
export function shownTemplates(step: Step): string[] {
  return [...ownTemplates(step), step.selector, step.within].filter((text) => text !== undefined);
}

function ownTemplates(step: Step): (string | undefined)[] {
  switch (step.kind) {
    case "do":
    case "stop_before":
      return [step.text];
    case "browse":
      return [step.url];
    case "enter":
      return step.fields.map(({ field }) => field);
    case "choose":
      return [step.what, step.option];
    case "press":
      return [step.key];
    case "upload":
      return [step.what, step.file];
    case "read":
      return [step.what];
    case "extract":
      return [step.what, ...(step.fields ?? []), ...Object.values(step.descriptions ?? {}), step.next, step.save];
    case "pick":
      return [step.from, step.by];
    case "for_each":
      return [];
    default:
      return conditionTemplates(step.condition);
  }
}

function conditionTemplates(condition: Condition): string[] {
  return condition.kind === "value" ? [condition.value, condition.other] : [condition.text];
}

/** The names that a step saves under, by any reading of its words. */
export function savedNames(step: Step): string[] {
  if (step.kind === "do")
    return possibleCommands(step.text).flatMap((command) => (command.kind === "read" ? command.into : []));
  if (step.kind === "for_each") return [step.as];
  return "into" in step && step.into ? [step.into] : [];
}

export function httpAuthTemplates({ httpAuth }: Task): string[] {
  return httpAuth ? [httpAuth.username, httpAuth.password] : [];
}

/** The names that need a value before the browser opens. */
export function openingNames(task: Task): string[] {
  return [task.url, task.goal ?? "", ...httpAuthTemplates(task)].flatMap(templateNames);
}

/** The facts that a task declares, and any other name that it uses but neither saves nor keeps as a secret. */
export function factNames(task: Task): string[] {
  const steps = everyStep(task);
  const own = new Set([
    ...[...steps, { kind: "do", text: task.goal ?? "" } as const].flatMap(savedNames),
    ...Object.keys(task.secrets),
  ]);
  const used = [...openingNames(task), ...steps.flatMap(stepNames)];
  const names = new Set([...Object.keys(task.facts), ...used.filter((name) => !own.has(splitName(name)[0]))]);
  return [...names].filter((name) => !task.fixed?.includes(name));
}
