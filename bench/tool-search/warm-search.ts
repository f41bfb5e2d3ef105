import { type Embedder, Ranker } from "../../src/rank/index.js";
import type { Suite } from "./data.js";

const ENTRIES = 10_000;
const WARM_UPS = 10;

/**
 * Times searches of 10,000 entries: numbered copies of a catalogue, which share their originals' vectors so that
 * nothing long need be embedded first. Every request is new to the model, so embedding it is part of the time.
 */
export async function warmSearch({ entries, rows }: Suite, model: Embedder) {
  const copies = Array.from({ length: ENTRIES }, (_, at) => {
    const entry = entries[at % entries.length];
    return { ...entry, key: `${Math.floor(at / entries.length)}_${entry.key}` };
  });
  const embedder: Embedder = {
    id: model.id,
    async embed(texts, signal, options) {
      const originals = options?.keep ? texts.map((text) => text.replace(/^\d+ /, "")) : texts;
      return (await model.embed(originals, signal, options))?.map((vector) => vector.slice());
    },
  };
  const time = async (ranker: Ranker) => {
    const times = [];
    for (const { request } of rows) {
      const started = performance.now();
      await ranker.search(request);
      times.push(performance.now() - started);
    }
    const sorted = times.slice(WARM_UPS).sort((a, b) => a - b);
    const at = (share: number) => Number(sorted[Math.floor(sorted.length * share)].toFixed(1));
    return { entries: ENTRIES, "median ms": at(0.5), "95th percentile ms": at(0.95) };
  };
  return {
    BM25: await time(new Ranker(copies, { mode: "bm25" })),
    Keyless: await time(new Ranker(copies, { embedder })),
  };
}
