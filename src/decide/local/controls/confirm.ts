import type { TargetQuery } from "../../../language/index.js";
import type { Control, PageSnapshot } from "../../../page/index.js";
import type { SemanticScorer } from "../meaning.js";
import { surveyByMeaning } from "./by-meaning.js";
import type { Candidate } from "./candidate.js";
import { settle, survey } from "./choose.js";
import { FITTED } from "./model.js";
import { indexPage } from "./page-index.js";

/** What having served this aim before is worth, in log-odds. */
const REMEMBERED = 5;
/** A rival that fits the words better by this much is the control now meant. */
const OUTCLASSED = 4;
const RULED_OUT = 0.02;
const CONTRARY = ["-name absent", "-owner absent", "-other row", "-row clash", "-swapped in row"];

const isContrary = ({ barred, features }: Candidate): boolean =>
  barred || CONTRARY.some((name) => features[name]) || Boolean(features["-other action"] && !features["+head"]);

/** Whether a remembered control is still compatible with its aim's words. It need not beat an equal elsewhere. */
export async function confirmControl(
  aim: TargetQuery,
  control: Control,
  page: PageSnapshot,
  byMeaning?: SemanticScorer,
): Promise<number> {
  const surveyed = survey(aim, indexPage(page), FITTED, { including: control.id });
  const { request, candidates } = surveyed;
  if (request.ordinal || request.sides.length > 0 || request.qualifiers.some(({ relation }) => relation)) {
    const { chosen, probability } = settle(surveyed, FITTED);
    return chosen?.id === control.id ? probability : RULED_OUT;
  }
  const isIt = (one: Candidate): boolean => one.control.id === control.id;
  const byWords = candidates.find(isIt);
  if (!byWords || isContrary(byWords)) return RULED_OUT;
  if (
    candidates.some(
      ({ rank, score, barred }) =>
        !barred && score > 0 && score > byWords.score + 1 && rank - byWords.rank > OUTCLASSED,
    )
  )
    return RULED_OUT;
  const isSettled = byWords.score + REMEMBERED > 1;
  const rescored = byMeaning && !isSettled ? await surveyByMeaning(request, FITTED, byMeaning) : undefined;
  const score = Math.max(byWords.score, rescored?.candidates.find(isIt)?.score ?? byWords.score);
  return 1 / (1 + Math.exp(-(score + REMEMBERED)));
}
