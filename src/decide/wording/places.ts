import { type Control, cellsOf, type PageSnapshot, regionKind, regionName } from "../../page/index.js";
import { clip } from "../../util/index.js";
import { ordinalWord, shortened } from "./spelling.js";

const NAMED_REGIONS = ["dialog", "sidebar", "header", "footer", "menu", "navigation"];

/** The other cells of its row. One with no figure in it is the likeliest to be the row's name, and to stay the same. */
export function cellsBeside({ context, label }: Pick<Control, "context" | "label">): string[] {
  const cells = cellsOf(context).filter((cell) => cell !== label && /[\p{L}\p{N}]/u.test(cell));
  return cells.toSorted((a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)));
}

/** For a row whose text is not known: the links on its line, to the left of it. */
export function linksBefore({ box, row, frame }: Control, { controls }: PageSnapshot): string[] {
  const middle = box[1] + box[3] / 2;
  const isOnLine = ({ box: [left, top, , height] }: Control): boolean =>
    left < box[0] && top <= middle && middle <= top + height;
  const mates = controls.filter((one) => row && one.row?.index === row.index && one.frame === frame && isOnLine(one));
  return mates.flatMap(({ role, label }) => (role === "link" ? label : []));
}

/** The headings over it, the nearest first. */
export function headingsOver({ section, outerSections = [], column, region, path = [] }: Control): string[] {
  return [path.at(-2), section, ...outerSections, regionName(region).trim(), column].flatMap((name) => name || []);
}

export function regionOf({ region }: Control): string | undefined {
  return NAMED_REGIONS.includes(regionKind(region)) ? `in the ${regionKind(region)}` : undefined;
}

export function sideOf({ box }: Control, others: Control[]): string | undefined {
  const sides = [
    ["at the top", (other: Control) => box[1] + box[3] <= other.box[1]],
    ["at the bottom", (other: Control) => box[1] >= other.box[1] + other.box[3]],
    ["on the left", (other: Control) => box[0] + box[2] <= other.box[0]],
    ["on the right", (other: Control) => box[0] >= other.box[0] + other.box[2]],
  ] as const;
  return others.length > 0 ? sides.find(([, isBeyond]) => others.every(isBeyond))?.[0] : undefined;
}

export const namesakesOf = (control: Control, all: Control[]): Control[] =>
  all.filter(({ id, label, role }) => id !== control.id && label === control.label && role === control.role);

const placesOf = (control: Control): string[] => [
  ...cellsBeside(control).map((cell) => `for "${shortened(cell)}"`),
  ...headingsOver(control).map((name) => `under "${shortened(name)}"`),
  ...[regionOf(control) ?? []].flat(),
];

/** What tells a control from the others that were listed with it. Its name does, if this is empty. */
export function differenceOf(control: Control, listed: Control[], { controls }: PageSnapshot): string {
  const others = namesakesOf(control, listed);
  if (others.length === 0) return control.context && control.row ? `in "${clip(control.context)}"` : "";
  const taken = new Set(others.flatMap(placesOf));
  const order = controls
    .filter(({ label, role }) => label === control.label && role === control.role)
    .findIndex(({ id }) => id === control.id);
  return (
    placesOf(control).find((place) => !taken.has(place)) ?? sideOf(control, others) ?? `(the ${ordinalWord(order + 1)})`
  );
}
