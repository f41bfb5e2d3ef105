import type * as z from "zod";
import { SurefootError } from "../util/index.js";

const LONGEST_MESSAGE = 300;

/** Checks a caller's input, naming the first fault and where it is. */
export function validated<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt key also leaves a key missing, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const where = issue?.path.join(".") || "The request";
  throw new SurefootError("invalid_request", `${where}: ${issue?.message}.`.slice(0, LONGEST_MESSAGE));
}
