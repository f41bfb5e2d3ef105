import { matcherFor, opposed, ordinalOf, REGION_NOUNS, termsOf, VAGUE_NOUNS } from "../../../language/index.js";
import { type Collection, isChrome, type PageContent, regionKind, regionName } from "../../../page/index.js";
import { atOrdinal } from "../../../util/index.js";
import type { Choice } from "../../decider.js";
import { choiceAmong } from "../choice.js";

/** Log-odds that a collection is the one asked for. */
const WEIGHTS = {
  base: -2,
  found: 7,
  nameCover: 2,
  kind: 1.5,
  size: 1,
  main: 4,
  chrome: -4,
  region: 6,
  clash: -6,
  barred: -12,
};
/** How well each place names a collection, against 1 for its own name. */
const PLACES = { hint: 0.8, column: 0.7, region: 0.7, rows: 0.45, page: 0.35 };
const THRESHOLD = 0.65;
/** "The second table" counts among those that score this close to the best. */
const ALIKE_WITHIN = 1.25;
const SAMPLE_ROWS = 5;

/** Roughly how much a collection says. The text of a menu or a layout row counts for little. */
function bulk({ rows, kind }: Collection, links: Set<string>): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const cells = sample.flatMap((row) => row.cells).filter(Boolean);
  const isMenu = sample.every((row) => links.has(row.text));
  const isRagged = cells.length < 0.7 * sample.flatMap((row) => row.cells).length;
  const perRow = Math.max(cells.length / Math.max(sample.length, 1), 1);
  return (
    Math.max(rows.length, 1) *
    Math.min(perRow, 5) *
    (kind === "table" ? 2 : isMenu || isRagged ? 0.2 : Math.min(perRow / 2, 1))
  );
}

export function chooseCollection(what: string, page: PageContent): Choice<Collection> {
  const all = termsOf(what).filter(({ word }) => word.weight === 1);
  const ordinal = all.map(({ word }) => ordinalOf(word)).find(Boolean);
  const regions = all.map(({ word }) => REGION_NOUNS.get(word.text)).find(Boolean);
  const terms = all.filter(
    ({ word }) => !VAGUE_NOUNS.has(word.singular) && !ordinalOf(word) && !REGION_NOUNS.has(word.text),
  );
  const match = matcherFor(terms);
  const links = new Set(
    page.controls.flatMap(({ role, label }) => (role === "item" || role === "checkbox" ? [] : label)),
  );
  const size = (collection: Collection): number => bulk(collection, links);
  const content = page.collections.filter((one) => !isChrome(one)).sort((first, second) => size(second) - size(first));
  const [largest, runnerUp] = content;
  const main = largest && (!runnerUp || size(largest) >= 2 * size(runnerUp)) ? largest : undefined;

  const scored = page.collections.map((collection) => {
    const name = match(collection.name);
    // Every list under the page's heading is named after it, yet only the main one is what the heading means.
    const borrowsName = collection.name === page.heading && page.collections.length > 1 && collection !== main;
    const places: [string | undefined, number][] = [
      [borrowsName ? undefined : collection.name, 1],
      [collection.title?.text, 1],
      [collection.hint, PLACES.hint],
      [collection.columns.join(" | "), PLACES.column],
      [regionName(collection.region), PLACES.region],
      ...collection.rows.slice(0, SAMPLE_ROWS).map(({ text }): [string, number] => [text, PLACES.rows]),
      [`${page.heading ?? ""} | ${page.title}`, PLACES.page],
    ];
    const found = terms.map((_, at) =>
      Math.max(...places.map(([text, worth]) => (match(text).found[at] as number) * worth)),
    );
    const lost = terms.filter((_, at) => found[at] === 0);
    const barred = lost.some((term) => term.exact || name.spare.some((word) => opposed(term.word, word)));
    const inRegion = regions?.includes(regionKind(collection.region));
    const score =
      WEIGHTS.base +
      WEIGHTS.found * (terms.length > 0 ? found.reduce((sum, level) => sum + level) / terms.length : 0.5) +
      WEIGHTS.nameCover * name.cover +
      WEIGHTS.kind * Number(all.some(({ word }) => word.text === "table") && collection.kind === "table") +
      WEIGHTS.size * (largest ? Math.min(size(collection) / size(largest), 1) : 0) +
      WEIGHTS.main * Number(collection === main && ordinal === undefined) * (terms.length > 0 ? 0.6 : 1) +
      (inRegion ? WEIGHTS.region : WEIGHTS.chrome * Number(isChrome(collection))) +
      WEIGHTS.clash * Number(lost.length > 0 && name.cover > 0 && name.spare.length > 0) +
      WEIGHTS.barred * Number(barred);
    return { option: collection, score };
  });
  if (ordinal === undefined) return choiceAmong(scored, THRESHOLD);
  const best = Math.max(...scored.map(({ score }) => score));
  const alike = scored.filter(({ score }) => best - score < ALIKE_WITHIN);
  const chosen = atOrdinal(alike, ordinal);
  return choiceAmong(chosen ? [chosen] : scored, THRESHOLD);
}
