import { join } from "node:path";
import type { HarmlessMarks } from "../contracts.js";
import { MARK_LASTS_MS } from "../lifecycle.js";
import { nameFor } from "../names.js";
import type { StoreContext } from "./context.js";
import { modifiedAt, namesIn, readJson, remove, take, touch, unlessNewer, writeJson } from "./disk.js";

interface Mark {
  site: string;
  shape: string;
}

/** One file a mark, last used at the file's time. So no lock is needed, and renewing cannot bring back a forgotten one. */
export function fileHarmlessMarks({ home, now }: StoreContext): HarmlessMarks {
  const root = join(home, "harmless");
  const folderOf = (site: string): string => join(root, nameFor(site));
  const pathOf = (site: string, shape: string): string => join(folderOf(site), `${nameFor(shape)}.json`);

  const liveIn = (folder: string): (Mark & { expires: number })[] =>
    namesIn(folder, ".json").flatMap((name) => {
      const path = join(folder, name);
      const mark = unlessNewer(() => readJson<Mark>(path));
      if (!mark) return [];
      const expires = Math.round(modifiedAt(path) ?? 0) + MARK_LASTS_MS;
      if (now().getTime() < expires) return [{ ...mark, expires }];
      remove(path);
      return [];
    });

  const sites: HarmlessMarks["sites"] = async () =>
    namesIn(root)
      .flatMap((name) => {
        const marks = liveIn(join(root, name)).sort((a, b) => b.expires - a.expires);
        const [last] = marks;
        return last ? [{ site: last.site, marks: marks.length, expires_at: new Date(last.expires).toISOString() }] : [];
      })
      .sort((a, b) => a.site.localeCompare(b.site));

  return {
    sites,

    async list(site): Promise<string[]> {
      return liveIn(folderOf(site))
        .map(({ shape }) => shape)
        .sort();
    },

    async mark(site, shape): Promise<void> {
      writeJson(pathOf(site, shape), { site, shape } satisfies Mark);
      touch(pathOf(site, shape), now());
    },

    async renew(site, shape): Promise<void> {
      touch(pathOf(site, shape), now());
    },

    unmark: async (site, shape) => take(pathOf(site, shape)),

    async forget(site): Promise<boolean> {
      const had = liveIn(folderOf(site)).length > 0;
      remove(folderOf(site));
      return had;
    },

    async forgetAll(): Promise<string[]> {
      const forgotten = await sites();
      remove(root);
      return forgotten.map(({ site }) => site);
    },
  };
}
