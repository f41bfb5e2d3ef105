import { SLIDER_ENDS } from "./lexicon/values.js";
import { form, GIVEN, unquoted } from "./quotes.js";

// What a step's words say of a part of a widget.

const isEnd = form(
  `(?:the |its )?(?:(?<high>${SLIDER_ENDS.high})|(?<low>${SLIDER_ENDS.low})|(?<left>left)|(?<right>right))(?: (?:end|value|position))?`,
);

/** The end of a slider that a value names. */
export function sliderEnd(value: string): "high" | "low" | "left" | "right" | undefined {
  const groups = isEnd(value);
  return (["high", "low", "left", "right"] as const).find((end) => groups?.[end]);
}

const ARTICLE = "(?:the )?";
const CELL_FORMS = [
  `${ARTICLE}(?<column>.+?)(?: cell| column)? (?:of|for|in|on) ${ARTICLE}(?:row (?:for |of )?)?(?<row>.+?)(?: row)?`,
  `${ARTICLE}(?<column>.+) (?:of|for|in|on) ${ARTICLE}(?<row>.+?)(?: row)?`,
  `${ARTICLE}(?<row>.+)['’]s (?<column>.+)`,
].map(form);

/** The columns and rows that a field's name may give, as "the quantity of SO-1003" does. */
export function cellNamed(field: string): { column: string; row: string }[] {
  return CELL_FORMS.map((matches) => matches(field))
    .filter((groups) => groups !== undefined)
    .map(({ column, row }) => ({ column: unquoted(column), row: unquoted(row) }));
}

const ADDITIONS = [
  `add (?:the |an? )?(?:new )?(?<field>.+?):? (?<value>${GIVEN})`,
  `add (?<value>.+) (?:to|as) (?:the |an? )?(?<field>.+?)(?: field| list| box)?`,
  "add (?:the |an? )?(?:new )?(?<field>\\S+) (?<value>.+)",
].map(form);

const REMOVALS = [
  "(?:remove|delete) (?<value>.+) from (?:the )?(?<field>.+?)(?: field| list| box)?",
  "(?:remove|delete) (?:the )?(?<value>.+) (?<field>\\S+)",
  "(?:remove|delete) (?:the )?(?<field>\\S+?):? (?<value>.+)",
].map(form);

const entriesBy =
  (forms: typeof ADDITIONS) =>
  (text: string): { field: string; value: string }[] =>
    forms
      .map((matches) => matches(text))
      .filter((groups) => groups !== undefined)
      .map(({ field, value }) => ({ field: unquoted(field), value: unquoted(value) }));

/** The fields and values that the words may give, as `add the tag "urgent"` and `remove the urgent tag` do. */
export const additionsIn = entriesBy(ADDITIONS);
export const removalsIn = entriesBy(REMOVALS);

const folds = form(
  "(?:(?<open>expand|unfold|click the (?:\\w+ )?(?:arrow|triangle) (?:next to|beside))|collapse|fold) .+",
);

/** True when the words ask for a branch to be opened, and false when to be shut. */
export function asksToExpand(text: string): boolean | undefined {
  const groups = folds(text);
  return groups && groups.open !== undefined;
}
