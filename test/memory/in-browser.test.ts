import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseTask } from "../../src/task/index.js";
import { everythingIn } from "../support/files.js";
import { openSurefoot, sharedSurefoot, testSite } from "../support/surefoot.js";

const surefoot = sharedSurefoot();

const pressing = (label: string, path: string, extra = "") =>
  `<button type="button" ${extra} onclick="location.href='${path}'">${label}</button>`;
const orders = (...numbers: string[]) =>
  `<h1>Orders</h1><table><tr><th>Order<th>Customer<th></tr>${numbers
    .map((number) => `<tr><td>${number}<td>Customer ${number.at(-1)}<td>${pressing("View", `/order?n=${number}`)}</tr>`)
    .join("")}</table>`;
const paths = (site) => site.received.map(({ path }) => path).filter((path) => path !== "/");

describe("a finished run teaches the next", () => {
  const shop = () =>
    testSite({
      "/": `<h1>Home</h1><nav><a href="/orders">Orders</a> <a href="/help">Help</a></nav>`,
      "/orders": orders("A-101", "A-102", "A-103"),
      "/order": ({ query }) => `<h1>Order ${query.n}</h1><dl><dt>Total<dd>$${query.n.slice(2)}.00<dt>Tax<dd>$1.00</dl>`,
    });
  const steps = ["open the orders", "view order ${order}", { read: { what: "the total", into: "total" } }];

  test("which needs no decision, even for another fact, until the site is forgotten", async () => {
    const site = await shop();
    const run = (order: string) => surefoot().run({ url: site.url, facts: { order }, steps });
    expect((await run("A-101")).usage).toMatchObject({ remembered: 0 });
    expect(await surefoot().memory.show(site.url)).toMatchObject({ elements: 3, flows: 1 });
    const stored = everythingIn(surefoot().settings.sites_dir);
    expect(stored).not.toMatch(/A-101|Customer|101\.00/);

    expect(await run("A-103")).toMatchObject({
      status: "done",
      values: { total: "$103.00" },
      usage: { decisions: 0, remembered: 3 },
    });
    expect(everythingIn(surefoot().settings.sites_dir)).toBe(stored);

    await surefoot().memory.forget(site.url);
    expect((await run("A-102")).usage).toMatchObject({ remembered: 0 });
    expect(site.at("/order").map(({ query }) => query.n)).toEqual(["A-101", "A-103", "A-102"]);
  });

  test("unless it failed", async () => {
    const site = await shop();
    const view = await surefoot().run({
      url: site.url,
      steps: ["open the orders", { verify: { text: "Absent" }, timeout_seconds: 0.2 }],
    });
    expect(view.status).toBe("failed");
    expect(await surefoot().memory.show(site.url)).toBeUndefined();
  });

  test("unless learning is off", async () => {
    const [site, forgetful] = await Promise.all([shop(), openSurefoot({ learn_from_tasks: false })]);
    for (const _ of [1, 2])
      expect(await forgetful.run({ url: site.url, steps: ["open the orders"] })).toMatchObject({
        status: "done",
        usage: { remembered: 0 },
      });
    expect(readdirSync(forgetful.settings.home)).not.toContain("sites");
  });

  test("and a remembered commit still waits for approval", async () => {
    const site = await testSite({
      "/": `<form method="post" action="/close"><button>Close account</button></form>`,
      "/close": "<h1>Closed</h1>",
    });
    const run = (approve: boolean) =>
      surefoot().run({ url: site.url, steps: ["close the account"] }, { onApproval: () => approve });
    expect((await run(true)).status).toBe("done");
    expect(await run(false)).toMatchObject({ status: "cancelled", usage: { decisions: 0 } });
    expect(site.at("/close")).toHaveLength(1);
  });
});

describe("an entry that has gone wrong", () => {
  /** Makes memory believe that a step means the control with this label. */
  async function poison(url: string, text: string, label: string) {
    const { page } = await surefoot().inspect(url);
    const cache = await surefoot().memory.open(parseTask({ url, steps: [text] }), []);
    cache.record(
      { use: "press", text, turn: 0 },
      { page, control: page.controls.find((each) => each.label === label) },
      {},
    );
    await cache.close({ finished: true, failed: false, rescued: false, values: {} });
    expect((await surefoot().memory.show(url))?.entries.elements).toMatchObject([{ label }]);
  }

  test("and leads astray fails its run once, and is then replaced", async () => {
    const site = await testSite({
      "/": `<a href="/wrong">Help</a> <a href="/right">Handbook</a>`,
      "/wrong": "<h1>Help</h1>",
      "/right": "<h1>Chapter one</h1>",
    });
    await poison(site.url, "open the handbook", "Help");
    const steps = ["open the handbook", { verify: { text: "Chapter one" }, timeout_seconds: 1 }];
    const statuses = [];
    for (const _ of [1, 2]) statuses.push((await surefoot().run({ url: site.url, steps })).status);
    expect(statuses).toEqual(["failed", "done"]);
    expect(paths(site)).toEqual(["/wrong", "/right"]);
    expect((await surefoot().memory.show(site.url))?.entries.elements).toMatchObject([{ label: "Handbook" }]);
  });

  test("and does nothing is replaced within the run", async () => {
    const site = await testSite({
      "/": `<button type="button">Details</button>${pressing("Summary", "/right")}`,
      "/right": "<h1>Here</h1>",
    });
    await poison(site.url, "show the summary", "Details");
    expect(await surefoot().run({ url: site.url, steps: ["show the summary"] })).toMatchObject({
      error: null,
      status: "done",
    });
    expect(paths(site)).toEqual(["/right"]);
    expect((await surefoot().memory.show(site.url))?.entries.elements).toMatchObject([{ label: "Summary" }]);
  });
});

describe("a replay waits as a first run does", () => {
  const slowly = (html: string) => () => new Promise((resolve) => setTimeout(resolve, 500, html));

  test.each([
    ["a slow link", `<a href="/second">Details</a>${pressing("Continue", "/wrong")}`],
    [
      "a view that is fetched",
      `<a href="/second" onclick="fetch('/second').then((r) => r.text()).then((html) => { document.body.innerHTML = html }); return false">Details</a>${pressing("Continue", "/wrong")}`,
    ],
  ])("for %s, though the old page has the same button", async (_, first) => {
    const site = await testSite({
      "/": first,
      "/second": slowly(`<a href="/">Start</a>${pressing("Continue", "/right")}`),
      "/right": "<h1>Finished</h1>",
    });
    const run = () => surefoot().run({ url: site.url, steps: ["open the details", "continue"] });
    await run();
    expect(await run()).toMatchObject({ status: "done", usage: { remembered: 2 } });
    expect(paths(site)).toEqual(["/second", "/right", "/second", "/right"]);
  });
});

describe("a pop-up that only sometimes appears", () => {
  const dialog = `<dialog id="offer"><p>Ten percent off today</p><button onclick="offer.close()">No thanks</button></dialog><script>offer.showModal()</script>`;
  const overlay = `<div style="position:fixed;inset:0;background:#fff"><p>Join our newsletter</p><button onclick="this.parentNode.remove()">Close</button></div>`;

  test.each([
    ["on the first visit", dialog, 1],
    ["from the second visit", overlay, 0],
  ])("%s does not upset the flow", async (_, popUp, parity) => {
    let visits = 0;
    const site = await testSite({
      "/": `<a href="/list">Catalogue</a>`,
      "/list": () => `<h1>Catalogue</h1>${pressing("Teapots", "/teapots")}${++visits % 2 === parity ? popUp : ""}`,
      "/teapots": "<h1>Teapots</h1>",
    });
    for (const _ of [1, 2, 3])
      expect((await surefoot().run({ url: site.url, steps: ["open the catalogue", "show teapots"] })).status).toBe(
        "done",
      );
    expect(paths(site)).toEqual(["/list", "/teapots", "/list", "/teapots", "/list", "/teapots"]);
    expect(await surefoot().memory.show(site.url)).toMatchObject({ elements: 2 });
  });
});

describe("secrets", () => {
  const labelled = `<label>Password <input type="password" name="password"></label><label>One-time code <input name="code"></label><label>Membership key <input name="key"></label>`;
  const bare = `<input type="password" name="password" placeholder="Password"><input name="code" aria-label="One-time code"><input name="key" placeholder="Membership key">`;
  const steps = [
    { enter: { password: "${password}", "one-time code": "${code}", "membership key": "${card_number}" } },
    "sign in",
    "open the dashboard",
  ];

  test.each([labelled, bare])("are typed afresh on each run, and kept nowhere", async (fields) => {
    const site = await testSite({
      "GET /": `<form method="post" action="/login">${fields}<button>Sign in</button></form>`,
      "/login": ({ form }) =>
        `<h2>Code ${form.code} ${form.key}</h2><a href="/account" title="${form.password}">Dashboard</a>`,
      "/account": "<h1>Account</h1>",
    });
    const sent = ["first", "second"].map((run, n) => ({
      password: `marker-${run}-pw`,
      code: `90817${n}`,
      key: `424242424242424${n}`,
    }));
    for (const { password, code, key } of sent) {
      const secrets = { password: { value: password }, code: { value: code } };
      const view = await surefoot().run(
        { url: site.url, secrets, facts: { card_number: key }, steps },
        { approveAll: true },
      );
      expect(view).toMatchObject({ error: null, status: "done" });
    }
    expect(site.at("/login").map(({ form }) => form)).toEqual(sent);
    expect((await surefoot().memory.show(site.url))?.elements).toBeGreaterThanOrEqual(4);
    const kept = everythingIn(surefoot().settings.home);
    for (const value of sent.flatMap(Object.values)) expect(kept).not.toContain(value);

    const unset = { password: { env: "NOT_SET" }, code: { value: "908172" } };
    await expect(surefoot().run({ url: site.url, secrets: unset, facts: { card_number: "1" }, steps })).rejects.toThrow(
      "NOT_SET",
    );
    expect(site.at("/login")).toHaveLength(2);
  });
});
