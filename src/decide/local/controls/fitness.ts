import { folded, INPUT_NOUNS, means, REGION_NOUNS, type TargetQuery, wordsOf } from "../../../language/index.js";
import { type Control, isChrome, isMultiline, regionKind } from "../../../page/index.js";
import type { Evidence } from "./evidence.js";
import type { Request } from "./request.js";
import { roleFit } from "./traits.js";
import type { Features } from "./weights.js";

/** What a value looks like when it suits each type of input. */
const SHAPES: Record<string, RegExp> = {
  email: /^\S+@\S+$/,
  url: /^\w+:\/\/|^www\./,
  tel: /^\+?[\d\s().-]{6,}$/,
  number: /^\D{0,4}[\d.,\s]+\D{0,4}$/,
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

/** Adds the features that concern a control's kind, place and state rather than its words. */
export function fitnessFor(request: Request): (features: Features, evidence: Evidence) => void {
  const { aim, pageIndex, roles, regions, visits, terms } = request;
  const fields = aim.use === "press" || aim.use === "point" ? [] : pageIndex.page.controls;
  const deletes = terms.some(({ kind, word }) => kind === "verb" && means(word, "delete"));
  const inSight = fields.filter(({ covered, hidden }) => !covered && !hidden);
  const [only, rival] = inSight.filter((one) => roleFit(aim.use, one) === 1);
  const editors = inSight.filter(isMultiline);
  const holders = fields.filter((one) => one.options && valueFit(aim, one) === 1);
  const isDistinctive = wordsOf(aim.value ?? "").some((word) => !word.numeric && word.text.length > 3);
  const inputs = terms.map(({ word }) => INPUT_NOUNS.get(word.text)).find(Boolean);
  const regionAt = terms.findIndex(({ word }) => REGION_NOUNS.has(word.text));

  return (features, { control, label, record }) => {
    const ticks = control.role === "radio" || control.role === "checkbox";
    const fit = valueFit(aim, control);
    const actsOnRecord = control.role === "button" && record !== undefined && control.expanded === undefined;
    const isOutOfPlace = visits ? ticks || (actsOnRecord && pageIndex.openerOf(control) !== control) : ticks && deletes;
    features.awkwardRole = isOutOfPlace ? 1 : 1 - roleFit(aim.use, control);
    const isNamedKind = roles?.includes(control.role) && inputs?.test(control.inputType ?? "") !== false;
    if (roles) features[isNamedKind ? "namedRole" : "otherRole"] = 1;
    const isMarked = ticks && !isOutOfPlace && terms.some(({ word }) => means(word, "completed", "finish"));
    if (isMarked || (isNamedKind && roles?.[0] === control.role)) features.awkwardRole = 0;
    if (regions?.includes(regionKind(control.region))) features.namedRegion = 1;
    else features.otherRegion = Number(regions !== undefined && label.found[regionAt] === 0);
    const isTheEditor = editors.length === 1 && editors[0] === control && features.head > 0;
    features.onlyOne = Number((control === only && !rival) || isTheEditor);
    // A password has no value here, and is never typed into a box on the strength of there being no other.
    const isUnnamed = (control.label === "" || control.guessed === "icon") && features.head === 0;
    features.onlyUnnamed = Number(
      features.onlyOne === 1 && isUnnamed && (aim.value !== undefined || aim.use !== "type"),
    );
    features.inHand =
      Number(request.inHand && (control.focused === true || control.fresh === true) && control.role === "textbox") *
      (control.focused ? 1 : 0.5);
    features.chrome = Number(isChrome(control) && !visits && !regions);
    features.outOfSight = Number(control.hidden === true || control.covered === true);
    features[fit > 0 ? "valueFits" : "valueMisfits"] = Math.abs(fit);
    features.soleHolder = Number(isDistinctive && holders.length === 1 && holders[0] === control);
    if (features.soleHolder) features.clash = 0;
  };
}
