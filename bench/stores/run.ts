import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openMemory } from "../../src/memory/index.js";
import type { Control } from "../../src/page/index.js";
import { openState } from "../../src/store/index.js";
import { newTaskId, parseTask, queuedView, type Status } from "../../src/task/index.js";

const scratch = mkdtempSync(join(tmpdir(), "surefoot-bench-"));
const DONE = { finished: true, failed: false, rescued: false, values: {} };

async function median(work: () => unknown, runs = 9): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

function record(id: string, status: Status) {
  const at = new Date().toISOString();
  return {
    view: { ...queuedView(id, "chore"), status },
    url: "https://a.test/",
    created_at: at,
    updated_at: at,
    timeline: [],
  };
}

async function history(size: number): Promise<Record<string, number>> {
  const state = openState({ home: join(scratch, `home-${size}`) });
  for (let n = 0; n < size; n++) await state.tasks.save(record(newTaskId(), "done"));
  const times = {
    "List the newest 50 of N tasks": await median(() => state.tasks.list(50)),
    "Prune N tasks": await median(() => state.tasks.prune()),
    "One task's saves, token and commit beside N tasks": await median(async () => {
      const id = newTaskId();
      const pending = { token: id, expires_at: "2999-01-01", reason: "", action: "", target: "", url: "", fields: {} };
      await state.tasks.save(record(id, "running"));
      await state.approvals.open({
        ...pending,
        can_mark_harmless: false,
        task_id: id,
        task_name: "",
        step: null,
        has_screenshot: false,
      });
      await state.approvals.answer(id, { approve: true, by: "bench" });
      await state.approvals.outcome(id, new AbortController().signal);
      for (const stage of ["released", "answered"] as const)
        await state.journal.record(id, { id, step: null, what: "", state: stage });
      await state.tasks.save(record(id, "done"));
    }),
  };
  await state.close();
  return times;
}

function invoices(url: string, size: number) {
  const controls = Array.from({ length: size }, (_, n): Control => {
    const label = n % 2 ? "Delete" : `INV-${n >> 1}`;
    const context = `INV-${n >> 1} | Alder Paper | $${n >> 1}.00 | Delete`;
    return { id: String(n), role: n % 2 ? "button" : "link", label, region: "table", context, box: [0, n, 9, 9] };
  });
  return { url, title: "Invoices", controls, notices: [], busy: false };
}

async function memory(size: number): Promise<Record<string, number>> {
  const sites = openMemory({ folder: join(scratch, `sites-${size}`) });
  const slot = { use: "press", text: "delete invoice ${invoice}", turn: 0 };
  const values = { invoice: "INV-1" };
  const open = (url: string) => sites.open(parseTask({ url, facts: values, steps: [slot.text] }), ["invoice"]);
  const run = async (url: string) => {
    const [cache, page] = [await open(url), invoices(url, 20)];
    cache.lookup(slot, page, values);
    cache.record(slot, { control: page.controls[3], page }, values);
    await cache.close(DONE);
  };
  for (let n = 0; n < size / 10; n++) await run(`https://site-${n}.test/`);
  const page = invoices("https://site-0.test/", size);
  const cache = await open(page.url);
  return {
    "Recall a row's button among N controls": await median(() => {
      if (cache.lookup(slot, page, values).kind !== "match") throw new Error("The row was not recalled");
    }),
    "Learn it among N controls": await median(() =>
      cache.record({ ...slot, turn: 1 }, { control: page.controls[3], page }, values),
    ),
    "A repeat run's use of memory beside N/10 sites": await median(() => run(page.url)),
    "List N/10 sites": await median(() => sites.sites()),
  };
}

try {
  const measure = async (size: number) => ({ ...(await history(size)), ...(await memory(size)) });
  const [small, large] = [await measure(1_000), await measure(10_000)];
  console.log("| Median ms | N = 1,000 | N = 10,000 | Ratio |\n| --- | --- | --- | --- |");
  for (const [name, ms] of Object.entries(small))
    console.log(`| ${name} | ${ms.toFixed(1)} | ${large[name].toFixed(1)} | ${(large[name] / ms).toFixed(1)} |`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
