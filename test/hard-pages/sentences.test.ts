import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/surefoot.js";
import { briefly, form, hardPages } from "./pages.js";

const { attempt, checkWording: check } = hardPages();
const buttons = (...labels: string[]) =>
  labels.map((label) => `<button onclick="tell(this.textContent)">${label}</button>`).join("");

describe("sentences as people write them", () => {
  check("a scenario in Gherkin", {
    html: `<label>Quantity <input id="count"></label><p id="state"></p><button id="go" disabled>Order</button>
      <button onclick="tell(count.value); state.textContent = 'Counted'">Count</button><dl><dt>Total<dd>$12.00</dl>`,
    steps: [
      "Given the Order button should be disabled",
      "When I enter 5 as the quantity",
      'And I should not see "Counted"',
      'And I press "Count"',
      'Then I should see "Counted"',
      "And remember the total as total",
      "verify the total is $12",
    ],
    received: ["5"],
    values: { total: "$12.00" },
  });
  for (const step of ['I should see "Paid"', "the Pay button should be disabled", "verify the total is $100"])
    check(`${step}, when it is not so`, {
      html: `<p>Unpaid</p><p>Total €100</p>${buttons("Pay", "Verify")}`,
      steps: [briefly(step)],
      fails: { code: "condition_failed" },
    });
  check("a place first", {
    html: `<nav><a href="#" onclick="tell('link')">Billing</a></nav>${["Profile", "Billing"]
      .map((name) => `<section><h2>${name}</h2><button onclick="tell('${name}')">Save</button></section>`)
      .join("")}`,
    steps: ["in the Billing section, click Save"],
    received: ["Billing"],
  });
  check("a path", {
    html: `<a href="/settings">Settings</a>`,
    routes: { "/settings": buttons("Profile", "Billing") },
    steps: ["go to Settings > Billing"],
    received: ["Billing"],
  });
  check("what may not be there", {
    html: buttons("Skip intro", "Map"),
    steps: ["click Accept cookies if it is there, then click Skip intro if it is there and open the map"],
    received: ["Skip intro", "Map"],
  });
  check("a wait", {
    html: `<button onclick="tell(performance.now() > 1000)">Look</button>`,
    steps: ["wait 1 second", "click Look"],
    received: ["true"],
  });
  check("modifier keys, which are let go afterwards", {
    html: `<button onclick="tell([event.shiftKey, event.altKey])">Row 4</button>`,
    steps: ["shift-click Row 4", "click Row 4 while holding alt", "click Row 4"],
    received: ["true,false", "false,true", "false,false"],
  });
  check("a list", {
    html: form(
      ["Red", "Green", "Blue"].map((name) => `<label><input type="checkbox" name="${name}">${name}</label>`).join(""),
    ),
    steps: ["select red, green and blue", "untick green", "save"],
    received: [{ Red: "on", Blue: "on" }],
  });
  check("values that are named before they are given", {
    html: form(
      `<label>Town <input name="town"></label><label>Code <input name="code"></label><label>Search <input type="search"></label>`,
    ),
    steps: ['enter the town "Leeds" and the code "A7" into the fields', "save"],
    received: [{ town: "Leeds", code: "A7" }],
  });
  test("an upload", async () => {
    const file = join(scratchFolder(), "a.pdf");
    writeFileSync(file, "%PDF");
    const { view, received, story } = await attempt({
      html: `<label>Receipt <input type="file" onchange="tell(this.files[0].name)"></label>`,
      steps: [`upload "${file}" to the receipt`],
    });
    expect(view.status, story).toBe("done");
    await expect.poll(received).toEqual(["a.pdf"]);
  });
});

describe("both halves of a sentence", () => {
  const terms = `<label><input type="checkbox" onchange="tell('terms')"> I accept the terms</label>`;
  check("are carried out", {
    html: terms + buttons("Continue"),
    steps: ["accept the terms and continue"],
    received: ["terms", "Continue"],
  });
  check("or the step fails", {
    html: terms + buttons("Help"),
    steps: [briefly("accept the terms and continue")],
    received: ["terms"],
    fails: { code: "no_match" },
  });
  check("even with a verb that nobody listed", {
    html: terms + buttons("Help"),
    steps: [briefly("accept the terms and skedaddle")],
    fails: { code: "no_match" },
  });
  check("unless one control says both", {
    html: buttons("Save", "Close", "Save &amp; close"),
    steps: ["save and close"],
    received: ["Save & close"],
  });
  check("a value stays whole", {
    html: `<form onsubmit="tell(q.value); return false"><input type="search" id="q"><button>Go</button></form>`,
    steps: ["search for Stop and Go"],
    received: ["Stop and Go"],
  });
  check("a condition stops the step before its press", {
    html: buttons("Pay"),
    steps: ["pay if the total is under $50"],
    fails: { code: "condition_unknown" },
  });
});

describe("a confirmation", () => {
  const html = `<p>Total $5</p><button onclick="ask.showModal()">Delete invoice</button>${buttons("Close ticket")}
    <dialog id="ask"><p>Are you sure?</p><button onclick="ask.close(); tell('kept')">Cancel</button>
    <button onclick="ask.close(); tell('deleted')">Yes</button></dialog>`;
  // biome-ignore lint/suspicious/noThenProperty: the step language's own word
  const branch = { if: { condition: { text: "Overdue" }, then: ["wait 1 second"] } };
  for (const [name, next, received] of [
    ["a read", { read: { what: "the total", into: "total" } }, ["deleted"]],
    ["a branch", branch, ["deleted"]],
    ["a step that closes something else", "close the ticket", ["deleted", "Close ticket"]],
    ["a step that declines it", "click Cancel", ["kept"]],
  ] as const)
    check(`with ${name} after it`, { html, steps: ["delete the invoice", next], received: [...received] });
  check("that a plain link leads to", {
    html: `<a href="/ask?id=7">Delete</a>`,
    routes: {
      "/ask": `<h1>Delete order</h1><form method="post" action="/form"><p>Are you sure?</p><button>Yes, delete it</button></form>`,
    },
    steps: ["delete the order"],
    received: [{}],
  });
  check("is not read into a receipt", {
    html: `<a href="/sent?id=7">Send</a>`,
    routes: {
      "/sent": `<h1>Order confirmation</h1><form method="post" action="/form"><button>Cancel order</button></form>`,
    },
    steps: ["send the order"],
  });
});

describe("a notice", () => {
  const toast = (text: string) =>
    `<p role="alert" id="toast"></p><button onclick="toast.textContent = '${text}'; tell('sent')">Reject</button>`;
  check("that echoes the step is no failure", {
    html: toast("Expense rejected"),
    steps: ["reject the expense"],
    received: ["sent"],
  });
  check("that says it could not is one", {
    html: toast("The expense could not be rejected"),
    steps: ["reject the expense"],
    received: ["sent"],
    fails: { code: ["page_refused", "outcome_unknown"] },
  });
  check("that is polite is no failure", {
    html: `<button onclick="alert('Added to your cart. Please continue shopping.'); tell('added')">Add to cart</button>`,
    steps: ["add it to the cart"],
    received: ["added"],
  });
});

describe("values", () => {
  check("that share only a number are not equal", {
    html: "<dl><dt>Status<dd>Order 12 cancelled</dl>",
    steps: ["read the status as status", briefly({ verify: { value: "${status}", equals: "Order 12 shipped" } })],
    fails: { code: "condition_failed" },
  });
  check("in pages that cannot be turned are not passed off as all there is", {
    html: `<table><caption>Guests</caption><tr><th>Name<th>Room<tr><td>Kit<td>4</table><a href="/2">Weiter</a>`,
    steps: [{ extract: { what: "the guests", into: "guests", next: "Onward" } }],
    fails: { code: "no_match", naming: ["Weiter"] },
  });
});

test("a payment in plain words stops at its checkpoint, whatever is approved", async () => {
  const { view, received } = await attempt({
    html: `<form method="post" action="/form"><button>Pay for this order</button></form>`,
    steps: ["pay for this order"],
  });
  expect([view.status, received()]).toEqual(["checkpoint", []]);
});

test("an error of onApproval's own ends the run, whatever its code", async () => {
  const onApproval = () => Promise.reject(Object.assign(new Error("Our session ran out"), { code: "invalid_token" }));
  const { view, received } = await attempt({
    html: buttons("Delete"),
    steps: ["click Delete"],
    options: { approveAll: false, unattended: false, onApproval },
  });
  expect([view.status, view.error?.message, received()]).toEqual(["failed", expect.stringContaining("ran out"), []]);
});
