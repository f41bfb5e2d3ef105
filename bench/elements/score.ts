import type { ControlChoice } from "../../src/decide/decider.js";
import { share } from "../scratch-surefoot.js";
import type { Example } from "./examples.js";

export interface Outcome {
  example: Example;
  choice: ControlChoice;
  /** A `lead` only opened a menu or a row on the way. It earns nothing, and is counted apart from wrong presses. */
  verdict: "right" | "wrong" | "abstained" | "lead";
}

export interface Bin {
  from: number;
  to: number;
  count: number;
  stated: number;
  observed: number;
}

const BIN_EDGES = [0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.97, 1];

export function outcomeOf(example: Example, choice: ControlChoice): Outcome {
  if (!choice.chosen) return { example, choice, verdict: "abstained" };
  return { example, choice, verdict: choice.partial ? "lead" : example.right.has(choice.chosen) ? "right" : "wrong" };
}

export const isMiss = ({ example, verdict }: Outcome): boolean =>
  verdict !== (example.kind === "unanswerable" ? "abstained" : "right");

export const COLUMNS = [
  "Steps",
  "Answerable right",
  "Plain",
  "Paraphrased",
  "Unanswerable refused",
  "Wrong presses",
  "Leads",
];

export function summary(outcomes: Outcome[]): string[] {
  const rate = (test: (kind: string) => boolean): string => {
    const some = outcomes.filter(({ example }) => test(example.kind));
    return share(some.filter((one) => !isMiss(one)).length, some.length);
  };
  const count = (verdict: string): number => outcomes.filter((one) => one.verdict === verdict).length;
  return [
    String(outcomes.length),
    rate((kind) => kind !== "unanswerable"),
    ...["plain", "paraphrased", "unanswerable"].map((wanted) => rate((kind) => kind === wanted)),
    share(count("wrong"), outcomes.length),
    String(count("lead")),
  ];
}

/** How often the likeliest control was right, chosen or not, against the probability given to it. */
export function calibration(outcomes: Outcome[]): Bin[] {
  const guesses = outcomes.flatMap(({ example, choice: { nearest, partial } }) =>
    nearest[0] && !partial ? { stated: nearest[0].probability, right: example.right.has(nearest[0].option) } : [],
  );
  return BIN_EDGES.slice(1).flatMap((to, at) => {
    const from = BIN_EDGES[at];
    const inside = guesses.filter(({ stated }) => stated >= from && (stated < to || to === 1));
    const stated = inside.reduce((sum, guess) => sum + guess.stated, 0) / inside.length;
    const observed = inside.filter(({ right }) => right).length / inside.length;
    return inside.length > 0 ? { from, to, count: inside.length, stated, observed } : [];
  });
}

export function missLine({ example, choice, verdict }: Outcome): string {
  const [first] = choice.nearest;
  const nearest = first ? `${first.option.role} "${first.option.label}" at ${first.probability.toFixed(2)}` : "nothing";
  return `${verdict.padEnd(9)} ${example.source}: ${example.step}  (${example.kind}; likeliest was ${nearest})`;
}
