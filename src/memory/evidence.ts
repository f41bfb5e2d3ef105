import { isRelative, namesPagePart, ordinalOf, turnsPage } from "../language/index.js";
import { mayBeInRecord, type PageSnapshot, regionName } from "../page/index.js";
import { hasDigit, isPlaceholder, singular } from "./fingerprint.js";
import { isAtPlace, type PageElement, rowOutline, surroundings } from "./page-element.js";
import type { Wording } from "./wording.js";

/** What is on the page, read through the step's words. */
export interface Scene<Kind extends PageElement = PageElement> {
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

/** A place in a list that can be checked again. "Top" and "bottom" may as well be places on the screen. */
const placeOf = (key = ""): number | undefined => (/^(top|bottom)/.test(key) ? undefined : ordinalOf({ text: key }));

/** The step's words that point by place or comparison, and are not simply the thing's name. */
function relativeWords(thing: PageElement, wording: Wording): string[] {
  const named = wording.foundIn(thing.label, thing.section, regionName(thing.region), thing.column);
  return wording.keys.filter((key, at) => {
    if (!isRelative(key) || named.has(singular(key))) return false;
    if (placeOf(key) && wording.keys[at + 1] === "name") return false;
    if (key === "next" && wording.keys[at + 1] === "to") return false;
    return !(turnsPage(key) && turnsPage(thing.label));
  });
}

/** A first turn towards a value that is nowhere in sight: the Invoices tab, or the next page. */
function leadsTowardsValue(thing: PageElement, unseen: string[], { wording, things }: Scene): boolean {
  if (wording.foundIn(thing.label).size === 0 && !turnsPage(thing.label)) return false;
  return !things.some((other) => {
    const found = wording.foundIn(other.label, other.context);
    return unseen.some((key) => found.has(key));
  });
}

/**
 * How far the page bears out the step's words for this thing. Undefined when they single out a value, a place or an
 * extreme that cannot be seen to hold, so that only a fresh choice is safe.
 */
export function evidenceFor(thing: PageElement, scene: Scene, partial: boolean): Evidence | undefined {
  const { wording, page } = scene;
  const [ordinal, ...others] = relativeWords(thing, wording);
  const place = placeOf(ordinal);
  if (ordinal) {
    const narrowed = wording.required.some((key) => key !== ordinal) || rowOutline(thing, wording) !== "";
    if (!place || others.length > 0 || narrowed || !isAtPlace(thing, place)) return undefined;
  }

  const near = wording.foundIn(...surroundings(thing));
  const onPage = wording.foundIn(...headlines(page));
  const inRecord = mayBeInRecord(thing, scene.things);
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
  const full = [...wording.said].every((key) => explained.has(key) || namesPagePart(key));
  return { strength: full ? "full" : "partial", place };
}
