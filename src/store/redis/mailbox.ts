import { randomUUID } from "node:crypto";
import type { Mailbox } from "../contracts.js";
import { cancelledView } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { messageRefusal } from "../refusals.js";
import { letterOf, messageIn } from "../seal.js";
import { revokeLapsed, type StoreContext } from "./lease.js";
import { readTask, replaceView } from "./records.js";

/** A cancellation is also noted on the task, so that it is not run again if its worker dies before acting on it. */
const POST = `
local found = call('HMGET', key('task', task), 'owner', 'phase')
if found[1] ~= owner or found[2] == 'ended' then return 0 end
if kind == 'cancel' then call('HSET', key('task', task), 'cancelled', 1) end
call('ZADD', key('mail', task), 'NX', call('INCR', key('sequence')), letter)
wake('mail:' .. task)
return 1`;

const PEEK = `
if call('HGET', key('task', task), 'owner') ~= holder then return {} end
return call('ZRANGE', key('mail', task), 0, -1)`;

export function redisMailbox(context: StoreContext): Mailbox {
  const { link } = context;
  /** By task, while it is listened for. A letter leaves Redis only after delivery, so that a lost reply cannot lose it. */
  const deliveries = new Map<string, Set<string>>();

  return {
    async send(taskId, message): Promise<void> {
      const task = taskKey(taskId);
      await revokeLapsed(context);
      for (let sent = false; !sent; ) {
        const stored = await readTask(context, task);
        const refusal = messageRefusal(stored?.record.view, message);
        if (refusal || !stored) throw refusal;
        const { owner, publicKey, record } = stored;
        if (owner) {
          const letter = JSON.stringify({ id: randomUUID(), ...letterOf(message, publicKey) });
          sent = (await link.script(POST, { task, owner, letter, kind: message.kind })) === 1;
        } else if (message.kind !== "cancel") return;
        else sent = await replaceView(context, stored, cancelledView(record.view));
      }
    },

    listen(taskId, deliver, signal): void {
      const task = taskKey(taskId);
      const delivered = deliveries.get(task) ?? new Set();
      deliveries.set(task, delivered);
      const collect = async (): Promise<void> => {
        for (const letter of await link.script<string[]>(PEEK, { task, holder: context.lease().id })) {
          if (signal.aborted) return;
          const { id, ...content } = JSON.parse(letter);
          if (!delivered.has(id)) deliver(messageIn(content));
          delivered.add(id);
          await link.script("call('ZREM', key('mail', task), letter)", { task, letter });
        }
      };
      void link.watch(`mail:${task}`, collect, signal).then(() => deliveries.delete(task));
    },
  };
}
