import { setTimeout as sleep } from "node:timers/promises";
import { Chromium, Clock, Progress } from "../../../src/browser/index.js";
import { serveSite } from "../../../test/support/site.js";
import { script, VIEWPORT } from "../contestants/script.js";
import { type Bench, interleave, median, printTable, ratio, spread, timed } from "../measure.js";

const SIZES = [1000, 10_000];
/** So that neither look is charged for the page's own first drawing. */
const DRAWN_MS = 500;

function table(controls: number): string {
  const row = (at: number): string =>
    `<tr><td><a href="/i/${at}">INV-${at}</a><td>Alder Paper<td>$${at}.00<td><button>Delete</button>`;
  const rows = Array.from({ length: controls / 2 }, (_, at) => row(at));
  return `<h1>Invoices</h1><table><tr><th>Invoice<th>Supplier<th>Amount<th>Action${rows.join("")}</table>`;
}

/** The first look at a freshly loaded page, so that nothing is cached, with the result in Node. */
export async function seeing({ launch, scratch, rounds = 5 }: Bench): Promise<void> {
  const site = await serveSite({ "/": ({ query }) => table(Number(query.controls)) });
  const baseline = await script("Script", launch);
  const page = await baseline.browser.newPage({ viewport: VIEWPORT });
  const chromium = new Chromium({ path: launch.executablePath, args: launch.args, headed: false });
  const session = await chromium.openSession({
    downloads: scratch,
    onRequest: (held) => void held.pass(),
    onBlocked: () => {},
    onConfirm: async () => false,
    onFault: () => {},
  });
  const progress = (): Progress => new Progress(new Clock(), new AbortController().signal, 60_000);
  const rows = [];
  for (const size of SIZES) {
    const url = `${site.url}/?controls=${size}`;
    const see = async (): Promise<number> => {
      await session.act({ gesture: "browse", url }, progress());
      await session.nextFrame(progress());
      await sleep(DRAWN_MS);
      return timed(async () => {
        const { controls } = await session.snapshotter.snapshot(progress());
        if (controls.length !== size) throw new Error(`Saw ${controls.length} of ${size} controls`);
      });
    };
    const ariaSnapshot = async (): Promise<number> => {
      await page.goto(url);
      // This also loads Playwright's own script, as Surefoot's is loaded already.
      await page.locator("h1").evaluate(() => new Promise(requestAnimationFrame));
      await sleep(DRAWN_MS);
      return timed(() => page.locator("body").ariaSnapshot({ timeout: 0 }));
    };
    const [ours, theirs] = await interleave([see, ariaSnapshot], rounds, (look) => look());
    rows.push({
      Controls: size,
      "Surefoot, ms": spread(ours),
      "`ariaSnapshot`, ms": spread(theirs),
      "Times faster": ratio(theirs, ours),
      "µs a control": Math.round((median(ours) * 1000) / size),
    });
  }
  printTable("Seeing a table", rows);
  await Promise.all([chromium.close(), baseline.close()]);
  site.close();
}
