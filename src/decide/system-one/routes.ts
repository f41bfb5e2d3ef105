import { type Settings, settingsSchema } from "../../settings/index.js";
import { SurefootError } from "../../util/index.js";

export interface Limits {
  options: number;
  questions: number;
  bodyBytes: number;
  /** The state with the longest question, and with all of them. */
  tokens: { one: number; all: number };
}

/** Where decisions are asked for. */
export interface Route {
  /** The decider's name in a task's log. */
  name: "jev" | "openjev" | "sage";
  /** The service, as messages call it. */
  label: string;
  url: string;
  model: string;
  key?: string;
  keyVariable?: string;
  limits: Limits;
  usdPerToken: number;
  /** For each attempt. */
  timeoutMs: number;
}

const JEV: Limits = {
  options: 255,
  questions: Number.POSITIVE_INFINITY,
  bodyBytes: 32 * 1024 * 1024,
  tokens: { one: 32_000, all: 64_000 },
};
const SAGE: Limits = { ...JEV, options: 256 };
const OLLAMA: Limits = { ...JEV, options: 26, questions: 64, bodyBytes: 64 * 1024 };
const OLLAMA_PORT = "11434";
const PATH = "/v1/systemone";
const jev = { name: "jev", limits: JEV, usdPerToken: 0.042 / 1e6 } as const;

/** Models are pinned where the service allows it, because the thresholds would not follow a moving alias. */
const SERVICES = {
  tinyhumans: {
    ...jev,
    label: "TinyHumans",
    url: "https://api.tinyhumans.ai/agent-integrations/openrouter/systemone",
    keyVariable: "TINYHUMANS_TOKEN",
    model: "jev-latest",
  },
  typesafe: {
    ...jev,
    label: "TypeSafe",
    url: `https://api.typesafe.ai${PATH}`,
    keyVariable: "TYPESAFE_API_KEY",
    model: "jev-1.14.0",
  },
  openrouter: {
    ...jev,
    label: "OpenRouter",
    url: `https://openrouter.ai/api${PATH}`,
    keyVariable: "OPENROUTER_API_KEY",
    model: "typesafe/jev-1.14",
  },
  openjev: {
    ...jev,
    name: "openjev",
    label: "OpenJEV",
    url: `https://api.openjev.sh${PATH}`,
    keyVariable: "OPENJEV_API_KEY",
    model: "openjev",
  },
  sage: {
    name: "sage",
    label: "Sage",
    url: `https://sage.levanto.ai${PATH}`,
    keyVariable: "SAGE_API_KEY",
    model: "sage-latest",
    limits: SAGE,
    usdPerToken: 0,
  },
} satisfies Record<string, Omit<Route, "timeoutMs">>;

type Service = keyof typeof SERVICES;
const JEV_SERVICES: Service[] = ["tinyhumans", "typesafe", "openrouter"];

function keyOf(service: Service, { env }: Settings): string | undefined {
  return env[SERVICES[service].keyVariable]?.trim() || undefined;
}

/** The route that the settings choose, or undefined for the local decider. */
export function routeFor(settings: Settings): Route | undefined {
  const { decision_model: model, jev_route: pinned, jev_base_url: base } = settings;
  if (model === "local") return undefined;
  const allowed = model === "openjev" || model === "sage" ? [model] : pinned === "auto" ? JEV_SERVICES : [pinned];
  const service = allowed.find((name) => keyOf(name, settings)) ?? (base && allowed.length === 1 && allowed[0]);
  if (service) return configured(service, settings);
  if (base) return selfHosted(base, settings);
  if (model === "auto") return undefined;
  const variables = allowed.map((name) => SERVICES[name].keyVariable).join(" or ");
  throw new SurefootError(
    "invalid_setting",
    `decision_model is ${model}, but there is no key for it.`,
    `Set ${variables}, or set decision_model to local.`,
  );
}

/** The chosen route, and every other that has a key. With `jev_base_url` set, no other server is involved. */
export function configuredRoutes(settings: Settings): Route[] {
  const chosen = routeFor(settings);
  const others = (Object.keys(SERVICES) as Service[])
    .filter((service) => !settings.jev_base_url && keyOf(service, settings))
    .map((service) => configured(service, { ...settings, jev_model: undefined }))
    .filter(({ keyVariable }) => keyVariable !== chosen?.keyVariable);
  return chosen ? [chosen, ...others] : others;
}

function configured(service: Service, settings: Settings): Route {
  const route = SERVICES[service];
  const { jev_base_url: base = service === "typesafe" && gatewayIn(settings), jev_model: model = route.model } =
    settings;
  const moved = base && { url: addressAt(base, new URL(route.url).pathname), limits: limitsAt(base, route.limits) };
  return { ...route, ...moved, model, key: keyOf(service, settings), timeoutMs: settings.jev_timeout_seconds * 1000 };
}

/** The vendor's own SDK sends TYPESAFE_API_KEY there, so the key may be a gateway's, and none of the vendor's business. */
function gatewayIn({ env }: Settings): string | undefined {
  const { data, error } = settingsSchema.shape.jev_base_url.safeParse(env.TYPESAFE_BASE_URL?.trim() || undefined);
  if (!error) return data;
  throw new SurefootError(
    "invalid_setting",
    "TYPESAFE_BASE_URL is not valid.",
    `It must be ${error.issues[0]?.message}.`,
  );
}

function selfHosted(base: string, { jev_model: model = "jev-latest", jev_timeout_seconds }: Settings): Route {
  const label = new URL(base).host;
  return {
    name: "jev",
    label,
    url: addressAt(base, PATH),
    model,
    limits: limitsAt(base, JEV),
    usdPerToken: 0,
    timeoutMs: jev_timeout_seconds * 1000,
  };
}

/** A bare origin takes the route's own path. A base with a path is completed as people expect, or used whole. */
function addressAt(base: string, routePath: string): string {
  const url = new URL(base);
  const path = url.pathname.replace(/\/+$/, "");
  if (path === "") url.pathname = routePath;
  else if (/\/(systemone|decisions)$/.test(path)) url.pathname = path;
  else url.pathname = path.replace(/\/v1$/, "") + PATH;
  return url.href;
}

function limitsAt(base: string, usual: Limits): Limits {
  return new URL(base).port === OLLAMA_PORT ? OLLAMA : usual;
}
