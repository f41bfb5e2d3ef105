import { fillKnown, readSentence, type TargetQuery, targetsOf } from "../../language/index.js";
import { type Control, cellsOf, mayBeInRecord, type PageSnapshot } from "../../page/index.js";
import { chooseNow } from "../local/controls/choose.js";
import { indexPage } from "../local/controls/page-index.js";
import { bareLabel } from "../local/controls/traits.js";
import { keyFor } from "../local/controls/twins.js";
import { NOUNS_OF_ROLES, ordinalWord } from "../naming.js";
import { cellsBeside, headingsOver, namesakesOf, regionOf, sideOf } from "./places.js";
import { type Facts, factsIn, spellingsOf } from "./spelling.js";

/** What is to be done to a control. With a `verb` the wording is a sentence, and otherwise the name of a field. */
export interface Purpose extends Omit<TargetQuery, "text"> {
  verb?: string;
}

/** A wording that is this likely has room to spare on a page with other data. */
const SURE = 0.9;
const MOST_TRIED = 80;
const MOST_CELLS = 3;

const kindOf = ({ role, guessed }: Control): string =>
  guessed === "icon" ? "icon" : role === "item" ? "row" : (NOUNS_OF_ROLES[role] ?? role);

/** What it may be called. A count is left out, since it changes. */
function namesOf(control: Control, facts: Facts): string[] {
  const { label, aliases = [], guessed, role, context } = control;
  const own = role === "item" ? cellsOf(context ?? label).slice(0, MOST_CELLS) : [bareLabel(label), label];
  const texts = guessed === "icon" ? [...aliases, ...own] : [...own, ...aliases.slice(0, 2)];
  const held = factsIn(role === "item" ? (context ?? label) : label, facts);
  const spelt = [...new Set(texts)].flatMap((text) => spellingsOf(text.replace(/\s*[:*]+$/, ""), facts));
  if (held.length === 0) return spelt;
  // With other values, a name that leaves the fact out would lead to this run's record.
  const isAction = role === "button" || role === "menuitem";
  const named = spelt.filter((name) => name.includes("${"));
  const parts = held.map((fact) => `the ${kindOf(control)} containing ${fact}`);
  return isAction ? [...named, ...held, ...parts] : [...held, ...named, ...parts];
}

/** Every phrase that may single the control out, the shortest first. */
function phrasesFor(control: Control, page: PageSnapshot, facts: Facts, isField: boolean): string[] {
  const kind = kindOf(control);
  const names = namesOf(control, facts);
  const bare = [...names, ...names.filter((name) => !name.startsWith("the ")).map((name) => `the ${name} ${kind}`)];
  const at = (places: string[]): string[] =>
    places.flatMap((place) => [...names, `the ${kind}`].map((name) => `${name} ${place}`));
  const inRecord = control.row !== undefined && mayBeInRecord(control, page.controls);
  const alike = page.controls.filter(({ label, role }) => role === control.role && label === control.label);
  const isTitle = names.some((name) => name.includes("${"));
  const rowFacts = inRecord && !isTitle ? factsIn(cellsBeside(control).join(" | "), facts) : [];
  const byFact = at(rowFacts.flatMap((fact) => [`for ${fact}`, `in the row containing ${fact}`]));
  const isOwnName = !isField && control.role === "link" && alike.length === 1 && control.label.includes(" ");
  const cells = cellsBeside(control).slice(0, MOST_CELLS);
  const byCell = at(cells.flatMap((cell) => spellingsOf(cell).map((name) => `for ${name}`)));
  const byPlace = at([
    ...[regionOf(control) ?? []].flat(),
    ...headingsOver(control).flatMap((heading) => spellingsOf(heading, facts).map((name) => `under ${name}`)),
    ...[sideOf(control, namesakesOf(control, alike)) ?? []].flat(),
  ]);
  if (byFact.length > 0) return isOwnName ? [...byFact, ...bare] : byFact;
  // Counting among rows that differ would press another record's control once the list has changed.
  const mayCount = !inRecord || alike.every(({ context }) => context === control.context);
  const order = ordinalWord(alike.findIndex(({ id }) => id === control.id) + 1);
  const counted = mayCount ? [`the ${order} ${names.at(-1) ?? ""} ${kind}`.replace("  ", " ")] : [];
  const unnamed = names.length === 0 ? [`the ${kind}`] : [];
  return [...bare, ...unnamed, ...(inRecord ? [...byCell, ...byPlace] : [...byPlace, ...byCell]), ...counted];
}

/** A field's name is a key of its own, and needs no quotes to stay whole. */
const worded = (phrase: string, verb?: string): string =>
  verb ? `${verb} ${phrase}` : phrase.replace(/^"([^"]*)"$/, "$1");

/** The words that a step would look for, if the grammar has just one reading of it. */
function targetIn(wording: string, { verb, use }: Purpose): string | undefined {
  if (!verb) return wording;
  const [{ command, rest }, other] = readSentence(wording);
  const [aim] = targetsOf(command);
  return !other && rest === "" && aim?.use === use ? aim.text : undefined;
}

/** The wordings that choose this control and no other on this page, as templates, the best first. */
export function* wordingsOf(
  control: Control,
  purpose: Purpose,
  page: PageSnapshot,
  facts: Facts = {},
): Generator<string> {
  const { verb, ...aim } = purpose;
  const phrases = [...new Set(phrasesFor(control, page, facts, !verb))].slice(0, MOST_TRIED);
  const doubtful: string[] = [];
  for (const phrase of phrases) {
    const wording = worded(phrase, verb);
    const text = targetIn(wording, purpose);
    const choice = text === undefined ? undefined : chooseNow({ ...aim, text: fillKnown(text, facts) }, page);
    if (!choice?.chosen || !areOne(choice.chosen, control, page)) continue;
    if (choice.probability >= SURE) yield wording;
    else doubtful.push(wording);
  }
  yield* doubtful;
}

/** The likeliest wording, unchecked, for a control that none of `wordingsOf` chooses. */
export function roughWording(control: Control, { verb }: Purpose, page: PageSnapshot, facts: Facts): string {
  return worded(phrasesFor(control, page, facts, !verb)[0] ?? `the ${kindOf(control)}`, verb);
}

/** Twins do the same thing, and the decider offers only one of them. */
function areOne(chosen: Control, control: Control, page: PageSnapshot): boolean {
  if (chosen.id === control.id) return true;
  const index = indexPage(page);
  const keyOf = (one: Control): string => keyFor(one, one.role === "item" || one.role === "text", index);
  return keyOf(chosen) === keyOf(control);
}
