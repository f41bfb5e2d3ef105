import { MASK } from "../../secrets/index.js";
import { type ErrorCode, type Http, type HttpReply, isPassing, messageOf, SurefootError } from "../../util/index.js";
import { type Completion, readCompletion, type Spent } from "./completion.js";
import { adapt, type Dialect, dialectOf } from "./dialect.js";

/** A model on a laptop's CPU needs minutes. The task's own time budget ends the wait sooner. */
const ATTEMPT_TIMEOUT_MS = 300_000;
const LIMIT_RAISE = 4;
const LEAST_PAGE_CHARACTERS = 1000;
const TOO_LONG = /context.{0,12}(length|size|window)|too (long|many tokens)|maximum.{0,20}tokens/i;
const KEY_HINT = "Check chat_api_key, or OPENROUTER_API_KEY, with: surefoot doctor";
const REFUSALS = new Map([
  [401, { what: "refused the key", hint: KEY_HINT }],
  [402, { what: "has no credit left", hint: "Add credit, or set rescue_model and planner_model to off." }],
  [403, { what: "refused the request", hint: KEY_HINT }],
]);

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

interface ChatRequest {
  /** Called again with less room when the server finds the prompt too long. */
  messages(pageCharacters: number): Message[];
  schema: { name: string; schema: object };
  /** Counted as replies come, so that a request which fails in the end is still accounted for. */
  spent: Spent;
  signal: AbortSignal;
}

interface ChatEndpoint {
  baseUrl: string;
  key?: string;
  model: string;
}

/** One model at an OpenAI-compatible endpoint. It keeps what it learns of the server's dialect. */
export class ChatModel {
  readonly #http: Http;
  readonly #endpoint: ChatEndpoint;
  #dialect: Dialect;

  constructor(http: Http, endpoint: ChatEndpoint, dialect = dialectOf(endpoint.baseUrl)) {
    this.#http = http;
    this.#endpoint = endpoint;
    this.#dialect = dialect;
  }

  /** The text of the model's reply. Throws `model_refused` for a bad key or balance, else `model_unavailable`. */
  async complete(request: ChatRequest): Promise<string> {
    let dialect = this.#dialect;
    for (;;) {
      const completion = await this.#send(request, dialect);
      request.spent.inputTokens += completion.inputTokens;
      request.spent.costUsd += completion.costUsd;
      if (completion.kind === "text") {
        this.#dialect = { ...this.#dialect, limitField: dialect.limitField, format: dialect.format };
        return completion.text;
      }
      const next = this.#mend(dialect, completion);
      if (!next) throw this.#failure(completion);
      dialect = next;
    }
  }

  /** Each change can be made only a few times, so asking again always ends. */
  #mend(dialect: Dialect, completion: Completion): Dialect | undefined {
    if (completion.kind === "cut_short") {
      const replyTokens = this.#dialect.replyTokens * LIMIT_RAISE;
      return dialect.replyTokens < replyTokens ? { ...dialect, replyTokens } : undefined;
    }
    if (completion.kind !== "error" || REFUSALS.has(completion.status)) return undefined;
    if (completion.status !== 413 && !TOO_LONG.test(completion.message)) return adapt(dialect, completion.message);
    const pageCharacters = Math.floor(dialect.pageCharacters / 2);
    return pageCharacters >= LEAST_PAGE_CHARACTERS ? { ...dialect, pageCharacters } : undefined;
  }

  async #send({ messages, schema, signal }: ChatRequest, dialect: Dialect): Promise<Completion> {
    const { baseUrl, key, model } = this.#endpoint;
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
    const body = {
      model,
      messages: messages(dialect.pageCharacters),
      [dialect.limitField]: dialect.replyTokens,
      response_format:
        dialect.format === "json_schema"
          ? { type: "json_schema", json_schema: { ...schema, strict: true } }
          : { type: "json_object" },
      ...dialect.extra,
    };
    try {
      return readCompletion(
        await this.#http.post({ url: url.href, key, body, signal, timeoutMs: ATTEMPT_TIMEOUT_MS, retryOn: mayPass }),
      );
    } catch (error) {
      signal.throwIfAborted();
      throw this.#error("model_unavailable", "could not be reached", messageOf(error), "Check chat_base_url.");
    }
  }

  #failure(completion: Exclude<Completion, { kind: "text" }>): SurefootError {
    if (completion.kind === "cut_short")
      return this.#error("model_unavailable", "did not finish its reply", "it ran into the token limit twice");
    if (completion.kind === "refusal")
      return this.#error("model_unavailable", "declined to answer", completion.message);
    const detail = `${completion.status} ${completion.message}`;
    const refusal = REFUSALS.get(completion.status);
    if (refusal) return this.#error("model_refused", refusal.what, detail, refusal.hint);
    const hint = isPassing(completion) ? "Try again later." : "Check chat_base_url and the model's name.";
    return this.#error("model_unavailable", "failed", detail, hint);
  }

  #error(code: ErrorCode, what: string, detail: string, hint?: string): SurefootError {
    const { baseUrl, key, model } = this.#endpoint;
    // Some servers quote the key that they refuse.
    const shown = key ? detail.replaceAll(key, MASK) : detail;
    return new SurefootError(code, `${model} at ${new URL(baseUrl).host} ${what}: ${shown}`, hint);
  }
}

function mayPass(reply: HttpReply): boolean {
  const completion = readCompletion(reply);
  if (completion.kind !== "error") return false;
  return isPassing(completion) || (completion.status === 402 && "retry-after" in reply.headers);
}
