import type { Control } from "../../../task/index.js";
import { LIKENESS } from "../language/likeness.js";
import type { Term } from "../language/terms.js";
import { keyOf, means, wordsOf } from "../language/words.js";
import type { Evidence, Witness } from "./evidence.js";
import { isNeeded, type Request } from "./request.js";
import { rowKey, type Scene } from "./scene.js";
import { inDialog, inRow, isChrome, regionKind, roleFit, withoutCount } from "./traits.js";
import { valueFit } from "./values.js";
import { type Features, noFeatures } from "./weights.js";

/** The verbs that a form's or dialog's main button answers to, whatever it is called. */
const COMPLETING = ["submit", "confirm", "save", "continue", "finish", "apply"];
const DECLINING = ["cancel", "close", "reject", "back", "previous", "reset"];

const mean = (levels: number[], places: number[]): number =>
  places.length === 0 ? 0 : places.reduce((sum, place) => sum + (levels[place] as number), 0) / places.length;

export const declines = (control: Control): boolean =>
  wordsOf(control.label).some((word) => means(word, ...DECLINING) || word.text === "no" || word.text === "not");

/** Describes each control's fit to one request, in the terms that the weights price. */
export function describerFor(request: Request, scene: Scene, witness: Witness): (evidence: Evidence) => Features {
  const { terms, aim } = request;
  const placesOf = (test: (term: Term) => boolean): number[] => terms.flatMap((term, at) => (test(term) ? [at] : []));
  const needed = placesOf(isNeeded);
  const asides = placesOf((term) => term.kind === "aside");
  const [verb] = placesOf((term) => term.kind === "verb");
  const objects = needed.filter((place) => place !== verb);
  const leading = needed.filter((place) => !terms[place]?.placing);
  const head = verb === undefined ? leading : [verb];
  const verbWord = terms[verb ?? -1]?.word;
  const quotation = terms.find((term) => term.exact?.quoted)?.exact?.quoted;
  const spoken = [needed, leading].map((places) => places.map((place) => terms[place]?.word.text).join(" "));
  const wholeKey = keyOf(aim.text);
  const typedForms = scene.typedForms.size;
  const rivals = scene.page.controls.filter((control) => roleFit(aim.use, control) === 1 && !control.covered).length;

  function isExact(label: string): boolean {
    if (quotation !== undefined && keyOf(quotation) === keyOf(label)) return true;
    const said = wordsOf(label).filter((word) => word.weight > 0);
    return keyOf(label) === wholeKey || (said.length > 0 && spoken.includes(said.map((word) => word.text).join(" ")));
  }

  function completes(control: Control): boolean {
    if (!verbWord || !means(verbWord, ...COMPLETING) || control.role !== "button" || declines(control)) return false;
    if (inDialog(control, scene.page)) return control.submits !== undefined || means(verbWord, "confirm");
    if (!control.submits || means(verbWord, "save")) return false;
    return typedForms === 0 ? !isChrome(control) && !inRow(control) : scene.typedForms.has(control.form ?? "");
  }

  function opensRow({ control, near }: Evidence): boolean {
    if (aim.use !== "press" && aim.use !== "point") return false;
    if (verbWord || scene.openers.get(rowKey(control) ?? "") !== control) return false;
    return needed.length === 0 ? !isChrome(control) : needed.some((place) => (near[place] as number) > 0);
  }

  /** A field or checkbox with no name of its own goes by its row, column or legend. */
  function goesByPlace(control: Control): boolean {
    return aim.use !== "press" && aim.use !== "point" && (inRow(control) || control.label === "" || !!control.guessed);
  }

  function wholeCell({ context }: Control): boolean {
    if (!context || objects.length === 0) return false;
    return context.split(" | ").some((cell) => {
      const { cover, found } = witness.match(cell);
      return cover >= LIKENESS.plural && objects.some((place) => (found[place] as number) > 0);
    });
  }

  return (evidence) => {
    const { control, label, own, near, anywhere } = evidence;
    const features = noFeatures();
    const opens = opensRow(evidence);
    const completing = completes(control);
    const lost = objects.filter((place) => anywhere[place] === 0);
    const distant = objects.filter((place) => near[place] === 0);
    const rowWords = inRow(control) ? wordsOf(control.context ?? "") : [];
    const spare = label.spare.filter((word) => word.weight === 1 && !word.numeric);
    const [firstWord] = wordsOf(control.label);
    const byPlace = opens || goesByPlace(control);

    features.head = Math.max(mean(own, head), byPlace ? mean(near, head) * LIKENESS.synonym : 0);
    features.labelCover = label.cover;
    features.explained = needed.length === 0 ? 1 : mean(anywhere, needed);
    features.inLabel = mean(label.found, needed);
    features.exactLabel = Number(isExact(withoutCount(control.label)));
    features.asideInLabel = Number(asides.some((place) => (label.found[place] as number) >= LIKENESS.plural));
    features.wholeCell = Number(wholeCell(control));
    features.opensRow = Number(opens && label.cover < LIKENESS.part);
    features.completes = Number(completing && features.head < LIKENESS.synonym);
    features.undescribed = Number(needed.length === 0);
    features.lostWords = Math.min(lost.length, 3) / 3;
    features.lostName = Number(lost.some((place) => terms[place]?.kind === "name"));
    features.otherRow = Number(rowWords.length > 0 && distant.length === objects.length && lost.length > 0);
    features.clash = Number(spare.length > 0 && lost.length > 0);
    features.otherObject = Number(verbWord !== undefined && spare.length > 0 && distant.length > 0 && !inRow(control));
    features.lostVerb = Number(verb !== undefined && near[verb] === 0 && !completing);
    features.otherAction = Number(
      aim.use === "press" && !completing && !opens && firstWord?.action === true && label.spare.includes(firstWord),
    );
    features.awkwardRole = 1 - roleFit(aim.use, control);
    if (request.roles) features[request.roles.includes(control.role) ? "namedRole" : "otherRole"] = 1;
    if (request.regions) {
      features[request.regions.includes(regionKind(control.region)) ? "namedRegion" : "otherRegion"] = 1;
    }
    features.onlyOne = Number(aim.use !== "press" && aim.use !== "point" && rivals === 1 && !features.awkwardRole);
    features.chrome = Number(isChrome(control) && !request.visits && !request.regions);
    features.outOfSight = Number(control.hidden === true || control.covered === true);
    const fit = valueFit(aim, control);
    features[fit > 0 ? "valueFits" : "valueMisfits"] = Math.abs(fit);
    return features;
  };
}
