/** How one kind of OpenAI-compatible server wants to be asked. */
export interface Dialect {
  limitField: "max_tokens" | "max_completion_tokens";
  format: "json_schema" | "json_object";
  /** Reasoning counts against it, so a hosted model gets far more than its reply needs. */
  replyTokens: number;
  /** How much of a page a prompt may hold. */
  pageCharacters: number;
  extra?: Record<string, unknown>;
}

const HOSTED = { replyTokens: 8000, pageCharacters: 24_000, format: "json_schema" } as const;

const BY_HOST = new Map<string, Dialect>([
  ["api.openai.com", { ...HOSTED, limitField: "max_completion_tokens" }],
  // Without `provider`, OpenRouter may pick a provider that silently drops the schema.
  [
    "openrouter.ai",
    { ...HOSTED, limitField: "max_completion_tokens", extra: { provider: { require_parameters: true } } },
  ],
  // Its gateway answers 504 after 60 silent seconds.
  [
    "api.tinyhumans.ai",
    { ...HOSTED, limitField: "max_tokens", extra: { stream: true, stream_options: { include_usage: true } } },
  ],
]);

/** Sized for Ollama's default context of 4,096 tokens, past which it cuts a prompt without saying so. */
const SELF_HOSTED: Dialect = {
  limitField: "max_tokens",
  format: "json_schema",
  replyTokens: 1000,
  pageCharacters: 5000,
};

export function dialectOf(baseUrl: string): Dialect {
  return BY_HOST.get(new URL(baseUrl).hostname) ?? SELF_HOSTED;
}

/** The dialect that a server's complaint asks for, if it asks for another. */
export function adapt(dialect: Dialect, complaint: string): Dialect | undefined {
  if (dialect.limitField === "max_tokens" && /max_completion_tokens/.test(complaint))
    return { ...dialect, limitField: "max_completion_tokens" };
  if (dialect.format === "json_schema" && /response_format|json.schema|structured|requested param/i.test(complaint))
    return { ...dialect, format: "json_object" };
  return undefined;
}
