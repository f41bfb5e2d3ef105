import { type OpenQueue, openDownload, pruneDownloads, queueClosed } from "../service/index.js";
import { currentView, taskKey } from "../store/index.js";
import { PREFIX } from "../store/redis/index.js";
import { isFinal } from "../task/index.js";
import { fetchDownload } from "./downloads.js";
import { Member } from "./member.js";

/** A job that waits in Redis holds no browser context, so many more may wait than in one process. */
const WAITING = 10_000;

/** A server's side of the queue. It runs nothing, and announces what workers have stored. */
export const openFleetQueue: OpenQueue = async ({ surefoot, log, limits, onStatus }) => {
  const member = await Member.join(surefoot, log);
  const { link, jobs, left } = member;
  const room = Math.max(limits.waiting ?? WAITING, 1);

  const announceNews = async (): Promise<void> => {
    while (!left.aborted) {
      const text = await link.call((redis) => redis.lpop(`${PREFIX}news`), left);
      if (!text) return;
      const view = currentView(JSON.parse(text));
      surefoot.announce(view);
      onStatus(view);
      if (isFinal(view.status) || view.status === "queued") await member.moveOn(taskKey(view.id));
    }
  };
  const announcing = link.watch("news", announceNews, left);

  return {
    sharedKey: member.vault.digestKey,
    async add(job, once): Promise<void> {
      if (left.aborted) throw queueClosed();
      member.issue(await jobs.add(job, room, once));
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
