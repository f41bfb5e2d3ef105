import { truncate } from "../../util/index.js";

// An approval is stored, and sent whole to every door, so it has a size. Where that cuts, the text says so.

const LONGEST_VALUE = 100_000;
const ALL_VALUES = 1_000_000;
/** What is left to each value once they have used up their room. */
const SHORTEST_CUT = 200;
const MOST_FIELDS = 1000;

/** Gives a function that cuts the values of one approval, which must already be masked. */
export function valueCutter(): (text: string) => string {
  let room = ALL_VALUES;
  return (text) => {
    const length = Math.max(SHORTEST_CUT, Math.min(LONGEST_VALUE, room));
    room -= Math.min(length, text.length);
    if (text.length <= length) return text;
    return `${truncate(text, length + 1)} [cut after ${length.toLocaleString("en")} characters; the rest is sent too]`;
  };
}

export function firstFields(fields: [name: string, value: string][]): [name: string, value: string][] {
  const left = fields.length - MOST_FIELDS;
  return left > 0 ? [...fields.slice(0, MOST_FIELDS), ["…", `[cut: ${left} more fields are sent too]`]] : fields;
}
