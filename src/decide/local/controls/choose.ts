import { GESTURES, LIKENESS, likeness, means, ordinalOf, type TargetQuery, wordsOf } from "../../../language/index.js";
import { type Control, isChrome, type PageSnapshot } from "../../../page/index.js";
import { dot } from "../../../util/index.js";
import type { ControlChoice } from "../../decider.js";
import { choiceAmong } from "../choice.js";
import type { SemanticScorer } from "../meaning.js";
import { surveyByMeaning } from "./by-meaning.js";
import { type Candidate, candidatesFor, rescore, type ScoredCandidates } from "./candidates.js";
import { areTwins, finalists } from "./contest.js";
import { leadTowards } from "./leads.js";
import { destroysAll } from "./near-misses.js";
import { isOption, optionNamed } from "./options.js";
import { counted } from "./ordinals.js";
import { indexPage, type PageIndex } from "./page-index.js";
import { readRequest } from "./request.js";
import { roleFit } from "./traits.js";
import { FITTED, type Model } from "./weights.js";

const UNMATCHED_SCORE = -30;
/** The score at which a control is likely enough to decide between two readings of a step. */
const LIKELY = 1.5;

const bestScore = ({ candidates }: ScoredCandidates): number =>
  candidates.reduce((best, { score }) => Math.max(best, score), -Infinity);

/** "Begin the survey" may mean a Survey link or a Begin button, so where the page has the verb, both are tried. */
function surveyWording(aim: TargetQuery, pageIndex: PageIndex, model: Model, counting: boolean): ScoredCandidates {
  const read = (literalVerb: boolean): ScoredCandidates => {
    const request = readRequest(aim, pageIndex, { counting, literalVerb });
    return { request, candidates: candidatesFor(request, model.weights) };
  };
  const loose = read(false);
  const [opening] = loose.request.terms;
  if (aim.use !== "press" || opening?.kind !== "aside" || GESTURES.has(opening.word.text)) return loose;
  const hasVerb = ({ label, role }: Control): boolean => {
    const [word] = wordsOf(label);
    return (
      word !== undefined &&
      (word === opening.word || (word.action && likeness(word, opening.word) >= LIKENESS.synonym)) &&
      (role === "button" || word.action)
    );
  };
  const acts = !loose.request.visits && !means(opening.word, "filter", "sort");
  if ((!acts && bestScore(loose) > 0) || !pageIndex.page.controls.some(hasVerb)) return loose;
  const literal = read(true);
  return bestScore(literal) > (acts ? Math.min(LIKELY, bestScore(loose)) : LIKELY) ? literal : loose;
}

/** "Last" in "Last page" is a word of the label; in "the last link" it counts places. */
export function survey(aim: TargetQuery, pageIndex: PageIndex, model: Model): ScoredCandidates {
  const literal = surveyWording(aim, pageIndex, model, false);
  const place = literal.request.terms.findIndex((term) => ordinalOf(term.word) !== undefined);
  if (place < 0) return literal;
  const isLabel = ({ barred, evidence, features }: Candidate): boolean =>
    !barred &&
    features.lostWords === 0 &&
    (evidence.label.found[place] === 1 || (evidence.near[place] !== 0 && features.wholeCell === 1)) &&
    !features.otherRole &&
    !features.otherRegion &&
    (!literal.request.wantsRow || features.asideInLabel === 1 || wordsOf(aim.text).length > 4);
  return literal.candidates.some(isLabel) ? literal : surveyWording(aim, pageIndex, model, true);
}

/** Where a label is spelt just as the step quotes it, those that differ from it only in letter case are out. */
function inQuotedCase(surveyed: ScoredCandidates): ScoredCandidates {
  const { text } = surveyed.request.aim;
  const quoted = surveyed.candidates.find(({ control }) => text.includes(`"${control.label}"`))?.control.label;
  if (!quoted) return surveyed;
  const isMiscased = ({ control: { label } }: Candidate): boolean =>
    label !== quoted && label.toLowerCase() === quoted.toLowerCase();
  return { ...surveyed, candidates: surveyed.candidates.filter((candidate) => !isMiscased(candidate)) };
}

/** The candidates among which the probability is shared, best first. */
export function shortlist({ request, candidates }: ScoredCandidates): Candidate[] {
  return request.ordinal === undefined ? finalists(candidates, request) : counted(candidates, request);
}

export function settle(surveyed: ScoredCandidates, model: Model): ControlChoice {
  const listed = shortlist(surveyed);
  const [best, ...others] = listed;
  const twins = best ? others.filter((other) => areTwins(best, other)) : [];
  const choice = choiceAmong(
    listed.map((one) => ({ option: one.control, score: best && twins.includes(one) ? best.score : one.score })),
    model.threshold,
  );
  const { terms } = surveyed.request;
  if (best && choice.chosen && destroysAll(surveyed.request, best.evidence))
    return { doubt: "none", probability: 0, nearest: choice.nearest };
  // A bare Create menu is only the way to "create an issue".
  const adds = terms.some(({ kind, word }) => kind === "verb" && (means(word, "add") || word.senses?.has("add")));
  if (adds && choice.chosen?.expanded === false && best?.features.lostCategory) return { ...choice, partial: true };
  return optionNamed(surveyed.request, model, choice) ?? choice;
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
      for (const candidate of surveyed.candidates) {
        const { form } = candidate.control;
        candidate.features.sameForm = Number(form !== undefined && taken.some((other) => other.form === form));
        rescore(candidate, model.weights);
      }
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
  const surveys = aims.map((aim) => inQuotedCase(survey(aim, pageIndex, model)));
  let choices = surveys.map((surveyed) => settle(surveyed, model));
  if (aims.length > 1) choices = reconsider(surveys, choices, model);
  for (const [index, surveyed] of surveys.entries()) {
    if (choices[index]?.doubt !== "none") continue;
    const lead = leadTowards(surveyed, history);
    if (lead) choices[index] = lead;
    else if (byMeaning && !page.busy) {
      const rescored = await surveyByMeaning(surveyed.request, model.weights, byMeaning);
      const choice = rescored && settle(rescored, model);
      if (choice && !choices.some(({ chosen }) => chosen && chosen === choice.chosen)) choices[index] = choice;
    }
  }
  return choices;
}

/** Every control that could serve the aim, best first, by words alone. A score above 0 is likelier than not. */
export function scoreControls(aim: TargetQuery, page: PageSnapshot): { control: Control; score: number }[] {
  const surveyed = survey(aim, indexPage(page), FITTED);
  // A near miss by these rules is still a better thing to show another decider than a control with nothing in common.
  const scores = new Map(surveyed.candidates.map(({ control, features }) => [control, dot(FITTED.weights, features)]));
  const top = surveyed.candidates.reduce((best, { score }) => Math.max(best, score), 0);
  const { chosen, nearest } = settle(surveyed, FITTED);
  for (const { option } of nearest) if (!scores.has(option)) scores.set(option, top);
  const lead = chosen ?? leadTowards(surveyed, [])?.chosen;
  if (lead) scores.set(lead, [...scores.values()].reduce((best, score) => Math.max(best, score), top) + 1);
  return page.controls
    .filter(
      (control) => scores.has(control) || roleFit(aim.use, control) > 0 || (aim.use === "choose" && isOption(control)),
    )
    .map((control) => ({ control, score: scores.get(control) ?? UNMATCHED_SCORE - Number(isChrome(control)) }))
    .sort((first, second) => second.score - first.score);
}

/** One aim, by words alone, with no leads. */
export function chooseNow(aim: TargetQuery, page: PageSnapshot): ControlChoice {
  return settle(survey(aim, indexPage(page), FITTED), FITTED);
}

/** The page has it, or several of it, or the way into its record. */
export function isOnPage(aim: TargetQuery, page: PageSnapshot): boolean {
  const surveyed = survey(aim, indexPage(page), FITTED);
  return settle(surveyed, FITTED).doubt !== "none" || leadTowards(surveyed, []) !== undefined;
}
