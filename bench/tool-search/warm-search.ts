import { type Embedder, Ranker } from "../../src/rank/index.js";
import type { Suite } from "./data.js";

const ENTRIES = 10_000;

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
    // WebAssembly is compiled to fast code only once it has run for a while.
    for (const { request } of rows) await ranker.search(request.split(" ").reverse().join(" "));
    const timed: { wall: number; cpu: number }[] = [];
    for (const { request } of rows) {
      const [started, cpu] = [performance.now(), process.cpuUsage()];
      await ranker.search(request);
      const { user, system } = process.cpuUsage(cpu);
      timed.push({ wall: performance.now() - started, cpu: (user + system) / 1000 });
    }
    const at = (share: number, clock: "wall" | "cpu") =>
      Number(
        timed
          .map((sample) => sample[clock])
          .sort((a, b) => a - b)
          [Math.floor(timed.length * share)].toFixed(1),
      );
    return {
      entries: ENTRIES,
      "median ms": at(0.5, "wall"),
      "95th percentile ms": at(0.95, "wall"),
      "median CPU ms": at(0.5, "cpu"),
    };
  };
  return {
    BM25: await time(new Ranker(copies, { mode: "bm25" })),
    Keyless: await time(new Ranker(copies, { embedder })),
  };
}
