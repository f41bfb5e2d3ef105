import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { launch } from "../../src/browser/launch.js";
import { LOOPBACK_ONLY } from "../support/loopback.js";
import { testSite } from "../support/surefoot.js";

/** Chromium's first reload of an error page comes after one second. */
const WATCH_MS = 2000;

test("an error page does not ask for its address again by itself", async ({ onTestFinished }) => {
  const site = await testSite({ "/delete": (_, response) => void response.socket?.destroy() });
  const { browser } = await launch({ args: LOOPBACK_ONLY, headed: false });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await expect(page.goto(`${site.url}/delete`)).rejects.toThrow("ERR_");
  const sent = site.received.length;
  await sleep(WATCH_MS);
  expect(site.received).toHaveLength(sent);
});
