import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadSettings } from "../../src/settings/index.js";
import { SETTING_NAMES } from "../../src/settings/schema.js";
import { errorOf, folderWith } from "./support.js";

const settingsWith = (env: Record<string, string>, config = "", overrides = {}) =>
  loadSettings({ env: { SUREFOOT_HOME: folderWith({ "config.yaml": config }), ...env }, ...overrides });

/** Works in a new folder, as a user whose data folder is empty. */
function workIn(files: Record<string, string>) {
  const folder = folderWith(files);
  vi.spyOn(process, "cwd").mockReturnValue(folder);
  vi.stubEnv("XDG_DATA_HOME", folderWith({}));
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
  return folder;
}

test("defaults", () => {
  const settings = settingsWith({});
  expect(settings).toMatchObject({
    sites_dir: join(settings.home, "sites"),
    learn_from_tasks: true,
    decision_model: "auto",
    jev_route: "auto",
    ranker: "jev",
    strategy: "retrieve_then_decide",
    retrieval_k: 40,
    max_families: 2,
    min_probability: 0.05,
    top_k: 3,
    embeddings: "local",
    max_rescues: 5,
    approval_ttl_seconds: 900,
    step_timeout_seconds: 10,
    browser_args: [],
  });
  expect(settings.chat_base_url).toBeUndefined();
});

test("an option wins over the environment, which wins over config.yaml", () => {
  const env = { SUREFOOT_TOP_K: "2", SUREFOOT_MAX_RESCUES: "2", SUREFOOT_RETRIEVAL_K: "" };
  const settings = settingsWith(env, "top_k: 1\nmax_rescues: 1\nretrieval_k: 1", { top_k: 0, max_rescues: undefined });
  expect(settings).toMatchObject({ top_k: 0, max_rescues: 2, retrieval_k: 1 });
});

test("values as people write them", () => {
  const config = "\uFEFFLearn-From-Tasks: No\r\napi_key: 00123\r\nsites_dir: shared\r\nredis_url:\r\n";
  const settings = settingsWith({ SUREFOOT_BROWSER_ARGS: '["--lang=de"]', SUREFOOT_RANKER: "BM25 " }, config);
  expect(settings).toMatchObject({
    learn_from_tasks: false,
    api_key: "00123",
    sites_dir: join(settings.home, "shared"),
    browser_args: ["--lang=de"],
    ranker: "bm25",
  });
});

test("the working folder may set sites_dir only, and not once a home is chosen", () => {
  const folder = workIn({ "surefoot.config.yaml": "sites_dir: sites" });
  expect(loadSettings({ env: {} }).sites_dir).toBe(join(folder, "sites"));
  mkdirSync(join(folder, "home"));
  expect(loadSettings({ env: { SUREFOOT_HOME: "home" } }).sites_dir).toBe(join(folder, "home", "sites"));
  writeFileSync(join(folder, "surefoot.config.yaml"), "browser_path: ./program");
  expect(errorOf(() => loadSettings({ env: {} })).message).toContain('cannot set "browser_path"');
});

test.each([
  [{ SUREFOOT_TOP_K: "many" }, "", /SUREFOOT_TOP_K cannot be "many".*whole number/],
  [{ SUREFOOT_LEARN_FROM_TASKS: "maybe" }, "", /true or false/],
  [{ SUREFOOT_BROWSER_ARGS: "--lang=de" }, "", /a list/],
  [{ SUREFOOT_JEV_BASE_URL: "http://localhost:1" }, "", /literal loopback/],
  [{ SUREFOOT_JEV_BASE_URL: "http://127.0.0.1.other.test" }, "", /literal loopback/],
  [{ SUREFOOT_REDIS_URL: "ann:hunter22@cache" }, "", /^SUREFOOT_REDIS_URL is not valid\. It must be a redis/],
  [{}, "ranker: best", /config.yaml:1: ranker .*one of jev, auto/],
  [{}, "max_rescue: 1", /Did you mean max_rescues\?/],
  [{}, "api_key: hunter22\n\ttop_k: 1", /config.yaml:2: YAML does not allow a tab/],
  [{}, "top_k: 1\napi_key: “hunter22”", /config.yaml:2: Curly quotes/],
  [{}, "top_k: 1\ntop_k: 2", /config.yaml:2: "top_k" is given twice/],
])("refuses %j %j", (env, config, expected) => {
  const { code, message, hint } = errorOf(() => settingsWith(env, config));
  expect(code).toBe("invalid_setting");
  expect(`${message} ${hint}`).toMatch(expected);
  expect(message).not.toContain("hunter22");
});

test("OpenRouter's key and models go to OpenRouter alone", () => {
  const key = { OPENROUTER_API_KEY: "k" };
  expect(settingsWith(key)).toMatchObject({
    chat_base_url: "https://openrouter.ai/api/v1",
    chat_api_key: "k",
    rescue_model: "openai/gpt-6-luna",
    planner_model: "anthropic/claude-sonnet-5",
  });
  expect(settingsWith(key, "chat_base_url: http://127.0.0.1:8080/v1\nrescue_model: mine")).toMatchObject({
    chat_api_key: undefined,
    rescue_model: "mine",
    planner_model: undefined,
  });
});

test("a TinyHumans token gives a rescuer there", () => {
  expect(settingsWith({ TINYHUMANS_TOKEN: "t" })).toMatchObject({
    chat_base_url: "https://api.tinyhumans.ai/openai/v1",
    chat_api_key: "t",
    rescue_model: "openai/gpt-6-luna",
  });
});

test("every setting is documented", () => {
  const page = readFileSync(new URL("../../docs/settings.md", import.meta.url), "utf8");
  expect(SETTING_NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
