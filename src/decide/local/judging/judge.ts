import {
  CATEGORY_NOUNS,
  containsText,
  FAILURE,
  folded,
  LIKENESS,
  matcherFor,
  NEGATIONS,
  NO_FAILURE,
  NO_SUCCESS,
  opposed,
  PARTLY,
  ROW_NOUNS,
  SUCCESS,
  spansIn,
  type Term,
  THIS_PAGE,
  VAGUE_NOUNS,
  wordsOf,
} from "../../../language/index.js";
import {
  cellsOf,
  hasOnlyLongerName,
  isChrome,
  type PageContent,
  signOfMore,
  withoutHistory,
} from "../../../page/index.js";
import { type Claim, readClaim, splitClaims } from "./claim.js";
import { countClaim, emptyClaim, hasAmount, valueClaim } from "./quantities.js";
import { stateClaim } from "./state.js";
import { controlPresence, controlState, dialogState, signedIn } from "./states.js";

const VERDICTS = { holds: 0.95, fails: 0.05, unknown: 0.5 };
const NOTICE_NOUNS = /^(message|notice|notification|alert|banner|toast)$/;

/** Everything that the page shows, a sentence at a time, each with its label or row. */
function sentencesOn(page: PageContent): string[] {
  const passages = page.passages.flatMap(({ kind, text, label, context }) => {
    // What someone has typed is not something that the page says.
    if (kind === "field") return [];
    const sentences = text.split(/(?<=[.!?])\s+/);
    return [
      ...sentences,
      ...(label && sentences.length === 1 ? [`${label}: ${text}`] : []),
      ...(context ? [context] : []),
    ];
  });
  return [...new Set([...page.notices, page.heading ?? "", ...passages])].filter(Boolean);
}

function everythingShown(page: PageContent): string[] {
  const labels = page.controls.filter((control) => !control.hidden).map((control) => control.label);
  const texts = page.passages.flatMap(({ text, label }) => [text, label ?? ""]);
  return [page.title, page.heading ?? "", ...page.notices, ...texts, ...labels];
}

/** "An error is shown", "a success message appears". */
function noticeClaim({ terms, aboutPresence }: Claim, page: PageContent): boolean | undefined {
  const [kind, ...rest] = terms.map(({ word }) => word.singular).filter((word) => !NOTICE_NOUNS.test(word));
  if (!aboutPresence || rest.length > 0 || terms.length === 0) return undefined;
  if (kind === undefined) return page.notices.length > 0 ? true : undefined;
  const notices = [
    ...page.notices,
    ...page.passages.filter((one) => one.kind === "notice").map((one) => `${one.text} ${one.hint ?? ""}`),
  ].map((notice) => folded(notice).replace(NO_FAILURE, ""));
  const failed = notices.some((notice) => FAILURE.test(notice));
  const succeeded = notices.some(
    (notice) => SUCCESS.test(notice) && !NO_SUCCESS.test(notice) && !FAILURE.test(notice) && !/\bnot\b/.test(notice),
  );
  if (kind === "error") {
    if (failed) return true;
    const couldBe = notices.length > 0 ? !succeeded : everythingShown(page).some((text) => FAILURE.test(folded(text)));
    return couldBe ? undefined : false;
  }
  if (kind !== "success" && kind !== "confirmation") return undefined;
  return succeeded === failed ? undefined : succeeded;
}

/** A statement whose only substance is quotations: 'the page says "Thank you"'. */
function quotedText({ terms }: Claim, page: PageContent): boolean | undefined {
  const isFrame = ({ word, exact }: Term): boolean =>
    !exact && (NOTICE_NOUNS.test(word.text) || VAGUE_NOUNS.has(word.text));
  const quotations = terms.filter((term) => !isFrame(term));
  if (quotations.length === 0 || !quotations.every(({ exact }) => exact?.quoted)) return undefined;
  const isIn = (texts: string[]): boolean => {
    const shown = texts.join("\n\0\n");
    return quotations.every(({ exact }) => containsText(shown, exact?.quoted?.replace(/(?<=\w)[.!:]+$/, "") ?? ""));
  };
  if (!isIn(everythingShown(page))) return false;
  // Text that is only in a field may be what the task itself typed and never sent.
  return (
    isIn(everythingShown({ ...page, passages: page.passages.filter(({ kind }) => kind !== "field") })) || undefined
  );
}

/** Whether some sentence or row of the page has all that a statement says is there, or says that it is not. */
function presenceClaim(claim: Claim, terms: Term[], page: PageContent): boolean | undefined {
  const match = matcherFor(terms);
  const heading = match(page.heading).found;
  // The 3 of "3 orders" is not the one in A-3 or $3.
  const count = /^there (?:is|are) (?:[a-z]+ ){0,3}(\d+) \p{L}/iu.exec(claim.text)?.[1];
  const hasCount = (sentence: string): boolean =>
    !sentence.includes(" | ") &&
    spansIn(sentence).some(({ kind, value }) => kind === "number" && value.split(" ")[0] === count);
  const figures = spansIn(claim.text).filter(({ kind }) => kind === "money");
  const verdicts = new Set<boolean>();
  for (const sentence of sentencesOn(page)) {
    if (count && !hasCount(sentence)) continue;
    const { found } = match(sentence);
    if (!found.some(Boolean) || !figures.every(({ value }) => hasAmount(sentence, value))) continue;
    const says = (term: Term, at: number): boolean =>
      (found[at] as number) >= LIKENESS.synonym ||
      ((found[at] as number) >= LIKENESS.stem && !term.word.text.endsWith("ed")) ||
      (term.word.stem === "success" && SUCCESS.test(folded(sentence))) ||
      (term.exact !== undefined && heading[at] === 1 && !sentence.includes(" | ")) ||
      (CATEGORY_NOUNS.has(term.word.text) &&
        heading[at] !== 0 &&
        terms.some(({ exact }, other) => exact && found[other] === 1));
    const lost = terms.filter((term, at) => !says(term, at));
    // That a row has No or Failed in some other cell does not take the row away.
    const spare = cellsOf(sentence).flatMap((cell) => (match(cell).cover > 0 ? match(cell).spare : []));
    const denies = spare.some(
      ({ text }, at) =>
        NEGATIONS.has(text) ||
        PARTLY.test(text) ||
        (text === "0" && at === 0) ||
        (text !== "required" && FAILURE.test(text)),
    );
    const isOpposed = (): boolean => wordsOf(sentence).some((word) => lost.some((term) => opposed(term.word, word)));
    if (lost.length === 0) verdicts.add(!denies);
    else if (lost.length === 1 && terms.length > 1 && !denies && isOpposed()) verdicts.add(false);
  }
  if (verdicts.size > 0) return verdicts.size === 1 ? verdicts.has(true) : undefined;
  const shown = everythingShown(page).map(match);
  const absent = terms.filter((_, at) => shown.every(({ found }) => found[at] === 0));
  const literal = absent.some(({ kind }) => kind === "exact" || kind === "name");
  const isPhrase = /\b(says?|text|words?|mentions?|contains?)\b/i.test(claim.text) && absent.length > 0;
  return literal || isPhrase ? false : undefined;
}

/** "A-9 is not shown" is about the screen, and "A-9 is not listed" about the whole list. */
function mayBeOnOtherPage({ text }: Claim, page: PageContent): boolean {
  const isOfList = /\b(list(ed)?|exists?|there are)\b/i.test(text) && !THIS_PAGE.test(text);
  return isOfList && page.collections.some((list) => !isChrome(list) && signOfMore(list, text, page));
}

function pageSays(claim: Claim, page: PageContent): boolean | undefined {
  const terms = claim.terms.filter(
    ({ word, kind }) => kind !== "plain" || !(NOTICE_NOUNS.test(word.text) || VAGUE_NOUNS.has(word.text)),
  );
  if (terms.length === 0) return undefined;
  // "No rows were imported" is about what was done, and "INV-1 is shown as paid" about a state.
  const isState =
    /\b(is|are|was|were|has|have|been) (\w+ly )?\w+ed$|\b(shown|shows|listed|appears|displayed) as\b/i.test(
      claim.text,
    ) && claim.predicate.length > 0;
  const [subject = ""] = claim.text.split(/ (?:is|are|was|were|has|have) /);
  // That one row has a state does not show that no other has.
  if (hasOnlyLongerName(page, subject) || /^only /i.test(claim.text)) return undefined;
  if (claim.aboutPresence && !isState) {
    const isThere = presenceClaim(claim, terms, page);
    return isThere === false && mayBeOnOtherPage(claim, page) ? undefined : isThere;
  }
  return stateClaim(
    claim,
    terms.filter(({ word, kind }) => kind !== "plain" || !ROW_NOUNS.has(word.singular)),
    /\b(is|are)\b/i.test(claim.text) ? withoutHistory(page, claim.text) : page,
  );
}

const TESTS = [
  signedIn,
  dialogState,
  countClaim,
  controlState,
  valueClaim,
  noticeClaim,
  controlPresence,
  quotedText,
  pageSays,
  emptyClaim,
];

async function verdictOn(statement: string, page: PageContent): Promise<boolean | undefined> {
  const claim = readClaim(statement);
  for (const test of TESTS) {
    const holds = await test(claim, page);
    if (holds !== undefined) return holds !== claim.negated;
  }
  return undefined;
}

/** Near 1 or 0 only on evidence from the page. */
export async function judge(statement: string, page: PageContent): Promise<number> {
  const { parts, all } = splitClaims(statement);
  const verdicts = await Promise.all(parts.map((part) => verdictOn(part, page)));
  // One part that fails settles "and", and one that holds settles "or".
  if (all && verdicts.includes(false)) return VERDICTS.fails;
  if (!all && verdicts.includes(true)) return VERDICTS.holds;
  if (verdicts.includes(undefined)) return VERDICTS.unknown;
  return all ? VERDICTS.holds : VERDICTS.fails;
}
