import { describe } from "vitest";
import { briefly, hardPages } from "../hard-pages/pages.js";
import { table } from "./seen.js";

const { checkWording } = hardPages();
const terms = (label: string, value: string) => `<dl><dt>${label}<dd>${value}</dl>`;
const fee = terms("Fee", "$400");
const reads = (name: string, html: string, what: string, value: string) =>
  checkWording(name, { html: `<h1>Lease</h1>${html}`, steps: [{ read: { what, into: "x" } }], values: { x: value } });
const fails = (name: string, html: string, what: string, code: string) =>
  checkWording(name, {
    html: `<h1>Lease</h1>${html}`,
    steps: [briefly({ read: { what, into: "x" } })],
    fails: { code },
  });

describe("a value of another standing", () => {
  const former = `<h2>Former terms</h2><h3>Charges</h3>${fee}`;
  fails("under an outer heading", former, "the fee", "no_match");
  fails(
    "under a tab",
    `<div role="tablist"><button role="tab" aria-selected="true">Proposed</button></div>${fee}`,
    "the fee",
    "no_match",
  );
  reads("gives way to the present one", `${former}<h2>Today</h2>${terms("Fee", "$460")}`, "the fee", "$460");
  reads("is read when asked for", former, "the former fee", "$400");
});

describe("a sum of some rows", () => {
  const part = terms("Total (this page)", "$20");
  fails("in a term", part, "the total of all payments", "no_match");
  fails("in a line", "<p>Selected total: $20</p>", "the total", "no_match");
  reads("is read when asked for", part, "the total on this page", "$20");
});

describe("names that stand for more", () => {
  fails(
    "chips",
    terms("Tenants", "<span>Ida</span> <span>Max</span> <button>+2</button>"),
    "the tenants",
    "incomplete",
  );
  fails("words", "<p>Keyholders: Ida, Max and 3 more</p>", "the keyholders", "incomplete");
  reads("but not an offset", terms("Zone", "UTC +2"), "the zone", "UTC +2");
});

describe("a row that the next page repeats", () => {
  const takes = (name: string, first: string[], second: string[], all: string[]) =>
    checkWording(name, {
      html: `<h1>Payments</h1><div id="list">${table("Name|Sum", ...first)}</div><button onclick="list.innerHTML = '${table("Name|Sum", ...second)}'; this.disabled = true">Next</button>`,
      steps: [{ extract: { what: "the payments", into: "x", next: "Next" } }],
      values: { x: all.map((row) => ({ Name: row.split("|")[0] ?? "", Sum: row.split("|")[1] ?? "" })) },
    });
  takes("is taken once", ["P-1|$5", "P-2|$5"], ["P-2|$5", "P-3|$7"], ["P-1|$5", "P-2|$5", "P-3|$7"]);
  const [first, second] = [
    ["Rent|$5", "Rent|$6"],
    ["Rent|$6", "Gas|$7"],
  ];
  takes("is kept when nothing identifies it", first, second, [...first, ...second]);
});
