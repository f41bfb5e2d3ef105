import { join } from "node:path";
import envPaths from "env-paths";
import type { Embedder } from "../../rank/index.js";
import type { Settings } from "../../settings/index.js";
import { createHttp, SurefootError } from "../../util/index.js";
import { cachedEmbedder, type EmbeddingModel } from "./cached.js";
import { localModel } from "./local-model.js";
import { LOCAL_MODEL } from "./model-files.js";
import { remoteModel } from "./remote-model.js";

const HUB = "https://huggingface.co";
const STALL_SECONDS = 10;
const DOWNLOADING = `Downloading the embedding model, once (${Math.round(LOCAL_MODEL.bytes / 1e6)} MB)`;
const BAR_WIDTH = 20;
/** How many notices stand in for a bar that cannot be redrawn. */
const NOTICED_PARTS = 3;

export interface Notices {
  onNotice(text: string): void;
  /** Slow work and the share of it that is done, for a bar drawn in place. Without it, a download sends notices. */
  onProgress?(work: string, share: number): void;
}

/** Undefined when `embeddings` is off. Nothing is fetched or loaded until the first text that is not cached. */
export function createEmbedder(settings: Settings, notices: Notices): Embedder | undefined {
  if (settings.embeddings.toLowerCase() === "off") return undefined;
  const cache = settings.env.SUREFOOT_CACHE_DIR || envPaths("surefoot", { suffix: "" }).cache;
  return cachedEmbedder(modelFor(settings, cache, notices), {
    folder: join(cache, "vectors"),
    onUnavailable: (reason) => notices.onNotice(`No embedding model (${reason}). Matching by words alone.`),
    onProgress: (done, total) => notices.onProgress?.("Indexing the catalogue, once", done / total),
  });
}

function modelFor(settings: Settings, cache: string, notices: Notices): EmbeddingModel {
  const { embeddings: model, embeddings_base_url: baseUrl, env } = settings;
  const http = createHttp(env);
  if (model.toLowerCase() === "local") {
    return localModel({
      folder: join(cache, "models", LOCAL_MODEL.repo),
      hubUrl: (env.HF_ENDPOINT || HUB).replace(/\/+$/, ""),
      http,
      stallMs: 1000 * (Number(env.SUREFOOT_DOWNLOAD_STALL_SECONDS) || STALL_SECONDS),
      onProgress: downloadProgress(notices),
    });
  }
  if (baseUrl) return remoteModel({ baseUrl, model, key: settings.embeddings_api_key, http });
  throw new SurefootError(
    "invalid_setting",
    `The setting embeddings names the model ${JSON.stringify(model)}, but no server for it.`,
    "Set embeddings_base_url, or set embeddings to local or off.",
  );
}

function downloadProgress({ onNotice, onProgress }: Notices): (share: number) => void {
  if (onProgress) return (share) => onProgress(DOWNLOADING, share);
  let noticed = -1;
  return (share) => {
    const part = Math.floor(share * NOTICED_PARTS);
    if (part > noticed) onNotice(progressLine(DOWNLOADING, share));
    noticed = part;
  };
}

export function progressLine(work: string, share: number): string {
  return `${work} [${"#".repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, "-")}] ${Math.floor(share * 100)}%`;
}
