import { dot, softmax } from "../../util/index.js";
import type { Entry } from "../entry.js";
import { type Evaluated, type Evaluation, type Evaluator, NONE } from "../evaluator.js";
import type { Query } from "../query.js";
import { entryFeatures, type Features, needFeatures } from "./features.js";
import { rulesFor } from "./rules.js";
import WEIGHTS from "./weights.json" with { type: "json" };

export const KEYLESS = "local";
/** How many entries of a question are weighed. The weights were fitted on shortlists of this size. */
export const WEIGHED = 20;
/** The fit gives even odds that a request has an answer. Whoever searches expects one, at about two to one. */
export const SEARCH_ODDS = Math.log(2);

const AXIS = Float32Array.from(WEIGHTS.axis.vector);

interface Weighing {
  /** Each entry's chance of being the right one, if one is. */
  shares: Map<Entry, number>;
  applies: number;
}

/** Answers the ranker's questions about one request from words and embeddings, with no key and no network. */
export function keylessEvaluator(query: Query, priorOdds: number): Evaluator {
  async function weigh(among: Entry[]): Promise<Weighing> {
    const meaning = await query.meaning();
    const rules = rulesFor(query, meaning);
    const axis = query.catalogue.embedder?.id === WEIGHTS.axis.model ? AXIS : undefined;
    const weights = meaning ? WEIGHTS.withMeaning : WEIGHTS.wordsOnly;
    const retrieved = await query.retrieve(among, WEIGHED);
    // With words alone, an entry that shares none is no likelier than any that was left out.
    const entries = meaning ? retrieved : retrieved.filter((entry) => query.wordScore(entry) > 0);
    if (entries.length === 0) return { shares: new Map(), applies: 0 };
    const features = entries.map(entryFeatures(query, meaning));
    const scores = entries.map((entry, at) => dot(weights.entry, features[at] as Features) + rules.entry(entry));
    const best = scores.indexOf(Math.max(...scores));
    const need = dot(weights.need, needFeatures(query, meaning, features[best] as Features, axis));
    return {
      shares: new Map(softmax(scores).map((share, at) => [entries[at] as Entry, share])),
      applies: softmax([need + priorOdds + rules.need(entries[best] as Entry), 0])[0] as number,
    };
  }

  async function evaluate({ questions }: Evaluation): Promise<Evaluated> {
    // Several Choices in one request are parts of one long list, so they are weighed together.
    const options = Object.values(questions).flatMap((question) =>
      question.type === "choice" ? question.options : [],
    );
    const offered = options.flatMap(({ entries }) => entries);
    const { shares, applies } = await weigh(offered);
    const chanceOf = (entries: Entry[]): number =>
      Math.min(1, applies * entries.reduce((sum, entry) => sum + (shares.get(entry) ?? 0), 0));
    const answers: Evaluated["answers"] = {};
    for (const [id, question] of Object.entries(questions)) {
      if (question.type === "choice") {
        const chances = question.options.map((option) => [option.id, chanceOf(option.entries)] as const);
        const none = Math.max(0, 1 - chances.reduce((sum, [, chance]) => sum + chance, 0));
        answers[id] = { ...Object.fromEntries(chances), [NONE]: none };
      } else {
        const { entries = [] } = question;
        const isSame = entries.length === offered.length && entries.every((entry, at) => entry === offered[at]);
        const own = isSame ? { applies } : await weigh(entries);
        answers[id] = question.inverted ? 1 - own.applies : own.applies;
      }
    }
    return { answers };
  }

  return { name: KEYLESS, evaluate };
}
