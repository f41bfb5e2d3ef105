import type { PageSnapshot } from "../../page/index.js";

/** What the start page showed before the setup, and after it. */
export interface Landmarks {
  before: Set<string>;
  after: Set<string>;
}

const ADDRESS = "at ";

export function landmarksOf({ url, title, heading = "", controls }: PageSnapshot): Set<string> {
  const { origin, pathname } = new URL(url);
  const named = controls.filter(({ label }) => label).map(({ role, label }) => `${role} ${label}`);
  return new Set([ADDRESS + origin + pathname, ...[title, heading].filter(Boolean), ...named]);
}

const without = (all: Set<string>, others: Set<string>): string[] => [...all].filter((one) => !others.has(one));
const shareOf = (some: string[], shown: Set<string>): number =>
  some.filter((one) => shown.has(one)).length / (some.length || 1);

/** A page is like the one before the setup once it shows this much of what only that one had. */
const ALIKE = 0.5;

/**
 * Whether a page is as the site was before the setup, as it was after, or neither. No words decide it, so it holds for
 * any sign-in in any language.
 */
export function stateOf({ before, after }: Landmarks, page: PageSnapshot): "before" | "after" | "unknown" {
  const shown = landmarksOf(page);
  const gained = without(after, before);
  // A notice that the session is over may stand at the very address.
  const inPage = gained.filter((one) => !one.startsWith(ADDRESS));
  const [asBefore, asAfter] = [
    shareOf(without(before, after), shown),
    shareOf(inPage.length > 0 ? inPage : gained, shown),
  ];
  if (asBefore >= ALIKE && asBefore > asAfter) return "before";
  return asAfter > asBefore ? "after" : "unknown";
}

/** The start page is the same either way, as a sign-in form that shows to everyone is. */
export function tellsNothing({ before, after }: Landmarks): boolean {
  return without(before, after).length === 0 && without(after, before).length === 0;
}

export function isStartPage({ before }: Landmarks, page: PageSnapshot): boolean {
  return without(before, landmarksOf(page)).length === 0;
}
