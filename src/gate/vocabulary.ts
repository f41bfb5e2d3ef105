/** Scripts whose words are not set apart by spaces, or that take their endings without one. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;

/** Lower-case words between single spaces, from prose or from an identifier such as `deleteOrder`. */
export function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]|\p{Cf}/gu, "")
    .normalize("NFC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

export function wordsOf(text: string): string[] {
  return plain(text).split(" ").filter(Boolean);
}

/** A list of words and phrases, matched whole and without regard to case, accents or punctuation. */
export class Vocabulary {
  readonly #entries: string[];
  readonly #anywhere: RegExp;
  readonly #atStart: RegExp;
  readonly #atEnd: RegExp;

  /** Each part is another vocabulary, or entries separated by commas. */
  constructor(...parts: (string | Vocabulary)[]) {
    this.#entries = parts.flatMap((part) => (typeof part === "string" ? part.split(",").map(plain) : part.#entries));
    const choices = this.#entries
      .filter(Boolean)
      .toSorted((a, b) => b.length - a.length)
      .map((entry) => (UNSPACED.test(entry) ? entry : `(?<![^ ])${entry}(?![^ ])`))
      .join("|");
    this.#anywhere = new RegExp(choices, "g");
    this.#atStart = new RegExp(`^(?:${choices})`);
    this.#atEnd = new RegExp(`(?:${choices})$`);
  }

  find(text = ""): string | undefined {
    return plain(text).match(this.#anywhere)?.[0];
  }

  has(text = ""): boolean {
    return this.find(text) !== undefined;
  }

  starts(text = ""): boolean {
    return this.#atStart.test(plain(text));
  }

  ends(text = ""): boolean {
    return this.#atEnd.test(plain(text));
  }

  /** The text with every entry taken out. */
  without(text = ""): string {
    return plain(plain(text).replace(this.#anywhere, " "));
  }

  /** The text is made of entries and nothing else. */
  covers(text = ""): boolean {
    return this.has(text) && this.without(text) === "";
  }
}
