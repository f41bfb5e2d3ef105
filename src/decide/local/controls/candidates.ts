import type { Control } from "../../../page/index.js";
import { type Evidence, witnessFor } from "./evidence.js";
import { describerFor } from "./features.js";
import { nearMissTest } from "./near-misses.js";
import type { Request } from "./request.js";
import type { Scene } from "./scene.js";
import { type Breadth, screen } from "./screening.js";
import { type Features, scoreOf } from "./weights.js";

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
  candidate.score = scoreOf(candidate.features, weights) - (candidate.barred ? BARRED_PENALTY : 0);
  return candidate;
}

/** The controls that might serve the request, scored, in document order. */
export function candidatesFor(request: Request, scene: Scene, weights: Features, breadth?: Breadth): Candidate[] {
  const witness = witnessFor(request, scene);
  const describe = describerFor(request, scene, witness);
  const evidences = screen(request, scene, witness, breadth).map(witness.evidence);
  const isNearMiss = nearMissTest(request, scene, witness, evidences);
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
export interface Survey {
  request: Request;
  candidates: Candidate[];
}
