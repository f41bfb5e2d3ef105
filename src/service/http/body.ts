import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { TASK_LIMITS } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";

/** A string, even an unclosed one, a bracket or a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]|-?\d[\d.eE+-]*/gs;
const LIMITS = `A body is UTF-8 JSON of at most ${TASK_LIMITS.bytes} bytes (1 MiB), nested at most ${TASK_LIMITS.depth} deep.`;

/** A request's JSON, with each number kept as the text that was written: `1.10` is not `1.1` on an invoice. */
export async function readJson(incoming: IncomingMessage): Promise<unknown> {
  const bytes = await readBytes(incoming);
  if (!isUtf8(bytes)) throw new SurefootError("invalid_json", "The body is not UTF-8 text.", LIMITS);
  const text = new TextDecoder().decode(bytes).trim() || "{}";
  let depth = 0;
  const numbersQuoted = text.replace(TOKEN, (token) => {
    if (token === "[" || token === "{") depth += 1;
    if (token === "]" || token === "}") depth -= 1;
    if (depth > TASK_LIMITS.depth)
      throw new SurefootError(
        "too_deep",
        `The body is nested deeper than the limit of ${TASK_LIMITS.depth} levels.`,
        LIMITS,
      );
    return /^[-\d]/.test(token) ? `"${token}"` : token;
  });
  try {
    JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the body, which may hold a secret.
    const place = / at position \d+/.exec(String(error))?.[0] ?? "";
    throw new SurefootError("invalid_json", `The body is not valid JSON${place}.`, LIMITS);
  }
  return JSON.parse(numbersQuoted);
}

async function readBytes(incoming: IncomingMessage): Promise<Buffer> {
  const tooLarge = new SurefootError(
    "too_large",
    `The body is larger than the limit of ${TASK_LIMITS.bytes} bytes (1 MiB).`,
    LIMITS,
  );
  if (Number(incoming.headers["content-length"]) > TASK_LIMITS.bytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // The connection has to outlive a refusal, to carry it.
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > TASK_LIMITS.bytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new SurefootError("invalid_json", "The body was cut short.", LIMITS);
  }
  if (size > TASK_LIMITS.bytes) throw tooLarge;
  return Buffer.concat(chunks);
}
