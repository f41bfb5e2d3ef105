import { splitIdentifier } from "../fold.js";
import { runsTogether, words } from "../tokenize.js";

/** A text's words between single spaces, from prose or from an identifier such as `deleteOrder`. "&" is "and". */
export function phraseOf(text: string): string {
  return words(splitIdentifier(text.replace(/\s[&+]\s|(?<=\p{L}{3})&(?=\p{L}{3})/gu, " and "))).join(" ");
}

/** A list of words and phrases, matched whole and without regard to case, accents or punctuation. */
export class Vocabulary {
  readonly #entries: string[];
  readonly #anywhere: RegExp;
  readonly #atStart: RegExp;
  readonly #atEnd: RegExp;

  /** Each part is another vocabulary, or entries separated by commas. */
  constructor(...parts: (string | Vocabulary)[]) {
    this.#entries = parts.flatMap((part) => (typeof part === "string" ? part.split(",").map(phraseOf) : part.#entries));
    const choices = this.#entries
      .filter(Boolean)
      .toSorted((a, b) => b.length - a.length)
      .map((entry) => (runsTogether(entry) ? entry : `(?<![^ ])${entry}(?![^ ])`))
      .join("|");
    this.#anywhere = new RegExp(choices, "g");
    this.#atStart = new RegExp(`^(?:${choices})`);
    this.#atEnd = new RegExp(`(?:${choices})$`);
  }

  find(text = ""): string | undefined {
    return phraseOf(text).match(this.#anywhere)?.[0];
  }

  has(text = ""): boolean {
    return this.find(text) !== undefined;
  }

  starts(text = ""): boolean {
    return this.#atStart.test(phraseOf(text));
  }

  ends(text = ""): boolean {
    return this.#atEnd.test(phraseOf(text));
  }

  /** The text with each entry taken out. */
  without(text = ""): string {
    return phraseOf(phraseOf(text).replace(this.#anywhere, " "));
  }

  /** The text is made of entries and nothing else. */
  covers(text = ""): boolean {
    return this.has(text) && this.without(text) === "";
  }
}
