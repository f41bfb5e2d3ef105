import { fold } from "../fold.js";
import { table } from "../lexicon/lists.js";
import { singularOf } from "../tokenize.js";

/** What a unit measures, and how many of that measure's base unit it holds. */
export type Unit = [measure: string, factor: number];

/** Durations are in minutes. */
export const DAY = 24 * 60;
const YEAR = 365 * DAY;
const INCH = 25.4;
const POUND = 453.59237;

const powers = (measure: string, base: number, names: string[]): [string, Unit][] =>
  names.map((name, power) => [name, [measure, base ** power]]);

const UNITS = table<Unit>([
  ["ms, millisecond", ["duration", 1 / 60_000]],
  ["s, sec, second", ["duration", 1 / 60]],
  ["min, minute", ["duration", 1]],
  ["h, hr, hrs, hour", ["duration", 60]],
  ["d, day, night", ["duration", DAY]],
  ["w, wk, wks, week", ["duration", 7 * DAY]],
  ["mo, mos, month", ["duration", YEAR / 12]],
  ["y, yr, yrs, year", ["duration", YEAR]],
  ...powers("mass", 1000, ["mg, milligram", "g, gram", "kg, kgs, kilo, kilogram", "t, tonne"]),
  ["oz, ounce", ["mass", (POUND * 1000) / 16]],
  ["lb, lbs", ["mass", POUND * 1000]],
  ...powers("length", 1000, ["mm, millimetre, millimeter", "m, metre, meter", "km, kilometre, kilometer"]),
  ["cm, centimetre, centimeter", ["length", 10]],
  ["in, inch", ["length", INCH]],
  ["ft, foot, feet", ["length", 12 * INCH]],
  ["yd, yard", ["length", 36 * INCH]],
  ["mi, mile", ["length", 63_360 * INCH]],
  ...powers("volume", 1000, ["ml, millilitre, milliliter", "l, litre, liter"]),
  ["cl", ["volume", 10]],
  ...powers("size", 1000, ["byte", "kb, kilobyte", "mb, megabyte", "gb, gigabyte", "tb, terabyte", "pb"]),
  ...powers("size", 1024, ["", "kib", "mib", "gib", "tib", "pib"]),
  ...powers("bandwidth", 1000, ["bps", "kbps, kbit", "mbps, mbit", "gbps, gbit"]),
  ...powers("frequency", 1000, ["hz", "khz", "mhz", "ghz"]),
  ...powers("power", 1000, ["watt", "kw"]),
  ...powers("energy", 1000, ["wh", "kwh", "mwh"]),
]);
/** A lone capital is otherwise a scale, as in 5M, or part of a name, as in 12D. */
const CAPITALS: Record<string, string> = { B: "byte", L: "litre", W: "watt" };

/** `m` is the metre unless it is known to stand for `minutes`. */
export function unitNamed(name: string, minutes = false): Unit | undefined {
  if (/^[A-Z]$/.test(name)) return UNITS.get(CAPITALS[name] ?? "");
  return UNITS.get(name === "m" && minutes ? "min" : singularOf(fold(name)));
}
