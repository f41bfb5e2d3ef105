import { hasPhrase, keyOf, splitLabel } from "../../../language/index.js";
import { type Control, cellsOf, isChrome, type PageContent, type Passage } from "../../../page/index.js";

/** One thing that a page says: a sentence, or a value under its label. */
export interface Saying {
  text: string;
  /** Only where the page makes it plain. */
  label?: string;
  /** The row or card of the record that it is about. Without one, it is about the page's own subject. */
  record?: string;
  /** The text just before it, and the heading that it stands under. */
  near: string;
  /** Its place or markup gives it as a status, so it needs no sentence around it. */
  isStatus: boolean;
  state?: Passage["state"];
}

const STATUS_MARKUP = /\b(status|state|badge|pill|chip)\b/;

const isStep = (state: Passage["state"]): boolean => state === "passed" || state === "current" || state === "upcoming";

/** A row that holds only a label and its value is layout, and no record. */
function recordOf({
  context,
  text,
  label,
  state,
}: Pick<Passage, "context" | "text" | "label" | "state">): string | undefined {
  const isOwn = keyOf(context ?? "") === keyOf(`${label ?? ""} ${text}`) || (context ?? "").trim() === label;
  return isOwn || isStep(state) ? undefined : context;
}

function sayingsOf(passage: Passage, page: PageContent, isOnlyBadge: boolean): Saying[] {
  const { kind, text, guessed, section, hint = "", state } = passage;
  // What someone has typed is not something that the page says.
  if (kind === "field") return [];
  const record = recordOf(passage);
  const isPair = kind === "cell" && cellsOf(passage.context).length <= 2 && !record;
  const label = guessed && !isPair ? undefined : passage.label;
  const isBadge = STATUS_MARKUP.test(hint) && (isOnlyBadge || passage.label === page.heading);
  const isStatus = kind !== "heading" && Boolean(label || record || kind === "notice" || isBadge || isStep(state));
  const near = `${passage.label ?? ""} | ${section ?? ""}`;
  const sentences = text.split(/(?<=[.!?])\s+(?!\p{Ll}|\d)/u);
  return sentences.map((sentence) => {
    const inline = splitLabel(sentence);
    const base = { record, near, state: isChrome(passage) && state ? "caption" : state } as const;
    if (inline) return { ...base, text: inline.value, label: inline.label, isStatus: true };
    // In a row of its own, the text before a value is its label, with or without a colon.
    const own = label ?? (!record && passage.context ? passage.label : undefined);
    return {
      ...base,
      text: sentence,
      label: sentences.length === 1 ? own : undefined,
      isStatus: isStatus || own !== undefined,
    };
  });
}

export const listsRecords = ({ collections }: PageContent): boolean =>
  collections.some(({ kind, columns }) => kind === "table" && columns.length > 2);

/** A box says yes or no to its label, or to its column. */
function tickSaying(
  { checked, hidden, label, column, context, section, disabled }: Control,
  page: PageContent,
): Saying[] {
  if (checked === undefined || hidden) return [];
  const record = column ? context : recordOf({ context, text: label });
  // Beside a table, a box outside its rows is a filter.
  if (!record && !disabled && listsRecords(page)) return [];
  return [{ text: checked ? "Yes" : "No", label: column ?? label, record, near: section ?? "", isStatus: true }];
}

export function sayingsOn(page: PageContent): Saying[] {
  const badges = page.passages.filter(({ hint = "", row }) => !row && STATUS_MARKUP.test(hint));
  const passages = page.passages.flatMap((passage) => sayingsOf(passage, page, badges.length === 1));
  // A notice may be a browser's own alert, and a heading may be drawn in parts.
  const others = [...page.notices, page.heading ?? ""].filter(
    (text) =>
      text &&
      !page.passages.some(
        (one) => one.text === text || (one.state && hasPhrase(text, one.text) && one.state !== "caption"),
      ),
  );
  return [
    ...passages,
    ...others.flatMap((text) =>
      sayingsOf({ id: "", kind: "notice", text, region: "main", box: [0, 0, 0, 0] }, page, false),
    ),
    ...page.controls.flatMap((control) => tickSaying(control, page)),
  ];
}
