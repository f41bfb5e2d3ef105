import * as z from "zod";
import { approvalSchema, taskRecordSchema } from "../../store/index.js";
import { taskViewSchema } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { snapshotSchema } from "../inbox/index.js";
import { TAKE_EFFECT_MS } from "../task-service.js";
import { approverRoute, type Route } from "./route.js";
import { confirmSchema, continueSchema } from "./schemas.js";
import { forgetSite, getSites } from "./site-routes.js";
import { cancelTask } from "./task-routes.js";

/** The inbox's copy of a caller's route. Neither key ever stands in for the other. */
function forInbox(shared: Route): Route {
  const path = shared.path.replace("/v1", "/v1/inbox");
  return { ...shared, id: `${shared.id}FromInbox`, path, key: "approver", quiet: shared.method === "get" };
}

export const approverRoutes: Route[] = [
  approverRoute("get", "/v1/approvals", {
    id: "listApprovals",
    summary: "List the approvals that wait, oldest first, from every process under this home or Redis",
    reply: z.object({ approvals: z.array(approvalSchema) }),
    handle: async ({ service }) => ({ approvals: await service.surefoot.state.approvals.list() }),
  }),
  approverRoute("post", "/v1/approvals/confirm", {
    id: "confirmApproval",
    summary: "Spend a token to approve or deny its step. Of racing answers, one wins",
    body: confirmSchema,
    reply: z.object({ task_id: z.string(), approved: z.boolean(), task: taskViewSchema }),
    refusals: [404, 409, 410],
    async handle({ service, body: { token, ...answer } }) {
      const { task_id } = await service.surefoot.state.approvals.answer(token, { ...answer, by: "service" });
      const task = await service.until(task_id, TAKE_EFFECT_MS, undefined, ({ view }) => view.pending?.token !== token);
      return { task_id, approved: answer.approve, task };
    },
  }),
  approverRoute("get", "/v1/approvals/:token/screenshot", {
    id: "getScreenshot",
    summary: "The page as it waits, with the control outlined and secrets covered",
    reply: "image/jpeg",
    refusals: [404],
    quiet: true,
    async handle({ c, service, param }) {
      const image = await service.surefoot.state.approvals.screenshot(param("token"));
      if (!image) throw new SurefootError("not_found", "No waiting approval with that token has a screenshot.");
      return c.body(new Uint8Array(image), 200, { "content-type": "image/jpeg" });
    },
  }),
  approverRoute("get", "/v1/inbox", {
    id: "getInbox",
    summary: "What the inbox shows: approvals, unfinished tasks and the latest ended ones",
    reply: snapshotSchema,
    quiet: true,
    handle: ({ overview }) => overview(),
  }),
  approverRoute("get", "/v1/inbox/tasks/:id", {
    id: "getTimeline",
    summary: "A task with its timeline",
    reply: taskRecordSchema,
    refusals: [404],
    quiet: true,
    handle: ({ service, param }) => service.get(param("id")),
  }),
  approverRoute("post", "/v1/inbox/tasks/:id/continue", {
    id: "continueTaskFromInbox",
    summary: "Answer needs_input or needs_human, also for a task that was run from the command line",
    body: continueSchema,
    reply: taskViewSchema,
    refusals: [404, 409],
    handle: ({ service, param, body }) => service.continue(param("id"), body, "operator"),
  }),
  ...[cancelTask, getSites, forgetSite].map(forInbox),
];
