import {
  CATEGORY_NOUNS,
  canAct,
  DETERMINERS,
  GESTURES,
  INSTRUMENTS,
  LIGHT_VERBS,
  LIKENESS,
  LOOKS,
  likeness,
  means,
  ordinalOf,
  PLACING,
  REGION_NOUNS,
  RELATIONS,
  ROLE_NOUNS,
  ROW_NOUNS,
  SIDES,
  type Side,
  type TargetQuery,
  type Term,
  termsOf,
  UNSPACED_GESTURES,
  VAGUE_NOUNS,
  VISITS,
  type Word,
  wordsOf,
  yesOrNo,
} from "../../../language/index.js";
import type { Control, Role } from "../../../page/index.js";
import type { PageIndex } from "./page-index.js";

/**
 * The part that a word plays, as in "open (opening) the Budget (name) file (kind)", "click the pencil (head) for Bob
 * (owner) in settings (place)", "delete (verb) it with the bin (means) next to Edit (anchor)" and "press + to add a row
 * (purpose)". An `aside`, such as "button" or "left", describes the control, and a `filler` says nothing.
 */
export type Part =
  | "verb"
  | "opening"
  | "head"
  | "name"
  | "kind"
  | "place"
  | "owner"
  | "anchor"
  | "means"
  | "purpose"
  | "aside"
  | "filler";

/** The words after a preposition. */
export interface Qualifier {
  /** Where the control stands against what they name, if the preposition says. */
  relation?: Side | "beside" | "line";
  /** It came from a step's `within`, so a control that it does not hold for is ruled out. */
  binding: boolean;
  places: number[];
}

/** An aim's words, sorted by the part that each plays, and the page that it is asked of. */
export interface Request {
  aim: TargetQuery;
  pageIndex: PageIndex;
  terms: Term[];
  parts: Part[];
  qualifiers: Qualifier[];
  /** It asks to be shown something: "open", "go to". */
  visits: boolean;
  /** It speaks of a row as such: "the second result". */
  wantsRow: boolean;
  /** It asks for whichever field is being edited. */
  inHand: boolean;
  roles?: Role[];
  regions?: string[];
  sides: Side[];
  /** From 1, or from -1 at the end, and the term that says it. */
  ordinal?: { place: number; at: number };
}

/** What has just opened stands higher anyway. */
const JUST_SHOWN =
  / (that|which) (has )?(just )?(pops? up|popped up|opens|opened|appears|appeared|comes up|came up|slides out|slid out)\b/i;
const IN_HAND =
  /\b(being (edited|renamed)|that (has just )?(opened|appeared)|(open|focused|active|current|edit(ing)?)(?= (field|box|input)))\b/i;

export const isNeeded = (term: Term): boolean => term.kind !== "aside" && term.word.weight > 0;

export const isCategory = (term: Term | undefined): boolean =>
  term?.kind === "plain" && (term.classifies ?? CATEGORY_NOUNS.has(term.word.singular));

/** The places of the terms that pass a test. */
export const placesOf = (terms: Term[], test: (term: Term, at: number) => boolean): number[] =>
  terms.flatMap((term, at) => (test(term, at) ? [at] : []));

/** Any word is a verb before "the". Before a name, most are: "call Ann", but not "invoice Acme" or "Account Settings". */
function takesObject(term: Term, next: Term | undefined, { text }: TargetQuery): boolean {
  if (!next || DETERMINERS.has(next.word.text) || next.word.text === "it") return next !== undefined;
  const isNoun =
    isCategory(term) ||
    VAGUE_NOUNS.has(term.word.text) ||
    ROLE_NOUNS.has(term.word.text) ||
    ordinalOf(term.word) !== undefined;
  return next.kind !== "plain" && !isNoun && (canAct(term.word) || (next.kind === "name" && /^[a-z]/.test(text)));
}

/** Marks the words that open a clause: "click", "go to", or the action itself. */
function readOpening(request: Request): void {
  const { terms, parts } = request;
  const speaking = terms.filter((term) => term.word.weight > 0);
  const [opening, object] = speaking as [Term?, Term?];
  // To answer a dialog is to press the button that is named.
  const answers =
    request.pageIndex.page.dialog &&
    opening &&
    means(opening.word, "reply") &&
    object &&
    (object.kind !== "plain" || yesOrNo(object.word.text) !== undefined);
  const gesture = answers || GESTURES.has(opening?.word.text ?? "") ? speaking.shift() : undefined;
  if (gesture) gesture.kind = "aside";
  const [first] = speaking;
  if (!first || first.exact) return;
  const place = terms.indexOf(first);
  const isNoun = DETERMINERS.has(terms[place - 1]?.word.text ?? "");
  if (isNoun && !ROLE_NOUNS.has(terms[place + 1]?.word.text ?? "")) return;
  // "Run the report" may mean a Reports link, unless the page has a Run button.
  const isCommand = ({ label }: Control): boolean =>
    wordsOf(label).length === 1 && likeness(wordsOf(label)[0] as Word, first.word) >= LIKENESS.synonym;
  // Any link may be a file, so to download it is only to press it.
  const isLight =
    (LIGHT_VERBS.has(first.word.text) ||
      (first.word.text === "download" &&
        !request.pageIndex.page.controls.some(({ label }) =>
          wordsOf(label).some((word) => likeness(word, first.word) > 0),
        ))) &&
    (means(first.word, "filter", "sort") || !request.pageIndex.page.controls.some(isCommand));
  if (!gesture && speaking.length > 1 && (VISITS.has(first.word.text) || isLight)) {
    first.kind = "aside";
    parts[place] = "opening";
    request.visits = VISITS.has(first.word.text);
  } else if (first.word.action || (!gesture && takesObject(first, terms[place + 1], request.aim))) first.kind = "verb";
}

/** "The top row" counts rows, whereas "at the top" and "the top right corner" are parts of the screen. */
function countsPlaces(terms: Term[], at: number): boolean {
  const [{ word }, next] = terms.slice(at) as [Term, Term?];
  // In "sort oldest first", nothing is counted.
  if (!SIDES.has(word.text)) return at === 0 || next !== undefined || DETERMINERS.has(terms[at - 1]?.word.text ?? "");
  return next !== undefined && (isCategory(next) || VAGUE_NOUNS.has(next.word.text));
}

/** "The open menu", unlike "the open orders". */
const isOpenPart = (terms: Term[], at: number): boolean =>
  ["open", "pop up", "popup"].includes(terms[at]?.word.text ?? "") && REGION_NOUNS.has(terms[at + 1]?.word.text ?? "");

/** Marks the words that describe the target rather than name it. */
function readDescription(request: Request): void {
  const { terms } = request;
  for (const [at, term] of terms.entries()) {
    const { text, singular } = term.word;
    const isSide =
      SIDES.has(text) &&
      (!term.compound || term.compound.every(({ word }) => SIDES.has(word.text) || LOOKS.has(word.text)));
    if (term.kind !== "plain" || (term.compound && !isSide && !LOOKS.has(text) && !ROLE_NOUNS.has(text))) continue;
    // Where the page has a red one, "green" is a name.
    if (
      LOOKS.has(text) &&
      term.word.senses &&
      !request.roles &&
      !terms.slice(at).some(({ word }) => ROLE_NOUNS.has(word.text)) &&
      request.pageIndex.namesLooks()
    )
      continue;
    const place = request.ordinal === undefined && countsPlaces(terms, at) ? ordinalOf(term.word) : undefined;
    if (place !== undefined) request.ordinal = { place, at };
    else if (isSide) request.sides.push(SIDES.get(text) as Side);
    else if (ROLE_NOUNS.has(text)) request.roles ??= term.placing ? undefined : (ROLE_NOUNS.get(text) as Role[]);
    else if (text === "menu" && !term.placing && request.aim.use !== "choose") continue;
    else if (REGION_NOUNS.has(text)) request.regions = REGION_NOUNS.get(text);
    else if (!VAGUE_NOUNS.has(singular) && !LOOKS.has(text) && !isOpenPart(terms, at)) continue;
    request.wantsRow ||= ROW_NOUNS.has(singular) && !term.placing;
    term.kind = "aside";
  }
}

/** "To confirm" is a purpose, but "to Trash" and "to cart" are places. */
function isPurpose(terms: Term[], at: number): boolean {
  const [term, next] = terms.slice(at);
  if (term?.kind !== "plain" || term.word.weight === 0) return false;
  const takesOne = DETERMINERS.has(next?.word.text ?? "") || next?.word.text === "it";
  return takesOne || canAct(term.word) || VISITS.has(term.word.text);
}

/** Cuts the words into a head and the phrases that follow it, each begun by a preposition. */
function readPhrases(request: Request): (Part | undefined)[] {
  const { terms, parts, qualifiers } = request;
  let phrase: Part | undefined;
  let hasHead = false;
  return terms.map((term, at) => {
    const { text, weight } = term.word;
    const isWord = hasHead && !term.compound && term.kind === "plain";
    const isMeans = INSTRUMENTS.has(text) && (text !== "by" || GESTURES.has(terms[at + 1]?.word.stem ?? ""));
    const relation = RELATIONS.get(text);
    if (isWord && text === "to" && phrase !== "purpose" && isPurpose(terms, at + 1)) phrase = "purpose";
    else if (isWord && (relation || isMeans || PLACING.has(text) || text === "to")) {
      phrase = isMeans ? "means" : relation ? "anchor" : phrase === "purpose" ? phrase : "place";
      qualifiers.push({ relation, binding: text === "within", places: [] });
      if (weight > 0) term.kind = "aside";
    } else if (phrase && weight > 0) {
      if (GESTURES.has(term.word.stem) && phrase === "means") term.kind = "aside";
      else qualifiers.at(-1)?.places.push(at);
    }
    term.placing = phrase !== undefined;
    hasHead ||= weight > 0 && term.kind !== "aside" && parts[at] !== "opening";
    return phrase;
  });
}

/** In "the Sales workspace", the small word after a name says what kind of thing it is. */
function markClassifiers({ terms }: Request): void {
  for (const [at, term] of terms.entries()) {
    const start = terms.slice(0, at).findLastIndex(({ kind }) => kind !== "name" && kind !== "exact");
    const isLast = (terms[at + 1]?.word.weight ?? 0) === 0 || terms[at + 1]?.kind === "aside";
    const isNoun = term.kind === "plain" && term.word.weight === 1 && !term.compound && !term.word.numeric;
    if (isNoun && isLast && start < at - 1 && terms[start]?.word.text === "the") term.classifies = true;
    // In "the reports folder", the first of two such words is the name.
    else if (isNoun && isLast && isCategory(term) && isCategory(terms[at - 1]))
      (terms[at - 1] as Term).classifies = false;
  }
}

/** In "open the menu" or "click View", a word that is usually an aside is all that there is to go by. */
function promoteAside(request: Request): void {
  const { terms, parts } = request;
  if (request.ordinal || (request.roles && (request.regions || request.sides.length > 0)) || terms.some(isNeeded))
    return;
  const asides = terms.filter((term) => term.kind === "aside");
  const isOpening = GESTURES.has(asides[0]?.word.text ?? "") || parts.includes("opening");
  const naming = asides.slice(isOpening && request.aim.use === "press" ? 1 : 0);
  const isDescription = ({ word }: Term): boolean =>
    ROLE_NOUNS.has(word.text) || (request.roles !== undefined && LOOKS.has(word.text));
  const term = naming.length > 0 ? naming.find((one) => !isDescription(one)) : asides[0];
  if (!term) return;
  term.kind = "plain";
  if (REGION_NOUNS.has(term.word.text)) request.regions = undefined;
}

/** To open a ticket is to create one, and to order a table is to sort it. */
const plainly = (text: string): string =>
  text
    .replace(UNSPACED_GESTURES, "")
    .replace(JUST_SHOWN, "")
    .replace(/^open (?=an? )/i, "create ")
    .replace(/^order (?=(.* )?by )/i, "sort ") || text;

function partOf(term: Term, phrase: Part | undefined): Part {
  if (term.word.weight === 0) return "filler";
  if (term.kind === "aside" || term.kind === "verb") return term.kind;
  if (phrase && phrase !== "place") return phrase;
  if (isCategory(term)) return "kind";
  if (term.kind === "plain") return phrase ?? "head";
  return phrase ? "owner" : "name";
}

export function readRequest(aim: TargetQuery, pageIndex: PageIndex): Request {
  const inHand = aim.use === "type" && IN_HAND.test(aim.text);
  const terms = termsOf(inHand ? aim.text.replace(IN_HAND, "") : plainly(aim.text));
  const request: Request = {
    aim,
    pageIndex,
    terms,
    parts: [],
    qualifiers: [],
    visits: false,
    wantsRow: false,
    inHand,
    sides: [],
  };
  // A link may be called just "About".
  const isAllSmall = terms.every(
    ({ word }) =>
      word.weight === 0 ||
      GESTURES.has(word.text) ||
      VISITS.has(word.text) ||
      ROLE_NOUNS.has(word.text) ||
      VAGUE_NOUNS.has(word.text),
  );
  for (const term of isAllSmall ? terms : []) if (term.kind === "name") term.word = { ...term.word, weight: 1 };
  if (aim.use === "press") readOpening(request);
  const phrases = readPhrases(request);
  readDescription(request);
  markClassifiers(request);
  promoteAside(request);
  for (const qualifier of request.qualifiers) {
    qualifier.places = qualifier.places.filter((at) => isNeeded(terms[at] as Term));
    // "On the left of the screen" names nothing to stand beside.
    const { relation, places } = qualifier;
    if (relation && relation !== "beside" && relation !== "line" && places.length === 0) request.sides.push(relation);
  }
  // In "open the user carla", the word after the kind of thing is its name, capital or no.
  const [kind, last] = terms.slice(-2);
  const isUnknown = last?.kind === "plain" && last.word.weight === 1 && !last.word.senses && !isCategory(last);
  if (
    isUnknown &&
    aim.use === "press" &&
    isCategory(kind) &&
    kind?.word.text === kind?.word.singular &&
    DETERMINERS.has(terms.at(-3)?.word.text ?? "")
  )
    last.kind = "name";
  const needed = terms.filter(isNeeded);
  if (needed.length === 0 && !terms.some((term) => term.kind === "aside")) {
    // A field may be called just "To" or "From".
    for (const term of terms) term.word = { ...term.word, weight: 1 };
  }
  if (aim.use === "press" && !request.visits && needed.length > 1 && !needed.some((term) => term.kind === "verb")) {
    const command = needed.find((term) => !term.exact && !term.placing && pageIndex.isCommand(term));
    if (command) command.kind = "verb";
  }
  request.parts = terms.map((term, at) => (term.kind === "aside" && request.parts[at]) || partOf(term, phrases[at]));
  return request;
}
