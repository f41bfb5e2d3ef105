import { turnsPage } from "../language/index.js";
import { regionKind } from "../page/index.js";
import { evidenceFor, type Scene } from "./evidence.js";
import { ACTIONS, fingerprint, hasDigit, hash24, outline } from "./fingerprint.js";
import { type Description, LIMITS } from "./format.js";
import * as see from "./page-element.js";
import { TITLED_ROLES } from "./page-element.js";
import type { Wording } from "./wording.js";

/** The label as it may be written down. In a row, any word that is not the step's or a common verb may be the row's. */
function writtenLabel(thing: see.PageElement, wording: Wording): string {
  const guarded = thing.context !== undefined || thing.row !== undefined || thing.label.length > LIMITS.labelLength;
  return outline(wording.read(thing.label), (word) => {
    if (wording.says(word) || ACTIONS.has(word.key) || turnsPage(word.key)) return word.text;
    return !guarded && !hasDigit(word.key) && !word.key.includes("@") && word.text;
  });
}

/** The things that the description fits in every respect. Links to one address count once. */
export function fitting<Kind extends see.PageElement>(
  description: Description,
  { things, wording }: Scene<Kind>,
): Kind[] {
  const { role, place, checks } = description;
  const found = things.filter(
    (thing) =>
      thing.role === role &&
      (place === undefined || see.isAtPlace(thing, place)) &&
      (checks.label === undefined ||
        see.exactLabel(thing, wording) === checks.label ||
        (checks.loose !== undefined && see.looseLabel(thing, wording) === checks.loose)) &&
      see.settingOf(thing, wording) === checks.setting &&
      see.anchorsOf(thing, wording) === checks.anchors,
  );
  return found.filter((thing, index) => index === 0 || !see.leadsToSamePlace(thing, found[0] as Kind));
}

export interface Rival {
  thing: see.PageElement;
  /** It has the very same label. */
  twin: boolean;
  print: string;
}

/** The look-alikes: other things that share its label or the step's words, and fit the step at least as well. */
export function rivalsOf(target: see.PageElement, fit: number, { things, wording }: Scene): Rival[] {
  const label = see.exactLabel(target, wording);
  return things.flatMap((thing) => {
    if (thing === target || !see.competes(thing, target) || see.leadsToSamePlace(thing, target)) return [];
    const twin = thing.label.length === target.label.length && see.exactLabel(thing, wording) === label;
    if (!twin && !wording.read(thing.label).some((word) => wording.says(word))) return [];
    if (see.fitOf(thing, wording) < fit) return [];
    const where = twin ? see.settingOf(thing, wording) + see.anchorsOf(thing, wording) : regionKind(thing.region);
    return { thing, twin, print: fingerprint(thing.role, where, see.labelOutline(thing, wording)) };
  });
}

/** The things that differ from the description in their label alone, each with a fingerprint of the others' labels. */
export function peersOf<Kind extends see.PageElement>(description: Description, scene: Scene<Kind>): Map<Kind, string> {
  const { role, checks } = description;
  const { things, wording } = scene;
  const group = things.filter(
    (thing) =>
      thing.role === role &&
      see.settingOf(thing, wording) === checks.setting &&
      see.anchorsOf(thing, wording) === checks.anchors,
  );
  // A sum does not depend on order, and gives "all but this one" by a subtraction.
  const hashes = group.map((thing) => hash24(see.exactLabel(thing, wording)));
  const sum = hashes.reduce((total, hash) => total + hash, 0);
  return new Map(group.map((thing, index) => [thing, fingerprint(sum - (hashes[index] ?? 0))]));
}

/** Describes a thing so that it can be found again, or gives nothing when no safe description singles it out. */
export function describe(target: see.PageElement, scene: Scene, partial: boolean): Description | undefined {
  const { wording, page, things } = scene;
  const evidence = evidenceFor(target, scene, partial);
  if (!evidence) return undefined;
  const fit = see.fitOf(target, wording);
  const rivals = [...new Set(rivalsOf(target, fit, scene).map(({ print }) => print))].sort();
  if (rivals.length > LIMITS.rivals) return undefined;

  const label = see.exactLabel(target, wording);
  const setting = see.settingOf(target, wording);
  const anchors = see.anchorsOf(target, wording);
  const twins = things.filter(
    (thing) => thing !== target && see.exactLabel(thing, wording) === label && !see.leadsToSamePlace(thing, target),
  );
  const base: Description = {
    role: target.role,
    label: writtenLabel(target, wording),
    region: regionKind(target.region),
    row: see.rowOutline(target, wording) || undefined,
    place: evidence.place,
    checks: { page: wording.pageOf(page), view: wording.viewOf(page), setting, anchors, fit, rivals: rivals.join(" ") },
  };
  // "The first result" has a new title each time, whereas the Delete button of the first row must stay Delete.
  const anyTitle =
    evidence.place !== undefined &&
    TITLED_ROLES.has(target.role) &&
    twins.length === 0 &&
    !wording.read(target.label).some((word) => wording.says(word) || ACTIONS.has(word.key));
  const labelChecks = anyTitle ? [{}] : [{ label, loose: see.looseLabel(target, wording) }, { label }];
  const description = labelChecks
    .map((checks) => ({ ...base, checks: { ...base.checks, ...checks } }))
    .find((candidate) => {
      const [only, ...others] = fitting(candidate, scene);
      return only && others.length === 0 && (only === target || see.leadsToSamePlace(only, target));
    });
  if (!description || evidence.place !== undefined) return description;

  const peers = peersOf(description, scene);
  const markup = see.markupOf(target, wording);
  const shared = [...peers.keys()].some((peer) => peer !== target && see.markupOf(peer, wording) === markup);
  const twinned = twins.some((twin) => see.anchorsOf(twin, wording) === anchors);
  const forDrift = { peers: peers.get(target), markup: shared ? undefined : markup, twinned: twinned || undefined };
  return { ...description, checks: { ...description.checks, ...forDrift } };
}
