import { type CalendarDate, dateIn, hasPhrase, isoDay, LABELS, monthOf, wordParts } from "../../language/index.js";
import {
  appliesChoice,
  type Control,
  monthArrow,
  nameOf,
  overlaps,
  type PageContent,
  withText,
} from "../../page/index.js";
import { commandsOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";

const WEEK = 7;
/** Days whose middles are within this many pixels are in one row or column. */
const ALIGNED = 10;
const SHORTEST_MONTH = 28;
/** A calendar may be put on the page some frames before it fades in. */
const OPENING_MS = 800;
const MOST_MONTHS_TURNED = 240;
/** How far above the first day, in pixels, a month's title and arrows are drawn. */
const TITLE_REACH = 160;

const monthNamed = (word: string): number | undefined => (word.length >= 3 ? monthOf(word) : undefined);

/** Row by row, and where two months stand side by side, the left one first. */
function inReadingOrder(days: Control[]): Control[] {
  const across = ({ box: [left, , width] }: Control): number => left + width / 2;
  const down = ({ box: [, top, , height] }: Control): number => top + height / 2;
  const columns = days
    .map(across)
    .sort((a, b) => a - b)
    .filter((x, at, all) => x - (all[at - 1] ?? -Infinity) > ALIGNED);
  const divide = columns.length === WEEK * 2 ? (columns[WEEK] as number) : Infinity;
  const side = (day: Control): number => Number(across(day) >= divide);
  return days.sort(
    (a, b) => side(a) - side(b) || (Math.abs(down(a) - down(b)) > ALIGNED ? down(a) - down(b) : across(a) - across(b)),
  );
}

/** Each month's days, in order. The days of neighbouring months that pad a grid are left out. */
function monthsOf(page: PageContent): Control[][] {
  const numbers = withText(page).controls.filter(({ label, hidden }) => !hidden && /^\d{1,2}$/.test(label));
  const controls = numbers.filter(({ role }) => role !== "text");
  const isApart = (text: Control): boolean =>
    !controls.some(({ label, box }) => label === text.label && overlaps(box, text.box));
  const texts = numbers.filter((one) => one.role === "text" && isApart(one));
  const days =
    controls.length > 0 && texts.length > 0 ? inReadingOrder([...controls, ...texts]) : [...controls, ...texts];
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

/** A format of the page's own is taken on trust once it has the day's number. */
export async function showsDay(shown: string, date: CalendarDate): Promise<boolean> {
  const readings = await Promise.all([dateIn(shown, "dmy"), dateIn(shown, "mdy")]);
  const hasYear = /\d{4}/.test(shown);
  if (!readings.some(Boolean)) return wordParts(shown).some((part) => Number(part) === date.day);
  return readings.some(
    (one) => one?.day === date.day && one.month === date.month && (!hasYear || one.year === date.year),
  );
}

/** The OK of a calendar that takes its choice only by one. */
function applyButton(page: PageContent): Control | undefined {
  const days = monthsOf(page).flat();
  const isNear = ({ box }: Control): boolean =>
    days.some((day) => Math.hypot(day.box[0] - box[0], day.box[1] - box[1]) < TITLE_REACH);
  const after = page.controls.slice(
    Math.max(
      0,
      page.controls.findIndex(({ id }) => id === days[0]?.id),
    ),
  );
  return after.find(
    (one) => appliesChoice(one.label) && !one.submits && !one.hidden && !LABELS.SAVES.has(one.label) && isNear(one),
  );
}

/** The script goes on to press the button itself, perhaps after setting something else in the calendar. */
function isLeftToScript({ following, origin }: ActionContext, button: Control): boolean {
  const next = (following?.() ?? (origin.upcoming ?? []).flatMap(commandsOf)).find(({ kind }) => kind === "click");
  return (
    next !== undefined &&
    (hasPhrase(next.said, button.label) || (appliesChoice(next.said) && !LABELS.SAVES.has(next.said)))
  );
}

/** A day that is pressed may be refused, or taken for another. `instead` gives what the field holds when that is wrong. */
export async function readBack(
  context: ActionContext,
  field: Control,
  wanted: string,
  instead: () => Promise<string | undefined>,
): Promise<void> {
  const { page } = context;
  if (page.committed || (field.role !== "textbox" && field.role !== "select")) return;
  // A field may show the day under the pointer as if it were chosen.
  await page.session.liftPointer(page.progress);
  await page.settle();
  const now = await page.snapshotWithText();
  const control = applyButton(now);
  if (control && isLeftToScript(context, control)) return;
  if (control && !control.disabled) {
    await click(context, { control, page: now }, { ifInert: "done" });
    await page.settle();
  }
  const holds = await instead();
  if (holds !== undefined)
    throw new SurefootError("value_refused", `The ${nameOf(field)} did not take ${wanted}: it holds "${holds}".`);
}

/** Turns an open calendar to the date's month, and presses its day. */
export async function pressDay(context: ActionContext, date: CalendarDate): Promise<Attempt | "no_calendar"> {
  const wanted = date.year * 12 + date.month;
  let last: number | undefined;
  for (let turned = 0; turned < MOST_MONTHS_TURNED; turned++) {
    const page = await context.page.snapshotWithText();
    const months = monthsOf(page).map((days) => ({ days, month: monthShown(page, days) }));
    const day = months.find(({ month }) => month === wanted)?.days[date.day - 1];
    // Some calendars draw a day that cannot be had like any other, and pressing the day that is set changes nothing.
    if (day) return click(context, { control: day, page }, { ifInert: "done" });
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

/** Presses the day in an open calendar, and reads the field back. */
export async function chooseInCalendar(
  context: ActionContext,
  field: Control,
  date: CalendarDate,
): Promise<Attempt | "no_calendar"> {
  const attempt = await pressDay(context, date);
  if (attempt !== "done") return attempt;
  await readBack(context, field, isoDay(date), async () => {
    const shown = (await context.page.fieldState(field))?.value;
    return shown === undefined || (await showsDay(shown, date)) ? undefined : shown;
  });
  return "done";
}

export async function openCalendar(
  context: ActionContext,
  found: ResolvedTarget,
): Promise<"open" | "no_calendar" | "stale"> {
  if ((await perform(context, { gesture: "click", control: found.control }, found)) === "stale") return "stale";
  const { page } = context;
  const { drew } = await page.settle();
  const limit = page.progress.clock.now() + OPENING_MS;
  for (;;) {
    const now = await page.snapshotWithText();
    if (monthsOf(now).some((days) => monthShown(now, days) !== undefined)) return "open";
    if (!drew || page.progress.clock.now() > limit) return "no_calendar";
    await page.nextChange();
  }
}

/** Sets a date field that can only be set through its calendar. */
export async function pickDate(
  context: ActionContext,
  found: ResolvedTarget,
  date: CalendarDate,
): Promise<Attempt | "no_calendar"> {
  const opened = await openCalendar(context, found);
  return opened === "open" ? chooseInCalendar(context, found.control, date) : opened;
}
