import { surveyByMeaning } from "../../src/decide/local/controls/by-meaning.js";
import type { ScoredCandidates } from "../../src/decide/local/controls/candidates.js";
import { chooseControls, settle, shortlist, survey } from "../../src/decide/local/controls/choose.js";
import { indexPage } from "../../src/decide/local/controls/page-index.js";
import { FEATURES, type Features, type Model, STARTING_WEIGHTS } from "../../src/decide/local/controls/weights.js";
import type { SemanticScorer } from "../../src/decide/local/meaning.js";
import type { Example } from "./examples.js";

const STEPS = 200;
const LEARNING_RATE = 0.08;
/** The standard deviation of the prior around each starting weight. */
const PRIOR_SPREAD = 0.6;
/** The threshold is the lowest of these that keeps wrong presses within the budget on the fitting data. */
const THRESHOLDS = [0.7, 0.75, 0.8, 0.85, 0.9];
const WRONG_BUDGET = 0.01;

/** One choice as numbers. With no right row, "none of these" is right. */
type Contest = { values: { at: number; value: number }[]; right: boolean }[];

function contestOf(surveyed: ScoredCandidates, { right }: Example): Contest {
  const listed = shortlist(surveyed).filter(({ barred }) => !barred);
  const isFindable = ({ features }: (typeof listed)[number]): boolean => features.explained + features.completes > 0;
  return listed.map((one) => ({
    values: FEATURES.map((feature, at) => ({ at, value: one.features[feature] })).filter(({ value }) => value !== 0),
    right: right.has(one.control) && isFindable(one),
  }));
}

async function contestFor(example: Example, model: Model, scorer?: SemanticScorer): Promise<Contest> {
  const pageIndex = indexPage(example.page);
  const byWords = survey(example.aim, pageIndex, model);
  const unsettled = scorer && settle(byWords, model).doubt === "none";
  const byMeaning = unsettled ? await surveyByMeaning(byWords.request, model.weights, scorer) : undefined;
  return contestOf(byMeaning ?? byWords, example);
}

/** Adds the gradient of one contest's negative log-likelihood. */
function addGradient(gradient: number[], contest: Contest, weights: number[]): void {
  const odds = contest.map(({ values }) =>
    Math.exp(values.reduce((sum, { at, value }) => sum + value * weights[at], 0)),
  );
  const all = odds.reduce((sum, one) => sum + one, 1);
  const rightOdds = odds.reduce((sum, one, at) => sum + (contest[at].right ? one : 0), 0);
  contest.forEach(({ values, right }, row) => {
    const excess = odds[row] / all - (right ? odds[row] / rightOdds : 0);
    for (const { at, value } of values) gradient[at] += excess * value;
  });
}

/** Conditional logistic regression with a Gaussian prior, by RMSprop with a falling rate. No weight changes sign. */
function descend(contests: Contest[]): Features {
  const start = FEATURES.map((feature) => STARTING_WEIGHTS[feature]);
  const weights = [...start];
  const scale = start.map(() => 1);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, at) => (weight - start[at]) / PRIOR_SPREAD ** 2);
    for (const contest of contests) addGradient(gradient, contest, weights);
    gradient.forEach((slope, at) => {
      scale[at] = 0.9 * scale[at] + 0.1 * slope ** 2;
      const moved = weights[at] - (LEARNING_RATE * (1 - step / STEPS) * slope) / Math.sqrt(scale[at] + 1e-9);
      weights[at] = moved * start[at] > 0 ? moved : 0;
    });
  }
  return Object.fromEntries(FEATURES.map((feature, at) => [feature, Number(weights[at].toFixed(2))])) as Features;
}

async function lowestSafeThreshold(examples: Example[], weights: Features, scorer?: SemanticScorer): Promise<number> {
  const wrong: number[] = [];
  for (const { aim, page, right } of examples) {
    const [choice] = await chooseControls([aim], page, {
      model: { weights, threshold: THRESHOLDS[0] },
      byMeaning: scorer,
    });
    if (choice.chosen && !choice.partial && !right.has(choice.chosen)) wrong.push(choice.probability);
  }
  const isSafe = (bar: number): boolean => wrong.filter((one) => one >= bar).length <= WRONG_BUDGET * examples.length;
  return THRESHOLDS.find(isSafe) ?? Math.max(...THRESHOLDS);
}

/** Which candidates compete for a step is settled by the starting weights, so it is the same in every fit. */
const contests = new WeakMap<Example, Contest>();

export async function fit(examples: Example[], scorer?: SemanticScorer): Promise<Model> {
  const starting = { weights: STARTING_WEIGHTS, threshold: 0.7 };
  for (const example of examples) {
    if (!contests.has(example)) contests.set(example, await contestFor(example, starting, scorer));
  }
  const weights = descend(examples.map((example) => contests.get(example) ?? []));
  return { weights, threshold: await lowestSafeThreshold(examples, weights, scorer) };
}
