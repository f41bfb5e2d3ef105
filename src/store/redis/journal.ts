import type { Commit, Journal } from "../contracts.js";
import { latestOf } from "../lifecycle.js";
import { taskKey } from "../names.js";
import { type StoreContext, writeAsHolder } from "./context.js";
import { type Link, PREFIX } from "./link.js";

export async function commitsOf(link: Link, task: string): Promise<Commit[]> {
  const lines = await link.call((redis) => redis.lrange(`${PREFIX}journal:${task}`, 0, -1));
  return latestOf(lines.map((line) => JSON.parse(line)));
}

export function redisJournal(context: StoreContext): Journal {
  return {
    record: (taskId, commit) =>
      writeAsHolder(context, "call('RPUSH', key('journal', task), commit)", {
        task: taskKey(taskId),
        commit: JSON.stringify(commit),
      }),
    commits: (taskId) => commitsOf(context.link, taskKey(taskId)),
  };
}
