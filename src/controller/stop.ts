import type { FinalStatus } from "../task/index.js";
import type { ErrorCode } from "../util/index.js";
import { SurefootError } from "../util/index.js";

/** Ends a run with a status of its own. Neither `optional` nor a rescue gets past it. */
export class Stop extends SurefootError {
  readonly status: Exclude<FinalStatus, "done">;

  constructor(status: Stop["status"], code: ErrorCode, message: string, hint?: string) {
    super(code, message, hint);
    this.status = status;
  }
}

/** Failures that say only that a step did not work on this page, which another wording might. */
const STEP_FAILURES = new Set([
  "no_match",
  "ambiguous",
  "no_effect",
  "disabled",
  "readonly",
  "covered",
  "value_refused",
  "page_refused",
  "condition_failed",
  "condition_unknown",
  "timeout",
]);

export function isStepFailure(error: unknown): error is SurefootError {
  return error instanceof SurefootError && !(error instanceof Stop) && STEP_FAILURES.has(error.code);
}
