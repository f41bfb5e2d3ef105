import { setTimeout as sleep } from "node:timers/promises";
import { withScratchSurefoot } from "../scratch-surefoot.js";
import { form, input, scripted, socket } from "./case.js";
import { serveCase } from "./serve.js";

const HOLD_MS = Number(process.argv[2] ?? 600) * 1000;
const ORDER = "POST /api/orders";

/** Each page would give up on its request after five seconds. */
const CASES = [
  scripted(
    "fetch",
    "Proceed",
    `await fetch("/api/orders", { method: "POST", signal: AbortSignal.timeout(5000) })`,
    ORDER,
  ),
  scripted(
    "XHR",
    "Proceed",
    `const x = new XMLHttpRequest(); x.open("POST", "/api/orders"); x.timeout = 5000; x.send();
      await new Promise((resolve) => (x.onload = resolve))`,
    ORDER,
  ),
  form("form", "Proceed", "POST /orders", input("Item", "item", "4")),
  socket("socket", "Proceed", { type: "order" }),
];

await withScratchSurefoot({ embeddings: "off" }, async (surefoot) => {
  const rows = CASES.map(async (one) => {
    const site = await serveCase(one);
    let early = 0;
    const onApproval = async () => {
      await sleep(HOLD_MS);
      early += site.count();
      return true;
    };
    const { status } = await surefoot.run(
      { url: site.url, steps: [...one.steps, { verify: { text: "Finished" } }] },
      { onApproval },
    );
    site.close();
    if (status !== "done" || early > 0 || site.count() !== 1) process.exitCode = 1;
    return { name: one.name, status, "sent while held": early, sent: site.count() };
  });
  console.table(await Promise.all(rows));
});
