import { fold } from "../fold.js";

/** What a text beside a list says of the list's length. */
export interface Tally {
  /** The very words, for a message. */
  text: string;
  /** "1-25 of 200", "Showing 10 of 43", "43 results", "Orders (43)" or "Page 1 of 4". */
  form: "range" | "share" | "total" | "title" | "pages";
  /** How many rows are on this page, where it says so. */
  shown?: number;
  /** The last row shown, or this page's number. */
  upTo: number;
  /** Rows, or pages. */
  total: number;
  /** "About 200", "200+" or "many" promises only that there is more. */
  rough: boolean;
  /** What it counts, where it says so. */
  noun: string;
  /** It begins with a word such as "Showing". */
  announced: boolean;
}

const COUNT = String.raw`(\d{1,3}(?:[.,' ]\d{3})+(?!\d)|\d+)`;
const START = String.raw`(?<![\d.,/:\p{Sc}-])`;
const OF = "(?:out of|of|von|de|sur|di|van|av|af|z|из)";
const TO = "(?:-|~|to|through|bis|a|al|au|tot|till|do|до|по)";
const PAGE = "(?:page|seite|pagina|side|sida|strona|страница)";
const SHOWING = String.raw`(?:show|display|view|load|zeig|angezeigt|affich|mostr|visualiz|exib|toon|visar|показ)\p{L}*`;
const TOTAL = String.raw`(?<about>about |around |over |more than |at least |~ ?)?(?:a total of |insgesamt |un total de )?(?:${COUNT}(?![.,:/]?\d| ?%)(?<plus>\+)?|many)`;
const NOUN = String.raw`(?<noun>(?: \p{L}+){0,3})`;

const patternOf = (source: string): RegExp => new RegExp(source, "u");
const RANGE = patternOf(String.raw`${START}${COUNT} ?${TO} ?${COUNT}(?: \p{L}+)?(?: \(?${OF} | ?/ ?)${TOTAL}${NOUN}`);
const PAGES = patternOf(String.raw`(?<!per |\/ ?)${PAGE}:? ${COUNT}(?: ${OF} | ?/ ?)${TOTAL}`);
const SHARE = patternOf(
  String.raw`(?:${SHOWING}:? (?:the )?(?:first |latest |top )?|^)${COUNT}(?: \p{L}+)? ${OF} ${TOTAL}${NOUN}`,
);
const ALONE = patternOf(String.raw`^(?:total:? |found )?${COUNT}(?<noun>(?: \p{L}+){1,3})\.?$`);
/** What else a table counts of its own. */
const OTHER_THINGS = /^\D*\d+ of \d+ (columns|fields|filters)$/;
const FRACTION = /^[‹<"←] ?(\d+) ?(?:\/|of) ?(\d+) ?[›>"→]$/;
const TITLED = patternOf(String.raw`^\D+\(${COUNT}\)$`);
const ANNOUNCED = patternOf(`${SHOWING}|shown`);

const countOf = (digits = ""): number => Number(digits.replace(/\D/g, ""));

export function parseTally(text: string): Tally | undefined {
  const plain = fold(text);
  if (OTHER_THINGS.test(plain)) return undefined;
  const announced = ANNOUNCED.test(plain);
  const tally = (form: Tally["form"], match: RegExpExecArray, upTo: number, total?: string): Tally => {
    const { about, plus, noun = "" } = match.groups ?? {};
    const rough = Boolean(about || plus || !total);
    return { text, form, upTo, total: total ? countOf(total) : upTo + 1, rough, noun: noun.trim(), announced };
  };
  const range = RANGE.exec(plain);
  if (range) {
    const [from, to] = [countOf(range[1]), countOf(range[2])];
    return from <= to ? { ...tally("range", range, to, range[4]), shown: to - from + Math.min(from, 1) } : undefined;
  }
  const pages = PAGES.exec(plain);
  if (pages) return tally("pages", pages, countOf(pages[1]), pages[3]);
  const share = SHARE.exec(plain);
  if (share) return { ...tally("share", share, countOf(share[1]), share[3]), shown: countOf(share[1]) };
  const fraction = FRACTION.exec(plain);
  if (fraction) return tally("pages", fraction, countOf(fraction[1]), fraction[2]);
  const titled = TITLED.exec(plain);
  if (titled) return tally("title", titled, 0, titled[1]);
  const alone = ALONE.exec(plain);
  return alone ? tally("total", alone, 0, alone[1]) : undefined;
}
