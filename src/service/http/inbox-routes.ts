import * as z from "zod";
import { taskRecordSchema } from "../../store/index.js";
import { frameSchema, handInputSchema, taskViewSchema } from "../../task/index.js";
import { SAFE_CSV, SurefootError } from "../../util/index.js";
import {
  choreSchema,
  choresOf,
  overviewOf,
  pageSchema,
  rowSchema,
  searchSchema,
  snapshotSchema,
} from "../inbox/index.js";
import { cancelBatch, getResults } from "./batch-routes.js";
import { csvReply, jpegReply } from "./files.js";
import { approverRoute, type Route } from "./route.js";
import { continueSchema } from "./schemas.js";
import { forgetSite, getSites } from "./site-routes.js";
import { cancelTask, getDownload } from "./task-routes.js";

const MOST_INPUTS = 100;

/** The inbox's copy of a caller's route. Neither key ever stands in for the other. */
function forInbox(shared: Route): Route {
  const path = shared.path.replace("/v1", "/v1/inbox");
  return { ...shared, id: `${shared.id}FromInbox`, path, key: "approver", quiet: shared.method === "get" };
}

const taskRoutes: Route[] = [
  approverRoute("get", "/v1/inbox/tasks/:id", {
    id: "getTimeline",
    summary: "A task with its timeline",
    reply: taskRecordSchema.extend({ row: rowSchema }),
    refusals: [404],
    quiet: true,
    async handle({ service, history, param }) {
      const record = await service.get(param("id"));
      return { ...record, row: await history.rowOf(record) };
    },
  }),
  approverRoute("post", "/v1/inbox/tasks/:id/continue", {
    id: "continueTaskFromInbox",
    summary: "Answer needs_input or needs_human, also for a task that was run from the command line",
    body: continueSchema,
    reply: taskViewSchema,
    refusals: [404, 409],
    handle({ service, param, body }) {
      const [blank] = Object.entries(body.facts ?? {}).find(([, value]) => value.trim() === "") ?? [];
      if (blank !== undefined) throw new SurefootError("invalid_request", `The answer for ${blank} is empty.`);
      return service.continue(param("id"), body, "operator");
    },
  }),
  approverRoute("get", "/v1/inbox/tasks/:id/screenshot", {
    id: "getTaskScreenshotFromInbox",
    summary: "The page on which any task failed or is stuck",
    reply: "image/jpeg",
    refusals: [404],
    quiet: true,
    handle: async ({ c, service, param }) =>
      jpegReply(c, await service.surefoot.state.tasks.screenshot(param("id")), "The task has no screenshot."),
  }),
  approverRoute("get", "/v1/inbox/tasks/:id/table", {
    id: "getTable",
    summary: "A table that a task extracted, as a spreadsheet",
    query: z.object({ name: z.string() }),
    reply: "text/csv",
    refusals: [404],
    async handle({ c, service, param, query: { name } }) {
      const { values } = (await service.get(param("id"))).view;
      const value = Object.hasOwn(values, name) ? values[name] : undefined;
      if (typeof value !== "object") throw new SurefootError("not_found", "The task has no such table.");
      const rows = [value].flat();
      const columns = [...new Set(rows.flatMap(Object.keys))];
      const { stringify } = await import("csv-stringify/sync");
      const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
      return csvReply(c, `${name}.csv`, stringify(lines, { ...SAFE_CSV, bom: true }));
    },
  }),
  approverRoute("get", "/v1/inbox/tasks/:id/live", {
    id: "watchTask",
    summary: "The next picture of a running task's page, or null if none comes soon. Asking keeps them coming",
    query: z.object({ after: z.string().optional().describe("The serial of the last frame") }),
    reply: z.object({ frame: frameSchema.nullable() }),
    refusals: [404, 409],
    quiet: true,
    handle: async ({ c, watching, param, query }) => ({
      frame: (await watching.next(param("id"), query.after, c.req.raw.signal)) ?? null,
    }),
  }),
  approverRoute("post", "/v1/inbox/tasks/:id/input", {
    id: "driveTask",
    summary: "Click and type in the page of a task that needs a person. The gate still holds",
    body: z.strictObject({ inputs: z.array(handInputSchema).min(1).max(MOST_INPUTS) }),
    reply: z.object({}),
    refusals: [404, 409],
    quiet: true,
    async handle({ service, param, body: { inputs } }) {
      await service.surefoot.state.mailbox.send(param("id"), { kind: "input", inputs });
      return {};
    },
  }),
];

export const inboxRoutes: Route[] = [
  approverRoute("get", "/v1/inbox", {
    id: "getInbox",
    summary: "What waits for a person, what is under way, and what has just ended",
    reply: snapshotSchema,
    quiet: true,
    handle: ({ service, history }) => overviewOf(service.surefoot.state, history),
  }),
  approverRoute("get", "/v1/inbox/history", {
    id: "searchHistory",
    summary: "A page of the tasks that match, newest first",
    query: searchSchema,
    reply: pageSchema,
    quiet: true,
    handle: ({ history, query }) => history.search(query),
  }),
  approverRoute("get", "/v1/inbox/saved-tasks", {
    id: "listChores",
    summary: "The saved tasks, with their facts and schedules. Starting one takes the API key",
    reply: z.object({ saved_tasks: z.array(choreSchema) }),
    quiet: true,
    handle: async ({ service, schedules, history }) => ({ saved_tasks: await choresOf(service, schedules, history) }),
  }),
  approverRoute("get", "/v1/inbox/sites/:site/marks", {
    id: "listMarks",
    summary: "The shapes of request that are marked harmless on a site",
    reply: z.object({ marks: z.array(z.string()) }),
    quiet: true,
    handle: async ({ service, param }) => ({ marks: await service.surefoot.state.harmless.list(param("site")) }),
  }),
  approverRoute("post", "/v1/inbox/sites/:site/unmark", {
    id: "removeMark",
    summary: "Remove a harmless mark, so that its request is asked about again",
    body: z.strictObject({ mark: z.string() }),
    reply: z.object({ removed: z.boolean() }),
    handle: async ({ service, param, body }) => ({
      removed: await service.surefoot.state.harmless.unmark(param("site"), body.mark),
    }),
  }),
  ...taskRoutes,
  ...[cancelTask, getDownload, cancelBatch, getResults, getSites, forgetSite].map(forInbox),
];
