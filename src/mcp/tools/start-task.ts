import * as z from "zod";
import { refuseInexactNumbers } from "./numbers.js";
import { tool } from "./tool.js";
import { submitAndWait, waitSeconds } from "./waiting.js";

const DESCRIPTION = `Do a chore in a real browser: fill in forms, press buttons, read values and tables. Give a url, and steps (more reliable) or a goal. Replies when the task ends or pauses, with its id, its status and what to do next.
Each task starts signed out in a fresh browser, so put the whole chore in one task. It pauses for the user before anything irreversible. It cannot use local files, environment variables or saved logins, and reaches private addresses only where the operator allowed them: for those, find a saved task with tool_search.

A step is a short sentence that names one control by its visible words ("open Invoices", "press Save", "tick Remember me"), or one of:
{"enter": {"Email": "a@example.com", "Password": "\${password}"}} fills fields by label, and never submits
{"choose": {"what": "Country", "option": "Peru"}} sets a select, radio group, calendar or slider
{"browse": "/orders"}, {"press": "Enter"}
{"read": {"what": "the amount due", "into": "amount"}} returns one value in values.amount; add "as" (number, money, date, email or url) or a regular expression as "pattern" to take only that part
{"extract": {"what": "the orders table", "into": "orders"}} returns rows; add "next": "Next" to turn pages, and "fields": {"sent": "the date"} to name and describe the columns
{"pick": {"from": "the results", "by": "lowest price"}} opens the best item
{"verify": CONDITION}, {"wait_for": CONDITION}
{"stop_before": "send the message"} asks the user before that control, whatever it is
{"if": {"condition": CONDITION, "then": [...], "else": [...]}}, {"repeat_until": {"condition": CONDITION, "steps": [...], "max": 10}}, {"for_each": {"in": "orders", "as": "row", "steps": [...]}}
CONDITION is {"text": "Saved"}, {"no_text": "..."}, {"url": "/done"}, or {"value": "\${amount}", "below": 100} (or above, equals). Text matches as whole words. An object step may add "optional": true or "timeout_seconds". \${name} stands for a fact, a secret or a value that was read, and \${row.Total} for a column. Write values as strings. End with a verify of what success looks like.`;

/** The part of a task file that a caller may use, in the plain JSON Schema that every model provider takes. */
export const taskKeys = z.object({
  url: z.string().describe("Where the task starts: an http or https address"),
  steps: z.array(z.union([z.string(), z.looseObject({})])).optional(),
  goal: z.string().optional().describe("What the task is for. With no steps, Surefoot works them out"),
  name: z.string().optional().describe("A short name, which the user sees when asked to approve"),
  facts: z
    .object({})
    .catchall(z.string().nullable())
    .optional()
    .describe("Values by name. One that is null is asked for when it is needed"),
  secrets: z
    .object({})
    .catchall(z.object({ value: z.string() }))
    .optional()
    .describe("Values that are only typed, in enter, and never logged or returned"),
  http_auth: z
    .object({ username: z.string(), password: z.string() })
    .optional()
    .describe("For a site that asks by HTTP Basic or Digest. The password is kept secret"),
  allow: z.array(z.string()).optional().describe('Other sites on which pages may open: "host" or "*.host"'),
  locale: z.string().optional().describe("The browser's language and formats, such as de-DE"),
  timezone: z.string().optional().describe("The browser's time zone, such as Europe/Berlin"),
  payment: z
    .enum(["checkpoint", "approve"])
    .optional()
    .describe("Stop in front of a payment (the default), or ask the user to approve it"),
  assist: z.boolean().optional().describe("false lets a stuck step fail, instead of pausing for your answer"),
  wait_seconds: waitSeconds,
});

export const startTask = tool({
  name: "start_task",
  title: "Start a browser task",
  description: DESCRIPTION,
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
  shown: taskKeys,
  input: z.looseObject({ wait_seconds: waitSeconds }),
  run({ wait_seconds, ...given }, call) {
    // Models often wrap the task in a key of that name.
    const request = Object.keys(given).join() === "task" && typeof given.task === "object" ? given.task : given;
    refuseInexactNumbers(request);
    return submitAndWait(request, wait_seconds, call);
  },
});
