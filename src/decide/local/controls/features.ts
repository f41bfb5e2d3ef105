import type { Control } from "../../../task/index.js";
import { CATEGORY_NOUNS, LIGHT_VERBS } from "../language/grammar.js";
import { LIKENESS } from "../language/likeness.js";
import type { Match, Term } from "../language/terms.js";
import { keyOf, means, wordsOf } from "../language/words.js";
import type { Evidence, Witness } from "./evidence.js";
import { completerFor } from "./main-button.js";
import { isNeeded, type Request } from "./request.js";
import { rowKey, type Scene } from "./scene.js";
import { inDialog, inRow, isChrome, regionKind, roleFit, withoutCount } from "./traits.js";
import { valueFit } from "./values.js";
import { type Features, noFeatures } from "./weights.js";

const mean = (levels: number[], places: number[]): number =>
  places.length === 0 ? 0 : places.reduce((sum, place) => sum + (levels[place] as number), 0) / places.length;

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
  const isDistinctive = wordsOf(aim.value ?? "").some((word) => !word.numeric && word.text.length > 3);
  const completes = completerFor(request, scene, witness);
  const presses = aim.use === "press" || aim.use === "point";
  const fields = presses ? [] : scene.page.controls;
  const holders = fields.filter((control) => control.options && valueFit(aim, control) === 1).length;
  const rivals = fields.filter((control) => roleFit(aim.use, control) === 1 && !control.covered).length;

  function isExact(label: string): boolean {
    if (quotation !== undefined && keyOf(quotation) === keyOf(label)) return true;
    const said = wordsOf(label).filter((word) => word.weight > 0);
    return keyOf(label) === wholeKey || (said.length > 0 && spoken.includes(said.map((word) => word.text).join(" ")));
  }

  function opensRow({ control, near }: Evidence): boolean {
    if (!presses) return false;
    if (verbWord || scene.openers.get(rowKey(control) ?? "") !== control) return false;
    if (needed.some((place) => near[place] === 0 && terms[place]?.word.singular !== terms[place]?.word.text))
      return false;
    if (
      LIGHT_VERBS.has(terms[0]?.word.text ?? "") ||
      needed.some((place) => near[place] === 0 && terms[place]?.word.text === "menu")
    )
      return false;
    return (
      needed.some((place) => near[place] !== 0) ||
      ((request.ordinal !== undefined || needed.length === 0) && !isChrome(control))
    );
  }

  /** A field or checkbox with no name of its own goes by its row, column or legend. */
  function goesByPlace(control: Control): boolean {
    return !presses && (inRow(control) || control.label === "" || !!control.guessed);
  }

  /** The cell of the control's row that the request names best. */
  function namedCell(control: Control): Match | undefined {
    if (!inRow(control)) return undefined;
    const cells = (control.context ?? "").split(" | ").map(witness.match);
    const named = cells.filter(({ found }) => objects.some((place) => (found[place] as number) >= LIKENESS.stem));
    return named.sort((first, second) => second.cover - first.cover)[0];
  }

  return (evidence) => {
    const { control, label, own, near, anywhere } = evidence;
    const features = noFeatures();
    const opens = opensRow(evidence);
    const completing = completes(control);
    const spare = (completing && label.spare.length === 1 ? [] : label.spare).filter(
      (word) => (word.weight === 1 && !word.numeric) || word.text === "all",
    );
    // People call a dialog what they like, and there is only the one to close.
    const closesDialog =
      verbWord !== undefined && means(verbWord, "close") && inDialog(control, scene.page) && spare.length === 0;
    const lost = closesDialog ? [] : objects.filter((place) => anywhere[place] === 0);
    const distant = objects.filter((place) => near[place] === 0);
    const telling = lost.filter(
      (place) => !CATEGORY_NOUNS.has(terms[place]?.word.singular ?? "") || terms[place]?.kind === "name",
    );
    const cell = distant.length < objects.length ? namedCell(control) : undefined;
    const [firstWord] = wordsOf(control.label);
    const marksRow = control.role === "checkbox" && !request.visits && needed.some((place) => own[place] !== 0);
    const byPlace = opens || marksRow || goesByPlace(control);

    features.head = Math.max(mean(own, head), byPlace ? mean(opens ? anywhere : near, head) * LIKENESS.synonym : 0);
    const isNamed = needed.some((place) => near[place] !== 0);
    features.labelCover = isNamed ? label.cover : 0;
    features.explained = needed.length === 0 ? 1 : mean(anywhere, needed);
    features.inLabel = mean(label.found, needed);
    features.exactLabel = Number(isExact(withoutCount(control.label)));
    features.asideInLabel = Number(
      isNamed && asides.some((place) => (label.found[place] as number) >= LIKENESS.plural),
    );
    features.wholeCell = Number(cell !== undefined && cell.cover >= LIKENESS.plural);
    features.opensRow = Number(opens && label.cover < LIKENESS.part);
    features.completes = Number(completing && features.head < LIKENESS.synonym);
    features.undescribed = Number(needed.length === 0);
    features.lostWords = Math.min(telling.length, 2) / 2;
    features.lostCategory = Number(lost.length > telling.length);
    features.lostName = Number(lost.some((place) => terms[place]?.kind === "name"));
    features.otherRow = Number(inRow(control) && distant.length === objects.length && telling.length > 0);
    features.rowClash = Number(telling.length > 0 && cell !== undefined && cell.spare.length > 0);
    features.clash = Number(spare.length > 0 && lost.length > 0);
    features.otherObject = Number(verbWord !== undefined && spare.length > 0 && distant.length > 0 && !inRow(control));
    features.lostVerb = Number(verb !== undefined && near[verb] === 0 && !completing);
    features.otherAction = Number(
      aim.use === "press" &&
        !completing &&
        !opens &&
        firstWord?.action === true &&
        firstWord.weight === 1 &&
        label.spare.includes(firstWord),
    );
    features.awkwardRole =
      request.visits && (control.role === "radio" || control.role === "checkbox") ? 1 : 1 - roleFit(aim.use, control);
    features.extraWords = opens || control.role === "checkbox" ? 0 : Math.min(spare.length, 2) / 2;
    if (request.roles) features[request.roles.includes(control.role) ? "namedRole" : "otherRole"] = 1;
    if (request.regions) {
      features[request.regions.includes(regionKind(control.region)) ? "namedRegion" : "otherRegion"] = 1;
    }
    features.onlyOne = Number(!presses && rivals === 1 && !features.awkwardRole);
    features.chrome = Number(isChrome(control) && !request.visits && !request.regions);
    features.outOfSight = Number(control.hidden === true || control.covered === true);
    const fit = valueFit(aim, control);
    features[fit > 0 ? "valueFits" : "valueMisfits"] = Math.abs(fit);
    features.soleHolder = Number(fit === 1 && isDistinctive && holders === 1);
    return features;
  };
}
