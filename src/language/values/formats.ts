import { fold } from "../fold.js";
import { type CalendarDate, type DateOrder, parseDate } from "./date.js";
import { parseNumber } from "./number.js";
import { parseQuantity, sameUnit } from "./quantity.js";
import { parseTime } from "./time.js";

// Turns values as people write them into what a field wants, and tells whether a field took them.

const DATE_PATTERN = /\b(dd?|tt|jj|mm?|yyyy|jjjj|aaaa)([./-])(dd?|tt|mm?|jj)\2(dd?|yyyy|jjjj|aaaa|yy)\b/i;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
const AMOUNT = /^\D{0,4}\d[\d\s.,']*\D{0,4}$/;
const SHORTEST_PHONE = 7;

const two = (number = 0): string => String(number).padStart(2, "0");
export const isoDay = ({ year, month, day }: CalendarDate): string => `${year}-${two(month)}-${two(day)}`;

const NATIVE_FORMATS: Record<string, (value: string) => Promise<string | undefined>> = {
  date: async (value) => withDate(value, isoDay),
  month: async (value) =>
    /^\d{4}-\d\d$/.test(value)
      ? value
      : withDate(/^\p{L}+\.? \d{4}$/u.test(value) ? `1 ${value}` : value, (date) => isoDay(date).slice(0, 7)),
  "datetime-local": async (value) => withDate(value, (date) => `${isoDay(date)}T${two(date.hour)}:${two(date.minute)}`),
  time: async (value) => {
    const time = parseTime(value);
    return /^\d\d:\d\d:\d\d$/.test(value) ? value : time && `${two(time.hour)}:${two(time.minute)}`;
  },
  week: async (value) => value,
  color: async (value) => value.toLowerCase(),
  range: async (value) => parseNumber(value)?.toString(),
};

async function withDate(value: string, format: (date: CalendarDate) => string): Promise<string | undefined> {
  const date = await parseDate(value);
  return date && format(date);
}

/** The browser draws these fields' pickers itself, and they take no typed text. */
export function hasNativeFormat(inputType = ""): boolean {
  return Object.hasOwn(NATIVE_FORMATS, inputType);
}

/** Undefined when the value is not of the input's type. */
export async function nativeValue(inputType: string, value: string): Promise<string | undefined> {
  return value.trim() === "" ? "" : NATIVE_FORMATS[inputType]?.(value.trim());
}

/** What to type: a date in the pattern that the field shows, a plain number for a number field, else as written. */
export async function typedValue(
  control: { label: string; hint?: string; inputType?: string },
  value: string,
): Promise<string> {
  if (control.inputType === "number" && !PLAIN_NUMBER.test(value)) return parseNumber(value)?.toString() ?? value;
  const pattern = DATE_PATTERN.exec(`${control.label} ${control.hint ?? ""}`);
  if (!pattern) return value;
  const [, first = "", mark = "", second = "", third = ""] = pattern;
  const parts = [first, second, third].map((part) => part.toLowerCase());
  const fitsAlready =
    value
      .split(mark)
      .map(({ length }) => length)
      .join() === parts.map(({ length }) => length).join();
  const date = fitsAlready ? undefined : await parseDate(value);
  if (!date) return value;
  const write = (part: string): string =>
    part.length === 4
      ? String(date.year)
      : part === "yy"
        ? two(date.year % 100)
        : two(part.startsWith("m") ? date.month : date.day);
  return parts.map(write).join(mark);
}

/** The same amount, with no letter or leading zero lost: a field that shows 12 did not take "12B". */
function showsAmount(shown: string, typed: string): boolean {
  if (!AMOUNT.test(shown) || !AMOUNT.test(typed) || (/^0\d/.test(typed) && !shown.includes(typed))) return false;
  try {
    const [held, given] = [parseQuantity(shown), parseQuantity(typed)];
    if (!held || !given || !sameUnit(held, given) || given.words.some((word) => !held.words.includes(word)))
      return false;
    return (
      parseNumber(shown) === parseNumber(typed) &&
      (given.unit === undefined || !/\p{Ll}/u.test(given.unit) || held.unit === given.unit)
    );
  } catch {
    return false;
  }
}

/** Whether a field shows what was typed, allowing for its own punctuation, capitals and number format. */
export function shows(shown: string, typed: string): boolean {
  if (fold(shown) === fold(typed)) return true;
  if (showsAmount(shown, typed)) return true;
  // 12.50 shown as 1250, or 1250 as 12.50, has the same digits and another meaning.
  const isFraction = (text: string): boolean => AMOUNT.test(text) && /^-|^\D*[\d,' ]+[.,]\d{1,2}\D*$/.test(text);
  if (isFraction(shown) || isFraction(typed)) return false;
  const [shownCore = "", typedCore = ""] = [shown, typed].map((text) => fold(text).replace(/[\s()./_+-]/g, ""));
  if (typedCore !== "" && shownCore === typedCore) return true;
  // A phone mask may put its country's code in front.
  return (
    /^\s*\+/.test(shown) &&
    /^\d+$/.test(typedCore) &&
    typedCore.length >= SHORTEST_PHONE &&
    shownCore.endsWith(typedCore)
  );
}

/** The date that a text clearly is, if any. */
export function dateIn(text: string, order?: DateOrder): Promise<CalendarDate | undefined> {
  return parseDate(text, order).catch(() => undefined);
}

/** Whether a field has only rewritten a date in its own format. */
export async function showsDate(shown: string, typed: string): Promise<boolean> {
  const [wanted, ...readings] = await Promise.all([dateIn(typed), dateIn(shown, "dmy"), dateIn(shown, "mdy")]);
  return (
    wanted !== undefined &&
    readings.some((date) => date && isoDay(date) === isoDay(wanted) && date.hour === wanted.hour)
  );
}
