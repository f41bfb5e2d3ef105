import { afterAll, expect, test, vi } from "vitest";
import { Snapshotter } from "../../src/browser/snapshotter.js";
import { SurefootError } from "../../src/util/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { type Asked, serveSystemOne } from "../support/system-one.js";
import { shopSite } from "./shop.js";

const jev = await serveSystemOne();
afterAll(jev.close);
const surefoot = sharedSurefoot({ ...jev.settings, learn_from_tasks: false });

const isMove = ({ questions }: Asked) => "reached_0" in questions;

/** Scripts the Choice of each turn. The last one repeats. `reached` is the answer to "is it reached already?". */
function script(moves: RegExp[], reached = 0.95) {
  jev.asked.length = 0;
  jev.options.answer = (id, _, asked) => {
    if (id === "reached_0") return reached;
    if (id !== "which_0") return undefined;
    return isMove(asked) ? moves[Math.min(jev.asked.filter(isMove).length, moves.length) - 1] : /./;
  };
}

test("each turn is one Choice over actions, with values from the facts and the goal, done and blocked", async () => {
  const site = await shopSite();
  script([/^enter Email address: ada@/, /^enter Password/, /^click "Log in"/, /^done/]);
  const secrets = { password: { value: "s3cret-horse" } };
  const view = await surefoot().run({
    url: `${site.url}/login`,
    goal: "Get ada@example.com into her account",
    secrets,
  });
  expect(view).toMatchObject({ status: "done", usage: { actions: 3, decisions: 5 } });
  expect(site.at("/login").at(-1)?.form).toEqual({ user: "ada@example.com", pw: "s3cret-horse" });
  const offered = Object.values(jev.asked[0].questions.which_0.criteria).join("\n");
  expect(offered).toMatch(/^blocked/m);
  expect(offered).not.toContain("Email address: ${password}");
  expect(JSON.stringify(jev.asked)).not.toContain("s3cret-horse");
  expect(jev.refused).toEqual([]);
});

test("a button that does nothing ends the run early, even when every second look fails", async () => {
  const site = await testSite({ "/": "<h1>Export</h1><button>Start</button>" });
  script([/^click "Start"/]);
  const { snapshotWithText: read } = Snapshotter.prototype;
  let looks = 0;
  const spy = vi.spyOn(Snapshotter.prototype, "snapshotWithText").mockImplementation(function (
    this: Snapshotter,
    progress,
  ) {
    return ++looks % 2
      ? Promise.reject(new SurefootError("timeout", "The page did not answer."))
      : read.call(this, progress);
  });
  const view = await surefoot()
    .run({ url: site.url, goal: "Export everything" })
    .finally(() => spy.mockRestore());
  expect(looks).toBeGreaterThan(2);
  expect(view.status).toBe("failed");
  expect(view.usage.actions).toBeLessThanOrEqual(2);
});

test("going back and forth between two pages ends early", async () => {
  const site = await testSite({ "/": '<a href="/b">Onward</a>', "/b": '<a href="/">Onward</a>' });
  script([/^click "Onward"/]);
  const view = await surefoot().run({ url: site.url, goal: "Reach the end" });
  expect(view).toMatchObject({ error: { code: "no_progress" }, usage: { actions: 4 } });
});

test("a commit is never chosen twice", async () => {
  const form = '<form method="post" action="/"><button>Send reminder</button></form>';
  const site = await testSite({ "GET /": form, "POST /": `<p>Queued</p>${form}` });
  script([/^click "Send reminder"/]);
  const view = await surefoot().run({ url: site.url, goal: "Nudge them" }, { onApproval: () => true });
  expect(site.received.filter(({ method }) => method === "POST")).toHaveLength(1);
  expect(view.status).not.toBe("done");
});

const articles = () =>
  testSite({
    "/": '<h1>Results</h1><a href="/near">Solar wind</a> <a href="/right">Solar winch</a>',
    "/near": "<h1>Solar wind</h1>",
    "/right":
      '<h1>Solar winch</h1><p id="t"></p><script>setInterval(() => { t.textContent = Date.now() }, 30)</script>',
  });

test("done is not on offer at a near miss", async () => {
  script([/^click "Solar wind"/, /^done/]);
  const view = await surefoot().run({ url: (await articles()).url, goal: 'Open the article "Solar winch"' });
  expect(view.error?.code).toBe("goal_blocked");
});

test("a weak done is not accepted", async () => {
  script([/^click "Solar wind"/, /^done/], 0.4);
  const view = await surefoot().run({ url: (await articles()).url, goal: "Open the article about winches" });
  expect(view.error?.code).toBe("goal_blocked");
});

test("a first blocked, on the right page that never stands still, is looked at again", async () => {
  script([/^click "Solar winch"/, /^blocked/, /^done/]);
  const view = await surefoot().run({ url: (await articles()).url, goal: 'Open the article "Solar winch"' });
  expect(view.status).toBe("done");
});
