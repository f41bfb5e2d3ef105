import type { Control } from "../../../page/index.js";
import { dot } from "../../../util/index.js";
import { type Evidence, termMatcherFor } from "./evidence.js";
import { describerFor } from "./features.js";
import { nearMissTest } from "./near-misses.js";
import type { PageIndex } from "./page-index.js";
import type { Request } from "./request.js";
import { type Breadth, screen } from "./screening.js";
import type { Features } from "./weights.js";

export interface Candidate {
  control: Control;
  evidence: Evidence;
  features: Features;
  /** Log-odds against "none of these". */
  score: number;
  /** It is a near miss: worth showing to the user, never worth pressing. */
  barred: boolean;
}

/** What a near miss loses, so that it is listed below everything that could be right. */
const BARRED_PENALTY = 20;

export function rescore(candidate: Candidate, weights: Features): Candidate {
  candidate.score = dot(weights, candidate.features) - (candidate.barred ? BARRED_PENALTY : 0);
  return candidate;
}

/** The controls that might serve the request, scored, in document order. */
export function candidatesFor(
  request: Request,
  pageIndex: PageIndex,
  weights: Features,
  breadth?: Breadth,
): Candidate[] {
  const matcher = termMatcherFor(request, pageIndex);
  const describe = describerFor(request, pageIndex, matcher);
  const evidences = screen(request, pageIndex, matcher, breadth).map(matcher.evidence);
  const isNearMiss = nearMissTest(request, pageIndex, matcher, evidences);
  const candidates = evidences.map((evidence) =>
    rescore(
      { control: evidence.control, evidence, features: describe(evidence), barred: isNearMiss(evidence), score: 0 },
      weights,
    ),
  );
  // A form's main button stands in for the verb only when nothing beside it says the verb outright.
  const outright = candidates.filter(
    ({ barred, control, features: { head, explained } }) =>
      !barred && !control.covered && !control.hidden && head === 1 && explained === 1,
  );
  for (const candidate of candidates) {
    const { form } = candidate.control;
    const isBeside = ({ control }: Candidate): boolean => control.role === "button" && (control.form ?? form) === form;
    if (!candidate.features.completes || !outright.some(isBeside)) continue;
    candidate.features.completes = 0;
    rescore(candidate, weights);
  }
  return candidates;
}

/** One aim's words with every control scored against them. */
export interface ScoredCandidates {
  request: Request;
  candidates: Candidate[];
}
