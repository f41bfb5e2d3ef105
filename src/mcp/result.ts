import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { SurefootError } from "../task/index.js";

/** Characters that a reader cannot see, or that reorder what stands beside them. */
const UNSEEN = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;

/** One line of JSON that parses to the same value. No text in it can leave its quotes, or hide anything. */
export function visibleJson(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNSEEN, (found) => found.split("").map(escaped).join(""));
}

/** Some clients show a model only the text and others only the structure, so each holds the whole reply. */
export function result(reply: Record<string, unknown>): CallToolResult {
  return { content: [{ type: "text", text: visibleJson(reply) }], structuredContent: reply };
}

/** A refusal is a result rather than a protocol error, so that the model reads it and can mend its call. */
export function refusal({ code, message, hint }: SurefootError): CallToolResult {
  return { ...result({ error: { code, message, hint: hint ?? null } }), isError: true };
}
