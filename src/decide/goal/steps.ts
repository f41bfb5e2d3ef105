import type { Control, PageSnapshot } from "../../page/index.js";
import type { Step } from "../../task/index.js";
import { hasName } from "./reading/text.js";

// Steps for a control that is already chosen, in words that will find it again when the script is run.

const LONGEST_NAME = 80;
const ROLE_NOUNS: Partial<Record<Control["role"], string>> = {
  textbox: "text box",
  select: "dropdown",
  radio: "radio button",
};
const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

export interface View {
  page: PageSnapshot;
  values: Record<string, string>;
}

/** A page's words as a template. They can name a fact that they spell out, and can never name anything else. */
export function templateOf(text: string, values: View["values"]): string {
  const plain = text.replaceAll("${", "$ {").replaceAll('"', "'");
  const fact = Object.entries(values).find(
    ([, value]) => value.length > 2 && plain.includes(value) && hasName(plain, value),
  );
  return fact ? plain.replace(fact[1], () => `\${${fact[0]}}`) : plain;
}

function nameOf(control: Control, { page, values }: View): string {
  const quoted = (text: string): string =>
    `"${templateOf(text.slice(0, LONGEST_NAME).replace(/(?<=.{60})\s\S*$/, ""), values)}"`;
  const alike = page.controls.filter(
    ({ role, label }) => role === control.role && (!control.label || label === control.label),
  );
  const name = control.label ? quoted(control.label) : (ROLE_NOUNS[control.role] ?? control.role);
  if (alike.length <= 1) return control.label ? name : `the ${name}`;
  const cells = [...(control.context?.split(" | ") ?? []), control.section ?? ""].filter(
    (cell) =>
      cell && alike.every((other) => other.id === control.id || !hasName(`${other.context} ${other.section}`, cell)),
  );
  const cell = cells.find((text) => Object.values(values).includes(text)) ?? cells[0];
  if (cell) return `${name} for ${quoted(cell)}`;
  const place = alike.findIndex(({ id }) => id === control.id) + 1;
  const ending = ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];
  return `the ${place}${ending} ${name}`;
}

const fieldName = (control: Control, view: View): string => nameOf(control, view).replace(/^"([^"]*)"$/, "$1");

export function clickStep(control: Control, view: View): Step {
  return { kind: "do", text: `click ${nameOf(control, view)}` };
}

export function tickStep(control: Control, ticked: boolean, view: View): Step {
  return { kind: "do", text: `${ticked ? "tick" : "untick"} ${nameOf(control, view)}` };
}

export function enterStep(control: Control, value: string, view: View): Step {
  return { kind: "enter", fields: [{ field: fieldName(control, view), value }] };
}

export function chooseStep(control: Control, option: string, view: View): Step {
  return { kind: "choose", what: fieldName(control, view), option };
}
