import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Http, isPassing, replaceFile } from "../../util/index.js";

/** Pinned by revision and digest: the deciders' weights were fitted to these very vectors. */
export const LOCAL_MODEL = {
  repo: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  bytes: 23_684_397,
  files: {
    "tokenizer_config.json": "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
};

export type ModelFiles = Record<keyof typeof LOCAL_MODEL.files, Buffer>;

export interface ModelSource {
  /** Where the files are kept. */
  folder: string;
  hubUrl: string;
  http: Http;
  /** A download that sends nothing for this long is given up. */
  stallMs: number;
  signal: AbortSignal;
  /** Called with the share of the download that has arrived, from 0 to 1. */
  onProgress(share: number): void;
}

const sha256 = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

/** The model's files from the cache, downloading any that is missing or damaged. */
export async function modelFiles(source: ModelSource): Promise<ModelFiles> {
  const files: Record<string, Buffer> = {};
  let arrived = 0;
  let downloaded = false;
  for (const [name, digest] of Object.entries(LOCAL_MODEL.files)) {
    const path = join(source.folder, name);
    let bytes: Buffer | undefined = existsSync(path) ? await readFile(path) : undefined;
    if (!bytes || sha256(bytes) !== digest) {
      downloaded = true;
      const before = arrived;
      bytes = await patiently(source, () => {
        arrived = before;
        return download(name, source, (count) => {
          arrived += count;
          source.onProgress(Math.min(0.99, arrived / LOCAL_MODEL.bytes));
        });
      });
      if (sha256(bytes) !== digest) throw new Error(`${name} arrived with the wrong checksum`);
      replaceFile(path, bytes);
    }
    files[name] = bytes;
  }
  if (downloaded) source.onProgress(1);
  return files as ModelFiles;
}

/** A connection that drops and a hub that is busy are tried again. With no network, nobody is kept waiting. */
async function patiently(source: ModelSource, attempt: () => Promise<Buffer>): Promise<Buffer> {
  const { default: pRetry } = await import("p-retry");
  const mayPass = ({ code, status = 0 }: { code?: string; status?: number }): boolean =>
    code === "ECONNRESET" || code === "UND_ERR_SOCKET" || isPassing({ status });
  return pRetry(attempt, {
    retries: 2,
    minTimeout: 300,
    signal: source.signal,
    shouldRetry: ({ error }) => mayPass(Object(error)),
  });
}

async function download(name: string, source: ModelSource, onBytes: (count: number) => void): Promise<Buffer> {
  const { fetch } = await import("undici");
  const url = `${source.hubUrl}/${LOCAL_MODEL.repo}/resolve/${LOCAL_MODEL.revision}/${name}`;
  const dispatcher = await source.http.dispatcher();
  const stall = new AbortController();
  const watchdog = setTimeout(() => stall.abort(new Error("the download stalled")), source.stallMs);
  const signal = AbortSignal.any([source.signal, stall.signal]);
  try {
    const response = await fetch(url, { dispatcher, signal });
    if (!response.ok)
      throw Object.assign(new Error(`the hub answered HTTP ${response.status}`), { status: response.status });
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body ?? []) {
      watchdog.refresh();
      chunks.push(chunk);
      onBytes(chunk.length);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    signal.throwIfAborted();
    // fetch says only "fetch failed", and keeps the reason in `cause`.
    throw (error as Error).cause ?? error;
  } finally {
    clearTimeout(watchdog);
    stall.abort();
  }
}
