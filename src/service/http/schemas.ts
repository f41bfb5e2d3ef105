import * as z from "zod";
import { siteSchema } from "../../known-sites.js";
import { pendingSchema, taskFileSchema, taskViewSchema, timelineEntrySchema } from "../../task/index.js";
import { factsSchema, savedCallSchema } from "../admit.js";

export const LONGEST_WAIT_SECONDS = 300;

export const errorSchema = z.object({ error: taskViewSchema.shape.error.unwrap() });

export const approvalSchema = pendingSchema.extend({
  task_id: z.string(),
  task_name: z.string(),
  step: taskViewSchema.shape.step,
  has_screenshot: z.boolean(),
  focus: z
    .object({ x: z.number(), y: z.number() })
    .optional()
    .describe("The control's place in the screenshot, from 0 to 1"),
  can_approve_remaining: z.boolean().optional().describe("The task is a row of a batch, and the user wrote this step"),
});

export const confirmSchema = z.strictObject({
  token: z.string().min(1),
  approve: z.boolean(),
  harmless: z.boolean().optional().describe("Do not ask again for this control and request on this site"),
  remaining: z.boolean().optional().describe("In a batch, approve this step for the remaining rows too"),
});

export const continueSchema = z.strictObject({ facts: factsSchema.optional() });

export const submissionSchema = z.union([savedCallSchema, taskFileSchema]);

export const taskSummarySchema = z.object({
  view: taskViewSchema,
  url: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
});
export const taskRecordSchema = taskSummarySchema.extend({ timeline: z.array(timelineEntrySchema) });

export const sitesSchema = z.object({ sites: z.array(siteSchema) });
export const forgottenSchema = z.object({ forgotten: z.array(z.string()) });

/** The schemas that the OpenAPI document names. */
export const NAMED_SCHEMAS = {
  Task: taskFileSchema,
  SavedTaskCall: savedCallSchema,
  TaskView: taskViewSchema,
  TaskRecord: taskRecordSchema,
  TimelineEntry: timelineEntrySchema,
  Approval: approvalSchema,
  Site: siteSchema,
  Error: errorSchema,
};
