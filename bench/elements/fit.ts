import type { Candidate } from "../../src/decide/local/controls/candidate.js";
import { survey } from "../../src/decide/local/controls/choose.js";
import { FITTED, type Model } from "../../src/decide/local/controls/model.js";
import { indexPage } from "../../src/decide/local/controls/page-index.js";
import { withText } from "../../src/page/index.js";
import { aimIn, type Example, isRight } from "./examples.js";
import { isMiss, type Outcome, outcomeOf } from "./score.js";
import { type Contest, train } from "./train.js";

/** The candidates that are kept for each step, besides the right ones. The rest have next to no probability. */
const RIVALS = 16;
const THRESHOLD = 0.7;
const SAFE = 0.76;
const MOST_ROUNDS = 8;

const promise = ({ features }: Candidate): number =>
  [
    "+explained",
    "+explained",
    "+head",
    "+label covered",
    "+completes",
    "+is the option",
    "+opens row",
    "+at that place",
    "+value fits",
    "+named kind",
    "+only one",
  ].reduce((sum, name) => sum + Number(features[name] ?? 0), 0);

/** The choices that a step comes to: among the controls, and then with the page's text if none of those is right. */
export function contestsOf(example: Example): Contest[] {
  const aim = aimIn(example, FITTED);
  if (!aim) return [];
  const pages = aim.use === "point" ? [withText(example.page, true)] : [example.page];
  const isText = !example.weight && !example.page.controls.some((control) => isRight(example, aim, control));
  if (isText && !["point", "type", "attach"].includes(aim.use)) pages.push(withText(example.page));
  return pages.map((page) => {
    const open = survey(aim, indexPage(page), FITTED).candidates.filter(({ barred }) => !barred);
    const rows = open
      .sort((first, second) => promise(second) - promise(first))
      .map(({ control, features, standing, key }) => ({
        features,
        standing,
        key,
        label: control.label,
        right: isRight(example, aim, control),
      }))
      .filter(({ right }, at) => right || at < RIVALS);
    return { app: example.app, rows, several: example.answer === "several", weight: 1 };
  });
}

const contests = new WeakMap<Example, Contest[]>();

export function fit(examples: Example[]): Model {
  for (const example of examples) if (!contests.has(example)) contests.set(example, contestsOf(example));
  const all = examples.flatMap(
    (example) => contests.get(example)?.map((one) => ({ ...one, weight: example.weight ?? 1 })) ?? [],
  );
  return { threshold: THRESHOLD, ...train(all) };
}

/** A real page differs a little from a practice one, so a step that only just passes is no promise. */
function isSafelyRight(outcome: Outcome): boolean {
  const { example, verdict, choice } = outcome;
  if (isMiss(outcome)) return false;
  if (verdict === "abstained") return choice.doubt === example.answer;
  return verdict !== "right" || choice.partial === true || choice.probability >= SAFE;
}

/** The model that is shipped. A practice step is a promise, so one that fails counts for more and the fit is repeated. */
export async function fitToShip(examples: Example[], practice: Example[]): Promise<Model> {
  for (let round = 1; ; round++) {
    const model = fit([...examples, ...practice]);
    const failing: Example[] = [];
    for (const example of practice) if (!isSafelyRight(await outcomeOf(example, model))) failing.push(example);
    if (failing.length === 0 || round === MOST_ROUNDS) return model;
    for (const example of failing) example.weight = 2 * (example.weight ?? 1);
  }
}
