import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { type Environment, SurefootError } from "../util/index.js";
import { readConfig } from "./config-file.js";
import { SETTING_NAMES, type SettingName, type Settings, settingsSchema } from "./schema.js";

/** A value for a setting, where it was given, and the folder that a path in it is relative to. */
interface Given {
  name: SettingName;
  value: unknown;
  source: string;
  folder: string;
}

/** Their values may hold credentials, so errors do not repeat them. */
const CONFIDENTIAL = /_(key|secret|url|proxy|endpoint)$/;
/** The services that have the default models, by the variable that holds their key. */
const CHAT_SERVICES = {
  OPENROUTER_API_KEY: "https://openrouter.ai/api/v1",
  TINYHUMANS_TOKEN: "https://api.tinyhumans.ai/openai/v1",
};
const DEFAULT_MODELS = { rescue_model: "openai/gpt-6-luna", planner_model: "anthropic/claude-sonnet-5" };

/** `overrides` win over the environment (`overrides.env`, else the process's), which wins over `config.yaml`. */
export function loadSettings(overrides: Partial<Settings> = {}): Settings {
  const env = overrides.env ?? process.env;
  const chosenHome = overrides.home || env.SUREFOOT_HOME;
  const home = chosenHome ? pathFrom(".", chosenHome) : envPaths("surefoot", { suffix: "" }).data;
  const weakestFirst = [
    ...fromFile(join(home, "config.yaml"), SETTING_NAMES),
    // A folder that one merely works in must not be able to redirect keys or name a program to run.
    ...(chosenHome ? [] : fromFile(resolve("surefoot.config.yaml"), ["sites_dir"])),
    ...fromEnvironment(env),
    ...SETTING_NAMES.map((name) => ({ name, value: overrides[name], source: `The option ${name}`, folder: "." })),
  ].filter(({ value }) => value !== undefined && value !== null && value !== "");
  const given = new Map(weakestFirst.map((entry) => [entry.name, entry]));
  const values = validate(given);
  if (values.browser_endpoint && values.trust_certificates) {
    const why = "trust_certificates cannot be used with browser_endpoint, since a running browser keeps its own trust.";
    throw new SurefootError("invalid_setting", why, "Install the certificate there, and unset trust_certificates.");
  }
  for (const name of ["sites_dir", "trust_certificates"] as const) {
    const path = values[name];
    if (path) values[name] = pathFrom(given.get(name)?.folder ?? ".", path);
  }
  return { ...values, ...chatSettings(values, env), home, sites_dir: values.sites_dir ?? join(home, "sites"), env };
}

function validate(given: Map<SettingName, Given>): ReturnType<typeof settingsSchema.parse> {
  const values = Object.fromEntries([...given].map(([name, { value }]) => [name, value]));
  // Compiling the schema would cost more than this one use of it.
  const result = settingsSchema.safeParse(values, { jitless: true });
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const bad = given.get(issue?.path[0] as SettingName) as Given;
  const shown = CONFIDENTIAL.test(bad.name) ? "is not valid" : `cannot be ${JSON.stringify(bad.value)}`;
  throw new SurefootError("invalid_setting", `${bad.source} ${shown}.`, `It must be ${issue?.message}.`);
}

function fromEnvironment(env: Environment): Given[] {
  return SETTING_NAMES.map((name) => {
    const source = `SUREFOOT_${name.toUpperCase()}`;
    return { name, value: env[source]?.trim(), source, folder: "." };
  });
}

function fromFile(file: string, allowed: SettingName[]): Given[] {
  return readConfig(file, allowed).map(({ name, value, where }) => ({
    name,
    value,
    source: `${where}: ${name}`,
    folder: dirname(file),
  }));
}

function pathFrom(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=$|[/\\])/, homedir));
}

type Chat = Pick<Settings, "chat_base_url" | "chat_api_key" | "rescue_model" | "planner_model">;

/** The chat endpoint and its models. A model is in use when both it and `chat_base_url` are set, and it is not `off`. */
function chatSettings(given: Chat, env: Environment): Chat {
  const services = Object.entries(CHAT_SERVICES).map(([name, url]) => ({ url, key: env[name]?.trim() || undefined }));
  const base = given.chat_base_url ?? services.find(({ key }) => key)?.url;
  if (base === undefined) return {};
  const service = services.find(({ url }) => new URL(url).origin === new URL(base).origin);
  const defaults: Chat = service ? DEFAULT_MODELS : {};
  return {
    chat_base_url: base,
    // A service's key never goes to another server.
    chat_api_key: given.chat_api_key ?? service?.key,
    rescue_model: given.rescue_model ?? defaults.rescue_model,
    planner_model: given.planner_model ?? defaults.planner_model,
  };
}
