import {
  type Command,
  fillKnown,
  givenIn,
  hasPhrase,
  possibleCommands,
  spansIn,
  templateNames,
  veiled,
} from "../../language/index.js";
import { type Control, nameOf, takesSecret } from "../../page/index.js";
import type { GoalQuestion, Move } from "../decider.js";
import { clickOn, setOn, tickOn } from "../wording/commands.js";
import { templateOf } from "../wording/spelling.js";

// Everything that could be done on a page for a goal. A model chooses among these, and never writes text.

const MOST = { controls: 400, optionsOfOneList: 12 };

export interface MoveOption {
  name: string;
  control?: Control;
  /** Absent when a second question must say which of the goal's words are its value, or which control it is on. */
  move?: Move;
  needs?: "value" | "read" | "hover";
}

const act = (command: Command, values: GoalQuestion["values"], control?: Control): MoveOption => ({
  name: fillKnown(command.said, values),
  control,
  move: { kind: "act", command, control },
});

/** The likeliest things to type, as templates: facts, and what the goal quotes, or spells like a name or a value. */
function likelyValues({ goal, values, secrets }: GoalQuestion): string[] {
  const read = possibleCommands(goal).flatMap((command) =>
    "value" in command ? command.value : command.kind === "form" ? command.entries.map(({ value }) => value) : [],
  );
  const spelt = spansIn(veiled(goal)).map(({ start, end }) => goal.slice(start, end));
  const all = [...read, ...Object.keys(values).map((name) => `\${${name}}`), ...givenIn(goal), ...spelt];
  return [...new Set(all)].filter(
    (text) => text && !templateNames(text).some((name) => secrets.includes(name) || !Object.hasOwn(values, name)),
  );
}

function optionsOn(control: Control, question: GoalQuestion, texts: string[]): MoveOption[] {
  const { goal, values, secrets } = question;
  const on = (command: Command): MoveOption => act(command, values, control);
  const other: MoveOption = { name: `put other words of the goal into ${nameOf(control)}`, control, needs: "value" };
  if (control.checked !== undefined)
    return control.role === "radio" && control.checked ? [] : [on(tickOn(control, question))];
  if (control.options) {
    const said = fillKnown(`${goal} ${texts.join(" ")}`, values);
    const options = [
      ...new Set([...control.options.filter((option) => hasPhrase(said, option)), ...control.options]),
    ].filter((option) => option && option !== control.value);
    const listed = options
      .slice(0, MOST.optionsOfOneList)
      .map((option) => on(setOn(control, templateOf(option, values), question)));
    return options.length > MOST.optionsOfOneList ? [...listed, other] : listed;
  }
  if (control.role !== "textbox" && control.role !== "slider")
    return control.role === "file" ? [] : [on(clickOn(control, question))];
  const own = secrets
    .filter((name) => takesSecret(control, name))
    .map((name) => on(setOn(control, `\${${name}}`, question)));
  const fresh = texts
    .filter((text) => fillKnown(text, values) !== control.value)
    .map((text) => on(setOn(control, text, question)));
  return control.inputType === "password" ? own : [...own, ...fresh, other];
}

/** What can be done to the page as a whole. */
export function pageOptions({ past, values }: GoalQuestion): MoveOption[] {
  const enter: Command[] =
    past.at(-1)?.act.command.kind === "type" ? [{ kind: "key", key: "Enter", said: "press Enter" }] : [];
  const back: Command[] = past.length > 0 ? [{ kind: "navigate", gesture: "back", said: "go back" }] : [];
  return [
    ...[...enter, ...back, { kind: "scroll", direction: "down", said: "scroll down" } as const].map((command) =>
      act(command, values),
    ),
    { name: "read from the page a value that the goal asks for", needs: "read" },
    { name: "hover over something, to bring up more", needs: "hover" },
  ];
}

/** `controls` come likeliest first. What has failed is not offered again. */
export function controlOptions(question: GoalQuestion, controls: Control[]): MoveOption[] {
  const texts = likelyValues(question);
  const failed = new Set(
    question.past.flatMap(({ act, failure }) => (failure ? fillKnown(act.command.said, question.values) : [])),
  );
  return controls
    .filter(({ disabled, covered }) => !disabled && !covered)
    .slice(0, MOST.controls)
    .flatMap((control) => optionsOn(control, question, texts))
    .filter(({ name }) => !failed.has(name));
}
