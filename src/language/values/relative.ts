import { memoize } from "../../util/index.js";
import { fold } from "../fold.js";
import { NUMBER_WORDS } from "../lexicon/order.js";
import { LANGUAGES } from "./months.js";
import { DAY, unitNamed } from "./units.js";

/** How far from now a time is, in minutes, and whether it names no more than a day. */
export interface Offset {
  minutes: number;
  wholeDay: boolean;
}

const STEPS = ["second", "minute", "hour", "day", "week", "month", "year"] as const;
const JUST_NOW = /^(just now|right now|(a |a few |few )?(moments?|seconds) ago)$/;
const ROUGHLY = /^(?:(?:\p{L}+ed|last \p{L}+|due|expires|about|around|over|almost|less than):? )+/u;
const COUNT = String.raw`\d+|an?|${NUMBER_WORDS.join("|")}`;
const PART = new RegExp(String.raw`(\d+ ?|(?:${COUNT}) )([a-z]+)\.?,? ?(?:and )?`, "g");
/** Enough numbers to bring out each plural form. */
const SAMPLES = [-21, -5, -3, -2, -1, 0, 1, 2, 3, 5, 21];
const LONGEST = 50;

const shapeOf = (text: string): string => text.replace(/\d+/, "#");

/** Each way in which CLDR words a relative time, with the unit and how many of it one `#` stands for. */
const wordings: (language: string) => Map<string, [step: string, count: number]> = memoize((language) => {
  const known = new Map<string, [string, number]>();
  for (const [style, numeric] of [
    ["long", "auto"],
    ["long", "always"],
    ["short", "always"],
  ] as const) {
    const format = new Intl.RelativeTimeFormat(language, { style, numeric });
    for (const step of STEPS)
      for (const count of SAMPLES.filter((one) => one !== 0 || numeric === "auto")) {
        const text = fold(format.format(count, step));
        if (!/^[-+]/.test(text)) known.set(shapeOf(text), [step, /\d/.test(text) ? Math.sign(count) : count]);
      }
  }
  return known;
});

function offsetOf(parts: [name: string, count: number][]): Offset | undefined {
  const offset = { minutes: 0, wholeDay: true };
  for (const [name, count] of parts) {
    const [measure, factor = 0] = unitNamed(name, true) ?? [];
    if (measure !== "duration") return undefined;
    offset.minutes += count * factor;
    offset.wholeDay &&= factor >= DAY;
  }
  return offset;
}

/** "3 days ago", "2h 5m ago", "in a week", "yesterday", "vor 3 Tagen". */
export function parseRelative(written: string): Offset | undefined {
  if (written.length > LONGEST || !/\p{L}{2}/u.test(written)) return undefined;
  const text = fold(written).replace(ROUGHLY, "");
  if (JUST_NOW.test(text)) return { minutes: 0, wholeDay: false };
  const [, past, future] = /^(.+) ago$|^in (?:about )?(.+)$/.exec(text) ?? [];
  const length = past ?? future;
  if (length?.replace(PART, "") === "") {
    const countOf = (count: string): number =>
      /^an?$/.test(count) ? 1 : Math.max(NUMBER_WORDS.indexOf(count), +count || 0);
    const sign = past ? -1 : 1;
    const parts = [...length.matchAll(PART)];
    const offset = offsetOf(parts.map(([, count = "", name = ""]) => [name, sign * countOf(count.trim())]));
    if (offset) return offset;
  }
  for (const language of LANGUAGES) {
    const [step, count = 0] = wordings(language).get(shapeOf(text)) ?? [];
    if (step) return offsetOf([[step, count * Number(/\d+/.exec(text)?.[0] ?? 1)]]);
  }
  return undefined;
}
