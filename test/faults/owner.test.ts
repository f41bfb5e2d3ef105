import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PATIENCE } from "../service/support.js";
import { scratchFolder, testSite } from "../support/surefoot.js";
import { descendantsOf, isAlive } from "./processes.js";
import { serveCommand } from "./served.js";

test.runIf(process.platform === "linux")("a killed service leaves no browser and no temporary folder", async () => {
  const folder = scratchFolder();
  const site = await testSite({ "/": "<h1>Orders</h1>" });
  const served = await serveCommand(folder, { flags: ["--allow", site.url] });
  onTestFinished(() => served.stop("SIGKILL"));
  await served.call("/v1/tasks", { url: site.url, steps: [{ wait_for: { text: "Never" }, timeout_seconds: 600 }] });
  await expect.poll(() => site.received.length, PATIENCE).toBe(1);
  const processes = descendantsOf(served.pid);
  const temporary = () => readdirSync(join(folder, "tmp"));
  expect(processes.length).toBeGreaterThan(2);
  expect(temporary().join()).toContain("profile");

  await served.stop("SIGKILL");
  await expect.poll(() => processes.filter(isAlive), PATIENCE).toEqual([]);
  expect(temporary()).toEqual([]);
});
