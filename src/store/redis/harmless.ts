import type { HarmlessMarks } from "../contracts.js";
import { MARK_LASTS_MS } from "../lifecycle.js";
import type { StoreContext } from "./lease.js";
import { PREFIX } from "./link.js";

/** Gives the marks that have not expired, each followed by its expiry, latest first. */
const LIVE = `
call('ZREMRANGEBYSCORE', key('harmless', site), '-inf', now)
if call('EXISTS', key('harmless', site)) == 0 then call('SREM', key('harmless'), site) end
return call('ZREVRANGE', key('harmless', site), 0, -1, 'WITHSCORES')`;

export function redisHarmlessMarks({ link, now, stopRetrying }: StoreContext): HarmlessMarks {
  const live = (site: string): Promise<string[]> => link.script(LIVE, { site, now: now().getTime() }, stopRetrying);
  const write = (lua: string, site: string, shape: string): Promise<void> =>
    link.script(lua, { site, shape, expires: now().getTime() + MARK_LASTS_MS }, stopRetrying);

  const marks: HarmlessMarks = {
    list: async (site) => (await live(site)).filter((_, index) => index % 2 === 0).sort(),

    mark: (site, shape) =>
      write("call('ZADD', key('harmless', site), expires, shape) call('SADD', key('harmless'), site)", site, shape),

    renew: (site, shape) => write("call('ZADD', key('harmless', site), 'XX', expires, shape)", site, shape),

    unmark: async (site, shape) => (await link.call((redis) => redis.zrem(`${PREFIX}harmless:${site}`, shape))) > 0,

    async sites(): ReturnType<HarmlessMarks["sites"]> {
      const sites = await link.call((redis) => redis.smembers(`${PREFIX}harmless`));
      const found = await Promise.all(sites.sort().map(async (site) => ({ site, pairs: await live(site) })));
      return found.flatMap(({ site, pairs }) =>
        pairs.length > 0 ? { site, marks: pairs.length / 2, expires_at: new Date(Number(pairs[1])).toISOString() } : [],
      );
    },

    async forget(site): Promise<boolean> {
      const had = (await live(site)).length > 0;
      await link.script("call('DEL', key('harmless', site)) call('SREM', key('harmless'), site)", { site });
      return had;
    },

    async forgetAll(): Promise<string[]> {
      const sites = (await marks.sites()).map(({ site }) => site);
      await Promise.all(sites.map(marks.forget));
      return sites;
    },
  };
  return marks;
}
