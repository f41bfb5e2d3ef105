import {
  AND_MORE,
  ASKS_PART,
  FORMER,
  fold,
  HISTORY,
  hasPhrase,
  isVeryName,
  namesTotal,
  OTHER_FIGURES,
  OTHER_TIME,
  PART_SUM,
  RECORD_STATES,
  SCALED,
  STANDINGS,
  saysAllOf,
  splitLabel,
  tellingWords,
  WITH_CHARGE,
} from "../language/index.js";
import { withRecordsOnly } from "./collections.js";
import { withOwnedOnly } from "./owners.js";
import { cellsOf, isChrome } from "./queries.js";
import type { PageContent, Passage } from "./snapshot.js";
import { labelOf } from "./text.js";

// Which of a page's text a value may be read from, whoever then chooses among it.

const isFigure = ({ text }: Passage): boolean => /^\D{0,16}\d[\d\s.,']*\D{0,4}$/.test(text);

/** Without what has been struck out in favour of something else, unless `what` asks for an old price. */
function withoutStruck(page: PageContent, what: string): PageContent {
  if (!page.passages.some(({ state }) => state === "struck")) return page;
  const former = FORMER.exec(fold(what))?.[0];
  const placeOf = ({ label, context }: Passage): string => `${label}|${context}`;
  const standing = new Set(page.passages.filter(({ state, label }) => state !== "struck" && label).map(placeOf));
  const passages = page.passages.flatMap((passage) => {
    if (passage.state !== "struck" || (passage.kind === "item" && !passage.context)) return passage;
    if (former)
      return {
        ...passage,
        label: `${former} ${passage.guessed || !passage.label ? "price" : passage.label}`,
        guessed: undefined,
      };
    return (isFigure(passage) && passage.kind !== "item") || standing.has(placeOf(passage)) ? [] : passage;
  });
  return { ...page, passages };
}

/**
 * Offers only the values that `find` gives. A passage that has none still tells where the others stand. One that is
 * called just what is asked for is left on offer as it is, so that "Total: pending" is not passed over for another sum.
 */
export function withOnly(page: PageContent, what: string, find: (text: string) => string[]): PageContent {
  const passages = page.passages.map((passage) => ({ ...passage, values: find(passage.text) }));
  const placeOf = (passage: Passage): string => `${labelOf(passage)}|${passage.row?.index}`;
  const answered = new Set(passages.filter(({ values }) => values.length > 0).map(placeOf));
  const rivals = new Set(passages.filter((one) => !answered.has(placeOf(one)) && saysAllOf(what, labelOf(one))));
  const isExact = (one: Passage): boolean => isVeryName(labelOf(one), what);
  const isSettled = [...rivals].some((one) => !one.guessed && isExact(one));
  return {
    ...page,
    passages: passages.map((one) => ({
      ...one,
      values: rivals.has(one) ? undefined : isSettled && !isExact(one) ? [] : one.values,
    })),
  };
}

/** It stands in a record's history, which tells how things once stood. A stepper says itself how far it has come. */
const isPast = ({ section = "", state }: Passage, { heading }: PageContent): boolean =>
  section !== heading && HISTORY.test(fold(section)) && (!state || state === "caption");

/** Without a record's history, unless `what` speaks of it. */
export function withoutHistory(page: PageContent, what: string): PageContent {
  return HISTORY.test(fold(what)) ? page : { ...page, passages: page.passages.filter((one) => !isPast(one, page)) };
}

/** Without the values of another time: "Previous balance", or a status in the history beside the present one. */
function withoutOutdated(page: PageContent, what: string): PageContent {
  const asked = fold(what);
  if (OTHER_TIME.test(asked) || FORMER.test(asked) || HISTORY.test(asked) || /\b(last|next)\b/.test(asked)) return page;
  const nameOf = (one: Passage): string => fold(labelOf(one));
  const present = page.passages.filter((one) => !isPast(one, page) && saysAllOf(nameOf(one), what));
  // "Deal owner" on a deal's page is the record's own field, whereas "New owner" may hold what is yet to be.
  const isOwn = (one: Passage): boolean => one.kind !== "field" || saysAllOf(`${what} ${page.heading}`, nameOf(one));
  const hasOwn = present.some(isOwn);
  const isDisputed = !hasOwn && page.passages.some((one) => isPast(one, page) && saysAllOf(nameOf(one), what));
  const doubted = isDisputed ? present.filter(({ text }) => text) : [];
  const isAnswered = hasOwn || doubted.length > 0;
  const isOther = (one: Passage): boolean =>
    OTHER_TIME.test(nameOf(one)) && tellingWords(what).some(({ text }) => hasPhrase(nameOf(one), text));
  return {
    ...page,
    passages: page.passages.filter(
      (one) => !isOther(one) && !doubted.includes(one) && !(isAnswered && isPast(one, page)),
    ),
  };
}

/** Without what stands under "Previous" or "Proposed", unless the step says so or the whole page is of that standing. */
function withoutOtherStandings(page: PageContent, what: string): PageContent {
  const unasked = STANDINGS.filter(
    ([shown, asked]) => !asked.test(fold(what)) && !shown.test(fold(page.heading ?? "")),
  );
  const isOther = (name = ""): boolean => unasked.some(([shown]) => shown.test(fold(name)));
  const tab = page.controls.find(
    ({ role, current, checked, label }) => role === "tab" && (current || checked) && isOther(label),
  );
  // With no other version in sight, a bare "Draft" is the state of the record.
  const mayAnswer = (one: Passage): boolean =>
    one.kind !== "heading" &&
    !isChrome(one) &&
    (isFigure(one) || tellingWords(what).some(({ text }) => hasPhrase(`${one.label ?? ""} ${one.text}`, text)));
  const sections = new Set(page.passages.filter(mayAnswer).map(({ section }) => section));
  const isState = (section = ""): boolean => RECORD_STATES.has(fold(section)) && sections.size === 1;
  const isOut = ({ kind, text, label, guessed, section, box }: Passage): boolean =>
    kind !== "heading" &&
    kind !== "notice" &&
    ((isOther(section) && !isState(section)) ||
      isOther(splitLabel(text)?.label) ||
      (!guessed && isOther(label)) ||
      (tab !== undefined && box[1] >= tab.box[1] + tab.box[3] && box[0] + box[2] > tab.box[0]));
  return { ...page, passages: page.passages.filter((one) => !isOut(one)) };
}

/** "Total (this page)" is not the total. */
function withoutPartSums(page: PageContent, what: string): PageContent {
  if (ASKS_PART.test(fold(what))) return page;
  const isPart = ({ kind, text, label, context }: Passage): boolean =>
    [splitLabel(text)?.label, label, kind === "cell" ? cellsOf(context).find(Boolean) : ""].some(
      (name) => name && PART_SUM.test(fold(name)),
    );
  return { ...page, passages: page.passages.filter((one) => !isPart(one)) };
}

/** A total is not a balance, since some of it may have been paid. */
function withoutOtherFigures(page: PageContent, what: string): PageContent {
  const labels = OTHER_FIGURES.flatMap(([asked, label]) => (asked.test(fold(what)) ? label : []));
  const isOther = (passage: Passage): boolean =>
    labels.some((one) => one.test(fold(labelOf(passage)))) &&
    !OTHER_FIGURES.some(([asked]) => asked.test(fold(`${passage.context ?? ""} ${passage.section ?? ""}`)));
  return labels.length > 0 ? { ...page, passages: page.passages.filter((one) => !isOther(one)) } : page;
}

/** "The total including VAT" is not the VAT, nor a total without it, nor a plain total that the VAT is added to. */
function withChargeAsAsked(page: PageContent, what: string): PageContent {
  const [, without, charge] = WITH_CHARGE.exec(fold(what)) ?? [];
  if (!charge) return page;
  const names = page.passages.map((one) => fold(labelOf(one)));
  const isCharge = (name: string): boolean => hasPhrase(name, charge) && !WITH_CHARGE.test(name) && !namesTotal(name);
  const chargeAt = names.findLastIndex(isCharge);
  const fits = ({ text }: Passage, at: number): boolean => {
    const name = names[at] as string;
    const said = WITH_CHARGE.exec(`${name} ${fold(text)}`);
    if (said) return said[2] === charge && !said[1] === !without;
    return !/\d/.test(text) || (chargeAt >= 0 && !isCharge(name) && at < chargeAt === Boolean(without));
  };
  return { ...page, passages: page.passages.filter(fits) };
}

/** Where a table sums its rows under the name of one of its columns, that name alone asks for the sum. */
function withoutLineTotals(page: PageContent, what: string): PageContent {
  const isAsked = (name = ""): boolean => Boolean(namesTotal(name)) && isVeryName(name, what);
  const isSum = ({ context }: Passage): boolean => {
    const [name, ...figures] = cellsOf(context).filter(Boolean);
    return figures.length === 1 && isAsked(name);
  };
  const summed = page.collections
    .filter(({ columns }) => columns.some(isAsked))
    .map(withRecordsOnly)
    .filter(({ otherRows = [] }) =>
      page.passages.some(
        (one) =>
          isSum(one) &&
          otherRows.some(({ text, header }) => !header && text === cellsOf(one.context).filter(Boolean).join(" ")),
      ),
    );
  if (summed.length !== 1) return page;
  return { ...page, passages: page.passages.filter((one) => one.kind !== "cell" || !isAsked(one.label) || isSum(one)) };
}

/** What may be read as `what`, which is `template` with its facts filled in. */
export function readableAs(
  page: PageContent,
  what: string,
  template?: string,
  facts?: Record<string, string>,
): PageContent {
  const owned = withOwnedOnly(page, what, template, facts);
  return [
    withoutStruck,
    withoutOutdated,
    withoutOtherStandings,
    withoutPartSums,
    withoutOtherFigures,
    withChargeAsAsked,
    withoutLineTotals,
  ].reduce((left, narrow) => narrow(left, what), owned);
}

/** The "+2" or "and 2 more" that ends a passage, or the chips that it is the first of. */
export function restAfter(passage: Passage, { passages }: PageContent): string | undefined {
  // After a figure, a time or "UTC", a bare "+2" is a rise or an offset.
  const isNames = /\p{Ll}|,/u.test(passage.text) && !/^\W*\d|\d[:.,]\d/.test(passage.text);
  const restIn = ({ text }: Passage): string | undefined => {
    const [rest, bare] = AND_MORE.exec(fold(text)) ?? [];
    return bare && !isNames ? undefined : rest?.replace(/^[\s,]+/, "");
  };
  let last = passage;
  for (const next of passages.slice(passages.findIndex(({ id }) => id === passage.id) + 1)) {
    const [, top, , height] = last.box;
    const isRest = AND_MORE.exec(fold(next.text))?.index === 0;
    const isBeside = next.box[1] < top + height || (next.kind === "item" && last.kind === "item");
    const goesOn =
      passage.kind === "cell"
        ? next.label === passage.label && next.context === passage.context
        : isRest
          ? isBeside || (next.guessed && next.label === last.text)
          : isBeside && next.guessed && next.hint === passage.hint && next.box[1] >= top;
    if (restIn(last) || !goesOn) break;
    last = next;
  }
  return restIn(last);
}

/** The header or note, such as "In thousands", by which a passage's figure is not the amount that it spells. */
export function scaleOver({ label, section, kind }: Passage, { passages, heading }: PageContent): string | undefined {
  const notes = kind === "cell" ? passages.filter((one) => one.kind !== "cell" && one.section === section) : [];
  return [label, section, heading, ...notes.map(({ text }) => text)].find((text) => text && SCALED.test(fold(text)));
}
