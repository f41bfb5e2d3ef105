import { TooLargeError } from "../../rank/index.js";
import type { Limits } from "./routes.js";

type Content = string | object;

export type WireQuestion =
  | { type: "choice"; instructions: Content; criteria: Record<string, Content | null> }
  | { type: "noul"; instructions: Content; criteria?: { true: Content; false: Content } };

export type WireQuestions = Record<string, WireQuestion>;

const OVERHEAD_TOKENS = 270;
const TOKENS_A_CHARACTER = 0.2;
/** Estimates are rough, so a request may fill only this much of a limit. */
const MARGIN = 0.8;
/** A token a character: digits, scripts beyond Latin, and runs that mix in digits, as hashes, UUIDs and base64 do. */
const DENSE = /[\w+/=-]{12,}|[\d\u0250-\uffff]+/g;
const MAX_DEPTH = 64;

/** No tokenizer is published. This errs high. */
function estimateTokens(content: unknown): number {
  const text = JSON.stringify(content);
  const dense = (text.match(DENSE) ?? []).filter((run) => /[\d\u0250-\uffff]/.test(run)).join("").length;
  return Math.ceil(dense + (text.length - dense) * TOKENS_A_CHARACTER);
}

export function optionCount(question: WireQuestion): number {
  return question.type === "choice" ? Object.keys(question.criteria).length : 0;
}

/** Throws a TypeError for what a server would refuse, or would answer without meaning. */
export function checkRequest(state: Content, questions: WireQuestions): void {
  if (Object.keys(state).length === 0) throw new TypeError("The state is empty.");
  if (Object.keys(questions).length === 0) throw new TypeError("There is no question.");
  if (depthOf({ state, questions }) > MAX_DEPTH) throw new TypeError(`The request nests over ${MAX_DEPTH} levels.`);
  for (const [id, question] of Object.entries(questions)) {
    const fault = id === "" ? "has no id" : faultOf(question);
    if (fault) throw new TypeError(`The question ${JSON.stringify(id)} ${fault}.`);
  }
}

function faultOf(question: WireQuestion): string | undefined {
  if (!question.instructions) return "has no instructions";
  if (question.type === "choice")
    return optionCount(question) < 2 || "" in question.criteria ? "needs two or more named options" : undefined;
  const { criteria } = question;
  return criteria && !(criteria.true && criteria.false) ? "needs both criteria" : undefined;
}

function depthOf(value: unknown): number {
  if (typeof value === "number" && !Number.isFinite(value)) throw new TypeError("A number is not finite.");
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Object.values(value).reduce((deepest: number, part) => Math.max(deepest, depthOf(part)), 0);
}

/** Questions are independent, so those that do not fit one request go in several. One that cannot fit alone throws. */
export function intoRequests(state: Content, questions: WireQuestions, limits: Limits): WireQuestions[] {
  const sizeOf = (content: unknown): { tokens: number; bytes: number } => ({
    tokens: estimateTokens(content) / MARGIN,
    bytes: Buffer.byteLength(JSON.stringify(content)) / MARGIN,
  });
  const shared = sizeOf(state);
  shared.tokens += OVERHEAD_TOKENS;
  const requests: { questions: [string, WireQuestion][]; tokens: number; bytes: number }[] = [];
  for (const [id, question] of Object.entries(questions)) {
    const { tokens, bytes } = sizeOf(question);
    if (optionCount(question) > limits.options) throw new TooLargeError(`over ${limits.options} options`);
    if (shared.tokens + tokens > limits.tokens.one || shared.bytes + bytes > limits.bodyBytes)
      throw new TooLargeError();
    const last = requests.at(-1);
    const fits =
      last &&
      last.questions.length < limits.questions &&
      last.tokens + tokens <= limits.tokens.all &&
      last.bytes + bytes <= limits.bodyBytes;
    const request = fits ? last : { questions: [], ...shared };
    if (!fits) requests.push(request);
    request.questions.push([id, question]);
    request.tokens += tokens;
    request.bytes += bytes;
  }
  return requests.map((request) => Object.fromEntries(request.questions));
}
