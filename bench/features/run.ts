// Each feature through each door, at its usual size and at ten times that, beside a stock Playwright script.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium } from "playwright";
import { findExecutable } from "../../src/browser/executable.js";
import type { TaskInput } from "../../src/index.js";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { VIEWPORT } from "../speed/contestants/script.js";
import { interleave, median, printTable, ratio, whole } from "../speed/measure.js";
import { DOOR_NAMES, openDoor } from "./doors.js";
import { FEATURES } from "./features.js";
import { serveFeatureSite } from "./site.js";

const REST_MS = 400;

const { values: flags, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" }, door: { type: "string", multiple: true, default: DOOR_NAMES } },
});
process.setSourceMapsEnabled(false);
const scratch = mkdtempSync(join(tmpdir(), "surefoot-features-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
const site = await serveFeatureSite();
const executablePath = findExecutable(process.env.SUREFOOT_BROWSER_PATH, chromium.executablePath());
const browser = await chromium.launch({ executablePath, args: LOOPBACK_ONLY });
const doors = await Promise.all(flags.door.map((name) => openDoor(name, scratch, site.url)));

const rows = [];
for (const [name, feature] of Object.entries(FEATURES)) {
  if (wanted.length > 0 && !wanted.some((one) => name.startsWith(one))) continue;
  for (const size of feature.sizes) {
    const task = { name, url: `${site.url}${feature.path}?size=${size}`, ...feature.task(size) } as TaskInput;
    async function byHand(): Promise<Record<string, unknown>> {
      const page = await browser.newPage({ viewport: VIEWPORT });
      await page.goto(task.url);
      return (await feature.script(page, size).finally(() => page.close())) ?? {};
    }
    const ways = doors.map((door) => async () => {
      const view = await door.run(task);
      if (view && view.status !== "done") throw new Error(`${name} at ${size} ended ${view.status}: ${view.summary}`);
      return view?.values;
    });
    const [script, ...ours] = await interleave([byHand, ...ways], Number(flags.rounds), async (way) => {
      await sleep(REST_MS);
      site.received.length = 0;
      const started = performance.now();
      const values = await way();
      if (values && !feature.isRight(size, values, site.received)) throw new Error(`${name} at ${size} went wrong`);
      return values ? performance.now() - started : Number.NaN;
    });
    const ratios = ours.map((ms, at) => [flags.door[at], Number.isNaN(ms[0]) ? "" : ratio(ms, script)]);
    const row = { "": name, Size: `${whole(size)} ${feature.unit}`, "Script, ms": whole(median(script)) };
    rows.push({ ...row, ...Object.fromEntries(ratios) });
    console.error(JSON.stringify(rows.at(-1)));
  }
}
printTable("Time against the script's", rows);
await Promise.all([browser.close(), ...doors.map((door) => door.close())]);
site.close();
