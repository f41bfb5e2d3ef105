import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { replaceFile } from "../../util/index.js";

const VERSION = 1;
/** Room for the largest catalogue that is embedded, with the words of its names. The oldest go first. */
const MAX_VECTORS = 80_000;

const digest = (text: string): string => createHash("sha256").update(text).digest("base64url").slice(0, 22);

/** Catalogue vectors kept between runs, under digests of their texts. */
export interface VectorFile {
  get(text: string): Float32Array | undefined;
  set(text: string, vector: Float32Array): void;
  save(): void;
}

/** It is only a cache: a file that cannot be read counts as empty, and one that cannot be written is left. */
export async function openVectorFile(folder: string, modelId: string): Promise<VectorFile> {
  const path = join(folder, `${digest(modelId)}.v${VERSION}`);
  const vectors = await readFile(path)
    .then((bytes) => new Map<string, Float32Array>(deserialize(bytes)))
    .catch(() => new Map<string, Float32Array>());
  let changed = false;
  return {
    get: (text) => vectors.get(digest(text)),
    set(text, vector): void {
      vectors.set(digest(text), vector);
      changed = true;
    },
    save(): void {
      if (!changed) return;
      changed = false;
      try {
        replaceFile(path, serialize([...vectors].slice(-MAX_VECTORS)));
      } catch {}
    },
  };
}
