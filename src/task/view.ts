import * as z from "zod";
import type { SurefootError } from "../util/index.js";

const PAUSED_STATUSES = ["needs_approval", "needs_input", "needs_human"] as const;
export const FINAL_STATUSES = ["done", "failed", "cancelled", "checkpoint", "outcome_unknown"] as const;

const statusSchema = z.enum(["queued", "running", ...PAUSED_STATUSES, ...FINAL_STATUSES]);
export type Status = z.infer<typeof statusSchema>;
export type FinalStatus = (typeof FINAL_STATUSES)[number];

export function isFinal(status: Status): status is FinalStatus {
  return FINAL_STATUSES.some((final) => final === status);
}

export function isPaused(status: Status): boolean {
  return PAUSED_STATUSES.some((paused) => paused === status);
}

const stepPlaceSchema = z.object({ index: z.number().int().describe("From 1"), text: z.string() });
export type StepPlace = z.infer<typeof stepPlaceSchema>;

const changeSchema = z.object({ field: z.string(), from: z.string(), to: z.string() });
export type Change = z.infer<typeof changeSchema>;

export const batchPlaceSchema = z.object({
  id: z.string().optional().describe("For a batch that the service runs"),
  file: z.string(),
  line: z.number().int().describe("Of the row, in the file"),
  left: z.number().int().describe("Rows that are to run after it"),
});
/** Where a task stands in a batch. */
export type BatchPlace = z.infer<typeof batchPlaceSchema>;

export const pendingSchema = z.object({
  token: z.string(),
  expires_at: z.string(),
  subject: z
    .string()
    .optional()
    .describe("What the action is about, a line for each thing: the question, recipients, amount, heading and rows"),
  changes: z
    .array(changeSchema)
    .default([])
    .describe("What the run has changed in the form that is sent. `from` is the value before the run touched it"),
  reason: z.string(),
  action: z.string(),
  target: z.string(),
  url: z.string(),
  fields: z.record(z.string(), z.string()),
  request: z.object({ method: z.string(), url: z.string(), body: z.string().optional() }).optional(),
  can_mark_harmless: z.boolean(),
  replaces: z
    .object({ before: z.array(z.string()), after: z.array(z.string()) })
    .optional()
    .describe("It is asked again because the page changed: the lines that went, and those that came"),
});
export type Pending = z.infer<typeof pendingSchema>;

const usageSchema = z.object({
  actions: z.number(),
  decisions: z.number(),
  rescues: z.number(),
  remembered: z.number(),
  input_tokens: z.number(),
  cost_usd: z.number(),
  ms: z.number(),
});
export type Usage = z.infer<typeof usageSchema>;

const rowSchema = z.record(z.string(), z.string());
const savedValueSchema = z.union([z.string(), rowSchema, z.array(rowSchema)]);
export type SavedValue = z.infer<typeof savedValueSchema>;

const candidateSchema = z.object({
  number: z.number().int().describe("From 1, as in the screenshot"),
  role: z.string().describe("What it is, such as button, textbox, value or table"),
  label: z.string(),
  context: z.string().describe("Its row, section or place on the page"),
});
export type Candidate = z.infer<typeof candidateSchema>;

const stopPageSchema = z
  .object({
    url: z.string().describe("The page on which it stopped"),
    screenshot: z.string().describe("The path of a picture of that page, with secrets covered and candidates numbered"),
    candidates: z.array(candidateSchema).describe("What a stuck step may have meant, the likeliest first"),
  })
  .partial();
/** The page on which a task stopped. */
export type StopPage = z.infer<typeof stopPageSchema>;

export const failureSchema = z.object({ code: z.string(), message: z.string(), hint: z.string().nullable() });

type Failure = z.infer<typeof failureSchema>;

/** An error as every door reports it. */
export function failureOf({ code, message, hint }: SurefootError): Failure {
  return { code, message, hint: hint ?? null };
}

const needsSchema = z.object({
  message: z.string(),
  facts: z.array(z.string()),
  ...stopPageSchema.shape,
  by_hand: z.boolean().optional().describe("It is a window for signing in or recording, with no steps of its own"),
  plan: z.array(z.string()).optional().describe("The planner's next steps, which run once the task is continued"),
});
/** A stuck step is known by its `candidates`, even when there are none. */
export type Needs = z.infer<typeof needsSchema>;

export const taskViewSchema = z.object({
  id: z.string(),
  name: z.string(),
  status: statusSchema,
  summary: z.string(),
  step: stepPlaceSchema.nullable(),
  pending: pendingSchema.nullable(),
  needs: needsSchema
    .nullable()
    .describe("What needs_input or needs_human waits for, and the facts or candidates that would answer it"),
  values: z.record(z.string(), savedValueSchema),
  downloads: z.array(z.string()),
  withheld: z
    .array(z.object({ method: z.string(), url: z.string() }))
    .default([])
    .describe("Requests that the page made and that were not let out. An address has no query"),
  error: failureSchema.extend(stopPageSchema.shape).nullable(),
  usage: usageSchema,
});
export type TaskView = z.infer<typeof taskViewSchema>;

export const timelineEntrySchema = z.object({
  at: z.string(),
  step: stepPlaceSchema.nullable(),
  kind: z.enum(["action", "check", "approval", "rescue", "note"]),
  text: z.string(),
  decided_by: z.string().optional().describe("jev, openjev, sage, local, memory, rescue or person"),
  probability: z.number().optional(),
  options: z.array(z.object({ label: z.string(), probability: z.number() })).optional(),
  ms: z.number(),
  cost_usd: z.number().optional(),
  dropped: z
    .string()
    .optional()
    .describe("The shape of a request that was withheld, by which it can be marked harmless"),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

/** The view of a task that has not started. */
export function queuedView(id: string, name: string): TaskView {
  return {
    id,
    name,
    status: "queued",
    summary: "Waiting to start",
    step: null,
    pending: null,
    needs: null,
    values: {},
    downloads: [],
    withheld: [],
    error: null,
    usage: { actions: 0, decisions: 0, rescues: 0, remembered: 0, input_tokens: 0, cost_usd: 0, ms: 0 },
  };
}

/** The view of a task that failed before it could start. */
export function refusedView(id: string, name: string, error: SurefootError): TaskView {
  return { ...queuedView(id, name), status: "failed", summary: error.message, error: failureOf(error) };
}

export function newTaskId(): string {
  return `t_${crypto.randomUUID().replaceAll("-", "").slice(0, 12)}`;
}

const TASK_IDS = /t_[\da-f]{12}/g;

export const taskIdsIn = (text: string): string[] => text.match(TASK_IDS) ?? [];

export const isTaskId = (text: string): boolean => taskIdsIn(text)[0] === text;
