import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder, testSite } from "../support/surefoot.js";
import { briefly, hardPages } from "./pages.js";

const { attempt, check, surefoot } = hardPages();

const invoices = (rows: string[][]) =>
  `<h2>Invoices</h2><table><tr><th>Number<th>Due<th>Total</tr>${rows
    .map(([number, due, total]) => `<tr><td><a href="#" onclick="tell(this.text)">${number}</a><td>${due}<td>${total}`)
    .join("")}</table>`;
const FIRST = [
  ["INV-1", "9 Feb 2027", "$980.00"],
  ["INV-2", "28 Jan 2027", "$1,280.00"],
];
const LAST = [["INV-3", "1 Mar 2027", "$75.50"]];
const KETTLES = `<h2>Kettles</h2>${[
  ["Aqua", "£104.00"],
  ["Brisk", "£19.99"],
  ["Copper", "£23.50"],
]
  .map(
    ([name, price]) =>
      `<article><h3><a href="#" onclick="tell(this.text)">${name}</a></h3><p class="price">${price}</p></article>`,
  )
  .join("")}`;

describe("extract", () => {
  const fields = ["number", "total"];
  check("a table, keyed by its columns, and not its neighbour", {
    html: `<h2>Contacts</h2><table><tr><th>Name<th>Phone<tr><td>Kit<td>555</table>${invoices(FIRST)}`,
    steps: [{ extract: { what: "the invoices", into: "rows" } }],
    values: {
      rows: FIRST.map(([number, due, total]) => ({ Number: number, Due: due, Total: total })) as Record<
        string,
        string
      >[],
    },
  });
  check("cards, keyed by the fields asked for", {
    html: KETTLES,
    steps: [{ extract: { what: "the kettles", into: "rows", fields: ["name", "price"] } }],
    values: {
      rows: [
        { name: "Aqua", price: "£104.00" },
        { name: "Brisk", price: "£19.99" },
        { name: "Copper", price: "£23.50" },
      ],
    },
  });
  test("across pages, to a CSV file", async () => {
    const save = join(scratchFolder(), "invoices.csv");
    const { view, story } = await attempt({
      html: `${invoices(FIRST)}<a href="/2">Next</a>`,
      routes: { "/2": `${invoices(LAST)}<a href="/">Previous</a>` },
      steps: [{ extract: { what: "the invoices", into: "rows", fields, next: "Next", save } }],
    });
    expect(view.status, story).toBe("done");
    expect(readFileSync(save, "utf8").trim().split(/\r?\n/)).toEqual([
      "number,total",
      "INV-1,$980.00",
      'INV-2,"$1,280.00"',
      "INV-3,$75.50",
    ]);
  });
  test("across pages drawn late by script, to a JSON file", async () => {
    const save = join(scratchFolder(), "invoices.json");
    const { view, story } = await attempt({
      html: `<main>${invoices(FIRST)}</main><template>${invoices(LAST)}</template>
        <button onclick="this.disabled = true; setTimeout(() => $('main').innerHTML = $('template').innerHTML, 300)">Older</button>`,
      steps: [{ extract: { what: "the invoices", into: "rows", fields, next: "Older", save } }],
    });
    expect(view.status, story).toBe("done");
    expect(JSON.parse(readFileSync(save, "utf8"))).toEqual(
      [...FIRST, ...LAST].map(([number, , total]) => ({ number, total })),
    );
  });
});

describe("pick", () => {
  const all = invoices([...FIRST, ...LAST]);
  check("the cheapest card", {
    html: KETTLES,
    steps: [{ pick: { from: "the kettles", by: "cheapest" } }],
    received: ["Brisk"],
  });
  check("the highest total, as a number", {
    html: all,
    steps: [{ pick: { from: "the invoices", by: "highest total" } }],
    received: ["INV-2"],
  });
  check("the latest date, as a date", {
    html: all,
    steps: [{ pick: { from: "the invoices", by: "latest due date" } }],
    received: ["INV-3"],
  });
});

describe("control flow", () => {
  const branch = (condition: unknown) => ({
    // biome-ignore lint/suspicious/noThenProperty: the step language's own word
    if: { condition, then: ["click Reserve"], else: ["click Notify me"] },
  });
  const shop = `<p>In stock</p><dl><dt>Price<dd>$1,280.00</dl>
    <button onclick="tell('reserve')">Reserve</button><button onclick="tell('notify')">Notify me</button>`;
  const counter = `<p>Seats: <span id="seats">0</span></p><button onclick="tell(++seats.textContent)">One more</button>`;
  const price = { read: { what: "the price", into: "price" } };

  check("if takes each branch", {
    html: shop,
    steps: [branch({ text: "In stock" }), branch({ no_text: "In stock" }), branch({ url: "/sale" })],
    received: ["reserve", "notify", "notify"],
  });
  check("values are compared as numbers", {
    html: shop,
    steps: [
      price,
      branch({ value: "${price}", above: 999 }),
      branch({ value: "${price}", below: 200 }),
      branch({ value: "${price}", equals: 1280 }),
    ],
    received: ["reserve", "notify", "reserve"],
    values: { price: "$1,280.00" },
  });
  check("a value condition that does not hold stops the task", {
    html: shop,
    steps: [price, briefly({ verify: { value: "${price}", below: 1000 } }), "click Reserve"],
    fails: { code: "condition_failed" },
  });
  check("a condition that cannot be judged never passes", {
    html: shop,
    steps: [briefly({ verify: "the offer seems fair for the season" }), "click Reserve"],
    fails: { code: "condition_unknown" },
  });
  check("nor does it choose a branch", {
    html: shop,
    steps: [briefly(branch("my manager would be happy with this"))],
    fails: { code: "condition_unknown" },
  });
  check("repeat_until stops when its condition holds", {
    html: counter,
    steps: [{ repeat_until: { condition: { text: "Seats: 3" }, steps: ["click One more"], max: 10 } }],
    received: ["1", "2", "3"],
  });
  check("repeat_until fails at its limit", {
    html: counter,
    steps: [{ repeat_until: { condition: { text: "Seats: 9" }, steps: ["click One more"], max: 2 } }],
    received: ["1", "2"],
    fails: {},
  });
  check("for_each visits every extracted row", {
    html: invoices(FIRST),
    steps: [
      { extract: { what: "the invoices", into: "rows", fields: ["number"] } },
      { for_each: { in: "${rows}", as: "row", steps: ["open ${row.number}"] } },
    ],
    received: ["INV-1", "INV-2"],
  });
  check("wait_for holds the next step back", {
    html: `<p id="state">Working</p><button onclick="tell(state.textContent)">View result</button>
      <script>setTimeout(() => state.textContent = "Report ready", 500)</script>`,
    steps: [{ wait_for: { text: "Report ready" } }, "view the result"],
    received: ["Report ready"],
  });
});

describe("options of a step", () => {
  check("an optional step runs when it can, and is passed over when it cannot", {
    html: `<button onclick="tell('skip')">Skip intro</button><button onclick="tell('map')">Map</button>`,
    steps: [
      { do: "skip the intro", optional: true },
      { ...briefly("dismiss the survey"), optional: true },
      "open the map",
    ],
    received: ["skip", "map"],
  });
  check("timeout_seconds ends a wait that the default would have won", {
    html: `<script>setTimeout(() => document.body.append("Ready"), 8000)</script><p>Queued</p>`,
    steps: [{ wait_for: { text: "Ready" }, timeout_seconds: 0.5 }],
    fails: { code: ["timeout", "condition_failed"] },
  });
  check("a selector settles what words cannot", {
    html: `<button onclick="tell('a')">Go</button><button class="b" onclick="tell('b')">Go</button>`,
    steps: [{ do: "click Go", selector: "button.b" }],
    received: ["b"],
  });
});

test("a saved profile is reused and refreshed, and other tasks do not see it", async () => {
  const site = await testSite({
    "/": ({ headers }, response) => {
      response.setHeader("set-cookie", `session=${headers.cookie ? "renewed" : "stranger"}; Max-Age=3600`);
      return "<h1>Dashboard</h1>";
    },
  });
  const cookie = { name: "session", value: "saved", domain: "127.0.0.1", path: "/", expires: -1 };
  await surefoot().state.profiles.save("work", {
    cookies: [{ ...cookie, httpOnly: false, secure: false, sameSite: "Lax" }],
    origins: [],
  });
  for (const profile of ["work", "work", undefined]) {
    const view = await surefoot().run({ url: site.url, profile, steps: [{ verify: { text: "Dashboard" } }] });
    expect(view.status, view.summary).toBe("done");
  }
  expect(site.at("/").map(({ headers }) => headers.cookie)).toEqual(["session=saved", "session=renewed", undefined]);
});
