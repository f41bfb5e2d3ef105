import { z } from "zod";
import { type HttpReply, parseJson, serverMessage } from "../../util/index.js";

export interface Failure {
  /** The HTTP status, or the code of an error that came inside a 200. */
  status: number;
  message: string;
  /** Set when asking again, in whatever way, would not help. */
  cause?: "key" | "credit" | "forbidden" | "moderation" | "firewall";
}

const detailsSchema = z.object({
  error: z.object({
    metadata: z.object({ raw: z.unknown().optional(), reasons: z.array(z.unknown()).optional() }).nullish(),
  }),
});

/** OpenAI says so with a 429, and Anthropic with a 400. */
const NO_CREDIT = /insufficient_quota|credit balance is too low/i;
/** Gemini says so with a 400. */
const BAD_KEY = /API_KEY_INVALID|API key (not valid|expired)|pass a valid API key/i;

export function failureIn({ status, json, text }: Pick<HttpReply, "status" | "json" | "text">): Failure {
  // Gemini puts its error in a list.
  const body = Array.isArray(json) ? json[0] : json;
  const { raw, reasons } = detailsSchema.safeParse(body).data?.error.metadata ?? {};
  // OpenRouter's own message is only that the provider failed.
  const inner = typeof raw === "string" ? { json: parseJson(raw), text: raw } : { json: raw, text: "" };
  const message = [serverMessage({ json: body, text }), serverMessage(inner)].filter(Boolean).join(": ");
  const said = JSON.stringify(body) ?? text;
  if (status === 402 || NO_CREDIT.test(said)) return { status, message, cause: "credit" };
  if (status === 401 || BAD_KEY.test(said)) return { status, message, cause: "key" };
  if (status !== 403) return { status, message };
  const isFlagged = reasons !== undefined || /moderation|flagged/i.test(message);
  return { status, message, cause: json === undefined ? "firewall" : isFlagged ? "moderation" : "forbidden" };
}
