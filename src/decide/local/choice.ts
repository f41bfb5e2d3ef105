import { softmax } from "../../util/index.js";
import { type Choice, NEAREST } from "../decider.js";

/** Two options are a dilemma, and not a miss, when together they hold this much of the probability. */
const DILEMMA_SHARE = 0.6;

export interface Scored<Option> {
  option: Option;
  /** Log-odds against "none of these". */
  score: number;
}

/** Turns scores into probabilities that leave room for "none of these", and abstains below the threshold. */
export function choiceAmong<Option>(scored: Scored<Option>[], threshold: number): Choice<Option> {
  const ranked = scored.toSorted((first, second) => second.score - first.score);
  // Scores are log-odds against "none of these", whose own score is therefore 0.
  const [none = 0, ...shares] = softmax([0, ...ranked.map(({ score }) => score)]);
  const nearest = ranked.slice(0, NEAREST).map(({ option }, at) => ({ option, probability: shares[at] ?? 0 }));
  const [best] = nearest;
  if (best && best.probability >= threshold) return { chosen: best.option, probability: best.probability, nearest };
  const torn = 1 - none >= DILEMMA_SHARE && (ranked[1]?.score ?? -1) >= 0;
  return { doubt: torn ? "several" : "none", probability: best?.probability ?? 0, nearest };
}

/** A choice that a rule made, with no rival to weigh it against. */
export function soleChoice<Option>(option: Option, probability: number): Choice<Option> {
  return { chosen: option, probability, nearest: [{ option, probability }] };
}
