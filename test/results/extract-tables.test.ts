import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/files.js";
import { extracting, table } from "./extracting.js";

const { gives, fails, run } = extracting();

describe("a column is named by all of its headers", () => {
  gives(
    "in two levels, under a title and over a row of filters",
    `<table><thead><tr><th colspan="5">Counted on Monday
      <tr><th rowspan="2">Part<th colspan="2">Leeds<th colspan="2">York
      <tr><th>In<th>Out<th>In<th>Out
      <tr><td><input aria-label="Filter"><td><td><td><td><button>Reset</button>
      <tbody><tr><td>Bolt<td>1<td>2<td>3<td>4</table>`,
    [{ Part: "Bolt", "Leeds In": "1", "Leeds Out": "2", "York In": "3", "York Out": "4" }],
  );
  gives(
    "in a grid with ARIA spans and wrapped cells",
    `<div role="grid">
      <div role="row"><b role="columnheader" aria-rowspan="2">Part</b><b role="columnheader" aria-colspan="2">Price</b></div>
      <div role="row"><div><b role="columnheader">Net</b><b role="columnheader">Gross</b></div></div>
      <div role="row"><div><i role="gridcell">Nut</i></div><div><i role="gridcell">10</i><i role="gridcell">12</i></div></div>
    </div>`,
    [{ Part: "Nut", "Price Net": "10", "Price Gross": "12" }],
  );
  gives("and numbered where two have one name", table(["Part", "Date", "Date"], [["Bolt", "1 May", "9 May"]]), [
    { Part: "Bolt", Date: "1 May", "Date 2": "9 May" },
  ]);
  gives(
    "when they are in a table of their own",
    `<div><div>${table(["Part", "Bin"], [])}</div><div><table><tr><td>Bolt<td>A<tr><td>Nut<td>B</table></div></div>`,
    [
      { Part: "Bolt", Bin: "A" },
      { Part: "Nut", Bin: "B" },
    ],
  );
  gives(
    "in plain boxes laid out as a table",
    `<div><div class="line head"><div>Part</div><div>Bin</div></div>
      <div class="line"><div></div><div>A</div></div><div class="line"><div>Nut</div><div>B</div></div></div>`,
    [
      { Part: "", Bin: "A" },
      { Part: "Nut", Bin: "B" },
    ],
  );
  gives("when they are only bold", "<table><tr><td><b>Part</b><td><b>Bin</b><tr><td>Bolt<td>A</table>", [
    { Part: "Bolt", Bin: "A" },
  ]);
  gives("when there is only one", "<table><tr><th>Part<tr><td>Bolt</table>", [{ Part: "Bolt" }]);
});

describe("only records are rows", () => {
  gives(
    "among filters, groups, repeated headers and totals",
    `<table><tr><th>Site<th>Part<th>Count
      <tr><td><input value="L"><td><select><option>All</select><td>
      <tr><th colspan="3">North
      <tr><td rowspan="2">Leeds<td>Bolt<td>4<tr><td>Nut<td>6
      <tr><td colspan="2">Subtotal<td>10
      <tr><td>Site<td>Part<td>Count
      <tr><td colspan="2">South<td>
      <tr><td>Luton<td>Pin<td>5
      <tr><td><b>Total</b><td><td>15</table>`,
    [
      { Site: "Leeds", Part: "Bolt", Count: "4" },
      { Site: "Leeds", Part: "Nut", Count: "6" },
      { Site: "Luton", Part: "Pin", Count: "5" },
    ],
  );
  gives(
    "and a supplier may be called Total",
    table(
      ["Supplier", "Litres"],
      [
        ["Shell", 300],
        ["Esso", 200],
        ["Total", 150],
        ["Summe", 650],
      ],
    ),
    [
      { Supplier: "Shell", Litres: "300" },
      { Supplier: "Esso", Litres: "200" },
      { Supplier: "Total", Litres: "150" },
    ],
  );
  gives("not a note across the table", table(["Part", "Bin"], [["Nichts gefunden"]]), []);
  gives("not a note in the first cell", table(["Part", "Bin"], [["No matching records found", ""]]), []);
  fails("nor an error", table(["Part", "Bin"], [["Failed to load"]]), "incomplete", "Failed to load");
  gives(
    "whatever their stripes and states",
    `<div>${["odd", "even", "odd", "even", "new odd"].map((mark, at) => `<div class="${mark}"><h3>P${at}</h3><p class="bin">B</p></div>`).join("")}</div>`,
    [0, 1, 2, 3, 4].map((at) => ({ title: `P${at}`, bin: "B" })),
  );
});

describe("a cell says what it shows", () => {
  gives(
    "by a tick, and a box that selects the row is no column",
    table(
      ["<input type=checkbox>", "Part", "Sold", "Live", "Task"],
      [
        [
          "<input type=checkbox>",
          "Bolt",
          "<input type=checkbox checked>",
          "<button role=switch aria-checked=false></button>",
          "<label><input type=checkbox> Count</label>",
        ],
        [
          "<input type=checkbox checked>",
          "Nut",
          "<input type=checkbox>",
          "<button role=switch aria-checked=true></button>",
          "<label><input type=checkbox checked> Weigh</label>",
        ],
      ],
    ),
    [
      { Part: "Bolt", Sold: "yes", Live: "no", Task: "Count", "Task ticked": "no" },
      { Part: "Nut", Sold: "no", Live: "yes", Task: "Weigh", "Task ticked": "yes" },
    ],
  );
  gives(
    "by an icon",
    table(
      ["Part", "Sold", "Live"],
      [
        ["Bolt", `<svg width="9" height="9"><title>Yes</title></svg>`, `<i class="fa fa-check"></i>`],
        ["Nut", `<span role="img" aria-label="No">✗</span>`, `<i class="fa fa-times"></i>`],
      ],
    ),
    [
      { Part: "Bolt", Sold: "Yes", Live: "check" },
      { Part: "Nut", Sold: "No", Live: "times" },
    ],
  );
  gives(
    "by its fields, though a blank line for a new record is none",
    table(
      ["Part", "Price", "Bin"],
      [
        ["<input value=Bolt>", "$<input value=4>", "<select><option>A<option selected>B</select>"],
        ["<a href=#>Nut</a>", "<input>", "<input type=password value=hunter2>"],
        ["<input>", "<input>", "<button>Add</button>"],
      ],
    ),
    [
      { Part: "Bolt", Price: "$ 4", Bin: "B" },
      { Part: "Nut", Price: "", Bin: "" },
    ],
  );
  const part = (index: number, cells: [number, string][], role = "gridcell") =>
    `<div role="row" aria-rowindex="${index}">${cells.map(([at, text]) => `<span role="${role}" aria-colindex="${at}">${text}</span>`).join("")}</div>`;
  gives(
    "in a grid with pinned columns and rows out of order",
    `<div role="grid" aria-rowcount="3">
      <div>${part(1, [[2, "Bin"]], "columnheader")}${part(3, [[2, "B"]])}${part(2, [[2, "A"]])}</div>
      <div>${part(1, [[1, "Part"]], "columnheader")}${part(2, [[1, "Bolt"]])}${part(3, [[1, "Nut"]])}</div></div>`,
    [
      { Part: "Bolt", Bin: "A" },
      { Part: "Nut", Bin: "B" },
    ],
  );
});

describe("fields", () => {
  const buyers = table(
    ["Name", "Ordered", "Part"],
    [
      ["<div>Ann Lee</div><div>ann@example.com</div>", "2027-03-01", "<b class=code>B-1</b> <i class=finish>zinc</i>"],
      ["Bo Park", "2027-03-02", "<b class=code>N-2</b> <i class=finish>brass</i>"],
    ],
  );
  gives(
    "may share a cell, and be described",
    buyers,
    [
      { name: "Ann Lee", email: "ann@example.com", on: "2027-03-01", finish: "zinc" },
      { name: "Bo Park", email: "", on: "2027-03-02", finish: "brass" },
    ],
    { fields: { name: "the name", email: "the email address", on: "the date", finish: "finish" } },
  );
  fails("are not taken from a column that only looks right", buyers, "no_match", "due date", { fields: ["due date"] });
  const notes = (names: string[]) =>
    `<ul>${names.map((name, at) => `<li><p class="x">Shelf ${at} is bare</p><p class="y">${name}</p>`).join("")}</ul>`;
  gives(
    "are told by their values in a list with no header",
    notes(["Ann Lee", "Bo Park"]),
    [{ author: "Ann Lee" }, { author: "Bo Park" }],
    { fields: ["author"] },
  );
  fails("never share one value", notes(["Ann Lee", "Bo Park"]), "no_match", "recipient", {
    fields: ["author", "recipient"],
  });
});

describe("a heading with no table", () => {
  const other = table(["Part", "State"], [["Bolt", "Not damaged"]]);
  const what = "the damaged parts";
  gives(
    "is an empty list when the page says so",
    `<h2>Damaged parts</h2><p>Nothing here yet.</p><h2>Spare parts</h2>${other}`,
    [],
    { what },
  );
  gives("and so is a note with no heading", `<div>You have no damaged parts.</div><h3>Reserved</h3>${other}`, [], {
    what,
  });
  fails(
    "gives no other table",
    `<section><h2>Damaged</h2><p>Ask Kit.</p></section><section><h2>Spare</h2>${other}</section>`,
    "no_match",
    what,
    { what },
  );
  fails(
    "nor does one that is missing",
    `<h2>Spare parts</h2>${table(["Part", "Bin"], [["Bolt", "A"]])}`,
    "no_match",
    what,
    { what },
  );
  gives(
    "does not hide a table under a lower heading",
    `<h2>Damaged parts</h2><p>No filters are set.</p><h3>March</h3>${other}`,
    [{ Part: "Bolt", State: "Not damaged" }],
    { what },
  );
});

describe("a line that is only styled as a heading", () => {
  const html = `<p><b>Damaged parts</b><p>Ask Kit.<p><b>Spare parts</b></p>${table(["Part", "Bin"], [["Bolt", "A"]])}`;
  fails("gives no other table", html, "no_match", "damaged", { what: "the damaged parts" });
  gives("names its own", html, [{ Part: "Bolt", Bin: "A" }], { what: "the spare parts" });
});

describe("a saved file", () => {
  test("keeps negative numbers, and defuses formulas", async () => {
    const save = join(scratchFolder(), "stock.csv");
    const cells = ["-250.00", "-$1,280.50", "-4%", "-1+2", "=A1", "@SUM(A1)", "a;=1"];
    await run(
      table(
        ["Change"],
        cells.map((cell) => [cell]),
      ),
      { save },
    );
    expect(readFileSync(save, "utf8")).toBe(`Change\n-250.00\n"-$1,280.50"\n-4%\n'-1+2\n'=A1\n'@SUM(A1)\n"a;=1"\n`);
  });
  test("stays as it was when the extract fails", async () => {
    const folder = scratchFolder();
    const save = join(folder, "stock.csv");
    writeFileSync(save, "good");
    const { view } = await run(table(["Part", "Bin"], [["Bolt", "A"]], "aria-rowcount=9"), { save });
    expect([view.error?.code, readFileSync(save, "utf8"), readdirSync(folder)]).toEqual([
      "incomplete",
      "good",
      ["stock.csv"],
    ]);
  });
});
