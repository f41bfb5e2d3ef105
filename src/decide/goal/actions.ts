import { fillTemplate } from "../../language/index.js";
import type { Control } from "../../page/index.js";
import { scoreControls } from "../local/controls/choose.js";
import { takesSecret } from "./local/fields.js";
import type { Act, GoalQuestion } from "./move.js";
import { readGoal } from "./reading/index.js";
import { filled, hasName, namesIn } from "./reading/text.js";
import { chooseStep, clickStep, enterStep, templateOf, tickStep } from "./steps.js";

const MOST = { controls: 400, optionsOfOneList: 12 };

/** What may be typed, as templates: facts, saved values and the goal's own words. A model never writes text. */
function typeable({ goal, values }: GoalQuestion): string[] {
  const { parts } = readGoal(goal);
  const read = parts.flatMap((part) => (part.kind === "type" ? part.value : part.kind === "select" ? part.option : []));
  const templates = [
    ...read,
    ...Object.keys(values).map((name) => `\${${name}}`),
    ...namesIn(goal.replace(/^\p{L}+/u, "")),
  ];
  // What still holds a `${` once filled is a secret, or has yet to be read.
  return [...new Set(templates)].filter((text) => !fillTemplate(text, (name) => values[name] && "").includes("${"));
}

function stepsOn(control: Control, question: GoalQuestion, texts: string[]): Act["step"][] {
  const { goal, values, secrets } = question;
  const fill = (text: string): string => filled(text, values);
  if (control.checked !== undefined)
    return control.role === "radio" && control.checked ? [] : [tickStep(control, !control.checked, question)];
  if (control.options) {
    const said = fill(`${goal} ${texts.join(" ")}`);
    const options = [...control.options.filter((option) => hasName(said, option)), ...control.options];
    return [...new Set(options)]
      .filter((option) => option && option !== control.value)
      .slice(0, MOST.optionsOfOneList)
      .map((option) => chooseStep(control, templateOf(option, values), question));
  }
  const fresh = texts.filter((text) => fill(text) !== control.value);
  if (control.role === "slider") return fresh.map((text) => chooseStep(control, text, question));
  if (control.role !== "textbox") return control.role === "file" ? [] : [clickStep(control, question)];
  const own = secrets.filter((name) => takesSecret(control, name)).map((name) => `\${${name}}`);
  return [...own, ...(control.inputType === "password" ? [] : fresh)].map((text) => enterStep(control, text, question));
}

/** Everything that could be done on the page, the controls that the goal's words suit best first. */
export function pageActions(question: GoalQuestion): Act[] {
  const { goal, values, page, past } = question;
  const text = filled(goal, values);
  const texts = typeable(question);
  const ranked = (["press", "type"] as const).map((use) =>
    scoreControls({ use, text }, page).map(({ control }) => control),
  );
  const inTurn = <Item>(lists: Item[][]): Item[] =>
    lists
      .flatMap((list) => list.map((item, place) => ({ item, place })))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  const failed = new Set(past.flatMap(({ act, failure }) => (failure ? JSON.stringify(act.step) : [])));
  const controls = [...new Set([...inTurn(ranked), ...page.controls])]
    .filter(({ disabled, covered }) => !disabled && !covered)
    .slice(0, MOST.controls);
  const actions = controls.flatMap((control) =>
    stepsOn(control, question, texts).map((step): Act => ({ kind: "act", step, control })),
  );
  const enter: Act[] =
    past.at(-1)?.act.step.kind === "enter" ? [{ kind: "act", step: { kind: "press", key: "Enter" } }] : [];
  return [...enter, ...actions].filter(({ step }) => !failed.has(JSON.stringify(step)));
}
