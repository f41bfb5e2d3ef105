import type { Choice } from "../decider.js";

export const NEAREST = 5;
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
  // Scores are log-odds against "none of these", whose own odds are therefore 1.
  const none = 1;
  const total = ranked.reduce((sum, { score }) => sum + Math.exp(score), none);
  const nearest = ranked
    .slice(0, NEAREST)
    .map(({ option, score }) => ({ option, probability: Math.exp(score) / total }));
  const [best] = nearest;
  if (best && best.probability >= threshold) return { chosen: best.option, probability: best.probability, nearest };
  const torn = 1 - none / total >= DILEMMA_SHARE && (ranked[1]?.score ?? -1) >= 0;
  return { doubt: torn ? "several" : "none", probability: best?.probability ?? 0, nearest };
}

/** A choice that a rule made, with no rival to weigh it against. */
export function soleChoice<Option>(option: Option, probability: number): Choice<Option> {
  return { chosen: option, probability, nearest: [{ option, probability }] };
}
