import { describe, expect, test } from "vitest";
import { parseTally } from "../../src/language/index.js";
import { extracting, table } from "./extracting.js";

const { gives, fails } = extracting();

const parts = (count: number, from = 0) =>
  Array.from({ length: count }, (_, at) => ({ Part: `P${from + at}`, Bin: "A" }));
const listing = (count: number, from = 0, attributes = "") =>
  table(["Part", "Bin"], parts(count, from).map(Object.values), attributes);

test.for([
  ["Rows per page: 25 1–25 of 200", { form: "range", shown: 25, total: 200 }],
  ["Showing 11 to 13 of 13 entries (filtered from 57 total entries)", { shown: 3, total: 13 }],
  ["1.001 bis 1.050 von 2.400 Einträgen", { shown: 50, total: 2400 }],
  ["1-50 of many", { rough: true }],
  ["Showing 0 to 0 of 0 entries", { shown: 0, total: 0 }],
  ["Showing 10 of 43", { form: "share", shown: 10, total: 43 }],
  ["Seite 2 / 4", { form: "pages", upTo: 2, total: 4 }],
  ["‹ 1 / 4 ›", { form: "pages", total: 4 }],
  ["Orders (43)", { form: "title", total: 43 }],
  ["1,204 results", { form: "total", total: 1204 }],
] as const)("%s is a count", ([text, tally]) => expect(parseTally(text)).toMatchObject(tally));

test.for(["Step 2 of 4", "2027-03/14", "Total: 43", "Rated 4.5 out of 5"])("%s is no count", (text) =>
  expect(parseTally(text)).toBeUndefined(),
);

describe("fewer rows than the page states is a failure", () => {
  fails(
    "by a range",
    `${listing(2)}<div><b>1</b>–<b>2</b> of <b>9</b> <a href="/2">Next</a></div>`,
    "incomplete",
    "next: Next",
  );
  fails("by a share", `<p>Showing 2 of 43 parts</p><ul><li>Bolt<li>Nut</ul>`, "incomplete", "2 of 43");
  fails(
    "by a page's number",
    `${listing(2)}<nav>Page <input value="1" size="2"> of 4</nav>`,
    "incomplete",
    "Page 1 of 4",
  );
  fails(
    "in its footer",
    listing(2).replace("</table>", "<tfoot><tr><td colspan=2>7 records</table>"),
    "incomplete",
    "7 records",
  );
  fails("by ARIA", listing(2, 0, "aria-rowcount=4"), "incomplete", "declares 3");
  fails("when the pager is dead", `${listing(2)}<p>1-2 of 9</p><button>Next</button>`, "incomplete", "1-2 of 9", {
    next: "Next",
  });
  fails(
    "when it began on a later page",
    `${listing(2)}<p>Page 2 of 2</p><button disabled>Next</button>`,
    "incomplete",
    "first page",
    { next: "Next" },
  );
  fails("when a later page fails to load", `${listing(2)}<a href="/2">Next</a>`, "no_effect", "no new rows", {
    next: "Next",
    routes: { "/2": `<h1>Stock</h1>${table(["Part", "Bin"], [["Error: try again"]])}` },
  });
});

describe("a count does not misfire", () => {
  gives(
    "for headers and footers",
    listing(2, 0, "aria-rowcount=4").replace("</table>", "<tfoot><tr><td>All<td>2</table>"),
    parts(2),
  );
  gives("when it is unknown", listing(2, 0, "aria-rowcount=-1"), parts(2));
  gives(
    "when it is of something else",
    `<p>Step 2 of 4</p><p>2 of 5 seats used</p>${listing(2)}<p>2 of 10 selected</p><p>Showing 2 of 12 columns</p><p>5 items</p>`,
    parts(2),
  );
  gives(
    "when it is under another heading",
    `${listing(2)}<h2>News</h2><p>Showing 2 of 40</p><ul><li>One<li>Two</ul>`,
    parts(2),
  );
  gives(
    "when it is another table's",
    `<div>${table(
      ["Who", "Did"],
      [
        ["Kit", "Count"],
        ["Bo", "Weigh"],
      ],
      "aria-label=Log",
    )}<p>1-2 of 90</p></div><div>${listing(2, 0, "aria-label=Stock")}</div><aside>Page 1 of 3</aside>`,
    parts(2),
  );
  gives("when it is in a row", table(["Part", "Bin"], [["Manual", "Page 1 of 4"]]), [
    { Part: "Manual", Bin: "Page 1 of 4" },
  ]);
  gives(
    "when it counts a search's matches",
    `<input type="search" value="P"><p>Showing 2 of 43</p>${listing(2)}`,
    parts(2),
  );
});

describe("pages are turned to the last", () => {
  const next = "the next page";
  gives("whose arrows are dead", `${listing(2)}<a href="/2">›</a> <a href="/2">»</a>`, parts(3), {
    next,
    routes: { "/2": `<h1>Stock</h1>${listing(1, 2)}<button disabled>›</button><button disabled>»</button>` },
  });
  gives("whose link leads to itself", `${listing(2)}<p>Page 1 of 2</p><a href="/2">Next</a>`, parts(3), {
    next,
    routes: { "/2": `<h1>Stock</h1>${listing(1, 2)}<p>Page 2 of 2</p><a href="/2?again">Next</a>` },
  });
  gives("which leads round to the first", `${listing(2)}<a href="/2">Next</a>`, parts(3), {
    next,
    routes: { "/2": `<h1>Stock</h1>${listing(1, 2)}<a href="/">Next</a>` },
  });
  const two = (rows: string, pager: string) =>
    `<h2>Log</h2>${table(["Who", "Did"], [["Kit", "Count"]])}<button disabled>Next</button><h2>Shelves</h2>${rows}${pager}`;
  gives("by the list's own pager", two(listing(2), "<a href='/2'>Next</a>"), parts(3), {
    what: "the shelves",
    next,
    routes: { "/2": two(listing(1, 2), "") },
  });
  gives(
    "of a list that grows",
    `${listing(2)}<p id="count">Showing 2 of 3</p>
      <button onclick="$('tbody').insertAdjacentHTML('beforeend', '<tr><td>P2<td>A'); count.textContent = 'Showing 3 of 3'; this.remove()">Load more</button>`,
    parts(3),
    { next: "Load more" },
  );
});

describe("a virtual list is scrolled through", () => {
  /** Draws the rows and columns in view. `cell` gives a cell's text from its row, counted over all pages, and column. */
  const grid = ({
    rows = 40,
    pages = 1,
    columns = 2,
    spare = 1,
    indexed = true,
    cell = "column ? 'A' : 'P' + row",
  }) => `
    <div id="pane" role="grid" style="height: 200px; width: 300px; overflow: auto"
      ${indexed ? `aria-rowcount="${rows * pages + 1}" aria-colcount="${columns}"` : ""}>
      <div id="sheet" style="position: relative; height: ${rows * 20 + 20}px; width: ${columns * 100}px"></div></div>
    <button id="more" ${pages > 1 ? "" : "hidden"}>Next</button>
    <script>
      let page = 0;
      const between = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
      const indexed = (name, at) => (${indexed} ? " aria-" + name + "index=" + at : "");
      function line(at, index, role, text) {
        const left = Math.floor(pane.scrollLeft / 100);
        const cells = between(left, Math.min(left + 4, ${columns})).map((column) =>
          "<div role=" + role + indexed("col", column + 1) + " style='position: absolute; left: " + column * 100 + "px'>" + text(column) + "</div>");
        return "<div role=row" + indexed("row", index) + " style='position: absolute; height: 20px; top: " + at * 20 + "px'>" + cells.join("") + "</div>";
      }
      function draw() {
        const top = Math.floor(pane.scrollTop / 20);
        const lines = between(Math.max(top - ${spare}, 0), Math.min(top + 10 + ${spare}, ${rows})).map((at) => {
          const row = page * ${rows} + at;
          return line(at + 1, row + 2, "gridcell", (column) => ${cell});
        });
        const html = line(0, 1, "columnheader", (column) => ["Part", "Bin"][column] ?? "C" + column) + lines.reverse().join("");
        if (html !== draw.last) sheet.innerHTML = draw.last = html;
      }
      pane.onscroll = draw;
      more.onclick = () => { more.disabled = ++page === ${pages - 1}; draw(); };
      draw();
    </script>`;
  gives("on every page, wherever it is left scrolled", grid({ pages: 2 }), parts(80), { next: "Next" });
  gives("with no indexes too", grid({ pages: 2, indexed: false }), parts(80), { next: "Next" });
  gives("keeping rows that are identical", grid({ indexed: false, cell: "column ? 'A' : 'P' + (row > 30 ? 1 : 0)" }), [
    ...Array(31).fill(parts(1)[0]),
    ...Array(9).fill(parts(1, 1)[0]),
  ]);
  gives(
    "from side to side",
    grid({ rows: 20, columns: 8, cell: "row + '.' + column" }),
    Array.from({ length: 20 }, (_, row) =>
      Object.fromEntries(["Part", "Bin", "C2", "C3", "C4", "C5", "C6", "C7"].map((name, at) => [name, `${row}.${at}`])),
    ),
  );
  fails(
    "and rows that stay blank are missed",
    grid({ cell: "row > 20 && row < 24 ? '' : 'P' + row" }),
    "incomplete",
    "Only 37 rows",
  );
});
