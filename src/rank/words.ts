import { stemmer } from "stemmer";

/** Words that say nothing of a subject. Negations and particles ("not", "out", "up") do, so they are absent. */
const STOP_WORDS = new Set(
  `a about also am an and any are as at be been being but by can could d did do does for from had has have he her here
  him his how i if in into is it its just ll m may me might my of on onto or our please re s shall she should so some
  such t than that the their them then there these they this those to us ve was we were what when where which while who
  whom whose why will with would you your`.split(/\s+/),
);

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|\p{N}+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`, "gu");
/** The joints of `sendEmail` and `HTTPServer`, but not the plural of `URLs`. */
const JOINTS = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}(?!s\b)\p{Ll})/gu;
/** The same rules for plain ASCII, where they run several times faster. */
const BEYOND_ASCII = /[^\t-~]/;
const ASCII_JOINTS = /([a-z](?=[A-Z])|[A-Z](?=[A-Z](?!s\b)[a-z]))/g;
const ASCII_RUNS = /[a-z]+|\d+/g;
const MOST_STEMS_KEPT = 50_000;
const stems = new Map<string, string>();
const HAN = /\p{sc=Han}/u;

/** An identifier as a phrase: `GMAIL_sendEmail` gives `GMAIL send Email`. */
export function splitIdentifier(name: string): string {
  return name
    .replace(JOINTS, " ")
    .replace(/[\s_./:-]+/g, " ")
    .trim();
}

/**
 * Every word of a text, in order, in lower case and without accents. Identifiers are split, and digits part from
 * letters. A script without spaces gives overlapping pairs of characters, which match wherever its words really end.
 */
export function words(text: string): string[] {
  if (!BEYOND_ASCII.test(text)) return text.replace(ASCII_JOINTS, "$1 ").toLowerCase().match(ASCII_RUNS) ?? [];
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .normalize("NFC");
  const runs = plain.replace(JOINTS, " ").toLowerCase().matchAll(RUNS);
  return [...runs].flatMap(([run, unspaced]) => (unspaced ? pairs(run) : run));
}

function pairs(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  const joined = characters.slice(1).map((character, index) => characters[index] + character);
  // One Han character is often a word of its own.
  return [...joined, ...characters.filter((character) => HAN.test(character))];
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** The stem of an English word in lower case. Any other word comes back as it is. */
export function stem(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  if (!/^[a-z]{3,30}$/.test(word)) return word;
  if (stems.size >= MOST_STEMS_KEPT) stems.clear();
  const stemmed = stemmer(word);
  stems.set(word, stemmed);
  return stemmed;
}

/** What a search matches on: the stems of a text's words, without stop words. */
export function terms(text: string): string[] {
  return words(text)
    .filter((word) => !isStopWord(word))
    .map(stem);
}
