import type { ElicitRequestFormParams } from "@modelcontextprotocol/server";
import type { Approval } from "../store/index.js";
import { briefPending } from "../task/index.js";
import { visibleJson as quoted } from "../visible-json.js";

/** A client's form cannot be expanded, so it has more room than a terminal's card. */
const FORM_ROOM = { characters: 2000, lines: 50 };

/** Everything that an approval is given for. Text from the page or the model stays inside quotes. */
export function approvalForm(whole: Approval): ElicitRequestFormParams {
  const approval = briefPending(whole, FORM_ROOM);
  const { subject, changes, action, target, reason, url, fields, request, task_name, expires_at } = approval;
  const lines = [
    "Surefoot is about to do something that may not be undone.",
    "",
    ...(subject?.split("\n") ?? []).map((line) => `About: ${quoted(line)}`),
    ...changes.map(({ field, from, to }) => `Changes ${quoted(field)}: from ${quoted(from)} to ${quoted(to)}`),
    `Action: ${action} ${quoted(target)}`,
    `Page: ${quoted(url)}`,
    `Why it asks: ${quoted(reason)}`,
    ...Object.entries(fields).map(([name, value]) => `Field ${quoted(name)}: ${quoted(value)}`),
    ...(request ? [`Request: ${quoted(`${request.method} ${request.url}`)}`] : []),
    ...(request?.body ? [`Body: ${quoted(request.body)}`] : []),
    `Task: ${quoted(task_name)}`,
    `Expires: ${expires_at}`,
    "",
    ...(approval === whole
      ? []
      : ['Long values are shortened here. "surefoot pending --full" and the inbox show them.']),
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
export function verdictOf({
  action,
  content,
}: {
  action: string;
  content?: Record<string, unknown>;
}): boolean | undefined {
  if (action === "decline") return false;
  return action === "accept" && typeof content?.approve === "boolean" ? content.approve : undefined;
}
