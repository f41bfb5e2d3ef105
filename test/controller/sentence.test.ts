import { describe, expect, test } from "vitest";
import { parseSentence } from "../../src/language/index.js";
import type { Control } from "../../src/page/index.js";

const button = (label: string): Control => ({ id: "d1e1", role: "button", label, region: "main", box: [0, 0, 9, 9] });
const press = (text: string) => ({ kind: "press", text });

describe("a clause", () => {
  test.each([
    ["pay invoice ${invoice}", press("pay invoice ${invoice}")],
    ["Please sign in.", press("sign in")],
    ["press Save", press("press Save")],
    ["press Delete", press("press Delete")],
    ["check out", press("check out")],
    ["search orders", press("search orders")],
    ["hit enter", { kind: "key", key: "Enter" }],
    ["press the Delete key", { kind: "key", key: "Delete" }],
    ["press ctrl+s", { kind: "key", key: "Control+s" }],
    ["go back", { kind: "move", gesture: "back" }],
    ["go back to the orders", press("go back to the orders")],
    ["open /orders?page=2", { kind: "browse", url: "/orders?page=2" }],
    ['type "in and out" into the search box', { kind: "type", value: "in and out", field: "the search box" }],
    ["fill in the city with ${city}", { kind: "type", value: "${city}", field: "the city" }],
    ['change the title to "Back to work"', { kind: "type", value: "Back to work", field: "the title" }],
    ['add the line "Week 3" to the text', { kind: "type", value: "Week 3", append: true }],
    ["search the orders for Bob", { kind: "search", value: "Bob", field: "search the orders" }],
    ["under Labels pick bug", { kind: "choose", what: "Labels", option: "bug" }],
    ["select Blue from the colour list", { kind: "choose", what: "the colour list", option: "Blue" }],
    ["untick the newsletter", { kind: "tick", text: "the newsletter", ticked: false }],
    ["turn notifications off", { kind: "tick", text: "notifications", ticked: false }],
    ["double-click on Buy milk", { kind: "point", gesture: "double_click", text: "Buy milk" }],
    ["drag Apples above Pears", { kind: "drag", text: "Apples", onto: "Pears", side: "before" }],
    ["scroll to the bottom of the terms", { kind: "scroll", where: "bottom", text: "the terms" }],
    ["scroll down", { kind: "scroll", where: "down" }],
  ])("%s", (sentence, intent) => {
    expect(parseSentence(sentence, [])).toMatchObject([intent]);
  });
});

describe("a sentence", () => {
  test("is split where a new verb begins", () => {
    expect(parseSentence("search for salt and pepper, then open the first result and click Buy", [])).toMatchObject([
      { kind: "search", value: "salt and pepper" },
      press("open the first result"),
      press("click Buy"),
    ]);
  });

  test("stays whole where the page has a control that says it as one", () => {
    expect(parseSentence("save and close", [button("Save & close")])).toEqual([press("save and close")]);
    expect(parseSentence("save and close", [button("Save"), button("Close")])).toEqual([press("save"), press("close")]);
  });

  test("is not split inside quotes", () => {
    expect(parseSentence('open "Read, then delete"', [])).toEqual([press('open "Read, then delete"')]);
  });
});
