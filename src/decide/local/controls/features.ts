import {
  hasPhrase,
  isGrave,
  keyOf,
  LIKENESS,
  type Match,
  means,
  REGION_NOUNS,
  type Term,
  type Word,
  wordsOf,
} from "../../../language/index.js";
import { type Control, cellsOf, inDialog, isChrome, isUsable } from "../../../page/index.js";
import { memoize, only } from "../../../util/index.js";
import { asIfSaid, type Evidence, type TermMatcher } from "./evidence.js";
import { completerFor } from "./main-button.js";
import type { Features } from "./model.js";
import { phrasingFor } from "./phrasing.js";
import { isCategory, isNeeded, placesOf, type Request } from "./request.js";
import { bareLabel } from "./traits.js";

/** The weight, against 1, of a word such as "file" that the page does not repeat. */
const UNSAID_CATEGORY = 0.25;

const isPlural = ({ text, singular }: Word): boolean => text !== singular;

/** Describes how each control explains, contradicts or says nothing of the words of one request. */
export function wordFeaturesFor(
  request: Request,
  matcher: TermMatcher,
  all: Evidence[],
): (evidence: Evidence) => Features {
  const { terms, parts, aim, pageIndex } = request;
  const termAt = (place: number): Term => terms[place] as Term;
  const needed = placesOf(terms, isNeeded);
  const opening = parts.indexOf("opening");
  const verb = parts.indexOf("verb");
  const objects = needed.filter((place) => place !== verb);
  const particulars = objects.filter((place) => parts[place] !== "kind");
  const unplaced = needed.filter((place) => !termAt(place).placing);
  // In "the issue about the lease", the name comes after the kind.
  const isOnlyKind = verb < 0 && aim.use !== "type" && unplaced.every((place) => parts[place] === "kind");
  const named = needed.filter((place) => ["place", "owner", "means"].includes(parts[place] ?? ""));
  const leading = isOnlyKind && named.length > 0 && (unplaced.length > 0 || !request.roles) ? named : unplaced;
  const verbWord = terms[verb]?.word;
  const presses = aim.use === "press" || aim.use === "point";
  const quotation = terms.find((term) => term.exact?.quoted)?.exact?.quoted;
  const completes = completerFor(request, matcher);
  const phrasingOf = phrasingFor(request, matcher);
  const controls = all.filter(({ control }) => control.role !== "text");
  const isInRecord = terms.map((_, at) => controls.some(({ record }) => matcher.match(record).found[at] === 1));
  const isOnAnyControl = terms.map((_, at) => controls.some(({ near }) => near[at] !== 0));

  const phrase = terms
    .slice(needed[0], (needed.at(-1) ?? 0) + 1)
    .map(({ word }) => word.text)
    .join(" ");
  const said = ` ${keyOf(aim.text)} `;
  /** The names that the step has word for word. */
  const spelt = [...new Set(controls.map(({ name }) => keyOf(name)))].filter((key) => key && said.includes(` ${key} `));
  /** The words of the step that a control of this record has in its own name, and that its text lacks. */
  const isSaidBy = memoize((record) =>
    needed.filter(
      (place) =>
        !isCategory(terms[place]) &&
        controls.some(
          (one) =>
            one.record === record &&
            one.own[place] !== 0 &&
            one.label.cover > LIKENESS.part &&
            one.control.role !== "checkbox" &&
            matcher.match(record).found[place] === 0,
        ),
    ),
  );

  const isSole = ({ id, label, href }: Control): boolean =>
    controls.every(
      ({ control }) =>
        control.id === id || control.label !== label || !isUsable(control) || (href && control.href === href),
    );

  const naming = objects.filter((place) => isInRecord[place] && !isCategory(terms[place]));
  const hasNames = (record: string | undefined): boolean =>
    naming.every((place) => matcher.match(record).found[place] === 1);
  /** The one record that has every name in the step. */
  const namedRecord =
    naming.length > 0 ? only([...new Set(controls.map(({ record }) => record).filter(hasNames))]) : undefined;

  /** The mean level over some terms. A category noun that is absent here counts for little. */
  function mean(levels: number[], places: number[]): number {
    const weightOf = (place: number): number =>
      levels[place] === 0 && isCategory(termAt(place)) && places.length > 1
        ? UNSAID_CATEGORY
        : termAt(place).word.weight;
    const total = places.reduce((sum, place) => sum + weightOf(place), 0);
    return total && places.reduce((sum, place) => sum + (levels[place] as number) * weightOf(place), 0) / total;
  }

  function isExact(label: string, places: number[]): boolean {
    const said = wordsOf(label).filter((word) => word.weight > 0);
    return (
      said.length > 0 &&
      said.length === places.length &&
      said.every(({ text }, at) => text === terms[places[at] as number]?.word.text)
    );
  }

  /** It opens the one record that the request names. "The paid invoices" and "the menu for X" name none. */
  function opensRow({ control, label, record, subject }: Evidence): boolean {
    if (!presses || verbWord || record === undefined || (opening >= 0 && !request.visits)) return false;
    const isAskedFor = request.visits && label.cover === 1 && label.found[opening] === 1;
    if (pageIndex.openerOf(control) !== control && !isAskedFor) return false;
    if (request.ordinal || needed.length === 0) return !isChrome(control);
    const inText = matcher.match(record).found;
    const isMore = (place: number): boolean =>
      inText[place] !== 1 &&
      (termAt(place).word.text === "menu" ||
        ((place === leading.at(-1) || isCategory(termAt(place))) && isPlural(termAt(place).word)));
    return !needed.some(isMore) && needed.some((place) => subject[place] !== 0 && !isCategory(termAt(place)));
  }

  /** The cell of the control's record that the request names best. */
  function namedCell({ record }: Evidence): Match | undefined {
    const cells = cellsOf(record).map(matcher.match);
    const having = cells.filter(({ found }) => objects.some((place) => (found[place] as number) >= LIKENESS.stem));
    return having.sort((first, second) => second.cover - first.cover)[0];
  }

  const spareWords = ({ spare }: Match): Word[] =>
    spare.filter((word) => word.text === "all" || (word.weight === 1 && !word.numeric && !REGION_NOUNS.has(word.text)));

  function isNamedAs(control: Control, name: string): Features {
    return {
      "+quoted label": keyOf(name) !== "" && keyOf(name) === keyOf(quotation ?? aim.text),
      "+label is the step": isExact(name, needed) || isExact(bareLabel(name), needed),
      "+label is the head":
        isExact(name, leading) ||
        isExact(
          name,
          leading.filter((at) => !isCategory(terms[at])),
        ),
      "+label as spelt":
        /\p{Lu}/u.test(name) && aim.text.slice(presses ? 1 : 0).includes(name) && hasPhrase(aim.text, name),
      // People call a control by any kind: a button that opens a list is "the Object menu".
      "+label and a kind":
        leading.length > 1 &&
        REGION_NOUNS.has(termAt(leading.at(-1) as number).word.text) &&
        isExact(name, leading.slice(0, -1)),
      "+step within label": needed.length > 2 && hasPhrase(name, phrase),
      "-by alias": control.aliases?.includes(name) && matcher.match(control.label).cover === 0,
      "-by cell": name !== control.label && name !== bareLabel(control.label) && !control.aliases?.includes(name),
      icon: control.guessed === "icon" || !/\p{L}/u.test(control.label),
      "named by place": control.guessed === "position",
    };
  }

  /** A form's main button stands in for the verb only when no button beside it says the verb outright. */
  const standsIn = ({ control: { form }, own }: Evidence): boolean =>
    (own[verb] ?? 0) >= LIKENESS.synonym ||
    !controls.some(
      ({ control, label, anywhere }) =>
        control.role === "button" &&
        isUsable(control) &&
        (control.form ?? form) === form &&
        (label.found[verb] === 1 || (label.found[verb] !== 0 && label.cover >= LIKENESS.synonym)) &&
        objects.every((place) => anywhere[place] !== 0),
    );

  return (seen) => {
    const completing = completes(seen.control) && standsIn(seen);
    const evidence = completing ? asIfSaid(seen, [verb]) : seen;
    const { control, name, label, record, own, subject, near, anywhere } = evidence;
    const opens = opensRow(evidence);
    const spare = spareWords(label);
    // Of what the verb acts on: `lost` is nowhere in sight, `telling` is the part of that which names something, and
    // `distant` is not on the control, its record or its dialog.
    const lost = objects.filter((place) => anywhere[place] === 0);
    const telling = lost.filter((place) => !isCategory(termAt(place)) && termAt(place).word.weight === 1);
    const distant = objects.filter((place) => subject[place] === 0);
    const cell = distant.length < objects.length ? namedCell(evidence) : undefined;
    const [firstWord] = wordsOf(control.label);
    const verbLevel = own[verb] ?? 0;
    const isPart = ({ cover, found }: Match): boolean =>
      cover >= LIKENESS.plural && objects.some((place) => found[place] !== 0 && own[place] === 0);
    const isNamed = needed.length === 0 || needed.some((place) => near[place] !== 0);
    const isWhole = isNamed && label.cover > 0 && spare.length === 0;
    const isHeadOwn = (verb < 0 ? leading : [verb]).every(
      (place) => own[place] !== 0 || (isCategory(terms[place]) && leading.length > 1),
    );
    const isGraveLabel = firstWord !== undefined && isGrave(firstWord);

    const features: Features = {
      "+head": mean(own, verb < 0 ? leading : [verb]),
      "+head nearby": mean(near, leading),
      "+explained": needed.length === 0 ? 1 : mean(anywhere, needed),
      "+head at hand": mean(subject, needed),
      "-weakest word":
        1 -
        Math.min(
          1,
          ...needed
            .filter((place) => !isCategory(terms[place]) && termAt(place).word.weight === 1)
            .map((place) => anywhere[place] as number),
        ),
      "-verb unsaid": verb >= 0 && 1 - verbLevel,
      // To open a record is not to restore it, though it may be the way there.
      "-only the object":
        verb >= 0 &&
        verbLevel === 0 &&
        record !== undefined &&
        !request.roles &&
        pageIndex.openerOf(control) === control,
      "+all explained": telling.length === 0 && (verb < 0 || verbLevel > 0),
      "+says it all":
        isWhole && needed.length > 0 && needed.every((place) => own[place] !== 0 || termAt(place).word.weight < 1),
      "+rest is around it": isWhole && isHeadOwn && lost.length === 0,
      "+rest is only kinds": isWhole && isHeadOwn && telling.length === 0,
      "+head is whole label": isWhole && isHeadOwn,
      // Where no other control is called so, the rest of the step has nothing to tell apart.
      "+sole of its name": isWhole && isHeadOwn && record === undefined && isSole(control),
      "+sole record":
        record !== undefined &&
        record === namedRecord &&
        telling.length === 0 &&
        (verb < 0 ? !presses || opens || isHeadOwn : verbLevel > 0),
      "+in label": mean(label.found, needed),
      "+label covered": isNamed && label.cover,
      "+whole label": isNamed && label.cover >= LIKENESS.synonym,
      "-nothing found": needed.length > 0 && needed.every((place) => near[place] === 0),
      // A hit called "Task #4: Renew the lease" is "the ticket about the lease", whatever else is called Tickets.
      "+all but the kind":
        needed.some((place) => parts[place] === "kind" && own[place] === 0) &&
        (verb < 0 || verbLevel > 0) &&
        particulars.length > 0 &&
        (particulars.length > 1 || termAt(particulars[0] as number).exact !== undefined) &&
        particulars.every((place) => label.found[place] === 1),
      "-only the kind":
        control.expanded === undefined &&
        needed.some((place) => label.found[place] !== 0) &&
        needed.every((place) => (label.found[place] === 0) !== (parts[place] === "kind")) &&
        needed.some((place) => parts[place] !== "kind" && place !== verb),
      // "Text File in the Launcher" is not the Launcher button.
      "-only the place":
        unplaced.length > 0 &&
        presses &&
        !isOnlyKind &&
        needed.some(
          (place) =>
            termAt(place).placing && parts[place] !== "purpose" && parts[place] !== "means" && label.found[place] !== 0,
        ) &&
        unplaced.every((place) => label.found[place] === 0 && (own[place] as number) < LIKENESS.stem),
      "-not the way in":
        request.visits &&
        control.expanded === undefined &&
        record !== undefined &&
        ![control, undefined].includes(pageIndex.openerOf(control)) &&
        !opens &&
        (label.cover < 1 || distant.length + lost.length < objects.filter((place) => own[place] === 0).length),
      "+object at hand": verb >= 0 && objects.length > 0 && distant.length === 0,
      "+whole section": [control.section, pageIndex.captionOf(control), ...(control.outerSections ?? [])]
        .map(matcher.match)
        .some(isPart),
      "+whole column": (!presses || verb >= 0) && matcher.match(control.column).cover >= LIKENESS.plural,
      "+whole value": !presses && matcher.match(control.value).cover >= LIKENESS.plural,
      "+whole cell": cell !== undefined && cell.cover >= LIKENESS.plural,
      "+opens row": opens,
      "+opens as told": opens && label.found[opening] === 1 && label.cover === 1,
      "+only the verb":
        isWhole &&
        verbLevel >= LIKENESS.synonym &&
        record === undefined &&
        telling.length === 1 &&
        verbWord !== undefined &&
        !isGrave(verbWord),
      // "Reject the expense", on a page with one Reject and no word of expenses.
      "+bare verb":
        isWhole &&
        verbLevel === 1 &&
        record === undefined &&
        lost.length > 0 &&
        lost.every((place) => termAt(place).kind === "plain" && !isOnAnyControl[place]) &&
        telling.length < 2 &&
        isSole(control),
      "+completes": completing,
      "+answers dialog":
        verbWord !== undefined &&
        verbLevel > 0 &&
        means(verbWord, "confirm", "close", "cancel") &&
        inDialog(control, pageIndex.page),
      undescribed: needed.length === 0,
      // A box is labelled by a whole sentence, which nobody repeats.
      "-spare words": control.role !== "checkbox" && Math.min(spare.length, 3) / 3,
      "-spare word": spare.length > 0,
      "+long label": spare.length > 3 && mean(label.found, needed),
      "-lost words": Math.min(telling.length, 3) / 3,
      "-neighbour says it": record !== undefined && isSaidBy(record).some((place) => own[place] === 0),
      "-inside a longer label":
        spelt.some((longer) => longer !== keyOf(name) && hasPhrase(longer, name)) && spelt.includes(keyOf(name)),
      "+label in order": spelt.includes(keyOf(name)) && Math.min(wordsOf(name).length, 3) / 3,
      "-other row": record !== undefined && telling.some((place) => isInRecord[place]),
      "-row unnamed":
        record !== undefined &&
        objects.length > 0 &&
        label.cover < 1 &&
        objects.every((place) => matcher.match(record).found[place] === 0),
      "-row clash": telling.length > 0 && cell !== undefined && cell.spare.length > 0,
      "-clash": spare.length > 0 && telling.length > 0,
      "-other object": verbWord !== undefined && spare.length > 0 && distant.length > 0 && record === undefined,
      "-other action": firstWord?.action === true && spare.includes(firstWord) && !opens,
      "-grave and unsaid": isGraveLabel && spare.includes(firstWord),
      "-grave on unknown thing": verbWord !== undefined && isGrave(verbWord) && telling.length > 0,
      "-acts instead of showing":
        request.visits && firstWord?.action === true && !opens && label.cover < LIKENESS.synonym,
      ...isNamedAs(control, name),
      ...phrasingOf(evidence),
    };
    for (const word of label.cover > 0 ? spare.slice(0, 3) : []) features[`unasked: ${word.singular}`] = 1;
    return features;
  };
}
