import { fillKnown, readSentence, type TargetQuery, targetsOf } from "../../language/index.js";
import { type Control, mayBeInRecord, type PageSnapshot } from "../../page/index.js";
import { chooseNow } from "../local/controls/choose.js";
import { indexPage } from "../local/controls/page-index.js";
import { keyFor } from "../local/controls/twins.js";
import { kindOf, MOST_CELLS, namesOf } from "./names.js";
import { cellsBeside, headingsOver, linksBefore, namesakesOf, regionOf, sideOf } from "./places.js";
import { type Facts, factsIn, ordinalWord, spellingsOf } from "./spelling.js";

/** What is to be done to a control. With a `verb` the wording is a sentence, and otherwise the name of a field. */
export interface Purpose extends Omit<TargetQuery, "text"> {
  verb?: string;
}

/** A wording that is this likely has room to spare on a page with other data. */
const SURE = 0.75;
const MOST_TRIED = 120;

/** Every phrase that may single the control out, the shortest first. */
function phrasesFor(control: Control, names: string[], page: PageSnapshot, facts: Facts, isField: boolean): string[] {
  const kind = kindOf(control);
  const bare = [...names, ...names.filter((name) => !name.startsWith("the ")).map((name) => `the ${name} ${kind}`)];
  const at = (places: string[]): string[] =>
    places.flatMap((place) => [...names, `the ${kind}`].map((name) => `${name} ${place}`));
  const inRecord = control.row !== undefined && mayBeInRecord(control, page.controls);
  const alike = page.controls.filter(({ label, role }) => role === control.role && label === control.label);
  const isTitle = names.some((name) => name.includes("${"));
  const rowFacts = inRecord && !isTitle ? factsIn(cellsBeside(control).join(" | "), facts) : [];
  const byFact = at(rowFacts.flatMap((fact) => [`for ${fact}`, `in the row containing "${fact}"`]));
  const isOwnName = !isField && control.role === "link" && alike.length === 1 && control.label.includes(" ");
  const cells = (control.context ? cellsBeside(control) : linksBefore(control, page)).slice(0, MOST_CELLS);
  const byCell = at(cells.flatMap((cell) => spellingsOf(cell).map((name) => `for ${name}`)));
  const byPlace = at([
    ...[regionOf(control) ?? []].flat(),
    ...headingsOver(control).flatMap((heading) => spellingsOf(heading, facts).map((name) => `under ${name}`)),
    ...[sideOf(control, namesakesOf(control, alike)) ?? []].flat(),
  ]);
  const inRowOf = (owners: string[]): string[] => {
    const [name = kind] = names;
    const place = alike.filter(({ context }) => context === control.context).findIndex(({ id }) => id === control.id);
    const columns = spellingsOf(control.column ?? "").map((column) => `${name} under ${column}`);
    return [...columns, `the ${ordinalWord(place + 1)} ${name}`].flatMap((one) =>
      owners.map((owner) => `${one} for ${owner}`),
    );
  };
  if (byFact.length > 0) return [...byFact, ...inRowOf(rowFacts), ...(isOwnName ? bare : [])];
  // Counting among rows that differ would press another record's control once the list has changed.
  const mayCount = !inRecord || alike.every(({ context }) => context === control.context);
  const order = ordinalWord(alike.findIndex(({ id }) => id === control.id) + 1);
  const counted = mayCount ? [`the ${order} ${names.at(-1) ?? ""} ${kind}`.replace("  ", " ")] : [];
  const unnamed = names.length === 0 ? [`the ${kind}`] : [];
  const placed = inRecord ? [...byCell, ...byPlace] : [...byPlace, ...byCell];
  return [...bare, ...unnamed, ...placed, ...inRowOf(cells.flatMap((cell) => spellingsOf(cell))), ...counted];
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
  pieces?: string[],
): Generator<string> {
  const { lasting, rest } = namesOf(control, page, facts, pieces);
  const phrasesWith = (names: string[]): string[] => phrasesFor(control, names, page, facts, !purpose.verb);
  // A lasting name is worth a place after it, and not a count.
  const first = phrasesWith(lasting).filter((phrase) => lasting.some((name) => phrase.startsWith(name)));
  for (const phrases of [first, phrasesWith([...lasting, ...rest]).filter((phrase) => !first.includes(phrase))])
    yield* thoseThatChoose(control, [...new Set(phrases)].slice(0, MOST_TRIED), purpose, page, facts);
}

function* thoseThatChoose(
  control: Control,
  phrases: string[],
  purpose: Purpose,
  page: PageSnapshot,
  facts: Facts,
): Generator<string> {
  const { verb, ...aim } = purpose;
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
  const { lasting, rest } = namesOf(control, page, facts);
  return worded(phrasesFor(control, [...lasting, ...rest], page, facts, !verb)[0] ?? `the ${kindOf(control)}`, verb);
}

/** Twins do the same thing, and the decider offers only one of them. */
function areOne(chosen: Control, control: Control, page: PageSnapshot): boolean {
  if (chosen.id === control.id) return true;
  const index = indexPage(page);
  const keyOf = (one: Control): string => keyFor(one, one.role === "item" || one.role === "text", index);
  return keyOf(chosen) === keyOf(control);
}
