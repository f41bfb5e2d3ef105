import { createHmac, randomUUID } from "node:crypto";
import { keyFor } from "./keys.js";
import type { Settings } from "./settings/index.js";
import { isFinal, isPaused, type TaskView } from "./task/index.js";
import { createHttp, messageOf, turnsByKey } from "./util/index.js";

const ATTEMPT_MS = 5000;
/** How long closing waits for deliveries that are still under way. */
const FLUSH_MS = 8000;

export interface Webhook {
  /** Posts a pause or an ending in the background. A task's events go in order, and a failure never touches the task. */
  tell(view: TaskView): void;
  close(): Promise<void>;
}

export function createWebhook(settings: Settings, onNotice: (text: string) => void): Webhook {
  const { webhook_url: url } = settings;
  const http = createHttp(settings.env);
  const givingUp = new AbortController();
  const inTurn = turnsByKey();
  const underWay = new Set<Promise<unknown>>();

  async function deliver(to: string, task: TaskView): Promise<void> {
    // The id and the time are inside what is signed, so a receiver can refuse a replay.
    const event = { id: `evt_${randomUUID()}`, event: `task.${task.status}`, sent_at: new Date().toISOString(), task };
    // The client mends broken characters as it sends. Mending them first keeps the signature true to the bytes.
    const text = JSON.stringify(event, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
    const signature = createHmac("sha256", keyFor(settings, "webhook_secret")).update(text).digest("hex");
    const { status } = await http.post({
      url: to,
      body: JSON.parse(text),
      headers: { "x-surefoot-signature": `sha256=${signature}` },
      timeoutMs: ATTEMPT_MS,
      signal: givingUp.signal,
    });
    if (status >= 300) throw new Error(`it answered with HTTP ${status}`);
  }

  return {
    tell(view): void {
      if (!url || !(isPaused(view.status) || isFinal(view.status))) return;
      const delivery: Promise<void> = inTurn(view.id, () => deliver(url, view))
        .catch((error) => onNotice(`The webhook was not told that ${view.id} is ${view.status}: ${messageOf(error)}`))
        .finally(() => underWay.delete(delivery));
      underWay.add(delivery);
    },

    async close(): Promise<void> {
      const timer = setTimeout(() => givingUp.abort(new Error("it did not answer before Surefoot closed")), FLUSH_MS);
      await Promise.all(underWay);
      clearTimeout(timer);
      await http.close();
    },
  };
}
