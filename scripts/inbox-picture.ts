// Makes docs/images/inbox.png from real runs on the practice site: npm run picture:inbox
// Given a folder, it also saves whole pages there: desktop and phone, light and dark, and a report.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPracticeSite } from "../examples/practice-site/server.js";
import { launch } from "../src/browser/launch.js";
import { loadTask, Surefoot } from "../src/index.js";
import { reportHtml, startService } from "../src/service/index.js";
import { LOOPBACK_ONLY } from "../test/support/loopback.js";

const SCREENS = { desktop: { width: 1160, height: 960 }, phone: { width: 390, height: 844 } };
const [folder] = process.argv.slice(2);

const home = mkdtempSync(join(tmpdir(), "surefoot-picture-"));
const site = await startPracticeSite(0);
const env = { PRACTICE_PASSWORD: site.login.password };
const surefoot = await Surefoot.open({ home, env, embeddings: "off", browser_args: LOOPBACK_ONLY });
const service = await startService(surefoot);
const { browser } = await launch({ args: LOOPBACK_ONLY, headed: false });

const example = async (name: string) => ({ ...(await loadTask(`examples/${name}.yaml`)), url: site.url });
const task = await example("pay-invoice");
const untilPaused = (facts: Record<string, string>) =>
  new Promise((resolve, reject) => {
    const onStatus = (view) => (view.pending || view.needs) && resolve(view);
    surefoot.run(task, { facts, onStatus }).then((view) => reject(new Error(view.summary)), reject);
  });

async function openInbox(viewport: { width: number; height: number }) {
  const page = await browser.newPage({ viewport });
  await page.goto(`${service.url}/#key=${service.keys.approver}`);
  await page.locator("figure img").evaluate((image: HTMLImageElement) => image.decode());
  return page;
}

try {
  const facts = { name: "Birch Supplies", email: "hello@birch.example", account_number: "00417" };
  const added = await surefoot.run(await example("add-supplier"), { facts, approveAll: true });
  await untilPaused({ invoice: "INV-1042" });
  const inbox = await openInbox(SCREENS.desktop);
  const cut = await inbox.locator(".step").nth(4).boundingBox();
  const clip = { x: 0, y: 0, width: SCREENS.desktop.width, height: cut.y };
  await inbox.screenshot({ path: "docs/images/inbox.png", fullPage: true, clip });
  if (folder) {
    await untilPaused({});
    for (const [name, viewport] of Object.entries(SCREENS)) {
      const page = await openInbox(viewport);
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
      }
    }
    const page = await browser.newPage({ viewport: SCREENS.desktop });
    await page.setContent(reportHtml(await service.tasks.get(added.id)));
    await page.screenshot({ path: join(folder, "report.png"), fullPage: true });
  }
} finally {
  await browser.close();
  await service.close();
  await surefoot.close();
  site.close();
  rmSync(home, { recursive: true, force: true });
}
