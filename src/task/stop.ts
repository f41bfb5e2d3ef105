import { type ErrorCode, hasCode, STEP_FAILURES, SurefootError } from "../util/index.js";
import type { FinalStatus } from "./view.js";

/** Ends a run with a status of its own. Neither `optional` nor a rescue gets past it. */
export class Stop extends SurefootError {
  readonly status: Exclude<FinalStatus, "done">;

  constructor(status: Stop["status"], code: ErrorCode, message: string, hint?: string) {
    super(code, message, hint);
    this.status = status;
  }
}

export function isStepFailure(error: unknown): error is SurefootError {
  return !(error instanceof Stop) && hasCode(error, ...STEP_FAILURES);
}
