export interface EmbedOptions {
  /** These texts are a catalogue, not anyone's page or request, so their vectors may be kept on disk. */
  keep?: boolean;
}

/** Turns texts into vectors that lie close together when the texts mean much the same. */
export interface Embedder {
  /** Names its model, so that what was fitted to one model's vectors is not applied to another's. */
  readonly id?: string;
  /** One unit vector a text, or undefined when no model can be had. Rejects only when `signal` aborts. */
  embed(texts: string[], signal?: AbortSignal, options?: EmbedOptions): Promise<Float32Array[] | undefined>;
  close?(): Promise<void>;
}

/** The cosine of two unit vectors. */
export function similarity(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(similarity(vector, vector)) || 1;
  return vector.map((value) => value / length);
}
