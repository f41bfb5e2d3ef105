/** Characters that a reader cannot see, or that reorder what stands beside them. */
const UNSEEN = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

/** One line of JSON that parses to the same value. No text in it can leave its quotes, or hide anything. */
export function visibleJson(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNSEEN, (found) => found.split("").map(escaped).join(""));
}
