/** Something that makes vectors. It may throw: the embedder around it caches, and carries on without it. */
export interface EmbeddingModel {
  /** Vectors of two models never mix. */
  id: string;
  /** How many texts one call takes. */
  batch: number;
  vectors(texts: string[], signal: AbortSignal | undefined): Promise<Float32Array[]>;
  close(): Promise<void>;
}
