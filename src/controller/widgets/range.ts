import { type DateRange, dateIn, hasNativeFormat, isoDay, rangeIn } from "../../language/index.js";
import { type Control, nameOf, rangeEndOf } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { openCalendar, pressDay, readBack, showsCalendar, showsDay } from "./calendar.js";

// A range of days, in one box or in two.

async function showsRange({ page }: ActionContext, boxes: Control[], { days }: DateRange): Promise<string | undefined> {
  const shown: string[] = [];
  for (const box of boxes) shown.push((await page.fieldState(box))?.value ?? "");
  const [first = "", last] = shown;
  const ends = last === undefined ? (await rangeIn(first, (text) => dateIn(text, "mdy")))?.texts : [first, last];
  const isOneDay = isoDay(days[0]) === isoDay(days[1]);
  const [start = first, end = isOneDay || !(await dateIn(first, "mdy")) ? first : ""] = ends ?? [];
  return (await showsDay(start, days[0])) && (await showsDay(end, days[1])) ? undefined : shown.join(" to ");
}

/** Presses both days in an open calendar, and reads the boxes back. `one_day` is for the first of two boxes with a calendar each. */
export async function pressRange(
  context: ActionContext,
  boxes: [Control, Control?],
  range: DateRange,
): Promise<Attempt | "one_day"> {
  const [control, end] = boxes;
  const [first, last] = range.days;
  if ((await pressDay(context, first)) !== "done") return "stale";
  await context.page.settle();
  if (!showsCalendar(await context.page.snapshotWithText())) {
    if (end) return "one_day";
    throw new SurefootError("value_refused", `The ${nameOf(control)} takes one day, and not a range.`);
  }
  if ((await pressDay(context, last)) !== "done") return "stale";
  await readBack(context, control, `${isoDay(first)} to ${isoDay(last)}`, () =>
    showsRange(context, end ? [control, end] : [control], range),
  );
  return "done";
}

/** Presses both days in the field's calendar, or has `type` fill each of two boxes. `no_range` leaves it as plain text. */
export async function setRange(
  context: ActionContext,
  found: ResolvedTarget,
  range: DateRange,
  type: (box: ResolvedTarget, text: string) => Promise<Attempt>,
): Promise<Attempt | "no_range"> {
  const { control, page } = found;
  const end = rangeEndOf(control, page);
  // A calendar that stands on the page anyway need not be this box's.
  const isAnothers = !control.readonly && !control.focused && showsCalendar(await context.page.snapshotWithText());
  const opened = hasNativeFormat(control.inputType) || isAnothers ? "no_calendar" : await openCalendar(context, found);
  if (opened === "stale") return opened;
  if (opened === "open") {
    const attempt = await pressRange(context, [control, end], range);
    if (attempt !== "one_day") return attempt;
  }
  if (!end) return "no_range";
  if ((await type(found, range.texts[0])) === "stale") return "stale";
  const now = await context.page.snapshot();
  const last = now.controls.find(({ id }) => id === end.id) ?? end;
  if ((await type({ control: last, page: now }, range.texts[1])) === "stale") return "stale";
  // Setting one end may move the other.
  const shown = context.page.committed ? undefined : await showsRange(context, [control, last], range);
  if (shown === undefined) return "done";
  throw new SurefootError("value_refused", `The ${nameOf(control)} did not take the range: it holds "${shown}".`);
}
