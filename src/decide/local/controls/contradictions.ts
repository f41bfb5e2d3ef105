import {
  folded,
  isGrave,
  LIKENESS,
  means,
  NEGATIONS,
  opposed,
  type Term,
  TICKING,
  wordsOf,
} from "../../../language/index.js";
import { cellsOf, inDialog } from "../../../page/index.js";
import type { Evidence } from "./evidence.js";
import { isCategory, isNeeded, placesOf, type Request } from "./request.js";
import { bareLabel } from "./traits.js";

/** A label longer than this is a sentence or a title, in which an opposite is chance. */
const LONGEST_COMMAND = 6;

/** The ways in which a control can contradict a step, which no amount of other likeness makes right. */
export function contradictionsOf(request: Request, all: Evidence[]): Record<string, (evidence: Evidence) => boolean> {
  const { terms, parts, aim, qualifiers } = request;
  const verbAt = parts.indexOf("verb");
  const verb = terms[verbAt]?.word;
  const anyObject = (test: (term: Term, at: number) => boolean): boolean =>
    terms.some((term, at) => at !== verbAt && isNeeded(term) && test(term, at));
  const bound = qualifiers.flatMap(({ binding, places }) => (binding ? places : []));
  const joint = aim.use === "press" ? terms.findIndex(({ word, placing }) => word.text === "and" && !placing) : -1;
  const manner = verb && means(verb, "save") ? terms.findIndex(({ word }) => word.text === "as") : -1;
  const halves = [joint, manner]
    .filter((cut) => cut > 0)
    .flatMap((cut) => [-1, 1].map((side) => placesOf(terms, (term, at) => isNeeded(term) && (at - cut) * side > 0)));

  const namesRecord = terms.map(
    (term, at) =>
      parts[at] !== "purpose" &&
      all.some(
        ({ record, best }) =>
          record !== undefined &&
          // A word such as "owner" says what kind of thing is meant, unless a row is called just that.
          (!isCategory(term) || folded(cellsOf(record)[0] ?? "") === term.word.text) &&
          (best[at]?.source === "row" || best[at]?.source === "cell") &&
          best[at].strength === 1,
      ),
  );

  return {
    outsideItsPlace: ({ near }) => bound.some((at) => near[at] === 0 && (bound.length === 1 || !isCategory(terms[at]))),
    // An identifier names one record, so the page's own address or heading cannot vouch for a control in another.
    otherIdentifier: ({ record, near, anywhere }) =>
      anyObject(
        ({ exact }, at) =>
          exact !== undefined &&
          parts[at] !== "purpose" &&
          (record !== undefined || parts[at] !== "anchor") &&
          (record === undefined ? anywhere : near)[at] === 0,
      ),
    inOtherRecord: ({ record, anywhere }) =>
      record !== undefined && anyObject((_, at) => namesRecord[at] === true && anywhere[at] === 0),
    // Clear is akin to Delete, but does not delete a thing that it says nothing of.
    graveOnlyLoosely: ({ control, record, label, own, subject }) => {
      const isLoose =
        verb !== undefined && isGrave(verb) && own[verbAt] !== 0 && (own[verbAt] as number) <= LIKENESS.related;
      const named = record !== undefined || inDialog(control, request.pageIndex.page) ? subject : label.found;
      return isLoose && anyObject(() => true) && !anyObject((_, at) => named[at] !== 0);
    },
    // In "accept the terms and go on" or "save as a draft", a control that does only one half would leave the step half done.
    halfDone: ({ anywhere }) => halves.some((half) => half.length > 0 && half.every((at) => anywhere[at] === 0)),
    // A tick box that only borrows the name of the link beside it is not that link.
    borrowsName: ({ control }) =>
      aim.use === "press" &&
      control.role === "checkbox" &&
      (control.guessed === "position" || control.row !== undefined) &&
      !TICKING.has(terms[0]?.word.text ?? "") &&
      !request.roles?.includes("checkbox") &&
      !verb?.senses?.has("finish") &&
      all.some(({ control: { role, label } }) => (role === "link" || role === "button") && label === control.label),
    // A count is not what "issue 2" names.
    onlyCounts: ({ control, name, label, record, best }) =>
      record === undefined &&
      name === bareLabel(control.label) &&
      anyObject(({ exact }, at) => exact !== undefined && best[at]?.source === "label" && label.found[at] === 0),
    // Pages leave a link the browser's own menu, so a row is pointed at off its links.
    notTheRow: ({ control, record }) =>
      aim.use === "point" &&
      request.wantsRow &&
      control.role === "link" &&
      all.some((other) => other.control.role === "text" && other.record === record && record !== undefined),
    // "Open the Trash" is a place, never what a record's Trash link does.
    destroysInsteadOfShowing: ({ control, record, label }) => {
      const [first, , third] = wordsOf(control.label);
      const isAction =
        record === undefined
          ? control.role === "button" && label.cover < 1
          : request.pageIndex.openerOf(control) !== control;
      return request.visits && isAction && first !== undefined && !third && isGrave(first);
    },
    // To report is to make something new, but "the report folder" is one that is already there.
    makesInsteadOfShowing: ({ control, label }) => {
      const [first, second] = wordsOf(control.label);
      const isLooseName = (term: Term, at: number): boolean =>
        !term.placing &&
        isCategory(terms[at + 1]) &&
        label.found[at] !== 0 &&
        (label.found[at] as number) <= LIKENESS.related;
      return (
        !verb &&
        first !== undefined &&
        second !== undefined &&
        first.senses?.has("add") === true &&
        anyObject(isLooseName)
      );
    },
    saysMoreThanQuoted: ({ control: { role, context = "" }, label }) =>
      !verb &&
      role === "button" &&
      anyObject(({ exact }, at) => exact?.quoted !== undefined && label.found[at] === 1) &&
      label.spare.some((word) => word.weight === 1 && !word.numeric && !wordsOf(context).includes(word)),
    negated: ({ control: { role, label }, name, label: { spare, cover } }) =>
      !["item", "textbox", "select"].includes(role) &&
      name === label &&
      cover > 0 &&
      spare.length <= 2 &&
      spare.some(({ text }) => NEGATIONS.has(text)),
    opposite: ({ label: { spare, found } }) =>
      spare.length <= LONGEST_COMMAND &&
      terms.some(
        (term, at) =>
          isNeeded(term) && (found[at] as number) < LIKENESS.stem && spare.some((word) => opposed(term.word, word)),
      ),
  };
}

/** "Delete all" is for a step that speaks of many. It still counts as a rival, since its place may be the one meant. */
export function destroysAll({ terms, parts }: Request, { label }: Evidence): boolean {
  const verb = terms[parts.indexOf("verb")]?.word;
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
