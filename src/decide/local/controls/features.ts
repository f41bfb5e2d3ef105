import {
  isGrave,
  keyOf,
  LIGHT_VERBS,
  LIKENESS,
  type Match,
  means,
  REGION_NOUNS,
  type Term,
  type Word,
  wordsOf,
} from "../../../language/index.js";
import { type Control, cellsOf, destination, inDialog, isChrome } from "../../../page/index.js";
import type { Evidence, TermMatcher } from "./evidence.js";
import { fitnessFor } from "./fitness.js";
import { completerFor } from "./main-button.js";
import { isCategory, isNeeded, placesOf, type Request } from "./request.js";
import { bareLabel } from "./traits.js";
import { type Features, noFeatures } from "./weights.js";

/** The weight, against 1, of a word such as "file" that the page does not repeat. */
const UNSAID_CATEGORY = 0.25;

const NEARLY_EXACT = 0.7;

const isPlural = ({ text, singular }: Word): boolean => text !== singular;

/** Describes each control's fit to one request, in the terms that the weights price. */
export function describerFor(request: Request, matcher: TermMatcher): (evidence: Evidence) => Features {
  const { terms, aim, pageIndex } = request;
  const termAt = (place: number): Term => terms[place] as Term;
  const needed = placesOf(terms, isNeeded);
  const asides = placesOf(terms, (term) => term.kind === "aside");
  const [verb] = placesOf(terms, (term) => term.kind === "verb");
  const objects = needed.filter((place) => place !== verb);
  const leading = needed.filter((place) => !termAt(place).placing);
  const head = verb === undefined ? leading : [verb];
  const verbWord = terms[verb ?? -1]?.word;
  const presses = aim.use === "press" || aim.use === "point";
  const quotation = terms.find((term) => term.exact?.quoted)?.exact?.quoted;
  const spoken = [needed, leading].map((places) => places.map((place) => termAt(place).word.text).join(" "));
  const isMild = verbWord !== undefined && !isGrave(verbWord);
  // "The repository's settings" and "the Budget file" without the word that only says what kind of thing it is.
  const kinds = needed.filter((place) => isCategory(termAt(place)) && !isCategory(terms[place - 1]));
  const shortened = kinds.map((kind) =>
    needed.flatMap((place) => (place === kind ? [] : termAt(place).word.text)).join(" "),
  );
  const completes = completerFor(request, matcher);
  const addFitness = fitnessFor(request);

  /** The mean level over some terms. A category noun that is absent here counts for little. */
  function mean(levels: number[], places: number[]): number {
    const weightOf = (place: number): number =>
      levels[place] === 0 && isCategory(termAt(place)) && places.length > 1 && !isCategory(terms[place + 1])
        ? UNSAID_CATEGORY
        : termAt(place).word.weight;
    const total = places.reduce((sum, place) => sum + weightOf(place), 0);
    return total === 0
      ? 0
      : places.reduce((sum, place) => sum + (levels[place] as number) * weightOf(place), 0) / total;
  }

  function isExact(label: string): boolean {
    if (keyOf(label) === keyOf(quotation ?? aim.text)) return keyOf(label) !== "";
    const said = wordsOf(label).filter((word) => word.weight > 0);
    return said.length > 0 && spoken.includes(said.map((word) => word.text).join(" "));
  }

  /** The label, or the last part of a label that is a path, is the request but for a category noun. */
  const isNearlyExact = (label: string): boolean =>
    !verbWord &&
    [label, label.split("/").at(-1) ?? ""].some((name) => keyOf(name) !== "" && shortened.includes(keyOf(name)));

  /** It opens the one record that the request names. "The paid invoices" and "the menu for X" name none. */
  function opensRow({ control, label, record, subject }: Evidence): boolean {
    if (!presses || verbWord || record === undefined || LIGHT_VERBS.has(terms[0]?.word.text ?? "")) return false;
    const isAskedFor = request.visits && label.cover === 1 && label.found[asides[0] ?? -1] === 1;
    if (pageIndex.openerOf(control) !== control && !isAskedFor) return false;
    if (request.ordinal !== undefined || needed.length === 0) return !isChrome(control);
    const inText = matcher.match(record).found;
    const isMore = (place: number): boolean =>
      inText[place] !== 1 &&
      (termAt(place).word.text === "menu" ||
        ((place === leading.at(-1) || isCategory(termAt(place))) && isPlural(termAt(place).word)));
    return (
      !needed.some(isMore) &&
      needed.some((place) => (subject[place] as number) >= LIKENESS.synonym && !isCategory(termAt(place)))
    );
  }

  /** A field or checkbox with no name of its own goes by its row, column or legend. */
  function goesByPlace({ control, record, own }: Evidence): boolean {
    if (presses) return control.role === "checkbox" && !request.visits && needed.some((place) => own[place] !== 0);
    return record !== undefined || control.label === "" || control.guessed !== undefined;
  }

  /** The cell of the control's record that the request names best. */
  function namedCell({ record }: Evidence): Match | undefined {
    const cells = cellsOf(record).map(matcher.match);
    const named = cells.filter(({ found }) => objects.some((place) => (found[place] as number) >= LIKENESS.stem));
    return named.sort((first, second) => second.cover - first.cover)[0];
  }

  /** The words of a label that tell against it. Markup does not, nor does the one word on a form's main button. */
  function spareWords({ guessed }: Control, { spare }: Match, completing: boolean): Word[] {
    if (guessed === "icon" || (completing && spare.length === 1)) return [];
    return spare.filter(
      (word) => word.text === "all" || (word.weight === 1 && !word.numeric && !REGION_NOUNS.has(word.text)),
    );
  }

  return (evidence) => {
    const { control, label, record, own, subject, near, anywhere } = evidence;
    const features = noFeatures();
    const opens = opensRow(evidence);
    const completing = completes(control);
    const spare = spareWords(control, label, completing);
    // People call a dialog what they like, and there is only the one to answer.
    const answersDialog =
      verbWord !== undefined &&
      spare.length === 0 &&
      (means(verbWord, "confirm") || (means(verbWord, "close", "cancel") && inDialog(control, pageIndex.page)));
    // Of what the verb acts on: `lost` is nowhere in sight, `telling` is the part of that which names something, and
    // `distant` is not on the control, its record or its dialog.
    const lost = objects.filter((place) => anywhere[place] === 0 && !(answersDialog && termAt(place).kind === "plain"));
    const telling = lost.filter((place) => !isCategory(termAt(place)) && termAt(place).word.weight === 1);
    const distant = objects.filter((place) => subject[place] === 0);
    const cell = distant.length < objects.length ? namedCell(evidence) : undefined;
    const isNamed = needed.some((place) => near[place] !== 0);
    const [firstWord] = wordsOf(control.label);
    const verbLevel = own[verb ?? -1] ?? 0;
    const byPlace = opens ? mean(anywhere, head) : goesByPlace(evidence) ? mean(near, head) : 0;
    const isAskedFor = opens && label.found[asides[0] ?? -1] === 1 && label.cover === 1;
    const isSentence = control.role === "checkbox" && (!verbWord || means(verbWord, "accept", "confirm", "enable"));

    // Each feature is explained in weights.ts.
    features.head = Math.max(Number(isAskedFor), mean(own, head), byPlace * LIKENESS.synonym);
    features.labelCover = isNamed ? label.cover : 0;
    features.explained = needed.length === 0 ? 1 : mean(anywhere, needed);
    features.inLabel = isAskedFor ? 1 : mean(label.found, needed);
    features.inSubject = Number(verb !== undefined && objects.length > 0 && distant.length === 0);
    features.wholeSection = Number(
      matcher.match(control.section).cover === 1 &&
        needed.some((place) => termAt(place).placing && matcher.match(control.section).found[place] === 1),
    );
    features.exactLabel = Number(
      telling.length === 0 &&
        (isAskedFor || isExact(control.label) || (!/^\d/.test(control.label) && isExact(bareLabel(control.label)))),
    );
    if (!features.exactLabel && isNearlyExact(control.label)) features.exactLabel = NEARLY_EXACT;
    features.asideInLabel = Number(
      isNamed && asides.some((place) => (label.found[place] as number) >= LIKENESS.plural),
    );
    features.wholeCell = Number(cell !== undefined && cell.cover >= LIKENESS.plural);
    features.opensRow = Number(opens && label.cover < LIKENESS.part);
    features.completes = Number(completing && features.head < LIKENESS.synonym);
    features.undescribed = Number(needed.length === 0);
    features.namedLink = Number(
      !verbWord &&
        control.role === "link" &&
        destination(control) !== undefined &&
        spare.length === 0 &&
        features.inLabel > 0,
    );

    // What follows tells against the control.
    features.extraWords = opens || isSentence || needed.length === 0 ? 0 : Math.min(spare.length, 2) / 2;
    features.lostWords = Math.min(telling.length, 2) / 2;
    features.lostCategory = Number(lost.length > telling.length);
    features.lostName = Number(lost.some((place) => termAt(place).kind === "name"));
    features.otherRow = Number(
      record !== undefined &&
        distant.length === objects.length &&
        telling.length > 0 &&
        features.inLabel < 1 &&
        control.context !== undefined,
    );
    features.rowClash = Number(telling.length > 0 && cell !== undefined && cell.spare.length > 0);
    features.clash = Number(spare.length > 0 && (opens ? telling : lost).length > 0);
    features.otherObject = Number(
      verbWord !== undefined && spare.length > 0 && distant.length > 0 && record === undefined,
    );
    features.looseVerb = Number(verbLevel > 0 && verbLevel <= LIKENESS.related && !completing && distant.length > 0);
    features.bareVerb = Number(
      verbLevel >= LIKENESS.synonym && label.spare.length === 0 && telling.length === 1 && !control.context && isMild,
    );
    features.lostVerb = Number(verb !== undefined && verbLevel === 0 && !completing);
    features.otherAction = Number(
      aim.use === "press" &&
        needed.length > 0 &&
        !completing &&
        !opens &&
        firstWord?.action === true &&
        spare.includes(firstWord) &&
        !(verbLevel === 1 && means(firstWord, "add", "send")),
    );
    addFitness(features, evidence);
    return features;
  };
}
