import { type CalendarDate, monthOf, wordParts } from "../../language/index.js";
import { type Control, monthArrow, type PageContent, withText } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";

const SHORTEST_MONTH = 28;
const MOST_MONTHS_TURNED = 240;
/** How far above the first day, in pixels, a month's title and arrows are drawn. */
const TITLE_REACH = 160;

const monthNamed = (word: string): number | undefined => (word.length >= 3 ? monthOf(word) : undefined);

/** Each month's days, in order. The days of neighbouring months that pad a grid are left out. */
function monthsOf(page: PageContent): Control[][] {
  const days = withText(page).controls.filter(({ label, hidden }) => !hidden && /^\d{1,2}$/.test(label));
  const inReadingOrder = days.some(({ role }) => role === "text") && days.some(({ role }) => role !== "text");
  if (inReadingOrder)
    days.sort((a, b) => (Math.abs(a.box[1] - b.box[1]) > 10 ? a.box[1] - b.box[1] : a.box[0] - b.box[0]));
  const runs: Control[][] = [];
  for (const day of days) {
    if (Number(day.label) === 1) runs.push([day]);
    else if (Number(day.label) === (runs.at(-1)?.length ?? 0) + 1) runs.at(-1)?.push(day);
  }
  return runs.filter(({ length }) => length >= SHORTEST_MONTH);
}

export function showsCalendar(page: PageContent): boolean {
  return monthsOf(page).length > 0;
}

function isAbove(days: Control[], { box: [left, top, width] }: Pick<Control, "box">, margin: number): boolean {
  const lefts = days.map(({ box }) => box[0]);
  const firstTop = days[0]?.box[1] ?? 0;
  return (
    top < firstTop &&
    top > firstTop - TITLE_REACH &&
    left + width > Math.min(...lefts) - margin &&
    left < Math.max(...lefts) + margin
  );
}

/** The month that a grid shows, counted from year 0, by its title. */
function monthShown(page: PageContent, days: Control[]): number | undefined {
  const titles = page.passages.filter((passage) => isAbove(days, passage, 20)).sort((a, b) => b.box[1] - a.box[1]);
  const parts = wordParts([...titles.map(({ text }) => text), days[0]?.hint].join(" "));
  // Short weekdays can look like months of other languages, so the longest name wins.
  const [month] = parts
    .filter(monthNamed)
    .sort((a, b) => b.length - a.length)
    .map(monthNamed);
  const year = parts.find((word) => /^(19|20)\d\d$/.test(word));
  return month && year ? Number(year) * 12 + month : undefined;
}

/** Turns an open calendar to the date's month and presses its day. */
export async function chooseInCalendar(context: ActionContext, date: CalendarDate): Promise<Attempt | "no_calendar"> {
  const wanted = date.year * 12 + date.month;
  let last: number | undefined;
  for (let turned = 0; turned < MOST_MONTHS_TURNED; turned++) {
    const page = await context.page.snapshotWithText();
    const months = monthsOf(page).map((days) => ({ days, month: monthShown(page, days) }));
    const day = months.find(({ month }) => month === wanted)?.days[date.day - 1];
    if (day) return click(context, { control: day, page });
    const shown = months[0]?.month;
    if (shown === undefined) return "no_calendar";
    const arrows = page.controls.filter(
      (control) => !control.hidden && months.some(({ days }) => isAbove(days, control, 120)),
    );
    const arrow = monthArrow(arrows, wanted > shown ? "forward" : "back");
    if (!arrow || arrow.disabled || shown === last) break;
    last = shown;
    if (
      (await perform(
        context,
        { gesture: "click", control: arrow },
        { control: arrow, page, counted: turned === 0 },
      )) !== "stale"
    )
      context.page.progress.renew();
    await context.page.settle();
  }
  throw new SurefootError(
    "value_refused",
    `The calendar does not go to ${date.year}-${String(date.month).padStart(2, "0")}.`,
  );
}

/** Sets a date field that can only be set through its calendar. */
export async function pickDate(
  context: ActionContext,
  found: ResolvedTarget,
  date: CalendarDate,
): Promise<Attempt | "no_calendar"> {
  await perform(context, { gesture: "click", control: found.control }, found);
  await context.page.settle();
  return chooseInCalendar(context, date);
}
