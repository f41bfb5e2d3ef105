import { type Element, emptySite, type Flow, LIMITS, type Plan, risksOf, type SiteFile, tidy } from "./format.js";

/** What one run changes in one site's file. */
export interface CacheUpdate {
  /** Elements that were verified, by id. */
  elements: Map<string, Element>;
  /** Elements that were recalled and led nowhere. */
  discredited: Set<string>;
  /** An entry with no content is to be forgotten. */
  flow?: [key: string, flow: Flow | undefined];
  plans: Map<string, Plan | undefined>;
  links: Set<string>;
}

export function slotKeyOf(elementId: string): string {
  return elementId.replace(/-.*/, "");
}

/** A time is renewed once a day, so that a repeat run leaves a committed file as it was. */
function renewed<Entry extends { used: string }>(old: Entry | undefined, entry: Entry): Entry {
  return old && old.used.slice(0, 10) >= entry.used.slice(0, 10) ? { ...entry, used: old.used } : entry;
}

function merged(old: Element | undefined, element: Element): Element {
  if (!old) return element;
  // Look-alikes come and go with a page's data. Each of these has lost to this element in a real choice.
  const rivals = [...new Set(`${old.checks.rivals} ${element.checks.rivals}`.split(" ").filter(Boolean))].sort();
  const checks = rivals.length > LIMITS.rivals ? element.checks : { ...element.checks, rivals: rivals.join(" ") };
  return renewed(old, { ...element, checks, ...risksOf(old, element) });
}

function learnElements(known: Record<string, Element>, update: CacheUpdate): Record<string, Element> {
  const spotOf = (id: string, { checks }: Element): string => `${slotKeyOf(id)} ${checks.view}`;
  const chosen = new Set([...update.elements].map(([id, element]) => spotOf(id, element)));
  // What this run chose for some words in one view replaces what was kept for those words there.
  const untouched = Object.entries(known).filter(
    ([id, element]) => !update.elements.has(id) && !update.discredited.has(id) && !chosen.has(spotOf(id, element)),
  );
  const learned = [...update.elements].map(([id, element]) => [id, merged(known[id], element)] as const);
  const variants = new Map<string, number>();
  const newestFirst = [...learned, ...untouched.sort(([, a], [, b]) => Date.parse(b.used) - Date.parse(a.used))];
  return Object.fromEntries(
    newestFirst.filter(([id]) => {
      const count = (variants.get(slotKeyOf(id)) ?? 0) + 1;
      variants.set(slotKeyOf(id), count);
      return count <= LIMITS.variants;
    }),
  );
}

function withEntry<Entry extends { used: string }>(
  entries: Record<string, Entry>,
  change: [key: string, entry: Entry | undefined] | undefined,
): Record<string, Entry> {
  if (!change) return entries;
  const [key, entry] = change;
  const { [key]: old, ...others } = entries;
  return entry ? { ...others, [key]: renewed(old, entry) } : others;
}

/** Adds a run's update to the file as it is now, which other runs may have changed since this one read it. */
export function learn(
  present: SiteFile | undefined,
  site: string,
  update: CacheUpdate,
  now: Date,
): SiteFile | undefined {
  const file = (present && tidy(present, now)) ?? emptySite(site);
  const used = now.toISOString();
  const elements = learnElements(file.elements, update);
  const links = [...update.links].reduce((all, link) => withEntry(all, [link, { used }]), file.links);
  const flows = withEntry(file.flows, update.flow);
  const plans = [...update.plans].reduce((all, change) => withEntry(all, change), file.plans);
  return tidy({ ...file, elements, links, flows, plans }, now);
}
