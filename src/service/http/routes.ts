import * as z from "zod";
import { bundled, SurefootError } from "../../util/index.js";
import { iconSvg, inboxHtml } from "../inbox/index.js";
import { approverRoutes } from "./approver-routes.js";
import { batchRoutes } from "./batch-routes.js";
import { inboxRoutes } from "./inbox-routes.js";
import { apiRoute, keylessRoute, type Route } from "./route.js";
import { siteRoutes } from "./site-routes.js";
import { taskRoutes } from "./task-routes.js";

function inboxFile(path: string, type: string, id: string, summary: string, content: () => string): Route {
  const handle: Route["handle"] = ({ c }) => c.body(content(), 200, { "content-type": `${type}; charset=utf-8` });
  return keylessRoute("get", path, { id, summary, reply: type, quiet: true, handle });
}

export const ROUTES: Route[] = [
  ...taskRoutes,
  ...batchRoutes,
  ...approverRoutes,
  ...inboxRoutes,
  ...siteRoutes,
  keylessRoute("get", "/healthz", {
    id: "getHealth",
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
  apiRoute("get", "/metrics", {
    id: "getMetrics",
    summary: "Prometheus metrics",
    reply: "text/plain",
    quiet: true,
    handle: async ({ c, metrics }) =>
      c.body(await metrics.text(), 200, { "content-type": "text/plain; version=0.0.4; charset=utf-8" }),
  }),
  keylessRoute("get", "/openapi.json", {
    id: "getOpenApi",
    summary: "This document",
    reply: z.looseObject({ openapi: z.string() }),
    handle: ({ openApi }) => openApi(),
  }),
  inboxFile("/", "text/html", "getInboxPage", "The inbox. It shows nothing without the approver key", inboxHtml),
  inboxFile("/inbox.js", "text/javascript", "getInboxScript", "The inbox's script", () => bundled("inbox.js")),
  inboxFile("/inbox.css", "text/css", "getInboxStyle", "The inbox's styles", () => bundled("styles.css")),
  inboxFile("/icon.svg", "image/svg+xml", "getIcon", "The inbox's icon", iconSvg),
];
