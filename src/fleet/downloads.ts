import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { openDownload, type TaskQueue } from "../service/index.js";
import type { Settings } from "../settings/index.js";
import { taskKey } from "../store/index.js";
import { PREFIX, type StoreContext, writeAsHolder } from "../store/redis/index.js";
import { DAY_MS, SurefootError } from "../util/index.js";
import type { Member } from "./member.js";

/** Redis keeps everything in memory, so it carries a task's files only within these limits. */
const CARRIED = { mebibytes: 32, ms: DAY_MS };
const PUT = `call('HSET', key('downloads', task), path, content) call('PEXPIRE', key('downloads', task), ${CARRIED.ms})`;

/** Gives a function that copies a task's new downloads to Redis, encrypted, so that any server can hand them out. */
export function downloadCarrier(
  { vault }: Member,
  context: StoreContext,
  settings: Settings,
): (id: string, paths: string[]) => Promise<void> {
  const seen = new Set<string>();
  let room = CARRIED.mebibytes * 2 ** 20;
  return async (id, paths) => {
    for (const path of paths.filter((one) => !seen.has(one))) {
      const file = await openDownload(settings, id, path);
      if (file && file.size <= room) {
        const content = vault.seal(await buffer(file.content), path);
        await writeAsHolder(context, PUT, { task: taskKey(id), path, content });
        room -= file.size;
      } else file?.content.destroy();
      seen.add(path);
    }
  };
}

export async function fetchDownload(
  { link, vault }: Member,
  id: string,
  path: string,
): ReturnType<TaskQueue["download"]> {
  const sealed = await link.call((redis) => redis.hget(`${PREFIX}downloads:${taskKey(id)}`, path));
  const content = sealed && vault.open(sealed, path);
  if (content) return { size: content.length, content: Readable.from([content]) };
  throw new SurefootError(
    "not_found",
    `That file is only on the machine that ran the task. Redis carries ${CARRIED.mebibytes} MiB of a queued task's downloads, for a day.`,
    "Mount the downloads folder of SUREFOOT_HOME at the same path on every server and worker.",
  );
}
