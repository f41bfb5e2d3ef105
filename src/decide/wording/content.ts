import { fillKnown } from "../../language/index.js";
import {
  type Collection,
  collectionsFor,
  labelOf,
  type PageContent,
  type Passage,
  readableAs,
} from "../../page/index.js";
import { chooseAmongReadings, scoreReadings } from "../local/reading/choose.js";
import { chooseCollection } from "../local/reading/collections.js";
import { cellsBeside } from "./places.js";
import { type Facts, factsIn, ordinalWord, spellingsOf, withoutAsides } from "./spelling.js";

const NOUNS_OF_KINDS: Partial<Record<Passage["kind"], string[]>> = {
  heading: ["heading", "title"],
  notice: ["message"],
};

/** A label such as "note217" belongs to one record, and other facts would lead to another. */
const RECORD_NUMBER = /\p{L}\d{2}/u;

/** A page capitalises its labels, and a sentence does not. */
const inSentence = (label: string): string =>
  label.replace(/\s*[:*]+$/, "").replace(/^\p{Lu}(?=[^\p{Lu}]*$)/u, (first) => first.toLowerCase());

/** The shortest words by which `read` takes its value from this passage, and that value, if there are any. */
export function wordingOfValue(
  passage: Passage,
  page: PageContent,
  facts: Facts = {},
): { what: string; value: string } | undefined {
  const label = RECORD_NUMBER.test(labelOf(passage)) && Object.keys(facts).length > 0 ? "" : labelOf(passage);
  const nouns = [label, ...(NOUNS_OF_KINDS[passage.kind] ?? []), passage.hint?.split(" ")[0], "text"];
  const names = nouns.flatMap((noun) => (noun ? spellingsOf(inSentence(noun)).map((name) => `the ${name}`) : []));
  const cells = passage.row ? cellsBeside({ context: passage.context, label: passage.text }) : [];
  const rowFacts = factsIn(cells.join(" | "), facts);
  const owners = rowFacts.length > 0 ? rowFacts : cells.slice(0, 3).flatMap((cell) => spellingsOf(cell));
  const places = [
    ...(rowFacts.length > 0 ? [] : [""]),
    ...owners.map((owner) => ` of ${owner}`),
    ...rowFacts.map((fact) => ` in the row containing "${fact}"`),
    ...(rowFacts.length > 0 ? [] : spellingsOf(passage.section ?? "", facts).map((name) => ` under ${name}`)),
  ];
  for (const template of names.flatMap((name) => places.map((place) => name + place))) {
    const what = fillKnown(template, facts);
    const { chosen } = chooseAmongReadings(scoreReadings(what, readableAs(page, what, template, facts)));
    const isRepeat = chosen?.value === passage.text && labelOf(chosen.passage) === labelOf(passage);
    if (chosen && (chosen.passage.id === passage.id || isRepeat)) return { what: template, value: chosen.value };
  }
  return undefined;
}

/** The same for `extract`. */
export function wordingOfList(list: Collection, page: PageContent): string | undefined {
  const { kind, name, title, headings = [], columns } = list;
  const titles = [name, title?.text, headings[0]].flatMap((text) => spellingsOf(inSentence(withoutAsides(text ?? ""))));
  const order = page.collections.filter((one) => one.kind === kind).findIndex(({ id }) => id === list.id);
  return [
    ...titles.flatMap((one) => [`the ${one}`, `the ${one} ${kind}`]),
    `the ${kind}`,
    ...columns.flatMap((column) => spellingsOf(column)).map((column) => `the ${kind} with ${column}`),
    `the ${ordinalWord(order + 1)} ${kind}`,
  ].find(
    (what) =>
      chooseCollection(what, { ...page, collections: collectionsFor(what, page).possible }).chosen?.id === list.id,
  );
}

/** A cell of a grid, by its column and a cell that only its row has. A fact comes first. */
export function wordingOfCell(cell: Passage, { passages }: PageContent, facts: Facts): string | undefined {
  const isOwn = (text: string): boolean =>
    !passages.some((one) => one.kind === "cell" && one.text === text && one.context !== cell.context);
  const keys = cellsBeside({ context: cell.context, label: cell.text }).filter(isOwn);
  const isFact = (text: string): boolean => Object.values(facts).includes(text);
  const isData = (text: string): boolean => passages.some((one) => one.text === text && one.state !== "caption");
  const [row] = spellingsOf(keys.find(isFact) ?? keys.find(isData) ?? "", facts);
  return row && `the ${inSentence(labelOf(cell))} of ${row}`;
}
