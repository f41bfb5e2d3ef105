import type { SiteMemory } from "./memory/index.js";
import type { Settings } from "./settings/index.js";
import { openState, type State } from "./store/index.js";
import type { Link } from "./store/redis/index.js";

export interface Stores {
  /** Closing it closes the rest. */
  state: State;
  redis?: Link;
  /** Loaded on demand, since most commands need none of it. */
  openMemory(): Promise<SiteMemory>;
  /** For those who run tasks: refuses a back end that is set up to lose data. */
  check(): Promise<void>;
}

/** State and site memory: in Redis when `redis_url` is set, and otherwise in files, with no Redis code loaded. */
export async function openStores(settings: Settings, onNotice: (text: string) => void): Promise<Stores> {
  const { home, sites_dir, redis_url, redis_checks, lease_seconds } = settings;
  if (!redis_url) {
    return {
      state: openState({ home }),
      openMemory: async () => (await import("./memory/index.js")).openMemory({ folder: sites_dir, onNotice }),
      check: async () => {},
    };
  }
  const { checkDurability, connect, openRedisState, RedisSiteStore } = await import("./store/redis/index.js");
  const link = await connect(redis_url);
  return {
    state: openRedisState({ link, leaseMs: lease_seconds * 1000, home }),
    redis: link,
    async openMemory(): Promise<SiteMemory> {
      const { SiteMemory } = await import("./memory/index.js");
      return new SiteMemory(new RedisSiteStore(link, onNotice));
    },
    check: async () => (redis_checks ? checkDurability(link, onNotice) : undefined),
  };
}
