import type { CacheKey } from "../../memory/index.js";
import type { StepCache } from "../context.js";

/** Something that a step found, and how to note it in site memory, under its own key or another. */
export interface Finding {
  key: CacheKey;
  noteAs(key: CacheKey, partial?: boolean): void;
}

/** The cache, with what is recorded in it added to `findings` instead. */
export function holdingBack(cache: StepCache, findings: Finding[]): StepCache {
  const hold = (key: CacheKey, noteAs: Finding["noteAs"]): void => void findings.push({ key, noteAs });
  return {
    has: (...asked) => cache.has(...asked),
    lookup: (...asked) => cache.lookup(...asked),
    lookupReading: (...asked) => cache.lookupReading(...asked),
    lookupCollection: (...asked) => cache.lookupCollection(...asked),
    reject: (key) => cache.reject(key),
    record: (own, found, values) =>
      hold(own, (key, partial = found.partial) => cache.record(key, { ...found, partial }, values)),
    recordReading: (own, found, values) => hold(own, (key) => cache.recordReading(key, found, values)),
    recordCollection: (own, found, values) => hold(own, (key) => cache.recordCollection(key, found, values)),
  };
}
