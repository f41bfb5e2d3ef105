import { type Control, inDialog, type Role } from "../../../page/index.js";
import { dot } from "../../../util/index.js";
import { labelScorer } from "../labels.js";
import type { Candidate } from "./candidate.js";
import { contradictionsOf } from "./contradictions.js";
import { type Evidence, type TermMatcher, termMatcherFor } from "./evidence.js";
import { wordFeaturesFor } from "./features.js";
import { fitnessFor } from "./fitness.js";
import type { Model } from "./model.js";
import { comparePeers } from "./peers.js";
import { isNeeded, placesOf, type Request } from "./request.js";
import { standingOf } from "./standing.js";
import { tallyFor } from "./tally.js";
import { addressWords, bareLabel, impliedWords, roleFit } from "./traits.js";
import { keyFor } from "./twins.js";

/** However large the page, no more controls than this are looked at closely. */
export const MOST_CANDIDATES = 250;
/** However little matches, this many are, so that an error can name the nearest. */
const FEWEST_CANDIDATES = 8;
/** These may themselves be the option that a `choose` asks for. */
const OPTION_ROLES = new Set<Role>(["radio", "option", "checkbox", "tab", "menuitem", "button", "link", "item"]);
/** The score of a label that has the very words of the option. */
const SAME_OPTION = 10;

export interface Breadth {
  fewest?: number;
  /** The id of a control to look at whatever its words. */
  including?: string;
  /** Adds to what the words alone show. */
  amend?(evidence: Evidence): Evidence;
}

/** How far each control is itself the option that is asked for, from 0 to 1. */
function optionLevelFor({ aim }: Request): (control: Control) => number {
  const score = aim.use === "choose" && aim.value ? labelScorer(aim.value) : undefined;
  return ({ role, label }) =>
    score && OPTION_ROLES.has(role) ? Math.min(Math.max(score(bareLabel(label)) / SAME_OPTION, 0), 1) : 0;
}

/** The controls worth a close look, in document order. One cheap pass keeps a huge page quick. */
function screen(
  request: Request,
  matcher: TermMatcher,
  optionLevel: (control: Control) => number,
  breadth: Breadth,
): Control[] {
  const { fewest = FEWEST_CANDIDATES, including } = breadth;
  const { aim, pageIndex, terms, ordinal, sides, qualifiers } = request;
  const usable = pageIndex.page.controls.filter((control) => roleFit(aim.use, control) + optionLevel(control) > 0);
  const needed = placesOf(terms, isNeeded);
  if (usable.length <= fewest || needed.length === 0) return usable;
  const presses = aim.use === "press" || aim.use === "point";
  const isAnchored = qualifiers.some(({ relation }) => relation);

  function promise(control: Control): number {
    if (control.id === including) return Number.MAX_VALUE;
    const label = matcher.match(control.label);
    const own = [
      control.hint,
      ...(control.aliases ?? []),
      impliedWords(control),
      control.value,
      control.column,
      aim.use === "press" ? control.options?.slice(0, 60).join(" | ") : "",
    ].map(matcher.match);
    const around = [control.context, control.section, control.href && addressWords(control.href)].map(matcher.match);
    const mayFitUnnamed =
      !presses ||
      control.submits ||
      control.expanded !== undefined ||
      inDialog(control, pageIndex.page) ||
      (sides.length > 0 && control.guessed) ||
      terms.some(({ word }) => word.text === control.colour) ||
      (isAnchored && matcher.closenessOf(control).length > 0);
    let sum = label.cover + optionLevel(control) + (mayFitUnnamed ? 0.5 : 0);
    for (const at of needed) {
      const places = terms[at]?.kind === "verb" ? [label, ...own] : [label, ...own, ...around];
      sum += places.reduce((best, { found }) => Math.max(best, found[at] as number), 0);
    }
    return sum;
  }

  const promises = usable.map(promise);
  if (ordinal) return usable.filter((control, at) => control.row || promises[at] !== 0);
  const promising = promises.filter(Boolean).length;
  const count = Math.min(Math.max(promising, fewest), MOST_CANDIDATES);
  const bar = Float64Array.from(promises).sort().at(-Math.min(count, usable.length)) ?? 0;
  let roomAtBar = count - promises.filter((level) => level > bar).length;
  return usable.filter((_, at) => (promises[at] as number) > bar || (promises[at] === bar && roomAtBar-- > 0));
}

/** The controls that might serve the request, scored, in document order. */
export function candidatesFor(request: Request, model: Model, breadth: Breadth = {}): Candidate[] {
  const matcher = termMatcherFor(request);
  const optionLevel = optionLevelFor(request);
  const evidences = screen(request, matcher, optionLevel, breadth)
    .map(matcher.evidence)
    .map(breadth.amend ?? ((evidence) => evidence));
  const [wordFeatures, fitness] = [wordFeaturesFor(request, matcher, evidences), fitnessFor(request)];
  const contradictions = Object.values(contradictionsOf(request, evidences));
  const candidates = evidences.map((evidence): Candidate => {
    const { control } = evidence;
    const features = Object.assign(wordFeatures(evidence), fitness(evidence));
    const standing = standingOf(control, request);
    // The very field that is named is still meant when it lacks the value, and the error should then say so.
    if (features["+says it all"])
      [standing["-value misfits"], features["-value misfits"]] = [features["-value misfits"], 0];
    const level = optionLevel(control);
    if (level > 0)
      Object.assign(features, {
        "+is the option": level,
        "-awkward role": 0,
        "-spare words": 0,
        "-spare word": 0,
        "-clash": 0,
      });
    // Wherever the pointer rests on a record's own words, it is on that record.
    const isPointedAt = request.aim.use === "point" && (control.role === "checkbox" || request.wantsRow);
    const standsForRecord =
      control.role === "item" || control.role === "text" || isPointedAt || features["+opens row"] === true;
    const key = keyFor(control, standsForRecord, request.pageIndex);
    return {
      control,
      evidence,
      features,
      standing,
      key,
      barred: contradictions.some((test) => test(evidence)),
      rank: 0,
      score: 0,
    };
  });
  candidates.forEach(tallyFor(request, evidences));
  comparePeers(candidates, request);
  for (const candidate of candidates) {
    candidate.rank = dot(model.rank, candidate.features) + dot(model.rank, candidate.standing);
    candidate.score = dot(model.fit, candidate.features);
  }
  return candidates;
}
