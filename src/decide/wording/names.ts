import { hasPhrase, LABELS, riskOfWords } from "../../language/index.js";
import { type Control, cellsOf, isField, isSearchBox, type PageSnapshot } from "../../page/index.js";
import { bareLabel } from "../local/controls/traits.js";
import { cellsBeside, namesakesOf } from "./places.js";
import { type Facts, factsIn, spellingsOf, withoutAsides } from "./spelling.js";

export const MOST_CELLS = 3;
export const NOUNS_OF_ROLES: Partial<Record<Control["role"], string>> = {
  textbox: "text box",
  select: "dropdown",
  radio: "radio button",
  menuitem: "menu item",
};

export const kindOf = ({ role, guessed }: Control): string =>
  role === "item" ? "row" : guessed === "icon" && role !== "textbox" ? "icon" : (NOUNS_OF_ROLES[role] ?? role);

const isAction = ({ role }: Control): boolean => role === "button" || role === "menuitem";

/** What a person would call a field whose label is a name from the markup, or a sentence of help. */
function plainNamesOf(control: Control, { controls }: PageSnapshot): string[] {
  const { label, guessed, hint = "", section = "", context } = control;
  const isAlone = !controls.some((one) => one.id !== control.id && one.role === "textbox" && one.context === context);
  if (guessed === "icon")
    return isSearchBox(control) || hasPhrase(hint, "search")
      ? ["Search"]
      : cellsBeside(control).slice(0, isAlone ? 1 : 0);
  // A field with two labels may have the same words twice.
  const short = withoutAsides(label).replace(/^(.+) \1$/, "$1");
  return [label.endsWith(".") && short === label ? section : short];
}

/** Of a label in several pieces, the one that is its own. Those that its neighbours share are a state, which changes. */
function ownPieceOf({ label, role, id }: Control, { controls }: PageSnapshot, pieces: string[]): string[] {
  const sharers = (piece: string): number =>
    controls.filter((one) => one.id !== id && one.role === role && hasPhrase(one.label, piece)).length;
  const parts = pieces.filter((piece) => /\p{L}{2}/u.test(piece) && label.includes(piece));
  const sorted = parts.toSorted((a, b) => sharers(a) - sharers(b));
  return sharers(sorted.at(-1) ?? label) > sharers(sorted[0] ?? label) ? sorted.slice(0, 1) : [];
}

/** What a control may be called, as templates: the names that would `last` with other data, and the `rest`. */
export function namesOf(
  control: Control,
  page: PageSnapshot,
  given: Facts,
  pieces: string[] = [],
): { lasting: string[]; rest: string[] } {
  const { label, aliases = [], guessed, role, context } = control;
  // With another value, a button whose verb was typed by chance would become another button.
  const isDeed = isAction(control) && (control.submits || riskOfWords(label) || LABELS.CHANGES.starts(label));
  const facts = Object.fromEntries(Object.entries(given).filter(([, value]) => !(isDeed && label.startsWith(value))));
  const spelt = (texts: string[]): string[] =>
    [...new Set(texts)].flatMap((text) => spellingsOf(text.replace(/\s*[:*]+$/, ""), facts));
  // A count is left out, since it changes.
  const own = role === "item" ? cellsOf(context ?? label).slice(0, MOST_CELLS) : [bareLabel(label), label];
  const names = spelt(guessed === "icon" ? [...aliases, ...own] : [...own, ...aliases.slice(0, 2)]);
  const held = factsIn(role === "item" ? (context ?? label) : isField(control) ? withoutAsides(label) : label, facts);
  const plain = isField(control) ? plainNamesOf(control, page) : ownPieceOf(control, page, pieces);
  if (held.length === 0) return { lasting: spelt(plain.filter((name) => name !== label)), rest: names };
  // With other values, a name that leaves the fact out would lead to this run's record.
  const named = names.filter((name) => name.includes("${"));
  const parts = held.map((fact) => `the ${kindOf(control)} containing "${fact}"`);
  return isAction(control)
    ? { lasting: [], rest: [...named, ...held, ...parts] }
    : { lasting: [...held.filter((fact) => named.includes(fact)), ...parts], rest: [...held, ...named] };
}

/** The words after which to name the fact that is typed into a field. */
export function topicOf(field: Control, page: PageSnapshot): string {
  const isOneOfMany = field.column === field.label && namesakesOf(field, page.controls).length > 0;
  return (isOneOfMany && cellsBeside(field)[0]) || plainNamesOf(field, page)[0] || field.label;
}
