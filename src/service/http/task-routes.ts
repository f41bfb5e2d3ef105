import { basename } from "node:path";
import { Readable } from "node:stream";
import * as z from "zod";
import { taskViewSchema } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { callerFacts } from "../saved-tasks.js";
import { streamEvents } from "./events.js";
import { type Route, route } from "./route.js";
import { continueSchema, LONGEST_WAIT_SECONDS, submissionSchema } from "./schemas.js";

export const cancelTask = route({
  id: "cancelTask",
  method: "post",
  path: "/v1/tasks/:id/cancel",
  key: "api",
  summary: "Cancel a task. The reply tells how it ended",
  reply: taskViewSchema,
  refusals: [404, 409],
  handle: ({ service, param }) => service.cancel(param("id")),
});

export const taskRoutes: Route[] = [
  route({
    id: "submitTask",
    method: "post",
    path: "/v1/tasks",
    key: "api",
    summary: "Start a task: one written out, with secrets as { value }, or a saved one by name",
    headers: z.object({ "Idempotency-Key": z.string().optional().describe("A repeat gives the first task again") }),
    body: submissionSchema,
    checksOwnBody: true,
    status: 201,
    reply: taskViewSchema,
    refusals: [404, 422, 429, 503],
    async handle({ c, body, service, idempotency }) {
      const key = c.req.header("idempotency-key");
      const { view, replayed } = key ? await idempotency.submit(key, body) : { view: await service.submit(body) };
      if (replayed) c.header("idempotent-replayed", "true");
      c.header("location", `/v1/tasks/${view.id}`);
      return view;
    },
  }),
  route({
    id: "listTasks",
    method: "get",
    path: "/v1/tasks",
    key: "api",
    summary: "List tasks, newest first",
    query: z.object({ limit: z.coerce.number().int().min(1).max(1000).default(100) }),
    reply: z.object({ tasks: z.array(taskViewSchema) }),
    handle: async ({ service, query }) => ({
      tasks: (await service.surefoot.state.tasks.list(query.limit)).map(({ view }) => view),
    }),
  }),
  route({
    id: "getTask",
    method: "get",
    path: "/v1/tasks/:id",
    key: "api",
    summary: "Get a task, waiting if asked until it pauses or ends",
    query: z.object({
      wait: z.coerce.number().min(0).default(0).describe(`Seconds. More than ${LONGEST_WAIT_SECONDS} counts as that`),
    }),
    reply: taskViewSchema,
    refusals: [404],
    handle: ({ c, service, param, query }) =>
      service.wait(param("id"), Math.min(query.wait, LONGEST_WAIT_SECONDS) * 1000, c.req.raw.signal),
  }),
  route({
    id: "followTask",
    method: "get",
    path: "/v1/tasks/:id/events",
    key: "api",
    summary: "Server-sent events until the task ends: `status` carries a TaskView, and `timeline` a TimelineEntry",
    headers: z.object({ "Last-Event-ID": z.string().optional() }),
    reply: "text/event-stream",
    refusals: [404],
    handle: async ({ c, service, param }) => streamEvents(c, service, (await service.get(param("id"))).view.id),
  }),
  route({
    id: "continueTask",
    method: "post",
    path: "/v1/tasks/:id/continue",
    key: "api",
    summary: "Answer needs_input or needs_human. It never answers an approval",
    body: continueSchema,
    reply: taskViewSchema,
    refusals: [404, 409],
    handle: ({ service, param, body }) => service.continue(param("id"), body.facts ?? {}),
  }),
  cancelTask,
  route({
    id: "getDownload",
    method: "get",
    path: "/v1/tasks/:id/downloads/:index",
    key: "api",
    summary: "Fetch one of the files in a task's downloads, counted from 0",
    reply: "application/octet-stream",
    refusals: [404],
    async handle({ c, service, param }) {
      const { view } = await service.get(param("id"));
      const path = view.downloads[Number(param("index"))] ?? "";
      const file = path && (await service.queue.download(view.id, path));
      if (!file) throw new SurefootError("not_found", "The task has no such download.");
      const name = encodeURIComponent(basename(path)).replace(
        /['()*]/g,
        (mark) => `%${mark.charCodeAt(0).toString(16)}`,
      );
      return c.body(Readable.toWeb(file.content) as ReadableStream, 200, {
        "content-type": "application/octet-stream",
        "content-length": String(file.size),
        "content-disposition": `attachment; filename*=UTF-8''${name}`,
      });
    },
  }),
  route({
    id: "listSavedTasks",
    method: "get",
    path: "/v1/saved-tasks",
    key: "api",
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
