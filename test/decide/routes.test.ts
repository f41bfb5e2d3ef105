import { expect, test } from "vitest";
import { checkDecisionKeys } from "../../src/decide/index.js";
import { configuredRoutes, routeFor } from "../../src/decide/system-one/routes.js";
import type { Settings } from "../../src/settings/index.js";
import { settingsOf, standIn } from "./stand-in.js";

const ALL = {
  TINYHUMANS_TOKEN: "th",
  TYPESAFE_API_KEY: "ts",
  OPENROUTER_API_KEY: "or",
  OPENJEV_API_KEY: "oj",
  SAGE_API_KEY: "sg",
};
const route = (settings: Partial<Settings>) => routeFor(settingsOf(settings));

test.each([
  [{}, "https://api.tinyhumans.ai/agent-integrations/openrouter/systemone", "jev-latest", "th"],
  [{ jev_route: "typesafe" }, "https://api.typesafe.ai/v1/systemone", "jev-1.14.0", "ts"],
  [{ jev_route: "openrouter" }, "https://openrouter.ai/api/v1/systemone", "typesafe/jev-1.14", "or"],
  [{ decision_model: "openjev" }, "https://api.openjev.sh/v1/systemone", "openjev", "oj"],
  [{ decision_model: "sage" }, "https://sage.levanto.ai/v1/systemone", "sage-latest", "sg"],
  [
    { jev_route: "openrouter", jev_base_url: "https://gw.test", jev_model: "m" },
    "https://gw.test/api/v1/systemone",
    "m",
    "or",
  ],
] as const)("%o", (settings, url, model, key) =>
  expect(route({ env: ALL, ...settings })).toMatchObject({ url, model, key }),
);

test("auto takes the first route with a key, and otherwise the local decider", () => {
  expect(route({ env: { ...ALL, TINYHUMANS_TOKEN: " " } })?.key).toBe("ts");
  expect(route({ env: { SAGE_API_KEY: "sg" } })).toBeUndefined();
  expect(route({ env: ALL, decision_model: "local" })).toBeUndefined();
});

test("a pinned route never uses another's key", () => {
  const pinned = { env: { OPENROUTER_API_KEY: "or" }, jev_route: "typesafe" } as const;
  expect(route(pinned)).toBeUndefined();
  expect(route({ ...pinned, jev_base_url: "https://gw.test" })?.key).toBeUndefined();
  expect(() => route({ ...pinned, decision_model: "jev" })).toThrow("no key");
});

test.each([
  ["http://127.0.0.1:8080", "/v1/systemone"],
  ["http://127.0.0.1:8080/v1/", "/v1/systemone"],
  ["http://127.0.0.1:8080/llm", "/llm/v1/systemone"],
  ["http://127.0.0.1:8080/api/alpha/decisions", "/api/alpha/decisions"],
])("the base %s", (jev_base_url, path) => expect(route({ jev_base_url })?.url).toBe(`http://127.0.0.1:8080${path}`));

test("Ollama's limits are known from its port", () => {
  expect(route({ jev_base_url: "http://127.0.0.1:11434" })?.limits).toMatchObject({ options: 26, questions: 64 });
});

test("every configured key is listed for checking, once", () => {
  expect(configuredRoutes(settingsOf({ env: ALL })).map(({ key }) => key)).toEqual(["th", "ts", "or", "oj", "sg"]);
  expect(configuredRoutes(settingsOf())).toEqual([]);
});

test("a key is checked with one tiny request", async () => {
  const server = await standIn();
  const check = (key: string) => checkDecisionKeys(settingsOf({ ...server.settings, env: { TYPESAFE_API_KEY: key } }));
  expect(await check(server.settings.env.TYPESAFE_API_KEY)).toMatchObject([
    { name: "TypeSafe (TYPESAFE_API_KEY)", ok: true },
  ]);
  expect(await check("wrong")).toMatchObject([{ ok: false, detail: expect.stringContaining("refused the key") }]);
  expect(server.received.map(({ body }) => body.length < 200)).toEqual([true, true]);
});
