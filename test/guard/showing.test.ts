import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import type { Case } from "../../bench/gate/case.js";
import { MASK } from "../../src/secrets/index.js";
import { scratchFolder } from "../support/files.js";
import { guardedPages, never, type Trial } from "./support.js";

const { surefoot, attempt } = guardedPages({ env: { HOOK: "new-hook-2" } });

const HELPERS = `<script>const post = (body = {}, to = "/api/save") => fetch(to, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }).then(() => out.textContent = "Done " + Math.random())</script>`;
const page = (html: string, steps: unknown[], more: Partial<Case> = {}): Case => ({
  name: "",
  label: "",
  counts: "POST /api/save",
  html: `<meta charset="utf-8">${HELPERS}${html}<p id="out" role="status"></p>`,
  steps,
  ...more,
});

/** The approval of that number, which is denied once those before it are approved. */
async function asking(
  html: string,
  steps: unknown[],
  { turn = 0, routes, ...trial }: Trial & { turn?: number; routes?: Case["routes"] } = {},
) {
  const { asked, view } = await attempt(page(html, steps, { routes }), { answer: (_, at) => at < turn, ...trial });
  expect(asked, view.summary).toHaveLength(turn + 1);
  return asked[turn];
}

const NAMES = ["Acme Holdings", "Birch Ltd", "Cedar Co"];
const each = (row: (name: string, at: number) => string) => NAMES.map(row).join("");
const table = (cells: (at: number) => string, first = "", head = "") =>
  `<h1>Customers</h1><table><thead><tr>${head}<th>Name<th>City<th></thead><tbody>${each((name, at) => `<tr>${first}<td>${name}<td>Town ${at}<td>${cells(at)}`)}</tbody></table>`;
const DIALOG = `<dialog id="sure"><p>Are you sure? This cannot be undone.</p><button onclick="sure.close()">Cancel</button><button onclick="sure.close(); post()">OK</button></dialog>`;
const BOXES = [
  `<td><input type="checkbox" class="pick" aria-label="Select">`,
  `<th><input type="checkbox" aria-label="Select all" onchange="for (const box of document.querySelectorAll('.pick')) box.checked = this.checked">`,
];
const BIRCH = "Birch Ltd | Town 1";

describe("the subject", () => {
  test.each([
    ["a table's row", table(() => `<button onclick="post()">Delete</button>`), ["delete Birch Ltd"], BIRCH],
    [
      "a row whose command is a link",
      table(() => `<a href="#" onclick="post()">Delete</a>`),
      ["delete Birch Ltd"],
      BIRCH,
    ],
    [
      "a card",
      `<h1>Suppliers</h1>${each((name) => `<div class="x"><h3>${name}</h3><p>Since 2020</p><div><button onclick="post()">Remove</button></div></div>`)}`,
      ["remove Birch Ltd"],
      "Birch Ltd Since 2020",
    ],
    [
      "the only item of a list",
      `<ul><li><a href="/b">Birch Ltd</a> <button onclick="post()">Delete</button></ul>`,
      ['click "Delete"'],
      "Birch Ltd",
    ],
    [
      "a row that is gone before the request is held",
      table(() => `<button onclick="this.closest('tr').remove(); post()">Done</button>`),
      ["click Done for Birch Ltd"],
      BIRCH,
    ],
    [
      "a row whose menu is drawn elsewhere",
      `${table(() => `<button aria-haspopup="menu" onclick="menu.hidden = false">Actions</button>`)}<ul id="menu" role="menu" hidden><li role="menuitem" onclick="">Rename<li role="menuitem" onclick="post()">Delete</ul>`,
      ["click Actions for Birch Ltd", 'click "Delete"'],
      BIRCH,
    ],
    [
      "a card whose menu lies in it",
      each(
        (name) =>
          `<article><b>${name}</b><details><summary>More</summary><ul><li><a href="#">Rename</a><li><a href="#" onclick="post()">Delete</a></ul></details></article>`,
      ),
      ["click More for Birch Ltd", "click Delete for Birch Ltd"],
      "Birch Ltd",
    ],
    [
      "a dialog that a row opened, after another row's was cancelled",
      table(() => `<button onclick="sure.showModal()">Manage</button>`) + DIALOG,
      ["click Manage for Acme Holdings", 'click "Cancel"', "click Manage for Birch Ltd", 'click "OK"'],
      `Are you sure? This cannot be undone.\n${BIRCH}`,
    ],
    [
      "a dialog from a row's menu, with a box to fill in",
      `${table(() => `<button aria-haspopup="menu" onclick="menu.hidden = false">Actions</button>`)}<div id="menu" role="menu" hidden><div role="menuitem" onclick="menu.hidden = true; sure.showModal()">Manage</div></div>${DIALOG.replace("</p>", "</p><label>Reason <input></label>")}`,
      ["click Actions for Birch Ltd", 'click "Manage"', { enter: { Reason: "old" } }, 'click "OK"'],
      `Are you sure? This cannot be undone.\n${BIRCH}`,
    ],
    [
      "a native confirm",
      table(() => `<button onclick="confirm('Really?') && post()">Tidy</button>`),
      ["click Tidy for Birch Ltd"],
      `Really?\n${BIRCH}`,
    ],
    [
      "ticked rows",
      `<button onclick="post()">Delete selected</button>${table(() => "", ...BOXES)}`,
      ["tick Acme Holdings", "tick Cedar Co", 'click "Delete selected"'],
      "Customers\n2 ticked rows:\nAcme Holdings | Town 0\nCedar Co | Town 2",
    ],
    [
      "all rows, behind a dialog",
      `${table(() => "", ...BOXES)}<div class="row"><div>With these</div><button onclick="sure.showModal()">Manage</button></div>${DIALOG}`,
      ["tick Select all", 'click "Manage"', 'click "OK"'],
      `Are you sure? This cannot be undone.\nCustomers\n3 ticked rows:\nAcme Holdings | Town 0\n${BIRCH}\nCedar Co | Town 2`,
    ],
    [
      "the ticked items of its own list, and a selection that reaches further",
      `<section><h2>Drafts</h2><ul><li><label><input type="checkbox" checked> Plan</label></ul></section>
       <section><h2>Files</h2><p>All 240 files are selected</p><ul>${each((name) => `<li><label><input type="checkbox" checked> ${name}</label>`)}</ul><button onclick="post()">Delete</button></section>`,
      ['click "Delete"'],
      `Files\nAll 240 files are selected\n3 ticked rows:\n${NAMES.join("\n")}`,
    ],
    [
      "its own row, though others are ticked",
      table(() => `<button onclick="post()">Delete</button>`, ...BOXES),
      ["tick Acme Holdings", "delete Birch Ltd"],
      BIRCH,
    ],
    [
      "the record's heading, and no row of the layout",
      `<h1>Invoice INV-7</h1><section><h2>Notes</h2><p>None</p></section><div class="row"><div>Need help</div></div><div class="row"><a href="/">Cancel</a><button onclick="post()">Delete</button></div>`,
      ['click "Delete"'],
      "Invoice INV-7",
    ],
    [
      "the record that a pane shows now",
      `<h1>Mail</h1><ul>${each((name) => `<li onclick="title2.textContent = this.textContent; pane.hidden = false">${name}`)}</ul><section id="pane" hidden><button onclick="post()">Delete</button><h2 id="title2"></h2></section>`,
      ["click Acme Holdings", "click Birch Ltd", 'click "Delete"'],
      "Mail › Birch Ltd",
    ],
    [
      "a row of plain blocks, whose buttons are named for their rows",
      each(
        (name) =>
          `<div style="display: flex"><span>${name}</span><button aria-label="Remove ${name}" onclick="post()">x</button></div>`,
      ),
      ["remove Birch Ltd"],
      "Birch Ltd",
    ],
    [
      "the term that leads up to it, in a list with no rows",
      `<h1>Keys</h1><dl>${each((name) => `<dt>${name}<dd><button onclick="post()">Revoke</button>`)}</dl>`,
      ["click the second Revoke"],
      "Keys › Birch Ltd",
    ],
    [
      "a row whose name is in a field",
      `<table>${each((name, at) => `<tr><td>${at + 1}<td><input value="${name}"><td><button onclick="post()">Delete</button>`)}</table>`,
      ["click the second Delete"],
      "2 | Birch Ltd",
    ],
    [
      "the item that was right-clicked",
      `<ul>${each((name) => `<li oncontextmenu="menu.hidden = false; return false">${name}`)}</ul><div id="menu" role="menu" hidden><div role="menuitem" onclick="post()">Delete</div></div>`,
      ["right-click Birch Ltd", 'click "Delete"'],
      "Birch Ltd",
    ],
    [
      "every ticked box, when the first brought up the button",
      `<div id="bar" hidden><button onclick="post()">Delete</button></div><div onchange="bar.hidden = false">${each((name) => `<label><input type="checkbox"> ${name}</label><br>`)}</div>`,
      ["tick Birch Ltd", "tick Cedar Co", 'click "Delete"'],
      "2 ticked rows:\nBirch Ltd\nCedar Co",
    ],
    [
      "no ticked setting of a form, and no heading of another part",
      `<h1>Project Oak</h1>${["Notes", "Links"].map((name) => `<div><h3>${name}</h3><p>There is nothing here yet.</p></div>`).join("")}
       <form><label>Name <input></label>${each((name) => `<div class="field"><input type="checkbox" checked id="${name}"><label for="${name}">${name}</label><p>Allowed</p></div>`)}</form>
       ${["Mail", "Chat"].map((name) => `<div class="box"><form><label><input type="checkbox" checked> ${name}</label><button>Apply</button></form></div>`).join("")}<button onclick="post()">Delete</button>`,
      ['click "Delete"'],
      "Project Oak",
    ],
    ["nothing, on a page that says nothing", `<button onclick="post()">Delete</button>`, ['click "Delete"'], undefined],
  ])("is %s", async (_, html, steps, subject) => {
    expect((await asking(html, steps)).subject).toBe(subject);
  });

  test("is the question of a confirmation page, and the row that led there", async () => {
    const routes = {
      "/ask": `<h1>Are you sure?</h1><p>Its 4 invoices go too.</p><form method="post" action="/gone"><button>Yes, I'm sure</button></form>`,
    };
    const steps = ["click Manage for Birch Ltd", `click "Yes, I'm sure"`];
    const { subject } = await asking(
      table(() => `<a href="/ask">Manage</a>`),
      steps,
      { routes },
    );
    expect(subject).toBe(`Are you sure? Its 4 invoices go too.\n${BIRCH}`);
  });

  test("is in the audit log under a standing approval", async () => {
    const html = table(() => `<button onclick="this.closest('tr').remove(); post()">Done</button>`);
    const { view } = await attempt(page(html, ["click Done for Birch Ltd"]), { approveAll: true });
    const lines = readFileSync(join(surefoot().settings.home, "audit.jsonl"), "utf8").trim().split("\n");
    const events = lines.map((line) => JSON.parse(line)).filter(({ task_id }) => task_id === view.id);
    expect(events).toMatchObject([{ subject: BIRCH }, { subject: BIRCH, by: "launcher" }]);
  });
});

describe("a send or a payment names", () => {
  const SEND = `<label>Subject <input name="subject"></label><button onclick="post()">Send</button>`;
  test.each([
    [
      "chips, and a copy that only a hidden input holds",
      `<form><div><span>To</span> <span class="chip">ann@example.test <button type="button">×</button></span><span class="chip">bo@example.test</span><input type="hidden" name="to" value="ann@example.test,bo@example.test"></div>
       <input type="hidden" name="mail[bcc][]" value="eve@example.test"><input type="hidden" name="redirect_to" value="/inbox">${SEND}</form>`,
      "To: ann@example.test, bo@example.test\nbcc: eve@example.test",
    ],
    [
      "chips that keep their addresses in the markup",
      `<div style="display: flex"><label for="who">Recipients</label><div><div role="button" class="Chip-root" title="ann@example.test">Ann Lee</div><input id="who"></div></div>${SEND}`,
      "Recipients: Ann Lee <ann@example.test>",
    ],
    [
      "read-only text, and not the sender",
      `<dl><dt>From<dd>me@example.test<dt>To<dd>Ann Lee<dt>Cc<dd>Bo Chen</dl>${SEND}`,
      "To: Ann Lee\nCc: Bo Chen",
    ],
    [
      "the reply's recipient, and not that of the message above it",
      `<div><p>From: ann@example.test</p><p>To: me@example.test</p></div><div><p>To: <b>ann@example.test</b></p>${SEND}</div>`,
      "To: ann@example.test",
    ],
    [
      "an address that has no term",
      `<p>This goes out to ann@example.test.</p>${SEND}`,
      "This goes out to ann@example.test.",
    ],
    [
      "the payee and the amount above its form",
      `<h1>Review</h1><table><tr><th>Payee<td>Birch Ltd<tr><th>Fee<td>£1.00<tr><th>Amount<td>£120.00</table><form><button>Pay</button></form>`,
      "Payee: Birch Ltd\nAmount: £120.00\nReview",
    ],
    [
      "the total of an order, and not its lines",
      `<main><button>Place order</button></main><aside><div><span>Mug</span><span>$8.00</span></div><div><span>Subtotal</span><span>$8.00</span></div><div><span>Order total</span><span>$12.50</span></div></aside>`,
      "Order total: $12.50",
    ],
    [
      "the account that was chosen, in the second of two lists",
      `<form method="post"><label>From <select><option>Current</select></label><label>To account <select name="to"><option value="9">Birch Ltd</select></label><label>Amount (GBP) <input name="amount" value="250"></label><button>Proceed</button></form>`,
      "To account: Birch Ltd\nAmount (GBP): 250",
    ],
    [
      "a sum in its sentence",
      `<p>We will hand <b>Birch Ltd</b> <b>€1.250,00</b> today.</p><p><button>Pay</button></p>`,
      "We will hand Birch Ltd €1.250,00 today.",
    ],
    [
      "what only the request holds",
      `<button onclick="post({ message: { toRecipients: [{ email: 'ann@example.test' }] }, amount: 45, currency: 'EUR', return_to: '/' })">Proceed</button>`,
      "toRecipients: ann@example.test\namount: 45 EUR",
    ],
    [
      "nobody in a range of dates",
      `<label>From <input value="2027-01-04"></label><label>To <input value="2027-01-08"></label><button onclick="post()">Send</button>`,
      undefined,
    ],
  ])("%s", async (_, html, subject) => {
    const label = />(Send|Pay|Place order|Proceed)</.exec(html)?.[1];
    expect((await asking(html, [`click "${label}"`], { task: { payment: "approve" } })).subject).toBe(subject);
  });
});

describe("the changes", () => {
  const SAVE = `<button type="button" onclick="post()">Save</button>`;
  const field = (label: string, value = "", more = "") =>
    `<p><label>${label} <input value="${value}" ${more}></label></p>`;
  const changesIn = async (...given: Parameters<typeof asking>) =>
    (await asking(...given)).changes.map(({ field, from, to }) => `${field}: ${from} > ${to}`);

  test("give each kind of field from its value before the run", async () => {
    const html = `<input type="search" aria-label="Search"><form>${field("Name", "Ann")}${field("City", "Leeds")}${field("Phone", "555")}${field("Title", "Dr")}
      <label>Plan <select><option>Free<option>Team</select></label>
      <label><input type="checkbox" checked> Newsletter</label><label><input type="checkbox"> Admin</label>
      <fieldset><legend>Size</legend><label><input type="radio" name="s" checked> Small</label><label><input type="radio" name="s"> Large</label></fieldset>${SAVE}</form>`;
    const steps = [
      { enter: { Search: "ann" } },
      { enter: { Name: "Anne", Phone: "", Title: "Prof" } },
      { enter: { Name: "Anna", Title: "Dr" } },
      "choose Team from Plan",
      "untick Newsletter",
      "tick Admin",
      "tick Large",
      'click "Save"',
    ];
    expect(await changesIn(html, steps)).toEqual([
      "Name: Ann > Anna",
      "Phone: 555 > ",
      "Plan: Free > Team",
      "Newsletter: ticked > unticked",
      "Admin: unticked > ticked",
      "Size: Small > Large",
    ]);
  });

  test("follow a list that the page draws itself, and a form that it draws again", async () => {
    const html = `<span id="cap">Status</span><div id="status1" role="combobox" tabindex="0" aria-labelledby="cap" onclick="list.hidden = false">Open</div>
      <ul id="list" role="listbox" hidden onclick="status1.textContent = event.target.textContent; list.hidden = true"><li role="option">Open<li role="option">Closed</ul>
      <div id="part" onchange="part.innerHTML = '<label>Owner <input value=' + event.target.value + '></label>'"><label>Owner <input value="Ann"></label></div>${SAVE}`;
    const steps = ["choose Closed from Status", { enter: { Owner: "Bo" } }, { enter: { Owner: "Cy" } }, 'click "Save"'];
    expect(await changesIn(html, steps)).toEqual(["Status: Open > Closed", "Owner: Ann > Cy"]);
  });

  test("begin anew after a commit", async () => {
    const html = `<form>${field("Name", "Ann")}${field("City", "Leeds")}<button type="button" onclick="post({ at: Math.random() })">Save</button></form>`;
    const steps = [{ enter: { Name: "Bo", City: "York" } }, 'click "Save"', { enter: { Name: "Cy" } }, 'click "Save"'];
    expect(await changesIn(html, steps, { turn: 1 })).toEqual(["Name: Bo > Cy"]);
  });

  test.each(["form", "div"])("keep to the %s that is sent, and wait for the other", async (tag) => {
    const part = (name: string) =>
      `<${tag}>${field(name, "old")}<button type="button" onclick="post({ part: '${name}' })">Save ${name}</button></${tag}>`;
    const steps = [{ enter: { Street: "High", Motto: "Onward" } }, 'click "Save Street"', 'click "Save Motto"'];
    const { asked } = await attempt(page(part("Street") + part("Motto"), steps));
    expect(asked.map(({ changes }) => changes.map(({ field }) => field))).toEqual([["Street"], ["Motto"]]);
  });

  test("leave out another page's edits, and those that were cancelled", async () => {
    const editor = `${table((at) => `<button onclick="who.value = '${NAMES[at]}'; note.value = ''; box.showModal()">Edit</button>`)}
      <dialog id="box"><h2>Edit customer</h2>${field("Name", "", 'id="who"')}${field("Note", "", 'id="note"')}<button onclick="box.close()">Cancel</button>${SAVE}</dialog>`;
    const steps = [
      { enter: { Name: "Zed" } },
      'click "List"',
      "click Edit for Acme Holdings",
      { enter: { Name: "Acme", Note: "Oops" } },
      'click "Cancel"',
      "click Edit for Birch Ltd",
      { enter: { Name: "Birch plc" } },
      'click "Save"',
    ];
    const routes = { "/list": HELPERS + editor };
    expect(await asking(`${field("Name")}<a href="/list">List</a>`, steps, { routes })).toMatchObject({
      subject: `Edit customer\n${BIRCH}`,
      changes: [{ field: "Name", from: "Birch Ltd", to: "Birch plc" }],
    });
  });

  test("include the earlier parts of a form, and the form behind a question", async () => {
    const html = `<div id="one">${field("Name")}<button onclick="one.remove(); two.hidden = false">Next</button></div>
      <div id="two" hidden>${field("City")}<button onclick="sure.showModal()">Review</button></div>${DIALOG}`;
    const steps = [
      { enter: { Name: "Ann" } },
      'click "Next"',
      { enter: { City: "York" } },
      'click "Review"',
      'click "OK"',
    ];
    expect(await changesIn(html, steps)).toEqual(["Name:  > Ann", "City:  > York"]);
  });

  test("outlast a preview, which brings the form back at another address", async () => {
    const editor = (text: string) =>
      `<form method="post" action="/page"><label>Text <textarea name="text">${text}</textarea></label><button formaction="/preview">Preview</button><button>Save</button></form>`;
    const routes = { "POST /preview": ({ form }) => `<h1>Preview</h1>${editor(form.text)}` };
    const steps = [{ enter: { Text: "New" } }, 'click "Preview"', 'click "Save"'];
    expect(await changesIn(editor("Old"), steps, { routes })).toEqual(["Text: Old > New"]);
  });

  test("give the cell that saves itself, with its row", async () => {
    const html = table(() => `<input aria-label="Limit" value="10" onchange="post({ credit: this.value })">`);
    expect(await asking(html, [{ enter: { "Limit for Birch Ltd": "250" } }])).toMatchObject({
      subject: expect.stringContaining(BIRCH),
      changes: [{ field: "Limit (Birch Ltd)", from: "10", to: "250" }],
    });
  });

  test("mask secrets, and what they replace", async () => {
    const html = `<form method="post" action="/keys">${field("Password", "old-pass-1", 'type="password"')}${field("Hook", "old-hook-2", 'name="h"')}${field("API key", "old-key-3", 'name="k"')}<button>Save</button></form>`;
    const task = { secrets: { hook: { env: "HOOK" } } };
    const steps = [{ enter: { Password: "new-pass-1", Hook: "${hook}", "API key": "new-key-3" } }, 'click "Save"'];
    const pending = await asking(html, steps, { task });
    expect(pending.changes).toEqual(["Password", "Hook", "API key"].map((field) => ({ field, from: MASK, to: MASK })));
    expect(JSON.stringify(pending)).not.toMatch(/(old|new)-/);
  });
});

describe("a request", () => {
  test.each([
    ["a form", `<button>Save</button>`],
    [
      "a script",
      `<button type="button" onclick="fetch('/api/save', { method: 'POST', body: new FormData(this.form) })">Save</button>`,
    ],
  ])("from %s shows fields and file names, and no parts", async (_, button) => {
    const file = join(scratchFolder(), "scan.pdf");
    writeFileSync(file, Buffer.from([0x25, 0x50, 0x44, 0x46, 0, 0xff, 0xfe]));
    const html = `<form method="post" enctype="multipart/form-data" action="/api/save"><input type="hidden" name="title" value="March"><label>Receipt <input type="file" name="receipt"></label>${button}</form>`;
    expect(await asking(html, [{ upload: { what: "Receipt", file } }, 'click "Save"'])).toMatchObject({
      changes: [{ field: "Receipt", from: "", to: "scan.pdf" }],
      request: { body: 'title: March\nreceipt: file "scan.pdf"' },
    });
  });

  test("that is binary says only so", async () => {
    const html = `<button onclick="fetch('/api/save', { method: 'PUT', body: new Uint8Array([80, 75, 3, 4, 255, 65]) })">Proceed</button>`;
    expect((await asking(html, ['click "Proceed"'])).request?.body).toBe("(binary data)");
  });

  test.each(["Delete", "Go"])("by GET, from %s, shows its query without its token", async (label) => {
    const { request } = await asking(`<a href="/do?action=delete&id=7&nonce=f00dfeed">${label}</a>`, [
      `click "${label}"`,
    ]);
    expect(request).toMatchObject({ method: "GET", url: expect.stringContaining(`?action=delete&id=7&nonce=${MASK}`) });
  });

  test("and its form are whole up to a limit, which is stated where it cuts", async () => {
    const many = Array.from({ length: 60 }, (_, at) => `<label>Day ${at} <input value="${at}"></label>`).join("");
    const html = `<label>Terms <textarea id="terms">${"old ".repeat(900)}end</textarea></label><label>Log <textarea>${"x".repeat(150_000)}</textarea></label>${many}<button onclick="post({ terms: terms.value })">Save</button>`;
    const text = `${"new ".repeat(900)}last`;
    const { fields, changes, request } = await asking(html, [{ enter: { Terms: text } }, 'click "Save"']);
    expect(changes).toEqual([{ field: "Terms", from: `${"old ".repeat(900)}end`, to: text }]);
    expect([fields.Terms, fields["Day 59"], request?.body]).toEqual([text, "59", JSON.stringify({ terms: text })]);
    expect(fields.Log).toMatch(/^x{100000}… \[cut after 100,000 characters/);
  });
});

describe("an approval that waits", () => {
  const changing = (html: string, change: string, steps: unknown[]) => {
    const poke = { now: false };
    const script = `<script>setInterval(async () => { if (/now/.test(await (await fetch("/poke")).text())) { ${change} } }, 100)</script>`;
    return { poke, one: page(html + script, steps, { routes: { "/poke": () => (poke.now ? "now" : "") } }) };
  };
  const GRID = `<h1>Files</h1><div><button onclick="post()">Delete</button></div><div role="grid">${each((name, at) => `<div role="row" id="r${at}" aria-selected="${at === 0}"><div role="gridcell">${name}</div><div role="gridcell" id="age${at}">3 s ago</div></div>`)}</div>`;

  test.each([
    ["its selection", GRID, `r1.ariaSelected = "true"`, "Delete", "Birch Ltd"],
    [
      "its recipient",
      `<p>To: <b id="who">Ann</b></p><form><button>Send</button></form>`,
      `who.textContent = "Eve"`,
      "Send",
      "To: Eve",
    ],
  ])("is void when %s changes, and the next shows the new one", async (_, html, change, label, shown) => {
    const { poke, one } = changing(html, change, [`click "${label}"`]);
    const answer = (_: unknown, turn: number) => {
      poke.now = true;
      return turn === 0 ? never() : false;
    };
    const { asked } = await attempt(one, { answer });
    expect(asked.map(({ subject }) => subject?.includes(shown))).toEqual([false, true]);
  });

  test("stands while a counter runs in its row and other rows change", async () => {
    const change = `age0.textContent = Date.now() % 1000 + " views"; age2.textContent = Math.random()`;
    const { poke, one } = changing(GRID, change, ['click "Delete"']);
    const answer = () => {
      poke.now = true;
      return sleep(1300, true);
    };
    expect(await attempt(one, { answer })).toMatchObject({ status: "done", asked: [{}], sent: 1 });
  });
});
