import * as z from "zod";
import { SurefootError } from "../util/index.js";
import type { StepInput } from "./file/schema.js";

/** What a person or an agent says to a stuck step. A string among `steps` is read as a line of a task file. */
export type StepAnswer = { pick: number } | { steps: StepInput[] } | { skip: true } | { retry: true };

/** The keys by which every door takes such an answer. */
export const answerKeys = {
  pick: z.int().min(1).optional().describe("For a stuck step: the number of the candidate that it means"),
  steps: z
    .array(z.union([z.string(), z.looseObject({})]))
    .min(1)
    .optional()
    .describe("For a stuck step: steps to take in its place"),
  skip: z.boolean().optional().describe("For a stuck step: go on without it"),
  retry: z.boolean().optional().describe("For a stuck step: take it again"),
};

/** The one answer among a door's keys, if there is any. */
export function answerIn(given: {
  pick?: number;
  steps?: unknown[];
  skip?: boolean;
  retry?: boolean;
}): StepAnswer | undefined {
  const { pick, steps, skip, retry } = given;
  const said = Object.entries({ pick, steps, skip, retry }).filter(
    ([, value]) => value !== undefined && value !== false,
  );
  if (said.length > 1) {
    const names = said.map(([name]) => name).join(" and ");
    throw new SurefootError("invalid_request", `A stuck step takes one answer, and this gives ${names}.`);
  }
  if (steps?.some((step) => typeof step === "string" && step.trim() === ""))
    throw new SurefootError("invalid_request", "A step of the answer is empty.");
  return said.length > 0 ? (Object.fromEntries(said) as StepAnswer) : undefined;
}
