import { setImmediate as yieldToOthers } from "node:timers/promises";
import { unit } from "../../rank/index.js";
import { untilAborted } from "../../util/index.js";
import type { EmbeddingModel } from "./cached.js";
import { LOCAL_MODEL, type ModelFiles, type ModelSource, modelFiles } from "./model-files.js";

/** The length that the model was trained on. */
const MAX_TOKENS = 128;
const MAX_DOWNLOAD_MS = 180_000;

type Encode = (text: string) => Promise<Float32Array>;

/** One session serves the whole process, since WebAssembly memory is never given back. */
let session: Promise<Encode> | undefined;

/** MiniLM on WebAssembly. It is fetched and started by the first text that it is given. */
export function localModel(source: Omit<ModelSource, "signal">): EmbeddingModel {
  const stop = new AbortController();
  let loading: Promise<Encode> | undefined;

  async function load(): Promise<Encode> {
    // Apart from `stop`, so that a later try can still succeed.
    const late = new AbortController();
    const tooSlow = setTimeout(() => late.abort(new Error("the download is too slow")), MAX_DOWNLOAD_MS);
    const signal = AbortSignal.any([stop.signal, late.signal]);
    const files = await modelFiles({ ...source, signal }).finally(() => clearTimeout(tooSlow));
    session ??= startSession(files);
    return session;
  }

  return {
    id: `${LOCAL_MODEL.repo}@${LOCAL_MODEL.revision}`,
    // The model quantises over a whole batch, so a text's vector would depend on its neighbours.
    batch: 1,
    async vectors(texts, signal): Promise<Float32Array[]> {
      loading ??= load().catch((error) => {
        loading = undefined;
        throw error;
      });
      const encode = await untilAborted(loading, signal);
      await yieldToOthers();
      return Promise.all(texts.map(encode));
    },
    async close(): Promise<void> {
      stop.abort();
      await source.http.close();
    },
  };
}

async function startSession(files: ModelFiles): Promise<Encode> {
  const [ort, { Tokenizer }] = await Promise.all([import("onnxruntime-web"), import("@huggingface/tokenizers")]);
  // Threads would compete with the browser, and keep the process from ending.
  ort.env.wasm.numThreads = 1;
  const tokenizer = new Tokenizer(
    JSON.parse(files["tokenizer.json"].toString()),
    JSON.parse(files["tokenizer_config.json"].toString()),
  );
  const model = await ort.InferenceSession.create(files["onnx/model_quantized.onnx"]);

  return async (text) => {
    const { ids } = tokenizer.encode(text);
    // The last token closes the text, and stays when the rest is cut.
    ids.splice(MAX_TOKENS - 1, Math.max(0, ids.length - MAX_TOKENS));
    const row = (values: number[]): InstanceType<typeof ort.Tensor> =>
      new ort.Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]);
    const { last_hidden_state: states } = await model.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    const values = states?.data as Float32Array;
    const sum = new Float32Array(values.length / ids.length);
    for (let index = 0; index < values.length; index++) (sum[index % sum.length] as number) += values[index] as number;
    return unit(sum);
  };
}
