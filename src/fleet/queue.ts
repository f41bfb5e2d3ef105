import { MOST_QUEUED, type OpenQueue, openDownload, pruneDownloads, queueClosed } from "../service/index.js";
import { currentView, taskKey } from "../store/index.js";
import { PREFIX } from "../store/redis/index.js";
import { isFinal } from "../task/index.js";
import { fetchDownload } from "./downloads.js";
import { Member } from "./member.js";

const TAKEN_MS = 30_000;

/** A change stays among the taken until its event is stored. If its server dies first, another takes it later. */
const TAKE_NEWS = `
local text = call('ZRANGEBYSCORE', key('news-taken'), '-inf', clock() - ${TAKEN_MS}, 'LIMIT', 0, 1)[1] or call('LPOP', key('news'))
if text then call('ZADD', key('news-taken'), clock(), text) end
return text`;

/** A server's side of the queue. It runs nothing, and announces what workers have stored. */
export const openFleetQueue: OpenQueue = async ({ surefoot, log, limits, onStatus }) => {
  const member = await Member.join(surefoot, log);
  const { link, jobs, left } = member;
  const room = Math.max(limits.waiting ?? MOST_QUEUED, 1);

  const announceNews = async (): Promise<void> => {
    while (!left.aborted) {
      const text = await link.script<string | null>(TAKE_NEWS, {}, left);
      if (!text) return;
      const view = currentView(JSON.parse(text));
      await surefoot.announce(view);
      await link.call((redis) => redis.zrem(`${PREFIX}news-taken`, text), left);
      onStatus(view);
      if (isFinal(view.status) || view.status === "queued") await member.moveOn(taskKey(view.id));
    }
  };
  const announcing = link.watch("news", announceNews, left);

  return {
    sharedKey: member.vault.digestKey,
    async add(job, once): Promise<void> {
      if (left.aborted) throw queueClosed();
      member.issue(await jobs.add(job, job.batch ? MOST_QUEUED : room, once));
    },
    receipt: (name) => jobs.receipt(name),
    get: (id) => jobs.get(taskKey(id)),
    counts: () => jobs.counts(),
    download: async (id, path) => (await openDownload(surefoot.settings, id, path)) ?? fetchDownload(member, id, path),
    prune: () => pruneDownloads(surefoot),
    async drain(): Promise<void> {
      member.leave();
      await announcing;
    },
  };
};
