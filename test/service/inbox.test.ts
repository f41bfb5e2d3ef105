import axe from "axe-core";
import type { Browser, Page } from "playwright";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { launch } from "../../src/browser/launch.js";
import { reportHtml } from "../../src/service/index.js";
import { openState } from "../../src/store/index.js";
import { queuedView } from "../../src/task/index.js";
import { LOOPBACK_ONLY } from "../support/loopback.js";
import { testSite } from "../support/surefoot.js";
import { deletion, PATIENCE, SHOP, sharedService } from "./support.js";

const HOSTILE = `<img src=/stolen onerror="document.title='owned'"></style><script>document.title='owned'</script>`;
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1200, height: 800 };

const it = sharedService({
  routes: {
    ...SHOP,
    "/gate": `<h1>Two-step verification</h1><form action="/">
      <label>Verification code <input name="code" autocomplete="one-time-code"></label><button>Verify</button></form>`,
  },
});
let browser: Browser;
let page: Page;
const complaints: string[] = [];
const origins = new Set<string>();

beforeAll(async () => {
  ({ browser } = await launch({ path: it.surefoot.settings.browser_path, args: LOOPBACK_ONLY, headed: false }));
  page = await browser.newPage({ viewport: DESKTOP });
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && complaints.push(line.text()));
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
});
afterAll(() => browser.close());
afterEach(() => {
  expect(complaints.splice(0)).toEqual([]);
  expect([...origins]).toEqual([it.service.url]);
});

const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });

async function signIn() {
  await page.goto(`${it.service.url}/#key=${it.service.keys.approver}`);
  await page.getByRole("heading", { name: "Tasks" }).waitFor();
}

/** Light on a desktop, then dark on a phone, where nothing may stick out sideways. */
async function expectAccessible(shown: Page) {
  await shown.evaluate(axe.source);
  for (const [colorScheme, viewport] of [
    ["dark", PHONE],
    ["light", DESKTOP],
  ] as const) {
    await shown.emulateMedia({ colorScheme });
    await shown.setViewportSize(viewport);
    const { violations } = await shown.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
    expect(await shown.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
  }
}

/** An approval as another process under the same home would open it. */
async function openElsewhere(token: string, more: object) {
  const state = openState({ home: it.surefoot.settings.home });
  const now = new Date().toISOString();
  const view = { ...queuedView(`t_${token}`, token), status: "running" as const };
  await state.tasks.save({ view, url: it.site.url, created_at: now, updated_at: now, timeline: [] });
  await state.approvals.open({
    ...{ token, task_id: view.id, task_name: token, step: null, has_screenshot: false, can_mark_harmless: false },
    ...{ expires_at: new Date(Date.now() + 600_000).toISOString(), reason: "It sends", action: "click" },
    ...{ target: token, url: it.site.url, fields: {}, ...more },
  });
  return { outcome: state.approvals.outcome(token, new AbortController().signal).finally(() => state.close()) };
}

test("it shows nothing without the approver key", async () => {
  await page.goto(it.service.url);
  await page.getByLabel("Approver key").fill(it.service.keys.api);
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("needs the approver key").waitFor();
  expect(await page.getByRole("heading", { name: "Tasks" }).count()).toBe(0);
  await expectAccessible(page);
  await page.getByLabel("Approver key").fill(` ${it.service.keys.approver} `);
  await page.keyboard.press("Enter");
  await page.getByText("Nothing needs you.").waitFor();
  await button("Sign out").click();
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
});

test("an approval arrives live, shows hostile text as text, and is approved by keyboard", async () => {
  await signIn();
  expect(page.url()).toBe(`${it.service.url}/`);
  const id = await it.start({ ...deletion(it.site.url, HOSTILE), name: `${HOSTILE}\u202e` });
  const card = page.getByRole("article", { name: "Press “Delete order”?" });
  await card.getByRole("img").evaluate((image: HTMLImageElement) => image.decode());
  expect(await card.getByRole("definition").allTextContents()).toEqual([HOSTILE]);
  expect(await card.textContent()).toContain(`${HOSTILE}\ufffd`);
  expect(await card.getByRole("timer").textContent()).toMatch(/^Expires in 1\d:\d\d$/);
  expect(await card.getByRole("button").allTextContents()).toEqual(["Deny", "Approve"]);
  expect(await page.locator(".timeline progress").first().getAttribute("value")).toMatch(/^(0\.[5-9]|1\.0)/);
  expect([await page.title(), await page.locator("img").count()]).toEqual(["(1) Surefoot", 1]);
  await expectAccessible(page);

  await button("Sign out").focus();
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  // Redrawing must leave the focus alone.
  await page.waitForResponse(/v1\/inbox$/);
  expect(it.site.at("/delete")).toEqual([]);
  await page.keyboard.press("Enter");
  await page.getByText("Every step took effect").waitFor();
  expect(it.site.at("/delete").map(({ form }) => form.note)).toEqual([HOSTILE]);

  await page.getByText("in 30 days").waitFor();
  await button(`Forget 127.0.0.1:${it.site.port}`).click();
  await page.getByText("Nothing learned yet.").waitFor();
  expect(await it.surefoot.memory.sites()).toEqual([]);

  const report = await browser.newPage();
  await report.setContent(reportHtml(await it.service.tasks.get(id)));
  expect(await report.locator("img, script, link").count()).toBe(0);
  expect(await report.locator(".timeline").textContent()).toBe(await page.locator(".timeline").textContent());
  expect(await report.locator(".timeline").evaluate((list) => getComputedStyle(list).listStyleType)).toBe("none");
  await expectAccessible(report);
  await report.close();
});

test("a missing fact and then a code are typed in", async () => {
  await signIn();
  const url = `${it.site.url}/gate?order=\${order}`;
  const id = await it.start({ url, facts: { order: null }, steps: [{ enter: { note: "hello" }, timeout_seconds: 1 }] });
  await page.getByLabel("Order", { exact: true }).fill("007");
  await page.waitForResponse(/v1\/inbox$/);
  await button("Continue").click();
  await page.getByLabel("Code", { exact: true }).fill("493817");
  await expectAccessible(page);
  await button("Continue").click();
  await vi.waitFor(() => expect(it.site.at("/").at(-1)?.query).toEqual({ code: "493817" }), PATIENCE);
  expect(it.site.at("/gate")[0].query).toEqual({ order: "007" });
  expect(JSON.stringify([await it.service.tasks.get(id), it.logged])).not.toContain("493817");
  await it.api(`POST /v1/tasks/${id}/cancel`);
});

test("each button gives its own answer to another process, and a card that has just moved takes none", async () => {
  vi.spyOn(it.service.tasks, "until").mockImplementation(async (id) => (await it.service.tasks.get(id)).view);
  const request = { method: "POST", url: `${it.site.url}/${"x".repeat(300)}`, body: HOSTILE };
  const first = await openElsewhere("first", { can_mark_harmless: true, request });
  const second = await openElsewhere("second", { can_approve_remaining: true });
  const third = await openElsewhere("third", {});
  await signIn();
  await page.getByRole("article", { name: "third" }).waitFor();
  expect(await page.locator("pre").textContent()).toBe(`POST ${request.url}\n${HOSTILE}`);
  await expectAccessible(page);

  // A second tap, at the very moment that the next card takes this one's place.
  await page.evaluate(() => {
    const cards = document.querySelector(".waiting-section");
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      cards.querySelector("button.primary").click();
    });
    watcher.observe(cards, { childList: true });
  });
  await button(/^Harmless/).click();
  await page.getByRole("article", { name: "first" }).waitFor({ state: "detached" });
  await button("Approve for the remaining rows").click();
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
  const { outcome } = await openElsewhere("bulk", {
    subject: ["40 ticked rows:", HOSTILE, ...Array.from({ length: 39 }, (_, at) => `Customer ${at}`)].join("\n"),
    changes: [
      { field: HOSTILE, from: "", to: HOSTILE },
      { field: "Terms", from: `${long} one`, to: `${long} two` },
    ],
    fields: Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`Day ${at}`, at === 0 ? long : `${at} h`])),
  });
  await signIn();
  const card = page.getByRole("article", { name: "bulk" });
  // biome-ignore lint/performance/useDomNodeTextContent: it is what can be seen that counts
  const shown = () => card.evaluate((element: HTMLElement) => element.innerText);
  await card.waitFor();
  expect(await shown()).toMatch(
    /40 ticked rows:[\s\S]*33 more lines[\s\S]*empty → <img[\s\S]*end one → ….*end two[\s\S]*Why it asks/,
  );
  expect(await shown()).not.toMatch(new RegExp(`Customer 38|29 h|${long}`));
  await expectAccessible(page);

  for (const summary of await card.locator("summary").all()) await summary.click();
  await page.waitForResponse(/v1\/inbox$/);
  await page.waitForResponse(/v1\/inbox$/);
  expect(await shown()).toMatch(
    new RegExp(`Customer 38[\\s\\S]*${long} one[\\s\\S]*Day 0\\s+Show less\\s+${long}[\\s\\S]*29 h`),
  );
  expect([await page.title(), await card.locator("img, script").count()]).toEqual(["(1) Surefoot", 0]);
  await expectAccessible(page);
  await it.surefoot.state.approvals.withdraw("bulk", "the test is over");
  await outcome;
});

test("a report lists the requests that were withheld", () => {
  const view = { ...queuedView("t_1", "look"), withheld: [{ method: "POST", url: "https://shop.test/<b>" }] };
  const html = reportHtml({ view, url: it.site.url, created_at: "", updated_at: "", timeline: [] });
  expect(html).toContain("<dt>Withheld</dt><dd>POST https://shop.test/&#60;b&#62;</dd>");
});

test("another site can neither frame it nor answer through it", async () => {
  await openElsewhere("framed", {});
  const other = await testSite({ "/": `<iframe src="${it.service.url}/#key=${it.service.keys.approver}"></iframe>` });
  const visitor = await browser.newPage();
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
  await it.surefoot.state.approvals.withdraw("framed", "the test is over");
});
