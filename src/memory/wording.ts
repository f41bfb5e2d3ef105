import { type Token, tokenize } from "../language/index.js";
import type { PageSnapshot } from "../page/index.js";
import { memoize } from "../util/index.js";
import {
  ACTIONS,
  FILLER,
  fingerprint,
  hasDigit,
  isPlaceholder,
  singular,
  templateWords,
  ValueFinder,
} from "./fingerprint.js";
import type { KnownValues } from "./memory.js";

/** The user's words for one target, with the values that they name, as a lens to read a page through. */
export class Wording {
  /** Every word of the step, in order. */
  readonly keys: string[];
  /** The words that mean something, in the singular. */
  readonly said: Set<string>;
  /** The verb that the step starts with. */
  readonly verb: string | undefined;
  /** The values and identifiers that the step names. A target is right only where each of them is seen. */
  readonly required: string[];
  readonly #named: ValueFinder;
  readonly #any: ValueFinder;
  readonly #valueWords: Set<string>;
  readonly #read = memoize((text) => this.#named.replace(tokenize(text)));
  readonly #shape = memoize((text) => {
    const keys = this.#any.replace(tokenize(text)).map(({ key }) => key);
    return keys.some(isPlaceholder) ? "$" : keys.filter((key) => !hasDigit(key)).join(" ");
  });

  constructor(template: string, values: KnownValues) {
    this.keys = templateWords(template).map(({ key }) => key);
    const meaningful = this.keys.filter((key) => !FILLER.has(key));
    this.said = new Set(meaningful.map(singular));
    this.verb = ACTIONS.has(meaningful[0] ?? "") ? meaningful[0] : undefined;
    this.required = [...this.said].filter((key) => isPlaceholder(key) || hasDigit(key));
    const known = Object.entries(values);
    // Only a value that the step names stands in for its name. Any other is there by chance: were "Open tickets" kept
    // as "${status} tickets", a later run would press "Closed tickets".
    this.#named = new ValueFinder(known.filter(([name]) => this.said.has(`\${${name}}`)));
    this.#any = new ValueFinder(known);
    this.#valueWords = new Set(known.flatMap(([, value]) => tokenize(value).map(({ key }) => key)));
  }

  /** A page's words, with the values that the step names as placeholders. */
  read(text = ""): Token[] {
    return this.#read(text);
  }

  says({ key }: Token): boolean {
    return this.said.has(singular(key));
  }

  /** Which of the step's words these texts hold. */
  foundIn(...texts: (string | undefined)[]): Set<string> {
    const found = new Set<string>();
    for (const text of texts) for (const word of this.read(text)) if (this.says(word)) found.add(singular(word.key));
    return found;
  }

  /** A heading's words without its numbers. One that holds a value is about a record, and all such count as one. */
  shapeOf(text = ""): string {
    return this.#shape(text);
  }

  /** An address's path without its ids and values. */
  pathShapeOf(url: string): string {
    const { pathname = "", hash = "" } = URL.canParse(url) ? new URL(url) : {};
    const route = /^#[/!]/.test(hash) ? hash.replace(/\?.*/, "") : "";
    return (pathname + route)
      .toLowerCase()
      .split("/")
      .filter(Boolean)
      .map((segment) => (this.#varies(segment) ? "*" : segment))
      .join("/");
  }

  pageOf(page: PageSnapshot): string {
    return fingerprint(this.pathShapeOf(page.url));
  }

  /** Finer than `pageOf`, for sites that serve many views from one path. */
  viewOf({ url, heading }: PageSnapshot): string {
    const query = [...new URL(url).searchParams].map(
      ([key, value]) => `${key}=${this.#varies(value.toLowerCase()) ? "*" : value}`,
    );
    return fingerprint(this.pathShapeOf(url), query.sort().join("&"), this.shapeOf(heading));
  }

  #varies(part: string): boolean {
    if (/[\d%]/.test(part) || this.#valueWords.has(part)) return true;
    return part.split(/[-_+: ]/).every((word) => this.#valueWords.has(word));
  }
}
