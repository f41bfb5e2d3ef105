import { z } from "zod";
import type { Settings } from "../settings/index.js";
import { createHttp, type Http, messageOf } from "../util/index.js";
import type { Planner, Rescuer } from "./advisers.js";
import { ask } from "./ask.js";
import { ChatModel } from "./chat/client.js";
import { dialectOf } from "./chat/dialect.js";
import { plan } from "./planner.js";
import { rescue } from "./rescuer.js";

const CHECK_TIMEOUT_MS = 60_000;
const ROLES = ["rescue_model", "planner_model"] as const;

export interface Advisers {
  rescuer?: Rescuer;
  planner?: Planner;
  close(): Promise<void>;
}

function modelFor(role: (typeof ROLES)[number], settings: Settings, http: Http): ChatModel | undefined {
  const { [role]: model, chat_base_url: baseUrl, chat_api_key: key } = settings;
  if (!model || model === "off" || !baseUrl) return undefined;
  return new ChatModel(http, { baseUrl, key, model }, dialectOf(baseUrl, settings.chat_context_tokens));
}

const NO_MODEL = "chat_base_url is set and no model is named, so none is asked. Set rescue_model or planner_model.";
const lacksModel = (settings: Settings): boolean =>
  Boolean(settings.chat_base_url) && !ROLES.some((role) => settings[role]);

/** The chat models that the settings name. Nothing connects until one is asked. */
export function createAdvisers(settings: Settings, onNotice?: (text: string) => void): Advisers {
  if (lacksModel(settings)) onNotice?.(NO_MODEL);
  const http = createHttp(settings.env);
  const [rescuer, planner] = ROLES.map((role) => modelFor(role, settings, http));
  return {
    rescuer: rescuer && { rescue: (question) => rescue(rescuer, question) },
    planner: planner && { plan: (question) => plan(planner, question) },
    close: () => http.close(),
  };
}

/** One tiny request to each configured model, in the form that real requests take. */
export async function checkChatModel(settings: Settings): Promise<{ name: string; ok: boolean; detail: string }[]> {
  if (lacksModel(settings)) return [{ name: "rescue_model", ok: false, detail: NO_MODEL }];
  const http = createHttp(settings.env);
  const checks = ROLES.flatMap((name) => {
    const model = modelFor(name, settings, http);
    if (model) {
      return greet(model).then(
        () => ({ name, ok: true, detail: `${settings[name]} answered` }),
        (error) => ({ name, ok: false, detail: messageOf(error) }),
      );
    }
    if (!settings[name] || settings[name] === "off") return [];
    return { name, ok: false, detail: `${settings[name]} has no endpoint: set chat_base_url or OPENROUTER_API_KEY` };
  });
  return Promise.all(checks).finally(() => http.close());
}

function greet(model: ChatModel): Promise<unknown> {
  return ask(model, {
    name: "check",
    reply: z.strictObject({ ok: z.boolean() }),
    instructions: "This is a connection check.",
    question: () => "Say that all is ok.",
    accept: (reply) => reply,
    spent: { inputTokens: 0, costUsd: 0 },
    signal: AbortSignal.timeout(CHECK_TIMEOUT_MS),
  });
}
