import type { PageSnapshot } from "../page/index.js";
import { cellsBeside, isAtPlace, regionKind, regionName, rowOutline, surroundings, type Thing } from "./thing.js";
import { FIELD_ROLES, FURNITURE, ORDINALS, PAGE_PARTS, PAGING, RELATIVE } from "./vocabulary.js";
import type { Wording } from "./wording.js";
import { hasDigit, isPlaceholder, singular } from "./words.js";

/** What is on the page, read through the step's words. */
export interface Scene<Kind extends Thing = Thing> {
  wording: Wording;
  page: PageSnapshot;
  things: Kind[];
}

export interface Evidence {
  /** `full`: every reason for choosing it can be seen. `partial`: some word of the step needs the decider's judgement. */
  strength: "full" | "partial";
  /** The step chose it by its place in a list. */
  place?: number;
}

function headlines({ heading, title, dialog, url }: PageSnapshot): (string | undefined)[] {
  return [heading, title, dialog?.text, URL.canParse(url) ? new URL(url).pathname : ""];
}

function turnsPage(thing: Thing, wording: Wording): boolean {
  return wording.read(thing.label).some(({ key }) => PAGING.has(key));
}

/** Whether it sits among a site's records, where one label can mean a different thing in each row. */
function isInRecord(thing: Thing, { wording, things }: Scene): boolean {
  if (FURNITURE.has(regionKind(thing))) return false;
  if (!cellsBeside(thing).some((cell) => wording.read(cell).length > 0)) return false;
  // A form laid out as a table or list has a different field in each row.
  return (
    !FIELD_ROLES.has(thing.role) ||
    things.some((other) => other !== thing && other.label === thing.label) ||
    !!thing.column
  );
}

/** The step's words that point by place or comparison, and are not simply the thing's name. */
function relativeWords(thing: Thing, wording: Wording): string[] {
  const named = wording.foundIn(thing.label, thing.section, regionName(thing), thing.column);
  return wording.keys.filter((key, at) => {
    if (!(ORDINALS.has(key) || RELATIVE.has(key)) || named.has(singular(key))) return false;
    if (ORDINALS.has(key) && wording.keys[at + 1] === "name") return false;
    if (key === "next" && wording.keys[at + 1] === "to") return false;
    return !(PAGING.has(key) && turnsPage(thing, wording));
  });
}

/** A first turn towards a value that is nowhere in sight: the Invoices tab, or the next page. */
function leadsTowardsValue(thing: Thing, unseen: string[], { wording, things }: Scene): boolean {
  if (wording.foundIn(thing.label).size === 0 && !turnsPage(thing, wording)) return false;
  return !things.some((other) => {
    const found = wording.foundIn(other.label, other.context);
    return unseen.some((key) => found.has(key));
  });
}

/**
 * How far the page bears out the step's words for this thing. Undefined when they single out a value, a place or an
 * extreme that cannot be seen to hold, so that only a fresh choice is safe.
 */
export function evidenceFor(thing: Thing, scene: Scene, partial: boolean): Evidence | undefined {
  const { wording, page } = scene;
  const [ordinal, ...others] = relativeWords(thing, wording);
  const place = ORDINALS.get(ordinal ?? "");
  if (ordinal) {
    const narrowed = wording.required.some((key) => key !== ordinal) || rowOutline(thing, wording) !== "";
    if (!place || others.length > 0 || narrowed || !isAtPlace(thing, place)) return undefined;
  }

  const near = wording.foundIn(...surroundings(thing));
  const onPage = wording.foundIn(...headlines(page));
  const inRecord = isInRecord(thing, scene);
  // A value in the page's title says nothing about which of its rows is meant.
  const unseen = wording.required.filter((key) => key !== ordinal && !near.has(key) && (inRecord || !onPage.has(key)));
  if (unseen.length > 0 && !(partial && !inRecord && leadsTowardsValue(thing, unseen, scene))) return undefined;
  if (!inRecord) return { strength: "full", place };

  // In "invoice ${invoice}", the first word only says what kind of value follows.
  const kinds = wording.keys.filter(
    (_, at) => isPlaceholder(wording.keys[at + 1] ?? "") || hasDigit(wording.keys[at + 1] ?? ""),
  );
  const explained = new Set([
    ...near,
    ...onPage,
    ...wording.foundIn(thing.hint),
    ...kinds.map(singular),
    wording.verb,
    ordinal,
  ]);
  const full = [...wording.said].every((key) => explained.has(key) || PAGE_PARTS.has(key));
  return { strength: full ? "full" : "partial", place };
}
