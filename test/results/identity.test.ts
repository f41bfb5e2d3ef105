import { afterAll, describe, expect, test } from "vitest";
import { findName, isOtherOption, namesIn } from "../../src/language/index.js";
import { briefly, form, hardPages, slowly } from "../hard-pages/pages.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { serveSystemOne } from "../support/system-one.js";
import { redirect } from "./saving.js";

const { checkWording: check } = hardPages();

const remove = (name: string) => `<button onclick="tell(\`${name.replace(/<.*?>/g, "")}\`)">Delete</button>`;
const rows = (...names: string[]) =>
  `<table><tr><th>Name<th>Town<th>${names.map((name) => `<tr><td>${name}<td>Hull<td>${remove(name)}`).join("")}</table>`;
const cards = (...names: string[]) =>
  names.map((name) => `<article><h3>${name}</h3><p>Since 2019</p>${remove(name)}</article>`).join("");
const offers = (name: string) => ({ fails: { code: "no_match", naming: [`"${name}"`] } });

describe("a longer or reordered name is not pressed", () => {
  check("in a table", {
    html: rows("Elm Street Bakery", "Oak"),
    steps: [briefly("delete Elm Street")],
    ...offers("Elm Street Bakery"),
  });
  check("on a card, for a fact in lower case", {
    html: cards("Elm (closed)", "Oak"),
    steps: [briefly("delete the customer ${shop}")],
    task: { facts: { shop: "elm" } },
    ...offers("Elm (closed)"),
  });
  check("where a search has marked the words", {
    html: rows("<mark>Elm</mark> Foods", "Oak"),
    steps: [briefly('delete "Elm"')],
    ...offers("Elm Foods"),
  });
  check("in another order", {
    html: cards("Morgan Lee", "Oak"),
    steps: [briefly("delete Lee Morgan")],
    ...offers("Morgan Lee"),
  });
  check("on a page of its own", {
    html: `<h1>Elm Foods</h1>${remove("Elm Foods")}`,
    steps: [briefly("delete the customer Elm")],
    ...offers("Elm Foods"),
  });
  check("nor opened", {
    html: `<ul><li><a href="#" onclick="tell('opened')">Elm Foods</a><li><a href="#">Oak</a></ul>`,
    steps: [briefly("open ${shop}")],
    task: { facts: { shop: "Elm" } },
    ...offers("Elm Foods"),
  });
  check("nor chosen", {
    html: form(`<label>Country <select name="country"><option>Chad<option>Equatorial Guinea</select></label>`),
    steps: [briefly("choose Guinea from Country"), "save"],
    fails: { code: "no_match", naming: ["Equatorial Guinea"] },
  });
  check("nor taken from suggestions", {
    html: `${form(`<label>Shop <input name="shop" aria-autocomplete="list" oninput="shops.hidden = false"></label>`)}
      <ul id="shops" role="listbox" hidden onclick="$('input').value = this.textContent"><li role="option">Elm Foods</li></ul>`,
    steps: [{ enter: { shop: "Elm" } }, "save"],
    received: [{ shop: "Elm" }],
  });
  check("nor completed from the start of a word", {
    html: `${form(`<label>Owner <input name="owner" aria-autocomplete="list" oninput="people.hidden = false"></label>`)}
      <ul id="people" role="listbox" hidden onclick="$('input').value = this.textContent"><li role="option">Carla Diaz</li></ul>`,
    steps: [{ enter: { owner: "Car" } }, "save"],
    received: [{ owner: "Car" }],
  });
  const teams = `<label>Teams <input role="combobox" aria-controls="menu" oninput="menu.hidden = false" onblur="value = ''"></label>
    <div id="menu" role="listbox" hidden onmousedown="event.preventDefault()" onclick="tell($('input').value = 'Legal'); hidden = true"><div role="option">Legal</div></div>`;
  check("even where only a suggestion will do", {
    html: teams,
    steps: [briefly({ enter: { teams: "Leg" } })],
    fails: { code: "value_refused", naming: ['"Leg"'] },
  });
  check("though the whole name is", { html: teams, steps: [{ enter: { teams: "legal" } }], received: ["Legal"] });
});

describe("the very name is pressed", () => {
  check("beside a longer one", { html: cards("Elm Foods", "Elm"), steps: ["delete Elm"], received: ["Elm"] });
  check("with a badge after it", {
    html: rows("Elm <span>New</span>", "Oak"),
    steps: ["delete Elm"],
    received: ["Elm New"],
  });
  check("across two cells", { html: rows("Lee", "Oak"), steps: ["delete Lee Hull"], received: ["Lee"] });
  check("and so is a part that is asked for", {
    html: rows("Elm Foods", "Oak"),
    steps: ['delete the customer containing "Elm"'],
    received: ["Elm Foods"],
  });
});

check("one thing is not deleted by a button above several ticked rows", {
  html: `${remove("ticked")}<table>${["Elm", "Oak"].map((name) => `<tr><td><input type="checkbox" checked><td>${name}`).join("")}</table>`,
  steps: [briefly("delete Elm")],
  fails: { code: "no_match" },
});

describe("whatever a model chooses", async () => {
  const jev = await serveSystemOne({
    answer: (id, { type }) => (type === "noul" ? Number(id.startsWith("fits")) : /Clicking|Elm Foods|Delete all/),
  });
  afterAll(jev.close);
  const misled = sharedSurefoot(jev.settings);

  test.each([
    ["a longer name", rows("Elm Foods", "Oak")],
    ["a delete of everything", `<p>Elm</p>${remove("all").replace("Delete", "Delete all")}`],
  ])("%s is not pressed", async (_, html) => {
    const site = await testSite({ "/": `<script>const tell = (what) => fetch("/told")</script>${html}` });
    const view = await misled().run(
      { url: site.url, steps: [{ do: 'delete "Elm"', timeout_seconds: 1 }] },
      { approveAll: true },
    );
    expect([view.error?.code, site.at("/told")]).toEqual(["no_match", []]);
    expect(view.error?.message).toMatch(/only "Elm Foods"|act on several/);
  });
});

test.each([
  ["pay INV-7", "Invoice INV-7 for Elm", true],
  ["pay INV-7", "INV-7 (copy)", false],
  ["pay INV-7", "Credit note for INV-7", false],
  ["archive order 12", "Order #12 — 3 items", true],
  ['remove "ann lee"', "Ann  Lee <ann@example.test>", true],
  ["remove Ann Lee", "Ann Marie Lee", false],
  ["remove Elm", "Remove Elm", true],
  ["remove Elm", "Elm, Inc.", false],
  ["remove Elm", "Elm-West", false],
  ["remove Bank", "Bank of Hull", false],
  ['remove "C"', "C++", false],
  ['remove "notes.txt"', "old notes.txt", false],
])("%s is borne out by %j: %s", (step, piece, whole) => {
  const name = namesIn(step, {}).findLast(({ kind }) => kind !== "plain");
  expect(name && findName(name, [piece], { step, lenient: false }) === "whole").toBe(whole);
});

test.each([
  ["Virginia", "West Virginia", ["Ohio"], true],
  ["West Virginia", "Virginia", ["Ohio"], true],
  ["Shipped", "Not shipped", ["Open"], true],
  ["10", "10 per page", ["25 per page", "50 per page"], false],
  ["Express", "Express delivery", ["Collect"], false],
  ["UK", "United Kingdom", ["France"], false],
])("for the delivery %j, %j is another option: %s", (wanted, option, others, isOther) => {
  expect(isOtherOption(wanted, option, [option, ...others], "Delivery")).toBe(isOther);
});

describe("a row that only refers to the name", () => {
  const table = (heads: string[], ...rows: string[][]) =>
    `<table><tr>${heads.map((head) => `<th>${head}`).join("")}<th>${rows
      .map(
        (cells) =>
          `<tr>${cells.map((cell) => `<td>${cell}`).join("")}<td><button onclick="tell('${cells[0]}')">Delete</button>`,
      )
      .join("")}</table>`;
  const staff = (...more: string[][]) =>
    table(["Name", "Reports to"], ["Kit Moss", "Ann Lee"], ["Raj Das", "Mei Ito"], ...more);
  check("as its manager", {
    html: staff(),
    steps: [briefly("delete the employee Ann Lee")],
    fails: { code: "no_match", naming: ["Reports to"] },
  });
  check("beside the row that has it", {
    html: staff(["Ann Lee", "Mei Ito"]),
    steps: ["delete Ann Lee"],
    received: ["Ann Lee"],
  });
  check("as the other end of a message", {
    html: table(["From", "To"], ["Kit Moss", "Ann Lee"], ["Raj Das", "Mei Ito"]),
    steps: [briefly("delete the message from Ann Lee")],
    fails: { code: "no_match", naming: ['"To"'] },
  });
  check("on a card", {
    html: `<ul><li><h3>Birch</h3><p>Parent company: Acme</p><button onclick="tell(1)">Delete</button>
      <li><h3>Cedar</h3><p>Parent company: Zeno</p><button onclick="tell(2)">Delete</button></ul>`,
    steps: [briefly("delete Acme")],
    fails: { code: "no_match", naming: ["parent company"] },
  });
});

describe("a question about another row is not confirmed", () => {
  const list = (ask: string) =>
    `<table><tr><td>Birch<td><button onclick="${ask}">Delete</button><tr><td>Cedar<td><button>Delete</button></table>`;
  const fails = { code: "no_match", naming: ["Cedar"] };
  check("in the browser's dialog", {
    html: list("confirm('Delete Cedar?') && tell('Cedar')"),
    steps: ["delete Birch"],
    fails,
  });
  check("in the page's", {
    html: `${list("ask.showModal()")}<dialog id="ask"><p>Remove Cedar for good?</p><button>Cancel</button><button onclick="tell('Cedar')">Yes</button></dialog>`,
    steps: ["delete Birch"],
    fails,
  });
});

check("a pane is not acted on while its new record is on the way", {
  html: `<ul><li><a href="#" onclick="fetch('/slow').then(() => who.textContent = 'Cedar')">Cedar</a></ul>
    <section><h2 id="who">Birch</h2><button onclick="tell(who.textContent)">Archive</button></section>`,
  routes: { "/slow": slowly(7000, "") },
  steps: ["click Cedar", "click Archive"],
  received: ["Cedar"],
});

describe("what a press brings up is about the record that was pressed", () => {
  const invoices = (
    ask: string,
  ) => `<table><tr><td>INV-2014<td><button onclick="confirm('${ask}') && tell('gone')">Delete</button>
    <tr><td>INV-2015<td><button>Delete</button></table>`;
  const steps = ["delete invoice INV-2014"];
  check("not another of its series", {
    html: invoices("Delete INV-2041?"),
    steps,
    fails: { code: "no_match", naming: ["INV-2041"] },
  });
  check("nor many", {
    html: invoices("Delete 14 selected invoices?"),
    steps,
    fails: { code: "no_match", naming: ["more than"] },
  });
  check("though it may take others along", {
    html: invoices("Delete this invoice and its 3 lines?"),
    steps,
    received: ["gone"],
  });
  check("nor another address", {
    html: `<ul><li>bo@a.test <button onclick="confirm('Delete the account ann@a.test?') && tell(1)">Delete</button><li>kit@a.test <button>Delete</button></ul>`,
    steps: ["delete bo@a.test"],
    fails: { code: "no_match", naming: ["ann@a.test"] },
  });
  check("in a pane with no heading", {
    html: `<ul><li><a href="#">CL-31</a><li><a href="#" onclick="fetch('/none'); return false">CL-32</a></ul>
      <dl><dt>Claim number<dd>CL-31</dl><button onclick="tell(1)">Approve</button>`,
    routes: { "/none": "" },
    steps: ["open CL-32", briefly("click Approve")],
    fails: { code: "no_effect", naming: ["CL-31"] },
  });
  check("after a redirect", {
    html: `<ul><li><a href="/bill">BL-310</a><li><a href="/other">BL-309</a></ul>`,
    routes: { "/bill": `<h1>Bill BL-311</h1><button onclick="tell('approved')">Approve</button>` },
    steps: ["open bill BL-310", briefly("approve the bill")],
    fails: { code: "no_effect", naming: ["BL-311"] },
  });
  const pane = (
    load: string,
  ) => `<ul><li><a href="#" onclick="style.color = 'red'">Birch Ltd</a><li><a href="#" onclick="style.color = 'red'; ${load}; return false">Cedar Ltd</a></ul>
    <section><h2 id="who">Birch Ltd</h2><button onclick="tell(who.textContent)">Archive</button></section>`;
  check("in a pane that keeps the last one", {
    html: pane("fetch('/none')"),
    routes: { "/none": "" },
    steps: ["open Cedar Ltd", briefly("click Archive")],
    fails: { code: "no_effect", naming: ["Birch Ltd"] },
  });
  check("which is waited for", {
    html: pane("setTimeout(() => who.textContent = 'Cedar Ltd', 1800)"),
    steps: ["open Cedar Ltd", "click Archive"],
    received: ["Cedar Ltd"],
  });
});

check("a name that a search has cut in two is one name", {
  html: `<ul><li><span class="hit">Orion</span><span> Freight</span> <button onclick="tell(1)">Delete</button>
    <li><span class="hit">Orion</span><span>tec</span> <button onclick="tell(2)">Delete</button></ul>`,
  steps: [briefly("delete the customer Orion")],
  fails: { code: ["no_match", "ambiguous"] },
});

describe("a record's owner", () => {
  const html = [
    ["Paul Grant", "Nina Roth"],
    ["Sue Ito", "Ben Ames"],
  ]
    .map(
      ([name, owner]) =>
        `<article><h3>${name}</h3><p><span>Account owner</span> <a href="#">${owner}</a></p><button onclick="tell('${name}')">Delete</button></article>`,
    )
    .join("");
  check("is not the record", { html, steps: [briefly("delete the contact Nina Roth")], fails: { code: "no_match" } });
  check("but may tell it", { html, steps: ["delete the contact of Nina Roth"], received: ["Paul Grant"] });
});

describe("these are still the record", () => {
  const list = (...names: string[]) =>
    `<ul>${names.map((name, at) => `<li>${name} <button onclick="tell(${at})">Delete</button>`).join("")}</ul>`;
  check("with its address", {
    html: list("Ann Lee (ann@a.test)", "Kit Moss (kit@a.test)"),
    steps: ["delete Ann Lee"],
    received: ["0"],
  });
  check("with a count that every row has", {
    html: list("Receipts (12)", "Letters (3)"),
    steps: ["delete Receipts"],
    received: ["0"],
  });
  check("when its question tells where things will go", {
    html: `<table><tr><td>Travel<td><button onclick="confirm('Delete this category? Its expenses move to General.') && tell('gone')">Delete</button>
      <tr><td>General<td><button>Delete</button></table>`,
    steps: ["delete Travel"],
    received: ["gone"],
  });
});

describe("a row that is only like the one that is named", () => {
  const table = (heads: string, ...rows: string[]) =>
    `<table><tr>${heads}<th>${rows.map((row) => `<tr>${row}<td><button onclick="tell(1)">Cancel</button>`).join("")}</table>`;
  const fails = { code: "no_match" };
  check("by the start of a word", {
    html: table("<th>Name", "<td>Pacific Orionics", "<td>Zeno"),
    steps: [briefly("cancel Orion")],
    fails,
  });
  check("by what it applies to", {
    html: table("<th>Number<th>Applies to", "<td>CN-31<td>INV-204", "<td>CN-32<td>INV-209"),
    steps: [briefly("cancel invoice INV-204")],
    fails,
  });
  check("by its two ends", {
    html: `<h1>Stock transfers</h1>${table("<th>Route<th>Units", "<td><span>York</span> → <span>Leeds</span><td>4", "<td>Hull → Derby<td>9")}`,
    steps: [briefly("cancel the transfer from Leeds to York")],
    fails: { ...fails, naming: ["other way"] },
  });
  check("by the page that it opens", {
    html: `<table><tr><td><a href="/one">Dana Whitfield</a><td>1980<tr><td><a href="/two">Raj Das</a><td>1975</table>`,
    routes: { "/one": `<h1>Dana Whitford</h1><button onclick="tell(1)">Archive</button>` },
    steps: ["open Dana Whitfield", briefly("click Archive")],
    fails: { code: "no_effect", naming: ["Whitford"] },
  });
});

describe("what a row says after a name does not make it another", () => {
  const list = (...rows: string[]) =>
    `<ul>${rows.map((row, at) => `<li>${row} <button onclick="tell(${at})">Cancel</button>`).join("")}</ul>`;
  check("figures", {
    html: list("Bo Chen - 4 guests", "Kit Moss - 2 guests"),
    steps: ["cancel Bo Chen"],
    received: ["0"],
  });
  check("initials", {
    html: list("<span>BC</span> Bo Chen", "<span>KM</span> Kit Moss"),
    steps: ["cancel Bo Chen"],
    received: ["0"],
  });
  check("a customer", {
    html: list("Order #1042 from Acme", "Order #1043 from Zeno"),
    steps: ["cancel order 1042"],
    received: ["0"],
  });
});

check("a link that is sent on to another name", {
  html: `<table><tr><td><a href="/one">Birch Ltd</a><td>Hull<tr><td><a href="/two">Zeno Ltd</a><td>York</table>`,
  routes: { "/one": redirect("/three"), "/three": `<h1>Cedar Group</h1><button onclick="tell(1)">Archive</button>` },
  steps: ["open Birch Ltd", briefly("click Archive")],
  fails: { code: "no_effect", naming: ["Cedar Group"] },
});

check("two suggestions with one name", {
  html: `<label>Assignee <input role="combobox" aria-autocomplete="list" oninput="people.hidden = false"></label><ul id="people" role="listbox" hidden>
    ${["Sales", "Legal"].map((team) => `<li role="option" onclick="tell('${team}')"><b>Sam Reed</b><br><small>${team}</small>`).join("")}</ul>`,
  steps: [briefly({ enter: { assignee: "Sam Reed" } })],
  fails: { code: "ambiguous" },
});

check("a question about another amount", {
  html: `<label>Amount <input></label><button onclick="confirm('All $480.00 will go back. Refund?') && tell(1)">Refund</button>`,
  steps: [{ enter: { amount: "48" } }, "click Refund"],
  task: { payment: "approve" },
  fails: { code: "no_match", naming: ["$480.00"] },
});

describe("a name that a row has under any other heading", () => {
  const html = `<table><tr><th>Account<th>Billed through<th>Code<th><tr><td>Birch Retail<td>Kestrel<td>BRX<td><button onclick="tell('birch')">Delete</button>
    <tr><td>Zeno<td>Osprey<td>ZNO<td><button>Delete</button></table>`;
  check("is not the record's", { html, steps: [briefly("delete the account Kestrel")], fails: { code: "no_match" } });
  check("unless a record goes by it", { html, steps: ["delete the account BRX"], received: ["birch"] });
});

describe("two options with one label", () => {
  const html = `<label>City <select onchange="tell(value)"><option><optgroup label="Maine"><option value="me">Portland</optgroup>
    <optgroup label="Oregon"><option value="or">Portland</optgroup></select></label>`;
  const choose = (option: string) => [briefly({ choose: { what: "city", option } })];
  check("are not guessed between", {
    html,
    steps: choose("Portland"),
    fails: { code: ["ambiguous", "no_match"], naming: ["Oregon"] },
  });
  check("and go by their groups", { html, steps: choose("Portland (Oregon)"), received: ["or"] });
});

check("a fact may be a place in the list", {
  html: `<ul><li>Rota <button onclick="tell(1)">Delete</button><li>Menu <button onclick="tell(2)">Delete</button></ul>`,
  steps: ["delete the ${place} item"],
  task: { facts: { place: "2nd" } },
  received: ["2"],
});

check("an option goes by its code", {
  html: `<label>Airport <select onchange="tell(value)"><option><option>Lisbon (LIS)<option>Lismore (LSY)</select></label>`,
  steps: [{ choose: { what: "airport", option: "LIS" } }],
  received: ["Lisbon (LIS)"],
});
