import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Mailbox, Message } from "../contracts.js";
import { taskKey } from "../names.js";
import { messageRefusal } from "../refusals.js";
import { type Letter, letterOf, messageIn } from "../seal.js";
import { type StoreContext, taskPaths } from "./context.js";
import { namesIn, readJson, take, writeJson } from "./disk.js";
import { noteCancelled, readTask } from "./records.js";
import { announce, watch } from "./watch.js";

/** Whoever removes a letter has it. One that another listener took, or that cannot be opened, gives nothing. */
function open(path: string): Message | undefined {
  try {
    const letter = readJson<Letter>(path);
    return take(path) && letter ? messageIn(letter) : undefined;
  } catch {
    return undefined;
  }
}

export function fileMailbox(context: StoreContext): Mailbox {
  const { home, owners, closed } = context;
  const root = join(home, "mail");
  /** By task. One look at the folder serves them all, since a long queue has a listener for each of its tasks. */
  const listeners = new Map<string, (message: Message) => void>();
  let watching: AbortController | undefined;

  function collect(): void {
    for (const key of namesIn(root).filter((one) => listeners.has(one))) {
      const folder = taskPaths(home, key).mail;
      for (const name of namesIn(folder, ".json").sort()) {
        const deliver = listeners.get(key);
        const message = deliver && open(join(folder, name));
        if (message) deliver(message);
      }
    }
  }

  return {
    async send(taskId, message): Promise<void> {
      const key = taskKey(taskId);
      const refusal = messageRefusal(readTask(context, key)?.view, message);
      if (refusal) throw refusal;
      if (message.kind === "cancel") noteCancelled(home, key);
      const task = readTask(context, key);
      const recipient = task?.owner && owners.publicKeyOf(task.owner);
      if (!recipient) {
        // Its process has left, and reading the task again says what became of it.
        const { view } = readTask(context, key) ?? {};
        if (message.kind === "cancel" && view?.status === "cancelled") return;
        throw messageRefusal(view, message) ?? messageRefusal(undefined, message);
      }
      const sent = (performance.timeOrigin + performance.now()).toFixed(3);
      writeJson(join(taskPaths(home, key).mail, `${sent}-${randomUUID()}.json`), letterOf(message, recipient));
      announce(root);
    },

    listen(taskId, deliver, signal): void {
      if (signal.aborted) return;
      const key = taskKey(taskId);
      listeners.set(key, deliver);
      signal.addEventListener("abort", () => {
        if (listeners.get(key) === deliver) listeners.delete(key);
        if (listeners.size > 0) return;
        watching?.abort();
        watching = undefined;
      });
      if (watching) return;
      watching = new AbortController();
      watch(root, collect, [watching.signal, closed]);
    },
  };
}
