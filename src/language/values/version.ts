/** Its numbers, and any pre-release tag. A name may stand before it, and a remark after it. */
const VERSION =
  /^(?:\p{L}[\p{L} ]*[ :-] ?)?v?\.? ?(\d+(?:\.\d+)*)(?:[-. ]?((?:alpha|beta|rc|pre|preview|dev|next|canary|snapshot)[\w.]*))?(?:\+[\w.]+)?(?: \(.*\)| \p{L}+)?$/iu;
const NAMES_VERSION = /(?<![a-z])(version|ver|release|firmware|revision|semver|tag)s?(?![a-z])/i;
const MARKED = /(?<!\p{L})v\.? ?\d|\d\.\d+[-. ]?(alpha|beta|rc)|\d\.\d+\.\d/iu;
/** 1.280.000, 14.3.2027 and 14.03.27 have two dots as well. */
const OTHER_DOTS = /\b\d{1,3}(\.\d{3}){2,}\b|\b\d\d?\.\d\d?\.\d{4}\b|\b\d\d\.\d\d\.\d\d\b|\b\d{4}\.\d\d\.\d\d\b/;

/** By how one of them is written, or by what they are called. Otherwise 1.10 is a decimal. */
export function areVersions(texts: string[], about: string): boolean {
  if (!texts.every((text) => VERSION.test(text.trim())) || /date/i.test(about.replace(/update/gi, ""))) return false;
  const isMarked = (text: string): boolean => (MARKED.test(text) && !OTHER_DOTS.test(text)) || NAMES_VERSION.test(text);
  return NAMES_VERSION.test(about.replace(/(?<=[a-z])(?=[A-Z])/g, " ")) || texts.some(isMarked);
}

/** By the precedence of Semantic Versioning 2.0.0, section 11, with a missing number taken as 0. */
function compareVersions(one: string, other: string): number {
  const [[first, firstTag], [second, secondTag]] = [partsOf(one), partsOf(other)];
  for (let at = 0; at < Math.max(first.length, second.length); at++) {
    const difference = (first[at] ?? 0) - (second[at] ?? 0);
    if (difference !== 0) return difference;
  }
  if (!firstTag || !secondTag) return Number(!firstTag) - Number(!secondTag);
  return firstTag.localeCompare(secondTag, "en", { numeric: true, sensitivity: "base", ignorePunctuation: true });
}

function partsOf(text: string): [numbers: number[], tag: string | undefined] {
  const [, numbers = "", tag] = VERSION.exec(text.trim()) ?? [];
  return [numbers.split(".").map(Number), tag];
}

/** Each version's place in the order of them all. Equal versions share one. */
export function rankVersions(texts: string[]): Map<string, number> {
  const ranks = new Map<string, number>();
  let rank = 0;
  texts.toSorted(compareVersions).forEach((text, at, sorted) => {
    if (compareVersions(text, sorted[at - 1] ?? text) !== 0) rank++;
    ranks.set(text, rank);
  });
  return ranks;
}

/** The name before a version: "Chrome" in "Chrome 120.0.1". */
export const productOf = (text: string): string => text.replace(/v?\.? ?\d.*/is, "").replace(NAMES_VERSION, "");
