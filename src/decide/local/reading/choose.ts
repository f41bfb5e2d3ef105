import { folded, means, ordinalOf, wordsOf } from "../../../language/index.js";
import { cellsOf, type Excerpt, type PageContent, type Passage } from "../../../page/index.js";
import { atOrdinal, distinctBy } from "../../../util/index.js";
import type { Choice } from "../../decider.js";
import { choiceAmong, type Scored } from "../choice.js";
import { orByLabelAndKind } from "./by-label.js";
import { type Question, readQuestion } from "./question.js";
import { scorerFor, WEIGHTS } from "./score.js";

const THRESHOLD = 0.7;
/** How many of the best readings share the probability. */
const RIVALS = 8;

/** The column names of each table whose header is just its first row of cells, by the text of the rows below it. */
function looseHeaders({ passages }: PageContent): Map<string, string[]> {
  const headers = new Map<string, string[]>();
  let columns: string[] = [];
  for (const { kind, context, row } of passages) {
    if (kind !== "cell" || !context) continue;
    const cells = cellsOf(context);
    if (!row) columns = cells;
    else if (cells.length === columns.length && cells.length > 2) headers.set(context, columns);
  }
  return headers;
}

/**
 * The passages that could be values, each with a label that can be trusted. Headers and commands are not values, and
 * the text before a passage is not its label when it is a link or a button.
 */
function valuePassages(page: PageContent): Passage[] {
  const pressable = page.controls.filter(({ role }) => role === "link" || role === "button" || role === "tab");
  const labels = new Set(pressable.map(({ label }) => label));
  const isCommand = ({ label, submits }: (typeof pressable)[number]): boolean => {
    const [first, , third] = wordsOf(label);
    return submits !== undefined || (first !== undefined && !third && (first.action || means(first, "view")));
  };
  const commands = new Set(pressable.filter(isCommand).map(({ label }) => label));
  const columns = new Set(
    page.collections.flatMap((one) => (one.kind === "table" && one.columns.length > 2 ? one.columns.join(" | ") : [])),
  );
  const headers = looseHeaders(page);
  for (const names of headers.values()) columns.add(names.join(" | "));

  return page.passages.flatMap((passage, at) => {
    const { kind, text, label, context = "" } = passage;
    // A colon may be an element of its own, and a column called Value leaves the naming to its rows.
    const term = page.passages[at - 1]?.text === ":" ? page.passages[at - 2]?.text : undefined;
    const key = kind === "cell" && /^value$/i.test(label ?? "") ? cellsOf(context)[0] : undefined;
    if (term && !label) return { ...passage, label: term };
    if (key && key !== text) return [passage, { ...passage, label: key }];
    // An empty box that only happens to follow a text is not that text's value, if it has another.
    if (kind === "field")
      return passage.guessed && page.passages.some((one) => one.label === label && one.text) ? [] : passage;
    const isHeader = kind === "cell" && !passage.row && columns.has(context);
    // Under a label, nothing or a dash is a value too, and a neighbour must not stand in for it.
    const isBlank = !/[\p{L}\p{N}]/u.test(text) && (!label || (passage.guessed && !/^[-–—]+$/.test(text)));
    if (isHeader || (kind !== "heading" && commands.has(text)) || isBlank) return [];
    if (passage.state === "current") return { ...passage, hint: passage.label ? passage.hint : "current status step" };
    if (passage.state === "passed" || passage.state === "upcoming") return { ...passage, hint: undefined };
    if (kind === "cell")
      return label ? passage : { ...passage, label: headers.get(context)?.[cellsOf(context).indexOf(text)] };
    return label !== undefined && labels.has(label) ? { ...passage, label: undefined } : passage;
  });
}

/** The reading in the row that "first" or "last" names, unless the word is part of a label such as "Last login". */
function counted(readings: Scored<Excerpt>[], { ordinal, terms }: Question): Scored<Excerpt>[] {
  const rank = ({ score, option }: Scored<Excerpt>): number =>
    score + ((option.passage.row?.count ?? 0) > 1 ? WEIGHTS.rowOnly : 0);
  const best = readings.reduce<Scored<Excerpt> | undefined>(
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
export function scoreReadings(what: string, page: PageContent): Scored<Excerpt>[] {
  const question = readQuestion(what);
  const passages = valuePassages(page);
  const all = orByLabelAndKind(counted(passages.flatMap(scorerFor(question, page)), question), what, passages);
  const readings = all.filter(({ option }) => option.passage.values?.length !== 0);
  readings.sort((first, second) => second.score - first.score);
  return distinctBy(readings, ({ option }) => folded(option.value));
}

export const chooseAmongReadings = (readings: Scored<Excerpt>[]): Choice<Excerpt> =>
  choiceAmong(readings.slice(0, RIVALS), THRESHOLD);
