import { describe, expect, test } from "vitest";
import { chooseReading } from "../../src/decide/local/reading/by-meaning.js";
import { readableAs } from "../../src/page/index.js";
import { briefly, hardPages, slowly } from "../hard-pages/pages.js";
import { opener, pageSeer, table } from "./seen.js";

const { checkWording } = hardPages();
const see = pageSeer();

const plans = (price = "$9", ...more: string[]) =>
  table("Plan|Price", `${opener("Flex")}|$12`, `${opener("Saver")}|${price}`, ...more);
const titled = (html: string) => `<meta charset="utf-8"><h1>Plans</h1>${html}`;
const cheapest = [briefly({ pick: { from: "the plans", by: "cheapest" } })];

describe("a list that holds rows back is incomplete", () => {
  for (const [name, html] of Object.entries({
    "a button for the rest": `${plans()}<button>Reveal the rest</button>`,
    "a link to all": `<div>${plans()}</div><p><a href="/all">See all</a></p>`,
    "an older page above it": `<p><a href="?before=7">« Older</a></p>${plans()}`,
    "a button for earlier rows above it": `<button>Earlier plans</button>${plans()}`,
    "a newer page above it": `<a href="?after=7">Newer</a>${plans()}`,
    "ranges of letters": `<nav><a href="?l=a">A-S</a> <a href="?l=t">T-Z</a></nav>${plans()}`,
    "a link to all under another name": `${plans()}<a href="/all">View all entries</a>`,
    "a select of ranges": `<select aria-label="Rows"><option>1 to 2<option>3 to 4</select>${plans()}`,
    "a select of pages": `${plans()}<label>Page <select><option>1<option>2</select></label>`,
    "a folded row": plans().replace(
      "</table>",
      '<tr><td colspan="2"><button aria-expanded="false">Legacy</button></table>',
    ),
    "a closed details": `<details open><summary>Personal</summary>${plans()}</details><details><summary>Business</summary>${plans("$2")}</details>`,
    "a cap above it": `<p>Showing the first 2 matches.</p>${plans()}`,
    "a cap below it": `${plans()}<div role="status">Results were truncated.</div>`,
  }))
    checkWording(name, { html: titled(html), steps: cheapest, fails: { code: "incomplete" } });
  for (const [name, html] of Object.entries({
    "other controls after it": `${plans()}<button>Export all</button> <a href="/help">Learn more</a>`,
    "a row's own menu": plans('$9 <button aria-expanded="false" aria-label="Details"></button>'),
    "a link to other things": `${plans()}<a href="/customers">See all customers</a>`,
    "a filter by age": `<a href="?age=1">Older than a year</a>${plans()}`,
    "the site's footer": `${plans()}<footer><a href="/jobs">Jobs</a> <a href="/extra">More</a></footer>`,
    "a site map": `${plans()}<div role="contentinfo"><a href="/a">Press</a> <a href="/b">Other sites</a></div>`,
    "a row of filters": `${plans()}<button>All</button><button>Monthly</button>`,
    "a section called Next": `<nav><a href="/a">About</a> <a href="/b">Blog</a> <a href="/next">Next</a></nav>${plans()}`,
    "a select of sizes": `${plans()}<label>Staff <select><option>1-10<option>11-50</select></label>`,
    "a Show more in each row": table(
      "Plan|Price|",
      ...["Flex", "Saver"].map((name, at) => `${opener(name)}|$${9 - at}|<button>Show more</button>`),
    ),
    "a note on something else": `<p>Only admins can change plans. Prices are shown with tax.</p>${plans()}`,
  }))
    checkWording(`but not for ${name}`, { html: titled(html), steps: cheapest, received: ["Saver"] });

  const paged = (second: string) =>
    titled(
      `${plans()}<p id="note"></p><button onclick="document.querySelector('tbody').innerHTML = ''; note.textContent = '${second}'; this.remove()">Next</button>`,
    );
  const steps = [{ extract: { what: "the plans", into: "plans", next: "Next" } }];
  for (const second of ["", "The server is busy."])
    checkWording(`an empty page that says "${second}"`, { html: paged(second), steps, fails: { code: "incomplete" } });
  checkWording("but not one that says that it is the end", { html: paged("No more plans."), steps, received: [] });
});

describe("a price in words", () => {
  for (const price of ["Ask us", ""])
    checkWording(`"${price}" stops a pick`, {
      html: titled(plans(price)),
      steps: cheapest,
      fails: { code: "ambiguous" },
    });
  checkWording("may be zero", { html: titled(plans("No charge")), steps: cheapest, received: ["Saver"] });
  checkWording("may be unavailable", { html: titled(plans("Sold out")), steps: cheapest, received: ["Flex"] });
});

describe("grey bars prove nothing absent", () => {
  const bars = (style: string) => `<div style="height:20px;margin:4px;background:#ddd;${style}"></div>`.repeat(3);
  const steps = [briefly({ verify: { no_text: "Overdue" } })];
  const pulse = "<style>@keyframes glow { to { opacity: .5 } }</style>";
  for (const [name, html] of Object.entries({
    "that pulse": bars("animation:glow 1s infinite"),
    "in a box that pulses": `<section style="animation:glow 1s infinite">${bars("")}</section>`,
  }))
    checkWording(name, { html: titled(pulse + html), steps, fails: { code: "timeout" } });
  checkWording("unless nothing is on its way", { html: titled(bars("")), steps, received: [] });
});

describe("a part of a value is not read as the whole", () => {
  for (const [html, read] of [
    ["<dl><dt>Company<dd>Acme Hol…</dl>", { what: "the company" }],
    ["<p>Card number: **** 1234</p>", { what: "the card number", as: "number" }],
  ] as const)
    checkWording(read.what, {
      html: titled(html),
      steps: [{ read: { ...read, into: "x" } }],
      fails: { code: "incomplete" },
    });
});

describe("a scaled figure is not given as an amount", () => {
  const steps = [{ read: { what: "the revenue of North", as: "money", into: "x" } }];
  const sales = (header: string) => table(`Region|${header}`, "North|$1,200", "South|$300");
  for (const [name, html] of Object.entries({
    "by a note": `<p>All figures in thousands</p>${sales("Revenue")}`,
    "by a header": sales("Revenue ($000s)"),
  }))
    checkWording(name, { html: titled(html), steps, fails: { code: "ambiguous" } });
  checkWording("but prose scales nothing", {
    html: titled(`<p>Sold in thousands of shops for $5,000.</p>${sales("Revenue")}`),
    steps,
    received: [],
  });
});

const drawn = (rule: string, value: string) => `<style>${rule}</style><dl><dt>Net<dd>${value}</dl>`;
const YEARS = "<table><tr><td><th>2025<th>2024<tr><th>Revenue<td>$9<td>$7</table><footer>© 2026 Ledger</footer>";
const SHIPPING = (label: string) =>
  `<h1>Parcel</h1><h2>Shipping</h2><dl><dt>${label}<dd>3 March 2026<dt>Carrier<dd>DHL</dl>`;
const ONE_ORDER = `<h1>Orders</h1>${table("Order|Customer|Total", "A-1|Ida|$40.00")}`;

test.each([
  ["the net", drawn("dd::before { content: '-' }", "<b>$8.00</b>"), "-$8.00"],
  ["the net", drawn("i::before { content: '€' }", "<i></i>8.00"), "€8.00"],
  ["the net", drawn("dd::after { content: ' kg' }", "8"), "8 kg"],
  ["the net", drawn("dd::before { content: 'Net: ' }", "8"), "8"],
  ["the revenue for 2026", YEARS, undefined],
  ["the revenue for 2024", YEARS, "$7"],
  ["the balance", "<dl><dt>Total<dd>$40.00<dt>Status<dd>Open</dl>", undefined],
  ["the balance", "<p>Grand total: $40.00", undefined],
  ["the delivery date", SHIPPING("Order date"), undefined],
  ["the delivery date", SHIPPING("Payment date"), undefined],
  ["the delivery date", SHIPPING("Expected date"), "3 March 2026"],
  ["the total of the refund", ONE_ORDER, undefined],
  ["the total of the deposit", "<h1>Booking</h1><p>Total: $40.00", undefined],
  ["the total of the order", ONE_ORDER, "$40.00"],
])("%s on page %#", async (what, html, value) => {
  const { page } = await see(html);
  expect((await chooseReading(what, readableAs(page, what))).chosen?.value).toBe(value);
});

describe("a state that several columns have", () => {
  const rows = [`${opener("Flex")}|$12|Pending|None`, `${opener("Saver")}|$9|Closed|Pending`];
  const pick = (from: string) => [briefly({ pick: { from, by: "cheapest" } })];
  const html = titled(table("Plan|Price|Status|Refund", ...rows));
  checkWording("is the row's own status", { html, steps: pick("the pending plans"), received: ["Flex"] });
  checkWording("or is in the column named", {
    html,
    steps: pick("the plans with a pending refund"),
    received: ["Saver"],
  });
  checkWording("and is otherwise refused", {
    html: titled(table("Plan|Price|Review|Refund", ...rows)),
    steps: pick("the pending plans"),
    fails: { code: "no_match", naming: ["Review", "Refund"] },
  });
});

describe("a list in parts", () => {
  const dear = table("Plan|Price", `${opener("Max")}|$40`);
  const parts = `<h2>Personal</h2>${plans()}<h2>Business</h2>${dear}`;
  const captioned = (html: string, name: string) => html.replace("<thead>", `<caption>${name}</caption><thead>`);
  for (const [name, html] of Object.entries({
    headings: parts,
    captions: captioned(plans(), "Europe") + captioned(dear, "Asia"),
  }))
    checkWording(`under ${name} is not taken for the whole`, {
      html: titled(html),
      steps: cheapest,
      fails: { code: "ambiguous" },
    });
  checkWording("gives the part that is named", {
    html: titled(parts),
    steps: [{ pick: { from: "the personal plans", by: "cheapest" } }],
    received: ["Saver"],
  });
});

describe("a count under a filter", () => {
  const rows = `${table("Plan|Price|Term", `${opener("Flex")}|$12|Yearly`, `${opener("Saver")}|$9|Yearly`)}<p>Showing 2 of 7</p>`;
  const select = (chosen: string) => `<select aria-label="Term"><option>Any<option ${chosen}>Yearly</select>`;
  for (const [name, filter] of Object.entries({
    select: select("selected"),
    tick: '<label><input type="checkbox" checked> Yearly</label>',
  }))
    checkWording(`is of the matches of a ${name}`, {
      html: titled(filter + rows),
      steps: cheapest,
      received: ["Saver"],
    });
  checkWording("that is not set shows missing rows", {
    html: titled(select("") + rows),
    steps: cheapest,
    fails: { code: "incomplete" },
  });
});

describe("what every card says", () => {
  for (const [tag, slogan] of Object.entries({ li: "Free setup above $80", article: "Save $5 with a voucher" })) {
    const card = (name: string, price: string) =>
      `<${tag}><h3>${opener(name)}</h3><p>${price}</p><small>${slogan}</small></${tag}>`;
    checkWording(`is not compared: ${slogan}`, {
      html: titled(`<div>${card("Flex", "$12")}${card("Saver", "$9")}${card("Max", "$40")}</div>`),
      steps: cheapest,
      received: ["Saver"],
    });
  }
});

describe("a value in the history", () => {
  const ticket = (field: string) => `<h1>Ticket 4</h1>${field}<h2>History</h2><p>Queue: Billing</p>`;
  const steps = [briefly({ read: { what: "the queue", into: "queue" } })];
  for (const field of [
    '<label>Queue <input value="Sales"></label>',
    '<select aria-label="Ticket queue"><option>Sales</select>',
  ])
    checkWording(`gives way to ${field}`, { html: ticket(field), steps, values: { queue: "Sales" } });
  checkWording("is doubted beside another field", {
    html: ticket('<label>New queue <input value="Sales"></label>'),
    steps,
    fails: { code: "no_match" },
  });
});

describe("data on its way", () => {
  const absent = [briefly({ verify: { no_text: "Expired" } })];
  const status = "<dl><dt>Status<dd>Loading</dl>";
  for (const html of [status, table("Lorry|Status", "L1|Loading", "L2|Gone")])
    checkWording(`a status is no sign: ${html}`, { html: titled(html), steps: absent, received: [] });
  checkWording("unless a timer is about to replace it", {
    html: titled(
      `${status}<script>setTimeout(() => { document.querySelector("dd").textContent = "Expired" }, 1200)</script>`,
    ),
    steps: [{ verify: { no_text: "Expired" }, timeout_seconds: 3 }],
    fails: { code: "condition_failed" },
  });
  checkWording("a frame that has yet to load proves nothing absent", {
    html: titled(
      `<script>setTimeout(() => document.body.insertAdjacentHTML("beforeend", '<iframe src="/late"></iframe>'), 100)</script>`,
    ),
    routes: { "/late": slowly(2000, "<p>Expired</p>") },
    steps: [{ verify: { no_text: "Expired" }, timeout_seconds: 4 }],
    fails: { code: "condition_failed" },
  });
  const polling = (value: string) => ({
    html: titled(`<p>Seats: ${value}</p><progress></progress><script>fetch("/news")</script>`),
    routes: { "/news": slowly(8000, "") },
    steps: [briefly({ read: { what: "the seats", into: "seats" } })],
  });
  checkWording("a spinner and a long poll leave a value readable", { ...polling("14"), values: { seats: "14" } });
  checkWording("but not a zero", { ...polling("0"), fails: { code: "timeout" } });
});
