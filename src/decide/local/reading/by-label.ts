import { DETERMINERS, spansIn, tokenize, wordsOf } from "../../../language/index.js";
import { cellsOf, type Excerpt, type Passage } from "../../../page/index.js";
import type { Scored } from "../choice.js";
import { kindsMeantBy, SELF_EVIDENT } from "./question.js";

/** Log-odds of a value that has both the very label and the kind. */
const SCORE = 6;

const keysOf = (text = ""): string[] => tokenize(text).flatMap(({ key }) => (/[\p{L}\p{N}]/u.test(key) ? key : []));

/** Reads "the From address" as a label and a kind of value, where the `readings` by its words have no answer. */
export function orByLabelAndKind(readings: Scored<Excerpt>[], what: string, passages: Passage[]): Scored<Excerpt>[] {
  const asked = keysOf(what).filter((key, at) => at > 0 || !DETERMINERS.has(key));
  // The kind may take two words, as "email address" does.
  const cut = kindsMeantBy(asked.slice(-2).join(" ")).length > 0 ? -2 : -1;
  const name = asked.slice(0, cut).join(" ");
  const kinds = kindsMeantBy(asked.slice(cut).join(" "));
  // A label such as From counts for nothing among the words, so they would answer with any address.
  const isUnheard = wordsOf(name).every(({ weight }) => weight === 0);
  const answers = ({ score, option }: Scored<Excerpt>): boolean =>
    score > 0 && (!isUnheard || keysOf(option.passage.label).join(" ") === asked.join(" "));
  if (name === "" || kinds.length === 0 || readings.some(answers)) return readings;
  const found = passages.flatMap((passage) => {
    const { text, label, context, values } = passage;
    const cells = cellsOf(context);
    if (keysOf(label ?? (cells.length === 2 ? cells[0] : "")).join(" ") !== name) return [];
    // The figure in "3 items" is not the number of the Order.
    return spansIn(text)
      .filter(({ kind, value }) => kinds.includes(kind) && (value === text || SELF_EVIDENT.includes(kind)))
      .flatMap(({ value }) => values?.filter((one) => value.includes(one)) ?? value)
      .map((value) => ({ option: { passage, value }, score: SCORE }));
  });
  return found.length > 0 ? found : readings;
}
