import { type Control, FIELD_ROLES } from "../page/index.js";
import { siteOf } from "../util/index.js";
import { describe } from "./describe.js";
import type { Scene } from "./evidence.js";
import { entryKey, fingerprint } from "./fingerprint.js";
import { type Element, risksOf, type SiteFile } from "./format.js";
import type { CacheKey, KnownValues, Traits } from "./memory.js";
import type { PageElement } from "./page-element.js";
import { recognise, type Sighting } from "./recognise.js";
import { slotKeyOf } from "./update.js";
import { Wording } from "./wording.js";

export interface Kept {
  site: string;
  id: string;
  element: Element;
}

export interface Seen<Kind> extends Sighting<Kind>, Kept {
  /** It was learned on a page like this one. */
  here: boolean;
}

export type Particulars = Traits & Pick<Element, "span" | "option">;

export function slotKey({ use, text, turn }: CacheKey): string {
  return entryKey(use, text, turn);
}

function siteAt(url: string): string | undefined {
  return /^https?:\/\/./.test(url) ? siteOf(url) : undefined;
}

const OPTION = "the option";

/** The slot's words. For a control that is itself the option to choose, the option is one of the values that they name. */
export function wordingOf({ text, option = "" }: CacheKey, values: KnownValues, isOption = false): Wording {
  return isOption ? new Wording(`${text} \${${OPTION}}`, { ...values, [OPTION]: option }) : new Wording(text, values);
}

export function isTheOption(slot: CacheKey, control: Control): boolean {
  if (!slot.option || FIELD_ROLES.has(control.role)) return false;
  return wordingOf(slot, {}, true).foundIn(control.label).has(`\${${OPTION}}`);
}

/** Whether the control may have been picked for what this run's option means, so that another option needs another. */
export function dependsOnOption(slot: CacheKey, control: Control): boolean {
  if (!slot.option || FIELD_ROLES.has(control.role) || isTheOption(slot, control)) return false;
  const takesAnyOption = control.expanded !== undefined || control.checked !== undefined;
  return !takesAnyOption && wordingOf(slot, {}).foundIn(control.label, control.hint).size === 0;
}

/** A new entry for what a step acted on, not yet scrubbed or dated. */
export function entryFor(slot: CacheKey, target: PageElement, scene: Scene, traits: Particulars): Kept | undefined {
  const site = siteAt(scene.page.url);
  const description = site && describe(target, scene, traits.partial ?? false);
  if (!description) return undefined;
  const { role, place, checks } = description;
  const variant = fingerprint(checks.page, role, checks.loose ?? checks.label, checks.setting, checks.anchors, place);
  const { partial, span, option } = traits;
  const flags = { ...risksOf(traits), partial: partial || undefined, span, option: option || undefined };
  const element = { step: slot.text, use: slot.use, turn: slot.turn, ...description, ...flags, used: "" };
  return { site, id: `${slotKey(slot)}-${variant}`, element };
}

/** The elements that a run starts with, by site and by the words that they were learned for. */
export function knownElements(files: SiteFile[]): (slot: CacheKey, url: string) => Kept[] {
  const bySlot = new Map<string, Kept[]>();
  for (const { site, elements } of files)
    for (const [id, element] of Object.entries(elements)) {
      const key = `${site} ${slotKeyOf(id)}`;
      bySlot.set(key, [...(bySlot.get(key) ?? []), { site, id, element }]);
    }
  return (slot, url) => bySlot.get(`${siteAt(url)} ${slotKey(slot)}`) ?? [];
}

/**
 * The one thing that the entries for a slot agree on. When the same words have led to two controls that are both here,
 * only the script's flow can say which is due.
 */
export function sight<Kind extends PageElement>(
  entries: Kept[],
  sceneFor: (element: Element) => Scene<Kind>,
  due: string | undefined,
): Seen<Kind> | undefined {
  const seen = entries.flatMap((kept) => {
    const scene = sceneFor(kept.element);
    const sighting = recognise(kept.element, scene);
    if (!sighting) return [];
    const samePage = kept.element.checks.page === scene.wording.pageOf(scene.page);
    const here = kept.element.checks.view === scene.wording.viewOf(scene.page);
    // The nearer to where it was learned the better, and among equals a match comes before one that drifted.
    const distance = here ? 0 : samePage ? 1 : 2;
    return { ...kept, ...sighting, here, rank: 2 * distance + Number(sighting.kind === "drifted") };
  });
  const best = seen.filter(({ rank }) => seen.every((other) => rank <= other.rank));
  const agreed = best.every(({ thing }) => thing === best[0]?.thing);
  const chosen = best.find(({ id }) => id === due) ?? (agreed ? best[0] : undefined);
  // A risk that was flagged on any page goes with the control.
  const risks = risksOf(...seen.flatMap(({ thing, element }) => (thing === chosen?.thing ? element : [])));
  return chosen && { ...chosen, element: { ...chosen.element, ...risks } };
}
