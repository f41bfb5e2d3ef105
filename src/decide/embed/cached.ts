import QuickLRU from "quick-lru";
import type { Embedder } from "../../rank/index.js";
import { messageOf } from "../../util/index.js";
import { openVectorFile, type VectorFile } from "./vector-file.js";

const MAX_TEXT_LENGTH = 1000;
/** The cache holds up to twice this many. */
const MAX_IN_MEMORY = 10_000;
const SAVE_EVERY_MS = 15_000;
/** How long a model that failed is left alone, so that a server recovers and a task does not wait twice. */
const REST_MS = 600_000;

/** Something that makes vectors. It may throw: the embedder around it caches, and carries on without it. */
export interface EmbeddingModel {
  /** Vectors of two models never mix. */
  id: string;
  /** How many texts one call takes. */
  batch: number;
  vectors(texts: string[], signal: AbortSignal | undefined): Promise<Float32Array[]>;
  close(): Promise<void>;
}

interface Caching {
  /** Where catalogue vectors are kept. */
  folder: string;
  /** Called for the first failure only. */
  onUnavailable(reason: string): void;
  onProgress?(done: number, total: number): void;
}

/** Vectors can be turned back into much of their text, so those of pages and requests stay in memory. */
export function cachedEmbedder(model: EmbeddingModel, { folder, onUnavailable, onProgress }: Caching): Embedder {
  const recent = new QuickLRU<string, Float32Array>({ maxSize: MAX_IN_MEMORY });
  let file: Promise<VectorFile> | undefined;
  const closed = new AbortController();
  let failedAt: number | undefined;

  async function vectorsOf(texts: string[], signal?: AbortSignal, kept?: VectorFile): Promise<Float32Array[]> {
    const found = new Map(texts.map((text) => [text, (kept ?? recent).get(text)]));
    const missing = [...found.keys()].filter((text) => !found.get(text));
    let savedAt = Date.now();
    for (let start = 0; start < missing.length; start += model.batch) {
      signal?.throwIfAborted();
      closed.signal.throwIfAborted();
      const batch = missing.slice(start, start + model.batch);
      for (const [index, vector] of (await model.vectors(batch, signal)).entries()) {
        const text = batch[index] as string;
        found.set(text, vector);
        (kept ?? recent).set(text, vector);
      }
      if (kept) onProgress?.(start + batch.length, missing.length);
      if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
      kept?.save();
      savedAt = Date.now();
    }
    return texts.map((text) => found.get(text) as Float32Array);
  }

  return {
    id: model.id,
    async embed(texts, signal, options): Promise<Float32Array[] | undefined> {
      if (failedAt !== undefined && Date.now() - failedAt < REST_MS) return undefined;
      if (options?.keep) file ??= openVectorFile(folder, model.id);
      const kept = options?.keep ? await file : undefined;
      try {
        const short = texts.map((text) => text.slice(0, MAX_TEXT_LENGTH).trim());
        return await vectorsOf(short, signal, kept);
      } catch (error) {
        signal?.throwIfAborted();
        if (failedAt === undefined && !closed.signal.aborted) onUnavailable(messageOf(error));
        failedAt = Date.now();
        return undefined;
      } finally {
        kept?.save();
      }
    },
    close(): Promise<void> {
      closed.abort();
      return model.close();
    },
  };
}
