/** How one kind of OpenAI-compatible server wants to be asked. */
export interface Dialect {
  limitField: "max_tokens" | "max_completion_tokens";
  /** With `none`, only the prompt asks for JSON. */
  format: "json_schema" | "json_object" | "none";
  /** Reasoning counts against it, so a large model gets far more than its reply needs. */
  replyTokens: number;
  /** How much of a page a prompt may hold. */
  pageCharacters: number;
  extra?: Record<string, unknown>;
}

const LARGE: Dialect = { limitField: "max_tokens", format: "json_schema", replyTokens: 8000, pageCharacters: 24_000 };
const LEAST = { replyTokens: 1000, pageCharacters: 1000 };
const MOST_PAGE_CHARACTERS = 100_000;
const INSTRUCTION_TOKENS = 1400;
const CHARACTERS_A_TOKEN = 3;
/** Ollama alone cuts a long prompt without saying so, at this size by default. */
const OLLAMA = { port: "11434", contextTokens: 4096 };

const BY_HOST = new Map<string, Partial<Dialect>>([
  ["api.openai.com", { limitField: "max_completion_tokens" }],
  // Without `provider`, OpenRouter may pick a provider that silently drops the schema. With it, only those that list
  // each field by name are asked, and most list `max_tokens` alone.
  ["openrouter.ai", { extra: { provider: { require_parameters: true } } }],
  // Its gateway answers 504 after 60 silent seconds.
  ["api.tinyhumans.ai", { extra: { stream: true, stream_options: { include_usage: true } } }],
]);

const TOO_LONG = /context.{0,12}(length|size|window)|too (long|many tokens)|maximum.{0,20}tokens/i;
const ABOUT_THE_LIMIT = /max_(completion_|output_|new_)?tokens/i;
const ABOUT_THE_FORMAT = /response_format|json.(schema|object|mode)|structured|requested param/i;

export function dialectOf(baseUrl: string, contextTokens?: number): Dialect {
  const { hostname, port } = new URL(baseUrl);
  const tokens = contextTokens ?? (port === OLLAMA.port ? OLLAMA.contextTokens : undefined);
  return { ...LARGE, ...BY_HOST.get(hostname), ...(tokens && roomIn(tokens)) };
}

function roomIn(contextTokens: number): Pick<Dialect, keyof typeof LEAST> {
  const replyTokens = Math.min(LARGE.replyTokens, Math.floor(contextTokens / 4));
  const left = (contextTokens - replyTokens - INSTRUCTION_TOKENS) * CHARACTERS_A_TOKEN;
  return { replyTokens, pageCharacters: Math.min(MOST_PAGE_CHARACTERS, Math.max(LEAST.pageCharacters, left)) };
}

function halved(dialect: Dialect, size: keyof typeof LEAST): Dialect | undefined {
  const half = Math.floor(dialect[size] / 2);
  return half >= LEAST[size] ? { ...dialect, [size]: half } : undefined;
}

/** The dialect that a server's complaint asks for, if it asks for another. Each change can be made only a few times. */
export function adapt(dialect: Dialect, { status, message }: { status: number; message: string }): Dialect | undefined {
  if (dialect.limitField === "max_tokens" && /max_completion_tokens/.test(message) && !/\d{3}/.test(message))
    return { ...dialect, limitField: "max_completion_tokens" };
  if (ABOUT_THE_LIMIT.test(message) && halved(dialect, "replyTokens")) return halved(dialect, "replyTokens");
  if (status === 413 || TOO_LONG.test(message)) {
    // Many servers count the room for the reply against the context.
    const shorter = halved(dialect, "pageCharacters");
    return shorter && (halved(shorter, "replyTokens") ?? shorter);
  }
  if (dialect.format === "none" || !ABOUT_THE_FORMAT.test(message)) return undefined;
  return { ...dialect, format: dialect.format === "json_schema" ? "json_object" : "none" };
}
