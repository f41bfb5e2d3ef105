import { resolve } from "node:path";
import type { Task } from "../task/index.js";
import { siteOf } from "../util/index.js";
import { FileSiteStore } from "./file-store.js";
import { fingerprint } from "./fingerprint.js";
import { EXPIRY_MS, entriesOf, type SiteFile, tidy } from "./format.js";
import type { CacheSession, SiteDetail, SiteStore, SiteSummary } from "./memory.js";
import { learn } from "./update.js";

function dates(used: string): { last_used_at: string; expires_at: string } {
  return { last_used_at: used, expires_at: new Date(Date.parse(used) + EXPIRY_MS).toISOString() };
}

function summaryOf(file: SiteFile): SiteSummary {
  const { site, elements, flows, plans } = file;
  const last = new Date(Math.max(...entriesOf(file).map(({ used }) => Date.parse(used)))).toISOString();
  const count = (entries: object): number => Object.keys(entries).length;
  return { site, elements: count(elements), flows: count(flows), plans: count(plans), ...dates(last) };
}

/** What finished runs have taught, site by site, over any store. */
export class SiteMemory {
  readonly #store: SiteStore;
  readonly #now: () => Date;

  constructor(store: SiteStore, now: () => Date = () => new Date()) {
    this.#store = store;
    this.#now = now;
  }

  async open(task: Task, factNames: string[]): Promise<CacheSession> {
    // It brings the task parser with it, which listing and forgetting sites should not wait for.
    const { RunCacheSession } = await import("./session.js");
    const since = await this.#store.stamp();
    const home = siteOf(task.url);
    // Memory only saves time, so a store that cannot be read leaves the run to choose afresh.
    const files = await this.#filesFrom(home).catch(() => []);
    return new RunCacheSession({
      task,
      factNames,
      home,
      homeFile: files[0],
      files,
      now: this.#now,
      keep: async (bySite) => {
        const now = this.#now();
        for (const [site, update] of bySite)
          await this.#store.update(site, (file) => learn(file, site, update, now), since);
        if (await this.#store.claimSweep(now).catch(() => false)) await this.sites();
      },
    });
  }

  async sites(): Promise<SiteSummary[]> {
    const summaries: SiteSummary[] = [];
    for (const site of await this.#store.sites()) {
      const file = await this.#read(site);
      if (file) summaries.push(summaryOf(file));
    }
    return summaries;
  }

  /** Everything that is kept for a site, for its user's eyes: never for a chat model or an MCP client. */
  async show(hostOrUrl: string): Promise<SiteDetail | undefined> {
    const file = await this.#read(siteOf(hostOrUrl));
    if (!file) return undefined;
    const elements = Object.values(file.elements).map(({ checks: _, span: __, option: ___, used, ...element }) => ({
      ...element,
      ...dates(used),
    }));
    return {
      ...summaryOf(file),
      entries: {
        elements: elements.sort((a, b) => a.step.localeCompare(b.step) || a.turn - b.turn),
        flows: Object.values(file.flows).map(({ task, actions, used }) => ({
          task,
          actions: actions.length,
          ...dates(used),
        })),
        plans: Object.values(file.plans).map(({ used, ...plan }) => ({ ...plan, ...dates(used) })),
      },
    };
  }

  async forget(hostOrUrl: string): Promise<boolean> {
    return this.#store.forget(siteOf(hostOrUrl));
  }

  forgetAll(): Promise<string[]> {
    return this.#store.forgetAll();
  }

  /** A site's file, and those of the sites that its tasks have gone on to. */
  async #filesFrom(home: string): Promise<SiteFile[]> {
    const file = await this.#read(home);
    if (!file) return [];
    const others = Object.keys(file.links).length > 0 ? await this.#store.sites() : [];
    const linked = others.filter((site) => site !== home && Object.hasOwn(file.links, fingerprint(site)));
    const files = await Promise.all(linked.map((site) => this.#read(site)));
    return [file, ...files.filter((other) => other !== undefined)];
  }

  /** Reads a site. What has expired leaves the store now, if the store can be written. */
  async #read(site: string): Promise<SiteFile | undefined> {
    const stored = await this.#store.read(site);
    if (!stored) return undefined;
    const file = tidy(stored, this.#now());
    if (!file || entriesOf(file).length < entriesOf(stored).length)
      await this.#store.update(site, (present) => present && tidy(present, this.#now())).catch(() => {});
    return file;
  }
}

export function openMemory(options: {
  folder: string;
  /** Told of a site's file that cannot be used. By default, on standard error. */
  onNotice?: (text: string) => void;
  now?: () => Date;
}): SiteMemory {
  return new SiteMemory(new FileSiteStore(resolve(options.folder), options.onNotice), options.now);
}
