import { describe, expect, test } from "vitest";
import { parseTask } from "../../src/task/index.js";
import { button, control, page, SHOP, setUpMemory, slot, table } from "./samples.js";

const buttons = (...labels: string[]) => page(labels.map((label) => button(label)));

describe("a lone control", () => {
  test.each([
    ["unchanged", ["Save order", "Cancel"], "match 0"],
    ["reordered", ["Cancel", "Save order"], "match 1"],
    ["in other letter case", ["Cancel", "SAVE ORDER"], "match 1"],
    ["among unrelated newcomers", ["Help", "Save order", "Cancel"], "match 1"],
    ["reworded", ["Cancel", "Store this order"], "drifted 1"],
    ["removed", ["Cancel"], "miss"],
    ["doubled", ["Save order", "Save order", "Cancel"], "miss"],
    ["joined by a look-alike", ["Save order", "Save order as template", "Cancel"], "miss"],
  ])("%s", async (_, labels, expected) => {
    const { teach, recall } = setUpMemory();
    await teach("save the order", buttons("Save order", "Cancel"));
    expect(await recall("save the order", buttons(...labels))).toBe(expected);
  });

  test("is unknown under other words, or on another site", async () => {
    const { teach, recall } = setUpMemory();
    await teach("save", buttons("Save"));
    expect(await recall("keep", buttons("Save"))).toBe("unknown");
    expect(await recall("save", page([button("Save")], { url: "https://shop.test:8443/orders" }))).toBe("unknown");
  });

  test("is still a match beside a look-alike that it has already beaten", async () => {
    const { teach, recall } = setUpMemory();
    await teach("save", buttons("Save", "Save and add another"));
    expect(await recall("save", buttons("Save and add another", "Save"))).toBe("match 1");
    expect(await recall("save", buttons("Save and add another"))).toBe("miss");
  });

  test("keeps its match when a count changes, but not a number that told it from others", async () => {
    const { teach, recall } = setUpMemory();
    await teach("open the basket", buttons("Cart (3)"));
    await teach("street", buttons("Address 1", "Address 2"));
    expect(await recall("open the basket", buttons("Cart (12)"))).toBe("match 0");
    expect(await recall("street", buttons("Address 2"))).toBe("miss");
  });

  test("is not replaced by its twin under another heading", async () => {
    const { teach, recall } = setUpMemory();
    const [shipping, billing] = ["Shipping", "Billing"].map((section) => control("textbox", "Street", { section }));
    await teach("delivery street", page([shipping, billing]));
    expect(await recall("delivery street", page([billing, shipping]))).toBe("match 1");
    expect(await recall("delivery street", page([billing]))).toBe("miss");
  });

  test.each([
    [{ region: "sidebar" }, "drifted 1"],
    [{ region: "dialog: Sure?" }, "miss"],
    [{ section: "Your order" }, "miss"],
  ])("with a new twin at %j is %s", async (where, expected) => {
    const { teach, recall } = setUpMemory();
    await teach("save the order", buttons("Save"));
    expect(await recall("save the order", page([button("Save", where), button("Save")]))).toBe(expected);
  });

  test("has drifted once it moves to another region or changes role", async () => {
    const { teach, recall } = setUpMemory();
    await teach("log out", buttons("Sign off"));
    expect(await recall("log out", page([control("link", "Sign off", { region: "header" })]))).toBe("drifted 0");
  });

  test("counts two links to one address as one", async () => {
    const { teach, recall } = setUpMemory();
    const links = (...hrefs: string[]) => page(hrefs.map((href) => control("link", "Orders", { href })));
    await teach("open orders", links("/orders", "/orders"), 1);
    expect(await recall("open orders", links("/orders", "/orders"))).toBe("match 0");
    expect(await recall("open orders", links("/orders", "/old-orders"))).toBe("miss");
  });

  test("does not follow a fact that was in its label by chance", async () => {
    const { teach, recall } = setUpMemory();
    await teach("show unresolved tickets", buttons("Open tickets", "Closed tickets"), 0, { status: "Open" });
    expect(
      await recall("show unresolved tickets", buttons("Open tickets", "Closed tickets"), { status: "Closed" }),
    ).toBe("match 0");
  });

  test("keeps the risk that the decider flagged", async () => {
    const { teach, run } = setUpMemory();
    await teach("go on", buttons("Proceed"), 0, {}, { risky: true });
    await teach("go on", buttons("Proceed"));
    expect(await run((cache) => cache.lookup(slot("go on"), buttons("Proceed"), {}))).toMatchObject({
      kind: "match",
      risky: true,
    });
  });
});

describe("a value in the step", () => {
  const invoices = table(["INV-1041", "Acme", "3"], ["INV-1042", "Birch", "7"], ["INV-1043", "Cedar", "1"]);

  test.each([
    ["INV-1043", invoices, "match 5"],
    ["inv-1041", invoices, "match 1"],
    ["INV-104", invoices, "miss"],
    ["INV-9", table(["INV-9-B", "Acme", "3"]), "miss"],
    ["INV-9", table(["INV-9", "Acme", "3"], ["INV-9", "Birch", "3"]), "miss"],
    ["INV-9", table(["INV-9 copy", "Acme", "3"]), "miss"],
    ["7", invoices, "miss"],
    ["", invoices, "miss"],
  ])("finds the row of %j only where it is alone, whole and in its column", async (invoice, rows, expected) => {
    const { teach, recall } = setUpMemory();
    await teach("remove invoice ${invoice}", page(invoices), 3, { invoice: "INV-1042" });
    expect(await recall("remove invoice ${invoice}", page(rows), { invoice })).toBe(expected);
  });

  test("finds a title that only starts with the value", async () => {
    const { teach, recall } = setUpMemory();
    const people = page(table(["Bob Stone"], ["Joann Birch"], ["Ann Lee"], ["山田太郎"]));
    await teach("open ${name}", people, 0, { name: "Bob" });
    expect(await recall("open ${name}", people, { name: "Ann" })).toBe("match 4");
    expect(await recall("open ${name}", people, { name: "山田" })).toBe("match 6");
  });

  test("checks words written into the step as it checks a fact", async () => {
    const { teach, recall } = setUpMemory();
    await teach("delete the overdue one", page(table(["A", "paid"], ["B", "overdue"])), 3);
    expect(await recall("delete the overdue one", page(table(["A", "overdue"], ["B", "paid"])))).toMatch(/ 1$/);
    expect(await recall("delete the overdue one", page(table(["B", "paid"])))).toBe("miss");
  });

  test("asks again when a word of the step is nowhere in the row", async () => {
    const { teach, recall } = setUpMemory();
    await teach("delete the unpaid bill of ${who}", page(table(["Acme", "Due"])), 1, { who: "Acme" });
    expect(await recall("delete the unpaid bill of ${who}", page(table(["Birch", "Settled"])), { who: "Birch" })).toBe(
      "drifted 1",
    );
  });

  test("accepts a page's own button only on that value's page", async () => {
    const { teach, recall } = setUpMemory();
    const detail = (heading: string) => page([button("Pay now")], { heading });
    await teach("pay ${invoice}", detail("Invoice INV-1"), 0, { invoice: "INV-1" });
    expect(await recall("pay ${invoice}", detail("Invoice INV-2"), { invoice: "INV-2" })).toBe("match 0");
    expect(await recall("pay ${invoice}", detail("Invoice INV-1"), { invoice: "INV-2" })).toBe("miss");
  });

  test("keeps nothing when only the value's meaning led to the control", async () => {
    const { teach, recall } = setUpMemory();
    await teach("choose ${size}", buttons("S", "L"), 1, { size: "large" });
    expect(await recall("choose ${size}", buttons("S", "L"), { size: "small" })).toBe("unknown");
  });

  test("follows the option when the control that was chosen is the option itself", async () => {
    const { run } = setUpMemory();
    const filters = page(["Open", "Shipped"].map((label) => control("link", label, { section: "By status" })));
    const choosing = (option: string) => ({ use: "choose", text: "status", turn: 0, option });
    await run((cache) => cache.record(choosing("Open"), { control: filters.controls[0], page: filters }, {}));
    const recall = (option: string) => run((cache) => cache.lookup(choosing(option), filters, {}));
    expect(await recall("Shipped")).toMatchObject({ kind: "match", control: { label: "Shipped" } });
    expect(await recall("Lost")).toMatchObject({ kind: "miss" });
  });

  test("keeps nothing when only the option's meaning led to the control", async () => {
    const { run } = setUpMemory();
    const sizes = buttons("S", "L");
    const choosing = (option: string) => ({ use: "choose", text: "size", turn: 0, option });
    await run((cache) => cache.record(choosing("large"), { control: sizes.controls[1], page: sizes }, {}));
    expect(await run((cache) => cache.lookup(choosing("small"), sizes, {}))).toEqual({ kind: "unknown" });
  });

  test("turns the page only while the value is out of sight", async () => {
    const { teach, recall } = setUpMemory();
    const list = page([button("Next"), ...invoices]);
    await teach("open ${invoice}", list, 0, { invoice: "INV-2000" }, { partial: true });
    expect(await recall("open ${invoice}", list, { invoice: "INV-3000" })).toBe("match 0");
    expect(await recall("open ${invoice}", list, { invoice: "INV-1042" })).toBe("miss");
  });

  test("finds one row among 10,000 controls", async () => {
    const { teach, recall } = setUpMemory();
    const large = page(table(...Array.from({ length: 5000 }, (_, n) => [`INV-${n}`, "Acme"])));
    await teach("delete ${invoice}", large, 1, { invoice: "INV-0" });
    expect(await recall("delete ${invoice}", large, { invoice: "INV-4321" })).toBe("match 8643");
  });
});

describe("a place in the step", () => {
  test("follows the place, not the title that was there", async () => {
    const { teach, recall } = setUpMemory();
    await teach("open the first result", page(table(["Teapots"], ["Kettles"])), 0);
    await teach("delete the last row", page(table(["Teapots"], ["Kettles"])), 3);
    const later = page(table(["Mugs"], ["Teapots"], ["Kettles"], ["Jugs"]));
    expect(await recall("open the first result", later)).toBe("match 0");
    expect(await recall("delete the last row", later)).toBe("match 7");
  });

  test.each([
    "open the cheapest result",
    "open the newest",
    "open the other result",
    "open the first Teapots result that is not sold",
    "open the next one",
    "choose the quickest delivery",
    "click the eleventh link",
  ])("keeps nothing for %j", async (text) => {
    const { teach, recall } = setUpMemory();
    const results = page(table(["Teapots", "4"], ["Kettles", "9"]));
    await teach(text, results, 0);
    expect(await recall(text, results)).toBe("unknown");
  });

  test("does not take a field's name or a paging button for a place", async () => {
    const { teach, recall } = setUpMemory();
    const form = page([control("textbox", "Surname"), button("Continue")]);
    await teach("last name", form, 0);
    await teach("go to the next step", form, 1);
    expect([await recall("last name", form), await recall("go to the next step", form)]).toEqual([
      "match 0",
      "match 1",
    ]);
  });
});

describe("the same words more than once", () => {
  test("mean each page's own control", async () => {
    const { run, recall } = setUpMemory();
    const basket = page([button("Onwards")], { url: `${SHOP}/basket` });
    const address = page([button("Onwards"), button("Use this address")], { url: `${SHOP}/address` });
    await run((cache) => {
      cache.record(slot("continue"), { control: basket.controls[0], page: basket }, {});
      cache.record(slot("continue"), { control: address.controls[1], page: address }, {});
    });
    expect([await recall("continue", basket), await recall("continue", address)]).toEqual(["match 0", "match 1"]);
    expect(await recall("continue", { ...basket, url: `${SHOP}/elsewhere` })).toBe("drifted 0");
  });

  test("are kept for each view that one path serves", async () => {
    const { teach, recall } = setUpMemory();
    const view = (name: string) =>
      page([control("textbox", "Real name", { section: name })], { url: `${SHOP}?do=${name}` });
    await teach("real name", view("profile"));
    await teach("real name", view("admin"));
    expect([await recall("real name", view("profile")), await recall("real name", view("admin"))]).toEqual([
      "match 0",
      "match 0",
    ]);
  });

  test("follow the script's flow on one page, and miss without it", async () => {
    const { run, recall } = setUpMemory();
    const task = parseTask({ url: SHOP, steps: ["continue", "continue"] });
    const both = buttons("Onwards", "Finish");
    const walk = () =>
      run(
        (cache) =>
          both.controls.map((control) => {
            const found = cache.lookup(slot("continue"), both, {});
            cache.record(slot("continue"), { control, page: both }, {});
            return "control" in found ? found.control.label : found.kind;
          }),
        {},
        task,
      );
    expect(await walk()).toEqual(["unknown", "unknown"]);
    expect(await walk()).toEqual(["Onwards", "Finish"]);
    expect(await recall("continue", both)).toBe("miss");
  });
});

describe("readings and tables", () => {
  const passage = (text: string, more = {}) => ({
    id: text,
    kind: "text" as const,
    text,
    region: "main",
    box: [0, 0, 1, 1] as const,
    ...more,
  });

  async function reread(what: string, first: object[], value: string, later: object[], values = [{}, {}]) {
    const { run } = setUpMemory();
    const on = page([], { passages: first });
    await run((cache) => cache.recordReading(slot(what), { passage: on.passages[0], value, page: on }, values[0]));
    return (await run((cache) => cache.lookupReading(slot(what), page([], { passages: later }), values[1])))?.value;
  }

  test("reads today's value under the same label", async () => {
    const bill = (total: string) => [passage(total, { label: "Total" }), passage("$5.00", { label: "Tax" })];
    expect(await reread("the amount due", bill("$80.00"), "$80.00", bill("$1,280.00").reverse())).toBe("$1,280.00");
    expect(await reread("the amount due", bill("$80.00"), "$80.00", bill("Loading"))).toBeUndefined();
  });

  test("cuts a value out of the same sentence only", async () => {
    const first = [passage("We open at 9:30 on weekdays."), passage("Closed on Sundays.")];
    expect(await reread("the opening time", first, "9:30", [passage("We open at 10:00 on weekdays.")])).toBe("10:00");
    expect(
      await reread("the opening time", first, "9:30", [passage("We close at 17:00 on weekdays.")]),
    ).toBeUndefined();
  });

  test("reads the cell in the row of today's fact", async () => {
    const cells = [
      ["Bob", "45.50"],
      ["Carla", "75.00"],
    ].map((row) => passage(row[1], { kind: "cell", label: "Total", context: row.join(" | ") }));
    expect(await reread("the total of ${who}", cells, "45.50", cells, [{ who: "Bob" }, { who: "Carla" }])).toBe(
      "75.00",
    );
    expect(
      await reread("the total of ${who}", cells, "45.50", cells, [{ who: "Bob" }, { who: "Dan" }]),
    ).toBeUndefined();
  });

  test("knows a table by its columns", async () => {
    const { run } = setUpMemory();
    const list = (id: string, columns: string[]) => ({
      id,
      kind: "table" as const,
      name: "",
      region: "main",
      columns,
      rows: [],
    });
    const [orders, refunds] = [list("a", ["Order", "Total"]), list("b", ["Refund", "Reason"])];
    const on = page([], { collections: [orders, refunds] });
    await run((cache) => cache.recordCollection(slot("the sales"), { collection: orders, page: on }, {}));
    const recall = (collections) =>
      run((cache) => cache.lookupCollection(slot("the sales"), page([], { collections }), {}));
    expect(await recall([refunds, orders])).toBe(orders);
    expect(await recall([refunds])).toBeUndefined();
  });
});
