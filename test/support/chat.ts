import type { ServerResponse } from "node:http";
import { onTestFinished } from "vitest";
import { serveSite } from "./site.js";

export const CHAT_KEY = "chat-test-key";

export interface ChatBody {
  model: string;
  messages: { role: string; content: string }[];
  response_format?: { type: string; json_schema?: { name: string; strict: boolean; schema: Schema } };
  [field: string]: unknown;
}

interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  [keyword: string]: unknown;
}

/** An HTTP reply given as it is, in place of a completion. */
export class Raw {
  constructor(
    readonly status: number,
    readonly body: unknown,
    readonly headers: Record<string, string> = {},
  ) {}
}

/** What the model says: JSON, plain text, a raw reply, or a function of the request that gives one of these. */
export type ChatAnswer = object | string | ((body: ChatBody) => object | string);

export const replace = (...steps: object[]) => ({ reason: "The page words it differently.", action: "replace", steps });
export const skip = (reason = "It is already done.") => ({ reason, action: "skip", steps: [] });
export const giveUp = (reason = "There is no way.") => ({ reason, action: "give_up", steps: [] });
export const planOf = (...steps: object[]) => ({ reason: "It is a short way.", steps });
export const doStep = (text: string) => ({ kind: "do", text });
export const enterStep = (field: string, value: string) => ({ kind: "enter", field, value });
export const verifyText = (text: string) => ({ kind: "verify", check: "text", text });

const KNOWN_FIELDS = "model messages max_tokens max_completion_tokens response_format stream stream_options".split(" ");
const NO_ENDPOINTS = "No endpoints found that can handle the requested parameters.";
const UNSUPPORTED_KEYWORDS = ["allOf", "oneOf", "not", "if", "$ref", "minItems", "maxItems", "$schema"];

function schemaFault(schema: Schema, depth = 0): string | undefined {
  if (depth === 0 && (schema.type !== "object" || schema.anyOf)) return "the root must be an object";
  if (depth > 10) return "too deeply nested";
  const keyword = UNSUPPORTED_KEYWORDS.find((name) => name in schema);
  if (keyword) return `'${keyword}' is not permitted`;
  if (schema.type === "object") {
    if (schema.additionalProperties !== false) return "'additionalProperties' must be false";
    const optional = Object.keys(schema.properties ?? {}).find((name) => !schema.required?.includes(name));
    if (optional) return `'required' is missing '${optional}'`;
  }
  return [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])]
    .map((inner) => schemaFault(inner, depth + 1))
    .find(Boolean);
}

interface Service {
  /** Whose rules apply. `openai` refuses `max_tokens`; only `openrouter` knows `provider`. */
  like?: "self-hosted" | "openai" | "openrouter";
  /** It has only the `json_object` format. */
  noSchemas?: boolean;
  /** It has no `json_object` format, as Anthropic's compatible endpoint has not. */
  noObjects?: boolean;
  mostReplyTokens?: number;
  contextCharacters?: number;
}

function requestFault(body: ChatBody, service: Service) {
  const { like = "self-hosted", noSchemas, noObjects, mostReplyTokens = 1e6, contextCharacters = 1e6 } = service;
  if (like === "openrouter" && "provider" in body && "max_completion_tokens" in body) return NO_ENDPOINTS;
  if (Number(body.max_tokens) > mostReplyTokens) return `max_tokens: ${body.max_tokens} > ${mostReplyTokens}`;
  if (noObjects && body.response_format?.type === "json_object")
    return "response_format.type: Input should be 'json_schema'";
  const unknown = Object.keys(body).find(
    (field) => !KNOWN_FIELDS.includes(field) && !(field === "provider" && like === "openrouter"),
  );
  if (unknown) return `Unrecognized request argument supplied: ${unknown}`;
  if (!body.model || /jev/.test(body.model)) return "That is not a chat model";
  if (!body.messages?.length || body.messages.some(({ content }) => !content?.isWellFormed() || content === ""))
    return "Invalid 'messages'";
  if (like === "openai" && "max_tokens" in body)
    return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
  const prompt = body.messages.map(({ content }) => content).join("");
  if (prompt.length > contextCharacters) return "The request exceeds the available context size";
  const format = body.response_format;
  if (format?.type === "json_object")
    return /json/i.test(prompt) ? undefined : "'messages' must contain the word 'json'";
  if (format?.type !== "json_schema") return undefined;
  if (noSchemas) return "'response_format' of type 'json_schema' is not supported with this model";
  if (!/^[\w-]{1,64}$/.test(format.json_schema?.name ?? "") || !format.json_schema?.schema)
    return "Invalid name or shape";
  const fault = schemaFault(format.json_schema.schema);
  // Worded so that a client cannot take it as a cue to drop the schema.
  return fault && `Not valid in strict mode: ${fault}`;
}

function send(response: ServerResponse, { status, body, headers }: Raw) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

function completion(content: string, stream: unknown) {
  const usage = { prompt_tokens: 100, completion_tokens: 20, cost: 0.001 };
  if (!stream)
    return new Raw(200, { choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }], usage });
  const chunks = [
    ...(content.match(/.{1,9}/gs) ?? []).map((part) => ({ choices: [{ delta: { content: part } }] })),
    { choices: [{ delta: {}, finish_reason: "stop" }] },
    { choices: [], usage },
  ];
  const events = chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("");
  return new Raw(200, `: waiting\n\n${events}data: [DONE]\n\n`, { "content-type": "text/event-stream" });
}

/**
 * A stand-in for an OpenAI-compatible endpoint, which refuses what the real ones refuse. It gives `answers` in turn and
 * then repeats the last. Its answers are scripted, so they show plumbing and say nothing about accuracy.
 */
export async function serveChat(answers: ChatAnswer[], service: Service = {}) {
  const requests: ChatBody[] = [];
  const refused: string[] = [];
  const site = await serveSite({
    "POST /v1/chat/completions": ({ headers, body: text }, response) => {
      const body: ChatBody = JSON.parse(text);
      if (!headers["user-agent"]) return send(response, new Raw(403, "error code: 1010"));
      const badKey = headers.authorization !== `Bearer ${CHAT_KEY}`;
      const fault = badKey ? `Incorrect API key provided: ${headers.authorization}` : requestFault(body, service);
      if (fault) {
        refused.push(fault);
        return send(
          response,
          new Raw(badKey ? 401 : fault === NO_ENDPOINTS ? 404 : 400, { error: { message: fault } }),
        );
      }
      const next = answers[Math.min(requests.push(body), answers.length) - 1];
      const answer = typeof next === "function" ? next(body) : next;
      if (answer instanceof Raw) return send(response, answer);
      send(response, completion(typeof answer === "string" ? answer : JSON.stringify(answer), body.stream));
    },
  });
  const endpoint = { chat_base_url: `${site.url}/v1`, chat_api_key: CHAT_KEY };
  return {
    /** The requests that were answered. */
    requests,
    refused,
    /** Everything that the model has been shown. */
    seen: () => requests.flatMap(({ messages }) => messages.map(({ content }) => content)).join("\n"),
    /** Starts again with other answers, for tests that share one server. */
    answer(...next: ChatAnswer[]) {
      answers = next;
      requests.length = 0;
    },
    /** Settings that make it the rescuer, or the planner. */
    asRescuer: { ...endpoint, rescue_model: "stand-in" },
    asPlanner: { ...endpoint, planner_model: "stand-in" },
    close: site.close,
  };
}

/** A chat stand-in that closes when the test ends. */
export async function testChat(answers: ChatAnswer[], service?: Service) {
  const chat = await serveChat(answers, service);
  onTestFinished(chat.close);
  return chat;
}
