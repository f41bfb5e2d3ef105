import type { FinalStatus, Status } from "../task/index.js";
import { INTERRUPTED, stopping } from "./stop.js";
import { dim, err, red, yellow } from "./terminal/index.js";

export const FAILED = 1;
export const BAD_INPUT = 2;

const EXIT_CODES: Record<FinalStatus, number> = {
  done: 0,
  failed: FAILED,
  cancelled: 3,
  checkpoint: 4,
  outcome_unknown: 5,
};

export function exitCodeOf(status: Status): number {
  return EXIT_CODES[status as FinalStatus] ?? FAILED;
}

export function notice(text: string): void {
  err.line(yellow("! "), text);
}

/** Prints an error with no stack trace, unless SUREFOOT_DEBUG asks for one, and gives its exit code. */
export function reportError(error: unknown): number {
  const { name, message, code, hint, stack } = Object(error) as Partial<Record<string, string>>;
  const expected = name === "SurefootError";
  // An invalid task lists its faults one a line. They come from the user's own file, never from a page.
  const [first = "", ...rest] = expected ? (message ?? "").split("\n") : [message ?? String(error)];
  err.line(red("✗ "), first);
  for (const line of rest) err.line("  ", line);
  for (const line of hint?.split("\n") ?? []) err.line("  ", dim(line));
  if (process.env.SUREFOOT_DEBUG) for (const line of stack?.split("\n") ?? []) err.line(dim(line));
  if (stopping.aborted && error === stopping.reason) return INTERRUPTED;
  return expected && /^(usage$|invalid_)/.test(code ?? "") ? BAD_INPUT : FAILED;
}
