import { type Entry, Ranker } from "../rank/index.js";
import type { Settings } from "../settings/index.js";
import { createEmbedder, type Notices } from "./embed/index.js";
import { SystemOneClient } from "./system-one/client.js";
import { systemOneEvaluator } from "./system-one/evaluator.js";
import { routeFor } from "./system-one/routes.js";

/** Rankers that share one connection and one embedding model. */
export interface Rankers {
  /** Keep it for as long as the entries stay the same: it holds their indexes. */
  over(entries: readonly Entry[]): Ranker;
  close(): Promise<void>;
}

/** Rankers as the settings describe them. With `ranker: bm25` there is no model and no network. */
export function createRankers(settings: Settings, notices: Notices): Rankers {
  const mode = settings.ranker === "bm25" || settings.ranker === "compare" ? settings.ranker : "decide";
  const route = mode === "bm25" ? undefined : routeFor(settings);
  const embedder = mode === "bm25" ? undefined : createEmbedder(settings, notices);
  const client = route && new SystemOneClient(route, settings.env);
  return {
    over: (entries) =>
      new Ranker(entries, {
        evaluator: client && systemOneEvaluator(client),
        embedder,
        mode,
        strategy: settings.strategy,
        retrievalK: settings.retrieval_k,
        maxFamilies: settings.max_families,
        minProbability: settings.min_probability,
        topK: settings.top_k,
      }),
    async close(): Promise<void> {
      await Promise.all([client?.close(), embedder?.close?.()]);
    },
  };
}
