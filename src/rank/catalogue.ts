import { splitIdentifier } from "../language/index.js";
import { WordIndex } from "./bm25.js";
import { type Embedder, packed } from "./embedder.js";
import { checkEntries, type Entry } from "./entry.js";
import { TALK } from "./keyless/talk.js";
import { indexWords } from "./words.js";

export interface Vectors {
  /** Of each entry's name with its summary, packed in catalogue order. */
  whole: Float32Array;
  /** Of each word in any entry's name. */
  word: Map<string, Float32Array>;
  /** Of the examples of plain conversation. */
  talk: Float32Array[];
}

/** A larger catalogue would take too long to embed, and is searched by words alone. */
const MOST_EMBEDDED = 25_000;

const nameOf = ({ key }: Entry): string => splitIdentifier(key).toLowerCase();

/** Entries with their indexes. Each index is built when it is first needed. */
export class Catalogue {
  readonly entries: Entry[];
  readonly embedder: Embedder | undefined;
  readonly families: string[];
  readonly #places: Map<Entry, number>;
  #words: WordIndex | undefined;
  #vectors: Promise<Vectors | undefined> | undefined;

  constructor(entries: readonly Entry[], embedder?: Embedder) {
    checkEntries(entries);
    this.entries = [...entries];
    this.embedder = entries.length <= MOST_EMBEDDED ? embedder : undefined;
    this.families = [...new Set(entries.flatMap(({ family }) => family || []))];
    this.#places = new Map(entries.map((entry, place) => [entry, place]));
  }

  get words(): WordIndex {
    this.#words ??= new WordIndex(this.entries);
    return this.#words;
  }

  placeOf(entry: Entry): number {
    return this.#places.get(entry) as number;
  }

  /** Tied to no search's deadline, so that work done for one that gave up still serves the next. */
  vectors(): Promise<Vectors | undefined> {
    this.#vectors ??= this.#embed().then((vectors) => {
      if (!vectors) this.#vectors = undefined;
      return vectors;
    });
    return this.#vectors;
  }

  async #embed(): Promise<Vectors | undefined> {
    const { entries } = this;
    const nameWords = [...new Set(entries.flatMap(({ key }) => indexWords(key)))].filter((word) => !/\d/.test(word));
    const parts = [entries.map((entry) => `${nameOf(entry)}: ${entry.summary}`), nameWords, TALK];
    const vectors = await this.embedder?.embed(parts.flat(), undefined, { keep: true }).catch(() => undefined);
    if (!vectors) return undefined;
    const rest = [...vectors];
    const [whole = [], word = [], talk = []] = parts.map(({ length }) => rest.splice(0, length));
    return { whole: packed(whole), talk, word: new Map(word.map((vector, at) => [nameWords[at] as string, vector])) };
  }
}
