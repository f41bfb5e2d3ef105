import { type Entry, Ranker } from "../rank/index.js";
import type { Settings } from "../settings/index.js";
import type { Decider } from "./decider.js";
import { createEmbedder, type Notices } from "./embed/index.js";
import { withFallback } from "./fallback.js";
import { createJevDecider } from "./jev/index.js";
import { createLocalDecider, localScorer } from "./local/index.js";
import { createRetriever } from "./retrieve/index.js";
import { SystemOneClient } from "./system-one/client.js";
import { systemOneEvaluator } from "./system-one/evaluator.js";
import { routeFor } from "./system-one/routes.js";

/** The configured model with the local decider behind it, or the local decider alone. */
export function createDecider(settings: Settings, notices: Notices): Decider {
  const route = routeFor(settings);
  const embedder = createEmbedder(settings, notices);
  const local = createLocalDecider({ embedder });
  const client = route && new SystemOneClient(route, settings.env);
  const close = async (): Promise<void> => {
    await Promise.all([local.close(), embedder?.close?.(), client?.close()]);
  };
  if (!client) return { ...local, close };
  const jev = createJevDecider({
    evaluator: systemOneEvaluator(client),
    retriever: createRetriever(localScorer, embedder, settings.retrieval_k),
    shortlistSize: settings.retrieval_k,
    maxFamilies: settings.max_families,
  });
  return { ...withFallback(jev, local, notices.onNotice), close };
}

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
