import { ADDS, mentions, SELECTED } from "../../language/index.js";
import { type Backdrop, inDialog, inMenu, type WireRequest } from "../../page/index.js";
import { oneLine } from "../../util/index.js";
import { isField, type PlannedAction } from "../press/planned-action.js";
import { answersPage, chainOf, type History } from "./openers.js";
import { partiesOf } from "./parties.js";

const MOST_ROWS = 500;

const rowText = (cells: string[]): string => oneLine(cells.join(" | "));

/** The records that a press is made on: its own row, or the ticked ones. Its row stands for a selection that it is part of. */
export function recordsOf({ backdrop, gesture, control }: PlannedAction): { rows: string[][]; areTicked: boolean } {
  const { row, ticked = [] } = backdrop ?? {};
  const isOnSelection =
    (gesture === "right_click" || gesture === "key") &&
    ticked.length > 1 &&
    ticked.some((cells) => rowText(cells) === rowText(row ?? []));
  if (row && !isOnSelection) return { rows: [row], areTicked: false };
  // A field that saves itself is about no selection, unless it is a list of things to do with one.
  const savesItself = isField(control) && control?.role !== "select" && gesture !== "key" && gesture !== "tick";
  return { rows: savesItself ? [] : ticked, areTicked: true };
}

/** A page that counts more than it shows has a selection that reaches other pages of its list. */
function widerSelection({ terms, ticked }: Backdrop): string[] {
  const counts = terms.filter(({ name, text, hidden }) => !name && !hidden && SELECTED.has(text));
  const countOf = (text: string): number => Number(/\d[\d,. ]*/.exec(text)?.[0].replace(/\D/g, ""));
  return counts.flatMap(({ text }) => (countOf(text) > ticked.length ? text : [])).slice(0, 1);
}

function recordLines(press: PlannedAction): string[] {
  const { rows, areTicked } = recordsOf(press);
  if (!areTicked || !press.backdrop) return rows.map(rowText);
  const left = rows.length - MOST_ROWS;
  return [
    ...widerSelection(press.backdrop),
    ...(rows.length > 0 ? [`${rows.length} ticked ${rows.length === 1 ? "row" : "rows"}:`] : []),
    ...rows.slice(0, MOST_ROWS).map(rowText),
    ...(left > 0 ? [`and ${left} more, which are not listed`] : []),
  ];
}

/** With no main heading, the title names the record, unless it is only the site's and never changes. */
function headingOf({ backdrop, control, page }: PlannedAction, { earlier }: History): string {
  const { heading, title } = page;
  const headings = backdrop?.headings ?? [];
  if (heading !== undefined) return headings.join(" › ") || heading;
  const isOwn = earlier.some((action) => action.control && action.page.title !== title) && !headings.includes(title);
  return [isOwn && control && !inDialog(control, page) && title, ...headings].filter(Boolean).join(" › ");
}

/** The presses whose records count. `base` is the one that was made on the page itself. */
function sourcesIn(chain: PlannedAction[], base: PlannedAction): PlannedAction[] {
  // A tick that brought up a bar of actions is one of several, and Add leads to a record that is not its row.
  const links = chain.filter((link) => link === base || !(link.gesture === "tick" || ADDS.covers(link.control?.label)));
  const onRow = links.find((link) => link.backdrop?.row && link.page.url === base.page.url);
  const first = links.find((link) => recordLines(link).length > 0);
  // A row that was pressed says more than a selection that merely lies behind its menu or dialog.
  return onRow && first === base && onRow !== base ? [onRow, base] : [onRow ?? first].flatMap((link) => link ?? []);
}

/** What an action is about, a line for each thing: the question, the recipients and amount, the heading, the records. */
export function subjectOf(
  { press, request, confirm }: { press: PlannedAction; request?: WireRequest; confirm?: string },
  history: History,
): string[] {
  const chain = chainOf(press, history);
  const answers = chain.filter((link, at) => answersPage(link, chain[at + 1]));
  const questions = [confirm, ...answers.map(({ backdrop }) => backdrop?.question)].flatMap((text) => text || []);
  const base = chain.find((link) => !answers.includes(link) && !(link.control && inMenu(link.control))) ?? press;
  const parties = [...new Set([press, ...answers, base])].flatMap((link) =>
    partiesOf(link, link === press ? request : undefined),
  );
  const sources = sourcesIn(chain, base);
  const isInRow = sources.some((link) => link.page.url === base.page.url && !recordsOf(link).areTicked);
  const heading = isInRow || !(press.control || press.key) ? "" : headingOf(base, history);
  const isSaid = questions.some((question) => mentions(question, heading));
  const lead = [...questions, ...parties, isSaid ? "" : heading].map(oneLine);
  return [...new Set(lead), ...sources.flatMap(recordLines)].filter(Boolean);
}
