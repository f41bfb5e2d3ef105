import { hasPhrase, type TargetQuery, tellingWords, VISITS, wordsOf } from "../../language/index.js";
import { type Control, cellsOf, sameLink } from "../../page/index.js";
import { clip } from "../../util/index.js";
import type { ControlChoice, ControlQuestion, Warnings } from "../decider.js";
import { type ChoiceSpec, type Consultation, choiceIn, chooseEach, type Verdict, YES_ABOVE } from "./choose.js";
import { describeControl } from "./describe.js";
import { ASK_CONTROL, WHETHER } from "./prompts.js";

const LENGTH = { step: 400, value: 80, name: 60 };
/** A pause costs little, so an even chance of harm is enough for one. A checkpoint ends the run, so it takes more. */
const RISKY_ABOVE = 0.5;

export function subjectOf({ use, text, value }: TargetQuery): object {
  const named = use === "type" || use === "choose" || use === "attach" ? "field" : "step";
  return { [named]: clip(text, LENGTH.step), ...(value && { value: clip(value, LENGTH.value) }) };
}

export function controlSpec(aim: TargetQuery, options: Control[]): ChoiceSpec<Control> {
  const { risky, risky_payment, partial } = WHETHER;
  return {
    options,
    subject: subjectOf(aim),
    ...ASK_CONTROL[aim.use],
    companions:
      aim.use === "type" || aim.use === "attach"
        ? {}
        : { risky, risky_payment, ...(aim.use === "press" && { partial }) },
    describe: describeControl,
    gist: ({ label, hint, context = "" }) => [label || hint || "", context].map((text) => clip(text, LENGTH.name)),
    family: ({ region }) => region,
    same: doSame,
  };
}

export function warningsOf({ risky = 0, risky_payment = 0 }: Record<string, number>): Warnings {
  const payment = risky_payment > YES_ABOVE;
  return { risky: payment || risky > RISKY_ABOVE, ...(payment && { payment }) };
}

/** Two links to one address, or a form's Save at its top and at its foot. */
function doSame(a: Control, b: Control): boolean {
  if (sameLink(a, b)) return true;
  return Boolean(a.submits && b.submits) && a.form === b.form && a.label === b.label && a.context === b.context;
}

/** A Choice favours its first option, so code decides when a step's words cannot tell look-alikes apart. */
function equalsOf(chosen: Control, aim: TargetQuery, options: Control[]): Control[] {
  const shape = ({ role, label, region, section, column }: Control): string =>
    [role, label.replace(/\d+/g, "#"), region, section, column].join("\n");
  const said = tellingWords(`${aim.text} ${aim.use === "choose" ? (aim.value ?? "") : ""}`).filter(
    ({ text }) => !VISITS.has(text),
  );
  const explains = ({ label, context, section, region }: Control): boolean => {
    const shown = new Set(wordsOf([label, context, section, region].join(" ")).map(({ stem }) => stem));
    return said.every(({ stem }) => shown.has(stem));
  };
  // "Plan A" differs from "Plan B" by a stop word, and an exact phrase from the same words in another order.
  const quotes = ({ context }: Control): boolean => cellsOf(context).some((cell) => hasPhrase(aim.text, cell));
  if (!explains(chosen)) return [];
  const wanted = shape(chosen);
  return options.filter(
    (other) =>
      other !== chosen &&
      shape(other) === wanted &&
      other.disabled === chosen.disabled &&
      !doSame(chosen, other) &&
      explains(other) &&
      quotes(other) >= quotes(chosen),
  );
}

export function controlChoice(verdict: Verdict<Control>, aim: TargetQuery, options: Control[]): ControlChoice {
  const choice = choiceIn(verdict);
  if (!choice.chosen) return choice;
  const equals = [choice.chosen, ...equalsOf(choice.chosen, aim, options)];
  if (equals.length > 1) {
    const probability = choice.probability / equals.length;
    return { doubt: "several", probability, nearest: equals.map((option) => ({ option, probability })) };
  }
  return { ...choice, ...warningsOf(verdict.companions), partial: (verdict.companions.partial ?? 0) > YES_ABOVE };
}

/** Questions are answered apart, so two fields of one step can name the same box. Only the surer one keeps it. */
function withoutClashes(choices: ControlChoice[], aims: TargetQuery[]): ControlChoice[] {
  return choices.map((choice, index) => {
    const beaten = choices.some(
      (other, at) =>
        other.chosen === choice.chosen &&
        aims[at]?.use === "type" &&
        (other.probability > choice.probability || (other.probability === choice.probability && at < index)),
    );
    return choice.chosen && beaten ? { doubt: "none", probability: 0, nearest: choice.nearest } : choice;
  });
}

export async function chooseControlsByModel(
  consultation: Consultation,
  { aims, page, signal }: ControlQuestion,
): Promise<ControlChoice[]> {
  const specs = await Promise.all(
    aims.map(async (aim) => controlSpec(aim, await consultation.retriever.controls(aim, page, signal))),
  );
  const verdicts = await chooseEach(consultation, specs);
  return withoutClashes(
    verdicts.map((verdict, at) => controlChoice(verdict, aims[at] as TargetQuery, specs[at]?.options ?? [])),
    aims,
  );
}
