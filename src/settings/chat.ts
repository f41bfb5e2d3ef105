import type { Environment } from "../util/index.js";
import type { Settings } from "./schema.js";

const OPENROUTER = "https://openrouter.ai/api/v1";
const DEFAULT_MODELS = { rescue_model: "openai/gpt-6-luna", planner_model: "anthropic/claude-sonnet-5" };

type Chat = Pick<Settings, "chat_base_url" | "chat_api_key" | "rescue_model" | "planner_model">;

/** The chat endpoint and its models. A model is in use when both it and `chat_base_url` are set, and it is not `off`. */
export function chatSettings(given: Chat, env: Environment): Chat {
  const routerKey = env.OPENROUTER_API_KEY?.trim() || undefined;
  const base = given.chat_base_url ?? (routerKey && OPENROUTER);
  if (base === undefined) return {};
  const onRouter = new URL(base).origin === new URL(OPENROUTER).origin;
  // Whoever names one model of their own server has not asked for a hosted one beside it.
  const named = [given.rescue_model, given.planner_model].some((model) => model !== undefined && model !== "off");
  const defaults: Chat = onRouter || !named ? DEFAULT_MODELS : {};
  return {
    chat_base_url: base,
    // OpenRouter's key never goes to another server.
    chat_api_key: given.chat_api_key ?? (onRouter ? routerKey : undefined),
    rescue_model: given.rescue_model ?? defaults.rescue_model,
    planner_model: given.planner_model ?? defaults.planner_model,
  };
}
