/** A step did not work on this page, which another wording might. */
export const STEP_FAILURES = [
  "no_match",
  "ambiguous",
  "no_effect",
  "disabled",
  "readonly",
  "covered",
  "value_refused",
  "page_refused",
  "commit_refused",
  "condition_failed",
  "condition_unknown",
  "incomplete",
  "timeout",
] as const;

/** The gate chose the ending, so it knows what had and had not left by then. */
export const GATE_ENDINGS = [
  "denied",
  "approval_expired",
  "needs_approval",
  "dry_run",
  "payment_checkpoint",
  "site_not_allowed",
  "commit_lost",
  "cannot_commit",
  "repeat_refused",
] as const;

type StepCode = "ambiguous_value" | "bad_address" | "missing_value" | "no_file" | "secret_not_allowed";
type RunCode =
  | "budget"
  | "cancelled"
  | "checkpoint"
  | "interrupted"
  | "no_profile"
  | "outcome_unknown"
  | "session_ended"
  | "setup_failed"
  | "unexpected";
type PersonCode = "needs_human" | "needs_input" | "unanswered";
type ModelCode = "cannot_repair" | "goal_blocked" | "model_refused" | "model_unavailable" | "no_plan" | "no_progress";
type BrowserCode = "browser_closed" | "browser_crashed" | "no_browser" | "download_failed" | "native_prompt";
type NetworkCode = "unreachable" | "http_auth_failed" | "worker_unguarded" | "cannot_listen" | "port_in_use";
type UserInput = "batch" | "input" | "json" | "profile" | "request" | "rows" | "setting" | "site" | "task";
type InputCode = `invalid_${UserInput | "queue_key" | "redis" | "reply"}` | "usage" | "too_deep" | "too_large";
type StoreCode = "memory_unavailable" | "state_unavailable" | "newer_format";
type TokenCode = "token_expired" | "token_spent" | "token_void" | "unknown_token" | "not_harmless";
type QueueCode = "missed_run" | "queue_full" | "shutting_down" | "idempotency_conflict" | "not_waiting" | "task_ended";
type AccessCode = "unauthorized" | "wrong_key" | "cross_site" | "not_allowed";
type RouteCode = "not_found" | "wrong_method" | "unknown_batch" | "unknown_task" | "unknown_saved_task";

/** Programs branch on these, so none is ever renamed. */
export type ErrorCode =
  | (typeof STEP_FAILURES | typeof GATE_ENDINGS)[number]
  | StepCode
  | RunCode
  | PersonCode
  | ModelCode
  | BrowserCode
  | NetworkCode
  | InputCode
  | StoreCode
  | TokenCode
  | QueueCode
  | AccessCode
  | RouteCode;

/** An error meant for the user: what happened, and what to do about it. Doors show it without a stack trace. */
export class SurefootError extends Error {
  override name = "SurefootError";
  readonly code: ErrorCode;
  readonly hint: string | undefined;

  constructor(code: ErrorCode, message: string, hint?: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, ...codes: readonly ErrorCode[]): error is SurefootError {
  return error instanceof SurefootError && codes.includes(error.code);
}
