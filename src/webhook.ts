import { createHmac } from "node:crypto";
import { keyFor } from "./keys.js";
import type { Receiver } from "./outbox.js";
import type { Settings } from "./settings/index.js";
import { isFinal, isPaused } from "./task/index.js";
import { DAY_MS } from "./util/index.js";

const KEPT_MS = 30 * DAY_MS;

/** A program that is told of each pause and ending, with the whole view, signed. */
export function webhookAt(url: string, settings: Settings): Receiver {
  return {
    url,
    name: "The webhook",
    messageFor: (task, id) =>
      isPaused(task.status) || isFinal(task.status)
        ? { body: { id, event: `task.${task.status}`, task }, keepMs: KEPT_MS }
        : undefined,
    requestFor(message): { body: object; headers: Record<string, string> } {
      // The id and the time are inside what is signed, so a receiver can refuse a replay.
      const event = { ...message, sent_at: new Date().toISOString() };
      // The client mends broken characters as it sends. Mending them first keeps the signature true to the bytes.
      const text = JSON.stringify(event, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
      const signature = createHmac("sha256", keyFor(settings, "webhook_secret")).update(text).digest("hex");
      return { body: JSON.parse(text), headers: { "x-surefoot-signature": `sha256=${signature}` } };
    },
  };
}
