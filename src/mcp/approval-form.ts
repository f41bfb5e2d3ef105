import type { ElicitRequestFormParams, ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import type { Approval } from "../store/index.js";
import { visibleJson as quoted } from "../visible-json.js";

/** Everything that an approval is given for. Text from the page or the model stays whole, inside quotes. */
export function approvalForm(approval: Approval): ElicitRequestFormParams {
  const { action, target, reason, url, fields, request, task_name, expires_at } = approval;
  const lines = [
    "Surefoot is about to do something that may not be undone.",
    "",
    `Action: ${action} ${quoted(target)}`,
    `Page: ${quoted(url)}`,
    `Why it asks: ${quoted(reason)}`,
    ...Object.entries(fields).map(([name, value]) => `Field ${quoted(name)}: ${quoted(value)}`),
    ...(request ? [`Request: ${quoted(`${request.method} ${request.url}`)}`] : []),
    ...(request?.body ? [`Body: ${quoted(request.body)}`] : []),
    `Task: ${quoted(task_name)}`,
    `Expires: ${expires_at}`,
    "",
    "Quoted text comes from the page or the task. Declining cancels the task.",
  ];
  return {
    message: lines.join("\n"),
    requestedSchema: {
      type: "object",
      // It has no default, so a client that accepts forms by itself approves nothing.
      properties: { approve: { type: "boolean", title: "Approve this step", description: "It is done once." } },
      required: ["approve"],
    },
  };
}

/** Undefined when the form was put away unanswered. */
export function verdictOf({ action, content }: ElicitResult): boolean | undefined {
  if (action === "decline") return false;
  return action === "accept" && typeof content?.approve === "boolean" ? content.approve : undefined;
}
