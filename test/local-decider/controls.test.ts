import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createLocalDecider } from "../../src/decide/local/index.js";
import { button, checkbox, field, link, page, rows, within } from "./build.js";
import { aimOf, PRACTICE } from "./practice.js";

const decider = createLocalDecider({});
const signal = new AbortController().signal;

async function answers(steps, page, history = []) {
  const { answer } = await decider.chooseControls({ aims: steps.map(aimOf), page, history, signal });
  return answer.map(({ chosen, partial, doubt }) => (chosen ? `${partial ? "> " : ""}${chosen.id}` : `(${doubt})`));
}

describe.each(Object.entries(PRACTICE))("%s", (_, { page: content, steps }) => {
  test.each(Object.entries(steps))("%s: %s", async (step, expected) => {
    expect(await answers([step], content)).toEqual([expected]);
  });
});

test("the fields of one step go to different controls of one form", async () => {
  const content = page([
    field("Email", { id: "newsletter", form: "news" }),
    within({ form: "login" }, field("Email"), field("Password", { inputType: "password" })),
  ]);
  expect(await answers(["type: email = a@b.co"], content)).toEqual(["(several)"]);
  expect(await answers(["type: email = a@b.co", "type: password"], content)).toEqual(["Email", "Password"]);
});

test("the field being edited is the one with the focus", async () => {
  const content = page([field("What needs to be done?"), field("edit", { guessed: "icon", focused: true })], {
    heading: "todos",
  });
  expect(await answers(["type: the to-do being edited = x"], content)).toEqual(["edit"]);
});

test("a menu is not opened twice, nor while the page is busy", async () => {
  const { page: content } = PRACTICE["rows with menus"];
  expect(await answers(["delete Roadmap"], content, ['click button "More"'])).toEqual(["(none)"]);
  expect(await answers(["delete Roadmap"], { ...content, busy: true })).toEqual(["(none)"]);
});

test("among thousands of rows, only the row with the very identifier is pressed", async () => {
  const names = Array.from({ length: 2000 }, (_, at) => `INV-${at * 2} | Open`);
  const content = page([rows(names, (name) => [link(name), button("Delete")])]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 3999 }), async (number) => {
      const expected = number % 2 === 0 ? `INV-${number}/Delete` : "(none)";
      expect(await answers([`delete invoice INV-${number}`], content)).toEqual([expected]);
    }),
    { seed: 7, numRuns: 12 },
  );
});

test("any text at all gets an answer whose probabilities add up to at most 1", async () => {
  const { page: content } = PRACTICE["a long form"];
  const pieces = ['"', "(", "\\", "[", "*", "#2", "@a", "first", "name", "starts with", "×", "保存", "1,0", " ", "to"];
  const texts = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "grapheme" })))
    .map((parts) => parts.join(" "));
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom("press", "type", "choose", "tick"), async (text, use) => {
      const { answer } = await decider.chooseControls({
        aims: [{ use, text, value: text }],
        page: content,
        history: [],
        signal,
      });
      expect(answer[0].nearest.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThanOrEqual(1 + 1e-9);
      await decider.chooseReading({ what: text, page: content, signal });
      await decider.judge({ statement: text, page: content, signal });
    }),
    { seed: 7, numRuns: 200 },
  );
});

test.each([
  ["publish", "Publish", ["Publish"], true],
  ["pay the invoice", "Make payment", [], true],
  ["sign in", "Log on", [], true],
  ["subscribe", "Unsubscribe", [], false],
  ["publish", "Delete", [], false],
  ["open INV-1042", "INV-1041", [], false],
  ["save", "Update", ["Save"], false],
])(
  "a control remembered for %s and now called %s, beside %j, still serves: %s",
  async (text, label, others, serves) => {
    const control = button(label, { id: "remembered" });
    const content = page([control, ...others.map((other) => button(other))]);
    const { answer } = await decider.confirmControl({ aim: { use: "press", text }, control, page: content, signal });
    expect(answer >= 0.7).toBe(serves);
  },
);

describe("with an embedder", () => {
  /** Puts the given words at one point and everything else at right angles to it. */
  function likening(...words) {
    const asked = [];
    const embed = async (texts) => {
      asked.push(...texts);
      return texts.map((text) => Float32Array.from(words.includes(text) ? [1, 0] : [0, 1]));
    };
    const choose = async (step, content) => {
      const question = { aims: [aimOf(step)], page: content, history: [], signal };
      return (await createLocalDecider({ embedder: { embed } }).chooseControls(question)).answer[0].chosen?.id;
    };
    return { asked, choose };
  }

  test("it finds a word that the lexicon lacks", async () => {
    expect(await likening("wage", "salary").choose("type: wage = 10", page([field("Salary"), field("Hobby")]))).toBe(
      "Salary",
    );
  });

  test("it is not asked when words settle the step", async () => {
    const { asked, choose } = likening();
    expect(await choose("log out", page([link("Sign off"), link("Hobbies")]))).toBe("Sign off");
    expect(asked).toEqual([]);
  });

  test("it vouches not for another colour, a sibling, or a button that posts", async () => {
    expect(await likening("red", "blue").choose("click red", page([link("Blue")]))).toBeUndefined();
    expect(await likening("winter", "summer").choose("open Winter sale", page([link("Summer sale")]))).toBeUndefined();
    const posting = page([button("Obliterate", { submits: "post" })]);
    expect(await likening("ponder", "obliterate").choose("click ponder", posting)).toBeUndefined();
  });
});

test("words that were searched for name a result, and not the list that it is in", async () => {
  const controls = [
    link("Tickets", { href: "https://shop.test/tickets", region: "navigation" }),
    field("Search", { value: "printer", filled: true }),
    ...rows(["Printer jams on the second tray"], (title) => [link(title)], "main"),
  ];
  const results = { ...page(controls), url: "https://shop.test/tickets?q=printer" };
  expect(await answers(["open the printer ticket"], results)).toEqual([controls[2].id]);
});

test("quoted letter case tells labels apart, in other rows and before counting", async () => {
  const content = page(rows(["No", "no"], (label) => [button(label)]));
  expect(await answers(['click "no"'], content)).toEqual(["no/no"]);
  expect(await answers(['click the first "no" button'], content)).toEqual(["no/no"]);
});

test("the nameless box in a table's header is not its first checkbox", async () => {
  const header = checkbox("Reference", { region: "table", guessed: "position", context: "Reference | Status" });
  const boxes = rows(["A-1 | Paid", "A-2 | Open"], (name) => [checkbox(name, { guessed: "position" })]);
  expect(await answers(["tick: the first checkbox"], page([header, boxes]))).toEqual(["A-1/A-1"]);
});
