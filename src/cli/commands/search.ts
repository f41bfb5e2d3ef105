import type { Entry, Hit, Ranking } from "../../rank/index.js";
import { askCatalogue, type CatalogueOptions } from "../catalogue/index.js";
import { dim, out } from "../terminal/index.js";
import { clip } from "../terminal/text.js";

const SUMMARY_LENGTH = 70;

export default function search(request: string | undefined, options: CatalogueOptions): Promise<void> {
  return askCatalogue(request, options, { ask: (ranker, text) => ranker.search(text), show });
}

function show({ hits, bm25, ranker, ms, inputTokens }: Ranking, entries: Entry[]): void {
  const summaryOf = ({ key }: Hit): string => entries.find((entry) => entry.key === key)?.summary ?? "";
  out.table(
    [],
    hits.map((hit) => [hit.probability.toFixed(2), hit.key, dim(clip(summaryOf(hit), SUMMARY_LENGTH))]),
  );
  if (hits.length === 0) out.line("Nothing in the catalogue fits.");
  if (bm25) out.line(dim(`BM25 would give: ${bm25.map(({ key }) => key).join(", ") || "nothing"}`));
  out.line(dim(`${ranker}, ${ms} ms${inputTokens > 0 ? `, ${inputTokens} tokens` : ""}`));
}
