import { messageOf } from "../util/index.js";
import type { Log } from "./log.js";

const PRUNE_EVERY_MS = 3_600_000;

/** Prunes now and every hour, one pass at a time. Gives a function that stops it, and waits for a pass under way. */
export function keepPruning(prune: () => Promise<void>, log: Log): () => Promise<void> {
  const pass = (): Promise<void> => prune().catch((error) => log("error", "prune_failed", { why: messageOf(error) }));
  let pruning = pass();
  const timer = setInterval(() => {
    pruning = pruning.then(pass);
  }, PRUNE_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return pruning;
  };
}
