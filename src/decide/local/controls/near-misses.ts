import {
  CATEGORY_NOUNS,
  CONJUNCTIONS,
  hasPhrase,
  isGrave,
  JUST_ADDED,
  LIKENESS,
  means,
  NEGATIONS,
  opposed,
  type Term,
  verbPlace,
  wordsOf,
} from "../../../language/index.js";
import { inDialog } from "../../../page/index.js";
import type { Evidence, TermMatcher } from "./evidence.js";
import { isCategory, isNeeded, type Request } from "./request.js";

/** Actions that show something, and so can answer "open". */
const WAYS_IN = ["expand", "start", "search", "preview", "continue", "edit"];
/** A label longer than this is a sentence or a title, in which an opposite is chance. */
const LONGEST_COMMAND = 6;

/** The places of the terms that are needed, on each side of an "and". */
function halvesOf(terms: Term[]): number[][] {
  const halves: number[][] = [[]];
  for (const [at, term] of terms.entries()) {
    if (CONJUNCTIONS.has(term.word.text) && term.kind === "plain") halves.push([]);
    else if (isNeeded(term)) halves.at(-1)?.push(at);
  }
  return halves.filter((half) => half.length > 0);
}

/** The rules by which a control is a near miss, which no amount of other likeness makes right. */
export function nearMissTest(request: Request, matcher: TermMatcher, all: Evidence[]): (evidence: Evidence) => boolean {
  const { terms, visits, aim, pageIndex } = request;
  const verbAt = verbPlace(terms);
  const verb = terms[verbAt]?.word;
  const verbMeans = (...meanings: string[]): boolean => verb !== undefined && means(verb, ...meanings);
  const grave = verb !== undefined && isGrave(verb);
  const anyObject = (test: (term: Term, at: number) => boolean): boolean =>
    terms.some((term, at) => at !== verbAt && isNeeded(term) && test(term, at));
  const namesRecord = terms.map(
    (term, at) =>
      term.kind === "name" || (!isCategory(term) && all.some(({ record }) => matcher.match(record).found[at] === 1)),
  );
  const halves = aim.use === "press" || aim.use === "tick" ? halvesOf(terms) : [];
  const hasCheckboxes = aim.use === "tick" && all.some(({ control }) => control.role === "checkbox");

  const rules: Record<string, (evidence: Evidence) => boolean> = {
    // An identifier names one record, so the page's own address or heading cannot vouch for a control in another.
    lacksIdentifier: ({ record, near, anywhere }) =>
      anyObject(({ exact }, at) => exact !== undefined && (record === undefined ? anywhere : near)[at] === 0),
    inOtherRecord: ({ record, anywhere }) =>
      record !== undefined && anyObject((_, at) => namesRecord[at] === true && anywhere[at] === 0),
    graveOnUnknownThing: ({ control, anywhere }) =>
      grave &&
      control.context !== undefined &&
      control.submits === undefined &&
      anyObject((term, at) => !isCategory(term) && !term.placing && anywhere[at] === 0),
    // Clear is akin to Delete, but does not delete a thing that it says nothing of.
    graveOnlyLoosely: ({ control, record, label, own, subject }) => {
      const isLoose = grave && own[verbAt] !== 0 && (own[verbAt] as number) <= LIKENESS.related;
      const named = record !== undefined || inDialog(control, pageIndex.page) ? subject : label.found;
      return isLoose && anyObject(() => true) && !anyObject((_, at) => named[at] !== 0);
    },
    graveOnOtherThing: ({ label, subject }) =>
      grave &&
      label.spare.some((word) => word.weight === 1 && !word.numeric && !word.action) &&
      label.spare.some((word) => CATEGORY_NOUNS.has(word.singular) || word.senses) &&
      anyObject((term, at) => isCategory(term) && subject[at] === 0) &&
      !anyObject((_, at) => subject[at] !== 0),
    // "The new row" is the one that has just appeared.
    notTheNewOne: ({ control }) =>
      !control.fresh &&
      aim.use !== "press" &&
      anyObject(
        ({ word }) => JUST_ADDED.has(word.text) && !hasPhrase(`${control.label} ${control.section}`, word.text),
      ) &&
      all.some((other) => other.control.fresh && other.control.role === control.role),
    // In "accept the terms and frobnicate", the box answers only half of what was asked.
    answersHalf: ({ anywhere }) => halves.length > 1 && halves.some((half) => half.every((at) => anywhere[at] === 0)),
    // "Close the ticket" and "cancel the order" are not done by backing out of a form.
    onlyBacksOut: ({ control, label, subject }) =>
      verbMeans("close", "cancel") &&
      (label.found[verbAt] as number) < LIKENESS.plural &&
      !inDialog(control, pageIndex.page) &&
      anyObject((term, at) => isCategory(term) && subject[at] === 0),
    // A cross deletes only the record that it is in; elsewhere it closes.
    crossOnlyCloses: ({ control }) =>
      verbMeans("delete") && control.context === undefined && wordsOf(control.label)[0]?.text === "×",
    actsInsteadOfShowing: ({ control: { label: text, role }, label }) => {
      const [first] = wordsOf(text);
      const acts = first?.action === true && label.spare.includes(first) && !means(first, ...WAYS_IN);
      return visits && acts && (role === "button" || role === "menuitem");
    },
    // "Open the Trash" is a place, never what a record's Trash link does.
    destroysInsteadOfShowing: ({ control, record, label }) => {
      const [first, , third] = wordsOf(control.label);
      const isAction =
        record === undefined ? control.role === "button" && label.cover < 1 : pageIndex.openerOf(control) !== control;
      return visits && isAction && first !== undefined && !third && isGrave(first);
    },
    // In "the checkout issue", a tag called Bug beside the title is not the issue.
    onlyNamesKind: ({ control, record, label }) =>
      visits &&
      record !== undefined &&
      control.role === "link" &&
      (pageIndex.openerOf(control) ?? control) !== control &&
      anyObject(
        (term, at) => isCategory(term) && label.found[at] !== 0 && (label.found[at] as number) < LIKENESS.plural,
      ) &&
      !anyObject((term, at) => !isCategory(term) && label.found[at] !== 0),
    saysMoreThanQuoted: ({ control: { role, context = "" }, label }) =>
      !verb &&
      role === "button" &&
      anyObject(({ exact }, at) => exact?.quoted !== undefined && label.found[at] === 1) &&
      label.spare.some((word) => word.weight === 1 && !word.numeric && !wordsOf(context).includes(word)),
    negated: ({ control: { role }, label: { spare, cover } }) =>
      !["item", "textbox", "select"].includes(role) &&
      cover > 0 &&
      spare.length <= 2 &&
      spare.some(({ text }) => NEGATIONS.has(text)),
    opposite: ({ label: { spare, found } }) =>
      spare.length <= LONGEST_COMMAND &&
      terms.some(
        (term, at) =>
          isNeeded(term) && (found[at] as number) < LIKENESS.stem && spare.some((word) => opposed(term.word, word)),
      ),
    // Plain text is pressed only when it says all that was asked.
    onlyMentions: ({ control, subject }) =>
      aim.use === "press" &&
      control.role === "text" &&
      (anyObject((term, at) => !isCategory(term) && subject[at] === 0) || subject[verbAt] === 0),
    // "The dropdown" says nothing but its kind.  Tabs are often links underneath.
    wrongKind: ({ control }) =>
      request.roles !== undefined &&
      !terms.some(isNeeded) &&
      !request.roles.includes(control.role) &&
      !(control.role === "link" && aim.use === "press" && request.roles[0] === "tab"),
    cannotBeTicked: ({ control }) => hasCheckboxes && control.role === "button" && control.checked === undefined,
  };
  const tests = Object.values(rules);
  return (evidence) => tests.some((test) => test(evidence));
}

/** "Delete all" is for a step that speaks of many. It still counts as a rival, since its place may be the one meant. */
export function destroysAll({ terms }: Request, { label }: Evidence): boolean {
  const verb = terms[verbPlace(terms)]?.word;
  const namesMany = terms.some(
    (term) => term.kind === "plain" && isNeeded(term) && term.word.text !== term.word.singular,
  );
  return (
    verb !== undefined &&
    means(verb, "delete", "archive") &&
    !namesMany &&
    label.spare.some((word) => means(word, "all"))
  );
}
