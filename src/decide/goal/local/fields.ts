import { fold, templateNames } from "../../../language/index.js";
import type { Control } from "../../../page/index.js";
import { isSecretFact } from "../../../secrets/index.js";
import { chooseLabel } from "../../local/labels.js";
import type { Act } from "../move.js";
import type { PartOf } from "../reading/index.js";
import { hasName } from "../reading/text.js";
import { chooseStep, enterStep, templateOf, tickStep } from "../steps.js";
import { lookFurther } from "./explore.js";
import { isUsable, only, type Proposal, type Situation } from "./situation.js";

/** Words for a field that say only that it is one. */
const ANY_FIELD = /^(the |an? )?((text|input) ?)*(fields?|box(es)?|inputs?|area)?$/i;
const IN_A_FIELD = /^the (text|value|contents?) (in|from|of) the (text ?area|text ?box|field|box)$/i;
const ANY_LIST = /^(the )?(\w+ )?(list|dropdown|drop-down|menu|options|picker|slider|spinner|stepper|calendar)$/i;
const COUNTS_PLACES = /\d|first|second|last/;
const LONGEST_FIELD_NAME = 3;
const HOLDERS: Control["role"][] = ["select", "slider", "textbox"];

const isSearchBox = ({ inputType, region }: Control): boolean => inputType === "search" || region.startsWith("search");

/** A secret goes only into a field that is named for it. */
export function takesSecret({ label, inputType }: Control, name: string): boolean {
  if (hasName(label, name)) return true;
  return inputType === "password" ? /pass|pw/i.test(name) : isSecretFact(label) && !/pass|pw/i.test(name);
}

/** Text boxes that do not hold what this run typed. */
function openBoxes({ controls, past }: Situation): Control[] {
  const used = new Set(past.flatMap(({ act }) => (act.step.kind === "enter" && act.control?.id) || []));
  return controls.filter((one) => one.role === "textbox" && isUsable(one) && !(one.filled && used.has(one.id)));
}

/** Of several boxes, the one that plain text is meant for. */
function mainBox(boxes: Control[]): Control | undefined {
  const writable = boxes.filter(({ readonly }) => !readonly);
  const empty = writable.filter((box) => !box.value && !box.filled && !isSearchBox(box));
  const roomy = empty.filter(({ inputType }) => inputType === "textarea" || inputType === "editor");
  return only(writable) ?? only(empty) ?? only(roomy);
}

function fieldFor(situation: Situation, { fields, value }: PartOf<"type">): Control | undefined {
  const boxes = openBoxes(situation);
  const others = situation.controls.filter(({ role }) => role !== "textbox");
  const secret = situation.holdsSecret(value);
  for (const field of fields.filter((name) => !ANY_FIELD.test(name))) {
    // "The second box" counts the boxes that are already filled too.
    const among = COUNTS_PLACES.test(field) ? situation.controls : boxes;
    const control =
      situation.match("type", field, among) ??
      (secret ? undefined : situation.match("choose", field, others, situation.fill(value)));
    if (control) return control;
  }
  if (secret) return only(boxes.filter(({ inputType }) => inputType === "password"));
  // A page's only box takes a value whose field is briefly named, when the page gives the box no name of its own.
  const unnamed =
    only(boxes)?.guessed === "icon" && fields.every((name) => name.split(" ").length <= LONGEST_FIELD_NAME);
  return fields.some((name) => ANY_FIELD.test(name)) || unnamed ? mainBox(boxes) : undefined;
}

/** Whether the form that the next parts fill is on the page already. */
export function showsFields(situation: Situation): boolean {
  const [next] = situation.later;
  if (next?.kind !== "type") return openBoxes(situation).some(({ inputType }) => inputType === "password");
  const field = fieldFor(situation, next);
  return field !== undefined && !isSearchBox(field);
}

const enter = (situation: Situation, control: Control, value: string, partial = false): Act => ({
  kind: "act",
  step: enterStep(control, value, situation),
  control,
  partial,
});

export function proposeType(situation: Situation, part: PartOf<"type">): Proposal {
  if (part.every) {
    const [first, second] = openBoxes(situation).filter((box) => !box.readonly && !isSearchBox(box));
    const secret = situation.holdsSecret(part.value);
    return first && (!secret || first.inputType === "password")
      ? enter(situation, first, part.value, Boolean(second))
      : undefined;
  }
  const control = fieldFor(situation, part);
  return control ? enter(situation, control, part.value) : lookFurther(situation);
}

/** "The text in the box" is read by the name that the page has for the box. */
export function proposeRead(situation: Situation, { what, into }: PartOf<"read">): Proposal {
  if (situation.tried.length > 0) return undefined;
  const filled = situation.controls.filter(({ role, value }) => role === "textbox" && value);
  const box = IN_A_FIELD.test(what) ? only(filled) : undefined;
  return {
    kind: "act",
    step: { kind: "read", what: box?.label ? templateOf(box.label, situation.values) : what, into },
  };
}

const tick = (situation: Situation, control: Control, ticked: boolean): Act => ({
  kind: "act",
  step: tickStep(control, ticked, situation),
  control,
});

export function proposeTick(situation: Situation, { name, ticked }: PartOf<"tick">): Proposal {
  const control = situation.match("tick", name);
  return control ? tick(situation, control, ticked) : lookFurther(situation);
}

function holderFor(situation: Situation, what: string | undefined, option: string): Control | undefined {
  const usable = situation.controls.filter(isUsable);
  const offering = usable.filter(({ options }) => options && chooseLabel(option, options).chosen !== undefined);
  const byName = what ? situation.match("choose", what, situation.controls, option) : undefined;
  if (byName) return byName;
  // Among several fields, one that was named and not found is not to be guessed at.
  const isOneOfSeveral = usable.filter(({ role }) => HOLDERS.includes(role)).length > 1;
  if (what && !ANY_LIST.test(what) && offering.length === 0 && isOneOfSeveral) return undefined;
  const labelled = situation.controls.filter(({ role }) => !HOLDERS.includes(role));
  const exact = labelled.filter(({ label }) => label === option);
  const itself = only(exact.length > 0 ? exact : labelled.filter(({ label }) => fold(label) === fold(option)));
  const holders = usable.filter(({ role, options }) => HOLDERS.includes(role) && !options);
  const sole = only(holders);
  const fits = sole && what && (ANY_LIST.test(what) || !sole.label || sole.guessed || hasName(what, sole.label));
  return itself ?? only(offering) ?? (fits ? sole : undefined);
}

export function proposeSelect(situation: Situation, { what, option }: PartOf<"select">): Proposal {
  const text = situation.fill(option);
  const control = holderFor(situation, what, text) ?? (what ? undefined : situation.match("press", option));
  if (!control) return lookFurther(situation);
  const isItself = !HOLDERS.includes(control.role) && (!what || hasName(control.label, text));
  if (!isItself) return { kind: "act", step: chooseStep(control, option, situation), control };
  return control.checked === undefined ? situation.click(control) : tick(situation, control, true);
}

/** An empty field that one of the task's facts or secrets is named for. The goal need not mention them. */
export function fillFromFacts(situation: Situation): Act | undefined {
  const { values, secrets, past, later } = situation;
  const spoken = [...past.map(({ act }) => JSON.stringify(act.step)), ...later.map(({ said }) => said)].join();
  const empty = openBoxes(situation).filter((box) => !box.value && !box.filled && !box.readonly && !isSearchBox(box));
  for (const name of [...Object.keys(values), ...secrets]) {
    if (templateNames(spoken).includes(name) || empty.length === 0) continue;
    const control = situation.match("type", name.replace(/[_-]/g, " "), empty);
    if (control && (!secrets.includes(name) || takesSecret(control, name)))
      return enter(situation, control, `\${${name}}`, true);
  }
  return undefined;
}
