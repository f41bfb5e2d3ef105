import { CATEGORY_NOUNS, ordinalOf, ROW_NOUNS, wordsOf } from "../../../language/index.js";
import type { Excerpt, PageContent } from "../../../page/index.js";
import { atOrdinal } from "../../../util/index.js";
import type { Choice } from "../../decider.js";
import { soleChoice } from "../choice.js";
import { chooseLabel } from "../labels.js";
import { chooseCollection } from "./collections.js";

const PART_OF = /^(?:the )?(.+?) (?:of|in|on|for) (.+)$/i;
const TITLE = /^(title|name|text|label|subject)$/i;

/** "The last to-do", "the title of the first post", or "the item" of a list that has just one. */
export function readListItem(what: string, page: PageContent): Choice<Excerpt> | undefined {
  const [, part, whole = what] = /\b(list|table)$/i.test(what) ? [] : (PART_OF.exec(what) ?? []);
  const words = wordsOf(whole).filter(({ weight, text }) => weight > 0 && !/^(list|table)$/.test(text));
  const noun = words.at(-1);
  const ordinal = words[0] && words.length === 2 ? ordinalOf(words[0]) : undefined;
  if (!noun || (ordinal === undefined && (part || !(ROW_NOUNS.has(noun.text) || CATEGORY_NOUNS.has(noun.text)))))
    return undefined;

  const listName = (ordinal === undefined ? words : [noun]).map(({ text }) => text).join(" ");
  const { chosen: list, probability } = chooseCollection(listName, page);
  if (!list || (ordinal === undefined && (list.rows.length !== 1 || list.kind === "table"))) return undefined;
  const row = atOrdinal(list.rows, ordinal ?? 1);
  const column = part ? chooseLabel(part, list.columns).chosen : undefined;
  if (!row || (part && !column && !TITLE.test(part))) return undefined;
  const title =
    page.controls.find(({ id, label }) => id === row.opener && row.cells.includes(label))?.label ??
    row.cells.find(Boolean);
  const value = column ? row.cells[list.columns.indexOf(column)] : title;
  const saying = page.passages.filter(({ text }) => text === value);
  const passage =
    saying.find(({ context }) => context === row.text) ?? saying.find(({ region }) => region === list.region);
  return passage && soleChoice({ passage, value: passage.text }, probability);
}
