import type { TargetQuery } from "../../../language/index.js";
import { type Control, isChrome, type PageSnapshot } from "../../../page/index.js";
import { distinctBy, softmax } from "../../../util/index.js";
import type { ControlChoice } from "../../decider.js";
import { choiceAmong, soleChoice } from "../choice.js";
import type { SemanticScorer } from "../meaning.js";
import { surveyByMeaning } from "./by-meaning.js";
import type { Candidate, ScoredCandidates } from "./candidate.js";
import { type Breadth, candidatesFor, MOST_CANDIDATES } from "./candidates.js";
import { destroysAll } from "./contradictions.js";
import { leadTowards } from "./leads.js";
import { FITTED, type Model } from "./model.js";
import { indexPage, type PageIndex } from "./page-index.js";
import { readRequest } from "./request.js";
import { roleFit } from "./traits.js";
import { areEqual } from "./twins.js";

/** What a control loses by contradicting the step, so that it is listed below everything that could be right. */
const BARRED_PENALTY = 30;
const UNMATCHED_SCORE = -60;
/** What it is worth to be in the form that the step's other fields are in. */
const SAME_FORM = 4;

export function survey(aim: TargetQuery, pageIndex: PageIndex, model: Model, breadth?: Breadth): ScoredCandidates {
  const request = readRequest(aim, pageIndex);
  const candidates = candidatesFor(request, model, breadth);
  // Where a label is spelt just as the step quotes it, those that differ from it only in letter case are out.
  const quoted = candidates.find(({ control }) => aim.text.includes(`"${control.label}"`))?.control.label;
  const isMiscased = ({ label }: Control): boolean => label !== quoted && label.toLowerCase() === quoted?.toLowerCase();
  const miscased = quoted ? pageIndex.page.controls.filter(isMiscased) : [];
  if (miscased.length === 0) return { request, candidates };
  const controls = pageIndex.page.controls.filter((control) => !miscased.includes(control));
  return survey(aim, indexPage({ ...pageIndex.page, controls }), model, breadth);
}

const rankOf = ({ rank, barred }: Candidate): number => rank - (barred ? BARRED_PENALTY : 0);

export function settle({ request, candidates }: ScoredCandidates, { threshold }: Model): ControlChoice {
  const sorted = candidates.toSorted((first, second) => rankOf(second) - rankOf(first));
  const listed = distinctBy(sorted, ({ key }) => key);
  const [best] = listed;
  const evened = listed.map((one) => (best && !one.barred && areEqual(best, one) ? best : one));
  const fits = evened.map(({ score, barred }) => (barred ? 0 : 1 / (1 + Math.exp(-score))));
  // A rival that would not do takes no share from one that would.
  const shares = softmax(evened.map((one, at) => one.rank + Math.log((fits[at] as number) + 1e-12)));
  const probabilities = shares.map((share, at) => share * (fits[at] as number));
  const none = Math.max(
    probabilities.reduce((left, one) => left - one, 1),
    1e-9,
  );
  const choice = choiceAmong(
    listed.map(({ control }, at) => ({
      option: control,
      score: Math.log((probabilities[at] as number) / none + 1e-300),
    })),
    threshold,
  );
  if (best && choice.chosen && destroysAll(request, best.evidence))
    return { doubt: "none", probability: 0, nearest: choice.nearest };
  // A bare Create menu is only the way to "create an issue".
  const adds = request.terms.some(({ kind, word }) => kind === "verb" && word.senses?.has("add"));
  const lacksKind = request.parts.some((part, at) => part === "kind" && best?.evidence.near[at] === 0);
  const isMenu =
    best?.control.expanded === false && best.features["+head is whole label"] && choice.doubt !== "several";
  return adds && lacksKind && isMenu
    ? { ...soleChoice(best.control, Math.max(choice.probability, threshold)), partial: true }
    : choice;
}

/** Fields of one step are different controls, and tend to share a form. */
function reconsider(surveys: ScoredCandidates[], choices: ControlChoice[], model: Model): ControlChoice[] {
  const order = choices.map((_, index) => index);
  order.sort((first, second) => (choices[second]?.probability ?? 0) - (choices[first]?.probability ?? 0));
  const taken: Control[] = [];
  const settled = [...choices];
  for (const index of order) {
    const surveyed = surveys[index] as ScoredCandidates;
    if (surveyed.request.aim.use !== "type") continue;
    if (taken.length > 0) {
      surveyed.candidates = surveyed.candidates.filter(({ control }) => !taken.includes(control));
      // Being in another form counts against a field. Being in this one vouches for none.
      for (const candidate of surveyed.candidates)
        if (taken.some(({ form }) => form === candidate.control.form)) candidate.standing["+in typed form"] = 1;
        else candidate.rank -= SAME_FORM;
      settled[index] = settle(surveyed, model);
    }
    const chosen = settled[index]?.chosen;
    if (chosen) taken.push(chosen);
  }
  return settled;
}

interface Choosing {
  model?: Model;
  history?: string[];
  byMeaning?: SemanticScorer;
}

export async function chooseControls(
  aims: TargetQuery[],
  page: PageSnapshot,
  { model = FITTED, history = [], byMeaning }: Choosing = {},
): Promise<ControlChoice[]> {
  const pageIndex = indexPage(page);
  const surveys = aims.map((aim) => survey(aim, pageIndex, model));
  let choices = surveys.map((surveyed) => settle(surveyed, model));
  if (aims.length > 1) choices = reconsider(surveys, choices, model);
  for (const [index, surveyed] of surveys.entries()) {
    if (choices[index]?.doubt !== "none") continue;
    const lead = leadTowards(surveyed, history);
    if (lead) choices[index] = lead;
    else if (byMeaning && !page.busy) {
      const rescored = await surveyByMeaning(surveyed.request, model, byMeaning);
      const choice = rescored && settle(rescored, model);
      if (choice && !choices.some(({ chosen }) => chosen && chosen === choice.chosen)) choices[index] = choice;
    }
  }
  return choices;
}

/** Every control that could serve the aim, best first, by words alone. A score above 0 is likelier than not. */
export function scoreControls(
  aim: TargetQuery,
  page: PageSnapshot,
  model = FITTED,
): { control: Control; score: number }[] {
  const surveyed = survey(aim, indexPage(page), model);
  // What contradicts the step by these rules is still a better thing to show another decider than what has nothing in common.
  const ranked = surveyed.candidates.toSorted((first, second) => second.rank - first.rank);
  const scores = new Map(ranked.map(({ control, score }) => [control, score]));
  const lead = settle(surveyed, model).chosen ?? leadTowards(surveyed, [])?.chosen;
  const others = page.controls
    .filter((control) => roleFit(aim.use, control) > 0)
    .sort((a, b) => Number(isChrome(a)) - Number(isChrome(b)));
  return [...new Set([...(lead ? [lead] : []), ...scores.keys(), ...others])].map((control) => ({
    control,
    score: Math.max(scores.get(control) ?? UNMATCHED_SCORE, control === lead ? 1 : -Infinity),
  }));
}

/** What to show a person whose step fitted no control, the likeliest first. Twins are listed once. */
export function shortlist(aim: TargetQuery, page: PageSnapshot): Control[] {
  const { candidates } = survey(aim, indexPage(page), FITTED, { fewest: MOST_CANDIDATES });
  const ranked = candidates.toSorted((first, second) => second.rank - first.rank);
  return distinctBy(ranked, ({ key }) => key).map(({ control }) => control);
}

/** One aim, by words alone, with no leads. */
export function chooseNow(aim: TargetQuery, page: PageSnapshot, model = FITTED): ControlChoice {
  return settle(survey(aim, indexPage(page), model), model);
}

/** The page has it, or several of it, or the way into its record. */
export function isOnPage(aim: TargetQuery, page: PageSnapshot, model = FITTED): boolean {
  const surveyed = survey(aim, indexPage(page), model);
  return settle(surveyed, model).doubt !== "none" || leadTowards(surveyed, []) !== undefined;
}
