import * as z from "zod";
import { approvalSchema } from "../../store/index.js";
import { taskViewSchema } from "../../task/index.js";
import { TAKE_EFFECT_MS } from "../task-service.js";
import { jpegReply } from "./files.js";
import { approverRoute, type Route } from "./route.js";
import { confirmSchema } from "./schemas.js";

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
      return jpegReply(c, image, "No waiting approval with that token has a screenshot.");
    },
  }),
];
