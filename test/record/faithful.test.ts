import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright";
import { expect, test } from "vitest";
import { PASSWORD, record } from "./support.js";

// A replay sends what the person sent.

const field = (label: string, more = "") => `<p><label>${label} <input name="${label.toLowerCase()}" ${more}></label>`;
const form = (inner: string) =>
  `<h1>Order</h1><form method="post" action="/save">${inner}<p><button>Save</button></form>`;
const shop = (inner: string, more = {}) => ({ "/": form(inner), "POST /save": "<h1>Thanks</h1>", ...more });
const type = (page: Page, label: string, text: string) =>
  page.getByLabel(label, { exact: true }).pressSequentially(text);
async function save(page: Page) {
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Thanks").waitFor();
}
const sent = (site) => site.at("/save").map(({ form }) => form);

test("what looks like a slip or a stray click is kept if it changed the form", async () => {
  const routes =
    shop(`${field("Seats", 'value="1" readonly')} <button type="button" onclick="seats.value++">Add seat</button>
    <p><label><input type="checkbox" name="public" onclick="return confirm('Make it public?')"> Public</label>
    <p><label>Fruit <select onchange="items.value += this.value"><option>Choose<option>Apple<option>Pear</select></label>
    <table><tr><th>Morning<td>09:00<td>10:00<tr><th>Afternoon<td>14:00<td>15:00</table>
    ${field("Billing")}<p><label><input type="checkbox" onchange="shipping.value = billing.value"> Copy to shipping</label>
    <input type="hidden" name="items"><input type="hidden" name="when" value="09:00"><input type="hidden" name="shipping">
    <script>addEventListener("click", ({ target }) => { if (target.matches("td")) document.forms[0].when.value = target.textContent })</script>`);
  const { site, replay } = await record(routes, async ({ page }) => {
    await page.getByText("Add seat").dblclick({ delay: 60 });
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.getByLabel("Public").click();
    await sleep(400);
    for (const _ of [1, 2])
      await page
        .getByLabel("Fruit")
        .press("ArrowDown")
        .then(() => page.keyboard.press("Tab"));
    await page.getByText("14:00").click();
    await type(page, "Billing", "1 Main");
    await page.getByLabel("Copy").click();
    await page.getByLabel("Billing").fill("1 Main St");
    await save(page);
  });
  await replay();
  const order = { seats: "3", billing: "1 Main St", items: "ApplePear", when: "14:00", shipping: "1 Main" };
  expect(sent(site)).toEqual([order, order, order]);
});

test("values that are alike by chance stay apart, and a suggestion among several is named in full", async () => {
  const routes =
    shop(`${field("Quantity")}${field("Price")}${field("Comment")}${field("Email")}${field("Confirm email")}
    ${field("Owner", 'id="owner" role="combobox" aria-autocomplete="list" aria-controls="owners" autocomplete="off"')}
    <ul id="owners" role="listbox"></ul><button name="do" value="drop">Discard</button><script>
    owner.oninput = () => owners.innerHTML = ["Ada", "Ada Moss"].filter((n) => n.includes(owner.value)).map((n) => "<li role=option>" + n).join("");
    owners.onclick = ({ target }) => { owner.value = target.textContent; owners.innerHTML = "" }</script>`);
  const { site, replay } = await record(routes, async ({ page }) => {
    const typed = {
      Quantity: "100",
      Price: "100",
      Comment: "Save",
      Email: "a@x.test",
      "Confirm email": "a@x.test",
      Owner: "Ada",
    };
    for (const [label, text] of Object.entries(typed)) await type(page, label, text);
    await page.getByRole("option", { name: "Ada Moss" }).click();
    await save(page);
  });
  await replay({ quantity: "7", comment: "Discard", email: "b@x.test" });
  expect(sent(site).at(-1)).toEqual({
    ...{ quantity: "7", price: "100", comment: "Discard" },
    ...{ email: "b@x.test", "confirm email": "b@x.test", owner: "Ada Moss" },
  });
});

test("a field that empties itself at each comma is recorded with all that was typed", async () => {
  const routes = shop(field("Tags", `oninput="if (value.endsWith(',')) value = ''"`));
  const { script } = await record(routes, ({ page }) => type(page, "Tags", "red,blue,").then(() => save(page)));
  expect(script).toContain("tags: red,blue,\n");
});

test("a form that was turned down and mended is sent once, and no password names another field", async () => {
  const fields = field("User") + field("Password", 'type="password"');
  const check = ({ form: { password } }) =>
    password === PASSWORD ? "<h1>Thanks</h1>" : `<p role="alert" class="error">Wrong password</p>${form(fields)}`;
  const { script } = await record(shop(fields, { "POST /save": check }), async ({ page }) => {
    await type(page, "User", `${PASSWORD}@x.test`);
    await type(page, "Password", "correct-hrose-9\n");
    await page.getByRole("alert").waitFor();
    await sleep(1000);
    await type(page, "Password", PASSWORD);
    await save(page);
  });
  expect(script).toBe(`secrets:
  secret_user: { env: SECRET_USER }
  password: { env: PASSWORD }
steps:
  - enter: { User: "\${secret_user}", Password: "\${password}" }
  - click Save
`);
});

test("a password in an address is not written", async () => {
  const { text, doubts, replay } = await record(
    { ...shop("", { "/in": form("") }) },
    async ({ page }) => {
      await page.goto(new URL(`/in?user=ada&password=${PASSWORD}`, new URL(page.url()).origin).href);
      await sleep(600);
      await save(page);
    },
    (url) => url.replace("//", `//ada:${PASSWORD}@`),
  );
  expect(text).not.toContain(PASSWORD);
  expect(text).toContain("http_auth:\n  username: ada\n  password: ${http_password}");
  expect(doubts.map(({ step }) => step.kind)).toEqual(["browse"]);
  await replay();
});

test("a tab that the person leaves is closed, and one that closes itself is not", async () => {
  const order = (which: string) => `${field("Note")}<input type="hidden" name="order" value="${which}">`;
  const routes = shop(
    `<a href="/old" target="_blank">Last order</a> <a href="/help" target="_blank">Help</a>${order("new")}`,
    {
      "/old": form(order("old")),
      "/help": '<h1>Help</h1><button onclick="window.close()">Got it</button>',
    },
  );
  const { site, steps, replay } = await record(routes, async ({ page }) => {
    const open = async (link: string) => {
      const [tab] = await Promise.all([page.context().waitForEvent("page"), page.getByText(link).click()]);
      return sleep(700, tab);
    };
    await (await open("Last order")).close();
    await (await open("Help"))
      .getByText("Got it")
      .click()
      .catch(() => {});
    await type(page, "Note", "hello");
    await save(page);
  });
  expect(steps.slice(0, 4)).toEqual(["click Last order", "close the tab", "click Help", "click Got it"]);
  await replay();
  expect(sent(site)).toEqual(Array(3).fill({ note: "hello", order: "new" }));
});

test("the toolbar takes back just the last step, be that a corrected one or the offered check", async () => {
  const routes = shop(`${field("Name")}<p><label><input type="checkbox" name="gift"> Gift</label>`, {
    "POST /save": '<h1>Thanks</h1><p role="status">The order was saved successfully.</p>',
  });
  const { steps } = await record(routes, async ({ page, toolbar }) => {
    const remove = async (last: string) => {
      const step = toolbar.locator("li:last-child", { hasText: last });
      await step.waitFor();
      await toolbar.getByRole("button", { name: "Remove" }).click();
      await step.waitFor({ state: "detached" });
    };
    await type(page, "Name", "Ad");
    await page.getByLabel("Gift").click();
    await type(page, "Name", "a");
    await remove("enter:");
    await save(page);
    await remove("verify:");
  });
  expect(steps).toEqual(["tick Gift", "click Save"]);
});

test("a cell that is edited in place is one entry, by its column and its row", async () => {
  const rows = ["MAT-30", "SHL-41"].map((sku, at) => `<tr><td>${sku}<td class="stock">${at + 54}`).join("");
  const routes = shop(`${field("Find")}</form><table><thead><tr><th>Sku<th>Stock</thead>${rows}</table><script>
    ondblclick = ({ target: cell }) => {
      const box = Object.assign(document.createElement("input"), { value: cell.textContent });
      box.onkeydown = ({ key }) => {
        if (key !== "Enter") return;
        fetch("/save", { method: "POST", body: new URLSearchParams({ sku: cell.previousSibling.textContent, stock: box.value }) });
        cell.textContent = box.value;
      };
      cell.replaceChildren(box);
      box.select();
    }</script>`);
  const { site, steps, replay } = await record(routes, async ({ page }) => {
    await type(page, "Find", "MAT-30");
    await page.getByText("54").dblclick();
    await page.keyboard.type("120\n");
  });
  expect(steps).toEqual(['enter: { Find: "${find}", "the stock of ${find}": "${stock}" }']);
  await replay({ find: "SHL-41", stock: "7" });
  expect(sent(site).at(-1)).toEqual({ sku: "SHL-41", stock: "7" });
});

test("a button that opens a form with a warning in it is no refused try, and a notice's list is not checked", async () => {
  const routes = {
    "/": `<h1>Rota</h1><button onclick="box.hidden = false">Add</button><div id="box" hidden>
      <p role="alert" class="error">The last import failed.</p><form method="post" action="/save">${field("Name")}</form></div>`,
    "POST /save": '<h1>Thanks</h1><p role="status">name, shift, team saved successfully</p>',
  };
  const { steps } = await record(routes, async ({ page }) => {
    await page.getByText("Add").click();
    await sleep(1000);
    await type(page, "Name", "Ada\n");
    await page.getByText("Thanks").waitFor();
  });
  expect(steps).toEqual([
    "click Add",
    'enter: { Name: "${name}" }',
    "press: Enter",
    "verify: { text: saved successfully }",
  ]);
});
