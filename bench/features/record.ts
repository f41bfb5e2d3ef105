// What recording costs: the same actions with the recorder and without, and then the wait for the task file.
import { chromium, type Page } from "playwright";
import { findExecutable } from "../../src/browser/executable.js";
import { SWITCHES } from "../../src/browser/launch.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { freePort } from "../apps/instance.js";
import { withScratchSurefoot } from "../scratch-surefoot.js";
import { VIEWPORT } from "../speed/contestants/script.js";
import { interleave, median, printTable, ratio, timed, whole } from "../speed/measure.js";
import { FEATURES } from "./features.js";
import { serveFeatureSite } from "./site.js";

const ROUNDS = 3;

type Act = (page: Page) => Promise<unknown>;
interface Sample {
  acting: number;
  writing: number;
}

process.setSourceMapsEnabled(false);
const site = await serveFeatureSite();
const executablePath = findExecutable(process.env.SUREFOOT_BROWSER_PATH, chromium.executablePath());

async function unrecorded(url: string, act: Act): Promise<Sample> {
  const browser = await chromium.launch({ executablePath, args: [...SWITCHES, ...LOOPBACK_ONLY] });
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(url);
  const acting = await timed(() => act(page));
  await browser.close();
  return { acting, writing: 0 };
}

/** The recording is then replayed, so that the server's last requests are those of the task file. */
async function recorded(url: string, act: Act): Promise<Sample> {
  const port = await freePort();
  const browser_args = [...LOOPBACK_ONLY, `--remote-debugging-port=${port}`];
  return withScratchSurefoot({ browser_args }, async (surefoot) => {
    let onReady = (): void => {};
    let [acting, actedAt] = [0, 0];
    const finished = new Promise<void>((resolve) => (onReady = resolve)).then(async () => {
      const seat = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      const [page] = seat.contexts().flatMap((context) => context.pages().filter((one) => one.url() === url));
      acting = await timed(() => act(page));
      await seat.close();
      actedAt = performance.now();
    });
    const { task } = await surefoot.record(url, { headed: false, finished, onReady });
    const writing = performance.now() - actedAt;
    site.received.length = 0;
    await surefoot.run(task, { approveAll: true });
    return { acting, writing };
  });
}

const rows = [];
for (const name of ["a row's button", "enter"]) {
  const { sizes, path, unit, script, isRight } = FEATURES[name];
  for (const size of sizes) {
    const [bare, ours] = await interleave([unrecorded, recorded], ROUNDS, async (way) => {
      site.received.length = 0;
      const sample = await way(`${site.url}${path}?size=${size}`, (page) => script(page, size));
      if (!isRight(size, {}, site.received)) throw new Error(`${name} at ${size} went wrong`);
      return sample;
    });
    const [plain, watched] = [bare, ours].map((samples) => samples.map(({ acting }) => acting));
    rows.push({
      "": name,
      Size: `${whole(size)} ${unit}`,
      "Unrecorded, ms": whole(median(plain)),
      "Recorded, × that": ratio(watched, plain),
      "Then the file, ms": whole(median(ours.map(({ writing }) => writing))),
    });
  }
}
printTable("Recording", rows);
site.close();
