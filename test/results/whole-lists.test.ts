import { describe } from "vitest";
import { briefly, hardPages } from "../hard-pages/pages.js";
import { opener, table } from "./seen.js";

const { checkWording } = hardPages();

const plans = (columns: string, one: string, other: string) =>
  `<h1>Plans</h1>${table(`Plan|${columns}`, `${opener("Flex")}|${one}`, `${opener("Saver")}|${other}`)}`;
const cards = (one: string, other: string, after = "") =>
  `<h1>Plans</h1><ul><li class="plan"><h3>${opener("Flex")}</h3>${one}<li class="plan"><h3>${opener("Saver")}</h3>${other}</ul>${after}`;
const price = (amount: string, basis = "") =>
  `<span class="price">${amount}</span> <span class="basis">${basis}</span>`;
const cheapest = (from = "the plans") => [{ pick: { from, by: "cheapest" } }];

describe("prices on different terms are not compared", () => {
  for (const [name, html] of Object.entries({
    "periods beside the price": cards(price("$10", "/month"), price("$96", "per year")),
    "periods in a column": plans("Price|Billing", "$10|Monthly", "$96|Annual"),
    "units in a column": plans("Price|Unit", "£9.00|kg", "£1.20|100 g"),
    "a counted unit": plans("Price", "£9.00 per kg", "£1.20 per 100 g"),
    "two counts of one unit": cards(price("£2.00/250g"), price("£1.20/100g")),
    "a period on one price only": plans("Price", "$10/month", "$99"),
    "a period in brackets": plans("Price", "$10 (monthly)", "$96 (yearly)"),
    "currencies in a column": plans("Price|Currency", "900.00|JPY", "20.00|USD"),
  }))
    checkWording(name, { html, steps: cheapest(), fails: { code: "ambiguous" } });
  for (const [name, html] of Object.entries({
    "one period in two spellings": cards(price("$12", "/mo"), price("$9", "per month")),
    "a free plan": plans("Price", "$12 monthly", "$0"),
    "prices with a unit price beside them": plans("Price", "£3.00 (£6.00/kg)", "£2.00 (£0.80/100g)"),
    "an old price in a cell": plans("Price", "<del>$5</del> <ins>$49<sup>95</sup></ins>", "$49<sup>50</sup>"),
  }))
    checkWording(`but ${name} can be`, { html, steps: cheapest(), received: ["Saver"] });
});

describe("one page is not the list", () => {
  const PAGED = `${plans("Price", "$12", "$9")}<nav><a href="?page=2">Next</a></nav>`;
  for (const [name, html] of Object.entries({
    "a next page": PAGED,
    "a button for more": cards(price("$12"), price("$9"), "<button>Load more plans</button>"),
    "a link to all": `${plans("Price", "$12", "$9")}<a href="/all">View all 40 plans</a>`,
    "a previous page": `${plans("Price", "$12", "$9")}<a href="?page=1">Previous</a>`,
    "a stated count": `${plans("Price", "$12", "$9")}<p>Showing 1-2 of 14</p>`,
    "a last page": `${plans("Price", "$12", "$9")}<nav><a href="?p=1">1</a> <a href="?p=2" aria-current="page">2</a></nav>`,
  })) {
    checkWording(`pick stops at ${name}`, { html, steps: cheapest(), fails: { code: "incomplete" } });
    checkWording(`extract stops at ${name}`, {
      html,
      steps: [briefly({ extract: { what: "the plans", into: "plans" } })],
      fails: { code: "incomplete" },
    });
  }
  checkWording("read does not take its last row", {
    html: PAGED,
    steps: [{ read: { what: "the price of the last plan", into: "price" } }],
    fails: { code: "incomplete" },
  });
  checkWording("unless the step asks for that page", {
    html: PAGED,
    steps: [
      { extract: { what: "the plans on this page", into: "plans" } },
      { read: { what: "the price of the last plan on this page", into: "price" } },
      ...cheapest("the plans on this page"),
    ],
    values: { plans: [{ Plan: "Flex" }, { Plan: "Saver" }], price: "$9" },
    received: ["Saver"],
  });
  checkWording("a form's Next, a card's Show more and a disabled pager are no more pages", {
    html: cards(
      `${price("$12")} <button>Show more</button>`,
      `${price("$9")} <button>Show more</button>`,
      '<p>You have <a href="/mail">2</a> messages</p><button disabled>Next page</button><form method="post" action="/form"><button>Next</button></form>',
    ),
    steps: cheapest(),
    received: ["Saver"],
  });
});

describe("words that no heading explains choose rows", () => {
  const INVOICES = `<h1>Invoices</h1>${table(
    "Number|Customer|Status|Disputed|Total",
    `${opener("A-1")}|Acme|Paid|No|$5`,
    `${opener("A-2")}|Acme Holdings|Overdue|Yes|$70`,
    `${opener("A-3")}|Bolt|Partly paid|No|$8`,
    `${opener("A-4")}|Acme|Overdue|No|$9`,
  )}`;
  const extract = (what: string) => [briefly({ extract: { what, into: "rows", fields: ["Number"] } })];
  for (const [what, numbers] of Object.entries({
    "the overdue invoices": ["A-2", "A-4"],
    "the paid invoices": ["A-1"],
    "the partly paid invoices": ["A-3"],
    "the invoices for Acme": ["A-1", "A-4"],
    "the overdue invoices of Acme": ["A-4"],
    "the invoices with status Overdue": ["A-2", "A-4"],
    "the disputed invoices": ["A-2"],
    "the table of invoices and their totals": ["A-1", "A-2", "A-3", "A-4"],
  }))
    checkWording(what, {
      html: INVOICES,
      steps: extract(what),
      values: { rows: numbers.map((one) => ({ Number: one })) },
    });
  for (const what of [
    "the unpaid invoices",
    "the cancelled invoices",
    "the invoices that are not overdue",
    "the invoices over $8",
    "the invoices for Zeta",
    "the invoices for zeta",
    "the voided invoices",
    "the first two invoices",
    "the invoices from last month",
  ])
    checkWording(`${what} cannot be told`, { html: INVOICES, steps: extract(what), fails: { code: "no_match" } });
  checkWording("for pick too", { html: INVOICES, steps: cheapest("the overdue invoices"), received: ["A-4"] });
  checkWording("among cards too", {
    html: cards('<span class="badge">Retired</span>', '<span class="badge">Active</span>'),
    steps: [{ extract: { what: "the active plans", into: "rows" } }],
    values: { rows: [{ title: "Saver" }] },
  });
  checkWording("a heading that says them keeps every row", {
    html: `<h1>Open tickets</h1>${table("Number|Status", "T-1|Open", "T-2|Waiting")}`,
    steps: extract("the open tickets"),
    values: { rows: [{ Number: "T-1" }, { Number: "T-2" }] },
  });
});

checkWording("extract keeps the price that stands, and text that is cut short", {
  html: `<h1>Stock</h1>${table("Item|Price", '<span title="Stainless kettle">Stainless k…</span>|<del>$60</del> <ins>$49<sup>95</sup></ins>', "Mug|<s>$4</s> $3")}`,
  steps: [{ extract: { what: "the stock", into: "rows" } }],
  values: {
    rows: [
      { Item: "Stainless kettle", Price: "$49.95" },
      { Item: "Mug", Price: "$3" },
    ],
  },
});

checkWording("an address is read with all its lines", {
  html: `<h1>Order</h1><div><h3>Billing address</h3><p>Ida Moss<br>1 High St<br>Phone: 0113 496 0001</p></div>
    <dl><dt>Shipping address<dd>Tom Fox<br>9 Low Rd<dt>Carrier<dd>Post</dl>`,
  steps: ["read the billing address as billing", "read the shipping address as shipping"],
  values: { billing: "Ida Moss\n1 High St", shipping: "Tom Fox\n9 Low Rd" },
});

checkWording("a fact is a whole name in a read", {
  html: `<h1>Customers</h1>${table("Name|Balance|Town", "Acme Holdings|$10.00|York", "Bolt|$30.00|Leeds")}`,
  task: { facts: { one: "bolt", other: "Acme" } },
  steps: ["read the balance of ${one} as one", briefly("read the balance of ${other} as other")],
  values: { one: "$30.00" },
  fails: { code: "no_match" },
});

for (const [name, next] of Object.entries({ frames: "requestAnimationFrame(step)", timers: "setTimeout(step, 40)" }))
  checkWording(`a figure that counts up by ${name} is read at its end`, {
    html: `<h1>Sales</h1><dl><dt>Orders<dd id="n">0</dl><script>const start = performance.now();
      (function step() { const share = Math.min((performance.now() - start) / 2500, 1);
        $("#n").textContent = Math.round(share * 840); if (share < 1) ${next} })()</script>`,
    steps: ["read the orders as orders"],
    values: { orders: "840" },
  });
