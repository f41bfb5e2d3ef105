import type { TargetQuery } from "../../../language/index.js";
import type { Control, PageSnapshot } from "../../../page/index.js";
import type { SemanticScorer } from "../meaning.js";
import { surveyByMeaning } from "./by-meaning.js";
import { type Candidate, candidatesFor } from "./candidates.js";
import { settle, survey } from "./choose.js";
import { indexPage } from "./page-index.js";
import { FITTED } from "./weights.js";

/** What having served this aim before is worth, in log-odds. */
const REMEMBERED = 5;
/** A rival that fits the words better by this much is the control now meant. */
const OUTCLASSED = 4;
const RULED_OUT = 0.02;

const isContrary = ({ barred, features }: Candidate): boolean =>
  barred ||
  features.lostName + features.otherRow + features.rowClash > 0 ||
  (features.otherAction === 1 && features.lostVerb === 1);

/** Whether a remembered control is still compatible with its aim's words. It need not beat an equal elsewhere. */
export async function confirmControl(
  aim: TargetQuery,
  control: Control,
  page: PageSnapshot,
  byMeaning?: SemanticScorer,
): Promise<number> {
  const surveyed = survey(aim, indexPage(page), FITTED);
  const { request } = surveyed;
  if (request.ordinal !== undefined) {
    const { chosen, probability } = settle(surveyed, FITTED);
    return chosen?.id === control.id ? probability : RULED_OUT;
  }
  const isIt = (one: Candidate): boolean => one.control.id === control.id;
  const candidates = candidatesFor(request, FITTED.weights, { including: control.id });
  const byWords = candidates.find(isIt);
  if (!byWords || isContrary(byWords)) return RULED_OUT;
  if (candidates.some(({ score }) => score > 0 && score - byWords.score > OUTCLASSED)) return RULED_OUT;
  const isSettled = byWords.score + REMEMBERED > 1;
  const rescored = byMeaning && !isSettled ? await surveyByMeaning(request, FITTED.weights, byMeaning) : undefined;
  const score = Math.max(byWords.score, rescored?.candidates.find(isIt)?.score ?? byWords.score);
  return 1 / (1 + Math.exp(-(score + REMEMBERED)));
}
