import type { Commit, Journal } from "../contracts.js";
import { latestOf } from "../file/journal.js";
import { taskKey } from "../file/place.js";
import { type Link, PREFIX } from "./link.js";
import { type Place, writeAsHolder } from "./place.js";

export async function commitsOf(link: Link, task: string): Promise<Commit[]> {
  const lines = await link.call((redis) => redis.lrange(`${PREFIX}journal:${task}`, 0, -1));
  return latestOf(lines.map((line) => JSON.parse(line)));
}

export function redisJournal(place: Place): Journal {
  return {
    record: (taskId, commit) =>
      writeAsHolder(place, "call('RPUSH', key('journal', task), commit)", {
        task: taskKey(taskId),
        commit: JSON.stringify(commit),
      }),
    commits: (taskId) => commitsOf(place.link, taskKey(taskId)),
  };
}
