import { parseTime, type TimeOfDay } from "../../language/index.js";
import { type Control, nameOf, type PageContent, partsAfter, withText } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { readBack } from "./calendar.js";

// A time of day that is spread over several fields, or over the columns of a picker: hours, minutes, perhaps seconds,
// and the half of the day.

/** The widest box, in pixels, that is for two digits. */
const NARROW = 80;
/** Entries whose middles are within this many pixels are in one column. */
const ALIGNED = 10;
const FEWEST_HOURS = 6;
const HALF = /^[ap]\.? ?m\.?$/i;

const two = (number: number): string => String(number).padStart(2, "0");

/** "12.30" and "2h" may as well be amounts. */
export const clockTime = (text: string): TimeOfDay | undefined => (/:|m\.?$/i.test(text) ? parseTime(text) : undefined);

const isForHalf = ({ options, value = "" }: Control): boolean => (options ?? [value]).some((one) => HALF.test(one));
const isForDigits = ({ role, box, value = "" }: Control): boolean =>
  role === "textbox" && box[2] <= NARROW && /^\d{0,2}$/.test(value);

function entriesFor(
  { control, page }: ResolvedTarget,
  { hour, minute }: TimeOfDay,
  second = "00",
): [Control, string][] {
  const parts = partsAfter(control, page);
  const half = parts.find(isForHalf);
  const [minutes, seconds] = isForDigits(control) ? parts.filter((one) => one !== half && isForDigits(one)) : [];
  if (!minutes && !half) return [];
  const hours = two(half ? hour % 12 || 12 : hour);
  const ofHalf = half?.options?.find((one) => HALF.test(one) && /^p/i.test(one) === hour >= 12);
  const entries: [Control | undefined, string][] = [
    [control, minutes ? hours : `${hours}:${two(minute)}`],
    [minutes, two(minute)],
    [seconds, second],
    [half, ofHalf ?? (hour < 12 ? "AM" : "PM")],
  ];
  return entries.filter((entry): entry is [Control, string] => entry[0] !== undefined);
}

/** Has `set` fill each part, and reads them all back. Undefined when the text is no time, or the field has no parts. */
export async function setTimeInParts(
  context: ActionContext,
  found: ResolvedTarget,
  text: string,
  set: (part: ResolvedTarget, text: string) => Promise<Attempt>,
): Promise<Attempt | undefined> {
  const time = found.control.role === "textbox" ? clockTime(text) : undefined;
  const entries = time ? entriesFor(found, time, /:\d\d:(\d\d)/.exec(text)?.[1]) : [];
  if (entries.length === 0) return undefined;
  for (const [part, value] of entries) {
    const page = await context.page.snapshot();
    const control = page.controls.find(({ id }) => id === part.id);
    if (!control || (await set({ ...found, control, page }, value)) === "stale") return "stale";
  }
  const bare = (one = ""): string => one.toLowerCase().replace(/^0(?=\d)|[. ]/g, "");
  for (const [part, value] of entries) {
    const holds = (await context.page.fieldState(part))?.value;
    if (bare(holds) !== bare(value))
      throw new SurefootError(
        "value_refused",
        `The ${nameOf(found.control)} did not take "${text}": in place of "${value}" it holds "${holds}".`,
      );
  }
  return "done";
}

interface Entry {
  label: string;
  control: Control;
}

/** The columns of a picker that has just opened, from the left. Each is a native select, or entries one above another. */
function columnsOf(page: PageContent): Entry[][] {
  const entries = withText(page)
    .controls.filter(({ fresh, hidden, role }) => fresh && !hidden && role !== "textbox")
    .flatMap((control) => (control.options ?? [control.label]).map((label) => ({ label, control })))
    .filter(({ label }) => /^\d\d?$/.test(label) || HALF.test(label));
  const middle = ({ control: { box } }: Entry): number => box[0] + box[2] / 2;
  const columns: Entry[][] = [];
  for (const entry of entries.toSorted((a, b) => middle(a) - middle(b))) {
    const last = columns.at(-1);
    if (last?.[0] && middle(entry) - middle(last[0]) < ALIGNED) last.push(entry);
    else columns.push([entry]);
  }
  return columns;
}

/** Sets a time in the columns of a picker that has just opened, and reads the field back. Undefined when there are none. */
export async function chooseInColumns(
  context: ActionContext,
  field: Control,
  { hour, minute }: TimeOfDay,
  page: PageContent,
): Promise<Attempt | undefined> {
  const columns = columnsOf(page);
  const halves = columns.find(([first]) => HALF.test(first?.label ?? ""));
  const [hours = [], minutes, seconds, other] = columns.filter((column) => column !== halves);
  if (hours.length < FEWEST_HOURS || !minutes || other) return undefined;
  const wanted = `${two(hour)}:${two(minute)}`;
  const chosen = [
    hours.find(({ label }) => (halves ? Number(label) % 12 === hour % 12 : Number(label) === hour)),
    minutes.find(({ label }) => Number(label) === minute),
    ...(seconds ? [seconds.find(({ label }) => Number(label) === 0)] : []),
    ...(halves ? [halves.find(({ label }) => /^p/i.test(label) === hour >= 12)] : []),
  ].filter((entry) => entry !== undefined);
  if (chosen.length < columns.length)
    throw new SurefootError("value_refused", `The ${nameOf(field)} does not offer ${wanted}.`);
  for (const entry of chosen) {
    const now = withText(await context.page.snapshotWithText());
    const control = now.controls.find(({ id }) => id === entry.control.id);
    if (!control) return "stale";
    const option = control.options?.indexOf(entry.label);
    const attempt = await (option === undefined
      ? click(context, { control, page: now }, { ifInert: "done" })
      : perform(context, { gesture: "choose", control, option }, { control, page: now }));
    if (attempt === "stale") return attempt;
    await context.page.settle();
    context.page.progress.renew();
  }
  await readBack(
    context,
    field,
    wanted,
    async () => {
      const shown = (await context.page.fieldState(field))?.value ?? "";
      const time = parseTime(shown);
      return time?.hour === hour && time.minute === minute ? undefined : shown;
    },
    columns.flat().map(({ control }) => control),
  );
  return "done";
}

/** Sets a time field through its picker. Undefined when it has none. */
export async function pickTime(
  context: ActionContext,
  found: ResolvedTarget,
  time: TimeOfDay,
): Promise<Attempt | undefined> {
  if ((await perform(context, { gesture: "click", control: found.control }, found)) === "stale") return "stale";
  await context.page.settle();
  return chooseInColumns(context, found.control, time, await context.page.snapshotWithText());
}
