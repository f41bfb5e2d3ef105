import { unescape as percentDecoded } from "node:querystring";
import { fold, hasPhrase, tokenize } from "../language/index.js";
import { GAP, isPlaceholder, outline, templateWords } from "./fingerprint.js";
import { LIMITS } from "./format.js";
import type { KnownValues } from "./memory.js";

/** A shorter value is looked for as a whole word only, or every label with an "a" in it would go. */
const FOUND_INSIDE_WORDS_FROM = 3;

function squeezed(text: string): string {
  return fold(percentDecoded(text)).replace(/[^\p{L}\p{N}]/gu, "");
}

/** Keeps every value that a run has known out of the text that it stores. */
export class Scrubber {
  readonly #values = new Set<string>();
  readonly #words = new Set<string>();
  /** Values without case, spacing or punctuation, by their first letters. */
  readonly #squeezed = new Map<string, Set<string>>();
  #holdsSecret: (text: string) => boolean = () => false;

  add(values: KnownValues): void {
    for (const value of Object.values(values)) {
      if (this.#values.has(value)) continue;
      this.#values.add(value);
      for (const { key } of tokenize(value)) this.#words.add(key);
      const tight = squeezed(value);
      const head = tight.slice(0, FOUND_INSIDE_WORDS_FROM);
      if (head.length === FOUND_INSIDE_WORDS_FROM)
        this.#squeezed.set(head, (this.#squeezed.get(head) ?? new Set()).add(tight));
    }
  }

  guard(holdsSecret: (text: string) => boolean): void {
    this.#holdsSecret = holdsSecret;
  }

  /** The template with a gap for each word of a value. Stored text is for people to read, so a gap costs no recall. */
  text(template: string): string {
    if (this.#holdsSecret(template)) return GAP;
    const words = templateWords(percentDecoded(template));
    // A value may be regrouped or run into its neighbours, so it is looked for in the letters of all the words at once.
    const letters = words.flatMap((word) =>
      (isPlaceholder(word.key) ? [" "] : squeezed(word.key).split("")).map((letter) => ({ letter, word })),
    );
    const found = this.#inside(letters.map(({ letter }) => letter).join(""));
    const touched = found.flatMap(({ at, value }) => letters.slice(at, at + value.length).map(({ word }) => word));
    const unsafe = new Set([...touched, ...words.filter(({ key }) => this.#words.has(key))]);
    const text = unsafe.size === 0 ? template : outline(words, (word) => !unsafe.has(word) && word.text);
    return text.length > LIMITS.textLength ? `${text.slice(0, LIMITS.textLength).toWellFormed()}${GAP}` : text;
  }

  /** Whether any of the templates holds a secret, or a value that `allowed` does not. */
  leaks(templates: string[], allowed: string): boolean {
    if (templates.some(this.#holdsSecret)) return true;
    const texts = templates.map(withoutNames);
    const permitted = withoutNames(allowed);
    const inside = texts.flatMap((text) => this.#inside(squeezed(text)));
    if (inside.some(({ value }) => !squeezed(permitted).includes(value))) return true;
    return [...this.#values].some(
      (value) => texts.some((text) => hasPhrase(text, value)) && !hasPhrase(permitted, value),
    );
  }

  #inside(tight: string): { at: number; value: string }[] {
    return tight.split("").flatMap((_, at) => {
      const starting = this.#squeezed.get(tight.slice(at, at + FOUND_INSIDE_WORDS_FROM)) ?? [];
      return [...starting].filter((value) => tight.startsWith(value, at)).map((value) => ({ at, value }));
    });
  }
}

function withoutNames(template: string): string {
  return template.replace(/\$\{[^{}]*\}/g, " ");
}
