import { mentions, SELECTED } from "../../language/index.js";
import type { Backdrop, WireRequest } from "../../page/index.js";
import { oneLine } from "../../util/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { answersPage, chainOf, type History, isField } from "./openers.js";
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

function headingOf({ backdrop, control, page }: PlannedAction): string {
  return backdrop?.headings.join(" › ") || ((control && page.heading) ?? "");
}

/** What an action is about, a line for each thing: the question, the recipients and amount, the records, the heading. */
export function subjectOf(
  { press, request, confirm }: { press: PlannedAction; request?: WireRequest; confirm?: string },
  history: History,
): string[] {
  const chain = chainOf(press, history);
  const answers = chain.filter((link, at) => answersPage(link, chain[at + 1]));
  const questions = [confirm, ...answers.map(({ backdrop }) => backdrop?.question)].flatMap((text) => text || []);
  // The first that is no answer was made on the page itself, and its form is the one that is sent.
  const base = chain.find((link) => !answers.includes(link)) ?? press;
  const parties = [...new Set([press, ...answers, base])].flatMap((link) =>
    partiesOf(link, link === press ? request : undefined),
  );
  // A row that was pressed says more than a selection that merely lies behind its menu or dialog.
  const onRow = chain.find((link) => link.backdrop?.row && (link.page.url === base.page.url || link === base));
  const source = onRow ?? chain.find((link) => recordLines(link).length > 0);
  const records = source ? recordLines(source) : [];
  const isOnPage = source !== undefined && source.page.url === base.page.url && !recordsOf(source).areTicked;
  const onPage = chain.findLast((link) => link.page.url === base.page.url) ?? base;
  const headings = isOnPage || !press.control ? [] : [headingOf(base) || headingOf(onPage), headingOf(onPage)];
  const heading = headings.filter((text) => !questions.some((question) => mentions(question, text))).slice(0, 1);
  return [...new Set([...questions, ...parties, ...heading].map(oneLine)), ...records].filter(Boolean);
}
