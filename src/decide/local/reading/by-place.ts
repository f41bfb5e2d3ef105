import { CATEGORY_NOUNS, ordinalOf, ROW_NOUNS, wordsOf } from "../../../language/index.js";
import type { Excerpt, PageContent } from "../../../page/index.js";
import { atOrdinal } from "../../../util/index.js";
import type { Choice } from "../../decider.js";
import { soleChoice } from "../choice.js";
import { chooseNow } from "../controls/choose.js";
import { chooseLabel } from "../labels.js";
import { chooseCollection } from "./collections.js";

// Values that are asked for by where they stand: in a field, or at a place in a list.

const ABOUT_FIELD =
  /^(?:(?:the )?(text|value|contents?|label) (?:in|of|inside|from) )?(.*\b(?:field|box|text ?area|textbox|input|editor|drop-?down))$/i;
const PART_OF = /^(?:the )?(.+?) (?:of|in|on|for) (.+)$/i;
const TITLE = /^(title|name|text|label|subject)$/i;

/** "The text in the second text area", "the label of the first field": the field is found as for typing in it. */
export function readField(what: string, page: PageContent): Choice<Excerpt> | undefined {
  const [, part, field] = ABOUT_FIELD.exec(what.trim()) ?? [];
  if (!field) return undefined;
  const { chosen, probability } = chooseNow({ use: "type", text: field }, page);
  if (!chosen || chosen.inputType === "password") return undefined;
  const { id, label, region, box } = chosen;
  const own = page.passages.find((passage) => passage.kind === "field" && passage.id.split(".")[0] === id);
  const wantsLabel = part?.toLowerCase() === "label";
  const passage = wantsLabel
    ? page.passages.find(({ kind, text }) => kind !== "field" && text.replace(/\s*[:*]+$/, "") === label)
    : (own ?? { id, kind: "field" as const, text: chosen.value ?? "", label, region, box });
  if (!passage) return undefined;
  return soleChoice({ passage, value: wantsLabel ? label : passage.text }, probability);
}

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
