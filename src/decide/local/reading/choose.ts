import { folded, ordinalOf, wordsOf } from "../../../language/index.js";
import type { Excerpt, PageContent } from "../../../page/index.js";
import { atOrdinal, distinctBy } from "../../../util/index.js";
import type { Choice } from "../../decider.js";
import { choiceAmong } from "../choice.js";
import { type Question, readQuestion } from "./question.js";
import { type ScoredReading, scorerFor, WEIGHTS } from "./score.js";
import { valuePassages } from "./tidy.js";

const THRESHOLD = 0.7;
/** How many of the best readings share the probability. */
const RIVALS = 8;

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
  if (terms.some(({ kind, word }) => kind === "aside" && called.includes(word) && ordinalOf(word))) return readings;
  const alike = distinctBy(
    readings.filter((one) => rank(best) - rank(one) < 1),
    ({ option }) => (option.passage.row ? `${option.passage.row.index} ${option.passage.context}` : option),
  );
  // One stray match is no list to count along.
  if (alike.length === 1 && !alike[0]?.option.passage.row)
    return readings.map((one) => ({ ...one, score: Math.min(one.score, 0) }));
  const chosen = atOrdinal(alike, ordinal);
  return chosen ? [chosen] : [];
}

/** Every reading of the page, scored as log-odds, best first. A value that the page repeats is listed once. */
export function scoreReadings(what: string, page: PageContent): ScoredReading[] {
  const question = readQuestion(what);
  const readings = counted(valuePassages(page).flatMap(scorerFor(question, page)), question);
  readings.sort((first, second) => second.score - first.score);
  return distinctBy(readings, ({ option }) => folded(option.value));
}

export const chooseAmongReadings = (readings: ScoredReading[]): Choice<Excerpt> =>
  choiceAmong(readings.slice(0, RIVALS), THRESHOLD);
