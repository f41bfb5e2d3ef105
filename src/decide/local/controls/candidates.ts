import type { Control } from "../../../task/index.js";
import { contradicts, type Evidence, witnessFor } from "./evidence.js";
import { describerFor } from "./features.js";
import { isNeeded, type Request } from "./request.js";
import type { Scene } from "./scene.js";
import { FEWEST_CANDIDATES, screen } from "./screening.js";
import { inRow } from "./traits.js";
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

/** The controls that might serve the request, scored, in document order. */
export function candidatesFor(
  request: Request,
  scene: Scene,
  weights: Features,
  fewest = FEWEST_CANDIDATES,
): Candidate[] {
  const witness = witnessFor(request, scene);
  const describe = describerFor(request, scene, witness);
  const evidences = screen(request, scene, witness, fewest).map(witness.evidence);
  const namesRow = request.terms.map(
    (term, index) =>
      isNeeded(term) &&
      term.kind !== "verb" &&
      (term.kind === "name" ||
        evidences.some(({ control }) => control.row && witness.match(control.context).found[index] === 1)),
  );
  return evidences.map((evidence) => {
    const { control, anywhere } = evidence;
    const features = describe(evidence);
    const inOtherRow =
      control.row !== undefined && inRow(control) && namesRow.some((names, index) => names && anywhere[index] === 0);
    const barred = inOtherRow || (features.explained > 0 ? contradicts(request, evidence) : namesRow.some(Boolean));
    return { control, evidence, features, barred, score: scoreOf(features, weights) - (barred ? BARRED_PENALTY : 0) };
  });
}

export function rescore(candidate: Candidate, weights: Features): void {
  candidate.score = scoreOf(candidate.features, weights) - (candidate.barred ? BARRED_PENALTY : 0);
}
