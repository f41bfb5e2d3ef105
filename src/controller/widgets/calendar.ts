import { type CalendarDate, dateIn, isoDay, monthOf, wordParts } from "../../language/index.js";
import { awaitsApply, type Control, monthArrow, nameOf, type PageContent, withText } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";

const SHORTEST_MONTH = 28;
/** A calendar may be put on the page some frames before it fades in. */
const OPENING_MS = 800;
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

/** A day that is pressed may be refused, or taken for another, and the field is where that shows. */
async function checkShown({ page }: ActionContext, field: Control, date: CalendarDate): Promise<void> {
  const isShown = async (): Promise<boolean> => {
    const shown = (await page.fieldState(field))?.value;
    if (shown === undefined) return true;
    const readings = await Promise.all([dateIn(shown, "dmy"), dateIn(shown, "mdy")]);
    const hasYear = /\d{4}/.test(shown);
    // A range, or a format of the page's own, is taken on trust once it has the day's number.
    if (!readings.some(Boolean)) return wordParts(shown).some((part) => Number(part) === date.day);
    return readings.some(
      (one) => one?.day === date.day && one.month === date.month && (!hasYear || one.year === date.year),
    );
  };
  if (page.committed || (field.role !== "textbox" && field.role !== "select") || (await isShown())) return;
  await page.settle();
  if (await isShown()) return;
  // A calendar with an OK of its own is left to the script.
  const now = await page.snapshotWithText();
  const [days = []] = monthsOf(now);
  const buttons = now.controls.filter(({ box }) =>
    days.some((day) => Math.hypot(day.box[0] - box[0], day.box[1] - box[1]) < TITLE_REACH),
  );
  if (
    awaitsApply({
      ...now,
      controls: buttons.map((one) => ({ ...one, fresh: !one.submits && one.region === days[0]?.region })),
    })
  )
    return;
  const holds = page.lastRead?.state?.value ?? "";
  throw new SurefootError("value_refused", `The ${nameOf(field)} did not take ${isoDay(date)}: it holds "${holds}".`);
}

/** Turns an open calendar to the date's month, presses its day, and reads the field back. */
export async function chooseInCalendar(
  context: ActionContext,
  field: Control,
  date: CalendarDate,
): Promise<Attempt | "no_calendar"> {
  const wanted = date.year * 12 + date.month;
  let last: number | undefined;
  for (let turned = 0; turned < MOST_MONTHS_TURNED; turned++) {
    const page = await context.page.snapshotWithText();
    const months = monthsOf(page).map((days) => ({ days, month: monthShown(page, days) }));
    const day = months.find(({ month }) => month === wanted)?.days[date.day - 1];
    if (day) {
      // Some calendars draw a day that cannot be had like any other, and pressing the day that is set changes nothing.
      if ((await click(context, { control: day, page }, { ifInert: "done" })) === "stale") return "stale";
      await checkShown(context, field, date);
      return "done";
    }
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
  const { page } = context;
  const { drew } = await page.settle();
  const limit = page.progress.clock.now() + OPENING_MS;
  for (;;) {
    const attempt = await chooseInCalendar(context, found.control, date);
    if (attempt !== "no_calendar" || !drew || page.progress.clock.now() > limit) return attempt;
    await page.nextChange();
  }
}
