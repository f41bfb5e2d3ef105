import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startPracticeSite } from "../../examples/practice-site/server.js";
import { loadTask, type OpenOptions, type Surefoot } from "../../src/index.js";
import { type Service, startService } from "../../src/service/index.js";
import { newTaskId, queuedView } from "../../src/task/index.js";
import { hasRedis, startRedis } from "../../test/fleet/redis-server.js";
import { withScratchSurefoot } from "../scratch-surefoot.js";

const TURNS = 21;
const POLL_MS = 700;

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const get = ({ url, keys }: Service, path: string) =>
  fetch(`${url}/v1/${path}`, { headers: { authorization: `Bearer ${keys.approver}` } }).then((reply) => reply.json());

function withService<Result>(settings: OpenOptions, use: (service: Service, surefoot: Surefoot) => Promise<Result>) {
  return withScratchSurefoot({ embeddings: "off", ...settings }, async (surefoot) => {
    const service = await startService(surefoot);
    return use(service, surefoot).finally(() => service.close(0));
  });
}

/** Each has a timeline of the usual length, since that is most of what a record weighs. */
async function fill({ state }: Surefoot, count: number) {
  for (let at = 0; at < count; at++) {
    const time = new Date(Date.now() - (count - at) * 60_000).toISOString();
    const step = { index: 1, text: "open the invoice" };
    const timeline = Array(20).fill({
      at: time,
      step,
      kind: "action",
      text: 'click link "Invoices"'.repeat(8),
      ms: 40,
    });
    const view = { ...queuedView(newTaskId(), `chore-${at % 7}`), status: at % 25 ? "done" : "failed" } as const;
    await state.tasks.save({
      view,
      url: "https://billing.test/",
      facts: { invoice: `INV-${100_000 + at}` },
      created_at: time,
      updated_at: time,
      timeline,
    });
  }
}

async function timeHistory(settings: OpenOptions, count: number) {
  return withService(settings, async (service, surefoot) => {
    await fill(surefoot, count);
    const findOldest = async () => {
      const { tasks } = await get(service, "inbox/history?q=inv-100000");
      if (tasks.length !== 1) throw new Error(`The search found ${tasks.length} tasks`);
    };
    const times = { "first inbox": await timed(() => get(service, "inbox")), "first search": await timed(findOldest) };
    const asks = {
      inbox: () => get(service, "inbox"),
      page: () => get(service, "inbox/history"),
      filter: () => get(service, "inbox/history?status=failed&name=chore-3"),
      search: findOldest,
    };
    for (const [name, ask] of Object.entries(asks)) {
      const each: number[] = [];
      for (let turn = 0; turn < TURNS; turn++) each.push(await timed(ask));
      times[name] = median(each);
    }
    return Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, Math.round(ms)]));
  });
}

const history = {};
for (const count of [100, 10_000]) {
  history[`files, ${count}`] = await timeHistory({}, count);
  if (!hasRedis) continue;
  const redis = await startRedis();
  history[`Redis, ${count}`] = await timeHistory({ redis_url: redis.url }, count).finally(redis.close);
}
console.log("Milliseconds to answer, by store and number of tasks");
console.table(history);

const site = await startPracticeSite(0);
await withService({ env: { PRACTICE_PASSWORD: site.login.password } }, async (service, surefoot) => {
  const task = { ...(await loadTask("examples/list-invoices.yaml")), url: site.url };
  const [enter, signIn, ...listing] = task.steps.map((step) => ("save" in step ? { ...step, save: undefined } : step));
  // Long enough for a watcher to get pictures.
  task.steps = [
    enter,
    signIn,
    ...Array(10)
      .fill([...listing, { kind: "browse", url: site.url }])
      .flat(),
  ];
  let frames = 0;
  const audiences: Record<string, (id: string, over: AbortSignal) => Promise<void>> = {
    nobody: async () => {},
    async "the inbox is open"(_, over) {
      while (!over.aborted)
        await get(service, "inbox").then(() => sleep(POLL_MS, undefined, { signal: over }).catch(() => {}));
    },
    async watched(id, over) {
      for (let serial = ""; !over.aborted; ) {
        const { frame, error } = await get(service, `inbox/tasks/${id}/live?after=${serial}`);
        if (error) await sleep(50);
        if (frame) [serial, frames] = [frame.serial, frames + 1];
      }
    },
  };
  const times = Object.fromEntries(Object.keys(audiences).map((name) => [name, [] as number[]]));
  await surefoot.run(task);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, attend] of Object.entries(audiences)) {
      const [id, over] = [newTaskId(), new AbortController()];
      const attending = attend(id, over.signal);
      const { status, summary, usage } = await surefoot.run(task, { id });
      over.abort();
      await attending;
      if (status !== "done") throw new Error(summary);
      times[name].push(usage.ms);
      if (turn === 0 && name !== "watched" && readdirSync(surefoot.settings.home).includes("frames"))
        throw new Error("A picture was taken of a task that nobody watched");
    }
  }
  console.log(`A learned run, against one with nobody there. Watching gave ${frames} frames in ${TURNS} runs`);
  for (const [name, each] of Object.entries(times))
    console.log(`  ${name}: ${median(each)} ms, ${(median(each) / median(times.nobody)).toFixed(2)}`);
});
site.close();
