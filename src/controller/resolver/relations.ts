import type { Pieces } from "../../browser/index.js";
import { findName, fold, hasPhrase, LABELS, type Leeway, type Name, PLACING, words } from "../../language/index.js";

// A row may hold a whole name and be about someone else: their manager, or the other end of a message.

type Cell = Pieces["cells"][number];

/** "Manager" alone may be what the person is. */
const isCaption = (piece: string): boolean => LABELS.THIRD_PARTIES.has(piece) && !/\s\p{Lu}/u.test(piece);

/** Outside a table, a piece is headed by its own opening words, or by a piece before it that leads on to it. */
function cellsIn({ row }: Pieces, name: Name): Cell[] {
  return row.map((piece, at) => {
    const opening = fold(piece).split(fold(name.text))[0] ?? "";
    const before = row[at - 1] ?? "";
    const leadsOn =
      before.endsWith(":") ||
      LABELS.LEADS_TO_NAME.ends(before) ||
      (at > 1 && (LABELS.HOLDERS.ends(before) || isCaption(before)));
    return { column: opening === fold(piece) ? "" : opening || (leadsOn ? before : ""), pieces: [piece] };
  });
}

/** The heading that a name stands under, if the row has it only in a part other than the one that the step gives it. */
export function otherPartOf(name: Name, pieces: Pieces, leeway: Leeway): string | undefined {
  const isHeaded = pieces.cells.some(({ column }) => column);
  const cells = isHeaded ? pieces.cells : cellsIn(pieces, name);
  const [lead = "", rest = ""] = fold(leeway.step).replaceAll('"', "").split(fold(name.text));
  // In "delete the contact Nina Roth" the name is the record's own, as it is not in "the deal of Nina" or "Nina's deal".
  const kind = words(lead).at(-1) ?? "";
  const isItself =
    rest.trim() === "" && !words(lead).some((word) => PLACING.has(word) || LABELS.LEADS_TO_NAME.covers(word));
  const namesKind = (column: string): boolean => kind !== "" && hasPhrase(column, kind);
  const isOther = ({ column }: Cell, at: number): boolean => {
    if (LABELS.SENDERS.ends(lead) && LABELS.RECEIVERS.ends(column)) return true;
    if (LABELS.RECEIVERS.ends(lead) && LABELS.SENDERS.covers(column)) return true;
    const earlier = cells.slice(0, at).filter((cell) => cell.pieces.length > 0);
    if (earlier.length === 0 || LABELS.THIRD_PARTIES.has(leeway.step) || endsAlike(lead, column)) return false;
    if (LABELS.THIRD_PARTIES.has(column)) return true;
    if (!isItself || name.kind === "plain" || namesKind(column) || !column.trim()) return false;
    // The record's own name is elsewhere, and this is not one of the other things that a record goes by.
    const isNamedEarlier =
      isHeaded && earlier.some((cell) => namesKind(cell.column) || LABELS.NAMES.covers(cell.column));
    const isLink = LABELS.HOLDERS.has(column) || LABELS.LEADS_TO_NAME.ends(column);
    return isLink || (isNamedEarlier && !LABELS.IDENTIFIERS.has(column));
  };
  const holding = cells.flatMap((cell, at) =>
    findName(name, cell.pieces, leeway) === "whole" ? { ...cell, isOther: isOther(cell, at) } : [],
  );
  return holding.every((cell) => cell.isOther) ? holding[0]?.column.replace(/\W+$/, "") : undefined;
}

/** "Who report to Ann" asks for the column "Reports to". */
function endsAlike(lead: string, column: string): boolean {
  return lead.trim().split(" ").at(-1) === fold(column).replace(/\W+$/, "").split(" ").at(-1);
}

/** "From Leeds to York", where the row has York and then Leeds under no such headings. */
export function isReversed([first, second]: Name[], { row, cells }: Pieces, step: string): boolean {
  if (!first || !second || cells.some(({ column }) => LABELS.RECEIVERS.ends(column))) return false;
  const leadOf = (text: string, name: Name): string => fold(text).replaceAll('"', "").split(fold(name.text))[0] ?? "";
  if (!LABELS.SENDERS.ends(leadOf(step, first)) || !LABELS.RECEIVERS.ends(leadOf(step, second))) return false;
  const text = row.join(" ");
  const [toFirst, toSecond] = [leadOf(text, first), leadOf(text, second)];
  return (
    toSecond.length < toFirst.length &&
    toFirst !== fold(text) &&
    !LABELS.SENDERS.ends(toFirst) &&
    !toFirst.includes("←")
  );
}
