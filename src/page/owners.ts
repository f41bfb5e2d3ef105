import {
  findName,
  fold,
  hasPhrase,
  keyOf,
  mentions,
  monthOf,
  type Name,
  namesIn,
  PLACING,
  REGION_NOUNS,
  RELATION,
  ROLE_NOUNS,
  ROW_NOUNS,
  saysAllOf,
  spansIn,
  VAGUE_NOUNS,
  withoutCurrency,
  words,
} from "../language/index.js";
import { cellsOf, isChrome, isSearchBox, regionName } from "./queries.js";
import type { PageContent, Passage } from "./snapshot.js";
import { labelOf } from "./text.js";

// A value is read for a name only where that very name is on its row, its card or its page.

type Finding = ReturnType<typeof findName>;

const MOST_PIECES = 400;
const CAPITALISED = /\p{Lu}[\p{L}\d'’&-]*(?: (?:(?:of|and|&|de|van|von) )?\(?\p{Lu}[\p{L}\d'’&-]*\)?)*/gu;

/** A heading or a sentence holds names among its other words. */
function namesWithin(text: string | undefined): string[] {
  if (!text) return [];
  return [text, ...(text.match(CAPITALISED) ?? []), ...spansIn(text).map(({ value }) => value)];
}

const isInRecord = ({ kind, row, context, label = "", text }: Passage): boolean =>
  (kind === "cell" || kind === "item") && (row?.count ?? 0) > 1 && keyOf(context ?? "") !== keyOf(`${label} ${text}`);

/** A date, an amount or a bare number may be written in another way. */
function isSpeltOneWay({ text }: Name): boolean {
  const isFigure = spansIn(text).some(
    ({ kind }) => /^(date|time|money|number|percent)$/.test(kind) && !/^\p{L}/u.test(text),
  );
  return /\p{L}/u.test(withoutCurrency(text)) && !isFigure && !monthOf(fold(text).split(" ")[0] ?? "");
}

/** Most texts lack even the name's first word, which is quick to see. */
function finder(name: Name, step: string): (pieces: string[]) => Finding {
  const [first = ""] = words(name.text.replace(/['’]s?$/, ""));
  return (pieces) =>
    pieces.some((piece) => fold(piece).includes(first)) ? findName(name, pieces, { step, lenient: true }) : "absent";
}

const piecesOf = (passage: Passage): string[] =>
  passage.row && words(passage.text).length < 6 ? (passage.pieces ?? [passage.text]) : namesWithin(passage.text);

/** The part that a name has in a question: it says whose the value is, or narrows what it is called, or neither. */
function partOf({ text }: Name, what: string): "owner" | "modifier" | undefined {
  const at = what.indexOf(text);
  const [before, after] = [words(what.slice(0, at)), what.slice(at + text.length)];
  const [next = ""] = words(after);
  if (REGION_NOUNS.has(next) || ROLE_NOUNS.has(next) || (VAGUE_NOUNS.has(next) && !ROW_NOUNS.has(next)))
    return undefined;
  if (before.some((word) => PLACING.has(word)) || /['’]s?$/.test(text) || /^"?['’]s/.test(after)) return "owner";
  return next && !PLACING.has(next) ? "modifier" : undefined;
}

/** The cells that reach down into a row from above, which are passages of an earlier row. */
function cellsBeside([first]: Passage[], context: string): string[] {
  const cells = cellsOf(context);
  return cells.slice(
    0,
    Math.max(
      cells.findIndex((cell) => first && cell.includes(first.text)),
      0,
    ),
  );
}

/** What a tab that is not open would show is not on the page, whatever the open one has in its place. */
function outsideShutTabs(what: string, { controls, heading }: PageContent): (passage: Passage) => boolean {
  const tabs = controls.filter(({ role }) => role === "tab");
  const open = tabs.filter(({ current }) => current).map(({ label }) => label);
  const asked = tabs
    .map(({ label }) => label.replace(/ \(?\d+\)?$/, ""))
    .filter(
      (name) =>
        open.length > 0 &&
        hasPhrase(what, name) &&
        !saysAllOf(name, what) &&
        !hasPhrase([...open, heading].join(" | "), name),
    );
  return ({ label, guessed, text, context, section }) =>
    asked.every((name) =>
      saysAllOf(
        [guessed && tabs.some((tab) => tab.label === label) ? "" : label, text, context, section].join(" | "),
        name,
      ),
    );
}

function ownedBy(name: Name, what: string, page: PageContent): (passage: Passage) => boolean {
  const part = isSpeltOneWay(name) ? partOf(name, what) : undefined;
  if (!part || (name.kind === "plain" && part !== "owner")) return () => true;
  const find = finder(name, what);
  const asksRelation = RELATION.test(fold(what));
  const isRelated = (one: Passage): boolean => !asksRelation && RELATION.test(fold(labelOf(one)));
  const passages = page.passages.filter((one) => !isRelated(one));
  const rows = new Map(page.passages.map(({ context }): [string | undefined, Passage[]] => [context, []]));
  for (const passage of passages) rows.get(passage.context)?.push(passage);
  const inRows = new Map(
    Array.from(rows, ([context, mates]) => [
      context,
      context ? find(mates.flatMap(piecesOf).concat(cellsBeside(mates, context))) : "absent",
    ]),
  );
  const searches = new Set(page.controls.filter(isSearchBox).map(({ id }) => id));
  const ownTexts = passages.filter((one) => !isChrome(one) && !isInRecord(one) && !searches.has(one.id));
  const open = page.controls.flatMap(({ current, label }) => (current ? label : []));
  const inHeading = find(namesWithin(page.heading));
  const isPageOwn =
    inHeading === "absent"
      ? [page.title, ...open, ...ownTexts.map(({ text }) => text)].some(
          (text) => find(namesWithin(text)) === "whole",
        ) || find(ownTexts.slice(0, MOST_PIECES).map(({ text }) => text)) === "whole"
      : inHeading === "whole";

  return (passage) => {
    const { label, section, region, context, hint } = passage;
    const inRow = inRows.get(context) ?? "absent";
    if (name.kind === "plain") return typeof inRow !== "object" || !isInRecord(passage);
    if (part === "modifier" && mentions(`${label} ${hint}`, name.text)) return true;
    // The nearest place that speaks of the name settles it.
    const own = [isRelated(passage) ? "absent" : find(piecesOf(passage)), find(namesWithin(label)), inRow];
    if (own.includes("whole")) return true;
    const nearest = [...own, find(namesWithin(section)), find(namesWithin(regionName(region)))].find(
      (one) => one !== "absent",
    );
    return nearest ? nearest === "whole" : isPageOwn;
  };
}

/** Without the passages that belong to some other thing than `template` names. `what` is that with its facts filled in. */
export function withOwnedOnly(
  page: PageContent,
  what: string,
  template = what,
  facts: Record<string, string> = {},
): PageContent {
  // The first word of a step is no name, unless it owns something.
  const names = namesIn(/['’]s? /.test(template) ? `the ${template}` : template, facts);
  const tests = [outsideShutTabs(what, page), ...names.map((name) => ownedBy(name, what, page))];
  return { ...page, passages: page.passages.filter((passage) => tests.every((test) => test(passage))) };
}

/** The page has a capitalised name of `text` only as a part of a longer one, as Acme is of Acme Holdings. */
export function hasOnlyLongerName(page: PageContent, text: string): boolean {
  return namesIn(`the ${text}`, {}).some((name) => {
    if (name.kind !== "capitalised" || !isSpeltOneWay(name)) return false;
    const find = finder(name, text);
    const found = page.passages.filter(({ kind }) => kind !== "field").map((one) => find(namesWithin(one.text)));
    return (
      !found.includes("whole") &&
      found.some((one) => typeof one === "object" && /^(\p{Lu}\S*( |$)){2,}$/u.test(one.other))
    );
  });
}
