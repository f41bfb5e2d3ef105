import { regionKind } from "../../../page/index.js";
import { atOrdinal, distinctBy } from "../../../util/index.js";
import type { Candidate } from "./candidates.js";
import { EQUAL_WITHIN, keyFor } from "./contest.js";
import type { PageIndex } from "./page-index.js";
import { isCategory, isNeeded, type Request } from "./request.js";

/** Like controls differ in their labels' other words, and so in score, by up to this much. */
const SERIES_SPREAD = 6;
/** How many of the best candidates are tried as the pattern of a series. */
const PATTERNS_TRIED = 12;

/** The candidates that fit the request in the same way as the pattern, one to a row, in document order. */
function seriesLike(pattern: Candidate, candidates: Candidate[], request: Request): Candidate[] {
  const { control: model, features: like } = pattern;
  const byRow = !request.roles && model.row !== undefined;

  function isLike({ control, features, score }: Candidate): boolean {
    if (byRow && (control.region !== model.region || control.row?.count !== model.row?.count)) return false;
    if (request.roles && like.undescribed) {
      const { namedRole, otherRegion, chrome } = features;
      return (
        namedRole === like.namedRole && otherRegion === like.otherRegion && chrome === like.chrome && !control.hidden
      );
    }
    if (control.role !== model.role) return false;
    if (like.undescribed) return Math.abs(pattern.score - score) < 2 * EQUAL_WITHIN;
    const fitsAsWell = features.head >= like.head - 0.2 && features.explained >= like.explained - 0.1;
    return fitsAsWell && pattern.score - score < SERIES_SPREAD;
  }
  return distinctBy(candidates.filter(isLike), (one) => (byRow ? one.control.row?.index : keyFor(one, request)));
}

/** A list's "Select all" box is not one of its items. In a table it may have no name, but is above the first row. */
function isMasterBox({ control }: Candidate, { page }: PageIndex): boolean {
  if (control.role !== "checkbox") return false;
  if (/\b(select|check|toggle|mark)\b.*\ball\b/i.test(`${control.label} ${control.hint}`)) return true;
  if (control.row || regionKind(control.region) !== "table") return false;
  return page.controls.some(({ role, region, row }) => role === "checkbox" && region === control.region && row);
}

/** The candidate at the place that "second" or "last" names. */
export function counted(candidates: Candidate[], request: Request): Candidate[] {
  const { ordinal = 1, terms, roles, pageIndex } = request;
  const open = candidates.filter(
    (one) => !one.barred && !one.control.covered && one.score > -SERIES_SPREAD && !isMasterBox(one, pageIndex),
  );
  // Of two lists that fit, the longer is more likely the page's subject.
  const rank = ({ score, control, evidence }: Candidate): number =>
    score +
    (score > 0 && evidence.record !== undefined && !roles ? SERIES_SPREAD + Math.log(control.row?.count ?? 1) / 2 : 0);
  const patterns = open
    .toSorted((first, second) => rank(second) - rank(first))
    .filter(({ score }, at) => at === 0 || score > 0);
  const allSeries = patterns.slice(0, PATTERNS_TRIED).map((pattern) => seriesLike(pattern, open, request));
  const narrows = ({ evidence }: Candidate): boolean =>
    terms.some((term, at) => isNeeded(term) && term.kind !== "verb" && !isCategory(term) && evidence.subject[at] !== 0);
  const isList = ([first, second]: Candidate[]): boolean =>
    second !== undefined ||
    (first?.evidence.record !== undefined && (first.control.row?.count === 1 || narrows(first)));
  const series = (roles ? undefined : allSeries.find(isList)) ?? allSeries[0] ?? [];
  // "Remove the second row" counts rows, whereas "the second Remove button" and "the second open order" count matches.
  const countsRows =
    !roles && series.every((one) => one.evidence.record !== undefined && one.control.row && !narrows(one));
  const chosen = countsRows
    ? series.find(({ control: { row } }) => row?.index === (ordinal > 0 ? ordinal : (row?.count ?? 0) + 1 + ordinal))
    : atOrdinal(series, ordinal);
  // Being in the right place settles what the words left open between rows, but not whether the words fit.
  return chosen ? [{ ...chosen, score: chosen.score > 0 ? chosen.score + Math.log(series.length) : chosen.score }] : [];
}
