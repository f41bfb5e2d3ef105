import {
  AFFIRMS,
  COMPARISONS,
  DENIES,
  EXCLUDING,
  fold,
  LIKENESS,
  matcherFor,
  NEGATIONS,
  NUMBER_WORDS,
  OF_THE_VIEW,
  opposed,
  ordinalOf,
  PARTLY,
  PLACING,
  RECORD_STATES,
  REGION_NOUNS,
  SHOWING,
  SPANS_OF_TIME,
  STATUS_NOUNS,
  type Term,
  THIS_PAGE,
  termsOf,
  VAGUE_NOUNS,
  words,
  wordsOf,
} from "../language/index.js";
import { quotedList, SurefootError } from "../util/index.js";
import { regionName } from "./queries.js";
import type { Collection, PageContent } from "./snapshot.js";

// "The overdue invoices" are not all the rows of a table of invoices.

export interface Column {
  name: string;
  values: string[];
}

/** The rows that a column keeps, and the words of the step that it does so by. */
interface Test {
  name: string;
  terms: Term[];
  keeps(at: number): boolean;
}

function refuse(what: string, why: string): never {
  throw new SurefootError(
    "no_match",
    `It cannot be told which rows are "${what}": ${why}.`,
    "Use the very words of a column's value, or filter the list on the page and then name it by its heading.",
  );
}

/** What the page calls the list. "Paid and overdue invoices" does not say that any one of them is overdue. */
function titlesOver(list: Collection, page: PageContent): string {
  const titles = [list.name, list.title?.text, ...(list.headings ?? []), regionName(list.region), page.heading];
  return titles.filter((title) => title && !/ (and|or|&) |\//i.test(title)).join(" | ");
}

/** What else may say that the list has been narrowed already. */
function settingsOn(list: Collection, { controls, title, url, heading }: PageContent): string {
  const set = controls.flatMap(({ current, checked, label, value, column }) =>
    column ? [] : current || checked ? label : (value ?? []),
  );
  return [...set, list.name, list.hint, heading, title, url.replace(/\W+/g, " ")].join(" | ");
}

/**
 * Which records the words of `what` ask for, by their places. Words that the list's headings do not explain choose the
 * rows that have them as a whole value. Where such words narrow the list in a way that its values do not settle, it throws.
 */
export function subsetFor(
  what: string,
  list: Collection,
  columns: Column[],
  page: PageContent,
): (at: number) => boolean {
  const all = termsOf(what.replace(THIS_PAGE, " "));
  const isTelling = ({ word, exact }: Term): boolean =>
    exact !== undefined ||
    (word.weight === 1 &&
      !ordinalOf(word) &&
      ![VAGUE_NOUNS, REGION_NOUNS, SHOWING].some((nouns) => nouns.has(word.singular) || nouns.has(word.text)));
  const match = matcherFor(all);
  const has = (text: string, term: Term, least = LIKENESS.plural): boolean =>
    (match(text).found[all.indexOf(term)] ?? 0) >= least;
  const titles = titlesOver(list, page);
  const open = all.filter((term) => isTelling(term) && !has(titles, term, LIKENESS.stem));
  if (open.length === 0 || !columns.some(({ values }) => values.length > 0)) return () => true;

  const placing = all.findIndex(
    ({ word }, at) => at > 0 && (PLACING.has(word.text) || word.weight === 0) && all.slice(0, at).some(isTelling),
  );
  const noun = all.slice(0, placing < 0 ? undefined : placing).findLast(isTelling);
  const isWhole = (value: string): boolean => match(value).spare.length === 0 && open.some((term) => has(value, term));
  const used = new Set<Term>();
  const found = columns.flatMap(({ name, values }): Test | [] => {
    const asked = open.filter((term) => term !== noun && has(name, term));
    const whole = values.filter(isWhole);
    const isFlag =
      asked.length > 0 &&
      whole.length === 0 &&
      match(name).spare.length === 0 &&
      values.every((value) => AFFIRMS.test(fold(value)) || DENIES.test(fold(value)));
    if (isFlag) {
      for (const term of asked) used.add(term);
      return { name, terms: asked, keeps: (at) => AFFIRMS.test(fold(values[at] ?? "")) };
    }
    const wanted = new Set(whole);
    const terms = open.filter((term) => [...wanted].some((value) => has(value, term)));
    if (
      terms.length === 0 ||
      (terms.every((term) => term === noun && !RECORD_STATES.has(term.word.text)) && whole.length < 2)
    )
      return [];
    // "Not paid" and "Acme Holdings" are other values, whereas "Overdue by 3 days" may be this one.
    const isOther = (value: string): boolean =>
      match(value).spare.some(({ text }) => NEGATIONS.has(text) || text === "out" || PARTLY.test(text)) ||
      /^(\p{Lu}\S*( |$))+$/u.test(value);
    const unclear = values.find(
      (value) => !wanted.has(value) && terms.some((term) => has(value, term)) && !isOther(value),
    );
    if (unclear) refuse(what, `"${name}" has ${quotedList([...wanted, unclear])}`);
    // "Paid" is wholly in "partly paid" too.
    const says = (value: string): Term[] => terms.filter((term) => has(value, term));
    const isPart = (value: string): boolean =>
      [...wanted].some(
        (other) => says(other).length > says(value).length && says(value).every((term) => has(other, term)),
      );
    const kept = new Set([...wanted].filter((value) => !isPart(value)));
    for (const term of all) if ([...kept].some((value) => has(value, term))) used.add(term);
    return { name, terms, keeps: (at) => kept.has(values[at] ?? "") };
  });

  // "Pending" may be the order's status and its refund's. A column that the step names is meant, else the row's own status.
  const fitOf = ({ name }: Test): number => {
    const rest = words(name).filter((word) => !STATUS_NOUNS.has(word));
    const isOwn = rest.every((word) => noun && has(word, noun));
    if (isOwn) return Number(rest.length < words(name).length);
    return rest.every((word) => words(what).includes(word) || all.some((term) => has(word, term))) ? 2 : 0;
  };
  const places = [...(columns[0]?.values.keys() ?? [])];
  const tests = found.filter((test) => {
    const rivals = found.filter((other) => other !== test && test.terms.every((term) => other.terms.includes(term)));
    if (rivals.some((other) => other.terms.length > test.terms.length || fitOf(other) > fitOf(test))) return false;
    const level = rivals.find(
      (other) => fitOf(other) === fitOf(test) && places.some((at) => other.keeps(at) !== test.keeps(at)),
    );
    return !level || refuse(what, `its words fit both "${test.name}" and "${level.name}"`);
  });

  const settings = settingsOn(list, page);
  const hasStatus = columns.some(({ name }) => words(name).some((word) => STATUS_NOUNS.has(word)));
  for (const term of open.filter((one) => !used.has(one))) {
    const { word, kind } = term;
    const isHeader = columns.some(({ name }) => has(name, term, LIKENESS.stem));
    const isParticiple = hasStatus && /..ed$/.test(word.text) && !OF_THE_VIEW.has(word.text);
    const isState = isParticiple || RECORD_STATES.has(word.text) || PARTLY.test(word.text);
    if (term === noun ? !isState : isHeader && !isState) continue;
    const having = places.filter((at) => columns.some(({ values }) => has(values[at] ?? "", term)));
    if (having.length === places.length) continue;
    const contrary = columns.some(({ values }) =>
      values.some((value) => wordsOf(value).length === 1 && wordsOf(value).some((one) => opposed(word, one))),
    );
    const isOwner =
      all.indexOf(term) > placing &&
      placing > 0 &&
      /^(for|from|by|to)$/.test(all[all.indexOf(term) - 1]?.word.text ?? "");
    const narrows =
      isState ||
      isOwner ||
      NUMBER_WORDS.includes(word.text) ||
      SPANS_OF_TIME.has(word.singular) ||
      kind !== "plain" ||
      having.length > 0;
    if (contrary || (narrows && !has(settings, term, LIKENESS.stem)))
      refuse(what, `no heading says "${word.text}", and no column has it as a whole value`);
  }
  const limit = words(what).find(
    (word, at, said) =>
      (EXCLUDING.has(word) ||
        (COMPARISONS.has(word) && /^\d/.test(said[at + 1] ?? "") && !/^(only|just)$/.test(word))) &&
      ![...used].some((term) => term.word.text === word) &&
      !words(titles).includes(word),
  );
  if (limit) refuse(what, `"${limit}" sets a condition`);
  if (tests.length > 1 && words(what).includes("or")) refuse(what, "its words are in several columns");
  return (at) => tests.every((test) => test.keeps(at));
}
