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

/** Every option of every turn. */
const offered = () =>
  jev.asked
    .filter(isMove)
    .flatMap(({ questions }) => Object.values(questions.which_0.criteria))
    .join("\n");

test("each turn is one Choice over actions, with values from the facts and the goal, done and blocked", async () => {
  const site = await shopSite();
  script([/^enter Email address: ada@/, /^enter Password/, /^click "Log in"/, /^done/]);
  const secrets = { password: { value: "s3cret-horse" } };
  const view = await surefoot().run({
    url: `${site.url}/login`,
    goal: "Get ada@example.com into her account",
    secrets,
  });
  expect(view).toMatchObject({ status: "done", usage: { actions: 3, decisions: 6 } });
  expect(site.at("/login").at(-1)?.form).toEqual({ user: "ada@example.com", pw: "s3cret-horse" });
  expect(offered()).toMatch(/^blocked/m);
  expect(offered()).not.toContain("Email address: ${password}");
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
  expect(view).toMatchObject({ status: "failed", error: { code: "no_progress" } });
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
  expect(offered()).not.toMatch(/^done/m);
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

const SEARCH = '<h1>Shop</h1><form action="/found"><input name="q" aria-label="Search"><button>Go</button></form>';

test("any words of the goal may be typed, and Enter and the form's button share one vote", async () => {
  const site = await testSite({ "/": SEARCH, "/found": "<h1>Results</h1>" });
  script([/^put other words/, /^press Enter/, /^done/]);
  const { answer } = jev.options;
  jev.options.answer = (id, question, asked) => {
    const ids = (pattern: RegExp) =>
      Object.keys(question.criteria).filter((one) => pattern.test(question.criteria[one]));
    if (/Which words/.test(JSON.stringify(question.instructions))) return /^wireless headphones$/;
    const isSending = id === "which_0" && isMove(asked) && jev.asked.filter(isMove).length === 2;
    return isSending
      ? Object.fromEntries(ids(/^(press Enter|click "Go")/).map((one) => [one, 0.5]))
      : answer(id, question, asked);
  };
  const view = await surefoot().run({ url: site.url, goal: "I need wireless headphones" });
  expect([view.status, site.at("/found")[0]?.query.q]).toEqual(["done", "wireless headphones"]);
});

test.each([
  ["Book a table for 7pm", "Booked for 19:00"],
  ["Open issue #403", "Issue #403: Crash on start"],
  ["Open invoice INV-404", "Invoice INV-404"],
])("done is on offer for %j at %j", async (goal, heading) => {
  const site = await testSite({
    "/": '<a href="/there">Onward</a>',
    "/there": `<title>${heading}</title><h1>${heading}</h1>`,
  });
  script([/^click "Onward"/, /^done/]);
  expect((await surefoot().run({ url: site.url, goal })).status).toBe("done");
});

test("moves come in the page's order, and include reading, scrolling, hovering and going back", async () => {
  const site = await testSite({ "/": '<a href="/b">Help</a> <a href="/b">Orders</a>', "/b": "<h1>Orders</h1>" });
  script([/^click "Orders"/, /^done/]);
  await surefoot().run({ url: site.url, goal: "Open Orders" });
  expect(offered()).toMatch(/^click "Help".*\nclick "Orders"/);
  for (const move of [/^read /m, /^scroll down/m, /^hover /m, /^go back/m]) expect(offered()).toMatch(move);
});
