import { clip, oneLine } from "../util/index.js";

/** One thing that can be chosen: a tool, a skill, a saved task, an action on a page. */
export interface Entry {
  /** Unique in its catalogue. Its words count as the entry's name. */
  key: string;
  /** A sentence or two. */
  summary: string;
  /** The rest of what is known: searched by its words, and read only when a closer look is needed. */
  detail?: string;
  family?: string;
}

export const MAX_ENTRIES = 100_000;
const SUMMARY_LENGTH = { usual: 200, longest: 300 };

/** Throws a TypeError that names the first entry at fault. */
export function checkEntries(entries: readonly Entry[]): void {
  if (!Array.isArray(entries)) throw new TypeError("A catalogue must be an array of entries.");
  if (entries.length > MAX_ENTRIES) throw new TypeError(`A catalogue can hold at most ${MAX_ENTRIES} entries.`);
  const keys = new Set<string>();
  for (const [index, entry] of entries.entries()) {
    const fault = faultOf(entry ?? {}, keys);
    if (fault) throw new TypeError(`Entry ${index + 1} ${fault}.`);
    keys.add(entry.key);
  }
}

function faultOf({ key, summary, detail, family }: Partial<Entry>, keys: Set<string>): string | undefined {
  if (typeof key !== "string" || key.trim() === "") return "has no key";
  if (keys.has(key)) return `repeats the key ${JSON.stringify(key)}`;
  if (typeof summary !== "string") return "has no summary";
  if (typeof (detail ?? "") !== "string" || typeof (family ?? "") !== "string")
    return "has a detail or family that is not text";
  return undefined;
}

/** An entry from a description of any length: its opening sentences are the summary, and the rest is detail. */
export function entryFrom(described: { name: string; description: string; more?: string; family?: string }): Entry {
  const { name: key, description, more, family } = described;
  const text = oneLine(description);
  const ends = [...text.slice(0, SUMMARY_LENGTH.longest + 2).matchAll(/(?<!\b(?:e\.g|i\.e))[.!?;](?= )|[。！？]/g)]
    .map(({ index }) => index + 1)
    .concat(text.length);
  const end = ends.findLast((at) => at <= SUMMARY_LENGTH.usual) ?? (ends[0] as number);
  const summary = clip(text.slice(0, end), SUMMARY_LENGTH.longest);
  const rest = text.slice(end > SUMMARY_LENGTH.longest ? summary.length - 1 : end);
  const detail = oneLine(`${rest} ${more ?? ""}`);
  return { key, summary, ...(detail && { detail }), ...(family && { family }) };
}
