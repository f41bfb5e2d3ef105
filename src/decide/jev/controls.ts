import type { Control, PageSnapshot } from "../../page/index.js";
import { terms, words } from "../../rank/index.js";
import { clip } from "../../util/index.js";
import type { Aim, ControlChoice } from "../decider.js";
import { scoreControls } from "../local/index.js";
import { type Sought, type Verdict, YES_ABOVE } from "./choose.js";
import { describeControl } from "./describe.js";
import { type Shortlisting, withMeaning } from "./shortlist.js";

const LENGTH = { step: 400, value: 80, name: 60 };
/** A pause costs little, so an even chance of harm is enough for one. */
const RISKY_ABOVE = 0.5;
/** Words that tell how to operate a control, and not which one. */
const MANNER = new Set(terms("click press tap open go select choose use hit follow button link row item one entry"));

const WORDING: Record<Aim["use"], { which: string; fits: string }> = {
  press: {
    which: "Which control should be clicked next to carry out `step`?",
    fits: "Would clicking one of `options` carry out `step`, or lead towards it?",
  },
  point: {
    which: "Which element does `step` refer to?",
    fits: "Is one of `options` the element that `step` refers to?",
  },
  type: { which: "Which field does `field` name?", fits: "Is one of `options` the field that `field` names?" },
  choose: { which: "Which control sets `field`?", fits: "Does one of `options` set `field`?" },
  tick: {
    which: "Which box or switch does `step` refer to?",
    fits: "Is one of `options` the one that `step` refers to?",
  },
  attach: {
    which: "Which control takes the file for `field`?",
    fits: "Does one of `options` take a file for `field`?",
  },
};

const RISKY = {
  instructions: "Would the next click for `step` do something that cannot be undone?",
  criteria: {
    true: "The click itself pays, orders, sends, publishes or deletes",
    false: "It only opens, shows, searches, signs in, or makes a change that is easy to reverse",
  },
};
const PARTIAL = {
  instructions: "Does `step` need a further click after the best of `options` is clicked?",
  criteria: {
    true: "That option only opens a menu, section or page in which the step can then be done",
    false: "That option does the step itself",
  },
};

export function subjectOf({ use, text, value }: Aim): object {
  const named = use === "type" || use === "choose" || use === "attach" ? "field" : "step";
  return { [named]: clip(text, LENGTH.step), ...(value && { value: clip(value, LENGTH.value) }) };
}

export async function soughtControl(
  aim: Aim,
  page: PageSnapshot,
  shortlisting: Shortlisting,
): Promise<Sought<Control>> {
  const byWords = scoreControls(aim, page).map(({ control }) => control);
  return {
    options: await withMeaning(aim.text, byWords, ({ label, hint }) => label || hint || "", shortlisting),
    subject: subjectOf(aim),
    ...WORDING[aim.use],
    companions: aim.use === "press" ? { risky: RISKY, partial: PARTIAL } : {},
    describe: describeControl,
    name: ({ label, hint, context = "" }) =>
      clip(`${label || hint || ""} ${context.startsWith(label) ? "" : context}`, LENGTH.name),
    family: ({ region }) => region,
    same: doSame,
  };
}

/** Two links to one address, or a form's Save at its top and at its foot. */
function doSame(a: Control, b: Control): boolean {
  if (a.href && !/^javascript:|#!?\/?$/.test(a.href) && a.href === b.href && a.frame === b.frame) return true;
  return Boolean(a.submits && b.submits) && a.form === b.form && a.label === b.label && a.context === b.context;
}

/** A Choice favours its first option, so code decides when a step's words cannot tell look-alikes apart. */
function equalsOf(chosen: Control, aim: Aim, options: Control[]): Control[] {
  const shape = ({ role, label, region, section, column }: Control): string =>
    [role, label.replace(/\d+/g, "#"), region, section, column].join("\n");
  const said = terms(`${aim.text} ${aim.use === "choose" ? (aim.value ?? "") : ""}`).filter(
    (term) => !MANNER.has(term),
  );
  const explains = (control: Control): boolean => {
    const shown = new Set(terms([control.label, control.context, control.section, control.region].join(" ")));
    return said.every((term) => shown.has(term));
  };
  // "Plan A" differs from "Plan B" by a stop word, and an exact phrase from the same words in another order.
  const quotes = (control: Control): boolean =>
    (control.context?.split(" | ") ?? []).some(
      (cell) => words(cell).length > 0 && ` ${words(aim.text).join(" ")} `.includes(` ${words(cell).join(" ")} `),
    );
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

export function controlChoice(
  { companions, ...choice }: Verdict<Control>,
  aim: Aim,
  options: Control[],
): ControlChoice {
  if (!choice.chosen) return choice;
  const equals = [choice.chosen, ...equalsOf(choice.chosen, aim, options)];
  if (equals.length > 1) {
    const probability = choice.probability / equals.length;
    return { doubt: "several", probability, nearest: equals.map((option) => ({ option, probability })) };
  }
  const { risky = 0, partial = 0 } = companions;
  return { ...choice, risky: risky > RISKY_ABOVE, partial: partial > YES_ABOVE };
}

/** Questions are answered apart, so two fields of one step can name the same box. Only the surer one keeps it. */
export function withoutClashes(choices: ControlChoice[], aims: Aim[]): ControlChoice[] {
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
