import { randomUUID } from "node:crypto";
import type { Approval, Commit, TaskRecord } from "../../src/store/index.js";
import { queuedView, type Status } from "../../src/task/index.js";

export const START = new Date("2027-01-04T10:00:00Z");

export function testClock() {
  let time = START.getTime();
  return {
    now: () => new Date(time),
    pass({ days = 0, seconds = 0 }) {
      time += days * 86_400_000 + seconds * 1000;
    },
  };
}

export function taskRecord(id: string, status: Status, at = START): TaskRecord {
  const time = at.toISOString();
  const view = { ...queuedView(id, "pay-invoice"), status };
  return { view, url: "https://billing.test/", created_at: time, updated_at: time, timeline: [] };
}

export function approval(overrides: Partial<Approval> = {}): Approval {
  return {
    token: randomUUID(),
    expires_at: new Date(START.getTime() + 900_000).toISOString(),
    subject: "Amount: $120.00\nInvoice INV-1042",
    changes: [{ field: "Pay from", from: "Savings", to: "Operating account" }],
    reason: "The button pays",
    action: "click",
    target: "Pay now",
    url: "https://billing.test/i/1042",
    fields: { "Pay from": "Operating account" },
    can_mark_harmless: false,
    task_id: "t_1",
    task_name: "pay-invoice",
    step: { index: 6, text: "pay the invoice" },
    has_screenshot: false,
    ...overrides,
  };
}

export function commit(id: string, state: Commit["state"], what = "POST /pay"): Commit {
  return { id, state, what, step: { index: 6, text: "pay the invoice" } };
}
