import { isGrave, LIKENESS } from "../../../language/index.js";
import { type Leftover, type SemanticScorer, worthEmbedding } from "../meaning.js";
import { type Candidate, candidatesFor, MOST_CANDIDATES, rescore, type ScoredCandidates } from "./candidates.js";
import { termMatcherFor } from "./evidence.js";
import { describerFor } from "./features.js";
import { isNeeded, placesOf, type Request } from "./request.js";
import type { Features } from "./weights.js";

/**
 * A resemblance that the lexicon does not vouch for never picks a record or a button that posts. Nor does it pick a label
 * that shares some of the request's words, since Summer sale resembles Winter sale by being its sibling.
 */
function mayBeGuessed({ barred, control, features, evidence }: Candidate): boolean {
  if (barred || control.covered || features.otherAction || control.role === "text" || features.inLabel > 0)
    return false;
  return (
    control.submits !== "post" && (evidence.record === undefined || !["button", "link", "item"].includes(control.role))
  );
}

/** The page surveyed again, as if the words that the model finds alike were related. Undefined if it finds none. */
export async function surveyByMeaning(
  request: Request,
  weights: Features,
  byMeaning: SemanticScorer,
): Promise<ScoredCandidates | undefined> {
  const { terms } = request;
  if (terms.some(({ kind, word, compound }) => compound || (kind === "verb" && isGrave(word)))) return undefined;
  const candidates = candidatesFor(request, weights, { fewest: MOST_CANDIDATES });
  const unmatched = ({ evidence }: Candidate): number[] =>
    placesOf(terms, (term, at) => isNeeded(term) && !term.exact && evidence.anywhere[at] === 0);
  const leftover = (candidate: Candidate): Leftover => ({
    said: unmatched(candidate).flatMap((at) => terms[at]?.word ?? []),
    shown: candidate.evidence.label.spare,
  });
  const open = candidates
    .filter(
      (one) => mayBeGuessed(one) && !(one.evidence.record && one.features.lostName) && worthEmbedding(leftover(one)),
    )
    .sort((first, second) => second.score - first.score);
  const likenesses = await byMeaning(open.map(leftover));
  if (!likenesses?.some(Boolean)) return undefined;

  const describe = describerFor(request, termMatcherFor(request));
  open.forEach((candidate, index) => {
    const meaning = likenesses[index] ?? 0;
    if (meaning === 0) return;
    const places = unmatched(candidate);
    const strength = LIKENESS.part + meaning * (LIKENESS.synonym - LIKENESS.part);
    const lift = (levels: number[]): number[] => levels.map((level, at) => (places.includes(at) ? strength : level));
    const { label, own, subject, near, anywhere } = candidate.evidence;
    candidate.evidence = {
      ...candidate.evidence,
      subject: lift(subject),
      label: { found: lift(label.found), cover: label.cover + (1 - label.cover) * strength, spare: [] },
      own: lift(own),
      near: lift(near),
      anywhere: lift(anywhere),
    };
    candidate.features = { ...describe(candidate.evidence), guessed: 1, meaning };
    rescore(candidate, weights);
  });
  return { request, candidates };
}
