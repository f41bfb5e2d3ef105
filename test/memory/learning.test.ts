import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/memory/format.js";
import { parseSteps, parseTask } from "../../src/task/index.js";
import { everythingIn } from "../support/files.js";
import { button, control, DONE, FAILED, page, SHOP, setUpMemory, slot, TASK, table } from "./samples.js";

const form = page([button("Keep"), button("Store")]);
const noting =
  (at: number, text = "save") =>
  (cache) =>
    cache.record(slot(text), { control: form.controls[at], page: form }, {});
const replaying = (cache) =>
  cache.record(slot("save"), { control: cache.lookup(slot("save"), form, {}).control, page: form }, {});

describe("which runs teach", () => {
  test.each([FAILED, { finished: false }])("an unfinished one writes nothing", async (ending) => {
    const { run, folder } = setUpMemory();
    await run(noting(0), ending);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a rescued one teaches its elements and loses its flow", async () => {
    const { run, recall, memory } = setUpMemory();
    await run(noting(0));
    expect(await memory.sites()).toMatchObject([{ site: "shop.test", elements: 1, flows: 1, plans: 0 }]);
    await run(noting(1), { rescued: true });
    expect(await memory.sites()).toMatchObject([{ elements: 1, flows: 0 }]);
    expect(await recall("save", form)).toBe("match 1");
  });

  test("a failed one drops what it recalled, and a cancelled one does not", async () => {
    const { run, recall, teach } = setUpMemory();
    await teach("store", form, 1);
    await run(noting(0));
    await run(replaying, { finished: false });
    expect(await recall("save", form)).toBe("match 0");
    await run(replaying, FAILED);
    expect([await recall("save", form), await recall("store", form)]).toEqual(["unknown", "match 1"]);
  });

  test("a failed one keeps a control whose label is the step's own words", async () => {
    const { run, recall } = setUpMemory();
    await run(noting(1, "store"));
    await run((cache) => {
      cache.lookup(slot("store"), form, {});
      noting(1, "store")(cache);
    }, FAILED);
    expect(await recall("store", form)).toBe("match 1");
  });

  test("a failed one keeps what another script has gone on from", async () => {
    const { run, recall } = setUpMemory();
    const leaving = page([button("Log out")]);
    const savingAndLeaving = (cache) => {
      noting(0)(cache);
      cache.record(slot("log out"), { page: leaving, control: leaving.controls[0] }, {});
    };
    await run(savingAndLeaving, {}, parseTask({ url: SHOP, steps: ["save", "log out"] }));
    await run(replaying, FAILED);
    expect(await recall("save", form)).toBe("match 0");
  });

  test("a rejected entry is not offered again, and its successor replaces it", async () => {
    const { run, recall } = setUpMemory();
    await run(noting(0));
    await run((cache) => {
      expect(cache.lookup(slot("save"), form, {}).kind).toBe("match");
      cache.reject(slot("save"));
      expect(cache.lookup(slot("save"), form, {}).kind).toBe("miss");
      noting(1)(cache);
    });
    expect(await recall("save", form)).toBe("match 1");
  });

  test("each site that a task crosses keeps its own elements", async () => {
    const { teach, run, recall, memory, folder } = setUpMemory();
    const signIn = page([button("Sign in")], { url: "https://login.test/" });
    await teach("sign in", signIn);
    await run(noting(0));
    expect(await recall("sign in", signIn)).toBe("match 0");
    await memory.forget("https://login.test/any/page");
    expect(everythingIn(folder)).not.toMatch(/login\.test|sign in/i);
  });
});

describe("time", () => {
  test("an entry leaves the disk after 30 days unused, and use restarts its days", async () => {
    const { teach, run, recall, clock, folder, memory } = setUpMemory();
    await teach("store it", form, 1);
    await run(noting(0));
    clock.pass({ days: 29 });
    await run(replaying);
    clock.pass({ days: 1 });
    expect([await recall("store it", form), await recall("save", form)]).toEqual(["unknown", "match 0"]);
    expect(everythingIn(folder)).not.toContain("store it");
    clock.pass({ days: 29 });
    expect(await memory.sites()).toEqual([]);
    expect(everythingIn(folder)).not.toContain("shop.test");
  });

  test("a site that is never visited again is cleared out by runs elsewhere", async () => {
    const { run, clock, folder } = setUpMemory();
    await run(noting(0));
    clock.pass({ days: 30 });
    await run(() => {}, {}, parseTask({ url: "https://other.test", steps: ["save"] }));
    expect(everythingIn(folder)).not.toContain("shop.test");
  });

  test("a repeat with other facts changes nothing that day, and only dates the next", async () => {
    const { run, clock, folder } = setUpMemory();
    const rows = page(table(["Ann Lee"], ["Bob Stone"], ["Cy Young"]));
    const open = (name: string, at: number) =>
      run((cache) => {
        cache.lookup(slot("open ${name}"), rows, { name });
        cache.record(slot("open ${name}"), { control: rows.controls[at], page: rows }, { name });
      });
    await open("Ann", 0);
    const first = everythingIn(folder);
    clock.pass({ seconds: 3600 });
    await open("Bob", 2);
    expect(everythingIn(folder)).toBe(first);
    clock.pass({ days: 1 });
    await open("Cy", 4);
    expect(everythingIn(folder)).toBe(first.replaceAll("2027-01-04", "2027-01-05").replaceAll("T10:", "T11:"));
  });

  test("a full file drops the longest unused", async () => {
    const { run, clock, recall, memory } = setUpMemory();
    await run(noting(0));
    clock.pass({ days: 1 });
    await run((cache) => {
      for (let n = 0; n < LIMITS.elements; n++)
        cache.record(slot("keep", n), { control: form.controls[0], page: form }, {});
    });
    expect(await memory.sites()).toMatchObject([{ elements: LIMITS.elements }]);
    expect(await recall("save", form)).toBe("unknown");
  });
});

describe("forgetting", () => {
  test.each(["one site", "all"])("%s holds against a task that is still running", async (scope) => {
    const { memory, run } = setUpMemory();
    const cache = await memory.open(TASK, []);
    noting(0)(cache);
    await (scope === "all" ? memory.forgetAll() : memory.forget(SHOP));
    await cache.close(DONE);
    expect(await memory.sites()).toEqual([]);
    await run(noting(0));
    expect(await memory.sites()).toHaveLength(1);
  });
});

describe("plans", () => {
  const goal = (facts: object, text = "pay the invoice") => parseTask({ url: SHOP, goal: text, facts });
  const task = goal({ invoice: "INV-1" });
  const plan = (...steps: unknown[]) => parseSteps(steps, { known: ["invoice"], secrets: [] });
  const values = { invoice: "INV-1" };
  const steps = plan("open ${invoice}", { verify: { text: "Paid" } });

  test("serve the same goal and fact names, whatever the values", async () => {
    const { run } = setUpMemory();
    await run((cache) => cache.recordPlan(steps), { values }, task);
    const recall = (other) => run((cache) => cache.lookupPlan(), {}, other);
    expect(await recall(goal({ invoice: "INV-2" }))).toEqual(steps);
    expect(await recall(goal({ invoice: "INV-2", note: "x" }))).toBeUndefined();
    expect(await recall(goal({ invoice: "INV-2" }, "void the invoice"))).toBeUndefined();
  });

  test.each([
    ["a rescue", task, steps, { rescued: true }, 0],
    ["a value", task, plan("open inv 1"), {}, 0],
    ["a value in an address", task, plan({ browse: "/i/inv-1/pay" }), {}, 0],
    ["a secret", task, plan({ enter: { pin: "swordfish" } }), { holdsSecret: (text) => text.includes("swordfish") }, 0],
    ["a value that the goal holds too", goal(values, "pay INV-1"), plan("open INV-1"), {}, 1],
  ])("with %s", async (_, task, steps, ending, kept) => {
    const { run, memory } = setUpMemory();
    await run((cache) => cache.recordPlan(steps), { values, ...ending }, task);
    expect((await memory.show(SHOP))?.plans ?? 0).toBe(kept);
  });

  test.each([FAILED, { rescued: true }])("are forgotten when they fail or need a rescue", async (ending) => {
    const { run } = setUpMemory();
    await run((cache) => cache.recordPlan(steps), { values }, task);
    expect(await run((cache) => cache.lookupPlan(), ending, task)).toEqual(steps);
    expect(await run((cache) => cache.lookupPlan(), {}, task)).toBeUndefined();
  });
});

test("no fact value, saved value, secret or row content reaches the store", async () => {
  const { run, memory, folder } = setUpMemory();
  // Every generated text holds one of these marks, which nothing else in a site's file can.
  const marked = (mark: string) =>
    fc
      .tuple(
        fc.constantFrom("", "Mr ", "7-", "é", "山", "a@"),
        fc.stringMatching(/^[a-z0-9]{0,6}$/),
        fc.constantFrom("", " Ltd", ".com", "/2", "'s"),
      )
      .map(([head, middle, tail]) => head + mark + middle + tail);
  const disguise = fc.constantFrom<(text: string) => string>(
    (text) => text,
    (text) => text.toUpperCase(),
    (text) => `ref${text}x`,
    (text) => `“${text}”`,
    (text) => encodeURIComponent(text),
    (text) => text.replaceAll(" ", "-"),
  );
  const places = fc.subarray(["label", "region", "section", "hint", "href", "url", "column", "step", "name"]);
  const texts = fc.record({ fact: marked("zqf"), saved: marked("zqs"), secret: marked("zqp"), row: marked("zqr") });
  let taught = 0;
  await fc.assert(
    fc.asyncProperty(
      texts,
      disguise,
      places,
      fc.constantFrom("fact", "saved", "secret"),
      async (text, hide, where, which) => {
        const at = (place: string) => (where.includes(place) ? ` ${hide(text[which])}` : "");
        const target = control("link", `Open${at("label")}`, {
          region: `form: Orders${at("region")}`,
          section: `Details${at("section")}`,
          hint: at("hint"),
          href: `/orders/${at("href").trim()}`,
          column: at("column"),
        });
        const wordy = button(`Agree: ${text.row} ${"and so on ".repeat(9)}`);
        const on = page([target, wordy, ...table([text.row, text.fact], ["Other", "row"])], {
          url: `${SHOP}/${at("url").trim()}`,
          heading: text.row,
        });
        const facts = { fact: text.fact };
        await memory.forgetAll();
        await run(
          (cache) => {
            const steps = [`open it${at("step")}`, "agree", "open the first result", "delete ${fact}"];
            for (const [n, step] of steps.entries())
              cache.record(slot(step), { control: on.controls[n], page: on }, facts);
          },
          // The saved value is read only after those steps.
          { values: { ...facts, saved: text.saved }, holdsSecret: (stored) => /zqp/i.test(stored) },
          { ...TASK, name: `chore${at("name")}` },
        );
        taught += (await memory.show(SHOP))?.elements ?? 0;
        expect(everythingIn(folder)).not.toMatch(/zq/i);
      },
    ),
    { seed: 2027, numRuns: 150 },
  );
  expect(taught).toBeGreaterThan(450);
});
