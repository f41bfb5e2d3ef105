import { expect, test } from "vitest";
import { briefly, hardPages } from "../hard-pages/pages.js";
import { openSurefoot, testSite } from "../support/surefoot.js";
import { serveSystemOne } from "../support/system-one.js";
import { opener, table } from "./seen.js";

const { checkWording } = hardPages();

const card = (name: string, price: string) => `<li class="product"><h3>${opener(name)}</h3>${price}</li>`;

checkWording("the cheapest goes by raised cents, and not by old prices", {
  html: `<h1>Kettles</h1><ul>${[
    card("Steel", '<span class="price">$21<sup>00</sup></span>'),
    card("Glass", '<del class="price">$30</del> <span class="sale">$19<sup>99</sup></span>'),
    card("Clay", '<s>$9.00</s> <span class="price">$45</span>'),
  ].join("")}</ul>`,
  steps: [{ pick: { from: "the kettles", by: "cheapest" } }],
  received: ["Glass"],
});

checkWording("the newest goes by relative times, and the latest by versions", {
  html: `<h2>Backups</h2>${table("Name|Taken", `${opener("A")}|3 days ago`, `${opener("B")}|an hour ago`, `${opener("C")}|12 hours ago`)}
    <h2>Builds</h2>${table("Name|Release|Downloads", `${opener("D")}|2.9|50`, `${opener("E")}|2.11|7`)}`,
  steps: [{ pick: { from: "the backups", by: "newest" } }, { pick: { from: "the builds", by: "latest" } }],
  received: ["B", "E"],
});

checkWording("prices for different periods are not put in order", {
  html: `<h1>Plans</h1>${table("Plan|Price", `${opener("Flex")}|$10/month`, `${opener("Saver")}|$96/year`)}`,
  steps: [{ pick: { from: "the plans", by: "cheapest" } }],
  fails: { code: "ambiguous" },
});

checkWording("an empty value is read as empty, unless it is about to be filled", {
  html: `<dl><dt>Seat<dd id="seat"><dt>Gate<dd><dt>Terminal<dd>5</dl>
    <script>let ticks = 0; setInterval(() => { if (++ticks === 3) $("#seat").textContent = "14C" }, 200)</script>`,
  steps: [{ read: { what: "the seat", into: "seat" } }, { read: { what: "the gate", into: "gate" } }],
  values: { seat: "14C", gate: "" },
});

checkWording("a value of another type fails, and no other stands in", {
  html: "<p>Total: to be confirmed<p>Total last month: $80.00",
  steps: [briefly({ read: { what: "the total", into: "total", as: "money" } })],
  fails: { code: "no_match", naming: ['is "to be confirmed", which holds no amount of money'] },
});

checkWording("a selector's text is cut to its shape", {
  html: '<p id="sum">Pay <s>$30</s> $19<sup>99</sup> now',
  steps: [{ read: { what: "the sum", into: "sum", as: "money" }, selector: "#sum" }],
  values: { sum: "$19.99" },
});

checkWording("a pattern that backtracks without end is stopped", {
  html: `<p>Code: ${"a".repeat(60)}!`,
  steps: [{ read: { what: "the code", into: "code", pattern: "^(a+)+$" } }],
  fails: { code: "invalid_task", naming: ["was stopped after 2 s"] },
});

checkWording("a pattern cuts no part out of a secret", {
  html: "<p>Key: tr0ub4dor-9921",
  task: { secrets: { key: { value: "tr0ub4dor-9921" } } },
  steps: [briefly({ read: { what: "the key", into: "part", pattern: "\\d{4}" } })],
  fails: { code: "no_match" },
});

test("what is remembered keeps its shape and its sign, and is not a neighbour", async () => {
  let shown = { balance: "$250.00", code: "Ref 482913 (new)", phone: "0113 496 0001" };
  const site = await testSite({
    "/": () => `<h1>Account</h1><p>Your balance is ${shown.balance} as of today.</p>
      <dl><dt>Code<dd>${shown.code}<dt>Phone<dd>${shown.phone}<dt>Fax<dd>0113 496 0000</dl>`,
  });
  const surefoot = await openSurefoot();
  const steps = [
    { read: { what: "the balance", into: "balance" } },
    { read: { what: "the code", into: "code", pattern: "\\d{6}" } },
    { read: { what: "the phone", into: "phone" } },
  ];
  await surefoot.run({ url: site.url, steps });
  shown = { balance: "($40.00)", code: "Ref 731904 (new)", phone: "" };
  const { values, usage } = await surefoot.run({ url: site.url, steps });
  expect(values).toEqual({ balance: "($40.00)", code: "731904", phone: "" });
  expect(usage.remembered).toBe(2);
});

test("Jev is offered only values of the shape, and is told what is empty, struck out or still to come", async () => {
  const jev = await serveSystemOne({
    answer: (id, { type, instructions }) => {
      if (type === "noul") return id.startsWith("partial") ? 0.02 : 0.98;
      return JSON.stringify(instructions).includes("owed") ? /^'\$19\.99'/ : /left empty/;
    },
  });
  const site = await testSite({
    "/": `<dl><dt>Due<dd><s>$25.00</s> $19<sup>99</sup> by Friday<dt>Notes<dd></dl><p><s>Paid</s><ol><li aria-current="step">Packed<li>Shipped</ol>`,
  });
  const steps = [
    { read: { what: "the sum owed", into: "sum", as: "money" as const } },
    { read: { what: "the remarks", into: "remarks" } },
    { verify: "the parcel is packed" },
  ];
  const { values } = await (await openSurefoot(jev.settings)).run({ url: site.url, steps });
  await jev.close();
  expect(values).toEqual({ sum: "$19.99", remarks: "" });
  const [first, , last] = jev.asked.map((request) => JSON.stringify(request));
  expect(first).not.toMatch(/25\.00|'Packed'/);
  expect(last).toMatch(/Paid.{0,30}\(struck out.*Shipped \(a step that has not been reached\)/);
});
