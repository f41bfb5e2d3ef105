import { memoize } from "../../util/index.js";
import { fold } from "../fold.js";

export const LANGUAGES = ["en", "de", "fr", "es", "pt", "nl", "it", "sv", "da", "pl", "tr", "ru", "uk"];

/** The month, from 1, that a word names or uniquely begins, in the first language that has one. */
export function monthOf(word: string): number | undefined {
  const start = fold(word);
  for (const language of LANGUAGES) {
    const months = namesIn(language).flatMap((names, index) =>
      names.some((name) => name.startsWith(start)) ? [index + 1] : [],
    );
    if (months.length === 1) return months[0];
  }
  return undefined;
}

/** Each month's long and short name, in the form that it takes inside a date. */
const namesIn: (language: string) => string[][] = memoize((language) => {
  const formats = (["long", "short"] as const).map(
    (month) => new Intl.DateTimeFormat(language, { day: "numeric", month }),
  );
  return Array.from({ length: 12 }, (_, month) =>
    formats.map((format) =>
      fold(format.formatToParts(new Date(2000, month, 15)).find(({ type }) => type === "month")?.value ?? ""),
    ),
  );
});
