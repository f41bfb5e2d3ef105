import { TASK_LIMITS } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";

/** Keys whose numbers are quantities, and are never typed or looked for. */
const QUANTITIES = new Set(["timeout_seconds", "seconds", "below", "above"]);

/** By the time it is parsed, 12.50 is 12.5 and a long account number has lost its last digits. */
export function refuseInexactNumbers(value: unknown, path: string[] = []): void {
  if (typeof value === "number" && !Number.isSafeInteger(value) && !QUANTITIES.has(path.at(-1) ?? "")) {
    const message = `${path.join(".").slice(0, 200)} is a JSON number, which may have lost digits.`;
    throw new SurefootError("invalid_task", message, "Send it as a string, exactly as it is to be typed.");
  }
  if (typeof value !== "object" || path.length > TASK_LIMITS.depth) return;
  for (const [key, inner] of Object.entries(value ?? {})) refuseInexactNumbers(inner, [...path, key]);
}
