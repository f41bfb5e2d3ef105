import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { SurefootError } from "../util/index.js";
import { visibleJson } from "../visible-json.js";

/** Some clients show a model only the text and others only the structure, so each holds the whole reply. */
export function result(reply: Record<string, unknown>): CallToolResult {
  return { content: [{ type: "text", text: visibleJson(reply) }], structuredContent: reply };
}

/** A refusal is a result rather than a protocol error, so that the model reads it and can mend its call. */
export function refusal({ code, message, hint }: SurefootError): CallToolResult {
  return { ...result({ error: { code, message, hint: hint ?? null } }), isError: true };
}
