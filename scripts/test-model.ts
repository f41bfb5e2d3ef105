// Where the tests keep the default embedding model. Run as a script, it downloads what is missing.
// It shares only the model's name and checksums with the product, so a broken loader cannot pass for a missing model.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { LOCAL_MODEL } from "../src/decide/embed/model-files.js";

const FOLDER = fileURLToPath(new URL("../node_modules/.cache/test-model", import.meta.url));
const DOWNLOAD_MS = 180_000;

export const MODEL_FILES = Object.entries(LOCAL_MODEL.files).map(([name, digest]) => ({
  digest,
  path: join(FOLDER, name),
  hubPath: `/${LOCAL_MODEL.repo}/resolve/${LOCAL_MODEL.revision}/${name}`,
}));

const sha256 = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

export function missingModelFiles(): typeof MODEL_FILES {
  return MODEL_FILES.filter(({ path, digest }) => !existsSync(path) || sha256(readFileSync(path)) !== digest);
}

async function download(): Promise<void> {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const options = { dispatcher: new EnvHttpProxyAgent(), signal: AbortSignal.timeout(DOWNLOAD_MS) };
  for (const { hubPath, path, digest } of missingModelFiles()) {
    const response = await fetch(hub + hubPath, options);
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`${hubPath} was answered with HTTP ${response.status}`);
    if (sha256(bytes) !== digest) throw new Error(`${hubPath} arrived with the wrong checksum`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // The test decides what a missing model means, so the other tests still run offline.
  await download().catch((error) =>
    console.error(`surefoot set-up: the embedding model could not be downloaded: ${(error.cause ?? error).message}`),
  );
}
