import {
  CATEGORY_NOUNS,
  clauseAround,
  folded,
  LIKENESS,
  type Match,
  MERE_QUALIFIERS,
  matcherFor,
  NO_CHARGE,
  opposed,
  PRICE_NOUNS,
  RECORD_STATES,
  type Span,
  spansIn,
  splitLabel,
  wordsOf,
} from "../../../language/index.js";
import {
  cellsOf,
  type Excerpt,
  isChrome,
  type PageContent,
  type Passage,
  regionKind,
  regionName,
} from "../../../page/index.js";
import { dot } from "../../../util/index.js";
import type { Scored } from "../choice.js";
import { isCounted, isFigure, isJoined, isProse, isSentence } from "./prose.js";
import { namesSum, type Question, SELF_EVIDENT } from "./question.js";

/** Log-odds that a reading is the one asked for. */
export const WEIGHTS = {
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
/** How well each place bears out the rest of a question, against 1 for the row. */
const AROUND = { value: 0.8, section: 0.9, region: 0.8 };
/** A hint of more words than this is a pile of class names. */
const LONGEST_HINT = 3;
/** The most words in which a page says that there is no value. */
const LONGEST_BLANK = 3;

/** Class names that any block may carry. */
const LAYOUT_WORDS = new Set(["text", "content", "body"]);

/** A value that a passage offers. */
interface Option extends Excerpt {
  /** How what the page calls it answers the question. */
  label: Match;
  /** What its kind of value is worth, in log-odds. */
  kind: number;
  /** The text that it was cut from, when it is only a span. */
  sentence?: string;
}

type Features = Partial<Record<keyof typeof WEIGHTS, number | boolean>>;

/** Scores a passage as a whole, or the spans in it where one of those fits better. */
export function scorerFor(question: Question, page: PageContent): (passage: Passage) => Scored<Excerpt>[] {
  const { terms, values } = question;
  const match = matcherFor(terms);
  const isNeeded = (place: number): boolean => terms[place]?.kind !== "aside";
  const needed = [...question.head, ...question.owner].filter(isNeeded);
  const head = question.head.some(isNeeded) ? question.head.filter(isNeeded) : question.head;
  const plainOwner = question.owner.filter((place) => terms[place]?.kind === "plain");
  // The last word names the value and the others narrow it. In "the supplier's name" either word may.
  const nouns = question.head.some(isNeeded) ? head.slice(-1) : [...head.slice(-1), ...plainOwner];
  const modifiers = head.slice(0, -1);
  // In "the text of the first link", the word asks for no kind of passage.
  const wantsProse = values.length === 0 && question.passages.includes("text") && question.head.some(isNeeded);
  const captions = new Set(
    page.controls.flatMap(({ role, label }) => (role === "item" || role === "text" ? [] : label)),
  );
  const boxes = new Set(page.controls.flatMap(({ role, label }) => (role === "textbox" ? label : [])));
  const about = [match(page.title), match(page.heading)];
  const levels = (...places: [Match, number][]): number[] =>
    terms.map((_, at) => places.reduce((best, [{ found }, worth]) => Math.max(best, (found[at] as number) * worth), 0));
  const mean = (found: number[], places: number[]): number =>
    places.reduce((sum, place) => sum + (found[place] as number), 0) / Math.max(places.length, 1);
  const nounIn = (found: number[]): number => Math.max(0, ...nouns.map((place) => found[place] as number));
  const onPage = levels(...about.map((one): [Match, number] => [one, NAMES.page]));
  // An identifier that stands outside any row says whose the whole page is.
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
  const isOwnersState = (at: number): boolean =>
    question.owner.includes(at) && RECORD_STATES.has(terms[at]?.word.text ?? "");

  /** The label "Summary" may stand for a description. Such a word in markup, or in a sentence, is chance. */
  function withoutChance(name: Match, isMarkup = false): Match {
    if (!wantsProse || (!isMarkup && name.spare.length === 0)) return name;
    const counts = (level: number, at: number): boolean =>
      level > LIKENESS.related && !(isMarkup && LAYOUT_WORDS.has(terms[at]?.word.text ?? ""));
    return { ...name, found: name.found.map((level, at) => (counts(level, at) ? level : 0)) };
  }

  /** For each term, how well the page calls the value by it. */
  function naming({ passage, value, label, kind, sentence }: Option): number[] {
    const isFax = /\bfax\b/i.test(`${passage.label} ${passage.text}`);
    // An item that is just a name and an amount gives that thing's price.
    const rest = passage.kind === "item" && sentence ? match(sentence.replace(value, "")) : undefined;
    const isPrice =
      rest !== undefined &&
      rest.cover > 0 &&
      rest.spare.length === 0 &&
      nouns.some((at) => PRICE_NOUNS.has(terms[at]?.word.singular ?? ""));
    const selfEvident = kind === WEIGHTS.rightKind && (isPrice || SELF_EVIDENT.includes(values[0] ?? "")) && !isFax;
    // A cell goes by its row when its column fits too, or when the row is just a name and a value.
    const fitsRow = passage.label ? label.cover > 0 : cellsOf(passage.context).length === 2;
    const goesByRow = passage.kind === "cell" && match(value).cover === 0 && fitsRow;
    return levels(
      [withoutChance(label), 1],
      [{ ...label, found: terms.map((_, at) => Number(selfEvident && nouns.includes(at))) }, NAMES.sentence],
      [
        withoutChance(match(passage.hint), true),
        wordsOf(passage.hint ?? "").length <= LONGEST_HINT ? NAMES.hint : NAMES.markup,
      ],
      [match(sentence), NAMES.sentence],
      [withoutChance(match(passage.section)), NAMES.section],
      [match(passage.context), goesByRow ? NAMES.row : 0],
    );
  }

  function score(option: Option): Scored<Excerpt> {
    const { passage, value, label, kind, sentence } = option;
    const isKind = question.passages.includes(passage.kind);
    // A control's name is not prose, nor is a stray word, nor whatever follows an empty field and so has its label.
    const isStray = wordsOf(value).length < 2 && nounIn(label.found) < 1;
    const isCaption =
      wantsProse &&
      passage.kind === "text" &&
      (captions.has(passage.text) || isStray || boxes.has(passage.label ?? ""));
    const own = match(value);
    const named = naming(option);
    const around = levels(
      [match(passage.context), 1],
      [own, AROUND.value],
      [match(passage.section), AROUND.section],
      [match(regionName(passage.region)), AROUND.region],
    );
    const anywhere = named.map((level, at) =>
      Math.max(level, around[at] as number, onPage[at] as number, isKind && question.kindWords.includes(at) ? 1 : 0),
    );
    const lost = needed.filter((at) => anywhere[at] === 0 && !(elsewhere[at] && !passage.row));
    const isCategory = (at: number): boolean => CATEGORY_NOUNS.has(terms[at]?.word.singular ?? "");
    // "Order date" is not the delivery date, though it stands under "Delivery".
    const isOfAnother =
      mean(label.found, question.head.slice(-1)) > 0 &&
      label.spare.some(({ singular, weight }) =>
        values[0] === "date"
          ? weight === 1 && !MERE_QUALIFIERS.has(singular)
          : values[0] === "money" && CATEGORY_NOUNS.has(singular),
      ) &&
      question.head
        .slice(0, -1)
        .some(
          (at) =>
            terms[at]?.kind === "plain" &&
            !isCategory(at) &&
            label.found[at] === 0 &&
            match(passage.context).found[at] === 0 &&
            match(passage.section).found[at] !== 0,
        );
    // Nothing says that a lone "Total" is that of the refund.
    const isUnowned =
      lost.some((at) => plainOwner.includes(at) && namesSum(terms[at]?.word.singular ?? "")) ||
      (passage.kind === "cell" &&
        passage.row?.count === 1 &&
        question.ordinal === undefined &&
        plainOwner.length > 0 &&
        plainOwner.every((at) => lost.includes(at) && !isCategory(at)));
    const barred =
      isOfAnother ||
      isUnowned ||
      lost.some(
        (at) => terms[at]?.exact || (passage.row && namesRow[at]) || (passage.kind === "cell" && isOwnersState(at)),
      ) ||
      // The city under "Billing address" is not the shipping city.
      modifiers.some(
        (at) =>
          anywhere[at] === 0 && wordsOf(passage.section ?? "").some((word) => opposed(terms[at]?.word ?? word, word)),
      ) ||
      head.some((at) => label.found[at] === 0 && label.spare.some((word) => opposed(terms[at]?.word ?? word, word)));
    const echoes = !sentence && (label.cover < 1 || passage.kind !== "cell") && own.cover >= LIKENESS.synonym;
    const rowOnly = !head.some(isNeeded) && passage.row !== undefined && values.length === 0 && question.wantsRow;
    const noun = nounIn(named);
    const lostModifier = modifiers.some((at) => lost.includes(at) && !CATEGORY_NOUNS.has(terms[at]?.word.text ?? ""));
    const inRegion = question.regions?.includes(regionKind(passage.region)) === true;
    const half = (when: boolean): number => (when ? 0.5 : 1);

    const features: Features = {
      base: 1,
      named: modifiers.length > 0 ? (noun + mean(noun > 0 ? anywhere : named, modifiers)) / 2 : noun,
      nameCover: label.cover * Math.max(nounIn(label.found), mean(label.found, head)) * half(Boolean(sentence)),
      clash: label.spare.length > 0 && lostModifier,
      explained: needed.length > 0 ? mean(anywhere, needed) : 1,
      lostWord: Math.min(lost.length, 2) * half(kind > 0 || label.cover > 0.9),
      passageKind: isKind && values.length === 0 && !rowOnly && half(passage.kind === "text"),
      mainHeading: isKind && passage.text === page.heading,
      rowOnly,
      echo: (echoes && !isKind) || isCaption,
      region: inRegion,
      chrome: !inRegion && isChrome(passage),
      inDialog: passage.region === page.dialog?.region,
      barred,
    };
    return { option: { passage, value }, score: kind + dot(WEIGHTS, features) };
  }

  const kindScore = (span: Span): number =>
    span.kind === values[0] || (values[0] === "money" && /^[\d,. ]+[.,]\d\d$/.test(span.value))
      ? WEIGHTS.rightKind
      : values.includes(span.kind)
        ? WEIGHTS.possibleKind
        : 0;

  /** A sentence's figure needs the question's noun joined to it, or a label or markup that can be trusted. */
  function isStray(text: string, span: Span, passage: Passage, isLabelled: boolean): boolean {
    if (!isFigure(span)) return false;
    const counts = values[0] === "number" || values.includes("time");
    if (values.length > 0 && !counts && isCounted(text, span, match)) return true;
    const isMarked = nounIn(match(passage.hint).found) > 0;
    if (isMarked || isJoined(text, span, match, counts ? head : nouns)) return false;
    if (nounIn(match(text).found) > 0 && !isLabelled) return true;
    return isSentence(text, span) && !(isLabelled && kindScore(span) === WEIGHTS.rightKind);
  }

  /** A passage's value and what it is called, by the label in its own text where that fits better. */
  function labelled(passage: Passage): { text: string; label: Match; isLabelled: boolean } {
    const inline = passage.kind === "field" ? undefined : splitLabel(passage.text);
    const [own, outer] = [match(inline?.label), match(passage.label)];
    if (inline && mean(own.found, head) > mean(outer.found, head))
      return { text: inline.value, label: own, isLabelled: nounIn(own.found) > 0 };
    // What merely stands before "Fax: 123" is not its label.
    const label = passage.guessed && inline && !inline.label.includes(" ") ? match(undefined) : outer;
    return { text: passage.text, label, isLabelled: nounIn(label.found) > 0 && !passage.guessed };
  }

  return (passage) => {
    const { text, label, isLabelled } = labelled(passage);
    const found = spansIn(text);
    const offered = passage.values && offeredSpans(passage.values, text, found);
    const spans = offered ? withSpans(found, offered) : found;
    const isAsked = (span: Span): boolean => terms.some((term) => term.exact?.pattern.test(folded(span.value)));
    const wanted = offered ?? spans.filter((span) => kindScore(span) > 0 && !isAsked(span));
    const kindOf = (span: Span): number => (offered ? WEIGHTS.rightKind : kindScore(span));
    if (!offered && values[0] === "money" && label.cover >= LIKENESS.synonym && NO_CHARGE.test(folded(text)))
      return [score({ passage, value: text, label, kind: WEIGHTS.rightKind })];
    const [only] = wanted;
    const isBare = only !== undefined && wanted.length === 1 && wordsOf(text).length - wordsOf(only.value).length < 1;
    if (isBare) return [score({ passage, value: offered ? only.value : text, label, kind: kindOf(only) })];
    // A sentence is not the number that the heading above it speaks of.
    const isOther = !isLabelled && isProse(text);
    const misfits = values.length > 0 && values[0] !== "name" && (label.cover < LIKENESS.synonym || isOther);
    // Under the very label, nothing or "n/a" is the answer, however well some other value would fit.
    const isAnswer =
      isLabelled &&
      values.length > 0 &&
      wanted.length === 0 &&
      wordsOf(text).length <= LONGEST_BLANK &&
      mean(label.found, head) >= LIKENESS.synonym;
    const kind = misfits ? WEIGHTS.wrongKind : isAnswer ? WEIGHTS.rightKind : 0;
    const whole = score({ passage, value: text, label: misfits && isOther ? match(undefined) : label, kind });
    const isTyped = values.length > 0 || offered !== undefined;
    const parts = (isTyped ? wanted : spans).map((span) => {
      const clause = match(clauseAround(text, span, spans));
      const nearer = mean(clause.found, head) * NAMES.clause > mean(label.found, head);
      const name = nearer ? { ...clause, found: clause.found.map((level) => level * NAMES.clause) } : label;
      const scored = score({ passage, value: span.value, label: name, kind: kindOf(span), sentence: text });
      const counts = isTyped || (nearer && (/\D/.test(span.value) || nounIn(clause.found) > 0));
      return counts && !isStray(text, span, passage, isLabelled)
        ? scored
        : { ...scored, score: scored.score + WEIGHTS.echo };
    });
    const wantsWhole =
      values.length === 0 &&
      question.passages.length > 0 &&
      (question.passages.includes(passage.kind) || !head.some(isNeeded));
    if (parts.some((part) => part.score > whole.score) && !wantsWhole) return parts;
    if (!passage.values?.length) return [whole];
    // The passage is what was asked for, and its value is the part of it that has the shape.
    const strays = values.length > 0 ? wanted.filter((span) => isStray(text, span, passage, isLabelled)) : [];
    const kept = passage.values.filter((value) => !strays.some((span) => span.value === value));
    return kept.map((value) => ({ ...whole, option: { passage, value } }));
  };
}

/** Where the values of an asked shape stand. A number takes the place of its currency or unit too. */
function offeredSpans(values: string[], text: string, spans: Span[]): Span[] {
  const digits = (one: string): string => one.replace(/\D/g, "");
  return values.flatMap((value): Span | [] => {
    const around =
      spans.find((span) => span.value === value) ??
      spans.find((span) => isFigure(span) && digits(span.value) === digits(value));
    if (around) return { ...around, value };
    const start = text.indexOf(value);
    return start < 0 ? [] : { kind: "reference", value, start, end: start + value.length };
  });
}

function withSpans(spans: Span[], others: Span[]): Span[] {
  const clear = spans.filter(({ start, end }) => !others.some((other) => other.start < end && start < other.end));
  return [...clear, ...others].sort((one, other) => one.start - other.start);
}
