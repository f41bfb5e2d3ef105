import { type Command, clickCommand, parseSentence, within } from "../language/index.js";
import { describeStep } from "./describe.js";
import type { Step } from "./step.js";

/** A step's `within`, as the words that its targets end with. */
export const placeOf = (step: Step): string | undefined => step.within && `within ${step.within}`;

/** What a step asks for, by the likeliest reading of its words. Of a branch or a loop, what may come first. */
export function commandsOf(step: Step): Command[] {
  return unplacedCommands(step).map((command) => within(command, placeOf(step)));
}

function unplacedCommands(step: Step): Command[] {
  const said = describeStep({ ...step, within: undefined });
  switch (step.kind) {
    case "do":
      return parseSentence(step.text);
    case "stop_before":
      return [clickCommand(step.text)];
    case "enter":
      return step.fields.map(({ field, value }) => ({ kind: "type", field, value, said }));
    case "choose":
      return [{ kind: "choose", field: step.what, value: step.option, said }];
    case "upload":
      return [{ kind: "upload", field: step.what, file: step.file, said }];
    case "press":
      return [{ kind: "key", key: step.key, said }];
    case "extract":
      return [{ kind: "read", what: step.what, into: step.into, said }];
    case "browse":
    case "read":
    case "pick": {
      const { optional: _, ...own } = step;
      return [{ ...own, said }];
    }
    case "for_each":
      return step.steps.flatMap(commandsOf);
    default: {
      const inner = step.kind === "if" ? step.whenTrue : step.kind === "repeat_until" ? step.steps : [];
      return [{ kind: "verify", condition: step.condition, said }, ...inner.flatMap(commandsOf)];
    }
  }
}

/** A command as a script writes it. What is typed goes in `enter`, the only step that may hold a secret. */
export function stepOf(command: Command): Step {
  const options = command.optional ? { optional: true } : {};
  if (command.kind === "type" && !command.append)
    return { kind: "enter", fields: [{ field: command.field || "the text box", value: command.value }], ...options };
  if (command.kind === "choose") return { kind: "choose", what: command.field, option: command.value, ...options };
  if (command.kind === "read") {
    const { what, into, as, pattern } = command;
    return { kind: "read", what, into, ...(as && { as }), ...(pattern && { pattern }), ...options };
  }
  return command.kind === "key" ? { kind: "press", key: command.key } : { kind: "do", text: command.said, ...options };
}
