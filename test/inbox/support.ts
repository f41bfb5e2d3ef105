import { join } from "node:path";
import axe from "axe-core";
import type { Browser, Locator, Page } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch } from "../../src/browser/launch.js";
import { openState } from "../../src/store/index.js";
import { queuedView } from "../../src/task/index.js";
import { PATIENCE } from "../service/support.js";
import { LOOPBACK_ONLY } from "../support/loopback.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const HOSTILE = `<img src=/stolen onerror="document.title='owned'"></style><script>document.title='owned'</script>`;

/** One browser for a file's approvers. A test fails if their pages err, or ask any other origin for anything. */
export function approvers() {
  const shared = {} as { browser: Browser };
  beforeAll(async () => {
    const path = process.env.SUREFOOT_BROWSER_PATH;
    shared.browser = (await launch({ path, args: LOOPBACK_ONLY, headed: false })).browser;
  });
  afterAll(() => shared.browser.close());
  async function open(url: string, device: object = DESKTOP) {
    const context = await shared.browser.newContext({ ...device, ignoreHTTPSErrors: true });
    const complaints: string[] = [];
    context.setDefaultTimeout(PATIENCE.timeout);
    context.on("weberror", (error) => complaints.push(error.error().message));
    // The browser logs each refusal that the inbox goes on to explain.
    context.on(
      "console",
      (line) =>
        line.type() === "error" && !/^Failed to load resource/.test(line.text()) && complaints.push(line.text()),
    );
    context.on(
      "request",
      (request) => new URL(request.url()).origin === new URL(url).origin || complaints.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(complaints).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }
  const signIn = async (service: { url: string; keys: { approver: string } }, device?: object, route = "/") => {
    const page = await open(`${service.url}/#${route}?key=${service.keys.approver}`, device);
    await page.locator("main h2").first().waitFor();
    return page;
  };
  return Object.assign(shared, { open, signIn });
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const link = (within: Page | Locator, name: string | RegExp) => within.getByRole("link", { name, exact: true });

/** What can be seen of it, as against what it holds. */
// biome-ignore lint/performance/useDomNodeTextContent: it is what can be seen that counts
export const shownIn = (place: Locator) => place.evaluate((element: HTMLElement) => element.innerText);

/** In the dark and in the light, where nothing may stick out sideways. With INBOX_PICTURES set, each is saved there. */
export async function expectAccessible(page: Page, name: string) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
    const { width } = page.viewportSize();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    const folder = process.env.INBOX_PICTURES;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${width}-${colorScheme}.png`), fullPage: true });
  }
}

/** The same at both widths. */
export async function expectAccessibleAnywhere(page: Page, name: string) {
  const own = page.viewportSize();
  for (const viewport of [PHONE.viewport, DESKTOP.viewport].sort((a) => (a.width === own.width ? 1 : -1))) {
    await page.setViewportSize(viewport);
    await expectAccessible(page, name);
  }
}

/** Taps or clicks a place of the task's page in the live view. */
export async function pressAt(page: Page, x: number, y: number) {
  const stage = page.getByRole("application");
  const scale = (await stage.boundingBox()).width / 1280;
  const position = { x: x * scale, y: y * scale };
  await (page.viewportSize().width < 600 ? stage.tap({ position }) : stage.click({ position }));
}

/** An approval as another process under the same home would open it. */
export async function openElsewhere(home: string, token: string, more: object = {}) {
  const state = openState({ home });
  const [now, url] = [new Date().toISOString(), "https://shop.test/"];
  const view = { ...queuedView(`t_${token}`, token), status: "running" as const };
  const record = { view, url, created_at: now, updated_at: now, timeline: [] };
  await state.tasks.save(record);
  await state.approvals.open({
    ...{ token, task_id: view.id, task_name: token, step: null, has_screenshot: false, can_mark_harmless: false },
    ...{ expires_at: new Date(Date.now() + 600_000).toISOString(), reason: "It sends", action: "click" },
    ...{ target: token, url, fields: {}, ...more },
  });
  const end = () => state.tasks.save({ ...record, view: { ...view, status: "done" } }).then(() => state.close());
  const outcome = state.approvals.outcome(token, new AbortController().signal).finally(end);
  onTestFinished(() =>
    state.approvals
      .withdraw(token, "the test is over")
      .then(() => outcome)
      .then(() => {}),
  );
  return { outcome };
}
