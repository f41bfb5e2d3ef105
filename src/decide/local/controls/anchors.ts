import { LIKENESS, type Match } from "../../../language/index.js";
import { type Box, type Control, inMenu } from "../../../page/index.js";
import { isCategory, isNeeded, placesOf, type Qualifier, type Request } from "./request.js";

/** How near a control is to what a qualifier names, from 0 to 1. */
export interface Closeness {
  qualifier: Qualifier;
  places: number[];
  level: number;
}

const MOST_ANCHORS = 8;
/** At this many pixels apart, two things are a third as close as if they touched. Lines are wider than they are tall. */
const REACH = { across: 350, down: 60, stated: 160, line: 1000 };
const FAINT = 0.15;
/** Boxes that are drawn side by side may overlap by this much. */
const OVERLAP = 6;

function levelOf([left, top, width, height]: Box, anchor: Box, relation: Qualifier["relation"]): number {
  const gaps = {
    left: anchor[0] - (left + width),
    right: left - (anchor[0] + anchor[2]),
    top: anchor[1] - (top + height),
    bottom: top - (anchor[1] + anchor[3]),
  };
  // "Under Notes" is often said of what stands level with a heading, at its right.
  const isLevel = Math.max(gaps.top, gaps.bottom) < -OVERLAP;
  if (relation === "line") return Number(isLevel) * Math.exp(-Math.max(gaps.left, gaps.right, 0) / REACH.line);
  if (relation && relation !== "beside" && gaps[relation] < -OVERLAP && !(relation === "bottom" && isLevel)) return 0;
  const isStacked = relation === "top" || relation === "bottom" || (!relation && gaps.bottom >= -OVERLAP);
  const down = Math.max(gaps.top + OVERLAP, gaps.bottom + OVERLAP, 0) / (isStacked ? REACH.stated : REACH.down);
  return Math.exp(-Math.max(gaps.left, gaps.right, 0) / REACH.across - down);
}

const shown = ({ label, guessed, value }: Control): string => (guessed && value) || label || (value ?? "");

/** Measures controls against the things that "next to Bob" or "below Address" name. */
export function closenessFor(
  { aim, qualifiers, terms, pageIndex }: Request,
  match: (text: string) => Match,
): (control: Control) => Closeness[] {
  // In "delete the scratch tag", what the verb acts on may only stand on the control's line.
  const isIndirect = aim.use === "tick" || terms.some(({ kind }) => kind === "verb");
  const objects = placesOf(terms, (term) => isIndirect && isNeeded(term) && term.kind !== "verb" && !term.placing);
  // The last word may only say what kind of thing it is.
  const last = objects.at(-1) as number;
  const isKind = objects.length > 1 && terms[last]?.kind === "plain";
  if (isKind && pageIndex.page.controls.every((one) => match(shown(one)).found[last] === 0)) objects.pop();
  const implied = isIndirect ? [{ relation: "line" as const, binding: false, places: objects }] : [];
  const anchored = [...qualifiers, ...implied].flatMap((qualifier) => {
    const telling = qualifier.places.filter((at) => !isCategory(terms[at]));
    const places = telling.length > 0 ? telling : qualifier.places;
    if (places.length === 0 || qualifier.binding) return [];
    const bearing = pageIndex.page.controls.filter(
      (one) => !one.hidden && places.every((at) => (match(shown(one)).found[at] as number) >= LIKENESS.synonym),
    );
    const cover = bearing.reduce((best, one) => Math.max(best, match(shown(one)).cover), 0);
    const anchors = bearing.filter((one) => match(shown(one)).cover > cover * 0.7);
    return anchors.length > 0 && anchors.length <= MOST_ANCHORS ? [{ qualifier, places, anchors }] : [];
  });
  function isInOtherRow(control: Control, anchor: Control, { relation }: Qualifier): boolean {
    const [ours, theirs] = [pageIndex.recordOf(control), pageIndex.recordOf(anchor)];
    return ours !== undefined && theirs !== undefined && ours !== theirs && relation !== "top" && relation !== "bottom";
  }
  return (control) =>
    anchored.flatMap(({ qualifier, places, anchors }) => {
      const levels = anchors.map((anchor) =>
        anchor === control ||
        isInOtherRow(control, anchor, qualifier) ||
        // An open menu lies over rows that it has nothing to do with.
        (inMenu(control) && pageIndex.recordOf(anchor) !== undefined && !inMenu(anchor)) ||
        anchor.frame !== control.frame ||
        anchor.covered !== control.covered
          ? 0
          : levelOf(control.box, anchor.box, qualifier.relation),
      );
      // A branch's arrow is a part of it.
      const level = Math.max(...levels, Number(control.hasExpander === true && anchors.includes(control)));
      return level > FAINT ? [{ qualifier, places, level }] : [];
    });
}
