import { expect, onTestFinished, test } from "vitest";
import { ChatModel } from "../../src/rescue/chat/client.js";
import { dialectOf } from "../../src/rescue/chat/dialect.js";
import { checkChatModel } from "../../src/rescue/index.js";
import { rescue } from "../../src/rescue/rescuer.js";
import { loadSettings } from "../../src/settings/index.js";
import { createHttp } from "../../src/util/index.js";
import { CHAT_KEY, doStep, Raw, replace, testChat } from "../support/chat.js";
import { advisersWith, pageWith, questionFor } from "./support.js";

const good = replace(doStep('click "Archive"'));
const soon = { "retry-after-ms": "1" };
const choice = (fields: object) => new Raw(200, { choices: [fields] });

async function adviceAfter(answers: Parameters<typeof testChat>[0], service?: Parameters<typeof testChat>[1]) {
  const chat = await testChat(answers, service);
  return { chat, ...(await advisersWith(chat.asRescuer).rescuer.rescue(questionFor())) };
}

test.each([
  ["https://api.openai.com/v1", "openai", { max_completion_tokens: 8000 }],
  ["https://openrouter.ai/api/v1", "openrouter", { max_tokens: 8000, provider: { require_parameters: true } }],
  ["https://api.tinyhumans.ai/openai/v1", "self-hosted", { max_tokens: 8000, stream: true }],
  ["http://localhost:11434/v1", "self-hosted", { max_tokens: 1024 }],
  ["https://api.anthropic.com/v1", "self-hosted", { max_tokens: 8000 }],
] as const)("speaks to %s in its own dialect", async (base, like, fields) => {
  const chat = await testChat([good], { like });
  const http = createHttp({});
  onTestFinished(() => http.close());
  const endpoint = { baseUrl: chat.asRescuer.chat_base_url, key: CHAT_KEY, model: "some-model" };
  const result = await rescue(new ChatModel(http, endpoint, dialectOf(base)), questionFor());
  expect(result).toEqual({
    advice: { kind: "replace", steps: [{ kind: "do", text: 'click "Archive"' }] },
    inputTokens: 100,
    costUsd: 0.001,
  });
  expect(chat.refused).toEqual([]);
  expect(chat.requests[0]).toMatchObject({ ...fields, response_format: { json_schema: { strict: true } } });
  expect(chat.seen()).toContain(JSON.stringify(chat.requests[0].response_format.json_schema.schema));
});

test("learns an unknown server's token field and format, once", async () => {
  const chat = await testChat([`\`\`\`json\n${JSON.stringify(good)}\n\`\`\``], { like: "openai", noSchemas: true });
  const { rescuer } = advisersWith(chat.asRescuer);
  expect((await rescuer.rescue(questionFor())).advice.kind).toBe("replace");
  expect((await rescuer.rescue(questionFor())).advice.kind).toBe("replace");
  expect(chat.refused).toHaveLength(2);
  expect(chat.requests[1].response_format).toEqual({ type: "json_object" });
});

test("shows less of the page when the prompt is too long, keeping what bears on the step", async () => {
  const chat = await testChat([good], { contextCharacters: 6000 });
  const page = pageWith([...Array.from({ length: 900 }, (_, n) => `Link ${n} 😀`), "Archive the order"]);
  const { rescuer } = advisersWith(chat.asRescuer);
  await rescuer.rescue(questionFor(undefined, { page }));
  const refusals = chat.refused.length;
  expect(refusals).toBeGreaterThan(0);
  expect(chat.seen()).toMatch(/Archive the order"\n\(\d+ more not shown/);
  await rescuer.rescue(questionFor(undefined, { page }));
  await advisersWith({ ...chat.asRescuer, chat_context_tokens: 2400 }).rescuer.rescue(questionFor(undefined, { page }));
  expect([chat.refused.length, chat.requests.length]).toEqual([refusals, 3]);
});

test("follows a server with no response format and a low limit", async () => {
  const { chat, advice } = await adviceAfter([good], { noSchemas: true, noObjects: true, mostReplyTokens: 4096 });
  expect([advice.kind, chat.requests[0].max_tokens, chat.requests[0].response_format]).toEqual([
    "replace",
    4000,
    undefined,
  ]);
});

const JSON_TEXT = JSON.stringify(good);
test.each([
  `Here is {my} advice:\n\`\`\`json\n${JSON_TEXT}\n\`\`\`\nGood luck {!}`,
  `I would do this: ${JSON_TEXT} That should work.`,
  `Perhaps {"action":"skip"}?</think>${JSON_TEXT}`,
  choice({
    message: {
      content: [
        { type: "thinking", thinking: [] },
        { type: "text", text: JSON_TEXT.slice(0, 9) },
        { type: "text", text: JSON_TEXT.slice(9) },
      ],
    },
  }),
])("reads a reply that is not bare JSON (%#)", async (answer) => {
  const { chat, advice } = await adviceAfter([answer]);
  expect([advice.kind, chat.requests.length]).toEqual(["replace", 1]);
});

test.each([
  [
    new Raw(429, { error: { message: "You exceeded your current quota", code: "insufficient_quota" } }, soon),
    /no credit/,
  ],
  [
    new Raw(400, { type: "error", error: { message: "Your credit balance is too low to access the API." } }),
    /no credit/,
  ],
  [new Raw(400, [{ error: { code: 400, message: "API key not valid." } }]), /refused the key: 400 API key not valid/],
])("names what is wrong with the account, and asks once (%#)", async (answer, message) => {
  const chat = await testChat([answer]);
  const error = await advisersWith(chat.asRescuer)
    .rescuer.rescue(questionFor())
    .catch((thrown) => thrown);
  expect([error.code, error.message, chat.requests.length]).toEqual([
    "model_refused",
    expect.stringMatching(message),
    1,
  ]);
});

test("discards a reply that was cut short, and raises the limit", async () => {
  const cut = choice({ message: { content: JSON.stringify(replace(doStep("click Help"))) }, finish_reason: "length" });
  const { chat, advice } = await adviceAfter([cut, good]);
  expect(advice).toMatchObject({ steps: [{ text: 'click "Archive"' }] });
  expect(chat.requests.map((request) => request.max_tokens)).toEqual([8000, 32_000]);
});

test.each([
  ["429", new Raw(429, {}, soon)],
  ["a gateway's text", new Raw(502, "Bad gateway", soon)],
  ["402 with a time to wait", new Raw(402, {}, { "retry-after": "0" })],
  ["an error inside a 200", new Raw(200, { error: { code: 503, message: "Overloaded" } }, soon)],
  ["an error inside a choice", new Raw(200, { choices: [{ error: { code: 502 }, finish_reason: "error" }] }, soon)],
  ["no choices", new Raw(200, { choices: [] }, soon)],
])("asks again after %s", async (_, first) => {
  expect((await adviceAfter([first, good])).advice.kind).toBe("replace");
});

test.each([
  [choice({ message: { content: null, refusal: "I cannot help" } }), /declined to answer: I cannot help/, 1],
  [choice({ message: { content: "{}" }, finish_reason: "content_filter" }), /content filter/, 1],
  [choice({ message: { content: "" }, finish_reason: "length" }), /did not finish/, 2],
  [new Raw(404, { error: "model not found" }), /404 model not found/, 1],
  [new Raw(403, "error code: 1010"), /firewall/, 1],
  [new Raw(403, { error: { message: "Blocked", metadata: { reasons: ["violence"] } } }), /moderation/, 1],
  [
    new Raw(400, { error: { message: "Provider failed", metadata: { raw: '{"error":"no images"}' } } }),
    /failed: no images/,
    1,
  ],
  [new Raw(500, "down", soon), /500 down/, 3],
])("gives up and says why (%#)", async (answer, reason, requests) => {
  const { chat, advice } = await adviceAfter([answer]);
  expect(advice).toEqual({ kind: "give_up", reason: expect.stringMatching(reason) });
  expect(chat.requests).toHaveLength(requests);
});

test("an empty balance stops the task, even inside a 200", async () => {
  const answer = new Raw(200, { error: { code: 402, message: "Insufficient credits" } });
  await expect(adviceAfter([answer])).rejects.toMatchObject({
    code: "model_refused",
    message: expect.stringContaining("no credit"),
  });
});

test("a refused key stops the task, and is not repeated", async () => {
  const chat = await testChat([good]);
  const { rescuer } = advisersWith({ ...chat.asRescuer, chat_api_key: "wrong-key-123" });
  const error = await rescuer.rescue(questionFor()).catch((thrown) => thrown);
  expect(error.code).toBe("model_refused");
  expect(error.message).not.toContain("wrong-key-123");
  expect(chat.refused).toHaveLength(1);
});

test("there is no adviser without a model, and the check reports on each one named", async () => {
  const chat = await testChat([{ ok: true }]);
  expect(advisersWith({})).toMatchObject({ rescuer: undefined, planner: undefined });
  expect(advisersWith({ ...chat.asPlanner, rescue_model: "off" }).rescuer).toBeUndefined();
  const unnamed = loadSettings({ home: "/nonexistent", env: {}, chat_base_url: chat.asRescuer.chat_base_url });
  expect(await checkChatModel(unnamed)).toMatchObject([
    { ok: false, detail: expect.stringContaining("no model is named") },
  ]);
  const settings = loadSettings({ home: "/nonexistent", env: {}, ...chat.asRescuer, planner_model: "jev-latest" });
  expect(await checkChatModel(settings)).toMatchObject([
    { name: "rescue_model", ok: true },
    { name: "planner_model", ok: false, detail: expect.stringContaining("not a chat model") },
  ]);
});
