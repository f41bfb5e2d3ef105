import {
  COMPARISON,
  COMPARISONS,
  compareQuantities,
  fold,
  matcherFor,
  NUMBER_WORDS,
  parseQuantity,
  type Quantity,
  sameUnit,
  spansIn,
  termsOf,
  VAGUE_NOUNS,
  wordsOf,
} from "../../../language/index.js";
import type { PageContent } from "../../../page/index.js";
import { labelScorer } from "../labels.js";
import { chooseAmongReadings, scoreReadings } from "../reading/choose.js";
import { chooseCollection } from "../reading/collections.js";
import type { Claim } from "./claim.js";

const SURE = 0.85;
/** Log-odds above which a value is the stated one, and below which it is another. */
const LABEL_SCORE = { same: 3, other: -5 };

/** Undefined when the two do not compare, except that amounts in different units are never equal. */
function compare(words: string, found: Quantity, wanted: Quantity | undefined): boolean | undefined {
  if (wanted && !words && !sameUnit(found, wanted)) return false;
  const order = wanted && compareQuantities({ ...found, words: [] }, wanted);
  return order === undefined ? undefined : (COMPARISONS.get(fold(words))?.(order) ?? order === 0);
}

function amountIn(text: string): Quantity | undefined {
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

/** "The total is above 50", "the status is Paid". */
export function valueClaim({ text }: Claim, page: PageContent): boolean | undefined {
  const form = new RegExp(
    `^(.+?) (?:is|are|equals|reads|says|shows) (?:now |still |set to )?(${COMPARISON}|) ?(.+)$`,
    "i",
  );
  const [, subject, comparison = "", stated] = form.exec(text) ?? [];
  if (!subject || !stated || /^(there|(the |this )?(page|screen|list|table))$/i.test(subject)) return undefined;
  const { chosen, probability } = chooseAmongReadings(scoreReadings(subject, page));
  if (!chosen || probability < SURE) return undefined;
  const [found, wanted] = [amountIn(chosen.value), amountIn(stated)];
  if (found !== undefined && wanted !== undefined) return compare(comparison, found, wanted);
  if (comparison) return undefined;
  const score = labelScorer(stated.replace(/^["“'](.*)["”']$/, "$1"))(chosen.value);
  if (score > LABEL_SCORE.same) return true;
  const isLabelled = chosen.value !== chosen.passage.text || chosen.passage.label !== undefined;
  const isLiteral = /^["“'\p{Lu}\d]/u.test(stated) || /status|state/i.test(subject);
  return score < LABEL_SCORE.other && isLabelled && isLiteral ? false : undefined;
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

function countOf(things: string, place: string, page: PageContent): number | undefined {
  const stated = statedCount(things, page);
  if (stated !== undefined) return stated;
  const { chosen } = chooseCollection(`${things} ${place}`, page);
  if (!chosen) return undefined;
  // The rows of a table of orders are not a count of "open orders".
  const terms = termsOf(things).filter(({ word }) => word.weight === 1 && !VAGUE_NOUNS.has(word.singular));
  const { found } = matcherFor(terms)([chosen.name, chosen.hint, page.heading].join(" | "));
  return found.every(Boolean) ? chosen.rows.length : undefined;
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
  return found === undefined ? undefined : compare(comparison, { amount: found, words: [] }, amountIn(stated));
}

/** "The list is empty" fails where the list has rows. That none was seen does not show that it holds. */
export function emptyClaim({ text }: Claim, page: PageContent): boolean | undefined {
  const [, subject] = /^(.+) (?:is|are) (?:now )?empty$/i.exec(text) ?? [];
  const count = subject === undefined ? undefined : countOf(subject, "", page);
  return count === undefined ? undefined : count === 0;
}
