import { fold } from "./fold.js";
import { set } from "./lexicon/lists.js";
import { tellingWords, wordsOf } from "./lexicon/lookup.js";
import { FAILURE } from "./lexicon/notices.js";
import { TOTAL_WORDS } from "./lexicon/sheets.js";
import { dateIn } from "./values/formats.js";

// What the rows of a table, and the words around it, say of the table itself.

const TOTAL = `(?:sub|sous|grand|page)[ -]?totals?|${[...TOTAL_WORDS].join("|")}`;
const HAS_TOTAL = new RegExp(`(?<!\\p{L})(?:${TOTAL})(?!\\p{L})`, "u");
const IS_TOTAL = new RegExp(`^(?:${TOTAL})(?: ?\\(.*\\))? ?:?$`, "u");
const NONE = set("no, none, nothing, 0, empty, keine, aucun, aucune, ningun, ninguna, nessun, geen");
/** Words for the rows of any list. */
const ROWS =
  set(`result, record, entry, row, item, match, hit, data, eintrage, eintragen, ergebnisse, ergebnissen, treffer,
  resultat, resultats, entrees, elements, resultado, resultados, registro, registros, risultati, resultaten`);
const BEING_THERE =
  set(`found, matching, yet, here, available, show, shown, showing, display, displayed, loaded, total, table,
  currently, now, right, moment, have, today, list`);

export function namesTotal(label: string): "only" | "among_other_words" | undefined {
  const text = fold(label);
  return !HAS_TOTAL.test(text) ? undefined : IS_TOTAL.test(text) ? "only" : "among_other_words";
}

/** The words are for rows in general, or for the things that `subject` names. */
export function namesRows(words: string, subject: string): boolean {
  const named = new Set(wordsOf(subject).map(({ singular }) => singular));
  const nouns = tellingWords(words).filter(({ text }) => !BEING_THERE.has(text) && !NONE.has(text));
  return nouns.every(({ text, singular }) => ROWS.has(singular) || ROWS.has(text) || named.has(singular));
}

/** "None.", "No results found" or "You have no invoices", but not "No invoices are overdue". */
export function saysNone(text: string, subject: string): boolean {
  const [sentence = ""] = text.split(/[.!]/, 1);
  return wordsOf(sentence).some((word) => NONE.has(word.text)) && namesRows(sentence, subject);
}

/** Unlike "5 items" in a cart, these count rows and nothing else. */
export const countsRows = (noun: string): boolean => /\b(results|records|entries|rows)\b/.test(noun);

/** "The date it is due" has just the words of "Due date", and "when it was issued" of "Issued". */
export function rewords(description: string, header: string): boolean {
  const keyOf = (text: string): string =>
    tellingWords(text)
      .flatMap((word) => word.parts ?? word)
      .flatMap(({ singular }) => (singular === "when" ? [] : singular))
      .sort()
      .join();
  return keyOf(header) !== "" && keyOf(description) === keyOf(header);
}

/** Values that can be told by their look. `only` are the words for the kind itself, and `roles` for one of its kind. */
const KINDS: { only: string; roles: string; fits(value: string): boolean | Promise<boolean> }[] = [
  { only: "email, mail", roles: "", fits: (value) => /^<?[^\s@]+@[^\s@]+\.\w+>?$/.test(value) },
  {
    only: "phone, telephone",
    roles: "mobile, fax",
    fits: (value) => /^(?!\d{4}-\d\d-)[+(]?(\d[ ()-]{0,2}){8,}$/.test(value),
  },
  {
    only: "date, day, when",
    roles: "sent, received, created, updated, modified, due, posted, published, start, end",
    fits: async (value) =>
      /\d\d?[./]\d\d?[./]\d{4}/.test(value) ||
      (/\d\D+\d|\p{L}.*\d|\d.*\p{L}/u.test(value) && Boolean(await dateIn(value))),
  },
  {
    only: "price, amount, cost",
    roles: "total, tax, balance, discount, fee",
    fits: (value) => /^\S{0,3}\p{Sc} ?\d|\d ?\p{Sc}$/u.test(value),
  },
  {
    only: "person, who, name",
    roles: "sender, from, author, owner, assignee, recipient, customer, contact, user",
    fits: (value) => /^(\p{Lu}[\p{L}'’.-]* ){1,3}\p{Lu}[\p{L}'’-]+$/u.test(value),
  },
];

/**
 * The columns whose values look like what a field asks for. "The date" may be any column of dates. "The due date" may
 * only be one that the page has not named as something else.
 */
export async function columnsLookingLike<Column extends { name: string; headed: boolean; values: string[] }>(
  field: string,
  columns: Column[],
): Promise<Column[]> {
  const asked = wordsOf(field)
    .flatMap((word) => word.parts ?? word)
    .filter(({ text, weight }) => weight > 0 || /^(from|who|when)$/.test(text));
  const kind = KINDS.find(({ only, roles }) => asked.some(({ singular }) => set(`${only}, ${roles}`).has(singular)));
  if (!kind) return [];
  const anyOfKind = asked.every(({ singular }) => set(kind.only).has(singular));
  const hasRole = (name: string): boolean => wordsOf(name).some(({ singular }) => set(kind.roles).has(singular));
  const open = columns.filter(
    ({ name, headed, values }) => values.length > 0 && (anyOfKind || !(headed || hasRole(name))),
  );
  const fitting = await Promise.all(
    open.map(async ({ values }) => (await Promise.all(values.map(kind.fits))).every(Boolean)),
  );
  return open.filter((_, at) => fitting[at]);
}

/** "Could not load the payments", but not "No failed payments". */
export const saysLoadFailed = (text: string): boolean =>
  FAILURE.test(fold(text)) && !NONE.has(wordsOf(text)[0]?.text ?? "");
