import { createRankers, progressLine } from "../../decide/index.js";
import type { Account, Entry, Hit, Ranker, Ranking } from "../../rank/index.js";
import { loadSettings } from "../../settings/index.js";
import { SurefootError } from "../../util/index.js";
import { linesOf, textOf } from "../catalogue/files.js";
import { loadCatalogue } from "../catalogue/load.js";
import { notice } from "../report.js";
import type { CommonOptions } from "../setting-flags.js";
import { bold, clip, dim, err, out } from "../terminal/index.js";

interface CatalogueOptions extends CommonOptions {
  catalogue: string;
  queries?: string;
}

interface Asking<Result> {
  ask(ranker: Ranker, request: string): Promise<Result>;
  show(result: Result, entries: Entry[]): void;
}

const SUMMARY_LENGTH = 70;
/** Off a terminal, slow work is announced once it has taken this long. */
const ANNOUNCE_AFTER_MS = 2000;

/** Puts each request to the catalogue, and prints the results in order as they come. */
async function askCatalogue<Result extends Account>(
  request: string | undefined,
  options: CatalogueOptions,
  { ask, show }: Asking<Result>,
): Promise<void> {
  const requests = await requestsFrom(request, options.queries);
  const rankers = createRankers(loadSettings(options.settings), { onNotice: notice, onProgress: progressBar() });
  try {
    const entries = await loadCatalogue(options.catalogue, notice);
    const ranker = rankers.over(entries);
    for (const one of requests) {
      const result = await ask(ranker, one);
      if (options.json) {
        out.json(forJson(result));
        continue;
      }
      if (options.queries) out.line(bold(one));
      if (result.fallback) notice(`Ranked by words alone: ${result.fallback}.`);
      show(result, entries);
    }
  } finally {
    await rankers.close();
  }
}

async function requestsFrom(request: string | undefined, file: string | undefined): Promise<string[]> {
  const given = request?.trim() ? [request] : [];
  if (file !== undefined) return [...given, ...linesOf(await textOf(file)).map(({ text }) => text)];
  if (given.length > 0) return given;
  throw new SurefootError("usage", "There is no request.", 'Give one, such as "send an email", or --queries FILE.');
}

function forJson({ stages, inputTokens, costUsd, ...rest }: Account): object {
  const spent = (input_tokens: number, cost_usd: number): object => ({ input_tokens, cost_usd });
  return {
    ...rest,
    ...spent(inputTokens, costUsd),
    stages: stages.map(({ inputTokens, costUsd, ...stage }) => ({ ...stage, ...spent(inputTokens, costUsd) })),
  };
}

function progressBar(): (work: string, share: number) => void {
  let line = "";
  let running: { work: string; since: number; erase(): void } | undefined;
  return (work, share) => {
    line = progressLine(work, share);
    if (running?.work !== work) {
      running?.erase();
      running = { work, since: Date.now(), erase: err.live(() => [line]) };
    }
    if (!err.isTerminal && Date.now() - running.since > ANNOUNCE_AFTER_MS) {
      err.line(`${work}…`);
      running.since = Number.POSITIVE_INFINITY;
    }
    if (share === 1) running.erase();
  };
}

export function search(request: string | undefined, options: CatalogueOptions): Promise<void> {
  return askCatalogue(request, options, { ask: (ranker, text) => ranker.search(text), show: showHits });
}

function showHits({ hits, bm25, ranker, ms, inputTokens }: Ranking, entries: Entry[]): void {
  const summaryOf = ({ key }: Hit): string => entries.find((entry) => entry.key === key)?.summary ?? "";
  out.table(hits.map((hit) => [hit.probability.toFixed(2), hit.key, dim(clip(summaryOf(hit), SUMMARY_LENGTH))]));
  if (hits.length === 0) out.line("Nothing in the catalogue fits.");
  if (bm25) out.line(dim(`BM25 would give: ${bm25.map(({ key }) => key).join(", ") || "nothing"}`));
  out.line(dim(`${ranker}, ${ms} ms${inputTokens > 0 ? `, ${inputTokens} tokens` : ""}`));
}

export function suggest(request: string | undefined, options: CatalogueOptions): Promise<void> {
  return askCatalogue(request, options, {
    ask: (ranker, text) => ranker.suggest(text),
    show: ({ hint }) => out.line(hint),
  });
}
