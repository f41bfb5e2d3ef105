import type { Status } from "../../../task/index.js";
import { h, type Tag } from "./markup.js";

export const STATUSES: Record<Status, { label: string; tone: string; ended?: true }> = {
  queued: { label: "Queued", tone: "plain" },
  running: { label: "Running", tone: "busy" },
  needs_approval: { label: "Needs approval", tone: "waiting" },
  needs_input: { label: "Needs an answer", tone: "waiting" },
  needs_human: { label: "Needs a person", tone: "waiting" },
  done: { label: "Done", tone: "good", ended: true },
  failed: { label: "Failed", tone: "bad", ended: true },
  cancelled: { label: "Cancelled", tone: "plain", ended: true },
  checkpoint: { label: "Checkpoint", tone: "busy", ended: true },
  outcome_unknown: { label: "Outcome unknown", tone: "bad", ended: true },
};

export function statusBadge(status: Status): Tag {
  return h(`span.badge.${STATUSES[status].tone}`, {}, STATUSES[status].label);
}
