import { namesPagePart } from "../language/index.js";
import { regionKind } from "../page/index.js";
import { fitting, peersOf, type Rival, rivalsOf } from "./describe.js";
import { evidenceFor, type Scene } from "./evidence.js";
import type { Description, Element } from "./format.js";
import { anchorsOf, competes, exactLabel, fitOf, markupOf, type PageElement, settingOf } from "./page-element.js";

export interface Sighting<Kind> {
  kind: "match" | "drifted";
  thing: Kind;
}

/** The same label somewhere else, or a new label in the same spot. */
function changed<Kind extends PageElement>(description: Description, scene: Scene<Kind>): Kind[] {
  const { checks, place } = description;
  const { things, wording } = scene;
  // Plain text is offered only on request, so its absence from a page says nothing.
  if (place !== undefined || description.role === "text") return [];
  const moved = things.filter(
    (thing) =>
      competes(thing, description) &&
      exactLabel(thing, wording) === checks.label &&
      anchorsOf(thing, wording) === checks.anchors,
  );
  // Where it had a twin, the one that is left may be the twin.
  if (moved.length > 0) return checks.twinned ? [] : moved;
  const peers = [...peersOf(description, scene)];
  const byMarkup = checks.markup ? peers.filter(([thing]) => markupOf(thing, wording) === checks.markup) : [];
  return (byMarkup.length > 0 ? byMarkup : peers.filter(([, others]) => others === checks.peers)).map(
    ([thing]) => thing,
  );
}

/** A label that says all that the step says means the same on any page. */
export function speaksForItself(thing: PageElement, { wording }: Scene): boolean {
  const found = wording.foundIn(thing.label);
  return (
    found.size > 0 && [...wording.said].every((key) => found.has(key) || key === wording.verb || namesPagePart(key))
  );
}

/** The same label in another part of the page, where it fits the step no better. A dialog's may be the one that is due. */
function belongsElsewhere({ thing, twin }: Rival, { checks }: Description, { wording }: Scene): boolean {
  if (!twin || regionKind(thing.region) === "dialog") return false;
  return settingOf(thing, wording) !== checks.setting && fitOf(thing, wording) <= checks.fit;
}

/** Looks for a remembered element. Only one that is alone, unchanged and has no new look-alike is a match. */
export function recognise<Kind extends PageElement>(element: Element, scene: Scene<Kind>): Sighting<Kind> | undefined {
  const { checks } = element;
  const unchanged = fitting(element, scene);
  const [thing, ...others] = unchanged.length > 0 ? unchanged : changed(element, scene);
  if (!thing || others.length > 0) return undefined;

  const evidence = evidenceFor(thing, scene, element.partial ?? false);
  if (!evidence || evidence.place !== element.place) return undefined;
  // A yes/no about this control would not weigh a newcomer, so one that may be what the step means calls for a fresh choice.
  const newcomers = rivalsOf(thing, checks.fit, scene).filter(({ print }) => !checks.rivals.includes(print));
  if (newcomers.some((rival) => unchanged.length === 0 || !belongsElsewhere(rival, element, scene))) return undefined;

  const samePage = checks.page === scene.wording.pageOf(scene.page);
  if (unchanged.length === 0) return samePage ? { kind: "drifted", thing } : undefined;
  const certain = newcomers.length === 0 && evidence.strength === "full" && (samePage || speaksForItself(thing, scene));
  return { kind: certain ? "match" : "drifted", thing };
}
