import { keyOf, matcherFor, spansIn, splitLabel, wordsOf } from "../../../language/index.js";
import { type Excerpt, isChrome, labelOf, type PageContent } from "../../../page/index.js";
import { only } from "../../../util/index.js";
import type { Choice } from "../../decider.js";
import { soleChoice } from "../choice.js";
import type { SemanticScorer } from "../meaning.js";
import { readField, readListItem } from "./by-place.js";
import { chooseAmongReadings, scoreReadings } from "./choose.js";
import { readQuestion } from "./question.js";

/** The least likeness at which a label is taken for the question's words, and its lead over the next. */
const LABEL = { least: 0.45, lead: 0.2 };
/** The same for a name being an instance of them, as "Safari 17" is of "browser". */
const INSTANCE = { least: 0.2, lead: 0.2 };
const INSTANCE_PROBABILITY = 0.75;

function clearBest<Option>(options: Option[], likenesses: number[], bar: typeof LABEL): Option | undefined {
  const [best = 0, next = 0] = likenesses.toSorted((first, second) => second - first);
  return best >= bar.least && best - next >= bar.lead ? options[likenesses.indexOf(best)] : undefined;
}

/** A labelled value comes first, since "the first name" and "the order" may be labels rather than places in a list. */
function readByWords(what: string, page: PageContent): Choice<Excerpt> {
  const labelled = chooseAmongReadings(scoreReadings(what, page));
  const passage = labelled.chosen?.passage;
  const label = passage && keyOf(labelOf(passage));
  const isLabel = label && keyOf(what).endsWith(label);
  const placed = isLabel ? undefined : (readField(what, page) ?? readListItem(what, page));
  if (!placed?.chosen) return labelled;
  const { passage: found, value } = placed.chosen;
  return soleChoice({ passage: found, value: only(found.values ?? []) ?? value }, placed.probability);
}

/** By words, and failing that by what the page's labels, and then the names in its sentences, mean. */
export async function chooseReading(
  what: string,
  page: PageContent,
  byMeaning?: SemanticScorer,
): Promise<Choice<Excerpt>> {
  const byWords = readByWords(what, page);
  const { terms, head, owner, values } = readQuestion(what);
  const asked = head.flatMap((at) => (terms[at]?.kind === "plain" ? terms[at] : []));
  if (byWords.doubt !== "none" || !byMeaning || page.busy || asked.length === 0) return byWords;

  const said = asked.map(({ word }) => word);
  const match = matcherFor(asked);
  const passages = page.passages.filter((passage) => !isChrome(passage));
  const labels = [...new Set(passages.flatMap(({ label, text }) => splitLabel(text)?.label ?? label ?? []))].filter(
    (label) => !match(label).found.some(Boolean),
  );
  const likenesses = await byMeaning(labels.map((label) => ({ said, shown: match(label).spare })));
  const label = clearBest(labels, likenesses ?? [], LABEL);
  const whose = owner.map((at) => terms[at]?.word.text).join(" ");
  if (label) return chooseAmongReadings(scoreReadings(whose ? `${label} of ${whose}` : label, page));
  if (values.length > 0 || owner.some((at) => terms[at]?.kind !== "plain")) return byWords;

  const named = passages
    .filter(({ kind, values: offered }) => kind === "text" && !offered)
    .flatMap((passage) =>
      spansIn(passage.text).flatMap(({ kind, value }) => (kind === "name" ? { passage, value } : [])),
    );
  const names = [...new Map(named.map((reading) => [reading.value, reading])).values()];
  const instances = await byMeaning(
    names.map(({ value }) => ({ said, shown: wordsOf(value).filter((word) => !word.numeric) })),
  );
  const chosen = clearBest(names, instances ?? [], INSTANCE);
  return chosen ? soleChoice(chosen, INSTANCE_PROBABILITY) : byWords;
}
