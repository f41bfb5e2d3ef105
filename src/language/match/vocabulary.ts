import { splitIdentifier } from "../fold.js";
import { runsTogether, words } from "../tokenize.js";

/** A text's words between single spaces, from prose or from an identifier such as `deleteOrder`. "&" is "and". */
export function phraseOf(text: string): string {
  return words(splitIdentifier(text.replace(/\s[&+]\s|(?<=\p{L}{3})&(?=\p{L}{3})/gu, " and "))).join(" ");
}

/** A list of words and phrases, matched whole and without regard to case, accents or punctuation. */
export class Vocabulary {
  readonly #parts: (string | Vocabulary)[];
  #compiled: Record<"anywhere" | "atStart" | "atEnd", RegExp> | undefined;

  /** Each part is another vocabulary, or entries separated by commas. */
  constructor(...parts: (string | Vocabulary)[]) {
    this.#parts = parts;
  }

  get #entries(): string[] {
    return this.#parts.flatMap((part) => (typeof part === "string" ? part.split(",").map(phraseOf) : part.#entries));
  }

  /** Made on first use, since a quick command loads every list and asks none. */
  get #patterns(): Record<"anywhere" | "atStart" | "atEnd", RegExp> {
    if (this.#compiled) return this.#compiled;
    const choices = this.#entries
      .filter(Boolean)
      .toSorted((a, b) => b.length - a.length)
      .map((entry) => (runsTogether(entry) ? entry : `(?<![^ ])${entry}(?![^ ])`))
      .join("|");
    this.#compiled = {
      anywhere: new RegExp(choices, "g"),
      atStart: new RegExp(`^(?:${choices})`),
      atEnd: new RegExp(`(?:${choices})$`),
    };
    return this.#compiled;
  }

  find(text = ""): string | undefined {
    return phraseOf(text).match(this.#patterns.anywhere)?.[0];
  }

  has(text = ""): boolean {
    return this.find(text) !== undefined;
  }

  starts(text = ""): boolean {
    return this.#patterns.atStart.test(phraseOf(text));
  }

  ends(text = ""): boolean {
    return this.#patterns.atEnd.test(phraseOf(text));
  }

  /** The text with each entry taken out. */
  without(text = ""): string {
    return phraseOf(phraseOf(text).replace(this.#patterns.anywhere, " "));
  }

  /** The text is made of entries and nothing else. */
  covers(text = ""): boolean {
    return this.has(text) && this.without(text) === "";
  }
}
