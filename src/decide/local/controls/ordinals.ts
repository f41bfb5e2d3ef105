import type { Candidate } from "./candidates.js";
import { EQUAL_WITHIN, keyFor } from "./contest.js";
import type { Request } from "./request.js";
import type { Scene } from "./scene.js";
import { inRow } from "./traits.js";

/** Like controls differ in their labels' other words, and so in score, by up to this much. */
const SERIES_SPREAD = 6;
/** How many of the best candidates are tried as the pattern of a series. */
const PATTERNS_TRIED = 8;

/** The candidates that fit the request in the same way as the pattern, one to a row, in document order. */
function seriesLike(pattern: Candidate, candidates: Candidate[], request: Request, scene: Scene): Candidate[] {
  const { control: model, features: like } = pattern;
  const byRow = !request.roles && model.row !== undefined;
  const seen = new Set<string>();
  return candidates
    .filter(({ control, features, score }) => {
      if (byRow && (control.region !== model.region || control.row?.count !== model.row?.count)) return false;
      if (request.roles && like.undescribed) {
        return (
          features.namedRole === like.namedRole &&
          features.otherRegion === like.otherRegion &&
          features.chrome === like.chrome &&
          !control.hidden
        );
      }
      if (like.undescribed) return Math.abs(pattern.score - score) < EQUAL_WITHIN;
      const fitsAsWell = features.head >= like.head - 0.2 && features.explained >= like.explained - 0.1;
      return fitsAsWell && control.role === model.role && pattern.score - score < SERIES_SPREAD;
    })
    .filter((one) => seen.size < seen.add(byRow ? `${one.control.row?.index}` : keyFor(one, scene)).size);
}

/** The candidate at the place that "second" or "last" names. */
export function counted(candidates: Candidate[], request: Request, scene: Scene): Candidate[] {
  const { ordinal = 1, terms } = request;
  const open = candidates.filter(({ barred, control, score }) => !barred && !control.covered && score > -SERIES_SPREAD);
  const rank = ({ score, control }: Candidate): number =>
    score + (score > 0 && inRow(control) && !request.roles ? SERIES_SPREAD : 0);
  const patterns = open.toSorted((first, second) => rank(second) - rank(first)).slice(0, PATTERNS_TRIED);
  const allSeries = patterns.map((pattern) => seriesLike(pattern, open, request, scene));
  const series = allSeries.find((one) => one.length > 1 || (one[0] && inRow(one[0].control))) ?? allSeries[0] ?? [];
  // "Remove the second row" counts rows, whereas "the second Remove button" and "the second open order" count matches.
  const narrows = ({ evidence }: Candidate): boolean =>
    terms.some(
      ({ kind, word }, at) => kind !== "aside" && kind !== "verb" && word.weight > 0 && evidence.near[at] !== 0,
    );
  const countsRows = !request.roles && series.every((one) => one.control.row && !narrows(one));
  const chosen = countsRows
    ? series.find(({ control: { row } }) => row?.index === (ordinal > 0 ? ordinal : (row?.count ?? 0) + 1 + ordinal))
    : series.at(ordinal > 0 ? ordinal - 1 : ordinal);
  return chosen ? [chosen] : [];
}
