import * as z from "zod";
import { SurefootError } from "../../util/index.js";
import { INBOX_FILES } from "../inbox/index.js";
import { approverRoutes } from "./approver-routes.js";
import { type Route, route } from "./route.js";
import { siteRoutes } from "./site-routes.js";
import { taskRoutes } from "./task-routes.js";

export const ROUTES: Route[] = [
  ...taskRoutes,
  ...approverRoutes,
  ...siteRoutes,
  route({
    id: "getHealth",
    method: "get",
    path: "/healthz",
    summary: "Whether the service takes tasks",
    reply: z.object({ status: z.literal("ok") }),
    refusals: [503],
    quiet: true,
    async handle({ service, isDraining }) {
      if (isDraining()) throw new SurefootError("shutting_down", "Surefoot is shutting down.");
      // A queue in Redis may be out of reach.
      await service.queue.counts();
      return { status: "ok" };
    },
  }),
  route({
    id: "getMetrics",
    method: "get",
    path: "/metrics",
    key: "api",
    summary: "Prometheus metrics",
    reply: "text/plain",
    quiet: true,
    handle: async ({ c, metrics }) =>
      c.body(await metrics.text(), 200, { "content-type": "text/plain; version=0.0.4; charset=utf-8" }),
  }),
  route({
    id: "getOpenApi",
    method: "get",
    path: "/openapi.json",
    summary: "This document",
    reply: z.looseObject({ openapi: z.string() }),
    handle: ({ openApi }) => openApi(),
  }),
  ...INBOX_FILES.map(({ type, content, ...file }) =>
    route({
      ...file,
      method: "get",
      reply: type,
      quiet: true,
      handle: ({ c }) => c.body(content(), 200, { "content-type": `${type}; charset=utf-8` }),
    }),
  ),
];
