import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { keyChord } from "../../src/language/index.js";
import {
  allSteps,
  budgetFor,
  checkTask,
  describeStep,
  factNames,
  isTask,
  loadTask,
  parseSteps,
  parseTask,
  parseTaskText,
  stepInput,
  stepNames,
} from "../../src/task/index.js";
import { errorOf, folderWith, START, script, unplaced } from "./support.js";

const EVERY_STEP = readFileSync(new URL("every-step.yaml", import.meta.url), "utf8");
const task = parseTaskText(EVERY_STEP, "every-step.yaml");
const stepsOf = (...lines: string[]) => unplaced(parseTaskText(script(...lines)).steps);

describe("the language", () => {
  test("reads a task's own keys", () => {
    expect(task).toMatchObject({
      name: "every-step",
      url: "https://shop.test/start",
      goal: "Order the customer's usual",
      allow: ["sso.test", "*.pay.test", "localhost:8080"],
      facts: { customer: "Zoë O'Brien", zip: "01234", order: null },
      secrets: { password: { env: "SHOP_PASSWORD" }, code: { totp_env: "SHOP_SEED" } },
      payment: "approve",
      profile: "work",
      budget: { actions: 300, seconds: 90.5 },
    });
    expect(() => checkTask(task, {})).not.toThrow();
  });

  test("reads every kind of step", () => {
    expect(unplaced(task.steps)).toEqual([
      { kind: "do", text: 'type "crème brûlée" into the search box' },
      { kind: "do", text: "close the banner", optional: true, timeoutSeconds: 2, selector: "#banner button" },
      { kind: "browse", url: "/orders/${order}" },
      {
        kind: "enter",
        fields: [
          { field: "name", value: "${customer}" },
          { field: "password", value: "${password}" },
          { field: "price", value: "1.10" },
        ],
      },
      { kind: "choose", what: "country", option: "NO" },
      { kind: "press", key: "Control+Enter" },
      { kind: "upload", what: "the receipt", file: "receipt.pdf" },
      { kind: "read", what: "the total", into: "total" },
      {
        kind: "extract",
        what: "the orders",
        into: "orders",
        fields: ["Number", "Total"],
        next: "Next page",
        save: "orders.csv",
      },
      { kind: "pick", from: "the results", by: "lowest price", into: "best" },
      { kind: "verify", condition: { kind: "value", value: "${total}", comparison: "below", other: "100.50" } },
      { kind: "wait_for", condition: { kind: "no_text", text: "Loading" } },
      { kind: "stop_before", text: "send the message" },
      {
        kind: "if",
        condition: { kind: "url", text: "/cart" },
        whenTrue: [{ kind: "do", text: "empty the cart" }],
        whenFalse: [{ kind: "verify", condition: { kind: "sentence", text: "the cart is empty" } }],
      },
      {
        kind: "repeat_until",
        condition: { kind: "text", text: "No more results" },
        steps: [{ kind: "do", text: "load more" }],
        max: 7,
      },
      { kind: "for_each", list: "orders", as: "row", steps: [{ kind: "do", text: "open order ${row.Number}" }] },
    ]);
  });

  test("gives each step its line, nested ones too", () => {
    const lines = [17, 18, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 36, 38, 39, 41, 43, 47];
    expect(allSteps(task.steps).map((step) => step.where)).toEqual(lines.map((line) => `every-step.yaml:${line}`));
  });

  test("fills in defaults, and names a task after its file", async () => {
    const file = join(folderWith({ "pay-invoice.yml": `${START}goal: pay` }), "pay-invoice.yml");
    expect(await loadTask(file)).toMatchObject({
      name: "pay-invoice",
      steps: [],
      allow: [],
      payment: "checkpoint",
      file,
    });
  });

  test.each([
    "01234",
    "1.10",
    "NO",
    "+4412",
    "0x1F",
    "1e3",
    "true",
    "Null",
    "12:30",
    "2027-01-04",
    "12345678901234567890",
  ])("keeps %s as written", (value) => {
    const { facts, steps } = parseTaskText(`${script(`- enter: { field: ${value} }`)}facts:\n  fact: ${value}`);
    expect(facts).toEqual({ fact: value });
    expect(steps[0]).toMatchObject({ fields: [{ value }] });
  });

  test("keeps JSON numbers as written", () => {
    const json = '{"url":"https://shop.test","goal":"g","facts":{"a":1.10,"b":12345678901234567890,"c":null,"d":""}}';
    expect(parseTaskText(json).facts).toEqual({ a: "1.10", b: "12345678901234567890", c: null, d: "" });
  });

  test("keeps the order of fields with number-like names, there and back", () => {
    const [step] = parseTaskText(script("- enter: { name: a, 2: b, 1: c }")).steps;
    const [again] = parseSteps([stepInput(step)], { known: [], secrets: [] });
    for (const { fields } of [step, again]) expect(fields.map(({ field }) => field)).toEqual(["name", "2", "1"]);
  });

  test("takes a step's options on either side of its body, but never from among fields", () => {
    expect(stepsOf("- wait_for: { text: Done, timeout_seconds: 30 }")).toEqual(
      stepsOf("- wait_for: { text: Done }", "  timeout_seconds: 30"),
    );
    expect(stepsOf("- extract: { what: rows, into: r }", "  next: More")).toMatchObject([{ next: "More" }]);
    expect(stepsOf("- enter: { optional: yes }")).toEqual([
      { kind: "enter", fields: [{ field: "optional", value: "yes" }] },
    ]);
  });

  test.each([
    ["enter", "Enter"],
    ["Return", "Enter"],
    ["ctrl + A", "Control+a"],
    ["Cmd-Shift-z", "Meta+Shift+Z"],
    ["page down", "PageDown"],
    ["down", "ArrowDown"],
    ["Ctrl++", "Control++"],
    ["/", "/"],
  ])("reads the key %s as %s", (written, key) => {
    expect(stepsOf(`- press: ${written}`)).toEqual([{ kind: "press", key }]);
  });

  test("a button's name is not a key", () => {
    expect(["Save", "Sign-in", "Tab+Enter", ""].map(keyChord)).toEqual(Array(4).fill(undefined));
  });

  test("every kind of step takes the options", () => {
    const steps = task.steps.map((step) => ({ ...step, optional: true, timeoutSeconds: 3, selector: "#a" }));
    expect(parseTask({ url: task.url, steps: steps.map(stepInput) }).steps).toEqual(unplaced(steps));
  });

  test("expands an alias", () => {
    expect(stepsOf("- &next { press: Tab }", "- *next")).toEqual(stepsOf("- press: Tab", "- press: Tab"));
  });

  test("moves a password out of the facts", () => {
    const { facts, secrets } = parseTask({ url: "https://shop.test", goal: "g", facts: { user: "a", password: "b" } });
    expect([facts, secrets]).toEqual([{ user: "a" }, { password: { value: "b" } }]);
  });
});

describe("files as people save and type them", () => {
  test.each<[string, (text: string) => string]>([
    ["a byte order mark", (text) => `\uFEFF${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["trailing spaces and tabs", (text) => text.replaceAll("\n", " \t\n")],
    ["blank lines and comments", (text) => `---\n# About\n${text.replaceAll("\n", "  # note\n\n")}`],
    ["a tab after a colon", (text) => text.replace(/^(\w+): /gm, "$1:\t")],
    ["curly quotes in a sentence", (text) => text.replace('"crème brûlée"', "“crème brûlée”")],
    ["capital keys", (text) => text.replace(/^(?:\w+|\s+- \w+):|\b(what|into|env):/gm, (key) => key.toUpperCase())],
    [
      "other spellings of keys",
      (text) => text.replace("wait_for", "Wait for").replace("timeout_seconds", "timeoutSeconds"),
    ],
    [
      "other spellings of values",
      (text) => text.replace("true", "Yes").replace(": approve", ": Approve").replace("max: 7", 'max: "7"'),
    ],
    ["a list named as a template", (text) => text.replace("in: orders", "in: ${orders}")],
  ])("%s changes nothing", async (_, change) => {
    expect(change(EVERY_STEP)).not.toBe(EVERY_STEP);
    const loaded = await loadTask(join(folderWith({ "t.yaml": change(EVERY_STEP) }), "t.yaml"));
    expect(unplaced({ ...loaded, file: task.file })).toEqual(unplaced(task));
  });

  test("JSON indented with tabs gives the same steps, with lines", () => {
    const json = JSON.stringify({ url: task.url, steps: task.steps.map(stepInput) }, null, "\t");
    const { steps } = parseTaskText(`\uFEFF${json.replaceAll("\n", "\r\n")}`, "t.json");
    expect(unplaced(steps)).toEqual(unplaced(task.steps));
    expect(steps[1].where).toBe("t.json:5");
  });

  test.each([
    ["Latin-1", Buffer.from(EVERY_STEP, "latin1")],
    ["UTF-16", Buffer.from(`\uFEFF${EVERY_STEP}`, "utf16le")],
  ])("%s is refused by name", async (_, bytes) => {
    await expect(loadTask(join(folderWith({ "t.yaml": bytes }), "t.yaml"))).rejects.toThrow("not UTF-8");
  });

  test("UTF-16 with no mark is refused too", async () => {
    const folder = folderWith({ "t.yaml": Buffer.from(script("- sign in"), "utf16le") });
    await expect(loadTask(join(folder, "t.yaml"))).rejects.toMatchObject({ code: "invalid_task" });
  });

  test("a missing file and a folder are refused", async () => {
    const folder = folderWith({});
    await expect(loadTask(join(folder, "no.yaml"))).rejects.toMatchObject({
      code: "invalid_task",
      message: expect.stringContaining("no such file"),
    });
    await expect(loadTask(folder)).rejects.toThrow("a folder");
  });
});

describe("tasks as objects", () => {
  test("a parsed task is known by a mark that JSON cannot carry", () => {
    expect(isTask({ ...task, url: "https://other.test" })).toBe(true);
    expect(isTask(JSON.parse(JSON.stringify(task)))).toBe(false);
    expect(parseTask(task)).toBe(task);
  });

  test("an object cannot claim to come from a file", () => {
    expect(errorOf(() => parseTask({ url: task.url, goal: "g", file: "/etc/task.yaml" })).message).toContain(
      'Unknown key "file"',
    );
  });

  test("a fault is placed by its path", () => {
    const steps = ["sign in", { read: { what: "total", in_to: "total" } }];
    expect(errorOf(() => parseTask({ url: task.url, steps }))).toMatchObject({
      message: 'steps[1].read.in_to: Unknown key "in_to" in "read".',
      hint: "Did you mean into?",
    });
  });

  test("a model's steps are held to the same rules", () => {
    const names = { known: ["email"], secrets: ["password"] };
    expect(parseSteps([{ enter: { a: "${email}", b: "${password}" } }], names)).toHaveLength(1);
    expect(errorOf(() => parseSteps([{ browse: "/?p=${password}" }], names)).message).toContain(
      "only as an enter value",
    );
    expect(errorOf(() => parseSteps(["open ${other}"], names)).message).toContain("${other}");
    expect(errorOf(() => parseSteps("sign in", names)).message).toContain("must be a list");
  });
});

describe("about a script", () => {
  test("describes a step in one line, hiding a written-out password", () => {
    const { steps } = parseTaskText(
      script(
        "- enter: { user: ann, password: hunter22 }",
        "- do: |",
        "    open the",
        "    menu",
        "- wait_for: { text: Saved }",
      ),
    );
    expect(steps.map(describeStep)).toEqual([
      "enter user: ann, password: ••••••",
      "open the menu",
      'wait until the page shows "Saved"',
    ]);
  });

  test("lists the names that steps and tasks use", () => {
    expect(task.steps.flatMap(stepNames)).toEqual(["order", "customer", "password", "total", "orders"]);
    expect(factNames(parseTaskText(script("- read: { what: a, into: b }", "- open ${b} for ${c}")))).toEqual(["c"]);
  });

  test("the budget is the task's own, else grows with length and loops", () => {
    const budgetOf = (text: string) => budgetFor(parseTaskText(text), 5);
    expect(budgetOf(script("- sign in"))).toEqual({ actions: 120, decisions: 1000, rescues: 5, seconds: 600 });
    expect(budgetFor(task, 2)).toMatchObject({ actions: 300, rescues: 2, seconds: 90.5 });
    expect(budgetOf(script(...Array(1000).fill("- next"))).actions).toBeGreaterThan(2000);
    expect(budgetOf(script("- repeat_until: { condition: done, steps: [a, b], max: 500 }")).actions).toBeGreaterThan(
      1000,
    );
    expect(budgetOf(script("- wait_for: ready", "  timeout_seconds: 3600")).seconds).toBeGreaterThan(3600);
  });
});

test("a read's shape and an extract's described fields are kept, and written back in their order", () => {
  const steps = stepsOf(
    "- read: { what: the code, into: code, as: number, pattern: '\\d{6} ' }",
    "- extract: { what: mail, into: mail, fields: { Sent On: the date, 2026: last year } }",
  );
  expect(steps).toEqual([
    { kind: "read", what: "the code", into: "code", as: "number", pattern: "\\d{6} " },
    {
      kind: "extract",
      what: "mail",
      into: "mail",
      fields: ["Sent On", "2026"],
      descriptions: { "Sent On": "the date", 2026: "last year" },
    },
  ]);
  expect(unplaced(parseTask({ url: "https://shop.test", steps: steps.map(stepInput) }).steps)).toEqual(steps);
});
