import * as z from "zod";
import { siteSchema } from "../../known-sites.js";
import { approvalSchema, taskRecordSchema } from "../../store/index.js";
import { answerKeys, failureSchema, taskFileSchema, taskViewSchema, timelineEntrySchema } from "../../task/index.js";
import { assistSchema, factsSchema, savedCallSchema } from "../admit.js";

export const LONGEST_WAIT_SECONDS = 300;

export const errorSchema = z.object({ error: failureSchema });

export const confirmSchema = z.strictObject({
  token: z.string().min(1),
  approve: z.boolean(),
  harmless: z.boolean().optional().describe("Do not ask again for this control and request on this site"),
  remaining: z.boolean().optional().describe("In a batch, approve this step for the remaining rows too"),
});

export const continueSchema = z.strictObject({
  facts: factsSchema.optional(),
  ...answerKeys,
  // A body's numbers arrive as the text that was written.
  pick: z.preprocess((pick) => (typeof pick === "string" ? Number(pick) : pick), answerKeys.pick).optional(),
});

const sentTaskSchema = taskFileSchema.extend(assistSchema.shape);
export const submissionSchema = z.union([savedCallSchema, sentTaskSchema]);

export const sitesSchema = z.object({ sites: z.array(siteSchema) });
export const forgottenSchema = z.object({ forgotten: z.array(z.string()) });

/** The schemas that the OpenAPI document names. */
export const NAMED_SCHEMAS = {
  Task: sentTaskSchema,
  SavedTaskCall: savedCallSchema,
  TaskView: taskViewSchema,
  TaskRecord: taskRecordSchema,
  TimelineEntry: timelineEntrySchema,
  Approval: approvalSchema,
  Site: siteSchema,
  Error: errorSchema,
};
