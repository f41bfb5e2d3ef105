import { keyOf } from "../../../language/index.js";
import { type Control, destination, inDialog, isChrome } from "../../../page/index.js";
import { distinctBy } from "../../../util/index.js";
import type { Candidate } from "./candidates.js";
import type { Request } from "./request.js";
import { bareLabel } from "./traits.js";

/** Scores this close count as equal wording. */
export const EQUAL_WITHIN = 1.2;
/** An open dialog's control wins against a better-worded one behind it, by up to this much. */
const DIALOG_MARGIN = 7;
const FINALISTS = 12;
/** Under this score a control is listed only as one of the nearest, so nothing need beat it. */
const HOPELESS = -3;
/** Shares of a label or a request: one that counts as whole, a difference that is noise, and one that is plain. */
const SHARES = { whole: 0.8, noise: 0.07, plain: 0.25 };

/** How many leading parts a link's address shares with the page's: a project's own Issues tab against the site's. */
function kinship(href: string | undefined, url: string): number {
  const here = url.split(/[/?#]/);
  const apart = href?.split(/[/?#]/).findIndex((part, at) => part !== here[at]) ?? 0;
  // The first three parts are the scheme, a gap and the host.
  return apart < 0 ? 0 : Math.max(apart - 3, 0);
}

/** Of equally worded controls, the one that stands higher here is meant. Earlier entries count first. */
function standingOf(control: Control, { aim, visits, pageIndex }: Request): number[] {
  const typed = pageIndex.typedForms.get(control.form ?? "") ?? 0;
  return [
    !control.covered,
    inDialog(control, pageIndex.page),
    aim.text.includes(bareLabel(control.label)) && /\p{Lu}|["'“‘]/u.test(aim.text.slice(1)),
    control.submits && !visits ? typed : 0,
    !control.hidden,
    !control.disabled && !control.readonly,
    control.role !== "text",
    control.role !== "item",
    control.fresh === true,
    destination(control) !== pageIndex.page.url,
    aim.use === "type" && !isChrome(control),
    aim.use === "type" && typed > 0,
  ].map(Number);
}

const compare = (first: number[], second: number[]): number =>
  first.map((value, index) => value - (second[index] as number)).find(Boolean) ?? 0;

function inOtherRecords(first: Candidate, second: Candidate): boolean {
  const [ours, theirs] = [first.evidence.record, second.evidence.record];
  if (ours === undefined || theirs === undefined) return false;
  return ours !== theirs || first.control.row?.index !== second.control.row?.index;
}

/** The request accounts for the winner's whole label, and the loser is no better in any way and plainly worse in one. */
function isBetterWorded({ features: ours }: Candidate, { features: theirs }: Candidate): boolean {
  if (
    (ours.labelCover < SHARES.whole && ours.exactLabel === 0) ||
    ours.lostWords > 0 ||
    theirs.completes > ours.completes
  )
    return false;
  const gains = (["head", "labelCover", "explained"] as const).map((feature) => ours[feature] - theirs[feature]);
  return Math.min(...gains) > -SHARES.noise && Math.max(...gains, ours.exactLabel - theirs.exactLabel) >= SHARES.plain;
}

function standsHigher(winner: Candidate, loser: Candidate, request: Request): boolean {
  const [ours, theirs] = [winner.control, loser.control];
  const { page } = request.pageIndex;
  const behind = loser.score - winner.score;
  if (theirs.covered && inDialog(ours, page)) return winner.score > 0 && behind < DIALOG_MARGIN;
  // For "view X", a record's View link comes before its title, which may lead elsewhere.
  if (winner.evidence.record !== undefined && winner.evidence.record === loser.evidence.record) {
    const [oursSays, theirsSays] = [winner, loser].map(
      ({ features }) => features.asideInLabel * features.exactLabel === 1,
    );
    if (oursSays !== theirsSays && winner.score > 0 && loser.score > 0) return oursSays === true;
  }
  // "Blue mug" is the whole name of one record and only part of another's.
  const isSameAction = ours.label === theirs.label && inOtherRecords(winner, loser);
  if (isSameAction && behind < 0 && winner.features.wholeCell > loser.features.wholeCell) return true;

  if (behind > EQUAL_WITHIN || loser.features.labelCover - winner.features.labelCover > SHARES.plain) return false;
  if (inOtherRecords(winner, loser)) {
    // Between records only what the user can see and use counts, such as the one button that a hover has brought out.
    return (
      Boolean(theirs.disabled || theirs.hidden) &&
      !ours.disabled &&
      !ours.hidden &&
      winner.features.explained >= loser.features.explained
    );
  }
  const order = compare(standingOf(ours, request), standingOf(theirs, request));
  if (order !== 0 || !destination(theirs) || !isChrome(theirs) || behind > 0) return order > 0;
  return kinship(ours.href, page.url) > kinship(theirs.href, page.url);
}

function beats(winner: Candidate, loser: Candidate, request: Request): boolean {
  if (standsHigher(winner, loser, request)) return true;
  if (winner.score <= loser.score || (winner.control.label === loser.control.label && inOtherRecords(winner, loser)))
    return false;
  return isBetterWorded(winner, loser) && !standsHigher(loser, winner, request);
}

/** Candidates with one key do the same thing, so choosing among them is no dilemma. */
export function keyFor({ control, features, evidence }: Candidate, { pageIndex }: Request): string {
  // A record, its title and its View link all open the record.
  const standsForRecord = control.role === "item" || control.role === "text" || features.opensRow;
  const acting = (standsForRecord && pageIndex.openerOf(control)) || control;
  const { form, role, label, section, context, options, submits } = acting;
  const href = destination(acting);
  if (href) return href;
  // Long forms repeat their toolbar at the top and at the bottom.
  if (form === undefined || evidence.record !== undefined) return acting.id;
  if (submits) return `${form} ${keyOf(label)}`;
  const isBulkAction = options !== undefined && /\baction/i.test(label);
  if (isBulkAction) return `${form} ${label} ${options}`;
  return role === "checkbox" && /\ball\b/i.test(label) ? `${form} ${label} ${section} ${context}` : acting.id;
}

/** The best candidates that are real alternatives to each other, best first. */
export function finalists(candidates: Candidate[], request: Request): Candidate[] {
  const sorted = candidates.toSorted((first, second) => second.score - first.score);
  const leaders = sorted.slice(0, FINALISTS * 3);
  const inFront = sorted.find(({ control }) => inDialog(control, request.pageIndex.page));
  if (inFront && !leaders.includes(inFront)) leaders.push(inFront);
  const contenders = leaders.filter(({ barred }) => !barred);

  const unbeaten = leaders.filter(
    (one) => one.score < HOPELESS || !contenders.some((other) => other !== one && beats(other, one, request)),
  );
  // Preferences can go round in a circle, and then they settle nothing.
  const isCircular = (leaders[0]?.score ?? 0) > 0 && (unbeaten[0]?.score ?? -Infinity) < HOPELESS;
  return distinctBy(isCircular ? leaders : unbeaten, (one) => keyFor(one, request)).slice(0, FINALISTS);
}

/** Whether the request's words leave it open which of two records is meant. */
export function areTwins(first: Candidate, second: Candidate): boolean {
  if (second.barred || first.control.role !== second.control.role || !inOtherRecords(first, second)) return false;
  const [ours, theirs] = [first.features, second.features];
  const sameLabel = keyOf(first.control.label) === keyOf(second.control.label);
  if (!sameLabel && (ours.labelCover > SHARES.whole || ours.head > theirs.head)) return false;
  return ours.explained <= theirs.explained && ours.wholeCell <= theirs.wholeCell;
}
