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

/** Vectors end to end in one array, which a search reads several times faster than as many small ones. */
export function packed(vectors: Float32Array[]): Float32Array {
  const width = vectors[0]?.length ?? 0;
  const all = new Float32Array(vectors.length * width);
  for (const [row, vector] of vectors.entries()) all.set(vector, row * width);
  return all;
}

/** The cosine of a vector with each of some packed ones. Four sums let the processor overlap the additions. */
export function similarities(vector: Float32Array, rows: Float32Array): Float32Array {
  const width = vector.length;
  const cosines = new Float32Array(rows.length / width);
  for (let row = 0, at = 0; row < cosines.length; row++) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let column = 0;
    for (; column + 3 < width; column += 4, at += 4) {
      a += (vector[column] as number) * (rows[at] as number);
      b += (vector[column + 1] as number) * (rows[at + 1] as number);
      c += (vector[column + 2] as number) * (rows[at + 2] as number);
      d += (vector[column + 3] as number) * (rows[at + 3] as number);
    }
    for (; column < width; column++, at++) a += (vector[column] as number) * (rows[at] as number);
    cosines[row] = a + b + c + d;
  }
  return cosines;
}
