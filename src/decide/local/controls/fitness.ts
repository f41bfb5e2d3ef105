import {
  folded,
  INPUT_NOUNS,
  isGrave,
  means,
  REGION_NOUNS,
  type TargetQuery,
  TICKING,
  wordsOf,
  yesOrNo,
} from "../../../language/index.js";
import { type Control, inDialog, isMultiline, type PageSnapshot, regionKind } from "../../../page/index.js";
import type { Evidence } from "./evidence.js";
import type { Features } from "./model.js";
import { isNeeded, type Request } from "./request.js";
import { isMasterBox, roleFit } from "./traits.js";

const BAR_HEIGHT = 100;
/** The share of the window's width that a sidebar may take. */
const SIDEBAR = 0.24;

/** What a value looks like when it suits each type of input. */
const SHAPES: Record<string, RegExp> = {
  email: /^\S+@\S+$/,
  url: /^\w+:\/\/|^www\./,
  tel: /^\+?[\d\s().-]{6,}$/,
  number: /^\D{0,4}[\d.,\s]+\D{0,4}$/,
  date: /\d|day|morrow/,
};

/** From -1, where the control cannot take the aim's value, to 1, where it plainly does. */
function valueFit({ value, use }: TargetQuery, control: Control): number {
  if (!value || (use !== "type" && use !== "choose")) return 0;
  const wanted = folded(value);
  if (control.options) {
    if (control.options.some((option) => folded(option) === wanted)) return 1;
    return control.options.some((option) => folded(option).includes(wanted)) ? 0.7 : -0.5;
  }
  const shape = SHAPES[control.inputType ?? ""];
  if (shape) return shape.test(wanted) ? 0.4 : -1;
  if (value.includes("\n")) return isMultiline(control) ? 0.4 : -0.5;
  return 0;
}

/** By its markup, or else by where it is drawn, since many pages mark no landmarks. */
function liesIn(region: string, control: Control, page: PageSnapshot): boolean {
  if (regionKind(control.region) === region) return true;
  const [left, top, width] = control.box;
  const across = page.viewport?.[2] ?? 0;
  // A pop-up may be a window of its own.
  if (region === "dialog") return !page.dialog || inDialog(control, page);
  if (region === "menu") return control.fresh === true || control.hidden === true;
  if (control.hidden || across === 0) return false;
  if (region === "header")
    return top < BAR_HEIGHT || isMasterBox(control) || (control.column !== undefined && !control.row);
  return (
    region === "sidebar" &&
    top > BAR_HEIGHT / 2 &&
    (left + width < across * SIDEBAR || left > across * (1 - SIDEBAR)) &&
    !control.column
  );
}

/** What kind of step it is. These are the same for every control, and tell how much the others count. */
function stepFeatures({ aim, terms, parts, visits }: Request): Features {
  const verb = terms[parts.indexOf("verb")]?.word;
  return {
    always: 1,
    [aim.use]: 1,
    visits,
    "has verb": verb !== undefined,
    "has grave verb": verb && isGrave(verb),
  };
}

/** Describes each control's kind and region, as against its words. */
export function fitnessFor(request: Request): (evidence: Evidence) => Features {
  const { aim, pageIndex, roles, regions, visits, terms } = request;
  const { page } = pageIndex;
  const presses = aim.use === "press" || aim.use === "point";
  const fields = presses ? [] : page.controls;
  const deletes = terms.some(({ kind, word }) => kind === "verb" && means(word, "delete"));
  const inSight = fields.filter(({ covered, hidden }) => !covered && !hidden);
  const [only, rival] = inSight.filter((one) => roleFit(aim.use, one) === 1);
  const editors = inSight.filter(isMultiline);
  const holders = fields.filter((one) => one.options && valueFit(aim, one) === 1);
  const isDistinctive = wordsOf(aim.value ?? "").some(
    (word) => !word.numeric && word.weight === 1 && word.text.length > 1 && yesOrNo(word.text) === undefined,
  );
  const inputs = terms.map(({ word }) => INPUT_NOUNS.get(word.text)).find(Boolean);
  const regionAt = terms.findIndex(({ word }) => REGION_NOUNS.has(word.text));
  const isOfKind = ({ role, inputType }: Control): boolean =>
    roles?.includes(role) === true && inputs?.test(inputType ?? "") !== false;
  const ofKind = page.controls.filter((one) => !one.covered && !one.hidden && isOfKind(one));
  const selects = presses && TICKING.has(terms[0]?.word.text ?? "");
  const isColoured = ({ colour }: Control): boolean =>
    colour !== undefined && terms.some(({ kind, word }) => kind === "aside" && word.text === colour);
  const anyColoured = page.controls.some((one) => !one.covered && isColoured(one));
  const step = stepFeatures(request);

  return ({ control, label, record, own }) => {
    const { role } = control;
    const ticks = role === "radio" || role === "checkbox";
    const fit = valueFit(aim, control);
    const isMarked =
      ticks && terms.some(({ word }) => means(word, "completed", "finish", "accept", "enable", "disable"));
    const isFitting =
      isMarked ||
      (ticks && selects) ||
      (ticks && presses && !visits && !deletes && label.cover > 0.4) ||
      (isOfKind(control) && roles?.[0] === role);
    const inRegion = regions?.some((region) => liesIn(region, control, page));
    const isOnly = control === only && !rival;
    return {
      ...step,
      "-awkward role": isFitting ? 0 : 1 - roleFit(aim.use, control),
      "+ticks as told": ticks && selects,
      "-ticks instead": ticks && (visits || deletes),
      "-acts on record":
        visits &&
        role === "button" &&
        record !== undefined &&
        control.expanded === undefined &&
        pageIndex.openerOf(control) !== control,
      "+named kind": isOfKind(control),
      "+kind is all that is said": isOfKind(control) && !terms.some(isNeeded),
      "+only of its kind": ofKind.length === 1 && ofKind[0] === control,
      "-other kind": roles !== undefined && !isOfKind(control),
      "+that colour": isColoured(control),
      "-other colour": !isColoured(control) && anyColoured,
      "+named region": inRegion,
      "-other region": regions !== undefined && !inRegion && label.found[regionAt] === 0,
      "+only one": isOnly || (editors.length === 1 && editors[0] === control && own.some(Boolean)),
      // A password has no value here, and is never typed into a box on the strength of there being no other.
      "+only one and unnamed":
        (isOnly || (editors.length === 1 && editors[0] === control)) &&
        (control.label === "" || control.guessed === "icon") &&
        // A capital says that the step quotes a label, which this box lacks.
        !/^\p{Lu}\p{Ll}/u.test(aim.text) &&
        (aim.value !== undefined || aim.use !== "type"),
      "+in hand": request.inHand && role === "textbox" && (control.focused ? 1 : control.fresh && 0.5),
      "+value fits": Math.max(fit, 0),
      "-value misfits": Math.max(-fit, 0),
      "+sole holder": isDistinctive && holders.length === 1 && holders[0] === control,
    };
  };
}
