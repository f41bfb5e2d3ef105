import {
  actsOnMany,
  containsText,
  isProperName,
  LABELS,
  mentions,
  otherCodeIn,
  parseQuantity,
  spansIn,
  words,
} from "../language/index.js";
import { oneLine, only } from "../util/index.js";
import { cellsOf, isChrome } from "./queries.js";
import type { Control, PageSnapshot } from "./snapshot.js";

// What a press brings up says which record it is about. A list that was redrawn, a redirect or a pane that kept its old
// content can make that another than the one that was pressed.

const SHORTEST_NAME = 4;

const textsOf = ({ context, label, role, row }: Control): string[] =>
  row && context ? cellsOf(context) : role === "link" || role === "item" ? [label] : [];

/** Its like in another row, or in a bare list of links. */
const isPeer = (one: Control, { role, row, column, box, section }: Control): boolean =>
  one.role === role &&
  one.column === column &&
  one.row?.count === row?.count &&
  (row !== undefined || (one.box[0] === box[0] && one.section === section));

/** Two names of as many words, of which one differs: Dana Whitfield and Dana Whitford. */
function isNamesake(one: string, other: string): boolean {
  const [ours, theirs] = [words(one), words(other)];
  const differing = ours.filter((word) => !theirs.includes(word));
  return (
    ours.length > 1 &&
    ours.length === theirs.length &&
    differing.length === 1 &&
    isProperName(one) &&
    isProperName(other)
  );
}

/** What one of the titles calls another record, when none has anything of the record whose control was pressed. */
export function otherRecordIn(titles: string[], pressed: Control | undefined, page: PageSnapshot): string | undefined {
  if (!pressed || isChrome(pressed) || pressed.role === "tab") return undefined;
  // What stands over an entry of a submenu is the entry that opened it, and no record.
  const opensIt = ({ role, label, expanded, path }: Control): boolean =>
    role === "menuitem" && !path && expanded !== undefined && label === pressed.context;
  if (pressed.role === "menuitem" && page.controls.some(opensIt)) return undefined;
  const text = titles.join("\n");
  // "Its expenses move to General" and "Related to T-501" name another record on purpose.
  const claims = titles
    .flatMap((title) => title.replace(/\([^()]* [^()]*\)/g, "").split(/(?<=[?.!]) /))
    .filter((sentence) => !LABELS.THIRD_PARTIES.has(sentence))
    .join("\n");
  const isClaimed = (cell: string): boolean => {
    const [lead = "", ...rest] = claims.split(cell);
    return rest.length > 0 && (!lead.includes("?") || (cell.includes("@") && !LABELS.LEADS_TO_NAME.ends(lead)));
  };
  const own = textsOf(pressed);
  const peers = page.controls.filter((one) => isPeer(one, pressed));
  const rows = [...new Map(peers.map((one) => [one.row?.index ?? one.id, textsOf(one)])).values()];
  const all = rows.flat();
  const isNamed = (cell: string): boolean =>
    cell.length >= SHORTEST_NAME &&
    /\p{L}/u.test(cell) &&
    containsText(text, cell) &&
    all.indexOf(cell) === all.lastIndexOf(cell);
  const named = own.filter(isNamed);
  // "Acme Holdings" has all of "Acme" in it. A word in lower case may be the title's own.
  const other = all
    .filter((cell) => !own.includes(cell) && isNamed(cell) && /^\P{Ll}|@/u.test(cell) && isClaimed(cell))
    .find((cell) => named.every((one) => containsText(cell, one)));
  if (other || named.length > 0) return other;
  const namesake = pressed.row && titles.find((title) => isNamesake(title, pressed.label));
  if (namesake && !mentions(text, pressed.label)) return namesake;
  const code = otherCodeIn(text, own.join(" ")) && otherCodeIn(claims, own.join(" "));
  const isReference = code && LABELS.RECEIVERS.ends(claims.split(code)[0]);
  return code && isClaimed(code) && !isReference && !mentions(page.heading ?? "", code) ? code : undefined;
}

/** A row's control has raised a question about many records, and not about that row. */
export function asksOfMany(question: string, pressed: Control | undefined): boolean {
  if (!pressed?.row || pressed.row.count < 2 || actsOnMany(pressed.label)) return false;
  const asked = /[^.!?]*\?/.exec(question)?.[0] ?? "";
  const isOwn = textsOf(pressed).some((cell) => cell !== pressed.label && mentions(question, cell));
  return (
    !isOwn &&
    LABELS.DESTROYS.has(asked) &&
    actsOnMany(oneLine(asked.replace(/\b(and|with|including)\b.*|\bselected\b|\?/g, "")))
  );
}

/** The only sum that a question names, when the form's own amount is another. */
export function otherAmountIn(question: string, { controls }: PageSnapshot): string | undefined {
  const amount = only(
    controls.filter(({ role, label, value }) => role === "textbox" && value && LABELS.AMOUNTS.has(label)),
  );
  const sum = only(spansIn(question).filter(({ kind }) => kind === "money"))?.value;
  const [entered, asked] = [amount?.value, sum].map((text) => parseQuantity(text ?? "")?.amount);
  return entered !== undefined && asked !== undefined && entered !== asked && !LABELS.FEES.has(question)
    ? sum
    : undefined;
}
