import { truncate } from "../util/index.js";
import type { Answer, Approval, Outcome } from "./contracts.js";
import { nameFor } from "./names.js";
import { harmlessRefusal } from "./refusals.js";

const LONGEST_SUBJECT = 2000;

export type AuditEvent =
  | { event: "opened" | "expired" }
  | { event: "approved" | "denied"; by: string; harmless?: boolean; remaining?: boolean }
  | { event: "voided"; why: string };

/** The event for an answer. Throws for one that the approval cannot take. */
export function answerEvent(approval: Approval, { approve, ...details }: Answer): AuditEvent {
  if (approve && details.harmless && !approval.can_mark_harmless) throw harmlessRefusal(approval.reason);
  return { event: approve ? "approved" : "denied", ...details };
}

/** How to settle an approval that can no longer be answered. Nothing, for one that can. */
export function lapseOf({ expires_at }: Approval, awaited: boolean, now: Date): [Outcome, AuditEvent] | undefined {
  if (!awaited) return [{ kind: "void" }, { event: "voided", why: "Its task is no longer running" }];
  return now.getTime() < Date.parse(expires_at) ? undefined : [{ kind: "expired" }, { event: "expired" }];
}

/** The log names an approval by a hash of its token, and says what it was about. It leaves out the form's other values and request bodies. */
export function auditEntry(approval: Approval, event: AuditEvent, at: Date): object {
  const { token, task_id, task_name, step, action, target, subject, reason, url, request } = approval;
  return {
    at: at.toISOString(),
    ...event,
    approval: nameFor(token),
    task_id,
    task_name,
    step,
    action,
    target,
    subject: subject && truncate(subject, LONGEST_SUBJECT),
    reason,
    url: withoutQuery(url),
    request: request && `${request.method} ${withoutQuery(request.url)}`,
  };
}

/** A query can hold the site's own tokens, and this log is never pruned. */
function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, "");
}
