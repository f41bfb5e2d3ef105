import { withoutKey } from "../../secrets/index.js";
import { type ErrorCode, type Http, type HttpReply, isPassing, messageOf, SurefootError } from "../../util/index.js";
import { type Completion, readCompletion, type Spent } from "./completion.js";
import { adapt, type Dialect } from "./dialect.js";
import type { Failure } from "./failure.js";

/** A model on a laptop's CPU needs minutes. The task's own time budget ends the wait sooner. */
const ATTEMPT_TIMEOUT_MS = 300_000;
const LIMIT_RAISE = 4;
const KEY_HINT = "Check chat_api_key, or the provider's own variable, with: surefoot doctor";
/** What is wrong with the account ends the task. What is wrong with one request only leaves its step unmended. */
const CAUSES: Record<NonNullable<Failure["cause"]>, { code: ErrorCode; what: string; hint?: string }> = {
  key: { code: "model_refused", what: "refused the key", hint: KEY_HINT },
  credit: {
    code: "model_refused",
    what: "has no credit left",
    hint: "Add credit, or set rescue_model and planner_model to off.",
  },
  forbidden: { code: "model_refused", what: "refused the request", hint: "Check that the key may use this model." },
  moderation: { code: "model_unavailable", what: "had its prompt stopped by moderation" },
  firewall: { code: "model_unavailable", what: "is behind a firewall that blocked the request" },
};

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

  constructor(http: Http, endpoint: ChatEndpoint, dialect: Dialect) {
    this.#http = http;
    this.#endpoint = endpoint;
    this.#dialect = dialect;
  }

  /** The text of the model's reply. Throws `model_refused` for a bad key or balance, else `model_unavailable`. */
  async complete(request: ChatRequest): Promise<string> {
    let raise = 1;
    for (let dialect = this.#dialect; ; ) {
      const completion = await this.#send(request, { ...dialect, replyTokens: dialect.replyTokens * raise });
      request.spent.inputTokens += completion.inputTokens;
      request.spent.costUsd += completion.costUsd;
      if (completion.kind === "text") {
        this.#dialect = dialect;
        return completion.text;
      }
      const next = completion.kind === "error" && !completion.cause && adapt(dialect, completion);
      if (next) dialect = next;
      else if (completion.kind === "cut_short" && raise === 1) raise = LIMIT_RAISE;
      else throw this.#failure(completion);
    }
  }

  async #send({ messages, schema, signal }: ChatRequest, dialect: Dialect): Promise<Completion> {
    const { baseUrl, key, model } = this.#endpoint;
    const url = new URL(baseUrl);
    url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
    const body = {
      model,
      messages: messages(dialect.pageCharacters),
      [dialect.limitField]: dialect.replyTokens,
      response_format: {
        json_schema: { type: "json_schema", json_schema: { ...schema, strict: true } },
        json_object: { type: "json_object" },
        none: undefined,
      }[dialect.format],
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
    const known = completion.cause && CAUSES[completion.cause];
    if (known) return this.#error(known.code, known.what, detail, known.hint);
    const hint = isPassing(completion) ? "Try again later." : "Check chat_base_url and the model's name.";
    return this.#error("model_unavailable", "failed", detail, hint);
  }

  #error(code: ErrorCode, what: string, detail: string, hint?: string): SurefootError {
    const { baseUrl, key, model } = this.#endpoint;
    return new SurefootError(code, `${model} at ${new URL(baseUrl).host} ${what}: ${withoutKey(detail, key)}`, hint);
  }
}

function mayPass(reply: HttpReply): boolean {
  const completion = readCompletion(reply);
  if (completion.kind !== "error") return false;
  return completion.cause ? completion.status === 402 && "retry-after" in reply.headers : isPassing(completion);
}
