import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Chromium, Clock, Progress } from "../../src/browser/index.js";
import { LOOPBACK_ONLY } from "../support/loopback.js";
import { scratchFolder, testSite } from "../support/surefoot.js";
import { descendantsOf, isAlive } from "./processes.js";

function browsers() {
  const isBrowser = (command: string) => command.includes("--launched-as") && !command.includes("--type=");
  return descendantsOf(process.pid).filter((pid) => {
    try {
      return isBrowser(readFileSync(`/proc/${pid}/cmdline`, "utf8"));
    } catch {
      return false;
    }
  });
}

test.runIf(process.platform === "linux")("a browser that has served its term closes after its last task", async () => {
  const site = await testSite({ "/": "<button>Go</button>" });
  const chromium = new Chromium({ args: LOOPBACK_ONLY, headed: false }, 1);
  onTestFinished(() => chromium.close());
  const open = () =>
    chromium.openSession({
      downloads: scratchFolder(),
      onRequest: (held) => void held.pass(),
      onBlocked: () => {},
      onConfirm: async () => false,
      onFault: () => {},
    });
  const visit = async (session: Awaited<ReturnType<typeof open>>) => {
    const progress = new Progress(new Clock(), new AbortController().signal, 30_000);
    await session.act({ gesture: "browse", url: site.url }, progress);
    return (await session.snapshotter.snapshot(progress)).controls.map(({ label }) => label);
  };

  const others = browsers();
  const first = await open();
  const old = browsers().filter((pid) => !others.includes(pid));
  const second = await open();
  expect(await visit(first)).toEqual(["Go"]);
  expect(old.some(isAlive)).toBe(true);
  await first.close();
  await expect.poll(() => old.some(isAlive), { timeout: 20_000 }).toBe(false);
  expect(await visit(second)).toEqual(["Go"]);
});
