import { basename, join, resolve } from "node:path";
import { isFinal } from "../../task/index.js";
import { DAY_MS } from "../../util/index.js";
import type { TaskHistory, TaskRecord } from "../contracts.js";
import { namesIn, remove, writeBytes } from "../file/disk.js";
import { HISTORY_KEPT, isPastKeeping } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { publicKey } from "../seal.js";
import { revokeLapsed, type StoreContext, writeAsHolder } from "./lease.js";
import { PREFIX } from "./link.js";
import { readTask, recordValues, STORE } from "./records.js";

const INDEX = `${PREFIX}tasks`;
/** A write that was held up on a connection since replaced must not bring an ended job back. */
const SAVE = `
local found = call('HMGET', key('task', task), 'phase', 'site')
if found[1] == 'ended' and found[2] then return 'written' end
call('HSET', key('task', task), 'owner', holder, 'public_key', public_key)
${STORE}`;
const REMOVE = `
local receipt = call('HGET', key('task', task), 'receipt')
if receipt then call('HDEL', key('receipts'), receipt) end
call('DEL', key('task', task), key('journal', task), key('downloads', task))
call('SREM', key('killed'), task)
call('ZREM', key('tasks'), task)`;

/** A screenshot is kept in its task's hash, for every machine, and as a file under `home`, for whoever runs the task. */
export function redisHistory(context: StoreContext, home: string, pruneOthers: () => Promise<unknown>): TaskHistory {
  const { link, now } = context;
  const copies = resolve(home, "screenshots", "redis");
  const copyOf = (task: string): string => join(copies, `${task}.jpg`);
  const recordsOf = async (keys: string[]): Promise<TaskRecord[]> =>
    (await Promise.all(keys.map((task) => readTask(context, task)))).flatMap((one) => one?.record ?? []);

  return {
    async save(record): Promise<void> {
      const values = { ...recordValues(record), public_key: publicKey() };
      try {
        await writeAsHolder(context, SAVE, values);
      } catch (error) {
        // Otherwise the task would read as running for as long as this process lives.
        if (isFinal(record.view.status))
          writeAsHolder({ ...context, stopRetrying: link.closed }, SAVE, values).catch(() => {});
        throw error;
      }
    },

    async get(id): Promise<TaskRecord | undefined> {
      await revokeLapsed(context);
      return (await readTask(context, taskKey(id)))?.record;
    },

    async list(limit): Promise<TaskRecord[]> {
      await revokeLapsed(context);
      return recordsOf(limit > 0 ? await link.call((redis) => redis.zrevrange(INDEX, 0, limit - 1)) : []);
    },

    async keys(): Promise<string[]> {
      await revokeLapsed(context);
      return link.call((redis) => redis.zrevrange(INDEX, 0, -1));
    },

    read: async (task) => (await readTask(context, task))?.record,

    async saveScreenshot(id, image): Promise<string> {
      const task = taskKey(id);
      const values = { task, image: Buffer.from(image) };
      await writeAsHolder(context, "call('HSET', key('task', task), 'screenshot', image)", values);
      writeBytes(copyOf(task), image);
      return copyOf(task);
    },

    screenshot: async (id) =>
      (await link.call((redis) => redis.hgetBuffer(`${PREFIX}task:${taskKey(id)}`, "screenshot"))) ?? undefined,

    async takeKilled(): Promise<TaskRecord[]> {
      return recordsOf(await link.call((redis) => redis.spop(`${PREFIX}killed`, HISTORY_KEPT.tasks)));
    },

    async prune(): Promise<void> {
      await revokeLapsed(context);
      const oldest = now().getTime() - HISTORY_KEPT.days * DAY_MS;
      const old = await link.call((redis) => redis.zrangebyscore(INDEX, "-inf", `(${oldest}`));
      const surplus = new Set(await link.call((redis) => redis.zrevrange(INDEX, HISTORY_KEPT.tasks, -1)));
      for (const task of new Set([...old, ...surplus])) {
        const stored = await readTask(context, task);
        if (isPastKeeping(stored?.record, oldest, surplus.has(task))) await link.script(REMOVE, { task });
      }
      for (const task of namesIn(copies, ".jpg").map((name) => basename(name, ".jpg")))
        if ((await link.call((redis) => redis.zscore(INDEX, task))) === null) remove(copyOf(task));
      await pruneOthers();
    },
  };
}
