import type { PageContent, Passage } from "../../../task/index.js";
import type { Choice, Reading } from "../../decider.js";
import { choiceAmong, type Scored } from "../choice.js";
import { isChrome, regionKind, regionName } from "../controls/traits.js";
import { CATEGORY_NOUNS } from "../language/grammar.js";
import { LIKENESS, opposed } from "../language/likeness.js";
import { type Match, matcherFor } from "../language/terms.js";
import { folded, wordsOf } from "../language/words.js";
import { type Question, readQuestion } from "./question.js";
import { type Span, spansIn, splitLabel } from "./spans.js";
import { valuePassages } from "./tidy.js";

/** Log-odds that a reading is the one asked for. */
const WEIGHTS = {
  base: -7,
  /** The question's own words are in what the page calls the value. */
  named: 7,
  /** That name has no other words. */
  nameCover: 4,
  /** The question's words are on or around the value. */
  explained: 4,
  /** The value is of the kind asked for, or of a kind that might do. */
  rightKind: 4,
  possibleKind: 2,
  wrongKind: -4,
  passageKind: 7,
  mainHeading: 3,
  rowOnly: 5,
  lostWord: -3,
  /** The question narrows the value in one way and the page in another. */
  clash: -6,
  /** The text merely repeats the question, as a label or a column's header does. */
  echo: -12,
  chrome: -2,
  region: 3,
  inDialog: 2,
  barred: -20,
};
/** How well each place names a value, against 1 for its label. */
const NAMES = { hint: 0.9, markup: 0.7, row: 0.8, section: 0.55, clause: 0.9, sentence: 0.6, page: 0.7 };
const THRESHOLD = 0.7;
/** Kinds of value that need no label to be known. */
const SELF_EVIDENT = ["email", "phone", "url"];
const CLAUSE_END = /[.!?;](?=\s)|,\s|\s(?:and|but|while|[|·•–—])\s|\n/g;

export interface ScoredReading extends Scored<Reading> {
  barred: boolean;
}

/** The clause that holds a span, up to any like span on either side. */
function clauseAround(text: string, span: Span, spans: Span[]): string {
  const like = spans.filter((other) => other.kind === span.kind);
  let start = like.findLast((other) => other.end <= span.start)?.end ?? 0;
  let end = like.find((other) => other.start >= span.end)?.start ?? text.length;
  const nextInSameClause = end < text.length && !text.slice(span.end, end).match(CLAUSE_END);
  for (const { index, 0: mark } of text.matchAll(CLAUSE_END)) {
    if (index + mark.length <= span.start) start = Math.max(start, index + mark.length);
    else if (index >= span.end) end = Math.min(end, index);
  }
  const labelsComeFirst = /\p{L}/u.test(text.slice(0, like[0]?.start));
  if (nextInSameClause && labelsComeFirst) end = span.end;
  if (!labelsComeFirst) start = span.start;
  return `${text.slice(start, span.start)} ${text.slice(span.end, end)}`;
}

function scorerFor(question: Question, page: PageContent): (passage: Passage) => ScoredReading[] {
  const { terms, values } = question;
  const match = matcherFor(terms);
  const isNeeded = (place: number): boolean => terms[place]?.kind !== "aside";
  const needed = [...question.head, ...question.owner].filter(isNeeded);
  const head = question.head.some(isNeeded) ? question.head.filter(isNeeded) : question.head;
  const plainOwner = question.owner.filter((place) => terms[place]?.kind === "plain");
  // The last word names the value and the others narrow it. In "the supplier's name" either word may.
  const nouns = question.head.some(isNeeded) ? head.slice(-1) : [...head.slice(-1), ...plainOwner];
  const modifiers = head.slice(0, -1);
  const about = [match(page.title), match(page.heading)];
  const levels = (...places: [Match, number][]): number[] =>
    terms.map((_, at) => places.reduce((best, [{ found }, worth]) => Math.max(best, (found[at] as number) * worth), 0));
  const mean = (found: number[], places: number[]): number =>
    places.reduce((sum, place) => sum + (found[place] as number), 0) / Math.max(places.length, 1);
  const nounIn = (found: number[]): number => Math.max(0, ...nouns.map((place) => found[place] as number));
  const onPage = levels(...about.map((one): [Match, number] => [one, NAMES.page]));
  const elsewhere = terms.map(
    (term) =>
      term.exact !== undefined && page.passages.some(({ text, row }) => !row && term.exact?.pattern.test(folded(text))),
  );
  const namesRow = terms.map(
    (term, at) =>
      question.owner.includes(at) &&
      isNeeded(at) &&
      (term.kind === "name" || page.passages.some(({ context }) => match(context).found[at] === 1)),
  );

  function score(passage: Passage, value: string, label: Match, kind: number, sentence?: string): ScoredReading {
    const isKind = question.passages.includes(passage.kind);
    const own = match(value);
    const row = match(passage.context);
    const selfEvident = kind === WEIGHTS.rightKind && SELF_EVIDENT.includes(values[0] ?? "");
    const named = levels(
      [label, 1],
      [{ ...label, found: terms.map((_, at) => Number(selfEvident && nouns.includes(at))) }, NAMES.sentence],
      [match(passage.hint), wordsOf(passage.hint ?? "").length <= 3 ? NAMES.hint : NAMES.markup],
      [match(sentence), NAMES.sentence],
      [match(passage.section), NAMES.section],
      [
        row,
        passage.kind === "cell" && own.cover === 0 && (passage.label || passage.context?.split(" | ").length === 2)
          ? NAMES.row * Number(label.cover > 0 || !passage.label)
          : 0,
      ],
    );
    const around = levels(
      [row, 1],
      [own, 0.8],
      [match(passage.section), 0.9],
      [match(regionName(passage.region)), 0.8],
    );
    const anywhere = named.map((level, at) =>
      Math.max(level, around[at] as number, onPage[at] as number, isKind && question.kindWords.includes(at) ? 1 : 0),
    );
    const lost = needed.filter((at) => anywhere[at] === 0 && !(elsewhere[at] && !passage.row));
    const barred =
      lost.some((at) => terms[at]?.exact || (passage.row && namesRow[at])) ||
      head.some((at) => label.found[at] === 0 && label.spare.some((word) => opposed(terms[at]?.word ?? word, word)));
    const echoes = !sentence && (label.cover < 1 || passage.kind !== "cell") && own.cover >= LIKENESS.synonym;
    const rowOnly = !head.some(isNeeded) && passage.row !== undefined && values.length === 0 && question.wantsRow;
    const total =
      WEIGHTS.base +
      WEIGHTS.named *
        (modifiers.length > 0
          ? (nounIn(named) + mean(nounIn(named) > 0 ? anywhere : named, modifiers)) / 2
          : nounIn(named)) +
      WEIGHTS.nameCover * label.cover * Math.max(nounIn(label.found), mean(label.found, head)) * (sentence ? 0.5 : 1) +
      (label.spare.length > 0 &&
      modifiers.some((at) => lost.includes(at) && !CATEGORY_NOUNS.has(terms[at]?.word.text ?? ""))
        ? WEIGHTS.clash
        : 0) +
      WEIGHTS.explained * (needed.length > 0 ? mean(anywhere, needed) : 1) +
      WEIGHTS.lostWord * Math.min(lost.length, 2) * (kind > 0 || label.cover > 0.9 ? 0.5 : 1) +
      kind +
      (isKind && values.length === 0 && !rowOnly ? WEIGHTS.passageKind * (passage.kind === "text" ? 0.5 : 1) : 0) +
      (isKind && passage.text === page.heading ? WEIGHTS.mainHeading : 0) +
      (rowOnly ? WEIGHTS.rowOnly : 0) +
      (echoes && !isKind ? WEIGHTS.echo : 0) +
      (question.regions?.includes(regionKind(passage.region))
        ? WEIGHTS.region
        : isChrome(passage)
          ? WEIGHTS.chrome
          : 0) +
      (passage.region === page.dialog?.region ? WEIGHTS.inDialog : 0) +
      (barred ? WEIGHTS.barred : 0);
    return { option: { passage, value }, score: total, barred };
  }

  const kindScore = (span: Span): number =>
    span.kind === values[0] || (values[0] === "money" && /^[\d,. ]+[.,]\d\d$/.test(span.value))
      ? WEIGHTS.rightKind
      : values.includes(span.kind)
        ? WEIGHTS.possibleKind
        : 0;

  return (passage) => {
    const inline = passage.kind === "field" ? undefined : splitLabel(passage.text);
    const isInline =
      inline !== undefined && mean(match(inline.label).found, head) > mean(match(passage.label).found, head);
    const text = isInline ? inline.value : passage.text;
    const label = match(isInline ? inline.label : passage.label);
    const spans = spansIn(text);
    const wanted = spans.filter(
      (span) => kindScore(span) > 0 && !terms.some((term) => term.exact?.pattern.test(folded(span.value))),
    );
    const [only] = wanted;
    const isBare = only !== undefined && wanted.length === 1 && wordsOf(text).length - wordsOf(only.value).length < 1;
    if (isBare) return [score(passage, text, label, kindScore(only))];
    const misfit = values.length > 0 && values[0] !== "name" && label.cover < LIKENESS.synonym ? WEIGHTS.wrongKind : 0;
    const whole = score(passage, text, label, misfit);
    const parts = (values.length > 0 ? wanted : spans).map((span) => {
      const clause = match(clauseAround(text, span, spans));
      const nearer = mean(clause.found, head) * NAMES.clause > mean(label.found, head);
      const name = nearer ? { ...clause, found: clause.found.map((level) => level * NAMES.clause) } : label;
      const scored = score(passage, span.value, name, kindScore(span), text);
      return values.length > 0 || (nearer && (/\D/.test(span.value) || nounIn(clause.found) > 0))
        ? scored
        : { ...scored, score: scored.score + WEIGHTS.echo };
    });
    const best = parts.reduce((top, part) => Math.max(top, part.score), Number.NEGATIVE_INFINITY);
    const wantsWhole =
      values.length === 0 &&
      question.passages.length > 0 &&
      (question.passages.includes(passage.kind) || !head.some(isNeeded));
    return best > whole.score && !wantsWhole ? parts : [whole];
  };
}

/** The reading in the row that "first" or "last" names, unless the word is part of a label such as "Last login". */
function counted(readings: ScoredReading[], { ordinal, terms }: Question): ScoredReading[] {
  const rank = ({ score, option }: ScoredReading): number =>
    score + ((option.passage.row?.count ?? 0) > 1 ? WEIGHTS.rowOnly : 0);
  const best = readings.reduce<ScoredReading | undefined>(
    (top, one) => (top && rank(top) >= rank(one) ? top : one),
    undefined,
  );
  if (ordinal === undefined || !best) return readings;
  const called = wordsOf(best.option.passage.label ?? "");
  if (terms.some(({ kind, word }) => kind === "aside" && called.includes(word) && /first|last|second/.test(word.text)))
    return readings;
  const rows = new Set<string>();
  const alike = readings
    .filter((one) => rank(best) - rank(one) < 1)
    .filter(
      ({ option: { passage } }) => !passage.row || rows.size < rows.add(`${passage.row.index} ${passage.context}`).size,
    );
  // One stray match is no list to count along.
  if (alike.length === 1 && !alike[0]?.option.passage.row)
    return readings.map((one) => ({ ...one, score: Math.min(one.score, 0) }));
  const chosen = alike.at(ordinal > 0 ? ordinal - 1 : ordinal);
  return chosen ? [chosen] : [];
}

/** Every reading of the page, scored as log-odds, best first. A value that the page repeats is listed once. */
export function scoreReadings(what: string, page: PageContent): ScoredReading[] {
  const question = readQuestion(what);
  const seen = new Set<string>();
  return counted(valuePassages(page).flatMap(scorerFor(question, page)), question)
    .sort((first, second) => second.score - first.score)
    .filter(({ option }) => seen.size < seen.add(folded(option.value)).size);
}

export const chooseAmongReadings = (readings: ScoredReading[]): Choice<Reading> =>
  choiceAmong(readings.slice(0, 8), THRESHOLD);
