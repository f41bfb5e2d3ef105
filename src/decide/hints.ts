import type { TargetQuery } from "../language/index.js";
import { type Control, cellsOf, type PageSnapshot, regionKind, regionName } from "../page/index.js";
import { clip } from "../util/index.js";
import { chooseNow } from "./local/controls/choose.js";
import { NOUNS_OF_ROLES, ordinalWord } from "./naming.js";

// What to tell a user whose step fitted no control, or several.

const LONGEST_PLACE = 40;

const shortly = (text: string): string =>
  `"${text.length > LONGEST_PLACE ? text.slice(0, LONGEST_PLACE).replace(/\s\S*$/, "") : text}"`;

/** The ways to say where a control is, the most natural first. */
function placesOf({ context, label, section, outerSections = [], column, region }: Control): string[] {
  const cells = cellsOf(context).filter((cell) => cell !== label && !cell.includes('"'));
  const kind = regionKind(region);
  return [
    ...cells.map((cell) => `for ${shortly(cell)}`),
    ...[section, ...outerSections, regionName(region).trim(), column].flatMap((name) =>
      name ? `under ${shortly(name)}` : [],
    ),
    ...(["dialog", "sidebar", "header", "footer", "menu", "navigation"].includes(kind) ? [`in the ${kind}`] : []),
  ];
}

function sideOf({ box }: Control, others: Control[]): string | undefined {
  const sides = [
    ["at the top", (other: Control) => box[1] + box[3] <= other.box[1]],
    ["at the bottom", (other: Control) => box[1] >= other.box[1] + other.box[3]],
    ["on the left", (other: Control) => box[0] + box[2] <= other.box[0]],
    ["on the right", (other: Control) => box[0] >= other.box[0] + other.box[2]],
  ] as const;
  return others.length > 0 ? sides.find(([, isBeyond]) => others.every(isBeyond))?.[0] : undefined;
}

const namesakesOf = (control: Control, all: Control[]): Control[] =>
  all.filter(({ id, label, role }) => id !== control.id && label === control.label && role === control.role);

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

/** The shortest wording that chooses this control and no other, if there is one. */
export function wordingFor(control: Control, aim: TargetQuery, page: PageSnapshot): string | undefined {
  const kind = NOUNS_OF_ROLES[control.role] ?? control.role;
  const name = control.label && control.role !== "item" ? shortly(control.label) : `the ${kind}`;
  const alike = page.controls.filter(
    ({ label, role }) => role === control.role && (!control.label || label === control.label),
  );
  const side = sideOf(control, namesakesOf(control, alike));
  const counted = `the ${ordinalWord(alike.findIndex(({ id }) => id === control.id) + 1)} ${control.label ? `${name} ` : ""}${kind}`;
  const wordings = [
    name,
    `the ${name} ${kind}`,
    ...[...placesOf(control), ...(side ? [side] : [])].map((place) => `${name} ${place}`),
    counted,
  ];
  return wordings
    .map((words) => (aim.use === "press" ? `click ${words}` : words))
    .find((text) => text !== aim.text && chooseNow({ ...aim, text }, page).chosen?.id === control.id);
}
