import { describe } from "vitest";
import { hardPages } from "../hard-pages/pages.js";

const { checkWording } = hardPages();

function extracts(name: string, html: string, rows: Record<string, string>[], options: object = {}): void {
  checkWording(name, {
    html: `<h1>Stock</h1>${html}`,
    steps: [{ extract: { what: "the stock", into: "rows", ...options } }],
    values: { rows },
  });
}

describe("a column is named by all of its headers", () => {
  extracts(
    "in two levels, under a title and over a row of filters",
    `<table><thead><tr><th colspan="5">Counted on Monday
      <tr><th rowspan="2">Part<th colspan="2">Leeds<th colspan="2">York
      <tr><th>In<th>Out<th>In<th>Out
      <tr><td><input aria-label="Filter"><td><td><td><td><button>Reset</button>
      <tbody><tr><td>Bolt<td>1<td>2<td>3<td>4</table>`,
    [{ Part: "Bolt", "Leeds In": "1", "Leeds Out": "2", "York In": "3", "York Out": "4" }],
  );
  extracts(
    "in a grid with ARIA spans and wrapped cells",
    `<div role="grid">
      <div role="row"><b role="columnheader" aria-rowspan="2">Part</b><b role="columnheader" aria-colspan="2">Price</b></div>
      <div role="row"><div><b role="columnheader">Net</b><b role="columnheader">Gross</b></div></div>
      <div role="row"><div><i role="gridcell">Nut</i></div><div><i role="gridcell">10</i><i role="gridcell">12</i></div></div>
    </div>`,
    [{ Part: "Nut", "Price Net": "10", "Price Gross": "12" }],
  );
});
