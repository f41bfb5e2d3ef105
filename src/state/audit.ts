import { join } from "node:path";
import { appendLine, nameFor } from "./disk.js";
import type { Place } from "./place.js";
import type { Approval } from "./state.js";

export type AuditEvent =
  | { event: "opened" | "expired" }
  | { event: "approved" | "denied"; by: string; harmless?: boolean; remaining?: boolean }
  | { event: "voided"; why: string };

/** The log names an approval by a hash of its token, and leaves out field values and request bodies. */
export function audit({ home, now }: Place, approval: Approval, event: AuditEvent): void {
  const { token, task_id, task_name, step, action, target, reason, url, request } = approval;
  appendLine(join(home, "audit.jsonl"), {
    at: now().toISOString(),
    ...event,
    approval: nameFor(token),
    task_id,
    task_name,
    step,
    action,
    target,
    reason,
    url: withoutQuery(url),
    request: request && `${request.method} ${withoutQuery(request.url)}`,
  });
}

/** A query can hold the site's own tokens, and this log is never pruned. */
function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, "");
}
