// Makes docs/images/inbox.png and live.png from real runs on the practice site: npm run picture:inbox
// The tests save every other page of the inbox when INBOX_PICTURES names a folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPracticeSite } from "../examples/practice-site/server.js";
import { launch } from "../src/browser/launch.js";
import { loadTask, Surefoot, type TaskView } from "../src/index.js";
import { startService } from "../src/service/index.js";
import { LOOPBACK_ONLY } from "../test/support/loopback.js";

const WIDTH = 1160;

const home = mkdtempSync(join(tmpdir(), "surefoot-picture-"));
const site = await startPracticeSite(0);
const env = { PRACTICE_PASSWORD: site.login.password };
const surefoot = await Surefoot.open({ home, env, embeddings: "off", browser_args: LOOPBACK_ONLY });
const service = await startService(surefoot);
const { browser } = await launch({ args: LOOPBACK_ONLY, headed: false });

const task = { ...(await loadTask("examples/pay-invoice.yaml")), url: site.url };
const untilPaused = (steps: typeof task.steps, invoice: string) =>
  new Promise<TaskView>((resolve, reject) => {
    const onStatus = (view: TaskView) => (view.pending || view.needs) && resolve(view);
    const options = { facts: { invoice }, assist: true, onStatus };
    surefoot.run({ ...task, steps }, options).then((view) => reject(new Error(view.summary)), reject);
  });

/** Down to the foot of `last`. */
async function picture(name: string, route: string, last: string) {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 960 } });
  await page.goto(`${service.url}/#${route}?key=${service.keys.approver}`);
  await page.locator("main img").evaluate((image: HTMLImageElement) => image.decode());
  await page.locator("main .primary").click({ trial: true });
  await page.mouse.move(0, 0);
  const { y, height } = await page.locator(last).boundingBox();
  await page.screenshot({
    path: `docs/images/${name}.png`,
    fullPage: true,
    clip: { x: 0, y: 0, width: WIDTH, height: y + height + 14 },
  });
}

try {
  await untilPaused(task.steps, "INV-1042");
  await picture("inbox", "/", ".ask");
  const { id } = await untilPaused(
    [...task.steps.slice(0, 3), { kind: "do", text: "click Remit balance" }],
    "INV-1043",
  );
  await picture("live", `/tasks/${id}`, ".ask");
} finally {
  await browser.close();
  await service.close();
  await surefoot.close();
  site.close();
  rmSync(home, { recursive: true, force: true });
}
