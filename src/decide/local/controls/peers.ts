import type { Side } from "../../../language/index.js";
import { type Box, type Control, inDialog, isChrome } from "../../../page/index.js";
import { atOrdinal, distinctBy, groupsOf } from "../../../util/index.js";
import type { Candidate } from "./candidate.js";
import type { PageIndex } from "./page-index.js";
import { isCategory, isNeeded, placesOf, type Request } from "./request.js";
import { isMasterBox } from "./traits.js";

// What sets a control apart from those that the step's words fit in the same way: its order and its place.

/** Controls this many pixels apart are on one line. */
const LEVEL = 12;

/** How far towards a side a box lies, in pixels from the opposite one. */
function reach([left, top, width, height]: Box, side: Side): number {
  const middle = side === "left" || side === "right" ? left + width / 2 : top + height / 2;
  return side === "left" || side === "top" ? -middle : middle;
}

/** How far towards each side the control lies in its dialog, or else on the page, from 0 to 1. */
function sideShare(control: Control, side: Side, { page }: PageIndex): number {
  const [left = 0, top = 0, width = 1, height = 1] = page.viewport ?? [];
  const around = inDialog(control, page)
    ? page.controls.filter((one) => inDialog(one, page)).map(({ box }) => reach(box, side))
    : [reach([left, top, 0, 0], side), reach([left + width, top + height, 0, 0], side)];
  const [least, most] = [Math.min(...around), Math.max(...around)];
  return most > least ? Math.min(Math.max((reach(control.box, side) - least) / (most - least), 0), 1) : 1;
}

function markSides(peers: Candidate[], { sides, pageIndex }: Request): void {
  const along = ({ control }: Candidate): number => sides.reduce((sum, side) => sum + reach(control.box, side), 0);
  const furthest = peers.reduce((most, one) => Math.max(most, along(one)), -Infinity);
  for (const one of peers) {
    const share = Math.min(...sides.map((side) => sideShare(one.control, side, pageIndex)));
    one.features["+on that side"] = Math.max(2 * share - 1, 0);
    one.features["-on the other side"] = Math.max(1 - 2 * share, 0);
    one.standing[along(one) > furthest - LEVEL ? "+furthest that way" : "-not furthest that way"] = peers.length > 1;
  }
}

function markNearest(peers: Candidate[]): void {
  const level = ({ evidence }: Candidate): number => evidence.closeness.reduce((sum, one) => sum + one.level, 0);
  const nearest = peers.reduce((most, one) => Math.max(most, level(one)), 0);
  for (const one of nearest > 0 ? peers : []) {
    const stated = one.evidence.closeness.some(({ qualifier: { relation = "line" } }) => relation !== "line");
    if (level(one) === nearest && stated) one.features["+nearest as stated"] = Math.min(nearest, 1);
    else one.standing[level(one) === nearest ? "+nearest" : "-not nearest"] = 1;
  }
}

/** "Remove the second row" counts rows, whereas "the second Remove button" and "the second open order" count matches. */
function markOrdinal(peers: Candidate[], { aim, ordinal, terms, roles }: Request, hasRecords: boolean): void {
  if (!ordinal) return;
  const narrowing = placesOf(terms, (term) => isNeeded(term) && term.kind !== "verb" && !isCategory(term));
  const rowOf = ({ control, evidence }: Candidate): Control["row"] =>
    evidence.record === undefined ? undefined : control.row;
  const byRow = !roles && aim.use !== "type" && aim.use !== "choose";
  const listed = peers.filter(({ control }) => !isMasterBox(control));
  const placeOf = (one: Candidate): unknown => (byRow && one.control.row?.index) || one.key;
  const series = distinctBy(listed, placeOf);
  const countsRows =
    byRow &&
    series.every(
      (one) =>
        rowOf(one) &&
        narrowing.every(
          (at) =>
            !["row", "cell"].includes(one.evidence.best[at]?.source ?? "") &&
            (one.evidence.own[at] === 0 || !one.features["+opens row"]),
        ),
    );
  const wanted = atOrdinal(series, ordinal.place);
  for (const one of peers) {
    const { index = 0, count = 0 } = rowOf(one) ?? {};
    const isThere = countsRows
      ? index === (ordinal.place > 0 ? ordinal.place : count + 1 + ordinal.place)
      : wanted !== undefined && listed.includes(one) && placeOf(one) === placeOf(wanted);
    one.features["+at that place"] = isThere;
    one.features["+that row"] = isThere && rowOf(one) !== undefined && one.features["+opens row"];
    one.features["+in a series"] =
      isThere && Math.min(Math.log(Math.max(countsRows ? count : series.length, 1)), 3) / 3;
    one.standing["-alone in its series"] = isThere && series.length === 1;
    // What is in no list is not "the first result".
    const isStray =
      byRow && !rowOf(one) && !terms.some(({ kind }) => kind === "verb") && narrowing.length === 0 && hasRecords;
    // "Last" in "Last page" is a word of the label.
    one.barred ||= (!isThere || isStray) && (one.evidence.near[ordinal.at] as number) < 0.8;
  }
}

const WORDING = ["+head", "+label covered", "+explained", "+whole cell", "+label is the step", "+is the option"];
/** Shares of a label or a step: a difference that is noise, and one that is plain. */
const GAP = { noise: 0.07, plain: 0.2 };
const LEADERS = 6;

/** Marks those that another control in sight beats on the words in every way. */
function markOutdone(candidates: Candidate[]): void {
  const levelsOf = ({ features }: Candidate): number[] => WORDING.map((name) => Number(features[name] ?? 0));
  const leaders = candidates
    .filter(({ barred, control, features }) => !barred && !control.covered && features["+all explained"])
    .map(levelsOf)
    .sort((first, second) => second.reduce((sum, level, at) => sum + level - (first[at] as number), 0))
    .slice(0, LEADERS);
  for (const one of candidates) {
    const own = levelsOf(one);
    one.standing["-outdone"] = leaders.some(
      (levels) =>
        levels.every((level, at) => level > (own[at] as number) - GAP.noise) &&
        levels.some((level, at) => level > (own[at] as number) + GAP.plain),
    );
  }
}

/** Adds the features that compare candidates with each other. */
export function comparePeers(candidates: Candidate[], request: Request): void {
  const { terms, roles, ordinal, sides } = request;
  const needed = placesOf(terms, (term) => isNeeded(term) && (!isCategory(term) || !ordinal));
  function kindOf({ control, evidence: { best, subject }, features }: Candidate): string {
    const { role, covered, hidden, region, row } = control;
    const fit = needed.map((at) =>
      !ordinal && terms[at]?.placing
        ? ""
        : subject[at] === 0
          ? 0
          : best[at]?.source !== "label" || features["+opens row"]
            ? 1
            : 2,
    );
    const list = roles
      ? [features["+named kind"], features["-other region"], ordinal && isChrome(control)]
      : [role, ordinal && role !== "textbox" && row && [region, row.count]];
    return [fit, list, covered, hidden && !row].join();
  }
  const hasRecords = candidates.some(({ features }) => features["+opens row"]);
  markOutdone(candidates);
  for (const peers of groupsOf(
    candidates.filter(({ barred }) => !barred),
    kindOf,
  )) {
    if (sides.length > 0) markSides(peers, request);
    markNearest(peers);
    markOrdinal(peers, request, hasRecords);
  }
}
