import type { Control } from "../../../task/index.js";
import { keyOf } from "../language/words.js";
import type { Candidate } from "./candidates.js";
import type { Request } from "./request.js";
import { rowKey, type Scene } from "./scene.js";
import { destination, effectKey, inDialog, inRow, isChrome } from "./traits.js";

/** Scores this close count as equal wording. */
export const EQUAL_WITHIN = 1.2;
/** An open dialog's control wins against a better-worded one behind it, by up to this much. */
const DIALOG_MARGIN = 7;
const FINALISTS = 12;

/** Of equally worded controls, the one that stands higher here is meant. Earlier entries count first. */
function standingOf(control: Control, request: Request, scene: Scene): number[] {
  const { aim } = request;
  const typed = scene.typedForms.get(control.form ?? "") ?? 0;
  return [
    !control.covered,
    inDialog(control, scene.page),
    aim.text.includes(control.label) && /\p{Lu}|["'“‘]/u.test(aim.text.slice(1)),
    control.submits && !request.visits ? typed : 0,
    !control.hidden,
    !control.disabled && !control.readonly,
    control.role !== "text",
    control.role !== "item",
    destination(control) !== scene.page.url,
    aim.use === "type" && !isChrome(control),
    aim.use === "type" && typed > 0,
  ].map(Number);
}

const compare = (first: number[], second: number[]): number =>
  first.map((value, index) => value - (second[index] as number)).find(Boolean) ?? 0;

export const inOtherRows = (first: Control, second: Control): boolean =>
  inRow(first) && inRow(second) && (first.context !== second.context || first.row?.index !== second.row?.index);

const isUsable = (control: Control): boolean => !control.disabled && !control.hidden;

function beats(winner: Candidate, loser: Candidate, request: Request, scene: Scene): boolean {
  const [ours, theirs] = [winner.control, loser.control];
  const behind = loser.score - winner.score;
  if (theirs.covered && inDialog(ours, scene.page)) return winner.score > 0 && behind < DIALOG_MARGIN;
  if (behind > EQUAL_WITHIN) return false;
  // Between rows only what the user can see and use counts, such as the one button that a hover has brought out.
  if (inOtherRows(ours, theirs))
    return !isUsable(theirs) && isUsable(ours) && winner.features.explained >= loser.features.explained;
  return compare(standingOf(ours, request, scene), standingOf(theirs, request, scene)) > 0;
}

/** A row, its title and its View link all open the row. */
export function keyFor({ control, features }: Candidate, scene: Scene): string {
  const standsForRow = control.role === "item" || control.role === "text" || features.opensRow;
  return effectKey((standsForRow && scene.openers.get(rowKey(control) ?? "")) || control);
}

/** The best candidates that are real alternatives to each other, best first. */
export function finalists(candidates: Candidate[], request: Request, scene: Scene): Candidate[] {
  const sorted = candidates.toSorted((first, second) => second.score - first.score);
  const leaders = sorted.slice(0, FINALISTS * 3);
  const inFront = sorted.find(({ control }) => inDialog(control, scene.page));
  if (inFront && !leaders.includes(inFront)) leaders.push(inFront);
  const contenders = leaders.filter(({ barred }) => !barred);
  const seen = new Set<string>();
  return leaders
    .filter((one) => one.score < 0 || !contenders.some((other) => other !== one && beats(other, one, request, scene)))
    .filter((one) => seen.size < seen.add(keyFor(one, scene)).size)
    .slice(0, FINALISTS);
}

/** Whether the request's words leave it open which of two rows is meant. */
export function areTwins(first: Candidate, second: Candidate): boolean {
  if (second.barred || first.control.role !== second.control.role) return false;
  if (!inOtherRows(first.control, second.control)) return false;
  const [ours, theirs] = [first.features, second.features];
  const sameLabel = keyOf(first.control.label) === keyOf(second.control.label);
  if (!sameLabel && (ours.labelCover > 0.9 || ours.head > theirs.head)) return false;
  return ours.explained <= theirs.explained && ours.wholeCell <= theirs.wholeCell;
}
