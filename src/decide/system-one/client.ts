import { EvaluatorError, TooLargeError } from "../../rank/index.js";
import { createHttp, type Environment, type Http, type HttpReply, messageOf, SurefootError } from "../../util/index.js";
import { failureOf, limitIn, statusOf, worthRetrying } from "./failures.js";
import { checkRequest, intoRequests, type WireQuestions } from "./questions.js";
import { type Reply, readReply } from "./reply.js";
import type { Limits, Route } from "./routes.js";

export interface Patience {
  retries?: number;
}

/**
 * Asks a System One server. It throws SurefootError("model_refused") for a refused key or an empty balance,
 * TooLargeError when a smaller request might pass, and EvaluatorError for any other failure.
 */
export class SystemOneClient {
  readonly route: Route;
  /** The route's limits, lowered by whatever the server has since revealed. */
  limits: Limits;
  readonly #http: Http;
  readonly #patience: Patience;

  constructor(route: Route, env: Environment, patience: Patience = {}) {
    this.route = route;
    this.limits = route.limits;
    this.#http = createHttp(env);
    this.#patience = patience;
  }

  async ask(state: string | object, questions: WireQuestions, signal?: AbortSignal): Promise<Reply> {
    checkRequest(state, questions);
    const parts = intoRequests(state, questions, this.limits);
    const replies = await Promise.all(parts.map((part) => this.#request(state, part, signal)));
    return replies.reduce((all, reply) => ({
      model: all.model,
      answers: { ...all.answers, ...reply.answers },
      inputTokens: all.inputTokens + reply.inputTokens,
      costUsd: all.costUsd + reply.costUsd,
    }));
  }

  close(): Promise<void> {
    return this.#http.close();
  }

  async #request(state: string | object, questions: WireQuestions, signal?: AbortSignal): Promise<Reply> {
    const reply = await this.#post({ model: this.route.model, state, questions }, signal);
    if (statusOf(reply) === 200) return readReply(reply.json, questions, this.route.usdPerToken);
    const limit = limitIn(reply, questions);
    if (!limit) throw failureOf(reply, this.route);
    this.limits = { ...this.limits, ...limit };
    if (limit.options) throw new TooLargeError(`over ${limit.options} options`);
    return this.ask(state, questions, signal);
  }

  async #post(body: object, signal?: AbortSignal): Promise<HttpReply> {
    const { url, key, keyVariable, label, timeoutMs } = this.route;
    if (key && /[^!-~]/.test(key))
      throw new SurefootError("model_refused", `${keyVariable} holds characters that no key has.`, "Copy it again.");
    const { retries } = this.#patience;
    try {
      return await this.#http.post({ url, key, body, signal, timeoutMs, retries, retryOn: worthRetrying });
    } catch (error) {
      signal?.throwIfAborted();
      throw new EvaluatorError(`${label} could not be reached (${messageOf(error)})`);
    }
  }
}
