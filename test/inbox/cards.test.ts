import { expect, test, vi } from "vitest";
import { reportHtml } from "../../src/service/index.js";
import { queuedView } from "../../src/task/index.js";
import { deletion, PATIENCE, SHOP, sharedService } from "../service/support.js";
import { testSite } from "../support/surefoot.js";
import { approvers, button, expectAccessibleAnywhere, HOSTILE, link, openElsewhere, shownIn } from "./support.js";

const it = sharedService({
  routes: {
    ...SHOP,
    "/gate": `<h1>Two-step verification</h1><form action="/">
      <label>Verification code <input name="code" autocomplete="one-time-code"></label><button>Verify</button></form>`,
  },
});
const people = approvers();
const elsewhere = (token: string, more: object) => openElsewhere(it.surefoot.settings.home, token, more);

test("it shows nothing without the approver key", async () => {
  const page = await people.open(it.service.url);
  await page.getByLabel("Approver key").fill(it.service.keys.api);
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("needs the approver key").waitFor();
  expect(await page.getByRole("heading", { name: "Under way" }).count()).toBe(0);
  await expectAccessibleAnywhere(page, "cards1");
  await page.getByLabel("Approver key").fill(` ${it.service.keys.approver} `);
  await page.keyboard.press("Enter");
  await page.getByText("Nothing needs you.").waitFor();
  await button(page, "Sign out").click();
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
});

test("an approval arrives live, shows hostile text as text, and is approved by keyboard", async () => {
  const page = await people.signIn(it.service);
  expect(page.url()).toBe(`${it.service.url}/`);
  const id = await it.start({ ...deletion(it.site.url, HOSTILE), name: `${HOSTILE}\u202e` });
  const card = page.getByRole("article", { name: "Press “Delete order”?" });
  await card.getByRole("img").evaluate((image: HTMLImageElement) => image.decode());
  expect(await card.getByRole("definition").allTextContents()).toEqual([HOSTILE]);
  expect(await card.textContent()).toContain(`${HOSTILE}\ufffd`);
  expect(await card.getByRole("timer").textContent()).toMatch(/^Expires in 1\d:\d\d$/);
  expect(await card.getByRole("button").allTextContents()).toEqual(["Full size", "Deny", "Approve"]);
  expect([await page.title(), await page.locator("img").count()]).toEqual(["(1) Surefoot", 1]);
  await expectAccessibleAnywhere(page, "cards2");

  await button(page, "Deny").click({ trial: true });
  await button(page, "Full size").focus();
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  // Redrawing must leave the focus alone.
  await page.waitForResponse(/v1\/inbox$/);
  expect(it.site.at("/delete")).toEqual([]);
  await page.keyboard.press("Enter");
  await page.getByRole("link").filter({ hasText: "Done" }).click();
  expect(await page.locator(".timeline progress").first().getAttribute("value")).toMatch(/^(0\.[5-9]|1\.0)/);
  const timeline = await page.locator(".timeline").textContent();
  expect(timeline).toContain("approved by the approver");
  expect(it.site.at("/delete").map(({ form }) => form.note)).toEqual([HOSTILE]);

  await link(page, "Sites").click();
  await page.getByText("in 30 days").waitFor();
  await button(page, `Forget 127.0.0.1:${it.site.port}`).click();
  await page.getByText("Nothing learned yet.").waitFor();
  expect(await it.surefoot.memory.sites()).toEqual([]);

  const report = await people.browser.newPage();
  await report.setContent(reportHtml(await it.service.tasks.get(id)));
  expect(await report.locator("img, script, link").count()).toBe(0);
  expect(await report.locator(".timeline").textContent()).toBe(timeline);
  expect(await report.locator(".timeline").evaluate((list) => getComputedStyle(list).listStyleType)).toBe("none");
  await expectAccessibleAnywhere(report, "cards3");
  await report.close();
});

test("a missing fact and then a code are typed in, and a blank one is refused in place", async () => {
  const page = await people.signIn(it.service);
  const url = `${it.site.url}/gate?order=\${order}`;
  const id = await it.start({ url, facts: { order: null }, steps: [{ enter: { note: "hello" }, timeout_seconds: 1 }] });
  await page.getByLabel("Order", { exact: true }).fill("   ");
  await button(page, "Continue").click();
  await page.getByRole("article").getByRole("alert").getByText("Fill in “Order” first.").waitFor();
  expect((await it.approver(`POST /v1/inbox/tasks/${id}/continue`, { facts: { order: " " } })).status).toBe(400);
  await page.getByLabel("Order", { exact: true }).fill(" 007 ");
  await page.waitForResponse(/v1\/inbox$/);
  await button(page, "Continue").click();
  await page.getByLabel("Code", { exact: true }).press("Enter");
  await page.getByRole("article").getByRole("alert").getByText("Fill in “Code” first.").waitFor();
  await page.getByLabel("Code", { exact: true }).fill("493817");
  await expectAccessibleAnywhere(page, "cards4");
  await button(page, "Continue").click();
  await vi.waitFor(() => expect(it.site.at("/").at(-1)?.query).toEqual({ code: "493817" }), PATIENCE);
  expect(it.site.at("/gate")[0].query).toEqual({ order: "007" });
  expect(JSON.stringify([await it.service.tasks.get(id), it.logged])).not.toContain("493817");
  await it.api(`POST /v1/tasks/${id}/cancel`);
});

test("each button gives its own answer to another process, and a card that has just moved takes none", async () => {
  vi.spyOn(it.service.tasks, "until").mockImplementation(async (id) => (await it.service.tasks.get(id)).view);
  const request = { method: "POST", url: `${it.site.url}/${"x".repeat(300)}`, body: HOSTILE };
  const first = await elsewhere("first", { can_mark_harmless: true, request });
  const second = await elsewhere("second", { can_approve_remaining: true });
  const third = await elsewhere("third", {});
  const page = await people.signIn(it.service);
  await page.getByRole("article", { name: "third" }).waitFor();
  expect(await page.locator("pre").textContent()).toBe(`POST ${request.url}\n${HOSTILE}`);
  await expectAccessibleAnywhere(page, "cards5");

  // A second tap, at the very moment that the next card takes this one's place.
  await page.evaluate(() => {
    const cards = document.querySelector(".waiting-section");
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      cards.querySelector<HTMLElement>("button.primary").click();
    });
    watcher.observe(cards, { childList: true });
  });
  await button(page, /^Harmless/).click();
  await page.getByRole("article", { name: "first" }).waitFor({ state: "detached" });
  await button(page, "Approve for the remaining rows").click();
  await page.getByRole("article", { name: "third" }).getByRole("button", { name: "Deny" }).click();
  const outcomes = await Promise.all([first, second, third].map(({ outcome }) => outcome));
  expect(outcomes.map(({ answer }) => answer)).toEqual([
    { approve: true, harmless: true, by: "service" },
    { approve: true, remaining: true, by: "service" },
    { approve: false, by: "service" },
  ]);
});

test("a card begins with the subject and changes, and opens long values, which stay open", async () => {
  const long = `${"word ".repeat(100)}end`;
  await elsewhere("bulk", {
    subject: ["40 ticked rows:", HOSTILE, ...Array.from({ length: 39 }, (_, at) => `Customer ${at}`)].join("\n"),
    changes: [
      { field: HOSTILE, from: "", to: HOSTILE },
      { field: "Terms", from: `${long} one`, to: `${long} two` },
    ],
    fields: Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`Day ${at}`, at === 0 ? long : `${at} h`])),
  });
  const page = await people.signIn(it.service);
  const card = page.getByRole("article", { name: "bulk" });
  const shown = () => shownIn(card);
  await card.waitFor();
  expect(await shown()).toMatch(
    /40 ticked rows:[\s\S]*33 more lines[\s\S]*empty → <img[\s\S]*end one → ….*end two[\s\S]*Why it asks/,
  );
  expect(await shown()).not.toMatch(new RegExp(`Customer 38|29 h|${long}`));
  await expectAccessibleAnywhere(page, "cards6");

  for (const summary of await card.locator("summary").all()) await summary.click();
  await page.waitForResponse(/v1\/inbox$/);
  await page.waitForResponse(/v1\/inbox$/);
  expect(await shown()).toMatch(
    new RegExp(`Customer 38[\\s\\S]*${long} one[\\s\\S]*Day 0\\s+Show less\\s+${long}[\\s\\S]*29 h`),
  );
  expect([await page.title(), await card.locator("img, script").count()]).toEqual(["(1) Surefoot", 0]);
  await expectAccessibleAnywhere(page, "cards7");
});

test("a report lists the requests that were withheld", () => {
  const view = { ...queuedView("t_1", "look"), withheld: [{ method: "POST", url: "https://shop.test/<b>" }] };
  const html = reportHtml({ view, url: it.site.url, created_at: "", updated_at: "", timeline: [] });
  expect(html).toContain("<dt>Withheld</dt><dd>POST https://shop.test/&#60;b&#62;</dd>");
});

test("another site can neither frame it nor answer through it", async () => {
  await elsewhere("framed", {});
  const other = await testSite({ "/": `<iframe src="${it.service.url}/#key=${it.service.keys.approver}"></iframe>` });
  const visitor = await people.browser.newPage();
  await visitor.goto(other.url);
  expect(await visitor.frames()[1].locator("#app").count()).toBe(0);
  await visitor.evaluate(
    async ([url, key]) => {
      const request = { method: "POST", body: '{"token":"framed","approve":true}' };
      await Promise.allSettled([
        fetch(url, { ...request, mode: "no-cors", credentials: "include" }),
        fetch(url, { ...request, headers: { authorization: `Bearer ${key}` } }),
      ]);
    },
    [`${it.service.url}/v1/approvals/confirm`, it.service.keys.approver],
  );
  expect(it.logged).toContainEqual(expect.objectContaining({ route: "POST /v1/approvals/confirm", status: 403 }));
  expect(await it.surefoot.state.approvals.list()).toMatchObject([{ token: "framed" }]);
});
