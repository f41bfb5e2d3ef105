import {
  CATEGORY_NOUNS,
  COMPARISON,
  COMPARISONS,
  compareQuantities,
  compareTexts,
  containsText,
  fold,
  hasPhrase,
  isAdorned,
  LIKENESS,
  matcherFor,
  NEGATIONS,
  NUMBER_WORDS,
  ORDERINGS,
  PARTLY,
  parseQuantities,
  parseQuantity,
  type Quantity,
  sameUnit,
  sameValue,
  sameWords,
  spansIn,
  THIS_PAGE,
  tellingWords,
  termsOf,
  VAGUE_NOUNS,
  wordsOf,
} from "../../../language/index.js";
import { type PageContent, readableAs, signOfMore, signOfOtherEnd, withRecordsOnly } from "../../../page/index.js";
import { DAY_MS, only } from "../../../util/index.js";
import { labelScorer } from "../labels.js";
import { chooseAmongReadings, scoreReadings } from "../reading/choose.js";
import { chooseCollection } from "../reading/collections.js";
import type { Claim } from "./claim.js";
import { listsRecords } from "./sayings.js";

const SURE = 0.85;
/** Log-odds below which a value is another than the stated one. */
const OTHER_VALUE = -5;

/** Undefined when the two do not compare, except that amounts in different units are never equal. */
function compare(words: string, found: Quantity, wanted: Quantity | undefined): boolean | undefined {
  if (wanted && !words && !sameUnit(found, wanted)) return false;
  const order = wanted && compareQuantities({ ...found, words: [] }, wanted);
  return order === undefined ? undefined : (COMPARISONS.get(fold(words))?.(order) ?? order === 0);
}

export function amountIn(text: string): Quantity | undefined {
  if (NUMBER_WORDS.includes(fold(text))) return { amount: NUMBER_WORDS.indexOf(fold(text)), words: [] };
  const [span, another] = spansIn(text);
  if (!span || another || !["money", "number", "percent"].includes(span.kind)) return undefined;
  try {
    return parseQuantity(span.value);
  } catch {
    // A number that could be read in two ways is evidence of nothing.
    return undefined;
  }
}

/** One of a text's amounts is this one, sign and currency too. */
export function hasAmount(text: string, amount: string): boolean {
  return spansIn(text).some(({ value }) => compareQuantities(amountIn(value), amountIn(amount)) === 0);
}

const VALUE_CLAIM = new RegExp(
  `^(.+?) (is|are|was|equals|reads|says|shows) (?:now |still |set to )?(?:(${[...ORDERINGS.keys()].join("|")})(?: |(?<=[<>=])))?(.+)$`,
  "i",
);

/** Undefined unless both are amounts, dates, times or versions. Those in different units are never equal. */
async function compareValues(
  found: string,
  comparison: string,
  stated: string,
  about: string,
): Promise<boolean | undefined> {
  const wanted = NUMBER_WORDS.includes(fold(stated)) ? String(NUMBER_WORDS.indexOf(fold(stated))) : stated;
  try {
    const order = await compareTexts(found, wanted, about);
    if (comparison) return order === undefined ? undefined : ORDERINGS.get(fold(comparison))?.(order);
    if (!/\d/.test(found) || !/\d/.test(wanted)) return undefined;
    if (await sameValue(found, wanted, about)) return true;
    const [one, other] = await parseQuantities([found, wanted], about);
    // A day is not unequal to a time on it, nor an amount to one with a remark.
    const isLoose =
      one?.unit === "date" &&
      other &&
      Math.abs(one.amount - other.amount) < DAY_MS &&
      found.includes(":") !== wanted.includes(":");
    if (isLoose) return Math.floor(one.amount / DAY_MS) === Math.floor(other.amount / DAY_MS);
    return order || (one && other && !sameUnit(one, other)) || /^0\d/.test(found) || /^0\d/.test(wanted)
      ? false
      : undefined;
  } catch {
    // A value that could be read in two ways is evidence of nothing.
    return undefined;
  }
}

/** "The total is above 50", "the status is Paid". */
export async function valueClaim({ text }: Claim, whole: PageContent): Promise<boolean | undefined> {
  const [, subject, verb = "", comparison = "", quotation] = VALUE_CLAIM.exec(text) ?? [];
  if (!subject || !quotation || /^(there|(the |this )?(page|screen|list|table))$/i.test(subject)) return undefined;
  const stated = quotation.replace(/^["“'](.*)["”']$/, "$1");
  const { chosen, probability } = chooseAmongReadings(scoreReadings(subject, readableAs(whole, subject)));
  if (!chosen || probability < SURE || signOfOtherEnd(subject, chosen.passage, whole)) return undefined;
  const { value, passage } = chosen;
  // Beside a table, a field outside its rows is a filter, which tells of nothing but itself.
  const isFilter = passage.kind === "field" && !passage.row && listsRecords(whole);
  if (
    isFilter &&
    tellingWords(subject).some(
      ({ text: word }) => CATEGORY_NOUNS.has(word) && word !== "filter" && !hasPhrase(passage.label, word),
    )
  )
    return undefined;
  if (/^(empty|blank)$/.test(quotation) && (value === "" || passage.label))
    return value === "" || sameWords(value, stated);
  const compared = await compareValues(value, comparison, stated, `${subject} ${passage.label ?? ""}`);
  if (compared !== undefined || comparison || passage.state === "struck") return compared;
  // A message says each of its parts, but "Partially paid" is not "Paid".
  const isPart =
    verb !== "is" && verb !== "are" && verb !== "was" && wordsOf(value).length > 3 && containsText(value, stated);
  const { cover, found, spare } = matcherFor(termsOf(stated).filter(({ word }) => word.weight > 0))(value);
  const isQualified = spare.some(({ text: word }) => NEGATIONS.has(word) || PARTLY.test(word));
  const isSame = /\d/.test(stated)
    ? fold(value) === fold(stated)
    : sameWords(value, stated) || (cover >= LIKENESS.synonym && found.every((level) => level >= LIKENESS.synonym));
  if (isSame || (!isQualified && (isPart || isAdorned(value, stated)))) return true;
  const isLabelled = value !== passage.text || passage.label !== undefined || passage.state === "current";
  const isLiteral = /^["“'\p{Lu}\d]/u.test(quotation) || /status|state/i.test(subject);
  return labelScorer(stated)(value) < OTHER_VALUE && isLabelled && isLiteral && verb !== "was" ? false : undefined;
}

/** The number that the page itself gives, as in "3 results". */
function statedCount(things: string, page: PageContent): number | undefined {
  const match = matcherFor(termsOf(things).filter(({ word }) => word.weight > 0));
  const counts = page.passages.flatMap(({ text }) => {
    const [, count, rest = ""] = /^(\d+|no) (\D+)$/i.exec(text) ?? [];
    return count && match(rest).found.every((level) => level > 0.9) ? [Number(count) || 0] : [];
  });
  return new Set(counts).size === 1 ? counts[0] : undefined;
}

/** `goesOn` when those are only the rows of one page. */
function countOf(things: string, place: string, page: PageContent): { count: number; goesOn?: boolean } | undefined {
  const stated = statedCount(things, page);
  if (stated !== undefined) return { count: stated };
  const { chosen } = chooseCollection(`${things} ${place}`, page);
  if (!chosen) return undefined;
  // The rows of a table of orders are not a count of "open orders".
  const terms = termsOf(things).filter(({ word }) => word.weight === 1 && !VAGUE_NOUNS.has(word.singular));
  const { found } = matcherFor(terms)([chosen.name, chosen.hint, page.heading].join(" | "));
  const goesOn = signOfMore(chosen, things, page) !== undefined;
  return found.every(Boolean) ? { count: withRecordsOnly(chosen).rows.length, goesOn } : undefined;
}

/** "There are 3 orders", "the table has at least two rows". */
export function countClaim({ text }: Claim, page: PageContent): boolean | undefined {
  const number = `\\d+|${NUMBER_WORDS.join("|")}`;
  const form = new RegExp(
    `^(?:there (?:is|are) |(.+?) (?:has|have|shows|lists|contains|holds) )?(${COMPARISON}|) ?(${number}) ([a-z -]+?)(?: (?:is|are))?(?: (?:shown|listed|left|visible|displayed|remains?))?(?: (?:in|on) (.+))?$`,
    "i",
  );
  const [, holder, comparison = "", stated, things, place] = form.exec(text) ?? [];
  if (!stated || !things || wordsOf(things).length > 3) return undefined;
  const found = countOf(things, holder ?? place ?? "", page);
  if (!found) return undefined;
  const holdsFor = (amount: number): boolean | undefined =>
    compare(comparison, { amount, words: [] }, amountIn(stated));
  const isOfView = THIS_PAGE.test(text) || /\b(shows|shown|visible|displayed)\b/i.test(text);
  if (!found.goesOn || isOfView) return holdsFor(found.count);
  // The other pages hold an unknown number more, so only what is true of any such number is known.
  const possible = [found.count, Math.max(found.count, amountIn(stated)?.amount ?? 0), Number.MAX_SAFE_INTEGER];
  return only([...new Set(possible.map(holdsFor))]);
}

/** "The list is empty" fails where the list has rows. That none was seen does not show that it holds. */
export function emptyClaim({ text }: Claim, page: PageContent): boolean | undefined {
  const [, subject] = /^(.+) (?:is|are) (?:now )?empty$/i.exec(text) ?? [];
  const count = subject === undefined ? undefined : countOf(subject, "", page);
  return count && count.count === 0;
}
