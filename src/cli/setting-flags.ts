import type { Settings } from "../settings/index.js";

/** Every setting is also a flag, on any command: `decision_model` is `--decision-model`. */
export const SETTING_FLAGS = {
  home: "where tasks, approvals, profiles and keys are kept",
  sites_dir: "where what was learned about sites is kept",
  learn_from_tasks: "true or false",
  decision_model: "auto, jev, openjev, sage or local",
  jev_route: "auto, tinyhumans, typesafe or openrouter",
  jev_base_url: "replaces the route's origin",
  jev_model: "replaces the route's model",
  jev_timeout_seconds: "how long one request to Jev may take",
  ranker: "jev, auto, bm25 or compare",
  strategy: "retrieve_then_decide or family_then_decide",
  retrieval_k: "the length of a shortlist",
  max_families: "how many families are searched",
  min_probability: "hits under this are dropped",
  top_k: "how many hits a search gives",
  embeddings: "local, off or a model id",
  embeddings_base_url: "an OpenAI-compatible embeddings endpoint",
  embeddings_api_key: "its key (safer in the environment)",
  rescue_model: "the chat model that mends a failed step",
  planner_model: "the chat model that plans a goal",
  chat_base_url: "an OpenAI-compatible chat endpoint",
  chat_api_key: "its key (safer in the environment)",
  chat_context_tokens: "the chat model's context size",
  max_rescues: "rescues before a task fails",
  approval_ttl_seconds: "how long a token lives",
  step_timeout_seconds: "how long a step may take",
  browser_path: "the Chrome, Chromium or Edge to drive",
  browser_args: "its extra arguments, as a JSON array",
  browser_endpoint: "the DevTools address of a running browser",
  browser_proxy: "a proxy for pages (safer in the environment)",
  trust_certificates: "a PEM file of more certificates to trust",
  api_key: "the service's key (safer in the environment)",
  approver_key: "the key that approves (safer in the environment)",
  webhook_url: "told of pauses and endings",
  webhook_secret: "signs the webhook (safer in the environment)",
  notify_url: "a chat's webhook (safer in the environment)",
  public_url: "the inbox's address, for links in the chat",
  site_concurrency: "tasks that the service runs at once on one site",
  redis_url: "turns on workers (safer in the environment)",
  redis_checks: "false accepts a Redis that can lose data",
  queue_key: "encrypts queued jobs (safer in the environment)",
  lease_seconds: "how long a worker may be silent",
} satisfies Record<Exclude<keyof Settings, "env">, string>;

/** What every command receives beside its own options. */
export interface CommonOptions {
  json?: boolean;
  /** The settings given as flags, by name. */
  settings: Partial<Settings>;
}
