import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Mailbox, Message } from "../contracts.js";
import { taskKey } from "../names.js";
import { messageRefusal } from "../refusals.js";
import { type Letter, letterOf, messageIn } from "../seal.js";
import { type StoreContext, taskPaths } from "./context.js";
import { namesIn, readJson, take, writeJson } from "./disk.js";
import { readTask } from "./history.js";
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
  const folderOf = (taskId: string): string => taskPaths(context.home, taskKey(taskId)).mail;

  return {
    async send(taskId, message): Promise<void> {
      const task = readTask(context, taskKey(taskId));
      const refusal = messageRefusal(task?.view, message);
      if (refusal) throw refusal;
      const recipient = task?.owner && context.owners.publicKeyOf(task.owner);
      // Its process left between the two reads, and reading the task again says how it ended.
      if (!recipient)
        throw messageRefusal(readTask(context, taskKey(taskId))?.view, message) ?? messageRefusal(undefined, message);
      const sent = (performance.timeOrigin + performance.now()).toFixed(3);
      writeJson(join(folderOf(taskId), `${sent}-${randomUUID()}.json`), letterOf(message, recipient));
      announce(folderOf(taskId));
    },

    listen(taskId, deliver, signal): void {
      const folder = folderOf(taskId);
      const collect = (): void => {
        if (!existsSync(folder)) return;
        for (const name of namesIn(folder, ".json").sort()) {
          const message = signal.aborted ? undefined : open(join(folder, name));
          if (message) deliver(message);
        }
      };
      watch(folder, collect, [signal, context.closed]);
    },
  };
}
