import * as z from "zod";
import type { SiteMemory } from "./memory/index.js";
import type { State } from "./store/index.js";
import { siteOf } from "./util/index.js";

/** A site is known in two places: its shareable memory, and the user's private harmless marks. */
interface Stores {
  memory: SiteMemory;
  state: State;
}

export const siteSchema = z.object({
  site: z.string(),
  elements: z.number().int(),
  flows: z.number().int(),
  plans: z.number().int(),
  harmless: z.number().int().describe("Requests marked harmless"),
  last_used_at: z.string().nullable(),
  expires_at: z.string(),
});
export type Site = z.infer<typeof siteSchema>;

export const NOTHING_LEARNED = { elements: 0, flows: 0, plans: 0, last_used_at: null };

/** Every site with something learned or marked harmless, in counts only. */
export async function listSites({ memory, state }: Stores): Promise<Site[]> {
  const sites = new Map<string, Site>((await memory.sites()).map((one) => [one.site, { ...one, harmless: 0 }]));
  for (const { site, marks, expires_at } of await state.harmless.sites()) {
    const learned = sites.get(site) ?? { site, ...NOTHING_LEARNED, expires_at };
    sites.set(site, { ...learned, harmless: marks });
  }
  return [...sites.values()].sort((a, b) => (a.site < b.site ? -1 : 1));
}

/** Forgets one site, given as a host or any address on it, or every site. Resolves with those that were known. */
export async function forgetSites({ memory, state }: Stores, hostOrUrl?: string): Promise<string[]> {
  if (hostOrUrl === undefined)
    return [...new Set([...(await memory.forgetAll()), ...(await state.harmless.forgetAll())])];
  const site = siteOf(hostOrUrl);
  return [await memory.forget(site), await state.harmless.forget(site)].includes(true) ? [site] : [];
}
