import type { Control } from "../../../page/index.js";
import type { Evidence } from "./evidence.js";
import type { Features } from "./model.js";
import type { Request } from "./request.js";

export interface Candidate {
  control: Control;
  evidence: Evidence;
  features: Features;
  /** Shared with the controls that do the same thing. */
  key: string;
  /** What sets it above or below a control that the words fit as well. */
  standing: Features;
  rank: number;
  /** The log-odds that it is what the step means, if nothing is likelier. */
  score: number;
  /** It contradicts the step: worth showing to the user, never worth pressing. */
  barred: boolean;
}

/** One aim's words with every control scored against them. */
export interface ScoredCandidates {
  request: Request;
  candidates: Candidate[];
}
