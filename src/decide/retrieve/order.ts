import { type Embedder, similarity, terms, WordIndex } from "../../rank/index.js";
import { clip } from "../../util/index.js";

/** Embedding takes time, so on a huge page only the likeliest names are embedded. */
const MOST_EMBEDDED = 120;
const EMBEDDED_LENGTH = 60;

/** Options in the order of their words' match with a request. Those that match nothing keep their order. */
export function byWords<T>(request: string, options: T[], textOf: (option: T) => string): T[] {
  const index = new WordIndex(options.map((option) => ({ key: "", summary: textOf(option) })));
  const scores = index.scores(new Set(terms(request)));
  return options
    .map((option, at) => ({ option, score: scores[at] ?? 0 }))
    .sort((a, b) => b.score - a.score)
    .map(({ option }) => option);
}

interface Shortlisting {
  size: number;
  embedder: Embedder | undefined;
  signal: AbortSignal;
}

/**
 * Reorders options, given best first by their words, so that the closest in meaning fill half of the shortlist.
 * The model stays unloaded when everything fits, or when the request spells out the first option's name.
 */
export async function withMeaning<T>(
  request: string,
  options: T[],
  nameOf: (option: T) => string,
  { size, embedder, signal }: Shortlisting,
): Promise<T[]> {
  if (!embedder || options.length <= size) return options;
  const asked = new Set(terms(request));
  const first = terms(nameOf(options[0] as T));
  if (first.length > 0 && first.every((term) => asked.has(term))) return options;

  const kept = Math.ceil(size / 2);
  // Of many controls with one name, such as a row's Edit, the best by words stands for them all.
  const byName = new Map<string, T>();
  for (const option of options.slice(kept)) {
    const name = clip(nameOf(option).replace(/\d+/g, ""), EMBEDDED_LENGTH);
    if (name && !byName.has(name) && byName.size < MOST_EMBEDDED) byName.set(name, option);
  }
  const [wanted, ...vectors] = (await embedder.embed([request, ...byName.keys()], signal)) ?? [];
  if (!wanted) return options;
  const closest = [...byName.values()]
    .map((option, at) => ({ option, score: similarity(wanted, vectors[at] as Float32Array) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, size - kept);
  return [...new Set([...options.slice(0, kept), ...closest.map(({ option }) => option), ...options])];
}
