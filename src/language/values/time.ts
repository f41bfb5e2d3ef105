export interface TimeOfDay {
  hour: number;
  minute: number;
}

const NAMED_HOURS = new Map([
  ["noon", 12],
  ["midday", 12],
  ["12 noon", 12],
  ["midnight", 0],
]);
const CLOCK = /^(\d{1,2})(?:([:.h]) ?(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.? ?(?:m\.?)?|(h|hrs?|uhr|o'clock))?$/;

/** A time as a field that holds `example` writes it. Undefined unless both are times on a clock. */
export function timeLike(example: string, text: string): string | undefined {
  const [, hours, seconds, gap, half] = /^(\d\d?):\d\d(:\d\d)?(?:(\s?)([ap]m))?$/i.exec(example) ?? [];
  const time = hours && /:|m\.?$/i.test(text) && !/:\d\d:/.test(text) ? parseTime(text) : undefined;
  if (!time) return undefined;
  const hour = String(half ? time.hour % 12 || 12 : time.hour).padStart(hours?.length ?? 0, "0");
  const ending = time.hour < 12 ? "am" : "pm";
  const suffix = half ? gap + (half === half.toLowerCase() ? ending : ending.toUpperCase()) : "";
  return `${hour}:${String(time.minute).padStart(2, "0")}${seconds ? ":00" : ""}${suffix}`;
}

/** A time of day as people write it: `14:30`, `2:30 pm`, `2pm`, `14.30`, `14h30`, `noon`. A bare number is not one. */
export function parseTime(text: string): TimeOfDay | undefined {
  const tidy = text.normalize("NFKC").toLowerCase().replace("’", "'").replace(/\s+/g, " ").trim().replace(/^at /, "");
  const named = NAMED_HOURS.get(tidy);
  if (named !== undefined) return { hour: named, minute: 0 };
  const [, hours, separator, minutes = "0", half, unit] = CLOCK.exec(tidy) ?? [];
  if (!separator && !half && !unit) return undefined;
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || hour > 23) return undefined;
  if (!half) return { hour, minute };
  if (half === "a") return hour > 12 ? undefined : { hour: hour % 12, minute };
  return hour === 0 ? undefined : { hour: (hour % 12) + 12, minute };
}
