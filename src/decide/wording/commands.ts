import { type Command, hasPhrase } from "../../language/index.js";
import { type Control, cellsOf, type PageSnapshot } from "../../page/index.js";
import { NOUNS_OF_ROLES } from "./names.js";
import { type Facts, ordinalWord, templateOf } from "./spelling.js";

// Commands for a control that is already chosen. A goal offers hundreds at once, so their words only tell controls
// apart, and are not put to the decider as those of `wordingsOf` are.

const LONGEST_NAME = 80;

interface View {
  page: PageSnapshot;
  values: Facts;
}

function wordsFor(control: Control, { page, values }: View): string {
  const quoted = (text: string): string =>
    `"${templateOf(text.slice(0, LONGEST_NAME).replace(/(?<=.{60})\s\S*$/, ""), values)}"`;
  const alike = page.controls.filter(
    ({ role, label }) => role === control.role && (!control.label || label === control.label),
  );
  const name = control.label ? quoted(control.label) : (NOUNS_OF_ROLES[control.role] ?? control.role);
  if (alike.length <= 1) return control.label ? name : `the ${name}`;
  const cells = [...cellsOf(control.context), control.section ?? ""].filter(
    (cell) =>
      cell && alike.every((other) => other.id === control.id || !hasPhrase(`${other.context} ${other.section}`, cell)),
  );
  const cell = cells.find((text) => Object.values(values).includes(text)) ?? cells[0];
  if (cell) return `${name} for ${quoted(cell)}`;
  return `the ${ordinalWord(alike.findIndex(({ id }) => id === control.id) + 1)} ${name}`;
}

const fieldName = (control: Control, view: View): string => wordsFor(control, view).replace(/^"([^"]*)"$/, "$1");

export function clickOn(control: Control, view: View): Command {
  const said = `click ${wordsFor(control, view)}`;
  return { kind: "click", target: said, manner: "literal", said };
}

export function hoverOn(control: Control, view: View): Command {
  const target = wordsFor(control, view);
  return { kind: "point", gesture: "hover", target, said: `hover over ${target}` };
}

export function tickOn(control: Control, view: View): Command {
  const target = wordsFor(control, view);
  return { kind: "tick", target, ticked: !control.checked, said: `${control.checked ? "untick" : "tick"} ${target}` };
}

export function setOn(control: Control, value: string, view: View): Command {
  const field = fieldName(control, view);
  return control.role === "textbox"
    ? { kind: "type", field, value, said: `enter ${field}: ${value}` }
    : { kind: "choose", field, value, said: `choose ${value} for ${field}` };
}
