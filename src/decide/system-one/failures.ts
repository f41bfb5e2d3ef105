import { EvaluatorError, TooLargeError } from "../../rank/index.js";
import { withoutKey } from "../../secrets/index.js";
import { type HttpReply, isPassing, parseJson, SurefootError, serverMessage } from "../../util/index.js";
import { optionCount, type WireQuestions } from "./questions.js";
import type { Limits, Route } from "./routes.js";

const TOO_LONG =
  /max_tokens_exceeded|context (length|window|size)|too (long|large)|too many tokens|has \d+ tokens; expected/i;
const ABOUT_OPTIONS = /option|choice|candidate|criteria/i;
const ABOUT_QUESTIONS = /questions/i;
const ABOUT_A_LIMIT = /too many|at most|no more than|between|maximum|exceed|limit|\d\s*(–|-|to)\s*\d/i;

/** A gateway may report an error inside a 200, under its own code. */
export function statusOf({ status, json }: HttpReply): number {
  const error = (json as { error?: { code?: unknown } } | undefined)?.error;
  if (status !== 200 || !error) return status;
  return typeof error.code === "number" && error.code >= 400 ? error.code : 502;
}

/** A 402 that says when to come back is a passing limit on spending, not an empty balance. */
export function worthRetrying(reply: HttpReply): boolean {
  const status = statusOf(reply);
  if (status === 402) return "retry-after" in reply.headers;
  return isPassing({ status }) && !reply.text.includes("max_tokens_exceeded");
}

/** The server's own words. A gateway wraps the vendor's body in them, and that body may echo the request. */
function explanationOf(reply: HttpReply, key: string | undefined): string {
  const wrapped = (reply.json as { error?: { message?: unknown } } | undefined)?.error?.message;
  const inner = typeof wrapped === "string" ? wrapped.match(/\{.*\}/s)?.[0] : undefined;
  const json = inner && parseJson(inner);
  const outer = serverMessage(reply);
  const message = json ? serverMessage({ json, text: "" }) : inner ? outer.replace(/\{.*/s, "") : outer;
  return withoutKey(message, key, "[key]");
}

/** The smaller limit that a refusal reveals: the one it names, or else half of what was sent. */
export function limitIn(reply: HttpReply, sent: WireQuestions): Partial<Limits> | undefined {
  const message = explanationOf(reply, undefined);
  if (![400, 422].includes(statusOf(reply)) || !ABOUT_A_LIMIT.test(message)) return undefined;
  const below = (count: number, least: number): number | undefined => {
    const named = (message.match(/\b\d+\b/g) ?? []).map(Number).filter((limit) => limit >= least && limit < count);
    if (named.length > 0) return Math.max(...named);
    return count > least ? Math.ceil(count / 2) : undefined;
  };
  if (ABOUT_OPTIONS.test(message)) {
    const options = below(Math.max(...Object.values(sent).map(optionCount)), 2);
    return options ? { options } : undefined;
  }
  const questions = ABOUT_QUESTIONS.test(message) && below(Object.keys(sent).length, 1);
  return questions ? { questions } : undefined;
}

/** What a failed reply means: a refusal that ends the task, a request to shrink, or an outage to fall back from. */
export function failureOf(reply: HttpReply, route: Route): Error {
  const status = statusOf(reply);
  const explanation = explanationOf(reply, route.key);
  const { "cf-ray": ray, "x-typesafe-request-id": requestId, "x-generation-id": generationId } = reply.headers;
  const isPage = reply.json === undefined && reply.text.trimStart().startsWith("<");
  if (status === 403 && reply.json === undefined)
    return new EvaluatorError(`${route.label}'s firewall blocked the request${ray ? ` (cf-ray ${ray})` : ""}`);
  if (status >= 401 && status <= 403) return refusal(status, explanation, route);
  if (status === 413 || reply.text.includes("max_tokens_exceeded") || (status === 400 && TOO_LONG.test(explanation)))
    return new TooLargeError(explanation);
  const id = requestId ?? generationId;
  const reason = `${route.label} answered HTTP ${status}${id ? ` (request ${id})` : ""}`;
  return new EvaluatorError(reason, isPage ? undefined : explanation);
}

function refusal(status: number, explanation: string, { label, keyVariable = "TYPESAFE_API_KEY" }: Route): Error {
  const [what, remedy] =
    status === 402
      ? [`${label} has no credit left`, "Add credit"]
      : [`${label} refused the key`, `Check ${keyVariable}`];
  const reason = `${what} (HTTP ${status})`;
  const hint = `${remedy}, or set decision_model to local to run without it.`;
  const error = new SurefootError("model_refused", explanation ? `${reason}: ${explanation}` : `${reason}.`, hint);
  // A search falls back instead of stopping, and records only the part that cannot quote its request.
  error.cause = new EvaluatorError(reason);
  return error;
}
