import { basename } from "node:path";
import { Readable } from "node:stream";
import * as z from "zod";
import { taskViewSchema } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { callerFacts } from "../saved-tasks.js";
import { streamEvents } from "./events.js";
import { attachment, jpegReply } from "./files.js";
import { apiRoute, type Route } from "./route.js";
import { continueSchema, LONGEST_WAIT_SECONDS, submissionSchema } from "./schemas.js";

export const cancelTask = apiRoute("post", "/v1/tasks/:id/cancel", {
  id: "cancelTask",
  summary: "Cancel a task. The reply tells how it ended",
  reply: taskViewSchema,
  refusals: [404, 409],
  handle: ({ service, param }) => service.cancel(param("id")),
});

export const getDownload = apiRoute("get", "/v1/tasks/:id/downloads/:index", {
  id: "getDownload",
  summary: "Fetch one of the files in a task's downloads, counted from 0",
  reply: "application/octet-stream",
  refusals: [404],
  async handle({ c, service, param }) {
    const { view } = await service.get(param("id"));
    const path = view.downloads[Number(param("index"))] ?? "";
    const file = path && (await service.queue.download(view.id, path));
    if (!file) throw new SurefootError("not_found", "The task has no such download.");
    return c.body(Readable.toWeb(file.content) as ReadableStream, 200, {
      "content-type": "application/octet-stream",
      "content-length": String(file.size),
      ...attachment(basename(path)),
    });
  },
});

export const taskRoutes: Route[] = [
  apiRoute("post", "/v1/tasks", {
    id: "submitTask",
    summary: "Start a task: one written out, with secrets as { value }, or a saved one by name",
    headers: z.object({ "Idempotency-Key": z.string().optional().describe("A repeat gives the first task again") }),
    body: submissionSchema,
    checksOwnBody: true,
    status: 201,
    reply: taskViewSchema,
    refusals: [404, 422, 429, 503],
    async handle({ c, body, service, submitOnce }) {
      const key = c.req.header("idempotency-key");
      const { view, replayed } = key ? await submitOnce(key, body) : { view: await service.submit(body) };
      if (replayed) c.header("idempotent-replayed", "true");
      c.header("location", `/v1/tasks/${view.id}`);
      return view;
    },
  }),
  apiRoute("get", "/v1/tasks", {
    id: "listTasks",
    summary: "List tasks, newest first",
    query: z.object({ limit: z.coerce.number().int().min(1).max(1000).default(100) }),
    reply: z.object({ tasks: z.array(taskViewSchema) }),
    handle: async ({ service, query }) => ({
      tasks: (await service.surefoot.state.tasks.list(query.limit)).map(({ view }) => view),
    }),
  }),
  apiRoute("get", "/v1/tasks/:id", {
    id: "getTask",
    summary: "Get a task, waiting if asked until it pauses or ends",
    query: z.object({
      wait: z.coerce.number().min(0).default(0).describe(`Seconds. More than ${LONGEST_WAIT_SECONDS} counts as that`),
    }),
    reply: taskViewSchema,
    refusals: [404],
    handle: ({ c, service, param, query }) =>
      service.wait(param("id"), Math.min(query.wait, LONGEST_WAIT_SECONDS) * 1000, c.req.raw.signal),
  }),
  apiRoute("get", "/v1/tasks/:id/events", {
    id: "followTask",
    summary: "Server-sent events until the task ends: `status` carries a TaskView, and `timeline` a TimelineEntry",
    headers: z.object({ "Last-Event-ID": z.string().optional() }),
    reply: "text/event-stream",
    refusals: [404],
    handle: async ({ c, service, param }) => streamEvents(c, service, (await service.get(param("id"))).view.id),
  }),
  apiRoute("post", "/v1/tasks/:id/continue", {
    id: "continueTask",
    summary: "Answer needs_input or needs_human, which may be a stuck step. It never answers an approval",
    body: continueSchema,
    reply: taskViewSchema,
    refusals: [404, 409],
    handle: ({ service, param, body }) => service.continue(param("id"), body),
  }),
  cancelTask,
  apiRoute("get", "/v1/tasks/:id/screenshot", {
    id: "getTaskScreenshot",
    summary: "The page on which a task failed or is stuck, with candidates numbered and secrets covered",
    reply: "image/jpeg",
    refusals: [404],
    handle: async ({ c, service, param }) =>
      jpegReply(c, await service.screenshot(param("id")), "The task has no screenshot."),
  }),
  getDownload,
  apiRoute("get", "/v1/saved-tasks", {
    id: "listSavedTasks",
    summary: "List the operator's saved tasks, with the facts that each takes",
    reply: z.object({
      saved_tasks: z.array(
        z.object({
          name: z.string(),
          description: z.string().nullable(),
          facts: z.array(z.object({ name: z.string(), required: z.boolean() })),
        }),
      ),
    }),
    handle: ({ service }) => ({
      saved_tasks: Array.from(service.saved.values(), (task) => ({
        name: task.name,
        description: task.description ?? null,
        facts: callerFacts(task),
      })),
    }),
  }),
];
