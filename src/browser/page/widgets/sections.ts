import { selfAndAncestors, tidy } from "../dom.js";

/** A date or a time that is drawn as a row of ARIA spinbuttons is one field, which reads and is set as a native one. */

type Unit = "year" | "month" | "day" | "hour" | "minute" | "second" | "half";
type Sections = Partial<Record<Unit, HTMLElement>>;

export const SECTION = "[role=spinbutton]:not(input)";
const LEVELS = 3;

const highest = (section: Element | undefined): number => Number(section?.getAttribute("aria-valuemax"));

/** By its range and its neighbours, which are the same in every language. */
function unitOf(section: Element, next: Element | undefined, found: Sections): Unit {
  const most = highest(section);
  if (most === 59) return found.minute ? "second" : "minute";
  if (highest(next) === 59) return "hour";
  if (most > 59) return "year";
  if (most > 24) return "day";
  return found.minute || !most ? "half" : "month";
}

/** Undefined unless the element holds just one date, one time, or one of each. */
export function sectionsIn(holder: Element): Sections | undefined {
  const all = [...holder.querySelectorAll<HTMLElement>(SECTION)];
  const found: Sections = {};
  for (const [at, section] of all.entries()) found[unitOf(section, all[at + 1], found)] = section;
  const isWhole = (found.year && found.month) || (found.hour && found.minute && !found.month && !found.day);
  return isWhole && Object.keys(found).length === all.length ? found : undefined;
}

/** The smallest element around all the sections of this one's field. */
export function holderOfSection(section: Element): Element | undefined {
  const around = [...selfAndAncestors(section)].slice(1, LEVELS + 1).filter(sectionsIn);
  const count = (holder: Element | undefined): number | undefined => holder?.querySelectorAll(SECTION).length;
  return around.find((holder) => count(holder) === count(around.at(-1)));
}

export function inputTypeOfSections({ year, day, hour }: Sections): string {
  if (!year) return "time";
  return hour ? "datetime-local" : day ? "date" : "month";
}

/** As a native input of its type would give it: empty while any section is. */
export function valueOfSections(sections: Sections): string {
  const digits = (unit: Unit): string => {
    const section = sections[unit];
    const shown = /\d+/.exec(section?.textContent ?? "")?.[0];
    const number = unit === "hour" ? shown : (section?.getAttribute("aria-valuenow") ?? shown);
    return String(Number(number)).padStart(2, "0");
  };
  const { year, day, hour, second, half } = sections;
  const isLate = /^p/i.test(tidy(half?.textContent)) || Number(half?.ariaValueNow) === 12;
  const hours = half ? String((Number(digits("hour")) % 12) + (isLate ? 12 : 0)).padStart(2, "0") : digits("hour");
  const date = year && `${digits("year")}-${digits("month")}${day ? `-${digits("day")}` : ""}`;
  const time =
    hour && `${hours}:${digits("minute")}${second && digits("second") !== "00" ? `:${digits("second")}` : ""}`;
  const value = [date, time].filter(Boolean).join("T");
  return value.includes("NaN") ? "" : value;
}

/** The keys for each section. The year and month go first, since they decide which days there are. */
export function keysForSections(sections: Sections, value: string): [HTMLElement, string][] {
  const numbers = value.match(/\d+/g) ?? [];
  const [year, month, day] = sections.year ? numbers.splice(0, 3) : [];
  const [hours, minute, second = "00"] = numbers;
  const hour = sections.half ? String(Number(hours) % 12 || 12).padStart(2, "0") : hours;
  const keys = { year, month, day, hour, minute, second, half: Number(hours) < 12 ? "a" : "p" };
  return Object.entries(keys).flatMap(([unit, text = ""]): [HTMLElement, string][] => {
    const section = sections[unit as Unit];
    return section ? [[section, value && text]] : [];
  });
}
