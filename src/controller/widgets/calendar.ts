import type { CalendarHead } from "../../browser/index.js";
import { type CalendarDate, dateIn, hasPhrase, isoDay, LABELS, monthOf, wordParts } from "../../language/index.js";
import {
  appliesChoice,
  type Control,
  calendarButton,
  isField,
  monthArrows,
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
const MOST_TURNS = 240;
/** How far from the days, in pixels, a calendar's own buttons are drawn. */
const BUTTON_REACH = 160;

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
  // Other numbers on the page, such as those of a table under the pop-up, can break up a month that is read by position.
  const readings = [controls, texts, inReadingOrder([...controls, ...texts])].map(runsOf);
  return readings.reduce((best, runs) => (runs.flat().length > best.flat().length ? runs : best));
}

function runsOf(days: Control[]): Control[][] {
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

interface Month {
  days: Control[];
  /** Counted from year 0. */
  month: number;
  /** Where its name is drawn. */
  title?: CalendarHead["title"][number];
  arrows: Control[];
}

/** Short weekdays can look like months of other languages, so the longest name wins. */
function monthIn(text: string): number | undefined {
  const [name = ""] = wordParts(text)
    .filter(monthNamed)
    .sort((a, b) => b.length - a.length);
  return monthNamed(name) ?? (Number(/\d{4} ?[年년/.-] ?(\d\d?)(?!\d)/.exec(text)?.[1]) || undefined);
}

const yearIn = (text: string): number | undefined => Number(/(?<!\d)(19|20)\d\d(?!\d)/.exec(text)?.[0]) || undefined;

/** By the line of its title that has the year, since a line above that may show the day that is set. Else by a day's own name. */
async function readMonth({ page }: ActionContext, on: PageContent, days: Control[]): Promise<Month | undefined> {
  const ids = days.map(({ id }) => id);
  const { title = [], controls = [] } = (await page.session.snapshotter.calendarHead(ids, page.progress)) ?? {};
  const { y = Number.NaN } = title.find(({ text }) => yearIn(text)) ?? {};
  const line = title.filter((piece) => Math.abs(piece.y - y) < ALIGNED).sort((a, b) => a.x - b.x);
  const [onLine = "", whole = ""] = [line, title].map((pieces) => pieces.map(({ text }) => text).join(" "));
  const own = days[WEEK * 2]?.aliases?.find(yearIn) ?? "";
  const [month, year] = [monthIn(onLine) ?? monthIn(own) ?? monthIn(whole), yearIn(onLine) ?? yearIn(own)];
  if (!month || !year) return undefined;
  return {
    days,
    month: year * 12 + month,
    title: [...line, ...title].find(({ text }) => monthIn(text) === month) ?? line[0],
    arrows: on.controls.filter(({ id }) => controls.includes(id)),
  };
}

/** The months on show, once they stand still and are no longer `turnedFrom`, or once there has been time for that. */
async function monthsShown(
  context: ActionContext,
  { turnedFrom, patient = true }: { turnedFrom?: Month[]; patient?: boolean } = {},
): Promise<{ page: PageContent; months: Month[] }> {
  const { clock } = context.page.progress;
  for (const limit = clock.now() + OPENING_MS; ; await context.page.nextChange()) {
    const page = await context.page.snapshotWithText();
    const read = await Promise.all(monthsOf(page).map((days) => readMonth(context, page, days)));
    const months = read.filter((one) => one !== undefined);
    // While one month slides out and another in, both are under one title.
    const isStill = new Set(months.map(({ month }) => month)).size === months.length;
    const isReady = months.length > 0 && isStill && months.some(({ month }, at) => month !== turnedFrom?.[at]?.month);
    if (isReady || !patient || clock.now() > limit) return { page, months };
  }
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

/** The words of a picker's own OK. A Save belongs to the form around it. */
export const isPickersOk = (text: string): boolean => appliesChoice(text) && !LABELS.SAVES.has(text);

/** The OK of a calendar that takes its choice only by one. */
function applyButton(page: PageContent, days: Control[] = monthsOf(page).flat()): Control | undefined {
  const isNear = ({ box }: Control): boolean =>
    days.some((day) => Math.hypot(day.box[0] - box[0], day.box[1] - box[1]) < BUTTON_REACH);
  const after = page.controls.slice(
    Math.max(
      0,
      page.controls.findIndex(({ id }) => id === days[0]?.id),
    ),
  );
  return after.find((one) => isPickersOk(one.label) && !one.submits && !one.hidden && isNear(one));
}

/** The script goes on to press the button itself, perhaps after setting something else in the calendar. */
export function isLeftToScript({ following, origin }: ActionContext, button: Control): boolean {
  const next = (following?.() ?? (origin.upcoming ?? []).flatMap(commandsOf)).find(({ kind }) => kind === "click");
  return next !== undefined && (hasPhrase(next.said, button.label) || isPickersOk(next.said));
}

/** A day that is pressed may be refused, or taken for another. `instead` gives what the field holds when that is wrong. `entries` are those of a picker with no days. */
export async function readBack(
  context: ActionContext,
  field: Control,
  wanted: string,
  instead: () => Promise<string | undefined>,
  entries?: Control[],
): Promise<void> {
  const { page } = context;
  // A button is a field when it shows a date.
  if (page.committed || !(isField(field) || /\d{4}|\d[/.]\d/.test((await page.fieldState(field))?.value ?? ""))) return;
  // A field may show the day under the pointer as if it were chosen.
  await page.session.liftPointer(page.progress);
  await page.settle();
  const now = await page.snapshotWithText();
  const control = applyButton(now, entries);
  if (control && isLeftToScript(context, control)) return;
  if (control && !control.disabled) {
    await click(context, { control, page: now }, { ifInert: "done" });
    await page.settle();
  }
  const holds = await instead();
  if (holds !== undefined)
    throw new SurefootError("value_refused", `The ${nameOf(field)} did not take ${wanted}: it holds "${holds}".`);
}

/** Turns an open calendar to the date's month, and presses its day. An arrow is pressed again only if it brought that month nearer. */
export async function pressDay(context: ActionContext, date: CalendarDate): Promise<Attempt | "no_calendar"> {
  const wanted = date.year * 12 + date.month;
  /** How many months each arrow has been seen to turn, by its place among them. A page may draw them anew each time. */
  const strides = new Map<string, number>();
  // An arrow is judged by one press, which must not fall on a calendar that is still opening.
  await context.page.settle();
  let { page, months } = await monthsShown(context);
  for (let turned = 0; turned < MOST_TURNS; turned++) {
    const day = months.find(({ month }) => month === wanted)?.days[date.day - 1];
    // Some calendars draw a day that cannot be had like any other, and pressing the day that is set changes nothing.
    if (day) return click(context, { control: day, page }, { ifInert: "done" });
    if (!months[0]) return "no_calendar";
    const shown = months[0].month;
    // Months that stand side by side may each have arrows of their own.
    const near = (wanted > shown && months.at(-1)) || months[0];
    const gap = wanted - near.month;
    const all = [...new Set([near, ...months].flatMap(({ arrows }) => arrows))];
    const placeOf = ({ box, label }: Control): string => `${label} ${all.filter((one) => one.box[0] < box[0]).length}`;
    const helps = (stride: number | undefined): boolean =>
      stride === undefined || Math.abs(gap - stride) < Math.abs(gap);
    const arrow = monthArrows(all, gap > 0 ? "forward" : "back", { month: near.title, far: Math.abs(gap) >= 12 }).find(
      (one) => !one.disabled && helps(strides.get(placeOf(one))),
    );
    if (!arrow) break;
    const place = placeOf(arrow);
    const action = { gesture: "click", control: arrow } as const;
    const effect = await perform(context, action, { control: arrow, page, counted: turned === 0 });
    await context.page.settle();
    const at = months.indexOf(near);
    const turnedFrom = effect === "stale" ? undefined : months;
    ({ page, months } = await monthsShown(context, { turnedFrom }));
    if (effect === "stale" && context.page.progress.expired) break;
    if (effect === "stale") continue;
    const stride = (months[at]?.month ?? near.month) - near.month;
    strides.set(place, stride);
    if (helps(stride)) context.page.progress.renew();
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

/** By a click on the field, or else, if `byButton`, on the button beside it. */
export async function openCalendar(
  context: ActionContext,
  found: ResolvedTarget,
  byButton = found.control.readonly,
): Promise<"open" | "no_calendar" | "stale"> {
  const { control, page } = found;
  // A click on what is open would shut it.
  const isOpen = (await context.page.snapshot()).controls.some(({ id, expanded }) => id === control.id && expanded);
  if (!isOpen && (await perform(context, { gesture: "click", control }, found)) === "stale") return "stale";
  const { drew } = await context.page.settle();
  if ((await monthsShown(context, { patient: drew === true })).months.length > 0) return "open";
  const button = byButton && calendarButton(control, page);
  return button ? openCalendar(context, { control: button, page }, false) : "no_calendar";
}

/** Sets a date field that can only be set through its calendar. */
export async function pickDate(
  context: ActionContext,
  found: ResolvedTarget,
  date: CalendarDate,
  byButton?: boolean,
): Promise<Attempt | "no_calendar"> {
  const opened = await openCalendar(context, found, byButton);
  return opened === "open" ? chooseInCalendar(context, found.control, date) : opened;
}
