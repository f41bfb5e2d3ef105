import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Received, serveSite } from "./site.js";

// A stand-in for a System One server. It refuses what the real service refuses, and answers as a test scripts it.
// It is no model: nothing that it answers says anything about accuracy.

export interface AskedQuestion {
  type: "choice" | "noul";
  instructions: unknown;
  // biome-ignore lint/suspicious/noExplicitAny: an object or an array, by the question's type
  criteria?: any;
}

export interface Asked {
  model: string;
  // biome-ignore lint/suspicious/noExplicitAny: whatever the client sent
  state: any;
  questions: Record<string, AskedQuestion>;
}

/**
 * A Noul's probability; for a Choice, a pattern for the winner's description, an option's id, or
 * weights by id. Undefined leaves it to the default: the option that shares most words with the instructions, "no" to
 * a Noul about risk, further clicks or mere talk, and "yes" to any other.
 */
export type Scripted = number | RegExp | string | Record<string, number> | undefined;

export interface RawReply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export interface StandInOptions {
  /** The key that it accepts. Null accepts any request. */
  key?: string | null;
  answer?(id: string, question: AskedQuestion, asked: Asked): Scripted;
  /** Takes over a request that passed validation. `count` starts at 1. */
  reply?(asked: Asked, count: number): RawReply | "hang" | "drop" | undefined;
  delayMs?: number;
  maxOptions?: number;
  maxQuestions?: number;
  /** For the state with its longest question. Twice this is allowed for all questions together. */
  maxTokens?: number;
}

export const STAND_IN_KEY = "stand-in-key";
const PATHS = [
  "/v1/systemone",
  "/api/v1/systemone",
  "/api/alpha/decisions",
  "/agent-integrations/openrouter/systemone",
];
const MODELS =
  /^(jev-(latest|preview|\d+\.\d+\.\d+)|~typesafe\/jev-latest|typesafe\/jev-\d+\.\d+|openjev|sage-latest)$/;

const typed = (status: number, error_type: string, message?: string) => ({
  status,
  body: { detail: { error_type, message } },
});
const plain = (detail: string) => ({ status: 400, body: { detail } });
const schema = (msg: string, input: unknown) => ({
  status: 422,
  body: { detail: [{ type: "invalid", loc: ["body"], msg, input }] },
});
const isContent = (value: unknown) => typeof value === "string" || (typeof value === "object" && value !== null);

/** Harsher than prose needs, as the real tokenizer is on page text: a token a digit, and 3.5 other characters a token. */
export function countTokens(content: unknown) {
  const text = JSON.stringify(content);
  const dense = text.replace(/[^\d\u0250-\uffff]/g, "").length;
  return Math.ceil(dense + (text.length - dense) / 3.5);
}

function refusalOf({ headers, body }: Received, options: StandInOptions): RawReply | undefined {
  const { key = STAND_IN_KEY, maxOptions = 255, maxQuestions = Infinity, maxTokens = 32_000 } = options;
  if (key && !headers.authorization) return typed(403, "authentication_error", "Must supply an API key!");
  if (key && headers.authorization !== `Bearer ${key}`)
    return typed(401, "authentication_error", "Cannot authenticate.");
  if (!headers["content-type"]?.startsWith("application/json") || body.startsWith("\ufeff")) return { status: 415 };
  if (/curl [^"]*https?:/.test(body))
    return {
      status: 403,
      headers: { "cf-ray": "8f1e2d3c" },
      body: "<!DOCTYPE html><title>Attention Required!</title>",
    };
  if (/(?<!\\)\\ud[89a-f]/i.test(body)) return typed(400, "api_usage_error", "Invalid Unicode.");
  const { model, state, questions, ...extra } = JSON.parse(body) as Asked;
  if (!model || !isContent(state) || !questions) return schema("Field required", state);
  if (Object.keys(extra).length > 0) return schema("Extra inputs are not permitted", extra);
  if (!MODELS.test(model)) return typed(400, "api_usage_error", "Unknown model.");
  const all = Object.values(questions);
  if (all.length === 0) return schema("Dictionary should have at least 1 item", questions);
  if (all.length > maxQuestions) return plain(`Too many questions. Must have at most ${maxQuestions}.`);
  if ("" in questions) return plain("Question ids must not be empty.");
  for (const { type, instructions, criteria, ...unknown } of all) {
    const size = Object.keys(criteria ?? {}).length;
    if (!["choice", "noul"].includes(type)) return typed(400, "api_usage_error", "Invalid request.");
    if (!isContent(instructions) || Object.keys(unknown).length > 0) return schema("Invalid question", state);
    if (type === "noul" && criteria !== undefined && !(criteria?.true && criteria.false))
      return schema("Invalid criteria", state);
    if (type !== "noul" && (size === 0 || Array.isArray(criteria))) return schema("Invalid criteria", state);
    if (type === "choice" && size > maxOptions)
      return plain(`Too many choices. Must have at most ${maxOptions} choices.`);
  }
  const longest = Math.max(...all.map(countTokens));
  const tooLong = countTokens(state) + longest > maxTokens || countTokens({ state, questions }) > 2 * maxTokens;
  return tooLong ? typed(400, "max_tokens_exceeded") : undefined;
}

const wordsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? (value.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !["the", "a", "an", "of", "to"].includes(word))
    : Object.values(value ?? {}).flatMap(wordsIn);

function byOverlap({ instructions, criteria }: AskedQuestion, { state }: Asked) {
  const { question: _, ...subject } =
    typeof instructions === "string" ? { question: "" } : (instructions as { question: string });
  const wanted = new Set(wordsIn([subject, state.request]));
  const overlap = (id: string) =>
    id === "none" ? 0.5 : new Set(wordsIn(criteria[id]).filter((word) => wanted.has(word))).size;
  return Object.keys(criteria).reduce((best, id) => (overlap(id) > overlap(best) ? id : best));
}

function answerOf(id: string, question: AskedQuestion, asked: Asked, options: StandInOptions) {
  const { type, criteria } = question;
  const scripted = options.answer?.(id, question, asked);
  if (type === "noul") return { type, noul: scripted ?? (/^(risky|partial|only_talk)/.test(id) ? 0.03 : 0.96) };
  const ids = Object.keys(criteria);
  const winner =
    scripted instanceof RegExp
      ? (ids.find((one) => scripted.test(String(criteria[one]))) ?? "none")
      : (scripted ?? byOverlap(question, asked));
  const weights = typeof winner === "object" ? winner : { [winner]: 1 };
  // The real service's order is unstable, so nothing may depend on it.
  const probabilities = { ...Object.fromEntries(ids.toReversed().map((one) => [one, 0])), ...weights };
  const [choice, top] = Object.entries(probabilities).reduce((best, one) => (one[1] > best[1] ? one : best));
  const confidence = (ids.length * top - 1) / Math.max(1, ids.length - 1);
  return { type, choice, confidence, probabilities };
}

/** Start it, and pass its `settings` to Surefoot. `options` may be changed while it runs. */
export async function serveSystemOne(options: StandInOptions = {}) {
  const asked: Asked[] = [];
  const refused: number[] = [];
  const tokens: number[] = [];

  function replyTo(request: Received) {
    const refusal = refusalOf(request, options);
    if (refusal) {
      refused.push(refusal.status ?? 400);
      return refusal;
    }
    const body: Asked = JSON.parse(request.body);
    asked.push(body);
    const scripted = options.reply?.(body, asked.length);
    if (scripted) return scripted;
    const answers = Object.entries(body.questions).map(([id, question]) => [id, answerOf(id, question, body, options)]);
    tokens.push(270 + countTokens([body.state, Object.values(body.questions)]));
    const usage = { input_tokens: tokens.at(-1), output_tokens: 20 * answers.length };
    return { body: { model: "jev-1.14.0", answers: Object.fromEntries(answers), usage } };
  }

  async function handle(request: Received, response: ServerResponse) {
    const reply: RawReply | "hang" | "drop" = replyTo(request);
    if (options.delayMs) await sleep(options.delayMs);
    if (reply === "drop") response.destroy();
    if (typeof reply === "string") return;
    const { status = 200, headers, body = "" } = reply;
    response.writeHead(status, {
      "content-type": typeof body === "string" ? "text/html" : "application/json",
      ...headers,
    });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  }

  const site = await serveSite(Object.fromEntries(PATHS.map((path) => [`POST ${path}`, handle])));
  return {
    ...site,
    options,
    /** The bodies that passed validation. */
    asked,
    /** The statuses of those that did not. */
    refused,
    /** The input tokens of each request that it answered. */
    tokens,
    settings: { jev_base_url: site.url, env: { TYPESAFE_API_KEY: STAND_IN_KEY } },
  };
}

export type SystemOneStandIn = Awaited<ReturnType<typeof serveSystemOne>>;
