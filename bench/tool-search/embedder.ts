import { Catalogue } from "../../src/rank/catalogue.js";
import type { Embedder } from "../../src/rank/index.js";
import { gistOf } from "../../src/rank/keyless/gist.js";
import type { Suite } from "./data.js";

/** These requests are public, so their vectors may stay on disk too, which makes a second run quick. */
export function keepingRequests(inner: Embedder | undefined) {
  const embed: Embedder["embed"] = async (texts, signal) => inner?.embed(texts, signal, { keep: true });
  return {
    id: inner?.id,
    embed,
    close: inner?.close,
    /** Embeds everything in one go, and so with few writes to the cache. False when there is no model. */
    async warm(suites: Suite[]) {
      const texts = suites.flatMap(({ rows }) => rows.flatMap(({ request }) => [request, gistOf(request)]));
      const collector = { embed: async (more: string[]) => void texts.push(...more) };
      for (const { entries } of suites) await new Catalogue(entries, collector).vectors();
      return (await embed(texts)) !== undefined;
    },
  };
}
