import type { ErrorCode } from "./error-codes.js";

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
