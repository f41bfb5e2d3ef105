import type { ControlChoice } from "../../src/decide/decider.js";
import { chooseControls } from "../../src/decide/local/controls/choose.js";
import type { Model } from "../../src/decide/local/controls/model.js";
import type { SemanticScorer } from "../../src/decide/local/meaning.js";
import type { TargetQuery } from "../../src/language/index.js";
import { describeControl, withText } from "../../src/page/index.js";
import { share } from "../scratch-surefoot.js";
import { aimIn, type Example, isRight } from "./examples.js";

export interface Outcome {
  example: Example;
  aim?: TargetQuery;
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

/** Chooses as a run does: among the controls, and then among the page's text as well if nothing fits. */
export async function outcomeOf(example: Example, model: Model, byMeaning?: SemanticScorer): Promise<Outcome> {
  const aim = aimIn(example, model);
  if (!aim) return { example, choice: { doubt: "none", probability: 0, nearest: [] }, verdict: "abstained" };
  const { page } = example;
  let [choice] = await chooseControls([aim], aim.use === "point" ? withText(page, true) : page, { model, byMeaning });
  if (choice.doubt === "none" && !["point", "type", "attach"].includes(aim.use))
    [choice] = await chooseControls([aim], withText(page), { model, byMeaning });
  if (!choice.chosen) return { example, aim, choice, verdict: "abstained" };
  const isMeant = example.answer === "one" && isRight(example, aim, choice.chosen);
  return { example, aim, choice, verdict: isMeant ? "right" : choice.partial ? "lead" : "wrong" };
}

export const isMiss = ({ example, verdict }: Outcome): boolean =>
  example.answer === "one" ? verdict !== "right" : verdict === "wrong";

export const COLUMNS = ["Steps", "Answerable right", "Wrong presses", "No right answer, refused", "Leads"];

export function summary(outcomes: Outcome[]): string[] {
  const rate = (answerable: boolean): string => {
    const some = outcomes.filter(({ example }) => (example.answer === "one") === answerable);
    return share(some.filter((one) => !isMiss(one)).length, some.length);
  };
  const count = (verdict: string): number => outcomes.filter((one) => one.verdict === verdict).length;
  return [
    String(outcomes.length),
    rate(true),
    share(count("wrong"), outcomes.length),
    rate(false),
    String(count("lead")),
  ];
}

/** How often the likeliest control was right, chosen or not, against the probability given to it. */
export function calibration(outcomes: Outcome[]): Bin[] {
  const guesses = outcomes.flatMap(({ example, aim, choice: { nearest, partial } }) =>
    aim && nearest[0] && !partial && example.answer !== "several"
      ? { stated: nearest[0].probability, right: isRight(example, aim, nearest[0].option) }
      : [],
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
  const nearest = first ? `${describeControl(first.option)} at ${first.probability.toFixed(2)}` : "nothing";
  return `${verdict.padEnd(9)} ${example.source}: ${example.step}  (likeliest was ${nearest})`;
}
