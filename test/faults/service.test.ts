import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { openState } from "../../src/store/index.js";
import { deletion, PATIENCE, SHOP, sharedService } from "../service/support.js";
import { serveSystemOne } from "../support/system-one.js";
import { commandOf, descendantsOf } from "./processes.js";

const model = await serveSystemOne();
afterAll(model.close);

const never = () => undefined;
const served = sharedService({
  settings: { ...model.settings, learn_from_tasks: false },
  routes: {
    ...SHOP,
    "/spin": `<button onclick="for (;;);">Show details</button>`,
    "/hang": never,
    "/slow-shop": `<form method="post" action="/hang"><button>Delete order</button></form>`,
  },
});

/** The processes of this file's own browser. */
const started = (pattern: RegExp) => descendantsOf(process.pid).filter((pid) => pattern.test(commandOf(pid)));
const browser = () => started(/^(?!.*--type=).*--remote-debugging-pipe/);
const renderers = () => started(/--type=renderer/);
const signal = (pids: number[], name: NodeJS.Signals) => {
  expect(pids).not.toEqual([]);
  for (const pid of pids) process.kill(pid, name);
};

const reading = () => ({ url: served.site.url, steps: [{ verify: { text: "Orders" } }] });
const typing = () => ({ url: served.site.url, steps: [{ enter: { note: "late" } }] });

async function startWaiting() {
  const steps = [{ wait_for: { text: "Never shown" }, timeout_seconds: 600 }];
  const id = await served.start({ url: served.site.url, steps });
  await expect.poll(async () => (await served.api(`GET /v1/tasks/${id}`)).json.step?.index, PATIENCE).toBe(1);
  return id;
}

const approve = ({ pending }) => served.approver("POST /v1/approvals/confirm", { token: pending.token, approve: true });

/** Whatever the fault was, the next task runs. */
afterEach(async () => {
  model.options.reply = undefined;
  expect(await served.run(reading())).toMatchObject({ status: "done" });
  served.site.received.length = 0;
});

describe.runIf(process.platform === "linux")("the browser", () => {
  test("is killed while a commit is on its way: the outcome is unknown, and other tasks fail", async () => {
    const other = await startWaiting();
    const paused = await served.run({ url: `${served.site.url}/slow-shop`, steps: ["delete the order"] });
    await approve(paused);
    await expect.poll(() => served.site.at("/hang").length, PATIENCE).toBe(1);
    signal(browser(), "SIGKILL");
    expect(await served.settled(paused.id)).toMatchObject({ status: "outcome_unknown" });
    expect(await served.settled(other)).toMatchObject({ status: "failed", error: { code: "browser_crashed" } });
    expect(served.site.at("/hang")).toHaveLength(1);
  });

  test("loses a tab while an approval waits: the task fails and its token goes", async () => {
    const paused = await served.run(deletion(served.site.url));
    signal(renderers(), "SIGKILL");
    await expect
      .poll(() => served.settled(paused.id), PATIENCE)
      .toMatchObject({ status: "failed", error: { code: "browser_crashed" } });
    expect(await served.surefoot.state.approvals.list()).toEqual([]);
    expect(served.site.at("/delete")).toEqual([]);
  });

  test("freezes: a task that cannot get a tab still ends with its budget", async () => {
    await served.surefoot.checkBrowser();
    signal(browser(), "SIGSTOP");
    const view = await served.run({ ...reading(), budget: { seconds: 1 } }).finally(() => signal(browser(), "SIGCONT"));
    expect(view).toMatchObject({ status: "failed", error: { code: "budget" } });
  });
});

test("a page in an endless loop and a site that never answers each run out of time", async () => {
  const { url } = served.site;
  const [spinning, hanging] = await Promise.all([
    served.run({ url: `${url}/spin`, steps: [{ do: "show details", timeout_seconds: 1 }] }),
    served.run({ url, steps: [{ browse: "/hang", timeout_seconds: 1 }] }),
  ]);
  expect(spinning).toMatchObject({ status: "failed", error: { code: "timeout" } });
  expect(hanging).toMatchObject({ status: "failed", error: { code: "timeout" } });
});

describe("the model", () => {
  test("never answers: the task ends with its budget", async () => {
    model.options.reply = () => "hang";
    const view = await served.run({ ...typing(), budget: { seconds: 2 } });
    expect(view).toMatchObject({ status: "failed", error: { code: "budget" }, usage: { actions: 0 } });
  });

  test("limits the rate: the local decider finishes the task, and says so", async () => {
    model.options.reply = () => ({ status: 429, headers: { "retry-after-ms": "0" } });
    const view = await served.run(typing());
    expect(view).toMatchObject({ status: "done", usage: { actions: 1 } });
    expect(JSON.stringify(await served.surefoot.state.tasks.get(view.id))).toContain("The local decider stood in");
  });
});

describe("the disk", () => {
  /** Gives the way to make room again. */
  function fillDisk() {
    const full = () => {
      throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
    };
    const spies = (["writeFileSync", "appendFileSync"] as const).map((name) =>
      vi.spyOn(fs, name).mockImplementation(full),
    );
    syncBuiltinESMExports();
    const makeRoom = () => {
      for (const spy of spies) spy.mockRestore();
      syncBuiltinESMExports();
    };
    onTestFinished(makeRoom);
    return makeRoom;
  }

  test("fills before a commit: nothing is sent, the caller hears why, and the ending is stored later", async () => {
    const id = await served.start(deletion(served.site.url));
    const makeRoom = fillDisk();
    const view = await served.settled(id);
    const refused = await served.api("POST /v1/tasks", reading()).finally(makeRoom);
    expect(view).toMatchObject({ status: "failed", error: { code: "state_unavailable" } });
    expect(refused.json.error.code).toBe("state_unavailable");
    expect(served.site.at("/delete")).toEqual([]);

    await served.surefoot.state.tasks.prune();
    const elsewhere = openState({ home: served.surefoot.settings.home });
    expect((await elsewhere.tasks.get(id)).view.error.code).toBe("state_unavailable");
  });
});
