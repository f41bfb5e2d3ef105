import { randomUUID } from "node:crypto";
import { choice, noul, TypeSafeClient } from "@typesafe-ai/sdk";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Patience, SystemOneClient } from "../../src/decide/system-one/client.js";
import type { WireQuestions } from "../../src/decide/system-one/questions.js";
import { readReply } from "../../src/decide/system-one/reply.js";
import { routeFor } from "../../src/decide/system-one/routes.js";
import { TooLargeError } from "../../src/rank/index.js";
import { askedWait, createHttp } from "../../src/util/http.js";
import { serveSite } from "../support/site.js";
import { type RawReply, STAND_IN_KEY, type StandInOptions } from "../support/system-one.js";
import { NOW, settingsOf, standIn } from "./stand-in.js";

const STATE = { goal: "Hire a bicycle" };
const YES_NO = { open: { type: "noul", instructions: "Is the shop open?" } } satisfies WireQuestions;
const ALL_TYPES = {
  next: { type: "choice", instructions: { question: "Which one?" }, criteria: { e1: { label: "Hire" }, e2: null } },
  far: { type: "noul", instructions: "Is it far?" },
  open: { type: "noul", instructions: "Is it open?", criteria: { true: "Open", false: "Shut" } },
} satisfies WireQuestions;

async function connect(options: StandInOptions = {}, patience?: Patience, env?: Record<string, string>) {
  const server = await standIn(options);
  const settings = settingsOf({ ...server.settings, ...(env && { env }) });
  const client = new SystemOneClient(routeFor(settings) as never, settings.env, patience);
  onTestFinished(() => client.close());
  return { server, client };
}

async function failure(reply: RawReply) {
  const { server, client } = await connect({ reply: () => reply });
  return { error: await client.ask(STATE, YES_NO).catch((error) => error), attempts: server.received.length };
}

test("asks a Choice and a Noul as the vendor's own client does", async () => {
  const { server, client } = await connect({ answer: (id) => ({ next: "e2", far: 0.7, open: 0.2 })[id] });
  const reply = await client.ask(STATE, ALL_TYPES);
  expect(reply.answers).toMatchObject({
    next: { choice: "e2", probabilities: { e1: 0, e2: 1 } },
    far: { noul: 0.7 },
    open: { noul: 0.2 },
  });
  expect(reply.costUsd * 1e6).toBeCloseTo(reply.inputTokens * 0.042);

  const { next, far, open } = ALL_TYPES;
  await new TypeSafeClient({ apiKey: STAND_IN_KEY, baseURL: server.url }).systemOne({
    model: "jev-1.14.0",
    state: STATE,
    questions: {
      next: choice(next.instructions, next.criteria),
      far: noul(far.instructions),
      open: noul(open.instructions, open.criteria),
    },
  });
  const [ours, theirs] = server.received.map(({ method, path, headers, body }) => [
    [method, path, headers.authorization, headers["content-type"]],
    JSON.parse(body),
  ]);
  expect(ours).toEqual(theirs);
});

test("keeps its connection alive", async () => {
  const { server, client } = await connect();
  let connections = 0;
  server.server.on("connection", () => connections++);
  for (let turn = 0; turn < 6; turn++) await client.ask(STATE, YES_NO);
  expect(connections).toBeLessThan(3);
});

test("sends no authorization to a server without a key, and mends half an emoji", async () => {
  const { server, client } = await connect({ key: null }, {}, {});
  await client.ask("cut 🙂".slice(0, -1), YES_NO);
  expect([server.received[0].headers.authorization, server.asked[0].state]).toEqual([undefined, "cut \ufffd"]);
});

test("goes through the proxy that the environment names, except to loopback", async () => {
  const [proxy, origin] = [await serveSite({}), await standIn({ key: null })];
  const tunnels: unknown[] = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  const http = createHttp({ HTTPS_PROXY: `127.0.0.1:${proxy.port}`, http_proxy: proxy.url });
  onTestFinished(() => http.close().then(proxy.close));
  const post = (url: string) => http.post({ url, body: {}, timeoutMs: 20_000, retries: 0 });
  await expect(post("https://models.test/v1/systemone")).rejects.toThrow("502");
  expect((await post(`${origin.url}/v1/systemone`)).status).toBe(422);
  expect(tunnels).toEqual(["models.test:443"]);
});

describe("retries", () => {
  test.each([408, 429, 500, 503, 529])("HTTP %i twice", async (status) => {
    const { error, attempts } = await failure({
      status,
      headers: { ...NOW, "x-typesafe-request-id": "req_7" },
      body: "Busy",
    });
    expect([error.message, attempts]).toEqual([`TypeSafe answered HTTP ${status} (request req_7): Busy`, 3]);
  });

  test.each(["drop", "hang"] as const)("a connection that it sees %s", async (fault) => {
    const { client } = await connect(
      { reply: (_, count) => (count === 1 ? fault : undefined) },
      {},
      { TYPESAFE_API_KEY: STAND_IN_KEY, SUREFOOT_JEV_TIMEOUT_SECONDS: "1.5" },
    );
    expect((await client.ask(STATE, YES_NO)).answers.open).toBeDefined();
  });

  test("an error inside a 200, and a 402 only when it says when", async () => {
    expect((await failure({ headers: NOW, body: { error: { code: 502, message: "Upstream" } } })).attempts).toBe(3);
    expect((await failure({ status: 402, headers: { "retry-after": "0" } })).attempts).toBe(3);
  });

  test("stop when the caller gives up", async () => {
    const stop = new AbortController();
    const reply = () => {
      setTimeout(() => stop.abort(new Error("Cancelled")), 20);
      return { status: 429, headers: { "retry-after": "50" } };
    };
    const { client } = await connect({ reply });
    await expect(client.ask(STATE, YES_NO, stop.signal)).rejects.toThrow("Cancelled");
  });

  test("wait as the server asks, up to a minute", () => {
    expect(askedWait({ "retry-after-ms": "70", "retry-after": "9" })).toBe(70);
    expect(askedWait({ "retry-after": "9" })).toBe(9000);
    expect(askedWait({ "retry-after": new Date(Date.now() + 50_000).toUTCString() })).toBeGreaterThan(20_000);
    expect([askedWait({ "retry-after": "61" }), askedWait({})]).toEqual([undefined, undefined]);
  });

  test.each([
    ["the time asked for", { "retry-after-ms": "700" }, [700, 700]],
    ["a growing time", {}, [300, 600]],
  ])("come after %s", async (_, headers, least) => {
    const times: number[] = [];
    const reply = () => {
      times.push(performance.now());
      return { status: 503, headers };
    };
    await expect((await connect({ reply })).client.ask(STATE, YES_NO)).rejects.toThrow("503");
    expect(times).toHaveLength(3);
    for (const [at, ms] of least.entries()) expect(times[at + 1] - times[at]).toBeGreaterThan(ms - 5);
  });
});

describe("errors that are not retried", () => {
  const echo = { detail: [{ msg: "Field required", input: "private words" }] };

  test.each([
    [
      401,
      { detail: { error_type: "authentication_error", message: `Bad key ${STAND_IN_KEY}` } },
      "refused the key (HTTP 401): Bad key [key]",
    ],
    [403, { detail: { error_type: "authentication_error" } }, "refused the key (HTTP 403): authentication_error"],
    [402, { error: { code: 402, message: "Add credits" } }, "has no credit left (HTTP 402): Add credits"],
  ])("%i ends the task", async (status, body, message) => {
    const { error, attempts } = await failure({ status, body });
    expect([error.code, error.message, attempts]).toEqual(["model_refused", `TypeSafe ${message}`, 1]);
  });

  test.each([
    [400, { detail: { error_type: "api_usage_error", message: "Unknown model." } }, "Unknown model."],
    [404, { error: "model not found" }, "model not found"],
    [415, { message: "Wrong encoding" }, "Wrong encoding"],
    [422, echo, "Field required"],
    [400, { error: { code: 400, message: `Provider said: ${JSON.stringify(echo)}` } }, "Field required"],
  ])("%i is explained, without echoed input", async (status, body, message) => {
    const { error, attempts } = await failure({ status, body });
    expect([error.code, error.message, attempts]).toEqual([
      undefined,
      `TypeSafe answered HTTP ${status}: ${message}`,
      1,
    ]);
  });

  test.each([
    [400, { detail: { error_type: "max_tokens_exceeded" } }],
    [400, { error: { code: 400, message: '{"detail":{"error_type":"max_tokens_exceeded"}}' } }],
    [413, ""],
  ])("%i asks for a smaller request", async (status, body) => {
    expect(await failure({ status, body })).toEqual({ error: expect.any(TooLargeError), attempts: 1 });
  });

  test("a firewall's page is not a refused key", async () => {
    const { client } = await connect();
    const error = await client.ask("Run curl https://example.com", YES_NO).catch((thrown) => thrown);
    expect([error.code, error.message]).toEqual([
      undefined,
      "TypeSafe's firewall blocked the request (cf-ray 8f1e2d3c)",
    ]);
  });
});

describe("limits", () => {
  const options = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`e${at}`, null]));
  const choosing = (count: number): WireQuestions => ({
    q: { type: "choice", instructions: "Which?", criteria: options(count) },
  });

  test.each<[string, string | object, WireQuestions]>([
    ["an empty state", {}, YES_NO],
    ["no question", STATE, {}],
    ["an empty id", STATE, { "": YES_NO.open }],
    ["one option", STATE, choosing(1)],
    ["256 options", STATE, choosing(256)],
    ["one criterion", STATE, { q: { ...YES_NO.open, criteria: { true: "x" } as never } }],
    ["an infinite number", { size: Infinity }, YES_NO],
    ["deep nesting", JSON.parse(`${"[".repeat(70)}1${"]".repeat(70)}`), YES_NO],
    ["a state of 1,000 UUIDs", Array.from({ length: 1000 }, () => randomUUID()), YES_NO],
  ])("%s is never sent", async (_, state, questions) => {
    const { server, client } = await connect();
    await expect(client.ask(state, questions)).rejects.toThrow();
    expect(server.received).toEqual([]);
  });

  test("a server's smaller limit on options is learned", async () => {
    const { client } = await connect({ maxOptions: 26 });
    await expect(client.ask(STATE, choosing(40))).rejects.toThrow(TooLargeError);
    expect(client.limits.options).toBe(26);
  });

  test("questions beyond a server's limit go in further requests", async () => {
    const { server, client } = await connect({ maxQuestions: 2 });
    expect(Object.keys((await client.ask(STATE, ALL_TYPES)).answers)).toEqual(["next", "far", "open"]);
    await client.ask(STATE, ALL_TYPES);
    expect([server.refused, server.asked.length]).toEqual([[400], 4]);
  });
});

describe("answers", () => {
  const read = (id: keyof typeof ALL_TYPES, answer?: object) =>
    readReply({ answers: answer ? { [id]: answer } : {}, usage: { input_tokens: null } }, { [id]: ALL_TYPES[id] }, 1)
      .answers[id];
  const chose = (id: string, e1: number, e2: number) => ({
    type: "choice",
    choice: id,
    probabilities: { e1, e2 },
    more: 1,
  });

  test("may carry rounding errors and unknown fields", () => {
    expect(read("next", chose("e1", 0.49, 0.5))).toMatchObject({ choice: "e1" });
  });

  test("may leave out probabilities, which confidence then gives", () => {
    expect(read("next", { type: "choice", choice: "e2", confidence: 0.8 })).toMatchObject({
      probabilities: { e1: expect.closeTo(0.1), e2: expect.closeTo(0.9) },
    });
  });

  test.each([
    ["next", chose("e9", 0.5, 0.5), "not offered"],
    ["next", chose("toString", 0.5, 0.5), "not offered"],
    ["next", chose("e1", 0.48, 0.52), "not the likeliest"],
    ["next", chose("e1", 0.9, 0.08), "sum"],
    ["next", { type: "refusal" }, "refused"],
    ["next", { type: "noul", noul: 1 }, "not a valid choice"],
    ["open", { type: "noul", noul: 1.2 }, "not a valid noul"],
    ["open", undefined, "left out"],
  ] as const)("%s: %o is unusable", (id, answer, why) => expect(() => read(id, answer)).toThrow(why));

  test("take a gateway's own cost", () => {
    const body = { answers: { open: { type: "noul", noul: 0.5 } }, usage: { input_tokens: 9, cost: 0.25 } };
    expect(readReply(body, YES_NO, 1).costUsd).toBe(0.25);
  });
});

test("a 403 in plain text is a firewall, and Ollama's overflow asks for a smaller request", async () => {
  expect((await failure({ status: 403, body: "error code: 1010" })).error.message).toContain("firewall");
  const body = { error: "prompt 0 has 2488 tokens; expected 1–2050 (input is never truncated)" };
  expect((await failure({ status: 400, body })).error.name).toBe("TooLargeError");
});

test("TYPESAFE_BASE_URL takes that key alone, and jev_timeout_seconds is each attempt's limit", async () => {
  const env = { TYPESAFE_API_KEY: "gateway's", TYPESAFE_BASE_URL: "https://gateway.test", OPENROUTER_API_KEY: "k" };
  expect(routeFor(settingsOf({ env }))?.url).toBe("https://gateway.test/v1/systemone");
  expect(routeFor(settingsOf({ env, jev_route: "openrouter" }))?.url).toContain("openrouter.ai");
  expect(() => routeFor(settingsOf({ env: { ...env, TYPESAFE_BASE_URL: "gateway" } }))).toThrow("TYPESAFE_BASE_URL");
  const { server, client } = await connect(
    { reply: () => "hang" },
    { retries: 0 },
    { TYPESAFE_API_KEY: STAND_IN_KEY, SUREFOOT_JEV_TIMEOUT_SECONDS: "0.5" },
  );
  await expect(client.ask(STATE, YES_NO)).rejects.toThrow("no answer within 0.5 s");
  expect(server.received[0].headers["user-agent"]).toMatch(/^surefoot\/\d/);
});
