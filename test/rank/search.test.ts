import { describe, expect, test } from "vitest";
import { type Entry, type Evaluator, Ranker, type Ranking, TooLargeError } from "../../src/rank/index.js";
import { many, optionsOf, scripted, TOOLS, topicEmbedder } from "./fixtures.js";

const keysOf = ({ hits }: Ranking) => hits.map(({ key }) => key);
const never = () => new Promise(() => {});
const answering = (entry: Record<string, number>): Evaluator => ({
  name: "fixed",
  evaluate: async () => ({ answers: { entry, applies: 0.9 } }),
});

describe("retrieve then decide", () => {
  test("asks once, and drops none and faint hits", async () => {
    const evaluator = scripted({ keys: { createEvent: 0.6, forecast: 0.2, cancelEvent: 0.04 } });
    const ranking = await new Ranker(TOOLS, { evaluator }).search("book a call");
    expect(ranking).toMatchObject({
      hits: [
        { key: "createEvent", probability: 0.6 },
        { key: "forecast", probability: 0.2 },
      ],
      ranker: "scripted",
      fallback: null,
      confidence: 0.6,
      families: [{ family: "calendar" }, { family: null }],
      stages: [{ name: "decide", options: 6, inputTokens: 100 }],
    });
    expect(Object.values(evaluator.asked[0].questions).map(({ type }) => type)).toEqual(["choice", "noul"]);
  });

  test.each([
    [254, 255],
    [255, 21],
  ])("none takes a slot, so %i entries are put as %i options", async (entries, options) => {
    const evaluator = scripted({});
    await new Ranker(many(entries), { evaluator }).search("no word matches");
    expect(optionsOf(evaluator.asked[0])).toHaveLength(options);
  });

  test("a shortlist never outgrows a Choice", async () => {
    const evaluator = scripted({});
    await new Ranker(many(900), { evaluator, retrievalK: 600 }).search("chore");
    expect(optionsOf(evaluator.asked[0])).toHaveLength(255);
  });

  test("meaning puts on the shortlist what words would miss", async () => {
    const entries = [...many(300), { key: "logout", summary: "End the session." }];
    const find = async (embedder?: ReturnType<typeof topicEmbedder>) =>
      keysOf(await new Ranker(entries, { evaluator: scripted({ keys: { logout: 1 } }), embedder }).search("sign off"));
    expect(await find()).toEqual([]);
    expect(await find(topicEmbedder([["sign", "session"]]))).toEqual(["logout"]);
  });

  test("the model stays unloaded when everything fits, or the request is an entry's name", async () => {
    const embedder = topicEmbedder([["x"]]);
    await new Ranker(TOOLS, { evaluator: scripted({}), embedder }).search("anything at all");
    const { hits } = await new Ranker([...TOOLS, ...many(300)], { embedder }).search("cancel the event");
    expect(hits[0].key).toBe("cancelEvent");
    expect(hits[0].probability).toBeGreaterThan(0.95);
    expect(embedder.calls).toBe(0);
  });

  test.each([{ keys: {} }, { keys: { forecast: 0.9 }, nouls: { applies: 0.1 } }])(
    "a deliberate none is an answer: %o",
    async (script) => {
      const ranking = await new Ranker(TOOLS, { evaluator: scripted(script) }).search("send an email");
      expect(ranking).toMatchObject({ hits: [], ranker: "scripted", fallback: null });
    },
  );
});

describe("family then decide", () => {
  const byFamily = (entries: Entry[], evaluator: Evaluator, more = {}) =>
    new Ranker(entries, { evaluator, strategy: "family_then_decide", ...more });

  test("multiplies probabilities, and sums none on the same scale", async () => {
    const evaluator = scripted({
      families: { mail: 0.5, calendar: 0.3, "": 0.1 },
      keys: { mail_sendMessage: 0.4, createEvent: 0.9, forecast: 1 },
    });
    const { hits, none, inputTokens, stages } = await byFamily(TOOLS, evaluator).search("invite Sam");
    expect(hits).toEqual([
      { key: "createEvent", probability: expect.closeTo(0.27) },
      { key: "mail_sendMessage", probability: expect.closeTo(0.2) },
    ]);
    expect(none).toBeCloseTo(0.1 + 0.5 * 0.6 + 0.3 * 0.1);
    expect([stages.map(({ name }) => name), inputTokens]).toEqual([["family", "member", "member"], 300]);
    expect(optionsOf(evaluator.asked[0])[1].description).toBe(
      "calendar: Put a meeting in the diary. | Call a meeting off.",
    );
  });

  test("asks about the top families at the same time", async () => {
    let release = () => {};
    const both = new Promise<void>((resolve) => {
      release = resolve;
    });
    const evaluator = scripted({
      families: { mail: 0.5, calendar: 0.5 },
      // The first family's answer waits for the second's question.
      before: () => (evaluator.asked.length === 2 ? both : evaluator.asked.length === 3 && release()),
    });
    expect((await byFamily(TOOLS, evaluator).search("x")).fallback).toBeNull();
  });

  test("one family skips the first stage, and is cut by the retriever to leave a slot for none", async () => {
    const evaluator = scripted({ keys: { tool_399: 1 } });
    expect(
      keysOf(
        await byFamily(
          many(400, () => "all"),
          evaluator,
        ).search("chore 399"),
      ),
    ).toEqual(["tool_399"]);
    expect(evaluator.asked.map((one) => optionsOf(one).length)).toEqual([255]);
  });

  test("more families than fit are shortlisted, with a slot for none", async () => {
    const evaluator = scripted({ families: { f299: 1 }, keys: { tool_299: 1 } });
    expect(
      keysOf(
        await byFamily(
          many(300, (at) => `f${at}`),
          evaluator,
        ).search("chore 299"),
      ),
    ).toEqual(["tool_299"]);
    expect(optionsOf(evaluator.asked[0])).toHaveLength(255);
  });

  test.each(["none", "core", "e1", "__proto__"])("a key or family called %s collides with nothing", async (name) => {
    const entries = [...TOOLS, { key: name, summary: "Oddly named.", family: name }];
    const evaluator = scripted({ families: { [name]: 1 }, keys: { [name]: 0.8 } });
    for (const ranker of [byFamily(entries, evaluator), new Ranker(entries, { evaluator })]) {
      expect(await ranker.search("odd")).toMatchObject({
        hits: [{ key: name, probability: 0.8 }],
        none: expect.closeTo(0.2),
        families: [{ family: name }],
      });
    }
  });
});

describe("a search never fails", () => {
  test("an error falls back to BM25, and the reason does not quote the request", async () => {
    const before = ({ state }: { state: object }) => Promise.reject(new RangeError(JSON.stringify(state)));
    const ranking = await new Ranker(TOOLS, { evaluator: scripted({ before }) }).search("weather in Reykjavik");
    expect(ranking).toMatchObject({
      hits: [{ key: "forecast" }],
      ranker: "bm25",
      fallback: "the evaluator failed with RangeError",
    });
    expect(JSON.stringify(ranking)).not.toContain("Reykjavik");
  });

  test("invented keys are dropped before an answer counts as empty", async () => {
    const partly = await new Ranker(TOOLS, { evaluator: answering({ made_up: 0.7, e6: 0.3 }) }).search("email");
    expect(partly).toMatchObject({ hits: [{ key: "forecast", probability: 0.3 }], fallback: null });
    for (const entry of [{ made_up: 1 }, {}, { e1: Number.NaN }]) {
      const wholly = await new Ranker(TOOLS, { evaluator: answering(entry) }).search("weather");
      expect(wholly).toMatchObject({
        hits: [{ key: "forecast" }],
        fallback: "the answer named nothing that was offered",
      });
    }
  });

  test("an over-long answer is cut to the limit", async () => {
    const ranker = new Ranker(TOOLS, { evaluator: answering({ e1: 0.1, e2: 0.2, e3: 0.3, e4: 0.4 }) });
    expect(keysOf(await ranker.search("x", { limit: 2 }))).toEqual(["createEvent", "mail_listMessages"]);
  });

  test("a deadline aborts a stalled evaluator, even one that ignores it", async () => {
    const deadline = new AbortController();
    let given: AbortSignal | undefined;
    const before = (_: unknown, signal: AbortSignal) => {
      given = signal;
      deadline.abort();
      return never();
    };
    const ranking = await new Ranker(TOOLS, { evaluator: scripted({ before }) }).search("weather", deadline);
    expect(ranking).toMatchObject({ hits: [{ key: "forecast" }], fallback: "the deadline passed" });
    expect(given?.aborted).toBe(true);
  });

  test("a timeout keeps the tokens of the stages before it", async () => {
    const evaluator = scripted({ families: { mail: 1 }, before: ({ questions }) => questions.entry && never() });
    const ranking = await new Ranker(TOOLS, { evaluator, strategy: "family_then_decide", timeoutMs: 20 }).search(
      "email",
    );
    expect(ranking).toMatchObject({ ranker: "bm25", fallback: "the evaluator timed out", inputTokens: 100 });
  });

  test("requests shrink until the evaluator takes them, keeping the likeliest", async () => {
    const evaluator = scripted({
      keys: { tool_199: 1 },
      before: (evaluation) => optionsOf(evaluation).length > 8 && Promise.reject(new TooLargeError()),
    });
    expect(await new Ranker(many(200), { evaluator }).search("chore 199")).toMatchObject({
      hits: [{ key: "tool_199" }],
      fallback: null,
    });
    const hopeless = scripted({ before: () => Promise.reject(new TooLargeError()) });
    expect((await new Ranker(TOOLS, { evaluator: hopeless }).search("x")).fallback).toBe("the request was too large");
  });

  test("compare serves the evaluator and records BM25 beside it", async () => {
    const evaluator = scripted({ keys: { createEvent: 1 } });
    expect(await new Ranker(TOOLS, { evaluator, mode: "compare" }).search("weather")).toMatchObject({
      hits: [{ key: "createEvent" }],
      bm25: [{ key: "forecast" }],
    });
  });

  test("a limit of 0, a blank request and an empty catalogue ask nobody", async () => {
    const evaluator = scripted({});
    const ranker = new Ranker(TOOLS, { evaluator });
    const rankings = [
      ranker.search("email", { limit: 0 }),
      ranker.search(" "),
      new Ranker([], { evaluator }).search("x"),
    ];
    expect((await Promise.all(rankings)).flatMap(keysOf)).toEqual([]);
    expect(evaluator.asked).toEqual([]);
  });
});

test.each([
  [[TOOLS[0], TOOLS[0]], 'Entry 2 repeats the key "mail_sendMessage".'],
  [[{ key: " ", summary: "x" }], "Entry 1 has no key."],
  [[{ key: "x" }], "Entry 1 has no summary."],
])("entries are validated even for a limit of 0", (entries, message) => {
  expect(() => new Ranker(entries as Entry[], { topK: 0 })).toThrow(message);
});

describe("with no evaluator and no model", () => {
  const ranker = new Ranker([...TOOLS, ...many(30)]);

  test.each([
    ["send an email to Sam", "mail_sendMessage"],
    ["get rid of that email", "mail_deleteMessage"],
    ["what's the weather in Oslo?", "forecast"],
  ])("%s finds %s", async (request, key) => {
    expect(await ranker.search(request, { limit: 1 })).toMatchObject({ hits: [{ key }], ranker: "local" });
  });

  test.each(["thanks a lot", "why is the sky blue?"])("%s finds nothing", async (request) => {
    expect(await ranker.search(request)).toMatchObject({ hits: [], fallback: null });
  });
});
