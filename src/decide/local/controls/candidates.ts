import { type Control, inDialog } from "../../../page/index.js";
import { dot } from "../../../util/index.js";
import { type Evidence, type TermMatcher, termMatcherFor } from "./evidence.js";
import { describerFor } from "./features.js";
import { nearMissTest } from "./near-misses.js";
import { isNeeded, placesOf, type Request } from "./request.js";
import { addressWords, roleFit } from "./traits.js";
import type { Features } from "./weights.js";

export interface Candidate {
  control: Control;
  evidence: Evidence;
  features: Features;
  /** Log-odds against "none of these". */
  score: number;
  /** It is a near miss: worth showing to the user, never worth pressing. */
  barred: boolean;
}

/** What a near miss loses, so that it is listed below everything that could be right. */
const BARRED_PENALTY = 20;
/** However large the page, no more controls than this are looked at closely. */
export const MOST_CANDIDATES = 250;
/** However little matches, this many are, so that an error can name the nearest. */
const FEWEST_CANDIDATES = 8;

interface Breadth {
  fewest?: number;
  /** The id of a control to look at whatever its words. */
  including?: string;
}

/** The controls worth a close look, in document order. One cheap pass keeps a huge page quick. */
function screen(request: Request, matcher: TermMatcher, breadth: Breadth = {}): Control[] {
  const { fewest = FEWEST_CANDIDATES, including } = breadth;
  const { aim, pageIndex, terms, ordinal } = request;
  const usable = pageIndex.page.controls.filter((control) => roleFit(aim.use, control) > 0);
  const needed = placesOf(terms, isNeeded);
  if (usable.length <= fewest || needed.length === 0) return usable;
  const presses = aim.use === "press" || aim.use === "point";

  function promise(control: Control): number {
    if (control.id === including) return Number.MAX_VALUE;
    const label = matcher.match(control.label);
    const hint = matcher.match(control.hint).found;
    const row = matcher.match(control.context).found;
    const section = matcher.match(control.section).found;
    const address = matcher.match(control.href && addressWords(control.href)).found;
    const mayFitUnnamed =
      !presses || control.submits || control.expanded !== undefined || inDialog(control, pageIndex.page);
    let sum = label.cover + (mayFitUnnamed ? 0.5 : 0);
    for (const at of needed) {
      const around = terms[at]?.kind === "verb" ? 0 : Math.max(row[at] as number, section[at] as number);
      sum += Math.max(label.found[at] as number, hint[at] as number, around, (address[at] as number) / 2);
    }
    return sum;
  }

  const promises = usable.map(promise);
  if (ordinal !== undefined) return usable.filter((control, at) => control.row || promises[at] !== 0);
  const promising = promises.filter(Boolean).length;
  const count = Math.min(Math.max(promising, fewest), MOST_CANDIDATES);
  const bar = Float64Array.from(promises).sort().at(-Math.min(count, usable.length)) ?? 0;
  let roomAtBar = count - promises.filter((level) => level > bar).length;
  return usable.filter((_, at) => (promises[at] as number) > bar || (promises[at] === bar && roomAtBar-- > 0));
}

export function rescore(candidate: Candidate, weights: Features): Candidate {
  candidate.score = dot(weights, candidate.features) - (candidate.barred ? BARRED_PENALTY : 0);
  return candidate;
}

/** The controls that might serve the request, scored, in document order. */
export function candidatesFor(request: Request, weights: Features, breadth?: Breadth): Candidate[] {
  const matcher = termMatcherFor(request);
  const describe = describerFor(request, matcher);
  const evidences = screen(request, matcher, breadth).map(matcher.evidence);
  const isNearMiss = nearMissTest(request, matcher, evidences);
  const candidates = evidences.map((evidence) =>
    rescore(
      { control: evidence.control, evidence, features: describe(evidence), barred: isNearMiss(evidence), score: 0 },
      weights,
    ),
  );
  // A form's main button stands in for the verb only when nothing beside it says the verb outright.
  const outright = candidates.filter(
    ({ barred, control, features: { head, explained } }) =>
      !barred && !control.covered && !control.hidden && head === 1 && explained === 1,
  );
  for (const candidate of candidates) {
    const { form } = candidate.control;
    const isBeside = ({ control }: Candidate): boolean => control.role === "button" && (control.form ?? form) === form;
    if (!candidate.features.completes || !outright.some(isBeside)) continue;
    candidate.features.completes = 0;
    rescore(candidate, weights);
  }
  return candidates;
}

/** One aim's words with every control scored against them. */
export interface ScoredCandidates {
  request: Request;
  candidates: Candidate[];
}
