import {
  CATEGORY_NOUNS,
  canAct,
  DETERMINERS,
  GESTURES,
  LIGHT_VERBS,
  LOOKS,
  means,
  ordinalOf,
  PLACING,
  REGION_NOUNS,
  ROLE_NOUNS,
  ROW_NOUNS,
  type TargetQuery,
  type Term,
  termsOf,
  UNSPACED_GESTURES,
  VAGUE_NOUNS,
  VISITS,
} from "../../../language/index.js";
import type { Role } from "../../../page/index.js";
import type { PageIndex } from "./page-index.js";

/** An aim's words, sorted by the part that each plays, and the page that it is asked of. */
export interface Request {
  aim: TargetQuery;
  pageIndex: PageIndex;
  terms: Term[];
  /** It asks to be shown something: "open", "go to". */
  visits: boolean;
  /** It speaks of a row as such: "the second result". */
  wantsRow: boolean;
  /** It asks for whichever field is being edited. */
  inHand: boolean;
  roles?: Role[];
  regions?: string[];
  /** From 1, or from -1 at the end. */
  ordinal?: number;
}

interface Wording {
  /** Whether "first" or "last" counts places, or is a word of the label. */
  counting: boolean;
  /** Whether a verb such as "begin" or "view" must be on the control. */
  literalVerb?: boolean;
}

const IN_HAND =
  /\b(being (edited|renamed)|that (has just )?(opened|appeared)|(open|focused|active|current|edit(ing)?)(?= (field|box|input)))\b/i;

export const isNeeded = (term: Term): boolean => term.kind !== "aside" && term.word.weight > 0;

export const isCategory = (term: Term | undefined): boolean =>
  term?.kind === "plain" && CATEGORY_NOUNS.has(term.word.singular);

/** The places of the terms that pass a test. */
export const placesOf = (terms: Term[], test: (term: Term, at: number) => boolean): number[] =>
  terms.flatMap((term, at) => (test(term, at) ? [at] : []));

/** Any word is a verb before "the". Before a name, most are: "call Ann", but not "invoice Acme" or "Account Settings". */
function takesObject(term: Term, next: Term | undefined, { text }: TargetQuery): boolean {
  if (!next || DETERMINERS.has(next.word.text)) return next !== undefined;
  const isNoun =
    isCategory(term) ||
    VAGUE_NOUNS.has(term.word.text) ||
    ROLE_NOUNS.has(term.word.text) ||
    ordinalOf(term.word) !== undefined;
  return next.kind !== "plain" && !isNoun && (canAct(term.word) || (next.kind === "name" && /^[a-z]/.test(text)));
}

/** Marks the words that open a clause: "click", "go to", or the action itself. */
function readOpening(request: Request, literal: boolean): void {
  const { terms } = request;
  const speaking = terms.filter((term) => term.word.weight > 0);
  const gesture = GESTURES.has(speaking[0]?.word.text ?? "") ? speaking.shift() : undefined;
  if (gesture) gesture.kind = "aside";
  const [first] = speaking;
  if (!first || first.exact) return;
  const place = terms.indexOf(first);
  const isNoun = DETERMINERS.has(terms[place - 1]?.word.text ?? "");
  if (isNoun && !ROLE_NOUNS.has(terms[place + 1]?.word.text ?? "")) return;
  if (literal) first.kind = "verb";
  else if (!gesture && VISITS.has(first.word.text)) {
    first.kind = "aside";
    request.visits = true;
  } else if (!gesture && LIGHT_VERBS.has(first.word.text)) first.kind = "aside";
  else if (first.word.action || (!gesture && takesObject(first, terms[place + 1], request.aim))) first.kind = "verb";
}

/** Marks the words that describe the target rather than name it. */
function readDescription(request: Request, counting: boolean): void {
  let placing = false;
  let placed: string | undefined;
  for (const term of request.terms) {
    const { word } = term;
    placing ||= PLACING.has(word.text) && request.terms.slice(0, request.terms.indexOf(term)).some(isNeeded);
    term.placing = placing;
    if (PLACING.has(word.text)) placed = word.text;
    if ((term.kind !== "plain" && term.kind !== "name") || term.compound) continue;
    const ordinal = counting && request.ordinal === undefined ? ordinalOf(word) : undefined;
    if (ordinal !== undefined) request.ordinal = ordinal;
    else if (term.kind === "name") continue;
    else if (ROLE_NOUNS.has(word.text)) request.roles = ROLE_NOUNS.get(word.text) as Role[];
    else if ((word.text === "menu" && !placed) || placed === "about") continue;
    else if (REGION_NOUNS.has(word.text)) request.regions = REGION_NOUNS.get(word.text);
    else if (VAGUE_NOUNS.has(word.singular)) request.wantsRow ||= ROW_NOUNS.has(word.singular);
    else continue;
    term.kind = "aside";
  }
}

/** Marks what only explains: the purpose in "click Save to keep it", the looks in "the green Save button". */
function readRemarks({ terms, roles }: Request): void {
  const named = terms.findIndex((term, at) => at > 0 && term.kind !== "plain" && isNeeded(term));
  if (named < 0 || !GESTURES.has(terms[0]?.word.text ?? "")) return;
  const purpose = terms.findIndex(
    ({ word }, at) => at > named && word.text === "to" && terms[at + 1]?.kind === "plain" && isPurpose(terms, at + 1),
  );
  terms.forEach((term, at) => {
    const isLook = LOOKS.has(term.word.text) && (term.placing ? terms.slice(at).every(isVague) : roles && at < named);
    if (term.kind === "plain" && (isLook || (purpose > 0 && at > purpose))) term.kind = "aside";
  });
}

const isVague = (term: Term): boolean => !isNeeded(term) || LOOKS.has(term.word.text);

/** "To confirm" is a purpose, but "to Trash" and "to cart" are places. */
function isPurpose(terms: Term[], at: number): boolean {
  const { word } = terms[at] as Term;
  return (
    means(word, "confirm", "continue", "finish") ||
    DETERMINERS.has(terms[at + 1]?.word.text ?? "") ||
    terms[at + 1]?.word.text === "it"
  );
}

/** In "open the menu" or "click View", a word that is usually an aside is all that there is to go by. */
function promoteAside(request: Request): void {
  if (request.ordinal !== undefined || (request.roles && request.regions) || request.terms.some(isNeeded)) return;
  const asides = request.terms.filter((term) => term.kind === "aside");
  const opening = asides[0]?.word.text ?? "";
  const naming = asides.slice(
    [GESTURES, VISITS, LIGHT_VERBS].some((verbs) => verbs.has(opening)) && request.aim.use === "press" ? 1 : 0,
  );
  const term = naming.find(({ word }) => !ROLE_NOUNS.has(word.text)) ?? naming[0] ?? asides[0];
  if (!term || (ROLE_NOUNS.has(term.word.text) && naming.length === 1)) return;
  term.kind = "plain";
  if (REGION_NOUNS.has(term.word.text)) request.regions = undefined;
}

/** To open a ticket is to create one, and to order a table is to sort it. */
const plainly = (text: string): string =>
  text
    .replace(UNSPACED_GESTURES, "")
    .replace(/^open (?=an? )/i, "create ")
    .replace(/^order (?=.* by )/i, "sort ") || text;

export function readRequest(
  aim: TargetQuery,
  pageIndex: PageIndex,
  { counting, literalVerb = false }: Wording,
): Request {
  const inHand = aim.use === "type" && IN_HAND.test(aim.text);
  const terms = termsOf(inHand ? aim.text.replace(IN_HAND, "") : plainly(aim.text));
  const request: Request = { aim, pageIndex, terms, visits: false, wantsRow: false, inHand };
  if (aim.use === "press") readOpening(request, literalVerb);
  readDescription(request, counting);
  readRemarks(request);
  promoteAside(request);
  // In "open the user carla", the word after the kind of thing is its name, capital or no.
  const [kind, last] = request.terms.slice(-2);
  const isUnknown = last?.kind === "plain" && last.word.weight === 1 && !last.word.senses && !isCategory(last);
  if (request.visits && isUnknown && isCategory(kind) && kind?.word.text === kind?.word.singular) last.kind = "name";
  const needed = request.terms.filter(isNeeded);
  if (needed.length === 0 && !request.terms.some((term) => term.kind === "aside")) {
    // A field may be called just "To" or "From".
    for (const term of request.terms) term.word = { ...term.word, weight: 1 };
  }
  if (aim.use === "press" && !request.visits && needed.length > 1 && !needed.some((term) => term.kind === "verb")) {
    const command = needed.find((term) => !term.exact && !term.placing && pageIndex.isCommand(term));
    if (command) command.kind = "verb";
  }
  return request;
}
