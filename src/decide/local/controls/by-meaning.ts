import { isGrave } from "../../../language/index.js";
import type { Control } from "../../../page/index.js";
import { type Leftover, type SemanticScorer, worthEmbedding } from "../meaning.js";
import type { Candidate, ScoredCandidates } from "./candidate.js";
import { candidatesFor, MOST_CANDIDATES } from "./candidates.js";
import { asIfSaid, type Evidence } from "./evidence.js";
import type { Model } from "./model.js";
import { isNeeded, placesOf, type Request } from "./request.js";

/** In log-odds, what a word loses by being only the faintest likeness in the embedding model's eyes. */
const DOUBT = 3;

/**
 * A resemblance that the lexicon does not vouch for never picks a record or a button that posts. Nor does it pick a label
 * that shares some of the request's words, since Summer sale resembles Winter sale by being its sibling.
 */
function mayBeGuessed({ barred, control, features, evidence }: Candidate): boolean {
  if (barred || control.covered || control.role === "text" || features["-other action"] || features["+in label"])
    return false;
  if (evidence.record === undefined) return control.submits !== "post";
  return !["button", "link", "item"].includes(control.role) && !features["-name absent"] && !features["-owner absent"];
}

const unmatched = ({ terms }: Request, { anywhere }: Evidence): number[] =>
  placesOf(terms, (term, at) => isNeeded(term) && !term.exact && anywhere[at] === 0);

/** The page surveyed again, as if the words that the model finds alike were synonyms. Undefined if it finds none. */
export async function surveyByMeaning(
  request: Request,
  model: Model,
  byMeaning: SemanticScorer,
): Promise<ScoredCandidates | undefined> {
  const { terms } = request;
  if (terms.some(({ kind, word, compound }) => compound || (kind === "verb" && isGrave(word)))) return undefined;
  const leftover = ({ evidence }: Candidate): Leftover => ({
    said: unmatched(request, evidence).flatMap((at) => terms[at]?.word ?? []),
    shown: evidence.label.spare,
  });
  const open = candidatesFor(request, model, { fewest: MOST_CANDIDATES })
    .filter((one) => mayBeGuessed(one) && worthEmbedding(leftover(one)))
    .sort((first, second) => second.rank - first.rank);
  const likenesses = await byMeaning(open.map(leftover));
  if (!likenesses?.some(Boolean)) return undefined;

  const meanings = new Map<Control, number | undefined>(open.map(({ control }, at) => [control, likenesses[at]]));
  const amend = (evidence: Evidence): Evidence =>
    meanings.get(evidence.control) ? asIfSaid(evidence, unmatched(request, evidence)) : evidence;
  const candidates = candidatesFor(request, model, { fewest: MOST_CANDIDATES, amend });
  for (const candidate of candidates) {
    const meaning = meanings.get(candidate.control);
    // However sure the scorer is of a synonym, this is no surer than the likeness.
    if (!meaning) continue;
    candidate.score = Math.min(candidate.score, DOUBT) - 2 * DOUBT * Math.max(0.75 - meaning, 0);
    candidate.rank -= 2 * DOUBT * (1 - meaning);
  }
  return { request, candidates };
}
