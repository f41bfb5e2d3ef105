import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { createDecider, createRankers } from "../../src/decide/index.js";
import { withMeaning } from "../../src/decide/retrieve/order.js";
import type { TargetQuery } from "../../src/language/index.js";
import type { Control, PageContent, Passage } from "../../src/page/index.js";
import { many, TOOLS, topicEmbedder } from "../rank/fixtures.js";
import type { StandInOptions } from "../support/system-one.js";
import { NOW, settingsOf, standIn } from "./stand-in.js";

const { signal } = new AbortController();

function pageOf(controls: Partial<Control>[], passages: Partial<Passage>[] = []): PageContent {
  const place = (at: number) => ({ id: `n${at}`, region: "main", box: [0, at * 30, 90, 20] });
  return {
    url: "https://shop.test/orders?token=hush",
    title: "Orders",
    notices: [],
    busy: false,
    controls: controls.map((control, at) => ({ role: "button", label: "", ...place(at), ...control }) as Control),
    passages: passages.map((passage, at) => ({ kind: "text", ...place(at), ...passage }) as Passage),
    collections: [],
  };
}

const links = (count: number, label = (at: number) => `Topic ${at}`) =>
  Array.from({ length: count }, (_, at) => ({
    role: "link" as const,
    label: label(at),
    href: `https://shop.test/${at}`,
  }));
const rows = (...names: string[]) =>
  names.map((name, at) => ({
    label: "Delete",
    context: `${name} | Delete`,
    region: "table",
    row: { index: at + 1, count: names.length },
  }));
const winner = (pattern: RegExp): StandInOptions => ({
  answer: (_, { type }) => (type === "choice" ? pattern : undefined),
});

async function open(options: StandInOptions = {}) {
  const server = await standIn(options);
  const notices: string[] = [];
  const decider = createDecider(settingsOf(server.settings), { onNotice: (text) => notices.push(text) });
  onTestFinished(() => decider.close());
  const choose = (aims: TargetQuery[], controls: Partial<Control>[]) =>
    decider.chooseControls({ aims, page: pageOf(controls), history: [], signal });
  const press = async (text: string, controls: Partial<Control>[]) => {
    const decided = await choose([{ use: "press", text }], controls);
    return { ...decided, ...decided.answer[0] };
  };
  return { server, decider, notices, choose, press };
}

describe("a turn", () => {
  test("is one small request with a shortlist, filled up, and its companion Nouls", async () => {
    const { server, press } = await open({ answer: (id) => ({ risky_0: 0.8, partial_0: 0.9 })[id] });
    const result = await press("archive the order", [...links(150), { label: "Archive order" }]);
    expect(result).toMatchObject({
      by: "jev",
      requests: 1,
      chosen: { label: "Archive order" },
      risky: true,
      partial: true,
    });
    const { questions } = server.asked[0];
    expect(Object.keys(questions)).toEqual(["which_0", "fits_0", "risky_0", "risky_payment_0", "partial_0"]);
    expect(Object.keys(questions.which_0.criteria)).toHaveLength(41);
    expect(result.inputTokens).toBeLessThan(2000);
    expect(server.received[0].body).not.toContain("hush");
  });

  test("holds every field of a form, and never gives two the same box", async () => {
    const { server, choose } = await open();
    const fields = ["Email", "City"].map((label) => ({ role: "textbox" as const, label }));
    const { answer } = await choose(
      ["city", "email", "backup email"].map((text) => ({ use: "type", text })),
      fields,
    );
    expect(answer.map(({ chosen }) => chosen?.label)).toEqual(["City", "Email", undefined]);
    expect(server.asked).toHaveLength(1);
  });

  test("follows the model where words would not", async () => {
    const { press } = await open(winner(/Farewell/));
    expect((await press("log out", [{ label: "Log" }, { label: "Farewell" }])).chosen?.label).toBe("Farewell");
  });

  test.each([
    [{ fits_0: 0.1 }, "none"],
    [{ which_0: "none" }, "none"],
    [{ which_0: { e1: 0.55, e2: 0.45 } }, "several"],
  ])("abstains on %o", async (script, doubt) => {
    const { press } = await open({ answer: (id) => script[id as never] });
    const result = await press("save", [{ label: "Save draft" }, { label: "Save copy" }]);
    expect([result.chosen, result.doubt, result.requests]).toEqual([undefined, doubt, 1]);
  });

  test("adds up two links to one address", async () => {
    const { press } = await open({ answer: (id) => (id === "which_0" ? { e1: 0.5, e2: 0.5 } : undefined) });
    const twins = ["header", "footer"].map((region) => ({ ...links(1)[0], region }));
    expect((await press("topic", twins)).chosen).toBeDefined();
  });

  test.each([
    ["delete the row", undefined],
    ["delete Ada", undefined],
    ["delete Ada Byron", "Ada Byron | Delete"],
    ["delete the poet's daughter", "Ada Byron | Delete"],
  ])("a sure answer to %s stands only if the step can tell the rows apart", async (text, context) => {
    const { press } = await open(winner(/Ada Byron/));
    const { chosen, doubt } = await press(text, rows("Ada Byron", "Ada King", "Max Born"));
    expect([chosen?.context, doubt]).toEqual([context, context ? undefined : "several"]);
  });

  test("asks nothing about a page with no controls", async () => {
    const { press } = await open();
    expect(await press("save", [])).toMatchObject({ doubt: "none", requests: 0 });
  });
});

describe("a large page", () => {
  test("widens to families when nothing on the shortlist fits", async () => {
    const { server, press } = await open(winner(/Farewell/));
    const result = await press(
      "log out",
      links(900, (at) => (at === 899 ? "Farewell" : `Topic ${at}`)),
    );
    expect([result.chosen?.label, result.requests, server.refused]).toEqual(["Farewell", 4, []]);
  });

  test("stops widening when no family fits", async () => {
    const { press } = await open(winner(/Farewell/));
    expect(await press("log out", links(400))).toMatchObject({ doubt: "none", requests: 2 });
  });

  test("finds the last of 300 options by meaning", async () => {
    const { server, decider } = await open(winner(/Deutschland/));
    const labels = [...links(299).map(({ label }) => label), "Deutschland"];
    expect((await decider.chooseLabel({ wanted: "Germany", labels, signal })).answer.chosen).toBe("Deutschland");
    expect(server.refused).toEqual([]);
  });

  test.each([{ maxTokens: 500 }, { maxOptions: 6 }])("shrinks to a server with %o", async (limit) => {
    const { server, press } = await open(limit);
    const controls = links(300, () => `${randomUUID()} ${randomUUID()}`);
    const result = await press(`open ${controls[299].label.split(" ")[0]}`, controls);
    expect([result.chosen?.href, result.by]).toEqual([controls[299].href, "jev"]);
    expect(server.refused.length).toBeGreaterThan(0);
  });

  test("shortlists by meaning too, but only when words leave it open", async () => {
    const embedder = topicEmbedder([["employer", "company"]]);
    const names = [...links(60).map(({ label }) => label), "Company"];
    const shortlist = async (request: string) =>
      (await withMeaning(request, names, String, { size: 20, embedder, signal })).slice(0, 20);
    await shortlist("open topic 0");
    expect(embedder.calls).toBe(0);
    expect(await shortlist("employer")).toContain("Company");
  });
});

describe("reading", () => {
  const page = pageOf([], [{ text: "Thank you. Your reference is QX-2291 and it ships soon." }]);

  test("offers a value apart from its sentence", async () => {
    const { decider } = await open(winner(/^'QX-2291'/));
    expect((await decider.chooseReading({ what: "the order number", page, signal })).answer.chosen?.value).toBe(
      "QX-2291",
    );
  });

  test("judges a statement on the lines that bear on it", async () => {
    const { server, decider } = await open({ answer: () => 0.12 });
    const filler = Array.from({ length: 3000 }, (_, at) => ({ text: `Paragraph ${at} of the terms` }));
    const long = pageOf([], [...filler, { text: "Payment declined" }]);
    expect((await decider.judge({ statement: "the payment went through", page: long, signal })).answer).toBe(0.12);
    expect(server.asked[0].state.page.text.at(-1)).toBe("Payment declined");
    expect(server.tokens[0]).toBeLessThan(3000);
  });
});

describe("when the model fails", () => {
  const controls = [{ label: "Save" }, { label: "Delete account" }];

  test("an outage falls back to the local decider, says so once, and ends with the outage", async () => {
    const { press, notices } = await open({
      reply: (_, count) => (count <= 6 ? { status: 529, headers: NOW } : undefined),
    });
    const results = [await press("save", controls), await press("save", controls), await press("save", controls)];
    expect(results.map(({ by, fallback, chosen }) => [by, fallback, chosen?.label])).toEqual([
      ["local", "TypeSafe answered HTTP 529", "Save"],
      ["local", "TypeSafe answered HTTP 529", "Save"],
      ["jev", undefined, "Save"],
    ]);
    expect(notices).toHaveLength(1);
  });

  test("an answer that was not offered never becomes an action", async () => {
    const { press } = await open({ answer: (id) => (id === "which_0" ? "n1" : undefined) });
    expect(await press("save", controls)).toMatchObject({
      chosen: { label: "Save" },
      by: "local",
      fallback: expect.stringContaining("not offered"),
    });
  });

  test("a refused key stops a task, while a search carries on by words", async () => {
    const { server, press } = await open({ key: "another" });
    await expect(press("save", controls)).rejects.toMatchObject({ code: "model_refused" });
    const rankers = createRankers(settingsOf(server.settings), { onNotice() {} });
    onTestFinished(() => rankers.close());
    expect(await rankers.over(TOOLS).search("weather")).toMatchObject({
      hits: [{ key: "forecast" }],
      fallback: "TypeSafe refused the key (HTTP 401)",
    });
  });

  test("a cancelled task does not fall back", async () => {
    const stop = new AbortController();
    const reply = () => {
      stop.abort(new Error("Cancelled"));
      return "hang" as const;
    };
    const { decider } = await open({ reply });
    await expect(decider.judge({ statement: "x", page: pageOf([]), signal: stop.signal })).rejects.toThrow("Cancelled");
  });
});

test.each(["retrieve_then_decide", "family_then_decide"] as const)("%s shrinks to a small server", async (strategy) => {
  const server = await standIn({ maxOptions: 26, maxQuestions: 2, ...winner(/chore 199\b/) });
  const rankers = createRankers(settingsOf({ ...server.settings, strategy }), { onNotice() {} });
  onTestFinished(() => rankers.close());
  const ranker = rankers.over(many(200, (at) => `f${at % 40}`));
  for (const result of [await ranker.search("do chore 199"), await ranker.suggest("do chore 199")])
    expect(result).toMatchObject({ hits: [{ key: "tool_199" }], ranker: "jev", fallback: null });
});
