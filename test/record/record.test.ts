import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { DESK } from "../assist/support.js";
import type { Route } from "../support/site.js";
import { PASSWORD, record } from "./support.js";

const SHOP: Record<string, Route> = {
  "/": `<h1>Sign in</h1><p>Welcome to the shop.</p><form method="post" action="/in"><p><label>Email <input name="email"></label>
    <p><label>Password <input type="password" name="password"></label><p><button>Sign in</button></form>`,
  "POST /in": `<h1>New order</h1><form method="post" action="/order"><p><label>Customer <input name="customer"></label>
    <p><label>Size <select name="size"><option>Small<option>Large</select></label>
    <p><label><input type="checkbox" name="gift"> Gift wrap</label> <label><input type="checkbox" name="rush"> Rush</label>
    <p><label>Note <textarea name="note"></textarea></label><p><button>Save order</button></form>`,
  "POST /order": ({ form }) =>
    `<h1>Orders</h1><p role="status">Order #${Date.now()} for ${form.customer} was saved successfully.</p>`,
};

test("a chore becomes a file that reads as if written by hand, and keeps the password off the disk", async () => {
  const { site, script, replay, home, doubts } = await record(SHOP, async ({ page }) => {
    await page.getByText("Welcome").click();
    await page.getByLabel("Email").click();
    await page.keyboard.type("ap@example.cm");
    await page.keyboard.press("Tab");
    await page.keyboard.type(PASSWORD);
    await page.getByLabel("Email").fill("ap@example.com");
    await page.getByRole("button").click();
    await page.getByLabel("Customer").pressSequentially("Ada Quill");
    await page.mouse.click(900, 700);
    await page.getByLabel("Size").press("ArrowDown");
    for (const label of ["Rush", "Gift wrap", "Rush"]) await page.getByText(label).click();
    await page.getByLabel("Note").pressSequentially("Ring\ntwice");
    await page.getByRole("button").press("Enter");
    await page.getByRole("status").waitFor();
  });
  expect(script).toBe(`facts:
  email: ap@example.com
  customer: Ada Quill
  note: "Ring\\ntwice"
secrets:
  password: { env: PASSWORD }
steps:
  - enter: { Password: "\${password}", Email: "\${email}" }
  - click Sign in
  - enter: { Customer: "\${customer}" }
  - choose: { what: Size, option: Large }
  - tick Gift wrap
  - enter: { Note: "\${note}" }
  - click Save order
  - verify: { text: "for \${customer} was saved successfully" }
`);
  expect(doubts).toEqual([]);
  const stored = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(stored.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join()).not.toMatch(
    /correct-horse|Quill/,
  );
  const [remembering, afresh] = await replay({ customer: "Bo Tarn" });
  expect([remembering.usage.remembered, afresh.usage.remembered]).toEqual([8, 0]);
  expect(site.at("/order").map(({ form }) => form)).toEqual(
    ["Ada Quill", "Bo Tarn", "Bo Tarn"].map((customer) => ({
      customer,
      size: "Large",
      gift: "on",
      note: "Ring\r\ntwice",
    })),
  );
  expect(site.at("/in").map(({ form }) => form.password)).toEqual(Array(3).fill(PASSWORD));
});

test("a row is named by the fact that it holds, and otherwise by its own name", async () => {
  const routes = { ...DESK, "/": '<form action="/staff"><label>Find <input name="q"></label></form>' };
  const { site, steps, replay } = await record(routes, async ({ page }) => {
    await page.getByLabel("Find").pressSequentially("Bo Tarn\n");
    await page.getByRole("row", { name: "Ada" }).getByRole("link").click();
    await page.waitForURL(/card/);
    await sleep(1000);
    await page.goBack();
    await page.getByRole("row", { name: "Bo Tarn" }).getByRole("button").click();
    await page.getByText("Archived").waitFor();
  });
  expect(steps).toEqual([
    'enter: { Find: "${find}" }',
    "press: Enter",
    "click Card for Ada Quill",
    "go back",
    "click Archive for ${find}",
  ]);
  await replay({ find: "Cy Wren" });
  expect(site.at("/archive").map(({ form }) => form.who)).toEqual(["Bo Tarn", "Cy Wren", "Cy Wren"]);
});

const PICKERS = `<h1>Ticket</h1><form action="/seen"><p id="cl">Colour</p>
  <div id="colour" role="combobox" tabindex="0" aria-labelledby="cl" aria-expanded="false" aria-controls="colours">Choose…</div>
  <ul id="colours" role="listbox" hidden><li role="option">Red<li role="option">Teal</ul><input type="hidden" name="colour">
  <p><label>Owner <input id="owner" name="owner" role="combobox" aria-autocomplete="list" aria-controls="owners" autocomplete="off"></label>
  <ul id="owners" role="listbox"></ul>
  <p><button type="button" id="more" aria-expanded="false">More</button> <span id="menu" hidden><a href="/help">Help</a></span>
  <p><button type="button">Nothing</button> <button>Preview</button></form><script>
  const show = (opener, list, on) => { opener.ariaExpanded = on; list.hidden = !on };
  colour.onclick = () => show(colour, colours, colours.hidden);
  colours.onclick = ({ target }) => { colour.textContent = document.forms[0].elements[0].value = target.textContent; show(colour, colours, false) };
  owner.oninput = () => owners.innerHTML = ["Ada Quill", "Ada Moss", "Bo Tarn"].filter((n) => n.includes(owner.value)).map((n) => "<li role=option>" + n).join("");
  owners.onclick = ({ target }) => { owner.value = target.textContent; owners.innerHTML = "" };
  more.onclick = () => show(more, menu, menu.hidden);
  onkeydown = ({ key }) => { if (key === "Escape") show(more, menu, false) };
  </script>`;

test("a custom drop-down is one choose, and what came to nothing is left out", async () => {
  const { site, steps, replay } = await record({ ...DESK, "/": PICKERS }, async ({ page }) => {
    await page.getByText("Choose").click();
    await page.getByRole("option", { name: "Teal" }).click();
    await page.getByText("More").click();
    await page.keyboard.press("Escape");
    await page.getByText("Nothing").click();
    for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
    await page.keyboard.type("Ada Moss");
    await page.getByRole("option", { name: "Ada Moss" }).click();
    await page.getByText("Preview").click();
    await page.getByText("of the profile").waitFor();
  });
  expect(steps).toEqual([
    "choose: { what: Colour, option: Teal }",
    'choose: { what: Owner, option: "${owner}" }',
    "click Preview",
  ]);
  await replay({ owner: "Bo Tarn" });
  expect(site.at("/seen").map(({ query }) => query)).toEqual(
    ["Ada Moss", "Bo Tarn", "Bo Tarn"].map((owner) => ({ colour: "Teal", owner })),
  );
});

test("the toolbar reads, extracts, checks and takes back, unseen by the page, which cannot make up a step", async () => {
  const spy = `<script>onclick = () => fetch("/clicked"); setTimeout(() => document.querySelector("#x").click(), 300);
    new MutationObserver(() => fetch("/changed")).observe(document, { subtree: true, childList: true, attributes: true })</script>`;
  const routes = {
    ...DESK,
    "/": `${DESK["/ledger"]}<a href="/staff">Staff</a><button id="x" onclick="event.stopPropagation()">X</button>${spy}`,
  };
  const { site, steps, replay } = await record(routes, async ({ page, toolbar, use }) => {
    await expect(toolbar.getByText("really sent").isVisible()).resolves.toBe(true);
    await use("Read this", page.getByText("4 May"));
    await toolbar.getByText("read:").waitFor();
    await toolbar.getByRole("button", { name: "Remove" }).click();
    await use("Read this", page.getByText("$41.00"));
    await use("Check this", page.getByText("Ledger entries"));
    await page.goto(`${page.url()}staff`);
    await use("Extract this", page.getByRole("link", { name: "Card" }).first());
  });
  expect(steps).toEqual([
    "read: { what: the balance, into: balance }",
    "verify: { text: Ledger entries }",
    "browse: /staff",
    "extract: { what: the staff, into: staff }",
  ]);
  expect(site.received.map(({ path }) => path)).toEqual(["/", "/staff"]);
  for (const { values } of await replay()) expect(values).toMatchObject({ balance: "$41.00", staff: { length: 3 } });
});

test("frames and the browser's own questions work while recording", async () => {
  const routes = {
    "/": '<h1>Desk</h1><iframe src="/inner" title="Order"></iframe>',
    "/inner": `<form method="post" action="/delete" onsubmit="return confirm('Delete it?')"><label>Reason <input name="why"></label><button>Delete</button></form>`,
    "POST /delete": "<h1>Deleted</h1>",
  };
  const { site, steps, replay } = await record(routes, async ({ page }) => {
    const frame = page.frameLocator("iframe");
    await frame.getByLabel("Reason").pressSequentially("old");
    for (const answer of ["dismiss", "accept"] as const) {
      page.once("dialog", (dialog) => dialog[answer]());
      await frame.getByRole("button").click();
    }
    await frame.getByText("Deleted").waitFor();
  });
  expect(steps).toEqual(['enter: { Reason: "${reason}" }', "click Delete"]);
  await replay({ reason: "new" });
  expect(site.at("/delete").map(({ form }) => form.why)).toEqual(["old", "new", "new"]);
});

const FOUND: Record<string, Route> = {
  "/": '<form action="/found"><input name="q" id="site-search"></form>',
  "/found": ({ query }) =>
    `<h1>Results</h1><p><a href="/help">Help</a><p><a href="/item?q=${query.q}">${query.q === "kettle" ? "The red kettle leaks" : `A new ${query.q}`}</a>`,
  "/item": ({ query }) => `<h1>Item</h1><p class="alert alert-success" role="status">Up to date</p>
    <form method="post" action="/save"><table><thead><tr><th>Field<th>Value</thead>
    ${["colour", "size"].map((name) => `<tr><td>${name}<td><input name="${name}">`).join("")}</table>
    <p><label>Remark (optional, shown to ${query.q} buyers) <input name="remark"></label>
    ${["Kitchen", "Garden", "Attic"].map((room) => `<p><button name="room" value="${room}"><span class="badge">${query.q === "kettle" ? "In stock" : "Sold out"}</span> <span class="name">${room}</span></button>`).join("")}</form>`,
  "POST /save":
    "<h1>Stock (3 lines)</h1><table><thead><tr><th>Line<th>Count</thead><tr><td>A<td>1<tr><td>B<td>2</table>",
};

test("a wording leaves out what would be different with other facts", async () => {
  const { site, steps, replay } = await record(FOUND, async ({ page, use }) => {
    await page.getByRole("textbox").pressSequentially("kettle\n");
    await page.getByText("leaks").click();
    await page.locator("[name=size]").pressSequentially("large");
    await page.getByLabel("Remark").pressSequentially("Handle with care");
    await page.getByText("Garden").click();
    await use("Extract this", page.getByText("Count"));
  });
  expect(steps).toEqual([
    'enter: { Search: "${search}" }',
    "press: Enter",
    'click the link containing "${search}"',
    'enter: { size: "${size}", Remark: "${remark}" }',
    "click Garden",
    "extract: { what: the stock, into: stock }",
  ]);
  await replay({ search: "toaster", size: "small" });
  expect(site.at("/save").at(-1).form).toEqual({
    colour: "",
    size: "small",
    remark: "Handle with care",
    room: "Garden",
  });
});
