import { type Change, FORMAT_VERSION, type SiteFile, type SiteStore, siteFileSchema } from "../../memory/index.js";
import { parseJson } from "../../util/index.js";
import { nameFor } from "../names.js";
import { type Link, PREFIX } from "./link.js";

const SITES = `${PREFIX}sites`;

/** Writes only over the text that the change was made from. 0 asks for another try. */
const SWAP = `
local forgotten = call('HMGET', key('forgotten'), name, 'all')
if since ~= '' and math.max(forgotten[1] or 0, forgotten[2] or 0) > tonumber(since) then return 1 end
local present = call('HGET', key('sites'), site) or ''
if present == after then return 1 end
if present ~= before then return 0 end
if after == '' then call('HDEL', key('sites'), site) else call('HSET', key('sites'), site, after) end
return 1`;

const FORGET = `
call('HSET', key('forgotten'), name, call('INCR', key('sequence')))
return call('HDEL', key('sites'), site)`;

const FORGET_ALL = `
local sites = call('HKEYS', key('sites'))
call('DEL', key('sites'), key('forgotten'))
call('HSET', key('forgotten'), 'all', call('INCR', key('sequence')))
return sites`;

/** Site memory as one hash, with the JSON of a site's file in each field. */
export class RedisSiteStore implements SiteStore {
  readonly #link: Link;
  readonly #onNotice: (text: string) => void;
  readonly #told = new Set<string>();

  constructor(link: Link, onNotice: (text: string) => void = console.error) {
    this.#link = link;
    this.#onNotice = onNotice;
  }

  async read(site: string): Promise<SiteFile | undefined> {
    return (await this.#find(site)).file;
  }

  async sites(): Promise<string[]> {
    return (await this.#link.call((redis) => redis.hkeys(SITES))).sort();
  }

  async stamp(): Promise<number> {
    return Number(await this.#link.call((redis) => redis.get(`${PREFIX}sequence`)));
  }

  async update(site: string, change: Change, since?: number): Promise<void> {
    for (;;) {
      const { text: before, file, newer } = await this.#find(site);
      if (newer) return;
      const changed = change(file);
      const after = changed ? JSON.stringify(siteFileSchema.parse(changed)) : "";
      if (after === before) return;
      if (await this.#link.script(SWAP, { site, name: nameFor(site), before, after, since: since ?? "" })) return;
    }
  }

  async forget(site: string): Promise<boolean> {
    return (await this.#link.script(FORGET, { site, name: nameFor(site) })) === 1;
  }

  async forgetAll(): Promise<string[]> {
    return (await this.#link.script<string[]>(FORGET_ALL, {})).sort();
  }

  async claimSweep(now: Date): Promise<boolean> {
    const today = now.toISOString().slice(0, 10);
    return (await this.#link.call((redis) => redis.getset(`${PREFIX}sites-swept`, today))) !== today;
  }

  async #find(site: string): Promise<{ text: string; file?: SiteFile; newer: boolean }> {
    const text = (await this.#link.call((redis) => redis.hget(SITES, site))) ?? "";
    const json = Object(parseJson(text));
    const [file, newer] = [siteFileSchema.safeParse(json).data, json.surefoot > FORMAT_VERSION];
    if (text && !file && !this.#told.has(site)) {
      this.#told.add(site);
      const why = newer
        ? "was written by a newer Surefoot, and is left alone"
        : "cannot be read, and is learned afresh";
      this.#onNotice(`What Redis holds about ${site} ${why}.`);
    }
    return { text, file, newer };
  }
}
