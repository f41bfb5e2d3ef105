import { z } from "zod";
import { unit } from "../../rank/index.js";
import { withoutKey } from "../../secrets/index.js";
import { type Http, serverMessage } from "../../util/index.js";
import type { EmbeddingModel } from "./cached.js";

/** With texts cut to 1,000 characters, this stays within OpenAI's 300,000 tokens a request in any script. */
const BATCH = 96;
const TIMEOUT_MS = 30_000;

const replySchema = z.object({ data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })) });

/** A model at an OpenAI-compatible `/embeddings` endpoint. */
export function remoteModel(server: { baseUrl: string; model: string; key?: string; http: Http }): EmbeddingModel {
  const { baseUrl, model, key, http } = server;
  const url = `${baseUrl.replace(/\/+$/, "").replace(/\/embeddings$/, "")}/embeddings`;
  return {
    id: `${model}@${url}`,
    batch: BATCH,
    async vectors(texts, signal): Promise<Float32Array[]> {
      // An empty input fails the whole request.
      const body = { model, input: texts.map((text) => text || "-"), encoding_format: "float" };
      const reply = await http.post({ url, key, body, signal, timeoutMs: TIMEOUT_MS });
      if (reply.status === 401) throw new Error("HTTP 401: the key was refused");
      if (reply.status !== 200) throw new Error(`HTTP ${reply.status}: ${withoutKey(serverMessage(reply), key)}`);
      const rows = replySchema.safeParse(reply.json).data?.data ?? [];
      const byIndex = new Map(rows.map(({ index, embedding }) => [index, embedding]));
      return texts.map((_, index) => {
        const values = byIndex.get(index);
        if (!values || values.length !== rows[0]?.embedding.length) throw new Error("the reply lacks a vector");
        return unit(Float32Array.from(values));
      });
    },
    close: () => http.close(),
  };
}
