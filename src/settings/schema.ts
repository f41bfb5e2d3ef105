import * as z from "zod";
import { type Environment, parseJson, SWITCHES } from "../util/index.js";

const ON_OFF: typeof SWITCHES = { ...SWITCHES, 1: true, 0: false };

/** The environment and config.yaml hold text, while the library passes real values: each reader accepts both. */
function fromText<T extends z.ZodType>(convert: (text: string) => unknown, schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((value) => (typeof value === "string" ? convert(value.trim()) : value), schema);
}

const text = z.string("text");
const onOff = fromText((value) => ON_OFF[value.toLowerCase()], z.boolean("true or false"));
const list = fromText(
  (value) => parseJson(value) ?? value,
  z.array(z.string("a list of strings"), 'a list, such as ["--lang=de"]'),
);

function oneOf<const Words extends readonly string[]>(...words: Words): z.ZodType<Words[number]> {
  return fromText((value) => value.toLowerCase(), z.enum(words, `one of ${words.join(", ")}`));
}

function whole(min: number, max: number): z.ZodType<number> {
  return fromText(Number, z.int(`a whole number from ${min} to ${max}`).min(min).max(max));
}

function decimal(min: number, max: number): z.ZodType<number> {
  return fromText(Number, z.number(`a number from ${min} to ${max}`).min(min).max(max));
}

function address(expected: string, accepts: (url: URL) => boolean): z.ZodType<string> {
  return fromText(
    String,
    z.string(expected).refine((value) => URL.canParse(value) && accepts(new URL(value)), expected),
  );
}

const webAddress = address("an http:// or https:// address", (url) => /^https?:$/.test(url.protocol));
const devToolsAddress = address("a ws://, wss://, http:// or https:// address", (url) =>
  /^(ws|http)s?:$/.test(url.protocol),
);
const proxyAddress = address(
  "an address such as http://name:password@proxy:3128, with signs in the password percent-encoded",
  (url) => /^https?:$/.test(url.protocol) && url.pathname + url.search + url.hash === "/",
);
const redisAddress = address(
  "a redis:// or rediss:// address, such as redis://:password@host:6379/0, with signs in the password percent-encoded",
  // A password with a bare / or # would be read as a host and port, and then shown in messages.
  (url) => /^rediss?:\/\/(([^%@/?#]|%[\da-f]{2})*@)?[^@/?#]+(\/\d*)?(\?[^@#]*)?$/i.test(url.href),
);
const privateAddress = address(
  "an https:// address, or http:// with a literal loopback address such as 127.0.0.1",
  (url) => url.protocol === "https:" || (url.protocol === "http:" && /^(127(\.\d+){3}|\[::1\])$/.test(url.hostname)),
);

/** Every setting, with its default. Each message completes the sentence "It must be …". */
export const settingsSchema = z.object({
  sites_dir: text.optional(),
  learn_from_tasks: onOff.default(true),
  decision_model: oneOf("auto", "jev", "openjev", "sage", "local").default("auto"),
  jev_route: oneOf("auto", "tinyhumans", "typesafe", "openrouter").default("auto"),
  jev_base_url: privateAddress.optional(),
  jev_model: text.optional(),
  jev_timeout_seconds: decimal(0.01, 3600).default(10),
  ranker: oneOf("jev", "auto", "bm25", "compare").default("jev"),
  strategy: oneOf("retrieve_then_decide", "family_then_decide").default("retrieve_then_decide"),
  retrieval_k: whole(1, 10_000).default(40),
  max_families: whole(1, 254).default(2),
  min_probability: decimal(0, 1).default(0.05),
  top_k: whole(0, 10_000).default(3),
  embeddings: text.default("local"),
  embeddings_base_url: webAddress.optional(),
  embeddings_api_key: text.optional(),
  rescue_model: text.optional(),
  planner_model: text.optional(),
  chat_base_url: webAddress.optional(),
  chat_api_key: text.optional(),
  chat_context_tokens: whole(2048, 10_000_000).optional(),
  max_rescues: whole(0, 100).default(5),
  approval_ttl_seconds: decimal(0.01, 604_800).default(900),
  step_timeout_seconds: decimal(0.01, 86_400).default(10),
  browser_path: text.optional(),
  browser_args: list.default(() => []),
  browser_endpoint: devToolsAddress.optional(),
  browser_proxy: proxyAddress.optional(),
  trust_certificates: text.optional(),
  api_key: text.optional(),
  approver_key: text.optional(),
  webhook_url: webAddress.optional(),
  webhook_secret: text.optional(),
  notify_url: webAddress.optional(),
  public_url: webAddress.optional(),
  site_concurrency: whole(1, 10_000).optional(),
  redis_url: redisAddress.optional(),
  redis_checks: onOff.default(true),
  queue_key: z.string("text").min(16, "at least 16 characters long").optional(),
  lease_seconds: decimal(1, 3600).default(20),
});

export interface Settings extends z.output<typeof settingsSchema> {
  /** Where tasks, approvals, profiles and keys are kept. */
  home: string;
  sites_dir: string;
  /** For provider keys, proxies and secrets. */
  env: Environment;
}

export type SettingName = keyof typeof settingsSchema.shape;
export const SETTING_NAMES = Object.keys(settingsSchema.shape) as SettingName[];
